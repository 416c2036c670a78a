"""Hint, Go Back and Show Solution. Each costs the record, unless it only blames number 1."""

import re
from collections.abc import Sequence
from functools import partial

from squared_win.board import Square
from squared_win.i18n import _
from squared_win.puzzle_game import PuzzleGame, Step
from squared_win.puzzles.hints import hint_for
from squared_win.puzzles.proof import solution
from squared_win.solver import facts
from squared_win.solver.verdict import Answer, Work, guess
from squared_win.win98.dialog import message_box
from squared_win.win98.widget import nothing
from squared_win.window.controller import TITLE, GameController
from squared_win.window.paper.sheet import Pointers

_SLOWEST_MOVE = 0.25
_LONGEST_SHOW = 30.0


def coach_for(controller: GameController) -> "Coach":
    game = controller.game
    return PuzzleCoach(controller, game) if isinstance(game, PuzzleGame) else Coach(controller)


class Coach:
    def __init__(self, controller: GameController) -> None:
        self.controller = controller

    def hint(self) -> None:
        self.controller.task.think(self._hint())

    def go_back(self) -> None:
        self.controller.task.think(self._go_back())

    def show_solution(self) -> None:
        self.controller.task.think(self._find_solution())

    def _consider(self) -> Work[Answer]:
        controller = self.controller
        session, game = controller.session, controller.game
        answer = yield from session.adviser.consider(game.moves)
        if answer.verdict != "impossible" or (yield from session.adviser.consider(game.moves[:1])).path:
            session.accept_help()
        if answer.verdict == "impossible":
            if self._fillable():
                lost = _("This board cannot be filled from here.")
            else:
                lost = _("This board cannot be filled.")
            self._explain(f"{lost}\n\n{answer.reason}")
            # The paper has no coordinates, so the empty squares that a reason names are marked on it.
            named = [(int(column), int(row)) for column, row in re.findall(r"(\d+),(\d+)", answer.reason)]
            controller.view.pointers = Pointers(ruled_out=list(filter(game.is_empty, named)))
        return answer

    def _fillable(self) -> bool:
        return facts.against_board(self.controller.game.board) is None

    def _explain(self, text: str) -> None:
        buttons = {_("Go &Back"): self.go_back, _("Cancel"): nothing} if self._fillable() else None
        message_box(self.controller.desk, TITLE, "information", text, buttons)

    def _hint(self) -> Work[None]:
        answer, game = (yield from self._consider()), self.controller.game
        if answer.verdict == "unknown":
            self._point(Pointers(guess(game)), _("A guess: column {column}, row {row} has the fewest exits."))
        elif answer.verdict == "tour":
            self._point(Pointers(answer.path[len(game.moves)]), _("Hint: column {column}, row {row}."))

    def _point(self, pointers: Pointers, remark: str) -> None:
        view = self.controller.view
        view.pointers, view.cursor = pointers, pointers.hint  # so that Space takes the hint
        view.reveal(pointers.hint)
        column, row = pointers.hint or (0, 0)
        self.controller.remark = remark.format(column=column, row=row)

    def _go_back(self) -> Work[None]:
        if not self._fillable():
            yield from self._consider()
            return
        controller = self.controller
        made = len(controller.game.moves)
        kept = yield from controller.session.adviser.last_winnable(controller.game.moves)
        if kept:
            controller.session.accept_help()
        controller.change(partial(controller.game.back_to, kept))
        if kept == made:
            controller.remark = _("The board can still be filled from here.")
        elif kept:
            controller.remark = _("The board can be filled from number {number}.").format(number=kept)
        else:
            controller.remark = _("Number 1 needs another square.")

    def _find_solution(self) -> Work[None]:
        answer = yield from self._consider()
        if answer.verdict == "unknown":
            self._explain(_("There is no solution to show.") + "\n\n" + answer.reason)
        elif answer.verdict == "tour":
            self.controller.task.animate(self._play_out(answer.path))

    def _play_out(self, tour: Sequence[Square]) -> Work[None]:
        controller, game, clock = self.controller, self.controller.game, self.controller.desk.clock
        began, left = clock(), game.squares_left
        gap = min(_SLOWEST_MOVE, _LONGEST_SHOW / left)
        while not game.won:
            while clock() < began + (left - game.squares_left) * gap:
                yield
            controller.session.change(partial(game.play, tour[game.next_number - 1]))
            controller.moved()
            controller.task.advice = _("Press Esc to stop.")


class PuzzleCoach(Coach):
    """A puzzle's one tour is known, so any number is simply right or wrong."""

    def __init__(self, controller: GameController, game: PuzzleGame) -> None:
        super().__init__(controller)
        self.game = game

    def _wrong(self) -> list[Step]:
        self.controller.session.accept_help()
        tour = solution(self.game.puzzle)
        return [Step(*known) for known in sorted(self.game.squares.items()) if tour[known[0] - 1] != known[1]]

    def _consider(self) -> Work[Answer]:
        yield
        if not (wrong := self._wrong()):
            return Answer("tour", "", solution(self.game.puzzle))
        if wrong[1:]:
            text = _("These numbers are on the wrong squares: {numbers}.")
        else:
            text = _("Number {numbers} is on the wrong square.")
        text = text.format(numbers=", ".join(str(step.number) for step in wrong))
        answers = {_("&Erase"): self.go_back, _("Cancel"): nothing}
        message_box(self.controller.desk, TITLE, "information", text, answers)
        return Answer("impossible", text)

    def _hint(self) -> Work[None]:
        if not (yield from self._consider()).path:
            return
        game, shown = self.game, self.controller.view.pointers
        hint = yield from hint_for(game.puzzle, game.squares, game.next_number)
        game.aim_at(hint.number)
        if not hint.reasons:
            self._point(Pointers(hint.square), _("Hint: column {column}, row {row}."))
            return
        # Asked again, it explains the next of the crosses.
        lines = [reason.supposed for reason in hint.reasons]
        following = lines.index(shown.supposed) + 1 if shown.supposed in lines else 0
        text, supposed, dead_end = hint.reasons[following % len(lines)]
        more = "  " + _("H: next cross") if lines[1:] else ""
        self._point(Pointers(hint.square, hint.ruled_out, supposed, dead_end), text + more)

    def _go_back(self) -> Work[None]:
        yield
        wrong = self._wrong()
        for step in reversed(wrong):
            self.controller.change(partial(self.game.take, step))
        self.controller.remark = _("Every number on the paper is right.")
