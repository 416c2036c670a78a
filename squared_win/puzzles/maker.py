"""Makes a puzzle: takes a random tour, and rubs out numbers for as long as each can be reasoned out."""

import random
from collections.abc import Generator
from datetime import date
from itertools import pairwise

from squared_win.board import Board, Square
from squared_win.puzzles import GRADES, Puzzle
from squared_win.puzzles.deduction import EFFORTS, Effort, Known, deduce
from squared_win.puzzles.proof import Prover

Making = Generator[None, None, Puzzle]  # pauses often, so that a window can stay alive

FIRST_DAY = date(2003, 1, 1)  # of those that have a puzzle

_STIRS_PER_SQUARE = 2
_WEEK = ((6, "easy"), (7, "easy"), (6, "normal"), (7, "normal"), (8, "normal"), (7, "hard"), (8, "hard"))


def making(board: Board, grade: str, seed: int | None = None) -> Making:
    chance = random.Random(random.getrandbits(64) if seed is None else seed)
    while True:
        squares = _stir(board, _greedy_tour(board, chance), chance)
        prover = Prover(board, enumerate(squares, 1))
        tour, moves = dict(prover.given), list(pairwise(prover.positions(squares)))
        numbers = chance.sample(range(2, board.area), board.area - 2)
        # Fewest are needed when they are evenly spread and away from the edges, so those are tried last.
        numbers.sort(key=lambda number: (number % 3 == 1, len(board.leaps_from(squares[number - 1]))))
        for number in numbers:
            yield
            prover.withhold(number)
            # The rest could be found while this number was given, so it is enough to find this one.
            if not (
                all(prover.is_forced(*move) for move in moves[number - 2 :: -1])
                and (yield from _can_find(number, prover, tour, EFFORTS[grade]))
            ):
                prover.give(number, tour[number])
        if len(prover.given) <= board.area // 3 and (yield from _has_grade(prover, tour, grade)):
            return Puzzle(
                board, grade, tuple((number, squares[number - 1]) for number in sorted(prover.given))
            )


def kind_for(day: date) -> tuple[Board, str]:
    """The days' puzzles grow harder from Monday to Sunday."""
    side, grade = _WEEK[day.weekday()]
    return Board(side, side), grade


def making_for(day: date) -> Making:
    return making(*kind_for(day), int(f"{day:%Y%m%d}"))


def _can_find(number: int, prover: Prover, tour: Known, effort: Effort) -> Generator[None, None, bool]:
    known = dict(prover.given)
    while number not in known and (found := deduce(prover, known, tour, effort)):
        known |= {step.number: step.square for step in found}
        yield
    return number in known


def _has_grade(prover: Prover, tour: Known, grade: str) -> Generator[None, None, bool]:
    """Whether the grade's effort solves it, and that of the grade below is stuck often enough."""
    known, stuck, below = dict(prover.given), 0, GRADES[max(0, GRADES.index(grade) - 1)]
    while len(known) < len(tour):
        if not (found := deduce(prover, known, tour, EFFORTS[below])):
            stuck += 1
            if not (found := deduce(prover, known, tour, EFFORTS[grade])):
                return False
        known |= {step.number: step.square for step in found}
        yield
    return stuck >= {"easy": 0, "normal": 2 + len(tour) // 50, "hard": 1}[grade]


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
