"""Reading someone else's `.sidescores`, which may hold anything."""

import sqlite3
import weakref
from collections.abc import Iterator
from contextlib import closing
from itertools import chain, repeat

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.store import records
from side_amiga.store.records import Record
from side_amiga.store.schema import DamagedError, in_memory, sqlite_errors

MAGIC = b"SQLite format 3\0"
_JOURNAL_KIND = slice(18, 20)
_WAL, _ROLLBACK = b"\2\2", b"\1\1"
_SCHEMA_LENGTH = 10_000
_OPENING_STEPS = 20_000
_STEPS_PER_CHECK = 1_000


class ForeignScores:
    """A copy in memory, so the file itself is never locked or changed."""

    def __init__(self, data: bytes) -> None:
        if not data.startswith(MAGIC):
            message = _(
                "not a score file of this Side. "
                "If it is from the 1996 game: that format is undocumented, so it cannot be read."
            )
            raise SideError(message)
        self._size = len(data)
        self._db = in_memory()
        weakref.finalize(self, self._db.close)  # a Merge may be dropped at any step
        with sqlite_errors():
            self.count = self._open(data)

    def records(self) -> Iterator[Record]:
        """The rows as they are, unchecked. Can be gone through once."""
        # A forged file can use its pages again and again: ids repeat, or rows add up to more than the file.
        bytes_left, last_id = self._size, float("-inf")
        with sqlite_errors(), closing(self._db):
            for row_id, *row in self._db.execute(f"SELECT rowid, {records.FIELDS} FROM scores NOT INDEXED"):
                bytes_left -= sum(len(part) for part in row if isinstance(part, str | bytes))
                if bytes_left < 0 or row_id <= last_id:
                    raise DamagedError
                last_id = row_id
                yield Record(*row)

    def _open(self, data: bytes) -> int:
        if data[_JOURNAL_KIND] == _WAL:  # some database browsers leave it so, and memory has no WAL
            data = data[: _JOURNAL_KIND.start] + _ROLLBACK + data[_JOURNAL_KIND.stop :]
        self._db.deserialize(data)
        self._db.setlimit(sqlite3.SQLITE_LIMIT_SQL_LENGTH, _SCHEMA_LENGTH)
        self._db.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, max(_SCHEMA_LENGTH, self._size))
        self._allow(_OPENING_STEPS)
        records.SCHEMA.check(self._db, self._size)
        self._allow(self._size)
        records.SCHEMA.migrate(self._db)
        # The WHERE keeps SQLite from counting in one step that no budget can stop.
        return int(self._db.execute("SELECT count(*) FROM scores NOT INDEXED WHERE id = id").fetchone()[0])

    def _allow(self, steps: int) -> None:
        # No Python function, since SQLite would take a Ctrl+C inside one for a budget that ran out.
        spent = chain(repeat(False, steps // _STEPS_PER_CHECK), repeat(True))
        self._db.set_progress_handler(spent.__next__, _STEPS_PER_CHECK)
