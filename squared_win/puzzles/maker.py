"""Makes a puzzle: takes a random tour, and rubs out numbers for as long as each move can be reasoned out."""

import random
from collections.abc import Generator
from datetime import date
from itertools import pairwise

from squared_win.board import Board, Square
from squared_win.puzzles.puzzle import GRADES, Puzzle
from squared_win.puzzles.reasoning import MOST_EFFORT, Position, Reasoner

Making = Generator[None, None, Puzzle]  # pauses often, so that a window can stay alive

_STIRS_PER_SQUARE = 2
_WEEK = ((6, "easy"), (7, "easy"), (6, "normal"), (7, "normal"), (8, "normal"), (7, "hard"), (8, "hard"))


def making(board: Board, grade: str, seed: int | None = None) -> Making:
    chance = random.Random(random.getrandbits(64) if seed is None else seed)
    while True:
        tour = _stir(board, _greedy_tour(board, chance), chance)
        reasoner = Reasoner(board, enumerate(tour, 1))
        moves = list(pairwise(reasoner.positions(tour)))
        numbers = chance.sample(range(2, board.area), board.area - 2)
        # Fewest are needed when they are evenly spread and away from the edges, so those are tried last.
        numbers.sort(key=lambda number: (number % 3 == 1, len(board.leaps_from(tour[number - 1]))))
        for number in numbers:
            yield
            reasoner.withhold(number)
            if not all(reasoner.is_forced(*move, MOST_EFFORT[grade]) for move in moves[number - 2 :: -1]):
                reasoner.give(number, reasoner.bits[tour[number - 1]])
        if len(reasoner.given) <= board.area // 3 and _needs_its_grade(reasoner, moves, grade):
            return Puzzle(
                board, grade, tuple((number, tour[number - 1]) for number in sorted(reasoner.given))
            )


def making_for(day: date) -> Making:
    """The puzzle of the day. They grow harder from Monday to Sunday."""
    side, grade = _WEEK[day.weekday()]
    return making(Board(side, side), grade, int(f"{day:%Y%m%d}"))


def _needs_its_grade(reasoner: Reasoner, moves: list[tuple[Position, Position]], grade: str) -> bool:
    """Whether several moves, and more on a larger board, are beyond the grade below."""
    if grade == GRADES[0]:
        return True
    effort = MOST_EFFORT[GRADES[GRADES.index(grade) - 1]]
    return sum(not reasoner.is_forced(*move, effort) for move in moves) >= 1 + len(moves) // 20


def _greedy_tour(board: Board, chance: random.Random) -> list[Square]:
    """By Warnsdorff's rule from a corner, with ties broken by chance, until that fills the board."""
    leaps = {square: set(board.leaps_from(square)) for square in board.squares()}
    while True:
        tour = [(chance.choice((1, board.columns)), chance.choice((1, board.rows)))]
        empty = set(leaps) - set(tour)
        while choices := sorted(leaps[tour[-1]] & empty):
            tour.append(min(choices, key=lambda square: len(leaps[square] & empty) + chance.random()))
            empty.remove(tour[-1])
        if not empty:
            return tour


def _stir(board: Board, tour: list[Square], chance: random.Random) -> list[Square]:
    """A greedy tour circles inward, and could be guessed. Joining an end to its middle makes another tour."""
    for _ in range(_STIRS_PER_SQUARE * board.area):
        if chance.random() < 0.5:
            tour.reverse()
        joint = tour.index(chance.choice(board.leaps_from(tour[-1])))
        tour[joint + 1 :] = tour[:joint:-1]
    return tour
