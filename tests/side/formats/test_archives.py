"""LhA archives, Amiga disks and the names in zips: as `side info` lists them, and as a pack's files."""

import gzip
import hashlib
import io
import json
import random
import subprocess
import zipfile
from pathlib import Path
from string import ascii_lowercase

import pytest
from hypothesis import given
from hypothesis import strategies as st

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.files import MissingFileError
from side_amiga.formats import archives
from side_amiga.packs.archived import archive_suffix, open_contents
from side_amiga.packs.pack import open_pack
from tests.side.mutating import mutated
from tools.fuzz.targets import adf as adf_target
from tools.fuzz.targets import lha as lha_target
from tools.fuzz.targets.adf import make_adf
from tools.fuzz.targets.lha import make_lha
from tools.fuzz.targets.pack_zip import make_zip

FILES = {"Side/gfx/décor": random.Random(1).randbytes(80_000), "Side/empty": b"", "Side.info": b"icon" * 99}
MAKERS = {
    ".lha": make_lha,
    ".adf": make_adf,
    ".adz": lambda files: gzip.compress(make_adf(files, fast=True), 1),
    ".zip": make_zip,
}


def unpacked(data):
    return {member.name: member.read() for member in archives.members(io.BytesIO(data))}


def contents(data):
    Path("mine").write_bytes(data)
    return open_contents(Path("mine").absolute())


def old_zip(name, code_page):
    stored = name.encode(code_page)
    return make_zip({"?" * len(stored): b"sheet"}).replace(b"?" * len(stored), stored)


def test_every_real_archive_and_disk_gives_its_manifests_answer(side, shared):
    entries = json.loads((shared / "samples/manifest.json").read_text("utf-8"))
    entries = [entry for entry in entries if entry["file"].startswith(("lha/", "adf/"))]
    assert entries
    for entry in entries:
        paths = [shared / "samples" / entry["file"]]
        if "adf_sha256" in entry:
            paths.append(Path("plain.adf"))
            paths[1].write_bytes(gzip.decompress(paths[0].read_bytes()))
        for path in paths:
            ran = side("info", path, "--json")
            if entry.get("methods") == ["-lh1-"]:
                assert ran.status == 1 and "-lh1-" in ran.err
                continue
            facts = json.loads(ran.out)
            assert facts["kind"] == "archive"
            assert {member["name"]: member["sha256"] for member in facts["members"]} == entry["members"]


@pytest.mark.parametrize("suffix", MAKERS)
def test_each_kind_is_told_by_its_content_and_read_in_place(side, suffix):
    archive = contents(MAKERS[suffix](FILES))
    assert {"/".join(parts): archive.locate(parts).read().data for parts in archive.files} == FILES
    assert archive_suffix(Path("mine")) == suffix
    assert "80000  Side/gfx/décor" in side("info", "mine").out
    assert "cannot be converted" in side("convert", "mine", "a.png").err
    with pytest.raises(MissingFileError):
        archive.locate(("gone",)).read()


@pytest.mark.parametrize("options", ["o5", "o60", "o71", "z2"])
def test_what_jlha_packs(needs, options):
    needs("jlha")
    Path("Side/gfx").mkdir(parents=True)
    Path("Side/gfx/sheet").write_bytes(b"side by side, " * 9000)
    subprocess.run(["jlha", f"aq{options}", "made.lha", "Side"], check=True, capture_output=True)
    assert unpacked(Path("made.lha").read_bytes()) == {"Side/gfx/sheet": b"side by side, " * 9000}


@pytest.mark.parametrize(
    "data",
    [make_lha(FILES)[:-1], make_lha(FILES) + b"\x1a" * 99, make_lha(FILES, extra=b"U" + bytes(11))],
    ids=["no end mark", "a modem's padding", "from Unix"],
)
def test_an_lha_as_it_is_really_found(data):
    assert unpacked(data) == FILES


def test_an_amiga_files_comment_is_no_part_of_its_name():
    assert unpacked(make_lha({"sheet\0my best": b"x"})) == {"sheet": b"x"}


def test_a_high_density_disk_and_a_dump_with_extra_tracks():
    assert unpacked(make_adf(FILES, blocks=3520)) == unpacked(make_adf(FILES) + bytes(44 * 512)) == FILES


FOLDERS = st.sampled_from(["", "A/", "B/", "A/A/", "A/B/", "B/A/", "B/B/"])
PATHS = st.builds(str.__add__, FOLDERS, st.text(ascii_lowercase + "é ", min_size=1, max_size=30))


@given(
    st.dictionaries(PATHS, st.integers(0, 1500), min_size=1),
    st.sampled_from([make_lha, lambda files: make_adf(files, fast=True, blocks=300)]),
)
def test_files_come_back_whole(sizes, make):
    files = {name: random.Random(name).randbytes(size) for name, size in sizes.items()}
    assert unpacked(make(files)) == files


def circular_disk():
    disk = bytearray(make_adf({"a": b""}))
    disk[2 * 512 + 499] = 2  # the next name in its chain is itself
    disk[2 * 512 + 20 : 2 * 512 + 24] = (int.from_bytes(disk[1044:1048]) - 2).to_bytes(4)
    return bytes(disk)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (make_lha(FILES)[:5000], "LhA archive is damaged or cut off"),
        (make_lha(FILES).replace(b"iconicon", b"iconikon", 1), "LhA archive is damaged"),
        (make_lha(FILES).replace(b"-lh0-", b"-lh3-"), "packed with -lh3-"),
        (make_lha({"../evil": b""}), "outside the pack"),
        (make_lha({str(number): b"" for number in range(2001)}), "at most 2000 files"),
        (lha_target.PACKED[:11] + (65 * limits.MIB).to_bytes(4, "little") + lha_target.PACKED[15:], "64 MiB"),
        (make_adf(FILES)[:400_000], "disk is damaged or cut off"),
        (make_adf(FILES).replace(b"iconicon", b"iconikon", 1), "disk is damaged"),
        (MAKERS[".adz"](FILES)[:-999], "disk is damaged or cut off"),
        (circular_disk(), "disk is damaged"),
        (b"DOS\0".ljust(901_120, b"?"), "no file system"),
        (b"DOS\7" + make_adf(FILES)[4:], "long file names"),
        (b"DMS!" + bytes(99), "DMS archives are not read"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_archive_is_named_with_its_cause(data, cause):
    with pytest.raises(SideError, match=f"mine.*{cause}"):
        archive = contents(data)
        for parts in archive.files:
            archive.locate(parts).read()


def test_a_gzipped_disk_is_unpacked_no_further_than_the_limit(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", limits.MIB)
    with pytest.raises(SideError, match="limit of 1 MiB once unpacked"):
        unpacked(gzip.compress(b"DOS\0" + bytes(limits.MIB)))


@pytest.mark.parametrize(
    ("name", "code_page"),
    [("verão.png", "cp850"), ("tło/łąka.png", "cp852"), ("фон.png", "cp866"), ("ソフト/表.png", "cp932")],
)
def test_a_name_in_an_old_windows_code_page_is_found(name, code_page):
    wanted = tuple(name.replace(".png", ".PNG").split("/"))
    assert contents(old_zip(name, code_page)).locate(wanted).read().data == b"sheet"


def test_a_name_that_no_code_page_explains_gets_that_cause():
    archive = contents(old_zip("verão.png", "mac-roman"))
    with pytest.raises(SideError, match="old Windows code page"):
        archive.locate(("verão.png",)).read()
    with pytest.raises(MissingFileError):
        archive.locate(("plain.png",)).read()


@pytest.mark.parametrize("target", [lha_target, adf_target])
@given(choices=st.data())
def test_a_mutated_archive_gives_a_result_or_our_error(target, choices):
    target.run(choices.draw(mutated(target.seeds()[:2])))


def test_a_paint_programs_zip_is_no_archive():
    assert contents(make_zip({"mimetype": b"image/openraster", "stack.xml": b""}, zipfile.ZIP_STORED)) is None


def test_lh4_unpacks(shared):
    file = open_contents(shared / "game-art/lha/lh4.lzh").locate(("gpl-2",))
    assert hashlib.sha256(file.read().data).hexdigest().startswith("8177f97513213526df2cf6184d8ff986")


def test_a_pack_on_a_disk_inside_a_zip_opens(shared, side):
    path = shared / "cases/parts/adf-in.zip"
    assert open_pack(path, pytest.fail).files
    assert side("pack", "check", path).status == 0


def test_a_disk_that_only_comes_with_a_zipped_pack_is_not_opened():
    Path("a.zip").write_bytes(make_zip({"tooltypes.ini": b"NAME=Mine", "game.adf": b"no disk"}))
    assert open_pack(Path("a.zip"), pytest.fail).name == "Mine"


def test_a_damaged_disk_inside_a_zip_is_named():
    Path("a.zip").write_bytes(make_zip({"game.adf": b"DOS\0"}))
    with pytest.raises(SideError, match=r"game\.adf: the Amiga disk is damaged"):
        open_pack(Path("a.zip"), pytest.fail)
