"""After any action of the workshop, killed at any step, each earlier file is unchanged or can be had back."""

import re
import shutil
from pathlib import Path

import pygame
import pytest

import side_amiga
from side_amiga.formats import ilbm
from side_amiga.packs import history
from side_amiga.packs.library import listing
from side_amiga.rules.replay import Replay
from side_amiga.scenes.recording import clips
from side_amiga.scenes.recording.clips import Clip
from side_amiga.scenes.workshop.common import PART_NAMES
from tests.side.configs import put
from tests.side.killing import killed_at_each_step
from tests.side.part_kit import gems, save
from tests.side.playing import FADE
from tests.side.sheet_kit import SKY, good_sheet, painted, with_entries
from tools.fuzz.targets.pack_zip import make_zip
from tools.monkey.side_files import sprite

INI = "NAME=Mine\nPICTURE=sheet.iff\n"
OTHER = ilbm.encode(with_entries(good_sheet(), {SKY: (250, 100, 150)}))
BROKEN = ilbm.encode(with_entries(good_sheet(), {9: (255, 0, 0)}))


def play(side, steps):
    """[A key], :typed text, ->dropped files, a menu > its item, a part's row, or else a button."""
    for step in steps.split(" | "):
        if step.startswith("["):
            side.key(*step.strip("[]").split())
        elif step.startswith(":"):
            side.type(step[1:])
        elif step.startswith("->"):
            side.drop(*(Path(name).absolute() for name in step[2:].split()))
        elif " > " in step:
            side.pick(*step.split(" > "))
        elif step in PART_NAMES:
            side.requester.files.move_to(list(PART_NAMES).index(step))
        else:
            side.director.frame()  # which lays the buttons out
            side.click_on(side.requester if side.ui.requesters else side.scene.buttons, step)
        side.wait(FADE)


@pytest.fixture
def mine(home):
    put(home / "packs/mine/sheet.iff", BROKEN)
    put(home / "packs/mine/layers.xcf", "hours of work")
    return put(home / "packs/mine/tooltypes.ini", INI).parent


@pytest.fixture
def side(start, mine, home, monkeypatch):
    put("art/sky.png", sprite(1))
    put("other/sheet.iff", OTHER)
    save("gems.png", gems())
    put("my-scores.sidescores", "last year's")
    put(
        "side-1.json",
        '{"format": "side-replay", "version": 1, "seed": 1, "colors": 4, "moves": [], "end": 9}',
    )
    put("four.hex", "0f380f\n306230\n8bac0f\n9bbc0f\n")
    put("mine.zip", make_zip({"tooltypes.ini": b"NAME=Mine"}))
    for name in ("Side Mine.adf", "Side Mine.lha", "side-Mine.gif"):
        put(name, "last year's")
    monkeypatch.setattr(clips, "demo", lambda: Clip(Replay(1, 4, (), 9), most=4))
    put(home / "packs/zipped.zip", make_zip({"in/tooltypes.ini": b"NAME=Zipped", "beside/notes": b"notes"}))
    put(home / "tooltypes.ini", "COLORS=4 ; my own\nMUSIC=NO")
    side = start(pack="mine")
    side.send(pygame.WINDOWMINIMIZED)  # drawing every frame would cost more than all the rest
    return side


EDIT, BROWSE = "[ctrl+d]", "[ctrl+b]"
VARIANT = "[ctrl+e] | Change | 4 Bits"
FOR_AN_AMIGA = f"{EDIT} | Share... | Fix | For an Amiga..."
ACTIONS = {
    "Choose": f"{EDIT} | Choose... | :other/sheet.iff | [return]",
    "Clear": f"{EDIT} | Clear",
    "Fix": f"{EDIT} | Fix",
    "Undo": (f"{EDIT} | Fix", "Undo"),
    "Bring Back": (f"{EDIT} | Fix | Clear", "History | [down] | Bring Back | Bring Back"),
    "Details": f"{EDIT} | Details... | :s | Save",
    "Layout": f"{EDIT} | Layout... | Frames | OK",
    "Put It In": f"[f8] | {EDIT} | PALETTE | Choose... | Put It In",
    "Add to Pack": "->art/sky.png | Background | Add to Pack",
    "Keep a file": "->art/sky.png | Keep | OK",
    "Keep a folder": "->art | Keep | OK",
    "Keep a palette": "->four.hex | Keep",
    "Replace": "->mine.zip | Keep | Replace",
    "Keep Both": "->mine.zip | Keep | Keep Both",
    "New": f"{BROWSE} | New... | OK",
    "Duplicate": f"{BROWSE} | Duplicate... | OK",
    "Rename": f"{BROWSE} | Rename... | :New | OK",
    "Rename a zip": f"{BROWSE} | :z | Rename... | :New | OK",
    "Delete": f"{BROWSE} | Delete... | Delete",
    "Import": f"{BROWSE} | Import... | :mine.zip | [return] | Replace",
    "Share": (f"{EDIT} | Fix", "Share... | Save... | :mine.zip | [return] | Replace"),
    "Share in the menu's palette": (f"->four.hex | Keep | {EDIT} | Share...", "Yes"),
    "Save a floppy": (FOR_AN_AMIGA, "Save Floppy... | :Side Mine.adf | [return] | Replace"),
    "Save an LhA": (FOR_AN_AMIGA, "Save LhA... | :Side Mine.lha | [return] | Replace"),
    "Edit a bundled pack": f"{BROWSE} | :Reef | Edit... | OK",
    "Save a variant as": (
        f"{VARIANT} | Save | OK | Copy | [right return]",
        "File | Save As... | :My colors | [return] | Replace",
    ),
    "Save a variant": (f"{VARIANT} | Save | OK | Copy | [right return]", "Save"),
    "Save a palette": ("->four.hex | Keep | [ctrl+e] | Order | Add", "Save"),
    "Export a palette": "[ctrl+e] | File | Export... | :four.hex | [return] | Replace",
    "Rename a palette": ("->four.hex | Keep", "Palettes > This Palette > Rename | :Moss | OK"),
    "Delete a palette": ("->four.hex | Keep", "Palettes > This Palette > Delete | Delete"),
    "Cut": (f"->gems.png | Blocks | Add to Pack | {EDIT} | BLOCKS | Cut... | [right space]", "Use"),
    "Share Scores": "Game > Scores > Share Scores | [return] | Replace",
    "Save a replay": ("->side-1.json", "Save... | [return] | Replace"),
    "Save a recording": "Game > Save Recording | Save... | [return] | Replace",
    "Screenshot": ("[f12]", "[f12]"),
    "Information": "[ctrl+t] | Del | Save",
}


@pytest.mark.parametrize("action", ACTIONS)
def test_an_action_loses_no_file_wherever_it_is_killed(side, action):
    *earlier, steps = [ACTIONS[action]] if isinstance(ACTIONS[action], str) else ACTIONS[action]
    for step in earlier:
        play(side, step)
    with killed_at_each_step():
        play(side, steps)


RAW_WRITE = re.compile(
    r"\b(write_(file|whole|bytes|text)|create_file|unlink|rmtree|shutil\.\w+|os\.(replace|rename|remove))\("
    r'|files import .*\bmove\b|path\.rename\(|open\(.*"[wax]b?"'
)
MAY_WRITE = {
    "packs/changes.py": "the one way",
    "packs/history.py": "forgets old changes",
    "base/files.py": "defines write_file",
    "packs/masters.py": "Side's own list",
    "intuition/requesters/drawers.py": "Side's own note",
    "scenes/workshop/palette_editor/drafts.py": "Side's own drafts",
    "store/database.py": "sets a damaged store aside",
    "packs/library/palettes.py": "renames to a free name",
    "app/display.py": "writes a screenshot under a free name",
    "app/recording.py": "a temporary file",
    "host/audio/decoding.py": "a temporary file",
}


def test_no_other_module_writes_or_removes_a_file_by_itself():
    root = Path(side_amiga.__file__).parent
    writing = (path for path in root.rglob("*.py") if RAW_WRITE.search(path.read_text("utf-8")))
    assert {path.relative_to(root).as_posix() for path in writing} == set(MAY_WRITE)


def test_share_does_not_point_to_a_fix_button_elsewhere(side):
    play(side, f"{EDIT} | Share...")
    assert side.shows("sheet.iff: entry 9") and not side.shows("Packs >")


def test_a_bad_line_in_the_ini_stops_neither_fix_nor_share(side, mine):
    put(mine / "tooltypes.ini", f"{INI}SHADE=dark\n")
    side.wait(50)
    play(side, f"{EDIT} | Share... | Fix | Share Anyway")
    assert side.shows("Files that will go: 3.")


def test_bring_back_before_a_fix_takes_back_the_later_changes_too(side, mine):
    play(side, f"{EDIT} | Fix | Clear | History | [down] | Bring Back | Bring Back")
    assert ((mine / "sheet.iff").read_bytes(), (mine / "tooltypes.ini").read_text()) == (BROKEN, INI)


def test_one_undo_takes_back_a_palette_of_the_users_with_its_dither(side, mine):
    play(side, f"->four.hex | Keep | {EDIT} | PALETTE | Choose... | Put It In | Undo")
    assert (mine / "tooltypes.ini").read_text() == INI


def test_sprites_out_of_a_folder_give_the_pack_that_folders_name(start):
    for number in range(6):
        put(f"gems/{number}.png", sprite(number))
    put("gems/invoice.pdf", "%PDF")
    side = start("COVER=")
    play(side, "->gems/0.png gems/1.png | Keep | OK")
    assert side.settings.pack.name == "gems"


def test_undo_in_a_later_run_brings_back_the_sheet_that_fix_replaced(side, start, mine):
    play(side, f"{EDIT} | Fix")
    play(start(pack="mine"), f"{EDIT} | Undo")
    assert (mine / "sheet.iff").read_bytes() == BROKEN


def test_undo_asks_before_it_takes_back_what_was_painted_since(side, mine):
    play(side, f"{EDIT} | Fix")
    mine.joinpath("sheet.iff").write_bytes(newer := ilbm.encode(good_sheet()))
    play(side, "[ctrl+z]")
    assert side.shows("You have saved sheet.iff since.")
    play(side, "[return]")
    assert (mine / "sheet.iff").read_bytes() == newer


def test_history_brings_back_a_deleted_pack_whose_trash_has_been_emptied(side, start, trash, mine):
    play(side, f"{BROWSE} | Delete... | Delete")
    shutil.rmtree(trash)
    side = start()
    play(side, f"{BROWSE} | History | Bring Back | Bring Back")
    assert side.requester.selected.title == "Mine"
    assert (mine / "layers.xcf").read_text() == "hours of work"


def test_fix_asks_with_the_true_count_before_a_pixel_loses_its_color(side, mine):
    full = painted(painted(good_sheet(), 0, 0, range(256)), 600, 250, [1, 1])
    before = put(mine / "sheet.iff", ilbm.encode(full)).read_bytes()
    side.wait(50)
    play(side, f"{EDIT} | Fix")
    assert side.shows("so 3 pixels would take")
    play(side, "Cancel")
    assert (mine / "sheet.iff").read_bytes() == before


def test_keep_over_a_friends_pack_keeps_their_credits(start):
    put("gift.zip", make_zip({"tooltypes.ini": b"AUTHOR=Ann\nVERSION=2", "LICENSE.txt": b"CC-BY"}))
    side = start("COVER=", pack="gift.zip")
    play(side, f"->{put('sky.png', sprite(1)).name} | Keep | OK")
    assert side.settings.pack.author == "Ann"
    assert (side.settings.pack.path / "LICENSE.txt").read_text() == "CC-BY"


@pytest.mark.parametrize("reason", ["it holds other files", "it is the home folder"])
def test_keep_writes_nothing_into_a_folder_that_is_not_plainly_the_packs(start, reason, monkeypatch):
    folder = put("zoe/sky.png", sprite(1)).parent
    if "home" in reason:
        for name in ("HOME", "USERPROFILE"):
            monkeypatch.setenv(name, str(folder))
    else:
        put("zoe/letter.txt", "Dear Ann")
    before = set(folder.iterdir())
    side = start("COVER=")
    play(side, "->zoe | Keep | OK")
    assert set(folder.iterdir()) == before
    assert side.settings.pack.path.parent == listing.user_packs()


def test_the_ini_that_keep_gives_a_folder_is_in_the_history(start):
    put("art/sky.png", sprite(1))
    side = start("COVER=")
    play(side, "->art | Keep | OK")
    assert [list(change.files) for change in history.changes_to(Path("art"))] == [["tooltypes.ini"]]


def test_a_gamepad_brings_back_an_earlier_state(side, mine):
    play(side, f"{EDIT} | Clear | History")
    side.pad("a", "a")
    assert (mine / "tooltypes.ini").read_text() == INI
