"""The JSON file that holds puzzles. People type it, so each fault is told with its puzzle's name."""

import json
import re
from collections.abc import Sequence

from side_amiga.base import limits
from side_amiga.base.errors import SideError, errors_prefixed
from side_amiga.base.i18n import _
from side_amiga.rules import well
from side_amiga.rules.documents import LARGEST, read_document, whole
from side_amiga.rules.game import STACK_HOLDS
from side_amiga.rules.learn.lookahead import Rows
from side_amiga.rules.learn.puzzle import Puzzle

FORMAT = "side-puzzles"
VERSION = 1

MOST_BYTES = limits.TEXT_BYTES
MOST_PUZZLES = 1_000
LONGEST_NAME = 200
LONGEST_SOLUTION = 200
HIGHEST_GOAL = 99


def decode(data: bytes) -> list[Puzzle]:
    """A solution is tried, but a par is taken as it stands: `worked_out` proves it."""
    document = read_document(data, FORMAT, _("not a Side puzzle file: {cause}"), typed=True)
    if (version := _number(document.get("version"), "version", LARGEST)) > VERSION:
        message = _("puzzles of version {version}, from a newer Side; this one reads version {known}")
        raise SideError(message.format(version=version, known=VERSION))
    listed = document.get("puzzles")
    if not isinstance(listed, list) or not listed:
        raise SideError(_('"puzzles" must be a list of one or more puzzles'))
    if len(listed) > MOST_PUZZLES:
        raise SideError(_("more than the limit of {limit} puzzles").format(limit=MOST_PUZZLES))
    return [_puzzle(number, fields) for number, fields in enumerate(listed, 1)]


def encode(puzzles: Sequence[Puzzle]) -> bytes:
    """One puzzle to a line."""
    lines = ",\n".join(f"  {json.dumps(puzzle._asdict(), ensure_ascii=False)}" for puzzle in puzzles)
    return f'{{"format": "{FORMAT}", "version": {VERSION}, "puzzles": [\n{lines}\n]}}\n'.encode()


def _puzzle(number: int, fields: object) -> Puzzle:
    with errors_prefixed(_("puzzle {number}").format(number=number)):
        if not isinstance(fields, dict):
            raise SideError(_('it must be in curly brackets, with "name", "well", "squares" and "goal"'))
        name = fields.get("name")
        if not isinstance(name, str) or not name.strip() or len(name) > LONGEST_NAME:
            raise SideError(_('"name" must be a text of 1 to {limit} letters').format(limit=LONGEST_NAME))
    with errors_prefixed(f'"{name}"'):
        par = fields.get("par")
        puzzle = Puzzle(
            name,
            _well(fields.get("well")),
            _squares(fields.get("squares")),
            _number(fields.get("goal"), "goal", HIGHEST_GOAL),
            None if par is None else _number(par, "par", LONGEST_SOLUTION),
            _solution(fields.get("solution")),
        )
        if puzzle.solution is not None and not puzzle.solved_by(puzzle.solution):
            raise SideError(_("the solution does not make a wave of {goal}").format(goal=puzzle.goal))
    return puzzle


def _number(value: object, key: str, highest: int) -> int:
    """Since "squares" is in quotes, people put the other numbers in quotes too."""
    digits = re.fullmatch(r"\s*([0-9]{1,20})(?:\.0)?\s*", str(value))
    return whole(digits and int(digits[1]), key, 1, highest)


def _well(listed: object) -> tuple[str, ...]:
    if not isinstance(listed, list) or len(listed) > well.ROWS:
        raise SideError(_('"well" must be a list of at most 8 rows, the top one first'))
    # Word processors and phones turn three dots into one character.
    rows = tuple(str(row).strip().replace("…", "...") for row in listed)
    for number, row in enumerate(rows, 1):
        if not re.fullmatch(r"[1-6.]{4}", row):
            message = _('line {number} of "well" must be four characters, each a color from 1 to 6 or a dot')
            raise SideError(message.format(number=number))
    for x, column in enumerate(zip(*rows, strict=True), 1):
        if "." in "".join(column).lstrip("."):
            raise SideError(_("a square floats in column {column} of the well").format(column=x))
    if well.lined_up(well.from_rows(rows)):
        raise SideError(_("the well already holds a line"))
    return rows


def _squares(value: object) -> str:
    squares = str(value).strip()  # it looks like a number, so people leave the quotes off
    if not re.fullmatch(rf"[1-6]{{1,{STACK_HOLDS}}}", squares):
        raise SideError(_('"squares" must be one to five colors from 1 to 6, such as "121"'))
    return squares


def _solution(listed: object) -> Rows | None:
    if listed is None:
        return None
    if not isinstance(listed, list) or not all(type(row) is int and 0 <= row < well.ROWS for row in listed):
        raise SideError(_('"solution" must be a list of rows from 0, the ground, to 7'))
    if len(listed) > LONGEST_SOLUTION:
        raise SideError(_("more than the limit of {limit} moves").format(limit=LONGEST_SOLUTION))
    return tuple(listed)
