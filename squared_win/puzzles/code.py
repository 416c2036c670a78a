"""A puzzle spelled out in a few letters, such as 5x5E-1ACV-G56F: see docs/squared-reference.md.

The code holds the given numbers themselves, and no seed, so it means the same in every release.
"""

import re
import unicodedata
from contextlib import suppress
from functools import lru_cache
from math import comb

from squared_win.board import Board, Square
from squared_win.errors import SquaredError, quoted
from squared_win.i18n import _
from squared_win.puzzles import GRADES, Puzzle, check_size
from squared_win.puzzles.proof import solution

LONGEST_TEXT = 500  # the longest code has about 80 characters

_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # Crockford's base 32
_LOOKALIKES = str.maketrans("OIL", "011")
_GRADE_LETTERS = "ENH"
_CHECK = 1021  # a prime, so that no one wrong letter and no swap of two neighbours gets through
_SHAPE = r"(?<!\d)(\d\d?)X(\d\d?)-?([ENH])(.*)"


def encode(puzzle: Puzzle) -> str:
    board, givens = puzzle.board, puzzle.givens
    between = [number - 2 for number, _square in givens[1:-1]]
    fields = [
        (_check(board, puzzle.grade), _CHECK),
        (len(between), board.area // 3 - 1),
        (sum(comb(at, count) for count, at in enumerate(between, 1)), comb(board.area - 2, len(between))),
    ]
    for count, (number, square) in enumerate(givens):
        places = _places(board, number, givens[:count])
        fields.append((places.index(square), len(places)))
    value = 0
    for digit, base in reversed(fields):
        value = value * base + digit
    letters = "".join(_DIGITS[value >> at & 31] for at in reversed(range(0, value.bit_length(), 5)))
    heading = f"{board}{_GRADE_LETTERS[GRADES.index(puzzle.grade)]}"
    return "-".join([heading, *re.findall(".{1,4}", letters)])


@lru_cache(maxsize=32)
def decode(text: str) -> Puzzle:
    """Case does not matter, nor do spaces and punctuation between the groups, nor words round the code."""
    if len(text) > LONGEST_TEXT:
        fault = _("{text} is not a puzzle code: it has over {most} characters")
        raise SquaredError(fault.format(text=quoted(text), most=LONGEST_TEXT))
    plain = unicodedata.normalize("NFKC", text).replace("×", "x").upper()
    shape = re.search(_SHAPE, plain, re.ASCII | re.DOTALL)
    if not shape:
        fault = _("{text} is not a puzzle code: one starts with a size and grade, like 6x6E")
        raise SquaredError(fault.format(text=quoted(text)))
    board = check_size(Board(int(shape[1]), int(shape[2])))
    grade, (first, *words) = GRADES[_GRADE_LETTERS.index(shape[3])], re.split(r"[^\w-]+", shape[4])
    for count in range(len(words), 0, -1):  # only the check tells a group of the code from a word after it
        with suppress(SquaredError):
            return _spelled(board, grade, "".join((first, *words[:count])))
    return _spelled(board, grade, first)


def _spelled(board: Board, grade: str, letters: str) -> Puzzle:
    value = 0
    for letter in filter(str.isalnum, letters.translate(_LOOKALIKES)):
        if letter not in _DIGITS:
            fault = _("the puzzle code is mistyped: no code has the letter {letter}")
            raise SquaredError(fault.format(letter=quoted(letter)))
        value = value * 32 + _DIGITS.index(letter)
    value, check = divmod(value, _CHECK)
    givens = _givens(board, value) if check == _check(board, grade) else ()
    if not givens or not solution(puzzle := Puzzle(board, grade, givens)):
        raise SquaredError(_("the puzzle code is mistyped or cut off"))
    return puzzle


def _givens(board: Board, value: int) -> tuple[tuple[int, Square], ...]:
    value, between = divmod(value, board.area // 3 - 1)
    value, rank = divmod(value, comb(board.area - 2, between))
    numbers = [1, board.area]
    for count in range(between, 0, -1):
        at = max(at for at in range(board.area) if comb(at, count) <= rank)
        rank -= comb(at, count)
        numbers.append(at + 2)
    givens: tuple[tuple[int, Square], ...] = ()
    for number in sorted(numbers):
        places = _places(board, number, givens)
        value, index = divmod(value, len(places))
        givens += ((number, places[index]),)
    return () if value else givens


def _places(board: Board, number: int, earlier: tuple[tuple[int, Square], ...]) -> list[Square]:
    """The free squares that the number can be on. Each move changes colour, so only 1 can be on any."""
    if not earlier:
        return list(board.squares())
    colour, taken = (sum(earlier[0][1]) + number - 1) % 2, {square for _number, square in earlier}
    return [square for square in board.squares() if sum(square) % 2 == colour and square not in taken]


def _check(board: Board, grade: str) -> int:
    return 90 * board.columns + 3 * board.rows + GRADES.index(grade)
