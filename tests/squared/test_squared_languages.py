"""Every message is translated, and every dialog, menu and line of advice shows all of its text."""

import copy
import io
import re
from datetime import date
from functools import partial

import pytest
from babel.messages.mofile import read_mo
from pygame import Rect

from squared_win.board import Board
from squared_win.cli import main
from squared_win.game import CLOSED, Category, Game
from squared_win.i18n import _, translator
from squared_win.puzzle_game import PuzzleGame, Step
from squared_win.puzzles import GRADES, code
from squared_win.puzzles.proof import solution
from squared_win.store.profile import Record, Solved
from squared_win.win98 import clipboard, font
from squared_win.win98.controls.button import Button, PictureButton
from squared_win.win98.controls.listbox import ListBox
from squared_win.win98.controls.radio import RadioGroup
from squared_win.win98.dialog import Dialog
from squared_win.win98.frame.menu import Popup
from squared_win.win98.widget import Text
from squared_win.window.mainwindow import SMALLEST
from tests.squared.player import ASTRAY, INTO_A_CORNER, TOUR
from tools import catalogs

LANGUAGES = translator.languages()
EASY = Board(5, 5)
LONGEST = code.decode("10x10E-2W76-B42G-068C-ZM8G-78QT-PVTA-3F45-SS7A-Z6WH-QTWH-KVNB-PQY4-2FB3-5P8")
SMALL = code.decode("5x5E-1ACV-G56F")
ROOM = SMALLEST[0] - 13  # for a line in the status bar
FIELD = r"\{.*?\}|%\(\w+\)\w"


def entries(compiled):
    return {message.id: message.string for message in read_mo(io.BytesIO(compiled)) if message.id}


def test_french_is_there():
    assert "fr" in LANGUAGES


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_the_catalog_is_whole_and_fresh_and_the_font_has_its_letters(language):
    catalog = catalogs.read(language, "squared")
    translated = entries(catalogs.source_of(language, "squared").with_suffix(".mo").read_bytes())
    assert translated == entries(catalogs.compiled(catalog))
    assert set(translated) == {message.id for message in catalogs.template("squared") if message.id}
    for english, text in translated.items():
        assert set(re.findall(FIELD, text)) == set(re.findall(FIELD, english)), text
        assert text.count("&") == english.count("&"), text
        assert font.font().glyph("\ufffd") not in map(font.font().glyph, text.replace("\n", "")), text


def choose(label):
    """From whichever menu has it, in any language."""

    def act(player):
        items = [item for menu in player.window.frame.menus() for item in menu.items]
        next(item for item in items if item.label == _(label)).action()

    return act


def bare(label):
    return _(label).replace("&", "")


def with_records(player):
    for kind in (CLOSED, *GRADES):
        player.controller.profile.offer_record(Category(Board(10, 10), kind), Record(100, 4000.0))
    player.controller.profile.offer_record(Category(Board(100, 100)), Record(10000, 40000.0))
    for day in range(120):
        player.controller.profile.tick_day(
            date.fromordinal(date.today().toordinal() - day), Solved(4e3, True)
        )


def all_but_one(day=None):
    steps = [Step(*known) for known in enumerate(solution(SMALL), 1) if known not in SMALL.givens]
    return PuzzleGame(SMALL, steps[:-1], steps[-1:], day)


def custom(columns, rows):
    return Game(Board(columns, rows)), choose("&Custom...")


# For each dialog: the game, then keys or actions that lead to it.
DIALOGS = {
    "custom": custom(5, 5),
    "custom, one wide": custom(1, 5),
    "custom, two wide": custom(2, 5),
    "custom, 3x3": custom(3, 3),
    "custom, cramped": custom(4, 4),
    "custom, refused": (*custom(5, 5), "0 Enter"),
    "best times": (EASY, with_records, choose("Best &Times...")),
    "open": (EASY, "Ctrl+O"),
    "open, failed": (EASY, "Ctrl+O X Enter"),
    "save": (EASY, "Ctrl+S"),
    "save over a file": (EASY, "Ctrl+S Enter Ctrl+S Enter"),
    "rules": (EASY, "F1"),
    "about": (EASY, choose("&About Squared")),
    "how to solve puzzles": (EASY, choose("&Puzzles")),
    **{f"new puzzle, {grade}": (EASY, "F4 Tab" + " Down" * at) for at, grade in enumerate(GRADES)},
    "new puzzle, with a record": (EASY, with_records, "F4 1"),
    "code": (EASY, choose("&Show or Type Code...")),
    "code, the longest": (PuzzleGame(LONGEST), choose("&Show or Type Code...")),
    "code, refused": (EASY, choose("&Show or Type Code..."), "Enter"),
    "paste, refused": (EASY, lambda player: clipboard.put("milk"), "Ctrl+V"),
    "calendar": (EASY, choose("Ca&lendar...")),
    "calendar, solved": (EASY, with_records, choose("Ca&lendar..."), lambda player: on_a_long_day(player)),
    "replace": (EASY, "Space F2"),
    "replace another size": (PuzzleGame(SMALL), "H Space", choose("&Easy"), "F4 5 Enter"),
    "go back": (Game(EASY, TOUR[:3]), lambda player: player.play(TOUR[0])),
    "lost": (Game(EASY, ASTRAY[:8]), "H"),
    "lost at number 1": (Game(EASY, INTO_A_CORNER[:1]), "H"),
    "wrong number": (PuzzleGame(SMALL, [Step(4, (3, 4)), Step(24, (3, 2))]), "H"),
    "won": (Game(EASY, TOUR[:-1], TOUR[-1:]), "Ctrl+Y Esc"),
    "solved": (all_but_one(), "Ctrl+Y Esc"),
    "solved today's": (all_but_one(date.today()), with_records, "Ctrl+Y Esc"),
    "appearance": (EASY, choose("&Appearance...")),
    "appearance, colour": (EASY, choose("&Appearance..."), lambda player: player.button(bare("&Color..."))),
    "appearance, name": (EASY, choose("&Appearance..."), lambda player: player.button(bare("Sa&ve As..."))),
    "not kept": (EASY, lambda player: player.window.ask_before_losing_the_game()),
}


def on_a_long_day(player):
    player.desk.top.days[date(2003, 9, 28)] = Solved(4000.0, True)
    player.desk.top.month.choose(date(2003, 9, 28))


def visit(start, language, game, *way):
    translator.use(language)
    player = start(copy.deepcopy(game))
    for step in way:
        (partial(player.keys, step) if isinstance(step, str) else partial(step, player))()
    player.send()
    return player


def assert_no_letter_is_used_twice(labels):
    letters = [letter for letter in map(font.access_key, labels) if letter]
    assert sorted(letters) == sorted(set(letters)), labels
    assert all(letter.isascii() and letter.isalnum() for letter in letters), labels


@pytest.mark.parametrize("name", DIALOGS)
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_dialog_fits_the_smallest_window_and_nothing_is_cut_or_covered(start, language, name):
    player = visit(start, language, *DIALOGS[name])
    dialog = player.desk.top
    assert isinstance(dialog, Dialog)
    assert Rect((0, 0), SMALLEST).contains(dialog.rect.move_to(topleft=(0, 0)))
    boxes, labels = [dialog.title.rect], []
    for control in dialog.controls:
        box = control.rect
        labels.append(control.label)
        if isinstance(control, Text):
            widest = max(font.width(line, control.bold) for line in control.lines)
            box = Rect(box.topleft, (widest, font.LINE * len(control.lines)))
        elif isinstance(control, Button):
            assert font.label_width(control.label) <= box.w - 10, control.label
        elif isinstance(control, RadioGroup):
            labels += control.labels
            for label, row in zip(control.labels, control.rows(), strict=True):
                assert font.label_width(label) <= row.w - 18, label
        elif isinstance(control, ListBox) and control.columns:
            for cells in (
                [heading for heading, _width in control.columns],
                *(row.cells for row in control.rows),
            ):
                for cell, (_heading, width) in zip(cells, control.columns, strict=True):
                    assert font.width(cell) <= width - 6, cell
        assert dialog.rect.inflate(-6, -6).contains(box)
        assert isinstance(control, PictureButton) or box.collidelist(boxes) == -1, vars(control)
        boxes.append(box)
    assert_no_letter_is_used_twice(labels)
    player.keys("Esc Esc")
    assert player.desk.top is player.window.frame


@pytest.mark.parametrize("game", [EASY, PuzzleGame(SMALL)], ids=["game", "puzzle"])
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_menu_fits_and_has_a_letter_for_each_item(start, language, game):
    frame = visit(start, language, game).window.frame
    assert frame.headings()[-2].rect.right < SMALLEST[0]
    menus = [[heading.menu for heading in frame.headings()]]
    for items in menus:
        assert_no_letter_is_used_twice([item.label for item in items])
        size = Popup(items, (0, 0), Rect(0, 0, 999, 999)).rect.size
        assert Rect(0, frame.menu_bar.bottom, *size).clip((0, 0), SMALLEST).size == size
        menus += [item.items for item in items if item.items]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_start_menu_has_a_letter_for_each_item_and_the_icons_and_elements_fit(start, language):
    window = visit(start, language, EASY).window
    assert_no_letter_is_used_twice([item.label for item in window.desktop.start_menu()])
    assert max(font.width(word) for icon in window.desktop.icons() for word in icon.label.split()) < 80
    dialog = window.ask_appearance()
    assert max(font.width(row.cells[0]) for row in dialog.items.rows) <= dialog.items.rect.w - 25


@pytest.mark.parametrize("moves", [ASTRAY, INTO_A_CORNER])
@pytest.mark.parametrize("language", LANGUAGES)
def test_the_blocked_bar_fits(start, language, moves):
    bar = visit(start, language, Game(EASY, moves[:-1], moves[-1:]), "Ctrl+Y").desk.top
    assert font.width(bar.text) <= ROOM
    assert max(font.label_width(button.label) for button in bar.buttons) <= bar.buttons[0].rect.w - 10
    assert_no_letter_is_used_twice([button.label for button in bar.buttons])


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_line_of_advice_fits_the_status_bar(language):
    """All that these modules say is for the status bar, but for the text of their boxes."""
    translator.use(language)
    modules = ("puzzles/hints.py", "window/wording.py", "window/coach.py", "window/paper/picker.py")
    in_a_box = ("Well done", "The tour is", "That is your", "January", "These numbers")
    lines = [
        _(message.id) + ("  " + _("H: next cross")) * ("red {number}" in message.id)
        for message in catalogs.template("squared")
        if any(path in modules for path, _line in message.locations) and not message.id.startswith(in_a_box)
    ]
    assert len(lines) > 40
    assert [line for line in lines if font.width(re.sub(FIELD, "88", line)) > ROOM] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_status_bars_cells_hold_the_largest_numbers(start, language):
    cells = visit(start, language, Board(100, 100)).window.frame.status.cells
    assert [text for text, width in cells[1:] if font.width(text) > width - 5] == []


def test_the_commands_speak_the_systems_language_and_keep_their_keys(monkeypatch, capsys):
    monkeypatch.setenv("LANGUAGE", "fr")
    main(["solve", "3x3", "--json"])
    assert '"verdict": "impossible", "path": [], "reason": "Aucun saut' in capsys.readouterr().out
    main(["gone.json"])
    assert "gone.json: fichier ou dossier introuvable" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["puzzle", "--help"])
    assert "afficher cette aide" in capsys.readouterr().out
