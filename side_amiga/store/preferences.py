"""What Side remembers from run to run: menu choices and small notes."""

import sqlite3
import threading

from side_amiga.base.errors import SideError, Warn, ignore
from side_amiga.base.folders import data_folder
from side_amiga.base.i18n import _
from side_amiga.store.database import Database
from side_amiga.store.schema import DamagedError, Schema

FILE_NAME = ".sidememory"
SCHEMA = Schema(
    int.from_bytes(b"SidM"),
    migrations=[
        [
            "CREATE TABLE memory (kind TEXT NOT NULL, key TEXT NOT NULL, value BLOB NOT NULL,"
            " PRIMARY KEY (kind, key))"
        ]
    ],
)
_PATIENCE = 2.0

_Key = tuple[str, str]


def memory_file(warn: Warn) -> Database:
    return Database(data_folder() / FILE_NAME, SCHEMA, warn, _PATIENCE)


def peek_at_memory() -> tuple[dict[str, str], bool]:
    """The menu choices, and whether a game is unfinished. It neither warns nor mends."""

    def read(db: sqlite3.Connection) -> tuple[dict[str, str], bool]:
        return _choices(_load(db)), bool(db.execute("SELECT 1 FROM memory WHERE kind = 'game'").fetchone())

    return memory_file(ignore).peek(read) or ({}, False)


class Preferences:
    """Never raises. What cannot be written lasts for this run, and is tried again at each change."""

    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        self._warned = False
        self._file = memory_file(warn)
        self._values: dict[_Key, str] = {}
        self._unsaved: list[tuple[str, str, bytes]] = []
        self._saving = threading.Lock()
        try:
            self._values = self._file.read(_load) or {}
        except SideError as error:
            self._complain(error)

    def choices(self) -> dict[str, str]:
        """Tooltype names and their text."""
        return _choices(self._values)

    def choose(self, key: str, value: str, *, save: bool = True) -> None:
        self._set("choice", key, value)
        if save:
            self.save()

    def note(self, key: str) -> str | None:
        return self._values.get(("note", key))

    def set_note(self, key: str, value: str) -> None:
        self._set("note", key, value)
        self.save()

    def save(self) -> None:
        """Any thread may call it."""
        with self._saving:
            rows = self._unsaved.copy()
            try:
                if rows:
                    self._file.write(lambda db: db.executemany("REPLACE INTO memory VALUES (?, ?, ?)", rows))
            except SideError as error:
                self._complain(error)
            else:
                del self._unsaved[: len(rows)]

    def _set(self, kind: str, key: str, value: str) -> None:
        self._values[kind, key] = value
        self._unsaved.append((kind, key, _to_bytes(value)))

    def _complain(self, error: SideError) -> None:
        if not self._warned:
            self._warned = True
            self._warn(_("Menu choices and a paused game will not be kept. {cause}").format(cause=error))


def _choices(values: dict[_Key, str]) -> dict[str, str]:
    return {key: value for (kind, key), value in values.items() if kind == "choice"}


def _to_bytes(value: str) -> bytes:
    # A pack's path need not be valid Unicode, which SQLite's text must be.
    return value.encode("utf-8", "surrogatepass")


def _load(db: sqlite3.Connection) -> dict[_Key, str]:
    rows = db.execute("SELECT kind, key, CAST(value AS BLOB) FROM memory WHERE kind != 'game'").fetchall()
    if any(tuple(map(type, row)) != (str, str, bytes) for row in rows):
        raise DamagedError
    return {(kind, key): value.decode("utf-8", "surrogatepass") for kind, key, value in rows}
