"""Records, settings and the games in progress, in one SQLite file in the user's folder.

Nothing here raises. What cannot be written stays in memory, and is tried again with the next write.
"""

import itertools
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date
from pathlib import Path
from typing import NamedTuple

import platformdirs

from squared_win.board import Board
from squared_win.errors import SquaredError
from squared_win.game import Category, Game
from squared_win.i18n import _
from squared_win.store import disk, saves, schema
from squared_win.store.kept_games import KeptGames

# Another window may have done better since this one read the file.
_KEEP_THE_BETTER = """INSERT INTO records VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (columns, rows, kind) DO UPDATE SET
    furthest = max(furthest, excluded.furthest),
    seconds = coalesce(min(seconds, excluded.seconds), seconds, excluded.seconds)"""


class Record(NamedTuple):
    """The best that the player has done in one kind of game."""

    furthest: int = 0
    seconds: float | None = None  # the best time, once the board has been filled

    def best_with(self, other: "Record") -> "Record":
        times = [time for time in (self.seconds, other.seconds) if time is not None]
        return Record(max(self.furthest, other.furthest), min(times, default=None))


class Solved(NamedTuple):
    """How a day's puzzle was first solved."""

    seconds: float
    assisted: bool


def folder() -> Path:
    if chosen := os.environ.get("SQUARED_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path.expanduser raises without a home)
    return platformdirs.user_data_path("squared", appauthor=False)


def _is_time(value: object) -> bool:
    return isinstance(value, float) and 0 <= value <= saves.LONGEST_SECONDS


class Profile:
    """What Squared remembers about its player between starts."""

    def __init__(self, where: Path | None, warn: Callable[[str], None]) -> None:
        """Without a folder, it starts empty and keeps nothing."""
        self.path = Path(where or "", "squared.db")
        self.on_disk = where is not None
        self.warn = warn
        self.settings: dict[str, str] = {}
        self.records: dict[Category, Record] = {}
        self.days: dict[date, Solved] = {}
        self._games = KeptGames(self.path.with_name("Kept Games"), self._announce_file)
        self._new_settings: dict[str, str] = {}
        self._new_records: dict[Category, Record] = {}
        self._new_days: dict[date, Solved] = {}
        self.failing = False
        self.read()

    def set(self, name: str, value: str) -> None:
        if self.settings.get(name) != value:
            self.settings[name] = self._new_settings[name] = value

    def set_folder(self, path: Path) -> None:
        """Where Open and Save As start."""
        text = str(path)
        if text.encode(errors="replace").decode() == text:  # a name that is not Unicode cannot be stored
            self.set("folder", text)

    def game(self, slot: Category | str | None = None) -> Game | None:
        """The kept game of a category or a slot, or else the one played last."""
        self.read()
        try:
            if not slot and "last" not in self.settings and "game" in self.settings:
                return saves.decode(self.settings["game"].encode())  # the migration could not read it
            return self._games.take(str(slot or self.settings.get("last")))
        except SquaredError as error:
            self.warn(_("The game that was kept cannot be resumed: {cause}.").format(cause=error))
            return None

    @property
    def has_unkept_moves(self) -> bool:
        return self._games.has_unwritten_moves

    def keep_game(self, game: Game) -> None:
        self._games.keep(game)
        self.settings["last"] = self._new_settings["last"] = game.slot

    def keep_clock(self, game: Game) -> None:
        """Keeps the game only if no other window has moved in it, or replaced it."""
        self._games.keep(game, moved=False)

    def offer_record(self, category: Category, record: Record) -> bool:
        """Whether it is a best time."""
        old = self.records.get(category, Record())
        best = old.best_with(record)
        if best != old:
            self.records[category] = self._new_records[category] = best
        return best.seconds != old.seconds

    def tick_day(self, day: date, solved: Solved) -> None:
        if day not in self.days:
            self.days[day] = self._new_days[day] = solved

    def read(self) -> None:
        with self._errors_as_warnings():
            if not self.on_disk or not self.path.exists():
                return
            # Reading changes nothing, and must work in a read-only folder, so it is a copy that is migrated.
            with closing(self._connect(self.path)) as file, closing(self._connect(":memory:")) as database:
                file.execute("BEGIN")
                file.execute("SELECT count(*) FROM sqlite_master")  # `backup` would wait for a lock for ever
                file.backup(database)
                file.execute("COMMIT")
                schema.migrate(database)
                settings = database.execute("SELECT name, value FROM settings").fetchall()
                records = database.execute(
                    "SELECT columns, rows, kind, furthest, seconds FROM records"
                ).fetchall()
                days = database.execute("SELECT day, seconds, assisted FROM days").fetchall()
                self._games.read(database)
            self.settings = {name: text for name, text in settings if isinstance(text, str)} | self.settings
            for columns, rows, kind, furthest, seconds in records:
                if all(isinstance(number, int) for number in (columns, rows, furthest)):
                    category = Category(Board(columns, rows), str(kind))
                    record = Record(furthest, seconds if _is_time(seconds) else None)
                    self.records[category] = self.records.get(category, Record()).best_with(record)
            for day, seconds, assisted in days:
                with suppress(ValueError):
                    if _is_time(seconds):
                        self.days[date.fromisoformat(str(day))] = Solved(seconds, bool(assisted))

    def write(self) -> None:
        news = self._new_settings or self._new_records or self._new_days or self._games.unwritten
        if not self.on_disk or not news:
            return
        with self._errors_as_warnings():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with closing(self._connect(self.path)) as database:
                database.execute("BEGIN IMMEDIATE")
                schema.migrate(database)
                self._games.write(database)
                database.executemany("REPLACE INTO settings VALUES (?, ?)", self._new_settings.items())
                rows = [(*board, kind, *record) for (board, kind), record in self._new_records.items()]
                database.executemany(_KEEP_THE_BETTER, rows)
                days = [(day.isoformat(), *solved) for day, solved in self._new_days.items()]
                database.executemany("INSERT OR IGNORE INTO days VALUES (?, ?, ?)", days)
                database.execute("COMMIT")
            self._games.committed()
            self._new_settings, self._new_records, self._new_days, self.failing = {}, {}, {}, False

    def _announce_file(self, message: str) -> None:
        self.set_folder(self._games.folder.absolute())  # Windows and macOS hide that folder from their users
        self.warn(message + "\n\n" + _("Game > Open now starts in its folder."))

    def _connect(self, path: Path | str) -> sqlite3.Connection:
        database = sqlite3.connect(path, timeout=0.1 if self.failing else 2, isolation_level=None)
        database.text_factory = lambda data: data.decode(errors="replace")
        return database

    @contextmanager
    def _errors_as_warnings(self) -> Iterator[None]:
        try:
            yield
        except (OSError, SquaredError) as error:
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
        self._new_days = dict(self.days)
        text = _("The file of best times and settings was damaged. It has been set aside as {path}.")
        self.warn(text.format(path=aside))

    def _cannot_keep(self, error: Exception) -> None:
        if not self.failing:
            text = _("You can play, but the game, best times and settings are not being kept.")
            self.warn(f"{text}\n\n{disk.file_error(self.path, error)}")
        self.failing = True
