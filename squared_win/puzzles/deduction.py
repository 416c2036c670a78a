"""How a player finds a puzzle's numbers, in any order. Hints and grades both come from here.

At a glance, a number has only one square that is in reach of the known numbers on either side of it, or a
square has only two ways in and out, and so follows the known number on one of them. When no glance is left,
a number's other squares are ruled out by trial: with the number there, glances lead to a fault.

A set of squares is one integer with a bit for each, so a shift moves a knight from all of them at once.
"""

from collections.abc import Iterator, Mapping
from itertools import islice, pairwise
from typing import NamedTuple

from squared_win.board import LEAPS, Board, Square

GLANCE = 4  # a known number that is more moves away than this is too far to judge by eye
_WIDEST_FORK = 3

Known = Mapping[int, int]  # numbers and their squares


class Effort(NamedTuple):
    """How far trials may go."""

    squares: int  # that one number can be on
    line: int = 0  # numbers that follow from the one tried
    forks: int = 0  # trials within the trial


EFFORTS = {"easy": Effort(0), "normal": Effort(3, 2), "hard": Effort(3, 12)}


class Fault(NamedTuple):
    """Either a number that has no square, or a square without both a way in and a way out."""

    number: int = 0
    square: int = 0
    forks: bool = False  # the number has squares, but each of them fails


class Trial(NamedTuple):
    """Why a number is not on some square."""

    line: Known  # the number on that square, then the numbers that would follow from it
    fault: Fault


class Deduction(NamedTuple):
    number: int
    square: int
    beside: int = 0  # if the square has only two ways: the known number on one of them
    trials: tuple[Trial, ...] = ()


class Grid:
    """A board's squares as bits. A single square is a set of one."""

    def __init__(self, board: Board) -> None:
        self.stride = board.columns + 2  # the margin keeps a shift from wrapping round
        self.bits = {square: 1 << square[1] * self.stride + square[0] for square in board.squares()}
        self.squares = {bit: square for square, bit in self.bits.items()}
        self.whole = sum(self.squares)
        self.reach = {bit: self.spread(bit) & self.whole for bit in self.squares}
        self._shifts = [down * self.stride + across for across, down in LEAPS if down > 0]

    def known(self, numbers: Mapping[int, Square]) -> dict[int, int]:
        return {number: self.bits[square] for number, square in numbers.items()}

    def spread(self, squares: int) -> int:
        """A move from any of the squares. It may leave the board."""
        one, two = squares << 1 | squares >> 1, squares << 2 | squares >> 2
        return one << 2 * self.stride | one >> 2 * self.stride | two << self.stride | two >> self.stride

    def next_to_several(self, squares: int) -> tuple[int, int]:
        """What is a move from at least two of the squares, and from at least three."""
        one = two = three = 0
        for shift in self._shifts:
            for moved in (squares << shift, squares >> shift):
                one, two, three = one | moved, two | one & moved, three | two & moved
        return two, three


def each(squares: int) -> Iterator[int]:
    while squares:
        yield (square := squares & -squares)
        squares ^= square


class Look:
    """What can be seen of a puzzle with these numbers known. The first and the last always are."""

    def __init__(self, grid: Grid, known: Known) -> None:
        self.grid, self.known = grid, known
        self.empty = grid.whole - sum(known.values())
        self.places: dict[int, int] = {}  # where each missing number can be
        self.ends: dict[int, int] = {}  # the known numbers beside a gap, by their squares
        for low, high in pairwise(sorted(known)):
            if high > low + 1:
                self.ends |= {known[low]: low, known[high]: high}
                self.places |= dict.fromkeys(range(low + 1, high), self.empty)
                self._narrow(known[low], range(low + 1, high))
                self._narrow(known[high], range(high - 1, low, -1))
        self._two_ways, self._three_ways = grid.next_to_several(self.empty + sum(self.ends))

    def _narrow(self, reached: int, numbers: range) -> None:
        for number in numbers[:GLANCE]:
            reached = self.grid.spread(reached) & self.empty
            self.places[number] &= reached

    def fault(self) -> Fault | None:
        if dead_ends := self.empty & ~self._two_ways:
            return Fault(square=next(each(dead_ends)))
        return next((Fault(number) for number, places in self.places.items() if not places), None)

    def glances(self) -> Iterator[Deduction]:
        for number, places in self.places.items():
            if places.bit_count() == 1:
                yield Deduction(number, places)
        for square in each(self.empty & ~self._three_ways & self.grid.spread(sum(self.ends))):
            for end in map(self.ends.__getitem__, each(self.grid.reach[square] & sum(self.ends))):
                missing = [number for number in (end - 1, end + 1) if number in self.places]
                fitting = [number for number in missing if self.places[number] & square]
                if len(fitting) < 2:  # if neither fits, it is a trial, and has met its fault
                    yield Deduction((fitting or missing)[0], square, beside=end)

    def trials(self, tour: Known, effort: Effort) -> Iterator[Deduction]:
        """The numbers whose other squares all fail. Knowing the tour only spares the trial that would not."""
        for number, places in self.places.items():
            if places.bit_count() <= effort.squares and (
                trials := self._all_fail(number, places ^ tour[number], effort)
            ):
                yield Deduction(number, tour[number], trials=trials)

    def _all_fail(self, number: int, squares: int, effort: Effort) -> tuple[Trial, ...]:
        trials = []
        for square in each(squares):
            if not (trial := self._trial({number: square}, effort)):
                return ()
            trials.append(trial)
        return tuple(trials)

    def _trial(self, line: dict[int, int], effort: Effort) -> Trial | None:
        while not (fault := (look := Look(self.grid, {**self.known, **line})).fault()):
            if len(line) > effort.line:
                return None
            if not (step := next(look.glances(), None)):
                return look._fork(line, effort._replace(forks=effort.forks - 1)) if effort.forks else None
            if not look.places[step.number] & step.square:
                return Trial(line, Fault(square=step.square))
            line[step.number] = step.square
        return Trial(line, fault)

    def _fork(self, line: Known, effort: Effort) -> Trial | None:
        for number, places in self.places.items():
            if places.bit_count() <= _WIDEST_FORK and self._all_fail(number, places, effort):
                return Trial(line, Fault(number, forks=True))
        return None


def deduce(grid: Grid, known: Known, tour: Known, effort: Effort) -> list[Deduction]:
    """All that a glance shows, or else one number that trials find."""
    look = Look(grid, known)
    return list(look.glances()) or list(islice(look.trials(tour, effort), 1))
