"""Listing, finding, installing and writing packs."""

import errno
import os
from pathlib import Path

import pytest

from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset, DiskFile
from side_amiga.cli.common import with_command
from side_amiga.packs.library import installing, listing
from side_amiga.packs.pack import open_pack
from side_amiga.packs.writing import pack_files, with_credits, write_pack
from tests.side.configs import ini, load, make_pack, put, tiny_picture
from tools.fuzz.targets.pack_zip import make_zip


def mine():
    return [pack.name for pack in listing.list_packs() if not pack.bundled]


def tree(folder):
    return {path: path.is_file() and path.read_bytes() for path in Path(folder).rglob("*")}


def zipped(name):
    return put(name, make_zip({"tooltypes.ini": b"PICTURE=sheet.iff", "sheet.iff": b"zipped"}))


def test_the_bundled_packs_come_first_and_what_is_broken_is_left_out(home):
    make_pack(home / "packs" / "a", "NAME=" + "Long" * 10)
    put(home / "packs" / "notes.txt")
    listed = listing.list_packs()
    assert [(pack.name, pack.bundled) for pack in listed] == [
        ("aurora", True),
        ("contrast", True),
        ("ocs", True),
        ("reef", True),
        ("sundown", True),
        ("a", False),
    ]
    assert listed[-1].title == "Long" * 6


def test_a_pack_is_found_by_name_title_or_path(home):
    path = make_pack(home / "packs" / "neon", "NAME=Night Lights")
    Path("neon").mkdir()  # not a pack
    assert {listing.find_pack(text) for text in ("NEON", "night lights", str(path))} == {path}
    with pytest.raises(SideError, match=r"noon: no such pack.*neon"):
        listing.find_pack("noon")


def test_each_kind_of_pack_installs_as_a_copy():
    put("folder/readme.txt", "Hello")
    put("folder/.git/HEAD")
    folder = installing.install(make_pack("folder"))
    installing.install(zipped("zip.zip"))
    installing.install(put("lone.iff", tiny_picture()))
    for name in ("folder/sheet.iff", "zip.zip", "lone.iff"):
        Path(name).unlink()
    sheets = {name: load(chosen={"PACK": name}).picture.read().data for name in mine()}
    assert sheets == {"folder": b"sheet of folder", "lone": tiny_picture(), "zip": b"zipped"}
    assert sorted(path.name for path in folder.path.iterdir()) == ["readme.txt", "sheet.iff", "tooltypes.ini"]


def test_installing_replaces_only_by_force(home):
    installing.install(make_pack("neon"))
    before = tree(home)
    with pytest.raises(SideError, match="already installed") as refusal:
        installing.install(zipped("NEON.zip"))
    assert "--force" in with_command(str(refusal.value))
    assert tree(home) == before
    installed = installing.install(Path("NEON.zip"), force=True)
    assert list((home / "packs").iterdir()) == [installed.path]
    assert installing.install(installed.path, force=True) == installed
    assert load(chosen={"PACK": "neon"}).picture.read().data == b"zipped"


def test_a_bundled_pack_is_hidden_and_never_replaced():
    bundled = listing.find_pack("contrast")
    before = tree(bundled)
    assert not installing.install(make_pack("contrast"), force=True).bundled
    assert (mine(), tree(bundled)) == (["contrast"], before)


def test_a_pack_with_a_file_missing_is_not_installed(home):
    with pytest.raises(SideError, match=r"gone\.med: no such file"):
        installing.install(make_pack("neon", "SONG_GAME=gone.med"))
    assert not home.exists()


def test_keep_takes_a_free_name():
    first = installing.keep(make_pack("neon", "NAME=First"))
    kept = [first, *map(installing.keep, (zipped("Neon.zip"), make_pack("none")))]
    assert [pack.name for pack in kept] == ["neon", "Neon-2", "none-pack"]
    assert installing.keep(first.path) == first


def test_a_new_pack_holds_its_own_copies_under_a_free_name():
    song = put("old/song.med", "song")
    put("old/tooltypes.ini", "SONG_GAME=song.med\nCOVER=gone.iff\nWELL=1,2\nFRAMES=NO")
    values = dict(ini("PACK=old").pack.values)
    saved = [
        listing.new_user_pack("My colours", values | {"PICTURE": Asset("s.iff", n)}) for n in (b"1", b"2")
    ]
    assert [pack[:2] for pack in saved] == [("my-colours", "My colours"), ("my-colours-2", "My colours 2")]
    song.unlink()
    settings = ini("", remembered={"PACK": saved[0].name})
    assert (settings.picture.read().data, settings.song_game.read().data) == (b"1", b"song")
    assert (settings.well, settings.frames, settings.cover) == ((1, 2), False, None)


@pytest.mark.parametrize(
    "title", ["../../up", "a/b\\c", "CON", "...", "Rock ; Roll", "x\nPICTURE=/y", "é" * 99]
)
def test_any_title_makes_a_pack_in_the_users_folder(title, home):
    saved = listing.new_user_pack(title, {"PICTURE": Asset("sheet.iff", b"1")})
    assert (saved.path.parent, saved.title) == (home / "packs", title.replace("\n", "\\n")[:24])
    assert load(chosen={"PACK": saved.name}).picture.read().data == b"1"


def test_files_of_one_name_stay_apart():
    names = {"COVER": "a/pic", "PICTURE": "b/PIC", "SOUND_NEW": "c/tooltypes.ini", "SOUND_PUSH": "a/pic"}
    values = {key: DiskFile(put(name, name)) for key, name in names.items()}
    source = open_pack(put("source/tooltypes.ini", "AUTHOR=Me"), pytest.fail)
    files = with_credits(pack_files(values, "Mine"), source)
    write_pack(Path("out"), files)
    pack = open_pack(Path("out"), pytest.fail)
    assert {key: file.read().data.decode() for key, file in pack.values.items()} == names
    assert (pack.name, pack.author, len(files)) == ("Mine", "Me", 4)


def test_force_replaces_the_packs_files_and_keeps_the_artists_others():
    Path("out").mkdir()
    write_pack(Path("out"), {"sheet.iff": b"old"})
    work = put("out/layers.xcf", "hours of work")
    with pytest.raises(SideError, match="already exists") as refusal:
        write_pack(Path("out"), {"sheet.iff": b"new"})
    assert "--force" in with_command(str(refusal.value))
    write_pack(work.parent, {"sheet.iff": b"new"}, force=True)
    assert tree(work.parent) == {work: b"hours of work", work.with_name("sheet.iff"): b"new"}


@pytest.mark.parametrize("folder", ["new", "old"])
@pytest.mark.parametrize(("owner", "call"), [(os, "fsync"), (Path, "replace")])
def test_a_failure_at_any_step_leaves_all_as_it_was(folder, owner, call, monkeypatch, tmp_path):
    make_pack("old")
    write_pack(Path("old"), {"notes.txt": b""}, force=True)  # so that there is a history already
    before, real, calls = tree(tmp_path), getattr(owner, call), []

    def failing(*arguments):
        calls.append(arguments)
        if len(calls) == step:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real(*arguments)

    monkeypatch.setattr(owner, call, failing)
    steps = 2 if call == "fsync" else {"new": 1, "old": 3}[folder]
    for step in range(1, steps + 1):
        calls.clear()
        with pytest.raises(SideError, match="the disk is full"):
            write_pack(tmp_path / folder, {"tooltypes.ini": b"", "sheet.iff": b"new"}, force=True)
        assert tree(tmp_path) == before, step


def test_the_list_opens_a_pack_again_only_once_it_has_changed(monkeypatch):
    ini_file = listing.new_user_pack("Old", {}).path / "tooltypes.ini"
    listing.list_packs()
    with monkeypatch.context() as patch:
        patch.setattr(listing, "open_pack", lambda *_: pytest.fail("opened again"))
        assert listing.list_packs()[-1].title == "Old"
    ini_file.write_text("NAME=New")
    assert listing.list_packs()[-1].title == "New"


def test_a_title_follows_an_ini_in_an_enclosing_folder(home):
    inner = make_pack(home / "packs" / "outer" / "inner", "NAME=Old")
    assert listing.list_packs()[-1].title == "Old"
    (inner / "tooltypes.ini").write_text("NAME=Newer")
    assert listing.list_packs()[-1].title == "Newer"


@pytest.mark.parametrize(("name", "installed"), [("e\u0301te\u0301", "\xe9t\xe9"), ("हिन्दी", "हिन्दी")])
def test_an_installed_name_keeps_its_combining_marks(name, installed):
    assert installing.install(zipped(f"{name}.zip")).name == installed
