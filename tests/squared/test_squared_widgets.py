"""The Windows 98 look, and working everything by mouse and by keyboard."""

from pathlib import Path
from types import SimpleNamespace

import pygame
import pytest
from pygame.event import Event

from squared_win.board import Board
from squared_win.host import keys
from squared_win.win98 import font
from squared_win.win98.controls.field import Field
from squared_win.win98.dialog import message_box
from squared_win.win98.frame.menu import every_item
from squared_win.window.mainwindow import SMALLEST
from tests.squared.player import TOUR, plain
from tools.monkey import squared as monkey


def shades(player, points):
    return " ".join("{:02X}{:02X}{:02X}".format(*player.pixel(point)) for point in points)


def test_the_frame_to_the_pixel(easy):
    width, height = easy.host.window.size
    assert shades(easy, [(x, 100) for x in range(6)]) == "DFDFDF FFFFFF C0C0C0 C0C0C0 808080 000000"
    assert (
        shades(easy, [(width - x, 100) for x in range(1, 7)]) == "000000 808080 C0C0C0 C0C0C0 FFFFFF DFDFDF"
    )
    assert (
        shades(easy, [(4, 3), (4, 4), (4, 21), (4, 22), (width - 5, 4)])
        == "C0C0C0 000080 000080 C0C0C0 1084D0"
    )
    assert shades(easy, [(20, height - 22), (20, height - 5)]) == "808080 FFFFFF"
    assert [button.rect.size for button in easy.window.frame.title.buttons] == [(16, 14)] * 3
    easy.send(Event(pygame.WINDOWFOCUSLOST))
    assert shades(easy, [(4, 4), (width - 5, 4)]) == "808080 B5B5B5"


def test_the_native_frame_has_no_title_bar_of_ours(start):
    player = start(native_frame=True)
    assert not player.host.window.borderless
    assert shades(player, [(0, 0), (200, 10)]) == "C0C0C0 C0C0C0"


def test_the_font_draws_all_of_latin_1_in_13_rows():
    letters = [chr(code) for code in (*range(0x21, 0x7F), *range(0xA1, 0x100)) if code != 0xAD]
    inks = {letter: font.font().glyph(letter) for letter in letters}
    for letter, (width, ink) in inks.items():
        assert ink and all(0 <= x < width and 0 <= y < 13 for x, y in ink), letter
    assert len(set(inks.values())) == len(letters)
    assert font.font().glyph("漢") not in inks.values()
    assert font.shorten("e\u0301", 99) == "é"


def test_access_keys_are_unique_and_every_menu_fits(start):
    player = start(Board(1, 1))
    assert player.desk.rect.size == SMALLEST
    for menu in every_item([heading.menu for heading in player.window.frame.headings()]):
        letters = [letter for item in menu.items if (letter := font.access_key(item.label))]
        assert len(set(letters)) == len(letters)
    for opening in ("Alt+G U", "Alt+M", "Alt+V Z", "Alt+H", "Alt+Space"):
        player.keys(opening)
        assert all(player.desk.rect.contains(popup.rect) for popup in player.desk.top.popups)
        player.keys("Alt")


def test_a_huge_message_keeps_its_end_and_its_button(easy):
    box = message_box(easy.desk, "Open", "error", "/folder" * 900 + ": the cause")
    assert easy.desk.rect.contains(box.rect)
    assert box.controls[1].lines[-1].endswith("cause")


@pytest.mark.parametrize(
    "presses",
    ["Alt G D", "F10 Down Down Down Down Down Enter", "Alt+H Right Right Down Down Down Down Enter"],
)
def test_menus_by_keyboard(easy, presses):
    easy.keys(presses)
    assert easy.game.board == (20, 20)


def test_menus_by_dragging_and_greyed_items(easy):
    game, move = (heading.rect.center for heading in easy.window.frame.headings()[:2])
    easy.menu("Move", "Undo")
    assert easy.desk.top.popups
    easy.click(easy.centre((1, 5)))
    assert (easy.desk.top, easy.game.moves) == (easy.window.frame, [])
    easy.hold(move)
    easy.move(game)
    easy.let_go(easy.desk.top.popups[0].rows[4].center)
    assert easy.game.board == (10, 10)


def test_a_dialog_is_modal_drags_and_ignores_a_press_that_slides_off(easy):
    easy.keys("Alt+H A")
    dialog = easy.desk.top
    easy.play((1, 5))
    easy.keys("F2 H")
    top = dialog.rect.top
    easy.hold(dialog.title.rect.center)
    easy.let_go((dialog.title.rect.centerx, dialog.title.rect.centery + 30))
    easy.hold(dialog.default.rect.center)
    easy.let_go((0, 0))
    assert (easy.desk.top, dialog.rect.top, easy.game.moves) == (dialog, top + 30, [])
    easy.button("OK")
    assert easy.says == ""


def test_scroll_bars(start):
    player = start(Board(100, 100))
    bar = player.view.bars[1]
    player.hold(bar.parts()["on"].center)
    player.wait(0.5)
    player.let_go((0, 0))
    assert bar.value == 2 * player.view.square
    player.click(bar.parts()["page on"].center)
    assert bar.value == 2 * player.view.square + bar.page
    player.hold(bar.parts()["thumb"].center)
    player.let_go((0, 5000))
    assert player.view.viewport.collidepoint(player.centre((1, 100)))


def test_editing_a_field():
    field = Field("knight", (0, 0), 40)
    for key in ("Home", "Delete", "End", "Shift+Left", "Shift+Left"):
        field.key(key)
    field.type("\tel")
    field.key("Backspace")
    assert field.text == "nige"


def test_a_number_field_steps_within_its_range(easy):
    easy.keys("Alt+G C" + " Down" * 9 + " Tab Up")
    easy.click(easy.desk.top.fields["Rows"].arrows[1].center)
    easy.button("OK")
    assert easy.game.board == (1, 7)


@pytest.mark.parametrize(
    ("key", "scancode", "modifiers", "name"),
    [
        (pygame.K_z, 29, pygame.KMOD_LGUI, "Ctrl+Z"),
        (pygame.K_z, 29, pygame.KMOD_LGUI | pygame.KMOD_LSHIFT, "Ctrl+Y"),
        (pygame.K_o, 18, pygame.KMOD_LCTRL | pygame.KMOD_RALT, ""),
        (pygame.K_s, 22, pygame.KMOD_RALT, ""),
        (pygame.K_s, 22, pygame.KMOD_MODE, ""),
        (pygame.K_F4, 61, pygame.KMOD_RALT, "Alt+F4"),
        (ord("γ"), 10, pygame.KMOD_LALT, "Alt+G"),
        (ord("я"), 29, pygame.KMOD_LCTRL, "Ctrl+Z"),
        (pygame.K_h, 11, pygame.KMOD_CAPS | pygame.KMOD_NUM, "H"),
    ],
)
def test_other_keyboards(key, scancode, modifiers, name):
    assert keys.name(key, scancode, modifiers) == name


@pytest.mark.parametrize(
    ("platform", "modifier"), [("win32", pygame.KMOD_RALT), ("darwin", pygame.KMOD_LALT)]
)
def test_a_polish_letter_is_typed_and_saves_nothing(easy, monkeypatch, platform, modifier):
    easy.keys("Ctrl+S")
    monkeypatch.setattr(keys, "sys", SimpleNamespace(platform=platform))
    easy.send(monkey.key(pygame.K_s, modifier)[0], Event(pygame.TEXTINPUT, text="ś"))
    assert (easy.desk.top.name.text, list(Path().glob("*.json"))) == ("ś", [])


def test_names_keep_their_spaces_and_marks(start, easy):
    name = "山田\u3000太郎 e\u0301te\u0301"
    Path(name).mkdir()
    easy.keys("Ctrl+S")
    easy.type(f"{name}/{name}")
    easy.keys("Enter")
    player = start()
    player.keys("Ctrl+O")
    assert player.desk.top.entries == [Path(name, f"{name}.json").absolute()]


def test_the_system_menu_moves_and_sizes_and_the_paper_follows(easy):
    window, labels = easy.host.window, [plain(item) for item in easy.window.frame.headings()[-1].menu.items]
    assert labels == ["Restore", "Move", "Size", "Minimize", "Maximize", "", "Close"]
    (x, y), (width, height) = window.position, window.size
    easy.keys("Alt+Space M Left Left Down Enter Alt+Space M Up Esc")
    assert window.position == (x - 16, y + 8)
    easy.keys("Alt+Space S " + "Right Down " * 10 + "Enter F2")
    assert (window.size, easy.view.square) == ((width + 80, height + 80), 48 + 16)
    assert not easy.host.enlarged
    easy.keys("Alt+Space S " + "Left Up " * 30)
    assert (window.size, easy.view.square) == (SMALLEST, 41)
    easy.keys("Esc")
    assert window.size == (width + 80, height + 80)


def test_each_edge_has_its_pointer(easy):
    width, height = easy.host.window.size
    spots = (1, 99), (99, height - 1), (9, 1), (width - 1, 9), (width - 9, height - 9), (99, 99)
    names = [easy.window.frame.pointer_at(spot) for spot in spots]
    assert names == ["across", "down", "slant", "backslant", "slant", "arrow"]


def test_save_as_and_open(easy):
    Path("Älg & co").mkdir()
    easy.play(*TOUR[:3])
    easy.keys("Ctrl+S Alt+I Tab Down Enter Alt+N")
    easy.type("déjà vu")
    easy.keys("Enter F2 Y Ctrl+O")
    assert [row.cells for row in easy.desk.top.list.rows] == [("déjà vu.json",)]
    easy.keys("Alt+I Space Up Enter")
    for _ in ("into the folder", "then the file"):
        first = easy.desk.top.list.body.move(30, 5).topleft
        easy.click(first)
        easy.click(first)
    assert (easy.game.moves, easy.desk.top) == (TOUR[:3], easy.window.frame)


def test_save_as_asks_before_replacing(easy):
    file = Path("Squared 5x5.json")
    file.write_text("precious")
    easy.keys("Ctrl+S Enter Enter")
    assert file.read_text() == "precious"
    easy.keys("Enter Y")
    assert "squared-game" in file.read_text()


@pytest.mark.parametrize(
    ("name", "cause"), [("foreign", "not a saved game"), ("gone", "no such file"), ("x" * 999, "x")]
)
def test_a_bad_file_leaves_the_game_alone(easy, name, cause):
    Path("foreign.json").write_text("[]")
    easy.play(*TOUR[:3])
    easy.keys("Ctrl+O")
    easy.type(name)
    easy.keys("Enter")
    assert cause in easy.says
    easy.keys("Esc Esc")
    easy.send(Event(pygame.DROPFILE, file=f"{name}.json"))
    assert cause in easy.says
    assert easy.game.moves == TOUR[:3]


def test_a_monkey_finds_no_fault():
    assert (
        sum(state[0].isupper() for state in monkey.run(inputs=700, seed=1)) >= 7
    )  # kinds of dialog and menu that it got into
