"""A game as its seed and moves, and the JSON file that holds one."""

import json
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.rules import well
from side_amiga.rules.documents import LARGEST, read_document, whole
from side_amiga.rules.game import COLOR_COUNTS, Game

FORMAT = "side-replay"
VERSION = 1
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
    if sum(map(data.count, (b"[", b"{", b","))) > _MAX_PUNCTUATION:
        raise _too_long()
    document = read_document(data, FORMAT, _("not a Side replay: {cause}"))
    version = whole(document.get("version"), "version", 1, LARGEST)
    if version > VERSION:
        message = _("a replay of version {version}, from a newer Side; this one reads version {known}")
        raise NewerReplayError(message.format(version=version, known=VERSION))
    seed = whole(document.get("seed"), "seed", 0, limits.SEED)
    colors = whole(document.get("colors"), "colors", min(COLOR_COUNTS), max(COLOR_COUNTS))
    end = whole(document.get("end"), "end", 0, LARGEST)
    return Replay(seed, colors, _moves(document.get("moves"), end), end)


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


def _too_long() -> SideError:
    return SideError(_("more than the limit of {limit} moves").format(limit=limits.REPLAY_MOVES))
