import json
import wave
from pathlib import Path

import pytest

from side_amiga.formats import ilbm, palettes, pictures
from side_amiga.formats.colors import Cycle
from side_amiga.formats.iff import write_form
from side_amiga.formats.picture import Picture

PICTURE = Picture(2, 1, b"\0\1", ((1, 2, 3), (255, 0, 0)), (Cycle(0, 1, 8192),), aspect=(1, 2))
SAMPLE = write_form(
    b"8SVX", [(b"VHDR", b"\0\0\0\4" + bytes(8) + b"\x1f\x40\1\0\0\1\0\0"), (b"BODY", b"abcd")]
)


@pytest.fixture(autouse=True)
def files(home):
    Path("picture").write_bytes(ilbm.encode(PICTURE))
    Path("cut").write_bytes(ilbm.encode(PICTURE)[:-4])
    Path("sample").write_bytes(SAMPLE)
    Path("letter").write_text("Dear Sir,\n")


def test_info_on_a_picture(side):
    assert json.loads(side("info", "picture", "--json").out) == {
        "kind": "picture",
        "frames": 1,
        "cells": [[0, 0, 2, 1]],
        "format": "ILBM",
        "width": 2,
        "height": 1,
        "aspect": [1, 2],
        "indexed": True,
        "transparent": False,
        "planes": 1,
        "compression": "ByteRun1",
        "color_mode": None,
        "line_palettes": None,
        "screen_mode": "29000",
        "cycles": [{"low": 0, "high": 1, "rate": 8192, "reverse": False, "active": True}],
        "colors": 2,
        "palette": ["010203", "ff0000"],
    }
    report = side("info", "picture").out.splitlines()
    assert {"pixel shape      1:2", "colour cycling   0 to 1, 30 steps a second"} <= set(report)


def test_info_on_palettes_and_samples(side):
    for data in (
        palettes.encode(PICTURE.palette, ".gpl"),
        write_form(b"ILBM", [(b"CMAP", b"\1\2\3\xff\0\0")]),
    ):
        Path("colors").write_bytes(data)
        facts = json.loads(side("info", "colors", "--json").out)
        assert facts == {"kind": "palette", "colors": 2, "palette": ["010203", "ff0000"]}
    assert "frames a second  8000" in side("info", "sample").out


def test_info_on_real_files(side, corpus):
    manifest = json.loads((corpus / "manifest.json").read_text(encoding="utf-8"))
    for entry in manifest["icons"]:
        assert (
            json.loads(side("info", corpus / entry["file"], "--json").out)["tooltypes"] == entry["tooltypes"]
        )
    for entry in manifest["pictures"]:
        facts = json.loads(side("info", corpus / entry["file"], "--json").out)
        told = {str(facts[key]).lower() for key in ("format", "compression", "color_mode", "line_palettes")}
        assert told - {"none"} <= set(entry["features"]), entry["file"]
    for kind in ("icon", "sample", "module"):
        for entry in manifest[f"{kind}s"]:
            assert side("info", corpus / entry["file"]).out.split()[:2] == ["kind", kind]


def test_convert_a_picture_there_and_back(side):
    assert side("convert", "picture", "a.PNG") == (0, "", "")
    assert side("convert", "a.PNG", "b.iff") == (0, "", "")
    assert Path("b.iff").read_bytes() == Path("picture").read_bytes()


def test_convert_a_sample(side):
    assert side("convert", "sample", "a.wav").status == 0
    with wave.open("a.wav") as sound:
        assert (sound.getframerate(), sound.readframes(9)) == (8000, b"\xe1\xe2\xe3\xe4")


def test_convert_says_when_transparency_is_rounded(side):
    Path("soft").write_bytes(pictures.encode_png(Picture(2, 1, b"abcdef", alpha=b"\x10\xf0")))
    assert "partial transparency" in side("convert", "soft", "a.iff").err
    assert ilbm.decode(Path("a.iff").read_bytes()).alpha == b"\0\xff"


def test_convert_replaces_nothing_unasked(side):
    Path("a.png").write_text("mine")
    assert side("convert", "picture", "a.png").status == 1
    assert side("convert", "cut", "a.png", "--force").status == 1
    assert Path("a.png").read_text() == "mine"
    assert side("convert", "picture", "a.png", "--force").status == 0
    assert pictures.decode(Path("a.png").read_bytes()) == PICTURE


@pytest.mark.parametrize(
    ("command", "status", "message"),
    [
        ("info missing", 1, "missing: no such file"),
        ("info cut", 1, "cut: the picture is cut off"),
        ("info letter", 1, "letter: not a picture"),
        ("convert letter a.png", 1, "letter: not an IFF"),
        ("convert letter a.wav", 1, "letter: not an 8SVX"),
        ("convert picture a.wav", 1, "only become a .png or .iff"),
        ("convert sample a.png", 1, "only become a .wav"),
        ("convert picture a.jpg", 2, "must end in"),
    ],
)
def test_faults_are_named(side, command, status, message):
    ran = side(*command.split())
    assert (ran.status, ran.out) == (status, "")
    assert message in ran.err
    assert not list(Path().glob("a.*"))
