"""How a player rules out a move in a puzzle, and how much thought that takes.

Two faults can be seen at a glance: the next given number is out of reach, or a square has become a dead end.
A wrong move with neither fault has to be followed in the head until every way on shows one. The count of
numbers tried on the way is the move's effort, and a grade is a limit on that effort.

A set of squares is one integer with a bit for each, so a shift moves a knight from all of them at once.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from squared_win.board import Board, Square
from squared_win.puzzles.puzzle import Puzzle

# Codes are checked by this reasoning, so a later release may strengthen it, but never weaken it.
MOST_EFFORT = {"easy": 0, "normal": 5, "hard": 30}
GLANCE = 4  # a given number that is more moves away than this is too far to judge by eye


class Position(NamedTuple):
    """How far a tour has come."""

    number: int
    head: int  # the square that holds it
    ahead: int  # the squares still to be passed, given ones included


class Reasoner:
    """Knows a board and its given numbers. A single square is a set of one."""

    def __init__(self, board: Board, givens: Iterable[tuple[int, Square]]) -> None:
        self.stride = board.columns + 2  # the margin keeps a shift from wrapping round
        self.bits = {square: 1 << square[1] * self.stride + square[0] for square in board.squares()}
        self.squares = {bit: square for square, bit in self.bits.items()}
        self.leaps = {
            bit: [self.bits[to] for to in board.leaps_from(square)] for square, bit in self.bits.items()
        }
        self.reach = {bit: sum(leaps) for bit, leaps in self.leaps.items()}
        self.given = {number: self.bits[square] for number, square in givens}
        self.blank = sum(self.squares) - sum(self.given.values())
        self.finish = self.given[board.area]

    def give(self, number: int, square: int) -> None:
        self.given[number] = square
        self.blank ^= square

    def withhold(self, number: int) -> None:
        self.blank ^= self.given.pop(number)

    def positions(self, moves: Iterable[Square]) -> Iterator[Position]:
        ahead = sum(self.squares)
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
        for goal in range(number + 1, number + GLANCE + 1):
            if goal in self.given:
                for _ in range(goal - number - 1):
                    reached = self._spread(reached) & self.blank & ahead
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

    def rules_out(self, before: Position, after: Position, effort: int) -> bool:
        """Whether every way on from the move is seen to fail, after trying at most `effort` numbers."""
        untried = [after] if self.looks_sound(before, after) else []
        while untried:
            position = untried.pop()
            effort -= 1
            if effort < 0 or not position.ahead:
                return False
            untried += self.plausible(position)
        return True

    def is_forced(self, before: Position, after: Position, effort: int) -> bool:
        """Whether every other move can be ruled out."""
        others = (other for other in self.options(before) if other != after)
        return all(self.rules_out(before, other, effort) for other in others)

    def _spread(self, squares: int) -> int:
        one, two = squares << 1 | squares >> 1, squares << 2 | squares >> 2
        return one << 2 * self.stride | one >> 2 * self.stride | two << self.stride | two >> self.stride


@lru_cache(maxsize=32)
def solution(puzzle: Puzzle) -> tuple[Square, ...]:
    """The one tour that fits, or nothing if the hardest reasoning does not single one out."""
    reasoner, effort = Reasoner(puzzle.board, puzzle.givens), MOST_EFFORT["hard"]
    path = list(reasoner.positions([puzzle.givens[0][1]]))
    while (here := path[-1]).ahead:
        left = [after for after in reasoner.options(here) if not reasoner.rules_out(here, after, effort)]
        if len(left) != 1:
            return ()
        path += left
    return tuple(reasoner.squares[position.head] for position in path)
