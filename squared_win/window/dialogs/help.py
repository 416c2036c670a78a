"""The Help menu: Rules, Puzzles and About."""

from pygame import Rect, Surface

from squared_win import __version__
from squared_win.board import Board
from squared_win.i18n import N_, _
from squared_win.win98 import pictures, style
from squared_win.win98.controls.button import Button
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import Dialog
from squared_win.win98.widget import Groove, Picture, Text
from squared_win.window.paper import ink

_KEY = (
    (ink.BLUE, N_("The last number that you wrote")),
    (ink.GREEN, N_("Under the mouse: you may click here")),
    (ink.CREAM, N_("Under the mouse: you may not")),
)


def rules(desk: Desk) -> None:
    moves = _(
        "Put the 1 wherever you like. Each later number goes on an empty square that a chess knight could "
        "jump to from the one before: two squares one way, and one square sideways."
    )
    endings = _("If no jump is left, you are blocked. Some Custom boards cannot be filled at all.")
    dialog = Dialog(desk, _("Rules"), (296, 258))
    dialog.add(
        Text(_("Write a number in every square of the sheet, counting up from 1."), (11, 9), 235, bold=True)
    )
    dialog.add(Picture(_figure(), (11, 44)))
    dialog.add(Text(moves, (130, 44), 156))
    for count, (colour, meaning) in enumerate(_KEY):
        swatch = Surface((13, 13))
        style.bevel(swatch, swatch.get_rect(), ((style.TEXT, style.TEXT),), colour)
        dialog.add(Picture(swatch, (11, 160 + 17 * count)))
        dialog.add(Text(_(meaning), (31, 160 + 17 * count), 250))
    dialog.add(Text(endings, (11, 216), 196))
    dialog.add(Button(_("OK"), (210, 224), dialog.close))
    dialog.show()


def puzzles(desk: Desk) -> None:
    tips = {
        _("One tour fits the given numbers."): _(
            "Click any number to go on from it, and click it again to go backwards. Right-click an empty "
            "square to pencil in, or a number of yours to erase it."
        ),
        _("Count the moves."): _(
            "Which square is just so many moves from the numbers at both ends of a gap?"
        ),
        _("Watch for dead ends."): _(
            "A square needs a way in and a way out. If it has only two, it follows the number on either."
        ),
        _("Try it in pencil."): _(
            "If a number has two squares, one of them soon leaves another number none."
        ),
    }
    dialog, top = Dialog(desk, _("Puzzles"), (296, 262)), 9
    for heading, tip in tips.items():
        dialog.add(Text(heading, (11, top), 235, bold=True))
        top = dialog.add(Text(tip, (11, top + 15), 274)).rect.bottom + 8
    dialog.add(Button(_("OK"), (210, 228), dialog.close))
    dialog.show()


def _figure() -> Surface:
    """The eight moves from the middle of a 5x5 board."""
    square, board = 21, Board(5, 5)
    image = Surface((5 * square + 3, 5 * square + 3))
    image.fill(style.rgb(ink.PAPER))
    ink.rule(image, image.get_rect(), (1, 1), square, ink.RULING)
    for column, row in [(3, 3), *board.leaps_from((3, 3))]:
        rect = Rect((column - 1) * square + 2, (row - 1) * square + 2, square - 1, square - 1)
        number, colour, pen = (1, ink.BLUE, ink.ON_BLUE) if column == 3 else (2, ink.GREEN, ink.PEN)
        style.paint(image, colour, rect)
        ink.write_number(image, rect, number, 2, pen)
    style.bevel(image, image.get_rect(), style.FIELD, None)
    return image


def about(desk: Desk) -> None:
    dialog = Dialog(desk, _("About Squared"), (280, 150))
    dialog.add(Picture(pictures.picture("squared-32"), (11, 13)))
    dialog.add(Text("Squared", (58, 13), 210, bold=True))
    dialog.add(Text(_("Version {version}").format(version=__version__), (58, 29), 210))
    dialog.add(Groove(Rect(58, 51, 211, 2)))
    credit = _(
        "The original Squared was written by Mateusz Metelski in 2003. "
        "This remake is unofficial, and is not his work."
    )
    dialog.add(Text(credit, (58, 62), 210))
    dialog.add(Button(_("OK"), (194, 116), dialog.close))
    dialog.show()
