"""The Help menu: Rules, Puzzles and About."""

from pygame import Rect, Surface

from squared_win import __version__
from squared_win.board import Board
from squared_win.win98 import pictures, style
from squared_win.win98.controls.button import Button
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import Dialog
from squared_win.win98.widget import Groove, Picture, Text
from squared_win.window.paper import ink

_GOAL = "Write a number in every square of the sheet, counting up from 1."
_MOVES = (
    "Put the 1 wherever you like. Each later number goes on an empty square that a chess knight could "
    "jump to from the one before: two squares one way, and one square sideways."
)
_ENDINGS = "If no jump is left, you are blocked. Some Custom boards cannot be filled at all."
_PUZZLE_GOAL = "Some numbers are given, and exactly one tour passes through them all."
_PUZZLE_WAY = (
    "Write the numbers in between. When a given number is next, the knight goes there by itself. "
    "The one that you are making for has an orange frame."
)
_PUZZLE_TIPS = (
    ("Count the moves.", "From where can the next given number be reached in just so many moves?"),
    (
        "Watch for dead ends.",
        "A square needs a way in and a way out. If it has only two, and you are on one, go there now.",
    ),
)
_KEY = (
    (ink.BLUE, "The last number that you wrote"),
    (ink.GREEN, "Under the mouse: you may click here"),
    (ink.CREAM, "Under the mouse: you may not"),
)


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


def puzzles(desk: Desk) -> None:
    dialog = Dialog(desk, "Puzzles", (296, 234))
    dialog.add(Text(_PUZZLE_GOAL, (11, 9), 235, bold=True))
    dialog.add(Text(_PUZZLE_WAY, (11, 44), 274))
    for count, (heading, tip) in enumerate(_PUZZLE_TIPS):
        dialog.add(Text(heading, (11, 96 + 50 * count), 235, bold=True))
        dialog.add(Text(tip, (11, 111 + 50 * count), 274))
    dialog.add(Button("OK", (210, 200), dialog.close))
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
