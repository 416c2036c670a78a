"""Game > Custom."""

from collections.abc import Callable

from pygame import Rect

from squared_win.board import LONGEST_SIDE, Board, parse_side
from squared_win.errors import SquaredError
from squared_win.i18n import _
from squared_win.solver import facts
from squared_win.win98.controls.button import Button
from squared_win.win98.controls.field import NumberField
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import Dialog, message_box
from squared_win.win98.widget import Groove, Label, Text


class CustomDialog(Dialog):
    def __init__(self, desk: Desk, board: Board, start: Callable[[Board], object]) -> None:
        super().__init__(desk, _("Custom Board"), (236, 147))
        self.start = start
        self.fields: dict[str, NumberField] = {}
        for name, label, side, top in (
            (_("Columns"), _("&Columns:"), board.columns, 12),
            (_("Rows"), _("&Rows:"), board.rows, 41),
        ):
            self.add(Label(label, (11, top + 4)))
            self.fields[name] = self.add(NumberField(side, (66, top), LONGEST_SIDE, self._judge))
        self.add(Button(_("OK"), (150, 11), self._confirm))
        self.add(Button(_("Cancel"), (150, 40), self.close))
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
            self.verdict.show(_("It cannot be filled, but you may play it.") + " " + reason)
        else:
            self.verdict.show(_("This {board} board can be filled.").format(board=board))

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
