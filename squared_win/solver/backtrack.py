"""An exact search, move by move, that turns back as soon as the empty squares cannot form one path.

A set of cells is one integer with a bit for each, so a shift moves a knight from all of them at once.
"""

from collections.abc import Iterator

from squared_win.solver.grid import Grid, Search

_MOST_BITS_REMEMBERED = 2**28


def search(grid: Grid) -> Search:
    move_filter = _MoveFilter(grid)
    empty = sum(1 << cell for cell in grid.cells)
    failed: set[tuple[int, int]] = set()
    path: list[int] = []
    options = [move_filter.moves(grid.head, empty)]
    while options:
        cell = next(options[-1], None)
        if cell is None:
            options.pop()
            if path:
                if len(failed) * (len(grid.empty) + 1000) < _MOST_BITS_REMEMBERED:
                    failed.add((path[-1], empty))
                empty |= 1 << path.pop()
        elif (cell, empty ^ 1 << cell) not in failed:
            path.append(cell)
            empty ^= 1 << cell
            if not empty:
                return path
            options.append(move_filter.moves(cell, empty))
            yield
    return None


class _MoveFilter:
    def __init__(self, grid: Grid) -> None:
        self.steps = grid.steps
        self.shifts = [step for step in grid.steps if step > 0]
        self.endings = sum(1 << cell for cell in grid.cells if grid.colour(cell) == grid.last_colour)

    def moves(self, head: int, empty: int) -> Iterator[int]:
        """The moves worth trying, those with the fewest exits first."""
        here = 1 << head
        _, two, three = self._touched(empty | here)
        dead_ends = empty & ~two
        if dead_ends.bit_count() > 1 or dead_ends & ~self.endings:
            return iter(())
        # A cell with two ways needs both, unless it may be the last.
        corridors = empty & ~three if dead_ends else empty & ~three & ~self.endings
        needed_once, needed_twice, needed_thrice = self._touched(corridors)
        if needed_thrice & empty or needed_twice & here or not self._connected(empty):
            return iter(())
        allowed = corridors if needed_once & here else empty
        cells = [head + step for step in self.steps if allowed >> head + step & 1]
        return iter(sorted(cells, key=lambda cell: sum(empty >> cell + step & 1 for step in self.steps)))

    def _touched(self, cells: int) -> tuple[int, int, int]:
        """The cells that are a move away from at least one, two and three of `cells`."""
        one = two = three = 0
        for shift in self.shifts:
            for moved in (cells << shift, cells >> shift):
                three |= two & moved
                two |= one & moved
                one |= moved
        return one, two, three

    def _connected(self, cells: int) -> bool:
        edge = cells & -cells
        while edge:
            cells ^= edge
            spread = 0
            for shift in self.shifts:
                spread |= edge << shift | edge >> shift
            edge = spread & cells
        return not cells
