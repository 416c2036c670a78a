"""Puzzle codes. One that is accepted has a tour, and spells the same puzzle when it is written again."""

from squared_win.board import Board, check_moves
from squared_win.errors import SquaredError
from squared_win.puzzles import code
from squared_win.puzzles.maker import making
from squared_win.puzzles.proof import solution
from squared_win.solver.verdict import finish


def run(data: bytes) -> None:
    try:
        puzzle = code.decode(data.decode(errors="surrogateescape"))
    except SquaredError:
        return
    tour = solution(puzzle)
    check_moves(puzzle.board, tour)
    assert len(tour) == puzzle.board.area and set(puzzle.givens) <= set(enumerate(tour, 1))
    assert code.decode(code.encode(puzzle)) == puzzle


def seeds() -> list[bytes]:
    kinds = (Board(5, 5), "easy"), (Board(6, 8), "hard"), (Board(10, 10), "normal")
    codes = [code.encode(finish(making(board, grade, 1))) for board, grade in kinds]
    return [text.encode() for text in (*codes, f"Try “{codes[0].lower().replace('x', '×')}”!")]
