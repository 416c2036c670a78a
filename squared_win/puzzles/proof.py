"""The proof that exactly one tour fits a puzzle, which every code must pass.

It goes forwards from number 1. A wrong move either shows a fault at once (the next given number is out of
reach, or a square has become a dead end), or is followed until every way on shows one.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from squared_win.board import Board, Square
from squared_win.puzzles import Puzzle
from squared_win.puzzles.deduction import Grid

# A weaker proof would refuse codes that people have. A stronger one would make codes that their friends'
# earlier releases refuse.
_MOST_EFFORT = 30  # numbers tried in ruling out one move
_FURTHEST_GOAL = 4


class Position(NamedTuple):
    """How far a tour has come."""

    number: int
    head: int  # the square that holds it
    ahead: int  # the squares still to be passed, given ones included


class Prover(Grid):
    """Knows a board and its given numbers."""

    def __init__(self, board: Board, givens: Iterable[tuple[int, Square]]) -> None:
        super().__init__(board)
        self.leaps = {
            bit: [self.bits[to] for to in board.leaps_from(square)] for square, bit in self.bits.items()
        }
        self.given = self.known(dict(givens))
        self.blank = self.whole - sum(self.given.values())
        self.finish = self.given[board.area]

    def give(self, number: int, square: int) -> None:
        self.given[number] = square
        self.blank ^= square

    def withhold(self, number: int) -> None:
        self.blank ^= self.given.pop(number)

    def positions(self, moves: Iterable[Square]) -> Iterator[Position]:
        ahead = self.whole
        for number, square in enumerate(moves, 1):
            ahead ^= self.bits[square]
            yield Position(number, self.bits[square], ahead)

    def options(self, position: Position) -> list[Position]:
        """Where the next number may be written."""
        number, head, ahead = position
        allowed = self.given.get(number + 1) or self.blank & ahead
        if following := self.given.get(number + 2):
            allowed &= self.reach[following]
        return [Position(number + 1, to, ahead ^ to) for to in self.leaps[head] if to & allowed]

    def out_of_reach(self, position: Position) -> int | None:
        """The next given number, if it is near and no route over empty squares arrives there on time."""
        number, reached, ahead = position
        for goal in range(number + 1, number + _FURTHEST_GOAL + 1):
            if goal in self.given:
                for _ in range(goal - number - 1):
                    reached = self.spread(reached) & self.blank & ahead
                return None if reached & self.reach[self.given[goal]] else goal
        return None

    def dead_end(self, before: Position, after: Position) -> int | None:
        """A square that the move has left without both a way in and a way out."""
        for square in self.leaps[before.head]:
            if square & after.ahead:
                ways = (self.reach[square] & before.ahead).bit_count()
                if ways < (1 if square == self.finish else 2):
                    return square
        return None

    def plausible(self, position: Position) -> list[Position]:
        """The options that show no fault at a glance."""
        return [after for after in self.options(position) if self.looks_sound(position, after)]

    def looks_sound(self, before: Position, after: Position) -> bool:
        return not (self.dead_end(before, after) or self.out_of_reach(after))

    def rules_out(self, before: Position, after: Position) -> bool:
        """Whether every way on from the move is seen to fail."""
        effort = _MOST_EFFORT
        untried = [after] if self.looks_sound(before, after) else []
        while untried:
            position = untried.pop()
            effort -= 1
            if effort < 0 or not position.ahead:
                return False
            untried += self.plausible(position)
        return True

    def is_forced(self, before: Position, after: Position) -> bool:
        """Whether every other move can be ruled out."""
        others = (other for other in self.options(before) if other != after)
        return all(self.rules_out(before, other) for other in others)


@lru_cache(maxsize=32)
def solution(puzzle: Puzzle) -> tuple[Square, ...]:
    """The one tour that fits, or nothing if the proof does not single one out."""
    prover = Prover(puzzle.board, puzzle.givens)
    path = list(prover.positions([puzzle.givens[0][1]]))
    while (here := path[-1]).ahead:
        left = [after for after in prover.options(here) if not prover.rules_out(here, after)]
        if len(left) != 1:
            return ()
        path += left
    return tuple(prover.squares[position.head] for position in path)
