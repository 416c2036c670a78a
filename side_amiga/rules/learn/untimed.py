"""The real pushes with undo, and with no clock: what lessons, puzzles and practice are played on."""

from side_amiga.rules.events import Event, State
from side_amiga.rules.game import COLOR_COUNTS, STACK_HOLDS, Game, Moment
from side_amiga.rules.well import Well


class Undoable(Game):
    """A game whose pushes can be taken back. It is never recorded as a replay, so they may share a tick."""

    def __init__(self, seed: int, colors: int) -> None:
        super().__init__(seed, colors)
        self._before: list[Moment] = []
        self._undone: list[int] = []

    @property
    def rows(self) -> tuple[int, ...]:
        """The pushes so far."""
        return tuple(row for _tick, row in self.moves)

    @property
    def can_push(self) -> bool:
        return not self.over

    @property
    def undone(self) -> int | None:
        """The row that Redo would push."""
        return self._undone[-1] if self._undone else None

    def push(self, row: int) -> list[Event]:
        before = self.moment
        events = super().push(row)
        self._before.append(before)
        if self.undone == row:
            self._undone.pop()
        else:
            self._undone.clear()
        return events

    def undo(self) -> None:
        if self.moves:
            self._undone.append(self.moves.pop()[1])
            self.return_to(self._before.pop(), self.moves)

    def restart(self) -> None:
        while self.moves:
            self.undo()


class Untimed(Undoable):
    """No square is ever due, so it cannot be lost."""

    @property
    def crowded(self) -> bool:
        return False

    def run_to(self, tick: int) -> list[Event]:
        return []


class PracticeGame(Untimed):
    """The squares of a real game, with five always in view."""

    def __init__(self, seed: int, colors: int, start: Moment | None = None) -> None:
        """`start` is a moment of the timed game with that seed."""
        super().__init__(seed, colors)
        if start:
            self.return_to(start._replace(over=False), [])
        self._refill()

    def _refill(self) -> list[Event]:
        return [self._arrive() for _slot in range(len(self.state.stack), STACK_HOLDS)]


class PuzzleGame(Untimed):
    """No more squares come. It is over at a wave of `goal`, or when they run out."""

    def __init__(self, well: Well, squares: bytes, goal: int) -> None:
        super().__init__(0, max(COLOR_COUNTS))
        self.state = State(well, squares, 0, 0, 0)
        self.goal = goal

    @property
    def solved(self) -> bool:
        return self.state.best_wave >= self.goal

    def _refill(self) -> list[Event]:
        self.over = self.solved or not self.state.stack
        return []
