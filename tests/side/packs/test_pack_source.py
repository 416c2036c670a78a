"""Packs as folders, zips and lone sheets, and what they may not do."""

import os
import stat
import struct
import tracemalloc
import unicodedata
import zipfile
from pathlib import Path

import pytest

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.folders import bundled_data
from side_amiga.packs.pack import open_pack
from tests.side.configs import make_pack, put, tiny_picture
from tools.fuzz.targets.pack_zip import make_zip

FROZEN = Path(__file__).parents[2] / "frozen"
SIMPLE = {"tooltypes.ini": b"PICTURE=gfx/sheet.iff", "gfx/sheet.iff": b"sheet"}
links = pytest.mark.skipif(os.name == "nt", reason="making a link needs a privilege")


def opened(path):
    return open_pack(Path(path), pytest.fail)


def sheet_of(path):
    return opened(path).values["PICTURE"].read().data


@pytest.fixture(params=["folder", "zip"])
def pack(request):
    """Makes the given files into a pack of each kind."""

    def make(files):
        if request.param == "zip":
            return put("neon.zip", make_zip(files))
        for name, data in files.items():
            put(f"neon/{name}", data)
        return Path("neon").absolute()

    return make


def patched(data, offset, layout, value):
    """The zip with one field of its last directory entry changed."""
    data = bytearray(data)
    struct.pack_into(layout, data, data.rindex(b"PK\1\2") + offset, value)
    return bytes(data)


def test_a_pack_holds_only_what_it_names(pack):
    text = "NAME=Neon #2\nAUTHOR=Zoé\nPICTURE=GFX\\Sheet.iff\nWELL=0,0\nCOVER=\nVOLUME=loud"
    warnings = []
    found = open_pack(pack(SIMPLE | {"tooltypes.ini": text.encode()}), warnings.append)
    assert (found.name, found.author, list(found.values)) == ("Neon #2", "Zoé", ["PICTURE", "WELL"])
    assert found.values["PICTURE"].read().data == b"sheet"
    assert [warning.split("line 6: ")[1][:17] for warning in warnings] == ["VOLUME is ignored"]


def test_one_enclosing_folder_and_a_file_managers_litter(pack):
    litter = dict.fromkeys(("__MACOSX/tooltypes.ini", "Neon/.DS_Store", "Neon/._tooltypes.ini"), b"\0\5")
    path = pack({f"Neon/{name.upper()}": data for name, data in SIMPLE.items()} | litter)
    assert (opened(path).name, sheet_of(path)) == ("neon", b"sheet")


def test_a_lone_sheet():
    path = put("Sunset.dat", tiny_picture())
    assert (opened(path).name, opened(path).watched, sheet_of(path)) == ("Sunset", (path,), tiny_picture())


def test_a_packs_ini_stands_for_its_folder():
    assert opened(make_pack("neon") / "tooltypes.ini").path == Path("neon").absolute()


def test_a_zip_of_the_first_release_means_the_same():
    found = opened(FROZEN / "tooltypes-pack-1.zip")
    assert (found.name, found.author, found.values["WELL"]) == ("Été", "Side", (8, 16))
    assert found.values["PICTURE"].read().data.startswith(b"FORM")


def test_backslashes_as_windows_tools_write_them():
    data = make_zip(
        {"neon/": b"", "neon/gfx/": b""} | {f"neon/{name}": data for name, data in SIMPLE.items()}
    )
    assert sheet_of(put("neon.dat", data.replace(b"neon/gfx/", b"neon\\gfx\\"))) == b"sheet"


@pytest.mark.parametrize(
    "stored", ["é".encode("cp437"), unicodedata.normalize("NFD", "é").encode()], ids=["Explorer", "Finder"]
)
def test_accents_in_a_zip_that_does_not_name_its_encoding(stored):
    blank = "@" * len(stored)
    data = make_zip({"tooltypes.ini": "PICTURE=É.iff".encode(), f"{blank}.iff": b"sheet"})
    assert sheet_of(put("neon.zip", data.replace(f"{blank}.iff".encode(), stored + b".iff"))) == b"sheet"


def test_a_zip_can_be_saved_over_while_it_is_in_use():
    path = put("neon.zip", make_zip(SIMPLE))
    found = opened(path)
    put("new.zip", make_zip({"more": b"first"} | SIMPLE | {"gfx/sheet.iff": b"repainted"})).replace(path)
    assert (found.watched, found.values["PICTURE"].read().data) == ((path,), b"repainted")


@pytest.mark.parametrize("text", ["gfx/../gfx/sheet.iff", "PROGDIR:gfx/sheet.iff", "Work:Side/gfx/sheet.iff"])
def test_paths_that_stay_inside(pack, text):
    assert sheet_of(pack(SIMPLE | {"tooltypes.ini": f"PICTURE={text}".encode()})) == b"sheet"


def test_a_pack_may_use_the_games_own_data(pack):
    found = opened(pack({"tooltypes.ini": b"PICTURE=BUNDLED:gfx/sheet.iff"}))
    assert found.values["PICTURE"].name == str(bundled_data() / "gfx" / "sheet.iff")


@pytest.mark.parametrize(
    "text",
    [
        *("../secret", "..\\secret", "gfx/../../secret", "../neon/gfx/sheet.iff", "/secret", "~/secret"),
        *("PROGDIR:../secret", "PROGDIR:/secret", "Work:../secret", "C:\\secret", "\\\\host\\share\\secret"),
        *("BUNDLED:../tooltypes.ini", "{here}/secret", "{here}/neon/gfx/sheet.iff"),
    ],
)
def test_paths_that_lead_outside(pack, text, tmp_path):
    put("secret")
    path = pack(SIMPLE | {"tooltypes.ini": f"COVER={text.format(here=tmp_path)}".encode()})
    with pytest.raises(SideError, match=r"line 1: COVER=.*(outside itself|stay inside)"):
        opened(path)


def test_an_amigas_way_up_finds_nothing_outside(pack):
    put("secret")
    with pytest.raises(SideError, match="no such file"):
        sheet_of(pack(SIMPLE | {"tooltypes.ini": b"PICTURE=gfx///secret"}))


@links
@pytest.mark.parametrize("link", ["gfx", "gfx/sheet.iff", "tooltypes.ini"])
def test_links_that_lead_outside(link):
    for name, data in SIMPLE.items():
        put(f"neon/{name}", data)
    found = opened("neon")
    Path("neon", link).rename("outside")
    Path("neon", link).symlink_to(Path("outside").absolute())
    with pytest.raises(SideError, match="a link that leads outside the pack"):
        opened("neon")
    if link != "tooltypes.ini":
        with pytest.raises(SideError, match="a link that leads outside the pack"):
            found.values["PICTURE"].read()


@links
def test_links_inside_a_pack_and_to_a_pack_work():
    (make_pack("neon", "PICTURE=latest.iff") / "latest.iff").symlink_to("sheet.iff")
    Path("shortcut").symlink_to("neon")
    assert sheet_of("shortcut") == b"sheet of neon"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (make_zip(SIMPLE)[:-30], "damaged or cut off"),
        (make_zip(SIMPLE, zipfile.ZIP_STORED).replace(b"iffsheet", b"iffshoot"), "damaged or cut off"),
        (patched(make_zip(SIMPLE), 8, "<H", 1), "encrypted"),
        (patched(make_zip(SIMPLE), 38, "<I", stat.S_IFLNK << 16), "a link"),
        (patched(make_zip(SIMPLE), 24, "<I", limits.FILE_BYTES + 1), "limit of 64 MiB"),
        (make_zip(SIMPLE, zipfile.ZIP_BZIP2), "unusual compression"),
        (make_zip(SIMPLE | {"../evil": b""}), "outside the pack"),
        (make_zip(SIMPLE | {"/evil": b""}), "outside the pack"),
        (make_zip({"tooltypes.ini": b";" * (limits.TEXT_BYTES + 1)}), "limit of 1 MiB"),
        (make_zip({"a/tooltypes.ini": b"", "b/tooltypes.ini": b""}), "several packs"),
        (make_zip({"tooltypes.ini": b"PICTURE=gone.iff"}), "no such file"),
        (make_zip({}), "holds no tooltypes.ini"),
        (b"Dear diary", "neither a folder, an archive nor a picture"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_gets_a_clear_message(data, cause):
    with pytest.raises(SideError, match=rf"neon\.zip.*{cause}"):
        sheet_of(put("neon.zip", data))


def test_two_thousand_files_and_no_more(pack):
    files = SIMPLE | {f"more/{number}": b"" for number in range(limits.PACK_FILES - 2)}
    assert sheet_of(pack(files)) == b"sheet"
    with pytest.raises(SideError, match="at most 2000 files"):
        opened(pack(files | {"one-more": b""}))


def test_the_total_size_is_limited(pack, monkeypatch):
    monkeypatch.setattr(limits, "PACK_BYTES", 5000)
    with pytest.raises(SideError, match=r"at most \d+ MiB"):
        opened(pack(SIMPLE | {"a": bytes(3000), "b": bytes(3000)}))


def crowded_zip():
    """200,000 directory entries, under an end record that owns up to one."""
    data = make_zip({"a": b""})
    start, end = data.index(b"PK\1\2"), data.index(b"PK\5\6")
    directory = data[start:end] * 200_000
    return data[:start] + directory + struct.pack("<4s4xHHIIH", b"PK\5\6", 1, 1, len(directory), start, 0)


def understated_zip():
    return patched(make_zip(SIMPLE | {"gfx/sheet.iff": bytes(16 * limits.MIB)}), 24, "<I", 100)


@pytest.mark.parametrize(("make", "cause"), [(crowded_zip, "2000 files"), (understated_zip, "damaged")])
def test_a_zip_that_lies_is_refused_before_the_memory_is_taken(make, cause):
    path = put("neon.zip", make())
    tracemalloc.start()
    try:
        with pytest.raises(SideError, match=cause):
            sheet_of(path)
        assert tracemalloc.get_traced_memory()[1] < 4 * limits.MIB
    finally:
        tracemalloc.stop()
