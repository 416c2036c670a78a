"""Puzzle > New Puzzle, and the dialog that shows a code or takes one."""

from collections.abc import Callable
from functools import partial

from pygame import Rect

from squared_win.board import Board
from squared_win.errors import SquaredError, sentence
from squared_win.game import Category
from squared_win.i18n import N_, _
from squared_win.puzzles import GRADE_NAMES, GRADES, SIDES, Puzzle, code
from squared_win.store.profile import Profile, Record
from squared_win.win98 import clipboard
from squared_win.win98.controls.button import Button
from squared_win.win98.controls.field import Field
from squared_win.win98.controls.radio import RadioGroup
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import Dialog, message_box
from squared_win.win98.widget import Groove, Label, Text
from squared_win.window import wording

_CHOICES = [Category(Board(side, side), grade) for side in SIDES for grade in GRADES]
_FIRST_CHOICE = Category(Board(6, 6), "easy")
_GRADE_TEXTS = {
    "easy": N_("At every point, some number can be found at a glance."),
    "normal": N_("Now and then, you have to try a number in your head, and one or two after it."),
    "hard": N_("Some wrong squares show their fault only after a longer line of numbers."),
}
_GROUPS_TO_A_LINE = 6


class NewPuzzleDialog(Dialog):
    def __init__(self, desk: Desk, profile: Profile, start: Callable[[Category], object]) -> None:
        super().__init__(desk, _("New Puzzle"), (262, 176))
        self.profile, self.start = profile, start
        last = profile.settings.get("puzzle")
        board, grade = next((choice for choice in _CHOICES if str(choice) == last), _FIRST_CHOICE)
        sizes = [f"&{side} x {side}" for side in SIDES]
        grades = ["&" + _(name) for name in GRADE_NAMES.values()]
        self.size = self.add(
            RadioGroup(Rect(11, 7, 140, 80), _("Size"), sizes, SIDES.index(board.rows), self._explain)
        )
        self.grade = self.add(
            RadioGroup(Rect(157, 7, 94, 80), _("Grade"), grades, GRADES.index(grade), self._explain)
        )
        self.meaning = self.add(Text("", (11, 95), 240))
        self.add(Groove(Rect(11, 131, 240, 2)))
        self.best = self.add(Text("", (11, 147), 80))
        self.add(Button(_("OK"), (95, 142), partial(self.answer, self._confirm)))
        self.add(Button(_("Cancel"), (176, 142), self.close))
        self._explain()
        self.show()

    def _category(self) -> Category:
        return _CHOICES[self.size.index * len(GRADES) + self.grade.index]

    def _explain(self) -> None:
        self.meaning.show(_(_GRADE_TEXTS[self._category().kind]))
        seconds = self.profile.records.get(self._category(), Record()).seconds
        self.best.show("" if seconds is None else _("Best: {time}").format(time=wording.clock_text(seconds)))

    def _confirm(self) -> None:
        self.profile.set("puzzle", str(self._category()))
        self.start(self._category())


class CodeDialog(Dialog):
    def __init__(
        self, desk: Desk, puzzle: Puzzle | None, copy: Callable[[], object], play: Callable[[Puzzle], object]
    ) -> None:
        top = 84 if puzzle else 0
        super().__init__(desk, _("Puzzle Code"), (300, top + 94))
        self.play = play
        self.add(Label(_("&Type or paste the code of a puzzle to play:"), (11, top + 11)))
        self.field = self.add(Field("", (11, top + 28), 278, longest=code.LONGEST_TEXT))
        self.add(Button(_("OK"), (133, top + 60), self._confirm))
        self.add(Button(_("Cancel"), (214, top + 60), self.close))
        self.add(Button(_("&Paste"), (11, top + 60), self._paste))
        if puzzle:
            groups = code.encode(puzzle).split("-")
            lines = (
                "-".join(groups[at : at + _GROUPS_TO_A_LINE])
                for at in range(0, len(groups), _GROUPS_TO_A_LINE)
            )
            self.add(Text(_("This puzzle's code:"), (11, 13), 190, bold=True))
            self.add(Text("-\n".join(lines), (11, 35), 278))
            self.add(Button(_("&Copy"), (214, 8), partial(self.answer, copy)))
            self.add(Groove(Rect(11, top - 2, 278, 2)))
        self.show()

    def _paste(self) -> None:
        self.give_focus(self.field)
        self.field.type(clipboard.get())

    def _confirm(self) -> None:
        try:
            puzzle = code.decode(self.field.text)
        except SquaredError as error:
            message_box(self.desk, self.title.title, "warning", sentence(error))
        else:
            self.answer(partial(self.play, puzzle))
