"""Intuition's menus and requesters."""

import pytest

from side_amiga.intuition import font
from side_amiga.intuition.events import Key, Pressed, Released, Typed, Wheel
from side_amiga.intuition.gadgets import TextField
from side_amiga.intuition.menus import Item, Panel
from side_amiga.intuition.requesters.file_requester import FileRequester
from side_amiga.scenes.screens.high_scores import HighScoreScreen
from tests.side.playing import written


def sounds(side):
    return side.settings.music, side.settings.sfx


def test_the_bar_is_seen_only_while_the_right_button_is_held(start):
    side = start("COVER=")
    side.button(300, 100, True, right=True)
    side.wait(30)
    assert side.shows("Game  Colors  Sounds  Learn  Screen  Packs")
    side.button(300, 100, False, right=True)
    assert not side.shows("Game  Colors") and isinstance(side.scene, HighScoreScreen)


def test_a_short_right_click_leaves_the_menus_open_for_left_clicks(start):
    side = start(play=True)
    side.click(300, 100, right=True)
    side.wait(30)
    side.click(140, 5)
    side.click(150, 16)
    assert sounds(side) == (False, True) and not side.director.menu and side.game.moves == []


def test_a_click_beside_the_menus_only_closes_them(start):
    side = start(play=True)
    side.key("escape")
    side.click(500, 150)
    assert not side.director.menu and side.game.moves == []


def test_an_item_is_highlighted_by_inverting_its_pens(start):
    side = start("COVER=")
    side.key("f10")
    assert written(side.pixels(), "Start", [255]) and written(side.pixels(), "Quit", [0])


def test_silent_clears_both_checkmarks(start):
    side = start("COVER=")
    side.pick("Sounds", "Silent")
    assert sounds(side) == (False, False)
    side.pick("Sounds", "SFX")
    assert sounds(side) == (False, True) == sounds(start())


def test_colors_cannot_change_in_a_game_nor_pause_outside_one(start):
    side = start(play=True)
    side.pick("Colors", "6")
    side.key("ctrl+5")
    assert side.settings.colors == 4
    side.stop()
    side.pick("Game", "Pause")
    side.key("ctrl+5")
    side.leave_card()
    assert isinstance(side.scene, HighScoreScreen) and side.settings.colors == 5


def test_the_keyboard_reaches_a_submenu_and_the_choice_acts_at_once_and_is_remembered(start):
    side = start("COVER=")
    side.key("f10", "left", "left", "left", "right", "down", "down", "return")
    assert side.loop.window.picture().get_size() == (640, 480)
    assert start().settings.screen_mode.id == 0x39020


def test_an_argument_is_not_remembered_but_a_menu_choice_beats_it(start):
    side = start("SCANLINES=NO", "FLASHES=NO", "COVER=")
    side.pick("Screen", "Flashes")
    assert side.settings.flashes and start().settings.scanlines


def test_a_requester_is_dragged_by_its_bar_and_stays_on_the_screen(start):
    side = start("COVER=")
    side.key("ctrl+a")
    side.button(320, side.requester.rect.top + 4, True)
    side.move(0, 0)
    side.button(0, 0, False)
    assert side.requester.rect.topleft == (0, 0) and side.shows("An unofficial remake of Side 1.2,")


def test_a_long_menu_scrolls():
    panel = Panel([Item(str(number)) for number in range(60)], (0, 10))
    panel.step(-1)
    assert panel.rect.bottom <= 240 and max(panel.rows()) == 59 == panel.chosen


def test_a_text_field_edits_and_keeps_to_its_length():
    field = TextField(6, lambda: None)
    field.show("old", offered=True)
    field.typed("ac\x1b")
    field.key(Key("left"))
    field.typed("b")
    field.key(Key("end"))
    field.typed("defgh")
    field.key(Key("home"))
    field.key(Key("delete"))
    assert field.text == "bcdef"


def test_the_file_requester_walks_drawers_by_mouse(tmp_path):
    (tmp_path / "top" / "drawer").mkdir(parents=True)
    for number in range(30):
        (tmp_path / "top" / "drawer" / f"{number:02}").touch()
    chosen = []
    requester = FileRequester("", "Go", tmp_path / "top" / "x", chosen.append)
    first_row = requester.rect.left + 40, requester.rect.top + 34
    click = Pressed(first_row), Released(first_row)
    for event in (*click, Wheel(-2), *click, *click):
        requester.handle(event)
    assert chosen == [tmp_path / "top" / "drawer" / "06"] and requester.closed


def test_the_file_requester_survives_a_drawer_that_is_not_there(tmp_path):
    chosen = []
    requester = FileRequester("", "Go", tmp_path / "gone" / "x", chosen.append)
    for event in (Key("up"), Key("up"), Key("down"), Key("down"), Typed("../y"), Key("return")):
        requester.handle(event)
    assert [path.name for path in chosen] == ["y"]


def test_the_file_requester_does_not_take_a_missing_drawer_for_the_file(tmp_path):
    chosen = []
    requester = FileRequester("", "Save", tmp_path / "gone" / "x", chosen.append)
    for event in (Key("backspace"), Key("return")):
        requester.handle(event)
    assert not chosen and not requester.closed


@pytest.mark.parametrize("face", [font.system, font.typewriter])
def test_the_fonts_have_all_of_latin_1_and_no_two_letters_alike(face):
    letters = [c for c in map(chr, (*range(33, 127), *range(0xC0, 0x100))) if c.isalnum()] + ["œ", "Œ"]
    shapes = {tuple(face().rows(letter)) for letter in [*letters, "\ufffd", " "]}
    assert len(shapes) == len(letters) + 2


def test_a_letter_that_a_font_lacks_loses_its_accent_or_shows_a_stand_in():
    assert font.system().rows("Č日") == font.system().rows("C\ufffd")


def test_text_too_long_to_show_keeps_its_start_and_its_cause():
    assert font.wrap("one two three four five", 5, 3) == ["one", "…", "five"]
