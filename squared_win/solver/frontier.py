"""An exact search for narrow boards, which sweeps along the strip and links each square to later ones.

The links form loose pieces of path. Only the ends of those pieces matter to the rest of the board, and on a
strip they can lie in few ways, so remembering the ways that failed keeps the work in step with the length.
One extra cell, outside the board, joins the last square back to the head and makes the tour a ring.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from squared_win.solver.grid import Grid, Search

WIDEST = 5

_OUTSIDE = 0
_FULL = -1


class _State(NamedTuple):
    """All that the swept part of the board still means to the rest."""

    mates: list[int]  # for each cell: itself if unlinked, the far end of its piece, or _FULL
    spare: int  # moves that may still join two inner squares of a board four wide
    links: tuple[int, ...]  # what the cell just swept was linked to


def search(grid: Grid) -> Search:
    sweep = _Sweep(grid)
    seen = set()
    trail: list[_State] = []
    options = [sweep.ways_on(0, sweep.start)]
    while options:
        state = next(options[-1], None)
        if state is None:
            options.pop()
            del trail[-1:]
            continue
        done = len(options)
        if done == len(sweep.order):
            return sweep.path([*trail, state])
        if (key := sweep.frontier(done, state)) not in seen:
            seen.add(key)
            trail.append(state)
            options.append(sweep.ways_on(done, state))
            if len(seen) % 64 == 0:
                yield
    return None


class _Sweep:
    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.order = sorted([grid.head, *grid.cells])
        self.inner = set(filter(grid.is_inner, self.order))
        members = set(self.order)
        forward = sorted((step for step in grid.steps if step > 0), reverse=True)
        self.ahead = {cell: [cell + step for step in forward if cell + step in members] for cell in members}
        for cell in self.inner:  # the one inner move is tried last: spending it early makes a long search
            self.ahead[cell].sort(key=self.inner.__contains__)
        # A whole tour of a board four wide ends as it starts, on an outer line.
        self.endings = {cell for cell in grid.cells if grid.colour(cell) == grid.last_colour} - self.inner
        mates = list(range(len(grid.empty)))
        mates[grid.head], mates[_OUTSIDE] = _OUTSIDE, grid.head
        self.start = _State(mates, grid.spare_inner_moves() if grid.width == 4 else 0, ())
        self.reach = max(grid.steps)

    def frontier(self, done: int, state: _State) -> tuple[int, ...]:
        """All of a state that its future depends on."""
        cell, mates = self.order[done], state.mates
        return cell, state.spare, mates[_OUTSIDE], mates[self.grid.head], *mates[cell : cell + self.reach]

    def ways_on(self, done: int, state: _State) -> Iterator[_State]:
        """Every way to give the next cell its two links."""
        cell = self.order[done]
        mate = state.mates[cell]
        wanted = 0 if mate == _FULL else 2 if mate == cell else 1
        partners = self.ahead[cell] + [_OUTSIDE] * (cell in self.endings)
        for links in combinations([to for to in partners if state.mates[to] != _FULL], wanted):
            spare = state.spare - len(self.inner.intersection(links)) * (cell in self.inner)
            mates = state.mates.copy()
            if spare >= 0 and all(self._link(mates, cell, to, done) for to in links):
                yield _State(mates, spare, links)

    def _link(self, mates: list[int], cell: int, to: int, done: int) -> bool:
        one_end, other_end = mates[cell], mates[to]
        mates[cell] = mates[to] = _FULL
        if one_end == to:  # a ring, which is right only if it leaves nothing out
            return mates[_OUTSIDE] == _FULL and all(mates[later] == _FULL for later in self.order[done:])
        mates[one_end], mates[other_end] = other_end, one_end
        return True

    def path(self, states: list[_State]) -> list[int]:
        linked = defaultdict(set)
        for cell, state in zip(self.order, states, strict=True):
            for to in state.links:
                linked[cell].add(to)
                linked[to].add(cell)
        path = [_OUTSIDE, self.grid.head]
        for _ in self.grid.cells:
            path.extend(linked[path[-1]] - {path[-2]})
        return path[2:]
