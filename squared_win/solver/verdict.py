"""The solver picks the searches that suit a position, and runs them by turns."""

import math
import time
from collections.abc import Callable, Generator, Sequence
from typing import Literal, NamedTuple, TypeVar

from squared_win.board import Board, Square, check_moves, format_square
from squared_win.game import Game
from squared_win.i18n import _
from squared_win.solver import backtrack, facts, frontier, rotation
from squared_win.solver.grid import Grid, Search

ALWAYS_EXACT_AREA = 36
DEFAULT_SECONDS = 1.0

T = TypeVar("T")
Clock = Callable[[], float]
Work = Generator[None, None, T]  # pauses often, so that a window can stay alive


class Answer(NamedTuple):
    """Whether the moves so far lead to a tour, and why."""

    verdict: Literal["tour", "impossible", "unknown"]
    reason: str
    path: Sequence[Square] = ()  # the whole tour, given moves included


def solve(board: Board, moves: Sequence[Square] = (), seconds: float = DEFAULT_SECONDS) -> Answer:
    return finish(solving(board, moves, seconds))


def finish(work: Work[T]) -> T:
    while True:
        try:
            next(work)
        except StopIteration as stop:
            result: T = stop.value
            return result


def solving(
    board: Board, moves: Sequence[Square], seconds: float = DEFAULT_SECONDS, clock: Clock = time.monotonic
) -> Work[Answer]:
    """`seconds` binds only after the second number, and only on boards of more than 36 squares."""
    check_moves(board, moves)
    moves = list(moves) or [(1, 1)]  # a board that can be filled can be filled from its corner
    if reason := facts.against_board(board) or facts.against_start(board, moves[0]):
        return Answer("impossible", reason)
    if len(moves) == board.area:
        return Answer("tour", _("Every square is filled."), moves)
    grid = Grid(board, moves)
    opening = len(moves) == 1
    if not opening and (reason := facts.against_position(grid)):
        return Answer("impossible", reason)
    limit = math.inf if opening or board.area <= ALWAYS_EXACT_AREA else seconds
    try:
        rest = yield from _race(_searches(grid, opening), limit, clock)
    except TimeoutError:
        text = _("In {seconds} s the solver found no tour, nor proof that there is none.")
        return Answer("unknown", text.format(seconds=f"{seconds:g}"))
    if rest is None:
        text = _("Every route onward from {square} gets blocked.")
        return Answer("impossible", text.format(square=format_square(moves[-1])))
    return Answer("tour", _("Every square can be filled."), moves + [grid.square(cell) for cell in rest])


def _searches(grid: Grid, opening: bool) -> list[Search]:
    narrow = grid.width <= frontier.WIDEST
    if opening:
        return [frontier.search(grid) if narrow else rotation.search(grid)]
    if grid.width * grid.length <= ALWAYS_EXACT_AREA:
        return [backtrack.search(grid)]
    return [rotation.search(grid), backtrack.search(grid), *([frontier.search(grid)] if narrow else [])]


def _race(searches: list[Search], seconds: float, clock: Clock) -> Search:
    """The result of the first search to end. The one that has had the least time goes next."""
    spent = [0.0] * len(searches)
    while sum(spent) < seconds:
        turn = spent.index(min(spent))
        started = clock()
        try:
            next(searches[turn])
        except StopIteration as stop:
            rest: list[int] | None = stop.value
            return rest
        spent[turn] += clock() - started
        yield
    raise TimeoutError


class Adviser:
    """The solver as a player meets it: it keeps to the tour that it last found."""

    def __init__(self, game: Game, clock: Clock = time.monotonic, seconds: float = DEFAULT_SECONDS) -> None:
        self.board = game.board
        self.clock = clock
        self.seconds = seconds
        self.tour: Sequence[Square] = ()

    def consider(self, moves: Sequence[Square]) -> Work[Answer]:
        if self.tour and self._agreed(moves) == len(moves):
            return Answer("tour", "", self.tour)
        answer = yield from solving(self.board, moves, self.seconds, self.clock)
        self.tour = answer.path or self.tour
        return answer

    def last_winnable(self, moves: Sequence[Square]) -> Work[int]:
        """How many of the moves to keep, on a board that can be filled.

        Every position before a winnable one is winnable, so halving finds it.
        """
        good, bad, trial = self._agreed(moves), len(moves) + 1, len(moves)
        while good + 1 < bad:
            if (yield from self.consider(moves[:trial])).path:
                good = self._agreed(moves)
            else:
                bad = trial
            trial = (good + bad) // 2
        return good

    def _agreed(self, moves: Sequence[Square]) -> int:
        """How many moves follow the known tour."""
        pairs = enumerate(zip(moves, self.tour, strict=False))
        return next((at for at, (made, known) in pairs if made != known), min(len(moves), len(self.tour)))


def guess(game: Game) -> Square:
    """The open square with the fewest exits. The game must be under way, and not blocked."""
    return min(game.exits(game.moves[-1]), key=lambda square: len(game.exits(square)))
