"""A puzzle: a board with some numbers given, which exactly one tour fits."""

from typing import NamedTuple

from squared_win.board import Board, Square
from squared_win.errors import SquaredError

GRADES = ("easy", "normal", "hard")
SIDES = range(5, 11)


class Puzzle(NamedTuple):
    board: Board
    grade: str
    givens: tuple[tuple[int, Square], ...]  # numbers and their squares, counting up from 1 to the last


def check_size(board: Board) -> Board:
    if board.columns not in SIDES or board.rows not in SIDES:
        raise SquaredError(f"a puzzle has {SIDES[0]} to {SIDES[-1]} squares a side, so it cannot be {board}")
    return board
