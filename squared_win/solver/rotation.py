"""Warnsdorff's rule, mended by Pósa's rotations. Fast on open boards, but it proves nothing by failing."""

import itertools
import random
from collections.abc import Generator

from squared_win.solver.grid import Grid, Search

_PATIENCE = 150  # rotations without a new square before starting afresh; it grows with each try


def search(grid: Grid) -> Search:
    """Runs until it has a tour. The same position always gives the same one."""
    chance = random.Random(0)
    dead_ends = grid.dead_ends()
    focus = (grid.width + 1) / 2, (grid.length + 1) / 2
    for attempt in itertools.count(1):
        walk = _Walk(grid, focus, dead_ends[0] if dead_ends else None)
        if (yield from walk.finish(chance, _PATIENCE * attempt)):
            break
        focus = chance.uniform(1, grid.width), chance.uniform(1, grid.length)
    return walk.path[1:]


class _Walk:
    def __init__(self, grid: Grid, focus: tuple[float, float], finale: int | None) -> None:
        self.grid = grid
        self.finale = finale  # a dead end, kept for the last move
        self.path = [grid.head]
        self.left = set(grid.cells)
        self.exits = grid.exit_counts()
        self.focus = focus

    def finish(self, chance: random.Random, patience: int) -> Generator[None, None, bool]:
        rotations = 0
        while self.left:
            if self._extend():
                rotations = 0
                if len(self.left) % 128 == 0:
                    yield
                continue
            yield
            rotations += 1
            if rotations > patience or not self._rotate(chance):
                return False
        return True

    def _extend(self) -> bool:
        """Move to the square with the fewest exits; of those, to the one furthest from the focus."""
        head, left, exits, steps = self.path[-1], self.left, self.exits, self.grid.steps
        choices = [head + step for step in steps if head + step in left]
        if self.finale in choices and len(left) > 1:
            choices.remove(self.finale)
        if not choices:
            return False
        fewest = min(exits[cell] for cell in choices)
        ties = [cell for cell in choices if exits[cell] == fewest]
        cell = max(ties, key=lambda cell: self._distance(cell, self.focus)) if ties[1:] else ties[0]
        self.path.append(cell)
        left.remove(cell)
        for step in steps:
            exits[cell + step] -= 1
        return True

    def _rotate(self, chance: random.Random) -> bool:
        """Join the end to an earlier square and reverse what followed it: the same squares, a new end."""
        path, grid = self.path, self.grid
        if len(path) < 2:
            return False
        end = path[-1]
        pivots = [
            path.index(cell)
            for cell in (end + step for step in grid.steps)
            if (grid.empty[cell] or cell == grid.head) and cell not in self.left and cell != path[-2]
        ]
        if not pivots:
            return False
        if chance.random() < 0.3:
            pivot = chance.choice(pivots)
        else:
            goal = grid.place(self._goal(end))
            pivot = min(pivots, key=lambda at: abs(self._distance(path[at + 1], goal) - 5))
        path[pivot + 1 :] = path[:pivot:-1]
        return True

    def _goal(self, end: int) -> int:
        """An empty square to steer the end towards. Rotations never change the end's colour."""
        colour = self.grid.colour
        wanted = (cell for cell in self.left if colour(cell) != colour(end) and cell != self.finale)
        return next(wanted, self.finale or end)

    def _distance(self, cell: int, point: tuple[float, float]) -> float:
        """Squared, so that a knight's move is 5."""
        across, along = self.grid.place(cell)
        return (across - point[0]) ** 2 + (along - point[1]) ** 2
