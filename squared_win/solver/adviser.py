import time
from collections.abc import Sequence

from squared_win.board import Square
from squared_win.game import Game
from squared_win.solver.verdict import DEFAULT_SECONDS, Answer, Clock, Work, solving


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
