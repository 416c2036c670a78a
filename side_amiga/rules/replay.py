"""A game as its seed and moves, and the JSON file that holds one."""

import json
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.base.text import decode_text
from side_amiga.rules import well
from side_amiga.rules.game import COLOR_COUNTS, MAX_SEED, Game

FORMAT = "side-replay"
VERSION = 1
_MAX_TICK = 2**63 - 1
# Brackets and commas in the longest replay, and some spare. More could take memory out of all proportion.
_MAX_PUNCTUATION = 3 * limits.REPLAY_MOVES + 10_000


class NewerReplayError(SideError):
    """Not invalid: a later release wrote it."""


class Replay(NamedTuple):
    seed: int
    colors: int
    moves: tuple[tuple[int, int], ...]
    end: int


def record(game: Game) -> Replay:
    return Replay(game.seed, game.colors, tuple(game.moves), game.tick)


def play(replay: Replay) -> Game:
    """The game at the replay's end."""
    game = Game(replay.seed, replay.colors)
    deque(steps(replay, game), maxlen=0)
    return game


def steps(replay: Replay, game: Game) -> Iterator[int]:
    """Plays the replay into a new game, and pauses with the number of each move that it makes."""
    for number, (tick, row) in enumerate(replay.moves, 1):
        game.run_to(tick)
        if game.over:
            message = _("move {number} is at tick {tick}, but the game was lost at tick {lost}")
            raise SideError(message.format(number=number, tick=tick, lost=game.tick))
        game.push(row)
        yield number
    game.run_to(replay.end)


def result(game: Game) -> dict[str, object]:
    """What `side replay --json` prints."""
    return {
        "score": game.state.score,
        "best_wave": game.state.best_wave,
        "tick": game.tick,
        "over": game.over,
        "well": well.to_rows(game.state.well),
        "stack": "".join(map(str, game.state.stack)),
    }


def encode(replay: Replay) -> bytes:
    document = {"format": FORMAT, "version": VERSION, **replay._asdict()}
    return json.dumps(document, separators=(",", ":")).encode() + b"\n"


def decode(data: bytes) -> Replay:
    """Check the file's form; `play` checks that its moves could have been made."""
    document = _document(data)
    version = _whole(document.get("version"), "version", 1, _MAX_TICK)
    if version > VERSION:
        message = _("a replay of version {version}, from a newer Side; this one reads version {known}")
        raise NewerReplayError(message.format(version=version, known=VERSION))
    seed = _whole(document.get("seed"), "seed", 0, MAX_SEED)
    colors = _whole(document.get("colors"), "colors", min(COLOR_COUNTS), max(COLOR_COUNTS))
    end = _whole(document.get("end"), "end", 0, _MAX_TICK)
    return Replay(seed, colors, _moves(document.get("moves"), end), end)


def _document(data: bytes) -> dict[str, object]:
    if sum(map(data.count, (b"[", b"{", b","))) > _MAX_PUNCTUATION:
        raise _too_long()
    if not data:
        raise SideError(_("not a Side replay: the file is empty"))
    try:
        document = json.loads(_as_typed(decode_text(data)))
    except json.JSONDecodeError as error:
        message = _("not a Side replay: no valid JSON at line {line}, column {column}")
        raise SideError(message.format(line=error.lineno, column=error.colno)) from error
    except (ValueError, RecursionError):  # a number or a nesting beyond Python's own limits
        document = None
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise SideError(_('not a Side replay: "format" is not "side-replay"'))
    return document


def _as_typed(text: str) -> str:
    """TextEdit and mail programs curl quotes, and web pages harden spaces."""
    if f'"{FORMAT}"' not in text:  # else any curly ones are inside some text
        text = text.replace("“", '"').replace("”", '"')
    return text.replace("\xa0", " ")


def _moves(listed: object, end: int) -> tuple[tuple[int, int], ...]:
    if not isinstance(listed, list):
        raise SideError(_('"moves" must be a list of [tick, row]'))
    if len(listed) > limits.REPLAY_MOVES:
        raise _too_long()
    earliest = 0
    for number, move in enumerate(listed, 1):
        if not isinstance(move, list) or [type(part) for part in move] != [int, int]:
            raise SideError(_("move {number} must be two whole numbers, [tick, row]").format(number=number))
        tick, row = move
        if not 0 <= row < well.ROWS:
            raise SideError(_("move {number}: the row must be from 0 to 7").format(number=number))
        if not earliest <= tick <= end:
            message = _('move {number}: ticks must rise from 0 and not pass "end"')
            raise SideError(message.format(number=number))
        earliest = tick + 1
    return tuple((tick, row) for tick, row in listed)


def _whole(value: object, key: str, low: int, high: int) -> int:
    if type(value) is not int or not low <= value <= high:
        message = _('"{key}" must be a whole number from {low} to {high}')
        raise SideError(message.format(key=key, low=low, high=high))
    return value


def _too_long() -> SideError:
    return SideError(_("more than the limit of {limit} moves").format(limit=limits.REPLAY_MOVES))
