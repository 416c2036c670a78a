"""`squared puzzle`."""

import json

from squared_win.board import Board, parse_board
from squared_win.cli.arguments import Parser, checked
from squared_win.cli.solve import grid_text
from squared_win.errors import SquaredError
from squared_win.i18n import N_, _
from squared_win.puzzles import code
from squared_win.puzzles.maker import making
from squared_win.puzzles.puzzle import GRADES, check_size
from squared_win.solver.verdict import finish

MOST_SEED_DIGITS = 40

_EPILOG = N_("""\
examples:
  squared puzzle 6x6
  squared puzzle 10x10 --grade hard --seed 7 --json""")


def run(words: list[str]) -> int:
    parser = Parser(
        "puzzle", _("Make a puzzle that exactly one tour fits, and print it with its code."), _(_EPILOG)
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
        print(grid_text(puzzle.board, puzzle.givens))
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
