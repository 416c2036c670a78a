"""The squared paper and the knight's move. Squares are (column, row), from (1, 1) at the top left."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from squared_win.errors import SquaredError, quoted
from squared_win.i18n import _

Square = tuple[int, int]

LONGEST_SIDE = 100
LEAPS = ((1, -2), (2, -1), (2, 1), (1, 2), (-1, 2), (-2, 1), (-2, -1), (-1, -2))


class Board(NamedTuple):
    columns: int
    rows: int

    def __str__(self) -> str:
        return f"{self.columns}x{self.rows}"

    @property
    def area(self) -> int:
        return self.columns * self.rows

    def holds(self, square: Square) -> bool:
        return 1 <= square[0] <= self.columns and 1 <= square[1] <= self.rows

    def squares(self) -> Iterator[Square]:
        return ((column, row) for row in range(1, self.rows + 1) for column in range(1, self.columns + 1))

    def leaps_from(self, square: Square) -> list[Square]:
        column, row = square
        return [to for across, down in LEAPS if self.holds(to := (column + across, row + down))]


LEVELS = {"easy": Board(5, 5), "normal": Board(10, 10), "difficult": Board(20, 20)}


def is_leap(start: Square, end: Square) -> bool:
    return abs((start[0] - end[0]) * (start[1] - end[1])) == 2


def format_square(square: Square) -> str:
    return f"{square[0]},{square[1]}"


def check_moves(board: Board, moves: Sequence[Square]) -> None:
    """Raise at the first move that breaks a rule."""
    numbers: dict[Square, int] = {}
    for number, square in enumerate(moves, 1):
        if not board.holds(square):
            fault = _("is outside the {board} board").format(board=board)
        elif square in numbers:
            fault = _("already holds number {number}").format(number=numbers[square])
        elif number > 1 and not is_leap(moves[number - 2], square):
            fault = _("is not a knight's move from {square}").format(square=format_square(moves[number - 2]))
        else:
            numbers[square] = number
            continue
        text = _("move {number}: square {square} {fault}")
        raise SquaredError(text.format(number=number, square=format_square(square), fault=fault))


def parse_side(text: str, name: str) -> int:
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) < 10 and 1 <= int(digits) <= LONGEST_SIDE):
        raise SquaredError(
            _("{name} must be a whole number from 1 to {most}").format(name=name, most=LONGEST_SIDE)
        )
    return int(digits)


def parse_board(text: str) -> Board:
    sides = re.split("[xX×]", text)
    if len(sides) != 2:
        raise SquaredError(
            _("{text} is not a size: write COLUMNSxROWS, such as 7x9").format(text=quoted(text))
        )
    return Board(parse_side(sides[0], _("columns")), parse_side(sides[1], _("rows")))


def parse_moves(text: str) -> list[Square]:
    """The squares of "1,1 2,3". Whether they are legal is for `check_moves`."""
    moves = []
    for column, row, other in re.findall(
        r"(\d{1,9}) ?, ?(\d{1,9}),?(?![^ ;])|([^ ;]+)", " ".join(text.split())
    ):
        if other:
            raise SquaredError(
                _("{text} is not a square: write column,row, such as 2,3").format(text=quoted(other))
            )
        moves.append((int(column), int(row)))
    return moves
