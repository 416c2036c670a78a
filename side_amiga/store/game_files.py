"""Replays and puzzles from the disk: the player's own, and the bundled puzzles and lessons."""

from functools import cache
from pathlib import Path

from side_amiga.base.errors import errors_prefixed
from side_amiga.base.files import read_asset
from side_amiga.base.folders import bundled_data
from side_amiga.rules import replay
from side_amiga.rules.game import Game
from side_amiga.rules.learn import puzzle_file
from side_amiga.rules.learn.puzzle import Puzzle


def read_replay(path: Path) -> tuple[replay.Replay, Game]:
    """The replay, and the game at its end."""
    data = read_asset(path).data
    with errors_prefixed(path):
        recorded = replay.decode(data)
        return recorded, replay.play(recorded)


def read_puzzles(path: Path) -> list[Puzzle]:
    data = read_asset(path, puzzle_file.MOST_BYTES).data
    with errors_prefixed(path):
        return puzzle_file.decode(data)


@cache
def bundled_puzzles() -> list[Puzzle]:
    """Easiest first. The tests prove their pars."""
    return read_puzzles(bundled_data() / "learn" / "puzzles.json")


@cache
def lesson_positions() -> list[Puzzle]:
    """A lesson's solution is the way that it teaches, which need not be the shortest."""
    return read_puzzles(bundled_data() / "learn" / "lessons.json")
