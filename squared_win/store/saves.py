"""Saved games: small JSON files, described in docs/squared-reference.md."""

import json
from pathlib import Path
from typing import TypeGuard

from squared_win.board import LONGEST_SIDE, Board, Square
from squared_win.errors import NewerVersionError, SquaredError
from squared_win.game import Game
from squared_win.puzzles import code
from squared_win.puzzles.puzzle import Puzzle
from squared_win.store import disk

FORMAT = "squared-game"
PLAIN_VERSION = 1  # so that the first release still opens a game that is no puzzle
PUZZLE_VERSION = 2
SUFFIX = ".json"
LARGEST_MIB = 4  # room for a full 100x100 board, laid out by any editor
LONGEST_SECONDS = 10**9

_FOREIGN = "not a saved game of Squared"


def encode(game: Game) -> bytes:
    fields = {
        "format": FORMAT,
        "version": PUZZLE_VERSION if game.puzzle else PLAIN_VERSION,
        "columns": game.board.columns,
        "rows": game.board.rows,
        **({"puzzle": code.encode(game.puzzle)} if game.puzzle else {}),
        "seconds": round(min(game.seconds, LONGEST_SECONDS), 2),
        "assisted": game.assisted,
        "moves": game.moves,
        "undone": game.undone,
    }
    lines = (f'  "{key}": {json.dumps(value)}' for key, value in fields.items())
    return ("{\n" + ",\n".join(lines) + "\n}\n").encode()


def decode(data: bytes) -> Game:
    fields = _parse(data)
    version = _whole(fields.get("version"))
    if version is None or version < 1:
        raise _damaged("version", "a whole number from 1")
    if version > PUZZLE_VERSION:
        raise NewerVersionError("saved by a newer version of Squared")
    board = Board(_side(fields, "columns"), _side(fields, "rows"))
    moves, undone = _squares(fields.get("moves"), "moves"), _squares(fields.get("undone", []), "undone")
    game = Game(board, moves, undone, _puzzle(fields, board) if version == PUZZLE_VERSION else None)
    seconds, assisted = fields.get("seconds"), fields.get("assisted")
    if not _is_number(seconds) or not 0 <= seconds <= LONGEST_SECONDS:
        raise _damaged("seconds", f"a number from 0 to {LONGEST_SECONDS}")
    if not isinstance(assisted, bool):
        raise _damaged("assisted", "true or false")
    game.seconds, game.assisted = float(seconds), assisted
    return game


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
        raise SquaredError(f"{_FOREIGN}: it is larger than {LARGEST_MIB} MiB")
    # Notepad adds byte-order marks and offers UTF-16; TextEdit curls quotes; old tools pad the end.
    text = data.decode(json.detect_encoding(data), "replace").strip("\ufeff\0\x1a \t\r\n")
    text = text.translate({0x201C: '"', 0x201D: '"', 0xA0: " "})
    try:
        fields = json.loads(text)
    except (ValueError, RecursionError) as error:
        if FORMAT not in text:
            raise SquaredError(_FOREIGN if text else "the file is empty") from error
        where = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise SquaredError(f"the saved game is cut off or damaged{where}") from error
    if not isinstance(fields, dict) or fields.get("format") != FORMAT:
        raise SquaredError(_FOREIGN)
    return fields


def _damaged(key: str, wanted: str) -> SquaredError:
    return SquaredError(f'the saved game is damaged: "{key}" must be {wanted}')


def _is_number(value: object) -> TypeGuard[float]:
    return type(value) in (int, float)


def _whole(value: object) -> int | None:
    return int(value) if _is_number(value) and abs(value) < 10**9 and value == int(value) else None


def _side(fields: dict[str, object], key: str) -> int:
    side = _whole(fields.get(key))
    if side is None or not 1 <= side <= LONGEST_SIDE:
        raise _damaged(key, f"a whole number from 1 to {LONGEST_SIDE}")
    return side


def _puzzle(fields: dict[str, object], board: Board) -> Puzzle:
    text = fields.get("puzzle")
    if not isinstance(text, str) or (puzzle := code.decode(text)).board != board:
        raise _damaged("puzzle", f"the code of a {board} puzzle")
    return puzzle


def _squares(value: object, key: str) -> list[Square]:
    fault = _damaged(key, "a list of [column, row] pairs")
    if not isinstance(value, list):
        raise fault
    squares = []
    for pair in value[: LONGEST_SIDE**2 + 1]:  # one more than a board holds is enough to be refused
        column, row = map(_whole, pair) if isinstance(pair, list) and len(pair) == 2 else (None, None)
        if column is None or row is None:
            raise fault
        squares.append((column, row))
    return squares
