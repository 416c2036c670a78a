"""The user's high scores."""

import sqlite3
from collections.abc import Iterable
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError, Warn, errors_prefixed, with_filename
from side_amiga.base.files import same_file
from side_amiga.base.folders import data_folder
from side_amiga.base.i18n import _
from side_amiga.packs.changes import save_file
from side_amiga.rules.replay import Replay, decode, encode, play
from side_amiga.store import records
from side_amiga.store.database import Database, T, Work
from side_amiga.store.records import Key, Record, clean_name
from side_amiga.store.schema import DamagedError

FILE_NAME = ".sidescores"
SHOWN = 10
# Seconds to wait for another program's lock.
_COMMAND_PATIENCE, _GAME_PATIENCE, _PATIENCE_AFTER_FAILING = 60.0, 5.0, 0.1
_SELECT = f"SELECT {records.FIELDS} FROM scores"


class Entry(NamedTuple):
    """A line of a high-score table."""

    id: int
    """Below zero for an entry that could not be written."""
    colors: int
    name: str
    score: int
    best_wave: int
    date: str
    """ISO 8601, in the player's local time."""


class Scores:
    """The file's entries, and beside them any that it could not take.

    Those last for this run, and are offered to the file again with each new one and on closing.
    A command ends too soon for that, so it asks for `strict`, where any such failure is raised.
    """

    def __init__(self, warn: Warn, *, strict: bool = False) -> None:
        self.kept = True
        self._warn = warn
        self._strict = strict
        self._unsaved: list[Record] = []
        self._patience = _COMMAND_PATIENCE if strict else _GAME_PATIENCE
        self._file = Database(data_folder() / FILE_NAME, records.SCHEMA, warn, self._patience)
        if not strict:
            try:
                self._file.read(lambda db: None)
                self._file.check_writable()
            except SideError as error:
                self._failed(error)

    @property
    def path(self) -> Path:
        return self._file.path

    def top(self, colors: int, count: int | None = SHOWN, seed: int | None = None) -> list[Entry]:
        """Best first, and of equal scores the one entered first. A `count` or `seed` of None means all."""
        entries = self._read(lambda db: _top(db, colors, count, seed)) or []
        entries += (
            _entry(-n, record)
            for n, record in enumerate(self._unsaved, 1)
            if record.colors == colors and seed in (None, record.seed)
        )
        return sorted(entries, key=lambda entry: -entry.score)[:count]

    def best_of_each(self, colors: int, seed: int) -> list[Entry]:
        """Of everyone who has played those squares, the best first."""
        bests: dict[str, Entry] = {}
        for entry in self.top(colors, None, seed):
            bests.setdefault(entry.name, entry)
        return list(bests.values())

    def rank(self, colors: int, score: int) -> int:
        """The place, from 1, that a new entry would take."""
        query = "SELECT count(*) FROM scores WHERE colors = ? AND score >= ?"
        saved = self._read(lambda db: int(db.execute(query, (colors, score)).fetchone()[0])) or 0
        return 1 + saved + sum(record.colors == colors and record.score >= score for record in self._unsaved)

    def add(self, name: str, replay: Replay) -> Entry:
        """The score comes from playing the replay."""
        name = clean_name(name)
        state = play(replay).state
        date = datetime.now().astimezone().isoformat(timespec="seconds")
        record = Record(replay.colors, name, state.score, state.best_wave, date, replay.seed, encode(replay))
        try:
            return _entry(self._write(lambda db: records.insert(db, record)), record)
        except SideError as error:
            self._failed(error)
        self._unsaved.append(record)
        return _entry(-len(self._unsaved), record)

    def keys(self) -> set[Key]:
        return self._read(lambda db: set(db.execute(f"SELECT {records.KEY_FIELDS} FROM scores"))) or set()

    def add_missing(self, offered: Iterable[Record]) -> int:
        """Take each record that is not here yet, all or none. Returns how many."""
        offered = list(offered)
        return self._write(lambda db: sum(_add_if_missing(db, each) for each in offered)) if offered else 0

    def replay(self, entry: Entry) -> Replay:
        query = f"{_SELECT} WHERE (colors, name, score, date) = (?, ?, ?, ?) ORDER BY id != ? LIMIT 1"
        values = (entry.colors, entry.name, entry.score, entry.date, entry.id)
        waiting = [record for n, record in enumerate(self._unsaved, 1) if _entry(-n, record) == entry]
        found = waiting or self._read(lambda db: _records(db.execute(query, values)))
        if not found:
            raise SideError(with_filename(self.path, _("that entry is no longer there")))
        with errors_prefixed(self.path):
            recorded = decode(found[0].replay)
            play(recorded)
        return recorded

    def export(self) -> bytes:
        """Every entry, as a file of its own."""
        saved = self._read(lambda db: _records(db.execute(f"{_SELECT} ORDER BY id"))) or []
        return records.encode(saved + self._unsaved)

    def export_to(self, path: Path, *, force: bool) -> None:
        if same_file(path, self.path):
            raise SideError(with_filename(path, _("this is the high-score file itself; name another")))
        save_file(path, data := self.export(), force=force)
        if len(data) > limits.FILE_BYTES:
            message = _("too large to be merged; the limit is {size} MiB")
            self._warn(with_filename(path, message.format(size=limits.FILE_BYTES // limits.MIB)))

    def close(self) -> None:
        if self._unsaved:
            try:
                self._write(lambda db: None)
            except SideError as error:
                self._failed(error)

    def _read(self, work: Work[T]) -> T | None:
        try:
            return self._file.read(work)
        except SideError as error:
            self._failed(error)
            return None

    def _write(self, work: Work[T]) -> T:
        def after_unsaved(db: sqlite3.Connection) -> T:
            for record in self._unsaved:
                records.insert(db, record)
            return work(db)

        self._file.patience = self._patience
        result = self._file.write(after_unsaved)
        self._unsaved.clear()
        self.kept = True
        return result

    def _failed(self, error: SideError) -> None:
        if self._strict:
            raise error
        self._file.patience = _PATIENCE_AFTER_FAILING  # or each look at the table would freeze the screen
        if self.kept:
            self.kept = False
            self._warn(_("High scores will not be kept. {cause}").format(cause=error))


def _entry(number: int, record: Record) -> Entry:
    return Entry(number, record.colors, record.name, record.score, record.best_wave, record.date)


def _top(db: sqlite3.Connection, colors: int, count: int | None, seed: int | None) -> list[Entry]:
    query = (
        f"SELECT {', '.join(Entry._fields)} FROM scores"
        " WHERE colors = :colors AND (:seed IS NULL OR seed = :seed) ORDER BY score DESC, id LIMIT :count"
    )
    values = {"colors": colors, "seed": seed, "count": -1 if count is None else count}
    entries = [Entry(*row) for row in db.execute(query, values)]
    if any(tuple(map(type, entry)) != (int, int, str, int, int, str) for entry in entries):
        raise DamagedError
    return entries


def _records(rows: sqlite3.Cursor) -> list[Record]:
    found = [Record(*row) for row in rows]
    if not all(record.well_typed for record in found):
        raise DamagedError
    return found


def _add_if_missing(db: sqlite3.Connection, record: Record) -> bool:
    query = f"SELECT 1 FROM scores WHERE ({records.KEY_FIELDS}) = (?, ?, ?, ?, ?)"
    if missing := not db.execute(query, record.key).fetchone():
        records.insert(db, record)
    return missing
