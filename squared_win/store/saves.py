"""Saved games: small JSON files, described in docs/squared-reference.md."""

import json
from datetime import date
from pathlib import Path
from typing import TypeGuard

from squared_win.board import LONGEST_SIDE, Board, Square, format_square
from squared_win.errors import NewerVersionError, SquaredError
from squared_win.game import Game
from squared_win.i18n import N_, _
from squared_win.puzzle_game import PuzzleGame, Step
from squared_win.puzzles import Puzzle, code
from squared_win.store import disk

FORMAT = "squared-game"
PLAIN_VERSION = 1  # so that the first release still opens a game that is no puzzle
PUZZLE_VERSION = 3
SUFFIX = ".json"
LARGEST_MIB = 4  # room for a full 100x100 board, laid out by any editor
LONGEST_SECONDS = 10**9
MOST_STEPS = 20_000  # in a puzzle, where a long struggle takes a few hundred

_FOREIGN = N_("not a saved game of Squared")
_TOOLS = "pen", "pencil"


def encode(game: Game) -> bytes:
    fields: dict[str, object] = {
        "format": FORMAT,
        "version": PUZZLE_VERSION if game.puzzle else PLAIN_VERSION,
        "columns": game.board.columns,
        "rows": game.board.rows,
        "seconds": round(min(game.seconds, LONGEST_SECONDS), 2),
        "assisted": game.assisted,
    }
    if isinstance(game, PuzzleGame):
        fields |= {"puzzle": code.encode(game.puzzle), "day": game.day and game.day.isoformat()}
        for key, steps in (("steps", game.steps), ("undone", game.undone_steps)):
            fields[key] = [[_TOOLS[pencil], number, *square] for number, square, pencil in steps]
    else:
        fields |= {"moves": game.moves, "undone": game.undone}
    lines = (f'  "{key}": {json.dumps(value)}' for key, value in fields.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def decode(data: bytes) -> Game:
    fields = _parse(data)
    version = _whole(fields.get("version"))
    if version is None or version < 1:
        raise _damaged("version", _("a whole number from 1"))
    if version > PUZZLE_VERSION:
        raise NewerVersionError(_("saved by a newer version of Squared"))
    game = _READERS[version](fields, Board(_side(fields, "columns"), _side(fields, "rows")))
    seconds, assisted = fields.get("seconds"), fields.get("assisted")
    if not _is_number(seconds) or not 0 <= seconds <= LONGEST_SECONDS:
        raise _damaged("seconds", _("a number from 0 to {most}").format(most=LONGEST_SECONDS))
    if not isinstance(assisted, bool):
        raise _damaged("assisted", _("true or false"))
    game.seconds, game.assisted = float(seconds), assisted
    return game


def _plain_game(fields: dict[str, object], board: Board) -> Game:
    return Game(board, _squares(fields.get("moves"), "moves"), _squares(fields.get("undone", []), "undone"))


def _puzzle_in_order(fields: dict[str, object], board: Board) -> Game:
    """Version 2 lists the squares from number 1 on, given ones included."""
    plain, game = _plain_game(fields, board), PuzzleGame(_puzzle(fields, board))
    for number, square in enumerate([*plain.moves, *plain.undone], 1):
        if game.fits(number, square):
            game.take(Step(number, square))
        elif game.givens.get(number) != square:
            fault = _("move {number}: square {square} does not fit the puzzle")
            raise SquaredError(fault.format(number=number, square=format_square(square)))
    while game.steps and game.steps[-1].number > len(plain.moves):
        game.undo()
    return game


def _puzzle_game(fields: dict[str, object], board: Board) -> Game:
    steps, undone = _steps(fields.get("steps"), "steps"), _steps(fields.get("undone", []), "undone")
    return PuzzleGame(_puzzle(fields, board), steps, undone, _day(fields.get("day")))


_READERS = {PLAIN_VERSION: _plain_game, 2: _puzzle_in_order, PUZZLE_VERSION: _puzzle_game}


def load(path: Path) -> Game:
    data = disk.read_start(path, (LARGEST_MIB << 20) + 1)
    try:
        return decode(data)
    except SquaredError as error:
        raise disk.file_error(path, error) from error


def save(path: Path, game: Game) -> None:
    disk.write_atomically(path, encode(game))


def _parse(data: bytes) -> dict[str, object]:
    if len(data) > LARGEST_MIB << 20:
        raise SquaredError(
            _("not a saved game of Squared: it is larger than {size} MiB").format(size=LARGEST_MIB)
        )
    # Notepad adds byte-order marks and offers UTF-16; TextEdit curls quotes; old tools pad the end.
    text = data.decode(json.detect_encoding(data), "replace").strip("\ufeff\0\x1a \t\r\n")
    text = text.translate({0x201C: '"', 0x201D: '"', 0xA0: " "})
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        if FORMAT not in text:
            raise SquaredError(_(_FOREIGN) if text else _("the file is empty")) from error
        if isinstance(error, json.JSONDecodeError):
            fault = _("the saved game is cut off or damaged at line {line}").format(line=error.lineno)
            raise SquaredError(fault) from error
        raise SquaredError(_("the saved game is cut off or damaged")) from error
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise SquaredError(_(_FOREIGN))
    return fields


def _damaged(key: str, wanted: str) -> SquaredError:
    return SquaredError(
        _('the saved game is damaged: "{key}" must be {wanted}').format(key=key, wanted=wanted)
    )


def _is_number(value: object) -> TypeGuard[float]:
    return type(value) in (int, float)


def _whole(value: object) -> int | None:
    return int(value) if _is_number(value) and abs(value) < 10**9 and value == int(value) else None


def _side(fields: dict[str, object], key: str) -> int:
    side = _whole(fields.get(key))
    if side is None or not 1 <= side <= LONGEST_SIDE:
        raise _damaged(key, _("a whole number from 1 to {most}").format(most=LONGEST_SIDE))
    return side


def _puzzle(fields: dict[str, object], board: Board) -> Puzzle:
    text = fields.get("puzzle")
    if not isinstance(text, str) or (puzzle := code.decode(text)).board != board:
        raise _damaged("puzzle", _("the code of a {board} puzzle").format(board=board))
    return puzzle


def _squares(value: object, key: str) -> list[Square]:
    fault = _damaged(key, _("a list of [column, row] pairs"))
    if not isinstance(value, list):
        raise fault
    squares = []
    for pair in value[: LONGEST_SIDE**2 + 1]:  # one more than a board holds is enough to be refused
        column, row = map(_whole, pair) if isinstance(pair, list) and len(pair) == 2 else (None, None)
        if column is None or row is None:
            raise fault
        squares.append((column, row))
    return squares


def _steps(value: object, key: str) -> list[Step]:
    fault = _damaged(
        key, _('a list of at most {most} ["pen" or "pencil", number, column, row]').format(most=MOST_STEPS)
    )
    if not isinstance(value, list) or len(value) > MOST_STEPS:
        raise fault
    steps = []
    for step in value:
        if not isinstance(step, list) or len(step) != 4 or step[0] not in _TOOLS:
            raise fault
        number, column, row = map(_whole, step[1:])
        if number is None or column is None or row is None:
            raise fault
        steps.append(Step(number, (column, row), step[0] == "pencil"))
    return steps


def _day(value: object) -> date | None:
    try:
        return None if value is None else date.fromisoformat(str(value))
    except ValueError as error:
        raise _damaged("day", _("a date, such as 2003-05-12")) from error
