"""`squared solve` and `squared puzzle`, which print a board and need no pygame."""

import json
import math
from collections.abc import Iterable

from squared_win.board import Board, Square, parse_board, parse_moves
from squared_win.cli.arguments import Parser, checked
from squared_win.errors import SquaredError
from squared_win.i18n import N_, _
from squared_win.puzzles import GRADES, check_size, code
from squared_win.puzzles.maker import making
from squared_win.solver.verdict import DEFAULT_SECONDS, finish, solve

MOST_SEED_DIGITS = 40

_PUZZLE_EPILOG = N_("""\
examples:
  squared puzzle 6x6
  squared puzzle 10x10 --grade hard --seed 7 --json""")


_SOLVE_EPILOG = N_("""\
Squares are column,row from 1,1 at the top left. The verdict is tour, impossible or unknown,
and the exit status is 0 for all three.

examples:
  squared solve 10x10
  squared solve 5x5 --moves "1,1 2,3"
  squared solve 20x20 --moves "7,7 8,9 9,7" --seconds 5 --json""")


def run_puzzle(words: list[str]) -> int:
    parser = Parser(
        "puzzle",
        _("Make a puzzle that exactly one tour fits, and print it with its code."),
        _(_PUZZLE_EPILOG),
    )
    parser.add_argument("size", type=checked(_size), metavar="COLUMNSxROWS", help=_("5 to 10 a side"))
    parser.add_argument(
        "--grade",
        type=str.lower,
        choices=GRADES,
        default="normal",
        help=_("on the screen: Gentle, Tricky or Fiendish (default: normal)"),
    )
    parser.add_argument(
        "--seed", type=checked(_seed), metavar="N", help=_("the same N makes the same puzzle")
    )
    parser.add_argument(
        "--json",
        action="store_true",
        help=_("print {keys}").format(keys='{"code", "columns", "rows", "givens"}'),
    )
    options = parser.parse_args(words)
    puzzle = finish(making(options.size, options.grade, options.seed))
    if options.json:
        givens = [[number, *square] for number, square in puzzle.givens]
        print(json.dumps({"code": code.encode(puzzle), **puzzle.board._asdict(), "givens": givens}))
    else:
        print(_grid_text(puzzle.board, puzzle.givens))
        print(f"\nsquared --puzzle {code.encode(puzzle)}")
    return 0


def _size(text: str) -> Board:
    return check_size(parse_board(text))


def _seed(text: str) -> int:
    digits = text.strip()
    if not digits.isdecimal() or len(digits) > MOST_SEED_DIGITS:
        raise SquaredError(
            _("must be a whole number, 0 or more, of at most {most} digits").format(most=MOST_SEED_DIGITS)
        )
    return int(digits)


def run_solve(words: list[str]) -> int:
    parser = Parser(
        "solve", _("Print a way to fill the board, or the reason that there is none."), _(_SOLVE_EPILOG)
    )
    parser.add_argument("size", type=checked(parse_board), metavar="COLUMNSxROWS", help=_("1 to 100 a side"))
    parser.add_argument(
        "--moves", type=checked(parse_moves), default=[], help=_("the squares numbered so far")
    )
    parser.add_argument(
        "--seconds",
        type=checked(_seconds),
        default=DEFAULT_SECONDS,
        metavar="S",
        help=_("time to think in mid-game on more than 36 squares (default: 1)"),
    )
    parser.add_argument(
        "--json", action="store_true", help=_("print {keys}").format(keys='{"verdict", "path", "reason"}')
    )
    options = parser.parse_args(words)
    answer = solve(options.size, options.moves, options.seconds)
    if options.json:
        print(json.dumps({"verdict": answer.verdict, "path": answer.path, "reason": answer.reason}))
    else:
        numbered = enumerate(answer.path, 1)
        print(_grid_text(options.size, numbered) if answer.path else f"{answer.verdict}: {answer.reason}")
    return 0


def _seconds(text: str) -> float:
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise SquaredError(_("must be a number, 0 or more"))
    return seconds


def _grid_text(board: Board, numbered: Iterable[tuple[int, Square]]) -> str:
    numbers, width = {square: str(number) for number, square in numbered}, len(str(board.area))
    columns, rows = range(1, board.columns + 1), range(1, board.rows + 1)
    return "\n".join(
        " ".join(numbers.get((column, row), ".").rjust(width) for column in columns) for row in rows
    )
