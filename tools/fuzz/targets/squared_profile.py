"""The SQLite file of Squared's records, settings and games in progress. No content may stop a start."""

import tempfile
from datetime import date
from pathlib import Path

from squared_win.board import Board
from squared_win.game import Category, Game
from squared_win.store.profile import Profile, Record, Solved

VERSION_1 = Path(__file__).parents[3] / "tests/frozen/squared-home-1.db"


def _use(folder: Path) -> None:
    profile = Profile(folder, warn=lambda message: None)
    profile.keep_game(profile.game() or Game(Board(5, 5), [(1, 1), (2, 3)]))
    profile.offer_record(Category(Board(5, 5)), Record(25, 61.5))
    profile.keep_game(Game(Board(6, 6), [(1, 1)]))  # over a row that it has not looked at
    profile.tick_day(date(2003, 5, 12), Solved(61.5, False))
    profile.set("path", "on")
    profile.write()


def run(data: bytes) -> None:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "squared.db").write_bytes(data)
        _use(Path(folder))


def seeds() -> list[bytes]:
    with tempfile.TemporaryDirectory() as folder:
        _use(Path(folder))
        return [Path(folder, "squared.db").read_bytes(), VERSION_1.read_bytes()]
