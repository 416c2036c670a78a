"""Games and score files for the tests of the store."""

import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

from side_amiga.rules import replay
from side_amiga.rules.demo.player import demo_game
from side_amiga.store import records

FROZEN = Path(__file__).parents[1] / "frozen"


def scoring(points, seed=7, colors=4):
    """A game of up to three points, one for each push."""
    return replay.Replay(seed, colors, tuple((tick, 7) for tick in range(points)), 10)


@cache
def long_game():
    return replay.record(demo_game(1, 4, 45))


def record(name, game, **changes):
    state = replay.play(game).state
    fields = (game.colors, name, state.score, state.best_wave, "1996-05-01", game.seed, replay.encode(game))
    return records.Record(*fields)._replace(**changes)


def score_file(*entries, sql="", path="other.sidescores"):
    path = Path(path)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(records.encode(entries))
    run_sql(path, sql)
    return path


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)


def table(scores, colors=4):
    return [(entry.name, entry.score) for entry in scores.top(colors, None)]
