"""Workbench 3's look in any palette, its gadgets, and the file requester's drawers."""

import os
import shutil
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from side_amiga.imaging.color import distance, lab
from side_amiga.intuition import look
from side_amiga.intuition.gadgets import Action, Button, CheckBox, Cycle
from side_amiga.intuition.requesters.drawers import first_drawer
from side_amiga.intuition.requesters.file_requester import FileRequester
from side_amiga.intuition.requesters.prompt import Prompt
from side_amiga.intuition.requesters.requester import Requester
from side_amiga.scenes.scene import HINT_TOP
from side_amiga.store.preferences import Preferences

INKS = [(0, 0, 0), (255, 255, 255)]
CHANNEL = st.integers(0, 255)


def palette_of(*colors):
    return tuple([*INKS, (170, 170, 170), *colors, *[INKS[0]] * 256][:256])


def test_the_pens_are_workbench_s_own_where_the_screen_has_them_standing_still():
    palette = palette_of((200, 150, 160), look.GREY, look.BLUE, (180, 180, 184))
    assert look.pens_for(palette) == (4, 5, 0, 1)
    assert look.pens_for(palette, frozenset({4})).paper == 6


def test_with_two_colors_it_is_black_on_white_with_plain_outlines():
    assert look.pens_for(palette_of()) == look.Pens(paper=1, fill=0, fill_text=1, shine=0)


@given(st.lists(st.tuples(CHANNEL, CHANNEL, CHANNEL), max_size=12))
def test_text_reads_and_a_selection_shows_in_any_palette(colors):
    palette = palette_of(*colors)
    paper, fill, fill_text, _shine = (palette[pen] for pen in look.pens_for(palette))
    assert lab(paper)[0] >= 50 and abs(lab(fill)[0] - lab(fill_text)[0]) >= 42 and distance(paper, fill) >= 20


def test_the_close_gadget_cancels_and_the_depth_gadget_shows_the_picture(start):
    side = start().skip_cover()
    above_the_hint = slice(640 * HINT_TOP)
    bare = side.pixels()[above_the_hint]
    side.key("f1")
    box = side.requester.rect
    side.click(box.right - 12, box.top + 5)
    assert side.pixels()[above_the_hint] == bare
    assert side.shows("A click or a key brings it back.")
    side.key("escape")  # any key brings it back, and does no more
    assert side.pixels()[above_the_hint] != bare
    side.click(box.left + 10, box.top + 5)
    assert not side.ui.requesters


def test_a_check_box_and_a_cycle_turn_and_a_ghosted_button_is_passed_over(start):
    side, values = start().skip_cover(), {"tick": False, "turn": 0}
    requester = Requester("")
    requester.show(
        CheckBox("Tick", lambda: values["tick"], lambda on: values.update(tick=on)),
        Button(Action("Ghost", values.clear, enabled=False)),
        Cycle("abc", lambda: values["turn"], lambda n: values.update(turn=n)),
    )
    side.ui.ask(requester)
    side.pad("a", "down", "a", "a")
    side.press("Ghost")
    assert values == {"tick": True, "turn": 2}


def test_a_gamepad_can_spell_a_line(start):
    side, answers = start().skip_cover(), []
    side.ui.ask(Prompt("", "Name?", "old", 8, answers.append))
    side.pad("down", "right", "a", *["down"] * 4, "left", "a", "start")
    assert answers == ["B="]


@pytest.fixture
def asking(start, tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_pictures_path", lambda: tmp_path / "pictures")
    (tmp_path / "pictures").mkdir()
    side = start().skip_cover()
    side.chosen = []
    side.ui.ask(FileRequester("Save", "Go", first_drawer() / "x.zip", side.chosen.append))
    return side


def test_the_file_requester_makes_a_drawer_and_remembers_it(asking, tmp_path):
    asking.press("Pictures")
    asking.press("New Drawer")
    asking.type("Été")
    asking.key("return")
    asking.press("Go")
    assert asking.chosen == [tmp_path / "pictures" / "Été" / "x.zip"]
    assert first_drawer() == tmp_path / "pictures" / "Été"
    first_drawer().rmdir()
    assert first_drawer() == tmp_path


def test_a_drawer_that_cannot_be_made_says_why(asking, tmp_path):
    (tmp_path / "taken").touch()
    asking.press("New Drawer")
    asking.type("taken")
    asking.key("return")
    assert asking.requester.title.startswith("taken: ")
    asking.key("escape", "return")
    assert asking.chosen == [tmp_path / "x.zip"]


def test_the_frozen_last_drawer_becomes_a_preference(home):
    home.mkdir()
    shutil.copy(Path(__file__).parents[2] / "frozen" / "last-drawer-1", home / "last-drawer")
    first_drawer()
    assert Preferences(pytest.fail).note("last drawer") == os.sep
    assert not (home / "last-drawer").exists()
