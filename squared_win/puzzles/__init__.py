"""Puzzles: boards with some numbers given, which exactly one tour fits."""

from typing import NamedTuple

from squared_win.board import Board, Square
from squared_win.errors import SquaredError
from squared_win.i18n import N_, _

# On the screen, Easy and Normal are sizes. Commands, codes and files keep the grades' first names.
GRADE_NAMES = {"easy": N_("Gentle"), "normal": N_("Tricky"), "hard": N_("Fiendish")}
GRADES = tuple(GRADE_NAMES)
SIDES = range(5, 11)


class Puzzle(NamedTuple):
    board: Board
    grade: str
    givens: tuple[tuple[int, Square], ...]  # numbers and their squares, counting up from 1 to the last


def check_size(board: Board) -> Board:
    if board.columns not in SIDES or board.rows not in SIDES:
        fault = _("a puzzle has {least} to {most} squares a side, so it cannot be {board}")
        raise SquaredError(fault.format(least=SIDES[0], most=SIDES[-1], board=board))
    return board
