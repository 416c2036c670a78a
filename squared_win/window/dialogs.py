"""Custom, Best Times, Rules and About."""

from collections.abc import Callable, Mapping

from pygame import Rect, Surface

from squared_win import __version__
from squared_win.board import LEVELS, LONGEST_SIDE, Board, parse_side
from squared_win.errors import SquaredError
from squared_win.solver import facts
from squared_win.store.profile import Record
from squared_win.win98 import pictures, style
from squared_win.win98.controls.button import Button
from squared_win.win98.controls.field import NumberField
from squared_win.win98.controls.listbox import ListBox, Row
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import Dialog, message_box
from squared_win.win98.widget import Groove, Label, Picture, Text
from squared_win.window.paper import ink
from squared_win.window.session import clock_text

_GOAL = "Write a number in every square of the sheet, counting up from 1."
_MOVES = (
    "Put the 1 wherever you like. Each later number goes on an empty square that a chess knight could "
    "jump to from the one before: two squares one way, and one square sideways."
)
_ENDINGS = "If no jump is left, you are blocked. Some Custom boards cannot be filled at all."
_KEY = (
    (ink.BLUE, "The last number that you wrote"),
    (ink.GREEN, "Under the mouse: you may click here"),
    (ink.CREAM, "Under the mouse: you may not"),
)


class CustomDialog(Dialog):
    def __init__(self, desk: Desk, board: Board, start: Callable[[Board], object]) -> None:
        super().__init__(desk, "Custom Board", (236, 134))
        self.start = start
        self.fields: dict[str, NumberField] = {}
        for name, side, top in (("Columns", board.columns, 12), ("Rows", board.rows, 41)):
            self.add(Label(f"&{name}:", (11, top + 4)))
            self.fields[name] = self.add(NumberField(side, (66, top), LONGEST_SIDE, self._judge))
        self.add(Button("OK", (150, 11), self._confirm))
        self.add(Button("Cancel", (150, 40), self.close))
        self.add(Groove(Rect(11, 73, 214, 2)))
        self.verdict = self.add(Text("", (11, 83), 214))
        self._judge()
        self.show()

    def _board(self) -> Board:
        return Board(*(parse_side(field.text, name) for name, field in self.fields.items()))

    def _judge(self) -> None:
        try:
            board = self._board()
        except SquaredError as error:
            self.verdict.show(f"{error}.")
            return
        if reason := facts.against_board(board):
            self.verdict.show(f"It cannot be filled, but you may play it. {reason}")
        else:
            self.verdict.show(f"This {board} board can be filled.")

    def _confirm(self) -> None:
        for name, field in self.fields.items():
            try:
                parse_side(field.text, name)
            except SquaredError as error:
                self.give_focus(field)
                message_box(self.desk, self.title.title, "warning", f"{error}.")
                return
        self.close()
        self.start(self._board())


def best_times(desk: Desk, records: Mapping[Board, Record]) -> None:
    names = {board: f"{level.title()} ({board})" for level, board in LEVELS.items()}
    names |= {board: f"Custom ({board})" for board in sorted(records) if board not in names}
    rows = []
    for board, name in names.items():
        furthest, seconds = records.get(board, Record())
        time = "-" if seconds is None else clock_text(seconds)
        rows.append(Row((name, time, f"{furthest} of {board.area}" if furthest else "-")))
    dialog = Dialog(desk, "Best Times", (296, 184))
    table = dialog.add(ListBox(Rect(11, 11, 274, 133), (("Board", 102), ("Best Time", 62), ("Furthest", 90))))
    table.show(rows)
    dialog.add(Text("Games with hints do not count.", (11, 156), 190))
    dialog.give_focus(dialog.add(Button("OK", (210, 152), dialog.close)))
    dialog.show()


def rules(desk: Desk) -> None:
    dialog = Dialog(desk, "Rules", (296, 258))
    dialog.add(Text(_GOAL, (11, 9), 235, bold=True))
    dialog.add(Picture(_figure(), (11, 44)))
    dialog.add(Text(_MOVES, (130, 44), 156))
    for count, (colour, meaning) in enumerate(_KEY):
        swatch = Surface((13, 13))
        style.bevel(swatch, swatch.get_rect(), ((style.BLACK, style.BLACK),), colour)
        dialog.add(Picture(swatch, (11, 160 + 17 * count)))
        dialog.add(Text(meaning, (31, 160 + 17 * count), 250))
    dialog.add(Text(_ENDINGS, (11, 221), 196))
    dialog.add(Button("OK", (210, 224), dialog.close))
    dialog.show()


def _figure() -> Surface:
    """The eight moves from the middle of a 5x5 board."""
    square, board = 21, Board(5, 5)
    image = Surface((5 * square + 3, 5 * square + 3))
    image.fill(ink.PAPER)
    ink.rule(image, image.get_rect(), (1, 1), square, ink.RULING)
    for column, row in [(3, 3), *board.leaps_from((3, 3))]:
        rect = Rect((column - 1) * square + 2, (row - 1) * square + 2, square - 1, square - 1)
        number, colour, pen = (1, ink.BLUE, style.WHITE) if column == 3 else (2, ink.GREEN, ink.PEN)
        image.fill(colour, rect)
        ink.write_number(image, rect, number, 2, pen)
    style.bevel(image, image.get_rect(), style.FIELD, None)
    return image


def about(desk: Desk) -> None:
    dialog = Dialog(desk, "About Squared", (280, 150))
    dialog.add(Picture(pictures.picture("squared-32"), (11, 13)))
    dialog.add(Text("Squared", (58, 13), 210, bold=True))
    dialog.add(Text(f"Version {__version__}", (58, 29), 210))
    dialog.add(Groove(Rect(58, 51, 211, 2)))
    credit = "The original Squared was written by Mateusz Metelski in 2003. "
    dialog.add(Text(credit + "This remake is unofficial, and is not his work.", (58, 62), 210))
    dialog.add(Button("OK", (194, 116), dialog.close))
    dialog.show()
