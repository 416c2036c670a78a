"""`squared solve`."""

import json
import math
from collections.abc import Iterable

from squared_win.board import Board, Square, parse_board, parse_moves
from squared_win.cli.arguments import Parser, checked
from squared_win.errors import SquaredError
from squared_win.i18n import N_, _
from squared_win.solver.verdict import DEFAULT_SECONDS, solve

_EPILOG = N_("""\
Squares are column,row from 1,1 at the top left. The verdict is tour, impossible or unknown,
and the exit status is 0 for all three.

examples:
  squared solve 10x10
  squared solve 5x5 --moves "1,1 2,3"
  squared solve 20x20 --moves "7,7 8,9 9,7" --seconds 5 --json""")


def run(words: list[str]) -> int:
    parser = Parser(
        "solve", _("Print a way to fill the board, or the reason that there is none."), _(_EPILOG)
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
        print(grid_text(options.size, numbered) if answer.path else f"{answer.verdict}: {answer.reason}")
    return 0


def _seconds(text: str) -> float:
    try:
        seconds = float(text.replace(",", "."))
    except ValueError:
        seconds = math.nan
    if not 0 <= seconds < math.inf:
        raise SquaredError(_("must be a number, 0 or more"))
    return seconds


def grid_text(board: Board, numbered: Iterable[tuple[int, Square]]) -> str:
    numbers, width = {square: str(number) for number, square in numbered}, len(str(board.area))
    columns, rows = range(1, board.columns + 1), range(1, board.rows + 1)
    return "\n".join(
        " ".join(numbers.get((column, row), ".").rjust(width) for column in columns) for row in rows
    )
