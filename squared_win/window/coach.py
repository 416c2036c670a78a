"""Hint, Back to Last Winnable Move and Show Solution. Each runs a little at a time, between frames."""

from pygame import Surface

from squared_win.board import Square
from squared_win.solver import facts
from squared_win.solver.adviser import Adviser, guess
from squared_win.solver.verdict import Answer, Work
from squared_win.win98.dialog import message_box
from squared_win.win98.style import Point
from squared_win.win98.widget import Widget, nothing
from squared_win.window.controller import TITLE, GameController

_SLICE = 0.01  # seconds of thought between looks at the mouse and keys
_SLOWEST_MOVE = 0.25
_LONGEST_SHOW = 30.0


class Coach(Widget):
    """While at work it is the desk's top layer, unseen, so that any click or key stops it."""

    def __init__(self, controller: GameController) -> None:
        super().__init__()
        self.controller = controller
        self.desk = controller.desk
        self.thinking = False
        self._work: Work[None] | None = None
        self.adviser = Adviser(controller.game.board, self.desk.clock)

    @property
    def at_work(self) -> bool:
        return self._work is not None

    def hint(self) -> None:
        self._start(self._hint())

    def go_back(self) -> None:
        self._start(self._go_back())

    def show_solution(self) -> None:
        self._start(self._show_solution())

    def _start(self, work: Work[None]) -> None:
        if self.adviser.board != self.controller.game.board:
            self.adviser = Adviser(self.controller.game.board, self.desk.clock)
        self._work, self.thinking = work, True
        self.controller.remark = "Thinking...  Press Esc to stop."
        self.desk.open(self)
        self.tick()

    def tick(self) -> None:
        until = self.desk.clock() + _SLICE
        while self._work:
            try:
                next(self._work)
            except StopIteration:
                self._end()
            if not self.thinking or self.desk.clock() >= until:
                return

    def stop(self) -> None:
        if self._work:
            self.controller.remark = ""
            self._end()

    def _end(self) -> None:
        self._work, self.thinking = None, False
        self.desk.close(self)

    def press(self, at: Point, double: bool) -> Widget | None:
        self.stop()
        if self.controller.view.viewport.collidepoint(at):
            return None
        return self.desk.top.press(at, double)

    def wheel(self, across: int, down: int) -> None:
        self.controller.view.wheel(across, down)

    def key(self, key: str) -> bool:
        self.stop()
        return key in ("Esc", "Space", "Enter") or self.desk.top.key(key)

    def draw(self, surface: Surface) -> None:
        pass

    def _consider(self) -> Work[Answer]:
        answer = yield from self.adviser.consider(self.controller.game.moves)
        self.controller.remark = ""
        self.controller.session.accept_help()
        if answer.verdict == "impossible":
            self._explain(f"This board cannot be filled{' from here' * self._fillable()}.\n\n{answer.reason}")
        return answer

    def _fillable(self) -> bool:
        return facts.against_board(self.controller.game.board) is None

    def _explain(self, text: str) -> None:
        buttons = {"Go &Back": self.go_back, "Cancel": nothing} if self._fillable() else None
        message_box(self.desk, TITLE, "information", text, buttons)

    def _hint(self) -> Work[None]:
        answer = yield from self._consider()
        if answer.verdict == "tour":
            self._point(answer.path[len(self.controller.game.moves)], "Hint: column {}, row {}.")
        elif answer.verdict == "unknown":
            self._point(guess(self.controller.game), "A guess: column {}, row {} has the fewest exits.")

    def _point(self, square: Square, remark: str) -> None:
        view = self.controller.view
        view.hint = view.cursor = square  # so that Space takes the hint
        view.reveal(square)
        self.controller.remark = remark.format(*square)

    def _go_back(self) -> Work[None]:
        if not self._fillable():
            yield from self._consider()
            return
        made = len(self.controller.game.moves)
        kept = yield from self.adviser.last_winnable(self.controller.game.moves)
        self.controller.session.accept_help()
        self.controller.back_to(kept)
        if kept == made:
            self.controller.remark = "The board can still be filled from here."
        elif kept:
            self.controller.remark = f"The board can be filled from number {kept}."
        else:
            self.controller.remark = "Number 1 needs another square."

    def _show_solution(self) -> Work[None]:
        answer = yield from self._consider()
        if answer.verdict == "unknown":
            self._explain(f"There is no solution to show.\n\n{answer.reason}")
        if answer.verdict != "tour":
            return
        self.thinking = False
        controller, began = self.controller, self.desk.clock()
        gap = min(_SLOWEST_MOVE, _LONGEST_SHOW / controller.game.squares_left)
        for count, square in enumerate(answer.path[len(controller.game.moves) :]):
            while self.desk.clock() < began + count * gap:
                yield
            controller.session.play(square)
            controller.moved()
            controller.remark = f"Number {len(controller.game.moves)}.  Press Esc to stop."
        controller.remark = ""
