"""Checking a replay and Merge, each against the same on ten times the input."""

import os
import random
import tempfile
import time
from collections import deque
from collections.abc import Callable
from pathlib import Path
from statistics import mean, median
from unittest import mock

from side_amiga.base import limits
from side_amiga.rules import replay
from side_amiga.rules.demo.player import demo_game
from side_amiga.rules.game import Game
from side_amiga.rules.well import ROWS
from side_amiga.store import records
from side_amiga.store.merge import Merge
from side_amiga.store.scores import Scores

_USUAL_MOVES = 1_000
_USUAL_ENTRIES = 30
_ROUNDS = 7


def measure() -> list[tuple[str, str]]:
    sizes = (_USUAL_MOVES, 10 * _USUAL_MOVES, limits.REPLAY_MOVES)
    usual, long, longest = (_checking(_replay_of(moves)) for moves in sizes)
    played = demo_game(1, 4, 130)
    with tempfile.TemporaryDirectory() as folder:
        few, many = (_merging(Path(folder), played, count) for count in (_USUAL_ENTRIES, 10 * _USUAL_ENTRIES))
        merging = _ratio(many, few)
        with mock.patch.dict(os.environ, SIDE_HOME=folder):
            other = Path(folder, f"{10 * _USUAL_ENTRIES}.sidescores")
            fresh, again = (_seconds(lambda: _merged(other)) for _time in range(2))
    return [
        (f"checking a replay of {sizes[1]} moves, against {sizes[0]}", _ratio(long, usual)),
        (f"checking a replay of {sizes[2]} moves, against {sizes[1]}", _ratio(longest, long)),
        (f"merging {10 * _USUAL_ENTRIES} entries, against {_USUAL_ENTRIES}", merging),
        ("merging them again, against the first time", f"{again / fresh:.3f}x"),
    ]


def _replay_of(moves: int) -> bytes:
    """A random push at every tick makes lines by chance faster than squares can come."""
    game = Game(1, 4)
    rows = random.Random(1)
    while len(game.moves) < moves:
        game.run_to(game.tick + 1)
        game.push(rows.randrange(ROWS))
    return replay.encode(replay.record(game))


def _checking(data: bytes) -> Callable[[], object]:
    return lambda: replay.play(replay.decode(data))


def _merging(folder: Path, game: Game, count: int) -> Callable[[], None]:
    data, state = replay.encode(replay.record(game)), game.state
    other = folder / f"{count}.sidescores"
    entry = records.Record(game.colors, "", state.score, state.best_wave, "1996-05-01", game.seed, data)
    other.write_bytes(records.encode(entry._replace(name=f"Player {number}") for number in range(count)))

    def into_a_new_home() -> None:
        with mock.patch.dict(os.environ, SIDE_HOME=tempfile.mkdtemp(dir=folder)):
            assert _merged(other) == count

    return into_a_new_home


def _merged(other: Path) -> int:
    merge = Merge(Scores(print, strict=True), other)
    deque(merge.steps(), maxlen=0)
    return merge.added


def _ratio(large: Callable[[], object], small: Callable[[], object]) -> str:
    """Of CPU times, taken in turns and equally long, so that both meet the same noise."""
    ratios = (_seconds(large) / mean(_seconds(small) for _tenth in range(10)) for _round in range(_ROUNDS))
    return f"{median(ratios):.1f}x"


def _seconds(job: Callable[[], object]) -> float:
    start = time.process_time()
    job()
    return time.process_time() - start
