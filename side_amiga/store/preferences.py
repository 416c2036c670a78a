"""What Side remembers from run to run: menu choices, small notes and the paused game."""

import sqlite3

from side_amiga.base.errors import SideError, Warn, with_filename
from side_amiga.base.folders import data_folder
from side_amiga.base.i18n import _
from side_amiga.rules import replay
from side_amiga.rules.replay import Replay, encode
from side_amiga.store.database import Database
from side_amiga.store.schema import DamagedError, Schema

FILE_NAME = ".sidememory"
SCHEMA = Schema(
    application_id=int.from_bytes(b"SidM"),
    version=1,
    table="memory",
    columns=("kind", "key", "value"),
    statements=(
        "CREATE TABLE memory (kind TEXT NOT NULL, key TEXT NOT NULL, value BLOB NOT NULL,"
        " PRIMARY KEY (kind, key))",
    ),
)
_PATIENCE = 2.0
_GAME = ("game", "paused")

_Key = tuple[str, str]


class Preferences:
    """Never raises. What cannot be written lasts for this run, and is tried again at each change."""

    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        self._warned = False
        self._file = Database(data_folder() / FILE_NAME, SCHEMA, warn, _PATIENCE)
        self._values: dict[_Key, str] = {}
        self._unsaved: set[_Key] = set()
        try:
            self._values = self._file.read(_load) or {}
        except SideError as error:
            self._complain(error)
        self._stored_game = self._values.get(_GAME)

    def choices(self) -> dict[str, str]:
        """Tooltype names and their text."""
        return {key: value for (kind, key), value in self._values.items() if kind == "choice"}

    def choose(self, key: str, value: str) -> None:
        self._set(("choice", key), value)

    def note(self, key: str) -> str | None:
        return self._values.get(("note", key))

    def set_note(self, key: str, value: str) -> None:
        self._set(("note", key), value)

    def paused_game(self) -> Replay | None:
        """Checked, so that playing it cannot fail."""
        if _GAME not in self._values:
            return None
        try:
            game = replay.decode(_to_bytes(self._values[_GAME]))
            replay.play(game)
        except SideError as error:
            message = _("the paused game cannot be resumed ({cause})").format(cause=error)
            self._warn(with_filename(self._file.path, message))
            return None
        return game

    def keep_game(self, replay: Replay | None) -> None:
        if replay is not None:
            self._set(_GAME, encode(replay).decode())
        elif self._values.pop(_GAME, None) is not None:
            self._unsaved.add(_GAME)
            self._save()

    def close(self) -> None:
        self._save()

    def _set(self, key: _Key, value: str) -> None:
        self._values[key] = value
        self._unsaved.add(key)
        self._save()

    def _save(self) -> None:
        if not self._unsaved:
            return
        try:
            self._file.write(self._store)
        except SideError as error:
            self._complain(error)
        else:
            self._unsaved.clear()
            self._stored_game = self._values.get(_GAME)

    def _store(self, db: sqlite3.Connection) -> None:
        for key in self._unsaved:
            if key in self._values:
                db.execute("REPLACE INTO memory VALUES (?, ?, ?)", (*key, _to_bytes(self._values[key])))
            else:  # only the game that we know: another window may have left its own since
                ours = _to_bytes(self._stored_game or "")
                db.execute("DELETE FROM memory WHERE (kind, key, value) = (?, ?, ?)", (*key, ours))

    def _complain(self, error: SideError) -> None:
        if not self._warned:
            self._warned = True
            self._warn(_("Menu choices and a paused game will not be kept. {cause}").format(cause=error))


def _to_bytes(value: str) -> bytes:
    # A pack's path need not be valid Unicode, which SQLite's text must be.
    return value.encode("utf-8", "surrogatepass")


def _load(db: sqlite3.Connection) -> dict[_Key, str]:
    rows = db.execute("SELECT kind, key, CAST(value AS BLOB) FROM memory").fetchall()
    if any(tuple(map(type, row)) != (str, str, bytes) for row in rows):
        raise DamagedError
    return {(kind, key): value.decode("utf-8", "surrogatepass") for kind, key, value in rows}
