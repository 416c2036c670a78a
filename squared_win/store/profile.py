"""Records, settings and the game in progress, in one SQLite file in the user's folder.

Nothing here raises. What cannot be written stays in memory, and is tried again with the next write.
"""

import itertools
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

import platformdirs

from squared_win.board import Board
from squared_win.errors import SquaredError
from squared_win.game import Game
from squared_win.store import disk, saves

APPLICATION_ID = int.from_bytes(b"Sqrd")
VERSION = 1

_TABLES = (
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    "CREATE TABLE records (columns INTEGER, rows INTEGER, furthest INTEGER NOT NULL, seconds REAL,"
    " PRIMARY KEY (columns, rows))",
)
# Another window may have done better since this one read the file.
_KEEP_THE_BETTER = """INSERT INTO records VALUES (?, ?, ?, ?) ON CONFLICT (columns, rows) DO UPDATE SET
    furthest = max(furthest, excluded.furthest),
    seconds = coalesce(min(seconds, excluded.seconds), seconds, excluded.seconds)"""


class Record(NamedTuple):
    furthest: int = 0
    seconds: float | None = None  # the best time, once the board has been filled

    def best_with(self, other: "Record") -> "Record":
        times = [time for time in (self.seconds, other.seconds) if time is not None]
        return Record(max(self.furthest, other.furthest), min(times, default=None))


class _NewerError(Exception):
    pass


def folder() -> Path:
    if chosen := os.environ.get("SQUARED_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path.expanduser raises without a home)
    return platformdirs.user_data_path("squared", appauthor=False)


class Profile:
    """What Squared remembers about its player between starts."""

    def __init__(self, where: Path | None, warn: Callable[[str], None]) -> None:
        """Without a folder, it starts empty and keeps nothing."""
        self.path = Path(where or "", "squared.db")
        self.on_disk = where is not None
        self.warn = warn
        self.settings: dict[str, str] = {}
        self.records: dict[Board, Record] = {}
        self._new_settings: dict[str, str] = {}
        self._new_records: dict[Board, Record] = {}
        self.failing = False
        self.read()

    def set(self, name: str, value: str) -> None:
        if self.settings.get(name) != value:
            self.settings[name] = self._new_settings[name] = value

    def game(self) -> Game | None:
        try:
            return saves.decode(self.settings["game"].encode()) if "game" in self.settings else None
        except SquaredError as error:
            self.warn(f"The last game cannot be resumed: {error}.")
            return None

    def keep_game(self, game: Game) -> None:
        self.set("game", saves.encode(game).decode())

    def offer_record(self, board: Board, record: Record) -> None:
        best = self.records.get(board, Record()).best_with(record)
        if best != self.records.get(board):
            self.records[board] = self._new_records[board] = best

    def read(self) -> None:
        with self._errors_as_warnings():
            if not self.on_disk or not self.path.exists():
                return
            with closing(self._connect()) as database:
                if not self._is_set_up(database):
                    return
                settings = database.execute("SELECT name, value FROM settings").fetchall()
                records = database.execute("SELECT columns, rows, furthest, seconds FROM records").fetchall()
            self.settings = {name: text for name, text in settings if isinstance(text, str)} | self.settings
            for columns, rows, furthest, seconds in records:
                timed = isinstance(seconds, float) and 0 <= seconds <= saves.LONGEST_SECONDS
                if all(isinstance(number, int) for number in (columns, rows, furthest)):
                    board, record = Board(columns, rows), Record(furthest, seconds if timed else None)
                    self.records[board] = self.records.get(board, Record()).best_with(record)

    def write(self) -> None:
        if not self.on_disk or not (self._new_settings or self._new_records):
            return
        with self._errors_as_warnings():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(self._connect()) as database:
                database.execute("BEGIN IMMEDIATE")
                if not self._is_set_up(database):
                    marks = f"PRAGMA application_id = {APPLICATION_ID}", f"PRAGMA user_version = {VERSION}"
                    for statement in (*marks, *_TABLES):
                        database.execute(statement)
                database.executemany("REPLACE INTO settings VALUES (?, ?)", self._new_settings.items())
                rows = [(*board, *record) for board, record in self._new_records.items()]
                database.executemany(_KEEP_THE_BETTER, rows)
                database.execute("COMMIT")
            self._new_settings, self._new_records, self.failing = {}, {}, False

    def _connect(self) -> sqlite3.Connection:
        database = sqlite3.connect(self.path, timeout=0.1 if self.failing else 2, isolation_level=None)
        database.text_factory = lambda data: data.decode(errors="replace")
        return database

    def _is_set_up(self, database: sqlite3.Connection) -> bool:
        owner, version, tables = database.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
        ).fetchone()
        if tables and owner != APPLICATION_ID:
            raise sqlite3.DatabaseError("another program's file")
        if tables and version > VERSION:
            raise _NewerError("written by a newer version of Squared")
        return bool(tables)

    @contextmanager
    def _errors_as_warnings(self) -> Iterator[None]:
        try:
            yield
        except (OSError, _NewerError) as error:
            self._cannot_keep(error)
        except (sqlite3.Error, UnicodeError) as error:
            # A full, locked or read-only file is sound. A bad page, a foreign file or a lost table is not.
            code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_NOTADB) & 0xFF
            if code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_ERROR):
                self._set_aside()
            else:
                self._cannot_keep(error)

    def _set_aside(self) -> None:
        names = (self.path.with_name(f"squared-damaged-{count}.db") for count in itertools.count(1))
        try:
            aside = self.path.rename(next(name for name in names if not name.exists()))
        except OSError as error:
            self._cannot_keep(error)
            return
        self._new_settings, self._new_records = dict(self.settings), dict(self.records)
        self.warn(f"The file of best times and settings was damaged. It has been set aside as {aside}.")

    def _cannot_keep(self, error: Exception) -> None:
        if not self.failing:
            cause = disk.file_error(self.path, error)
            self.warn(f"You can play, but the game, best times and settings are not being kept.\n\n{cause}")
        self.failing = True
