"""What Side replaces or removes can be had back, and a kill leaves a pack as it was or as it became."""

import json
import shutil
import subprocess
import sys
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, PngImagePlugin

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.formats import iff, ilbm, pictures
from side_amiga.packs import changes, history
from side_amiga.packs.editable import EditablePack
from side_amiga.packs.library import installing, listing
from side_amiga.packs.pack import open_pack
from side_amiga.packs.writing import write_pack
from side_amiga.sheet.repair import recolored_pixels
from tests.side import sheet_kit as kit
from tests.side.configs import load, make_pack, put, tiny_picture
from tests.side.killing import killed_at_each_step
from tools.fuzz.targets import change as fuzzed
from tools.fuzz.targets.icon import make_icon
from tools.fuzz.targets.pack_zip import make_zip

BROKEN = kit.with_entries(kit.good_sheet(), {9: (255, 0, 0)})
odd_names = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has such names")


def texts(folder):
    files = (path for path in Path(folder).rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_text() for path in files}


@pytest.mark.parametrize(
    "command",
    [
        "pack new fresh",
        "pack new mine --force",
        "pack new mine --parts --force",
        "pack build mine --shade 50 --force",
        "pack fix mine --force",
        "pack fix mine taken.iff --force",
        "pack zip good.iff taken.png --force",
        "pack install mine --force",
        "pack install mine.zip --force",
        "pack install good.iff",
        "pack remove mine",
        "pack restore 1",
        "palette export good.iff taken.png --force",
        "palette import good.iff c64 mine/sheet.iff --force",
        "palette remap small.iff c64 mine/sheet.iff --force",
        "convert good.iff mine/sheet.iff --force",
        "preview taken.png --force",
        "record taken.gif --seconds 0.1 --force",
        "pack amiga mine taken.adf --force",
        "pack amiga mine taken.lha --force",
        "demo --save taken.png --squares 5 --force",
        "scores export taken.png --force",
        "config init --force",
        pytest.param(
            "launcher --force", marks=pytest.mark.skipif(sys.platform != "linux", reason="needs XDG")
        ),
    ],
)
def test_a_command_loses_no_file_wherever_it_is_killed(command, side, home):
    for folder in (Path("mine"), home / "packs" / "mine"):
        kit.save(BROKEN, make_pack(folder, f"PICTURE=sheet.iff ; in {folder}") / "sheet.iff")
        put(folder / "drafts" / "layers.xcf", f"layers in {folder}")
    changes.apply(Path("mine"), {"drafts/layers.xcf": b"more layers", "guide.png": b"mine"}, "Write")
    kit.save(kit.good_sheet(), "good.iff")
    put("small.iff", tiny_picture())
    put("mine.zip", make_zip({"tooltypes.ini": b"NAME=Zipped"}))
    taken = (f"taken.{kind}" for kind in ("png", "iff", "gif", "adf", "lha"))
    for name in (*taken, home / "tooltypes.ini", "xdg-data/applications/side.desktop"):
        put(name, "; precious")
    with killed_at_each_step("mine", "fresh"):
        assert side(*command.split()).status == 0


def test_fix_never_writes_lines_of_text_into_an_amiga_icon(side):
    icon = put("old/Side.info", before := make_icon(["PICTURE=sheet.tga"]))
    Image.open(kit.save(BROKEN, "broken.png")).save("old/sheet.tga")
    assert "Side.info: an Amiga icon is never changed" in side("pack", "fix", "old", "--force").err
    assert icon.read_bytes() == before


def test_a_program_that_really_dies_between_renames_leaves_the_pack_as_it_was():
    script = """
import os, pathlib
from side_amiga.packs import changes
replace, allowed = os.replace, [1]
os.replace = lambda *paths: allowed.pop() and replace(*paths) if allowed else os._exit(9)
changes.apply(pathlib.Path("mine"), {"sheet.iff": b"new", "tooltypes.ini": b"WELL=1,1"}, "Write")
"""
    make_pack("mine")
    assert subprocess.run([sys.executable, "-c", script]).returncode == 9
    assert load(pack="mine").picture.read().data == b"sheet of mine"


def test_what_is_painted_after_a_kill_is_not_taken_back(monkeypatch):
    folder = make_pack("mine")
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(changes, "_take_back_unfinished", lambda: None)
        patch.setattr(history, "next_folder", lambda: (_ for _ in ()).throw(KeyboardInterrupt))
        changes.apply(folder, {"sheet.iff": b"new"}, "Write")
    put("mine/sheet.iff", "painted")
    assert load(pack="mine").picture.read().data == b"painted"
    assert history.all_changes()[0].before()["sheet.iff"].read_text() == "sheet of mine"


def test_undo_goes_back_one_change_at_a_time():
    pack = EditablePack(make_pack("mine"))
    states = [texts("mine")]
    for values in ({"COVER": put("title.png"), "WELL": "8,8"}, {"PICTURE": None}):
        pack.set(values)
        states.append(texts("mine"))
    for state in states[1::-1]:
        changes.undo(history.last_to_undo(pack.folder))
        assert texts("mine") == state
    assert history.last_to_undo(pack.folder) is None


def test_undo_stops_at_a_pack_that_had_the_same_folder():
    EditablePack(listing.new_user_pack("Mine", {}).path).set({"WELL": "8,8"})
    installing.remove(listing.named("mine"))
    assert history.last_to_undo(listing.new_user_pack("Mine", {}).path) is None


@settings(max_examples=12)
@given(st.lists(st.dictionaries(st.sampled_from(["a", "b", "in/c"]), st.none() | st.just(1)), max_size=3))
def test_any_earlier_state_comes_back_whole(steps):
    for folder in ("mine", history.history_folder()):
        shutil.rmtree(folder, ignore_errors=True)
    folder, states = make_pack("mine"), []
    for number, step in enumerate([{"a": 1}, *steps]):
        before = texts(folder)
        changes.apply(folder, {name: value and b"%d" % number for name, value in step.items()}, "Write")
        states += [before] * (texts(folder) != before)
    for change, state in list(zip(history.all_changes(), states, strict=True)):
        installing.bring_back(change)
        assert texts(folder) == state


def test_a_state_from_before_the_pack_was_replaced_comes_back_in_its_place(home):
    folder = make_pack(home / "packs" / "mine")
    first = texts(folder)
    EditablePack(folder).set({"COVER": put("title.png")})
    installing.install(put("mine.zip", make_zip({"tooltypes.ini": b""})), force=True)
    installing.bring_back(history.all_changes()[0])
    assert list(folder.parent.iterdir()) == [folder]
    assert texts(folder) == first


def test_a_deleted_pack_comes_back_beside_a_new_one_of_its_name(side, home):
    make_pack(home / "packs" / "mine", "NAME=Old")
    side("pack", "remove", "mine")
    make_pack(home / "packs" / "mine", "NAME=New")
    [change] = json.loads(side("pack", "history", "--json").out)
    side("pack", "restore", change["number"])
    assert [pack.title for pack in listing.list_packs() if not pack.bundled] == ["New", "Old"]


def test_the_oldest_changes_go_once_the_history_is_full(monkeypatch):
    monkeypatch.setattr(limits, "HISTORY_BYTES", limits.MIB)
    for number in range(5):
        changes.save_file(Path("file"), bytes([number]) * 400_000, force=True)
    assert [change.before()["file"].read_bytes()[0] for change in history.all_changes()] == [2, 3]
    assert sum(path.stat().st_size for path in history.history_folder().rglob("*")) < limits.MIB


def test_the_frozen_history_is_brought_back(home):
    shutil.copytree(Path(__file__).parents[2] / "frozen" / "history-1", home / "history")
    [change] = history.all_changes()
    folder = put("décor/cover.png").parent
    installing.bring_back(change._replace(folder=folder))
    assert texts(folder) == {"tooltypes.ini": "NAME=Frozen\n"}


@given(st.integers(0, 300), st.binary(max_size=3))
def test_a_damaged_record_names_no_file_outside_its_folder(position, noise):
    data = fuzzed.seeds()[0]
    fuzzed.run(data[:position] + noise + data[position + 1 :])


def test_a_drive_with_no_trash_is_never_said_to_have_one(side, home, trash, monkeypatch):
    make_pack(home / "packs" / "mine")
    monkeypatch.setattr("side_amiga.base.trash.has_trash", lambda path: False)
    assert "trash" not in side("pack", "remove", "mine").out.replace(str(home), "")
    assert not trash.exists()
    assert (history.all_changes()[0].before()["mine"] / "sheet.iff").exists()


def test_fix_keeps_the_chunks_of_an_iff_that_it_does_not_mend(side):
    others = [(b"ANNO", b"by me"), (b"DRNG", bytes((0, 2, 16, 0, 0, 1, 0, 2, 0, 50, 2, 60)))]
    *head, body = iff.read_form(ilbm.encode(BROKEN)).chunks
    put(make_pack("mine") / "sheet.iff", iff.write_form(b"ILBM", [*head, *others, body]))
    side("pack", "fix", "mine", "--force")
    assert set(others) < set(iff.read_form(Path("mine/sheet.iff").read_bytes()).chunks)
    assert kit.check_sheet(kit.load("mine/sheet.iff")) == []


def test_fix_keeps_the_text_of_a_png(side):
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "Zoé")
    BROKEN.to_image().save("sheet.png", pnginfo=text)
    side("pack", "fix", "sheet.png", "--force")
    with Image.open("sheet.png") as image:
        assert image.text == {"Author": "Zoé"}
    assert kit.check_sheet(kit.load("sheet.png")) == []


def test_every_pixel_that_changes_color_is_counted_outside_the_art_too():
    before = kit.painted(kit.good_sheet(), 600, 250, [7, 7, 7])
    assert recolored_pixels(before, kit.with_entries(before, {7: (1, 2, 3)})) == 3


def test_a_see_through_pixel_has_no_color_to_lose():
    before = kit.see_through(kit.good_sheet(), kit.FIRST_BLOCK)
    assert recolored_pixels(before, replace(before, pixels=before.pixels.replace(b"\x1e", b"\x07"))) == 0


@pytest.mark.parametrize("ini", ["in/tooltypes.ini", "in/sheet.iff"])
def test_renaming_a_zip_keeps_the_folders_beside_the_pack(ini):
    members = {ini: tiny_picture() if "iff" in ini else b"", "sources/layers.txt": b"layers"}
    renamed = installing.rename(installing.install(put("z.zip", make_zip(members))), "New")
    assert renamed.title == "New"
    assert [path.read_text() for path in renamed.path.rglob("sources/*")] == ["layers"]


def test_a_pack_made_from_another_keeps_its_credits():
    put("friend/LICENSE.txt", "CC0")
    put("friend/Software license keys.txt")
    source = open_pack(make_pack("friend", "AUTHOR=Zoé\nDESCRIPTION=Blue\nVERSION=2"), pytest.fail)
    made = listing.new_user_pack("Mine", {}, source)
    assert (made.author, made.description, made.version) == ("Zoé", "Blue", "2")
    assert set(texts(made.path)) == {"tooltypes.ini", "LICENSE.txt"}


@pytest.mark.parametrize("title", ["Thumbs.db", "desktop.ini", "__MACOSX"])
def test_a_pack_titled_like_litter_is_listed(title):
    listing.new_user_pack(title, {})
    assert listing.list_packs()[-1].title == title


@odd_names
@pytest.mark.parametrize(("name", "copy"), [("a\\b", "a-b"), ("caf\udce9", "café")])
def test_an_odd_name_is_not_lost_in_a_copy(name, copy):
    pack = EditablePack(make_pack("mine"))
    cells = put(f"{name}/{name}.iff", tiny_picture())
    pack.set({"COVER": cells, "BLOCKS": cells.parent})
    loaded = load(pack="mine")
    assert Path(loaded.cover.read().name) == pack.folder / f"{copy}.iff"
    assert Path(loaded.blocks.read().name) == pack.folder / copy / f"{copy}.iff"


@odd_names
@pytest.mark.parametrize("name", ["a\\b.iff", "caf\udce9.iff"])
def test_an_odd_name_in_the_packs_own_folder_is_found(name):
    EditablePack(make_pack("mine")).set({"COVER": put(f"mine/{name}", "cover")})
    assert load(pack="mine").cover.read().data == b"cover"


def test_a_packs_ini_in_the_current_folder_does_not_take_the_place_of_the_users(home):
    put(home / "tooltypes.ini", "COLORS=6")
    put("tooltypes.ini", "NAME=zoe\nBACKGROUND=photo.jpg\n")
    assert load().colors == 6


def test_a_packs_own_folder_is_played_as_a_pack_with_the_users_settings(monkeypatch):
    monkeypatch.chdir(make_pack("mine", "NAME=Mine\nPICTURE=sheet.iff"))
    assert load().pack.name == "Mine"


def test_nothing_comes_of_a_packs_ini_in_the_home_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    put("tooltypes.ini", "NAME=zoe\nBACKGROUND=photo.jpg\n")
    assert load().background is None


@pytest.mark.parametrize("text", ["PICTURE=mine.iff", "NAME=Mine\nPICTURE=mine.iff\nCOLORS=5"])
def test_the_players_own_ini_in_the_current_folder_is_used_as_in_1996(text):
    ini = put("tooltypes.ini", text)
    assert load().tooltypes == ini


def test_a_new_pack_outside_the_library_needs_no_data_folder(home):
    write_pack(Path("mine"), {"sheet.png": pictures.encode_png(BROKEN)})
    assert not home.exists()


def test_refreshes_are_forgotten_before_an_older_change_of_any_other_kind(monkeypatch):
    monkeypatch.setattr(limits, "HISTORY_BYTES", limits.MIB)
    folder = make_pack("mine")
    for number, what in enumerate(["Fix", *[history.REFRESH] * 5]):
        changes.apply(folder, {"sheet.iff": bytes([number])}, what)
    assert [change.number for change in history.all_changes()] == [1, 4, 5, 6]


def test_a_lone_file_that_was_deleted_from_a_pack_is_undone_once():
    folder = make_pack("mine")
    changes.delete_file(folder / "sheet.iff")
    changes.undo(history.last_to_undo(folder))
    assert (folder / "sheet.iff").read_text() == "sheet of mine"
    assert history.last_to_undo(folder) is None


@pytest.mark.parametrize("way_back", [changes.undo, installing.bring_back])
@pytest.mark.parametrize("gone", ["", "before/notes"], ids=["forgotten", "dragged out of Show Folder"])
def test_a_change_whose_copy_has_gone_removes_nothing(way_back, gone):
    put("mine/notes", "old")
    changes.apply(Path("mine"), {"notes": b"new"}, "Set")
    (change,) = history.all_changes()
    (change.kept_in / gone).rename("elsewhere")
    with pytest.raises(SideError, match="no longer"):
        way_back(change)
    assert texts("mine") == {"notes": "new"}


def test_a_file_that_is_chosen_by_way_of_the_pack_is_copied_in():
    pack = make_pack("mine", "NAME=Mine").absolute()
    put("sky.png", tiny_picture())
    EditablePack(pack).set({"BACKGROUND": pack / ".." / "sky.png"})
    assert open_pack(pack, pytest.fail).files["BACKGROUND"].name == str(pack / "sky.png")


@pytest.mark.parametrize(("name", "copy"), [(".old/sky.png", "sky.png"), ("link.png", "link-2.png")])
def test_a_chosen_file_that_the_pack_could_not_read_where_it_lies_is_copied_in(name, copy):
    pack = make_pack("mine", "NAME=Mine").absolute()
    put(pack / ".old/sky.png", tiny_picture())
    with suppress(OSError):  # Windows makes links only for administrators
        (pack / "link.png").symlink_to(put("sky.png", tiny_picture()).absolute())
    if not (pack / name).exists():
        pytest.skip("needs symbolic links")
    EditablePack(pack).set({"BACKGROUND": pack / name})
    assert open_pack(pack, pytest.fail).files["BACKGROUND"].name == str(pack / copy)
