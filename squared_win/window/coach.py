import re
from collections.abc import Sequence

from squared_win.board import Square
from squared_win.puzzles.reasons import reason_for
from squared_win.solver import facts
from squared_win.solver.adviser import guess
from squared_win.solver.verdict import Answer, Work
from squared_win.win98.dialog import message_box
from squared_win.win98.widget import nothing
from squared_win.window.controller import TITLE, GameController

_HINT = "Hint: column {}, row {}."
_SLOWEST_MOVE = 0.25
_LONGEST_SHOW = 30.0


class Coach:
    """Hint, Back to Last Winnable Move and Show Solution. Each costs the record, or blames number 1."""

    def __init__(self, controller: GameController) -> None:
        self.controller = controller

    def hint(self) -> None:
        self.controller.task.think(self._hint())

    def go_back(self) -> None:
        self.controller.task.think(self._go_back())

    def show_solution(self) -> None:
        self.controller.task.think(self._find_solution())

    def _consider(self) -> Work[Answer]:
        session, moves = self.controller.session, self.controller.game.moves
        answer = yield from session.adviser.consider(moves)
        if answer.verdict != "impossible" or (yield from session.adviser.consider(moves[:1])).path:
            session.accept_help()
        if answer.verdict == "impossible":
            self._explain(f"This board cannot be filled{' from here' * self._fillable()}.\n\n{answer.reason}")
            self._cross_out_named(answer.reason)
        return answer

    def _cross_out_named(self, reason: str) -> None:
        """The paper has no coordinates, so the empty squares that a reason names are marked on it."""
        controller = self.controller
        named = [(int(column), int(row)) for column, row in re.findall(r"(\d+),(\d+)", reason)]
        controller.view.ruled_out = [square for square in named if controller.game.is_empty(square)]
        controller.desk.invalidate()

    def _fillable(self) -> bool:
        return facts.against_board(self.controller.game.board) is None

    def _explain(self, text: str) -> None:
        buttons = {"Go &Back": self.go_back, "Cancel": nothing} if self._fillable() else None
        message_box(self.controller.desk, TITLE, "information", text, buttons)

    def _hint(self) -> Work[None]:
        answer, game = (yield from self._consider()), self.controller.game
        if answer.verdict == "unknown":
            self._point(guess(game), "A guess: column {}, row {} has the fewest exits.")
        elif answer.verdict == "tour":
            square, text = answer.path[len(game.moves)], _HINT
            if game.puzzle:
                text, self.controller.view.ruled_out = reason_for(game.puzzle, game.moves, square)
                text = text or f"{_HINT}  The others fail later on."
            self._point(square, text)

    def _point(self, square: Square, remark: str) -> None:
        view = self.controller.view
        view.hint = view.cursor = square  # so that Space takes the hint
        view.reveal(square)
        self.controller.remark = remark.format(*square)

    def _go_back(self) -> Work[None]:
        if not self._fillable():
            yield from self._consider()
            return
        controller = self.controller
        made = len(controller.game.moves)
        kept = yield from controller.session.adviser.last_winnable(controller.game.moves)
        if kept:
            controller.session.accept_help()
        controller.back_to(kept)
        if kept == made:
            controller.remark = "The board can still be filled from here."
        elif kept:
            controller.remark = f"The board can be filled from number {kept}."
        else:
            controller.remark = "Number 1 needs another square."

    def _find_solution(self) -> Work[None]:
        answer = yield from self._consider()
        if answer.verdict == "unknown":
            self._explain(f"There is no solution to show.\n\n{answer.reason}")
        elif answer.verdict == "tour":
            self.controller.task.animate(self._play_out(answer.path))

    def _play_out(self, tour: Sequence[Square]) -> Work[None]:
        controller, game, clock = self.controller, self.controller.game, self.controller.desk.clock
        began, first = clock(), len(game.moves)
        gap = min(_SLOWEST_MOVE, _LONGEST_SHOW / game.squares_left)
        while not game.won:
            while clock() < began + (len(game.moves) - first) * gap:
                yield
            controller.session.play(tour[len(game.moves)])
            controller.moved()
            controller.task.advice = "Press Esc to stop."
