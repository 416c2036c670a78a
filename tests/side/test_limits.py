"""Each limit, met by the real command in a process with 1 GiB of memory and 5 seconds of processor time."""

import io
import json
import os
import struct
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

import pytest
from PIL import Image

from side_amiga.base.folders import bundled_root, bundled_sheet
from side_amiga.formats import iff
from side_amiga.formats.ilbm.header import BMHD, BYTERUN1, Header
from side_amiga.formats.sounds import svx
from tests.side.listening import drone

resource = pytest.importorskip("resource", reason="needs POSIX")

MIB = 1 << 20
SHEET = str(bundled_sheet())


def cap(seconds):
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds))
    if sys.platform != "darwin":  # which takes no such limit
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def run(*arguments, game="side_amiga", seconds=5):
    environment = os.environ | {"PYTHONPATH": str(bundled_root())}
    command = [sys.executable, "-m", game, *arguments]
    ran = subprocess.run(
        command, env=environment, preexec_fn=lambda: cap(seconds), capture_output=True, text=True
    )
    assert "Traceback" not in ran.stderr
    return ran


def refusal(*arguments, status=1, **options):
    ran = run(*arguments, **options)
    assert ran.returncode == status, ran.stderr
    return ran.stdout + ran.stderr


def success(*arguments):
    return refusal(*arguments, status=0)


def put(name, data=b"", size=None):
    """Zeros fill it out to `size`, and take no room on disk."""
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(data)
    if size:
        os.truncate(name, size)
    return name


def pack_zip(*sizes):
    with zipfile.ZipFile("pack.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("tooltypes.ini", "")
        for number, size in enumerate(sizes):
            archive.writestr(f"file{number}", b"")
            archive.filelist[-1].file_size = size  # what the directory claims must be enough to refuse it
    return "pack.zip"


def ilbm(width, height):
    header = Header(width, height, 1, compression=BYTERUN1)
    body = b"\x81\0" * (header.row_bytes * height // 128 + 1)
    return iff.write_form(b"ILBM", [(b"BMHD", BMHD.pack(*header)), (b"BODY", body)])


def saved(kind, size=(8, 8), mode="L"):
    file = io.BytesIO()
    Image.new(mode, size).save(file, kind)
    return file.getvalue()


def fibonacci(frames):
    header = svx.HEADER.pack(frames, 0, 0, 8000, 1, 1, svx.FULL_VOLUME)
    return iff.write_form(b"8SVX", [(b"VHDR", header), (b"BODY", bytes(2) + b"\x99" * (frames // 2))])


def replay(moves):
    pushes = [[tick, 0] for tick in range(moves)]
    fields = {"format": "side-replay", "version": 1, "seed": 7, "colors": 4, "moves": pushes, "end": moves}
    return put("game.json", json.dumps(fields).encode())


@pytest.mark.parametrize(
    "command",
    [
        "info big",
        "convert big out.png",
        "replay big --json",
        "scores merge big",
        "pack check big",
        "pack build out --background big",
    ],
)
def test_a_file_of_64_mib(command):
    put("big", size=64 * MIB + 1)
    assert "big: larger than the limit of 64 MiB" in refusal(*command.split())


def test_a_file_just_within_64_mib():
    assert "640" in success("info", put("big", bundled_sheet().read_bytes(), 64 * MIB))


def test_a_zip_member_of_64_mib():
    assert "file0: larger than the limit of 64 MiB" in refusal("pack", "check", pack_zip(64 * MIB + 1))
    assert "no problems" in success("pack", "check", pack_zip(64 * MIB))


def test_a_sample_of_64_mib_once_unpacked():
    assert "64 MiB once unpacked" in refusal("convert", put("long", fibonacci(64 * MIB + 2)), "long.wav")
    success("convert", put("long", fibonacci(64 * MIB)), "long.wav")
    assert Path("long.wav").read_bytes()[44:] == bytes((129 + step) % 256 for step in range(256)) * (MIB // 4)


@pytest.mark.parametrize("make", [ilbm, lambda *size: saved("PNG", size, "1")], ids=["ILBM", "PNG"])
def test_a_picture_of_100_million_pixels(make):
    assert "10001x10000, over the limit of 100 million" in refusal("info", put("big", make(10_001, 10_000)))
    assert "10000" in success("info", put("big", make(10_000, 10_000)))


def test_a_tooltypes_file_of_1_mib():
    text = b"COLORS=5\n;".ljust(MIB, b"-")
    assert "COLORS=5" in success("config", "--tooltypes", put("mine.ini", text))
    put("mine/tooltypes.ini", text + b"-")
    assert "limit of 1 MiB" in refusal("config", "--tooltypes", "mine")
    assert "limit of 1 MiB" in refusal("pack", "check", "mine")


def test_an_icon_with_1_mib_of_tooltypes():
    icon = struct.pack(">4s44xB5xI20xII", b"\xe3\x10\0\1", 3, 1, 8, MIB + 1)
    assert "limit of 1 MiB" in refusal("info", put("Side.info", icon + b"\1" * (MIB + 1)))


def test_a_palette_of_1_mib():
    text = "".join(f"{color:06x}\n" for color in range(0, 1 << 24, 113)).encode().ljust(MIB)
    success("palette", "export", put("many.hex", text), "many.gpl")
    assert len(Path("many.gpl").read_text().splitlines()) == 4 + text.count(b"\n")
    assert "1 MiB" in refusal("palette", "remap", SHEET, put("many.hex", text + b" "), "out.iff")
    assert "1 MiB" in refusal("palette", "export", "many.hex", "out.gpl")


def test_a_replay_of_100_000_moves():
    assert "limit of 100000 moves" in refusal("replay", replay(100_001), "--json")
    assert "the game was lost" in refusal("replay", replay(100_000), "--json")
    assert "1 to 100000" in refusal("demo", "--save", "out.json", "--squares", "100001", status=2)


def test_a_pack_of_2000_files():
    assert "at most 2000 files" in refusal("pack", "install", pack_zip(*[0] * 2000))
    success("pack", "zip", pack_zip(*[0] * 1998), "out.zip", "--all")
    with zipfile.ZipFile("out.zip") as archive:
        assert len(archive.namelist()) == 2000  # with the preview
    for name in ("tooltypes.ini", *range(1999)):
        put(f"mine/{name}")
    assert "no problems" in success("pack", "check", "mine")
    put("mine/one more")
    assert "at most 2000 files" in refusal("pack", "check", "mine")


def test_a_pack_of_256_mib():
    assert "at most 256 MiB" in refusal("pack", "check", pack_zip(*[64 * MIB] * 4, 1))
    put("mine/tooltypes.ini")
    for number in range(4):
        put(f"mine/{number}", size=64 * MIB)
    assert "no problems" in success("pack", "check", "mine")
    put("mine/one more", b"!")
    assert "at most 256 MiB" in refusal("pack", "check", "mine")


def test_a_name_of_24_characters():
    assert "1 to 24 printable" in refusal("scores", "add", replay(2), "--name", "é" * 25)
    assert "é" * 24 in success("scores", "add", replay(2), "--name", "é" * 24)


def test_a_scale_of_16():
    assert "1 to 16" in refusal("preview", "out.png", "--scale", "17", status=2)
    assert "1 to 16" in refusal("preview", "out.png", "--scale", "17", status=2, game="squared_win")
    assert "1 to 16" in refusal("config", "SCALE=17")
    assert "SCALE=16" in success("config", "SCALE=16")


def test_a_module_of_30_minutes():
    said = refusal(
        "convert", put("long", drone(15_040)), "long.wav", status=0, seconds=30
    )  # Paula's way is slow
    assert "more than 30 minutes" in said
    size = Path("long.wav").stat().st_size
    Path("long.wav").unlink()
    assert size == 44 + 30 * 60 * 44_100 * 4


@pytest.mark.parametrize(
    ("kind", "before", "piece"),
    [
        ("PNG", b"\0\0\0\0IEND", b"\0\0\0\0abCd" + zlib.crc32(b"abCd").to_bytes(4)),
        ("GIF", b",", b"!\xfe\1a\0"),
        ("JPEG", b"\xff\xe0", b"\xff\xfe\0\2"),
    ],
    ids=["PNG", "GIF", "JPEG"],
)
def test_a_picture_in_millions_of_pieces(kind, before, piece):
    data = saved(kind).replace(before, piece * 4_000_000 + before, 1)
    assert "too many small pieces" in refusal("info", put("picture", data))


@pytest.mark.parametrize(
    ("start", "piece"),
    [(b"RIFF\0\0\0\0WAVE", b"junk\0\0\0\0"), (b"", b"OggS" + bytes(23))],
    ids=["WAV", "Ogg"],
)
def test_a_sample_in_millions_of_pieces(start, piece):
    put("mine/tooltypes.ini", b"SOUND_NEW=new")
    put("mine/new", start + piece * (60 * MIB // len(piece)))
    assert "damaged" in refusal("pack", "check", "mine")


def test_a_replay_that_is_all_line_ends():
    assert "not a Side replay" in refusal("replay", put("game.json", b"\r" * 64 * MIB), "--json")


@pytest.mark.parametrize("key", ["FRAME", "BLOCKS"])
def test_a_phones_photo_as_a_small_part(key):
    Image.new("L", (8000, 6000), 200).save("photo.jpg")
    said = success("preview", "out.png", f"{key}=photo.jpg")
    assert "a photo of 8000x6000, which was first reduced to 2000x1500" in said


def test_a_small_part_of_more_than_4096x4096():
    Image.new("1", (4097, 4096)).save("huge.png")
    assert "4096x4096 or less" in success("preview", "out.png", "POINTER=huge.png")
