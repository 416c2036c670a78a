"""The `.sidescores` format: its table, and what a row may hold."""

import sqlite3
import unicodedata
from collections.abc import Iterable
from contextlib import closing
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.base.text import plain_spaces
from side_amiga.store.schema import Schema, in_memory

Key = tuple[str, int, int, int, str]


class Record(NamedTuple):
    """A row, without its id."""

    colors: int
    name: str
    score: int
    best_wave: int
    date: str
    seed: int
    replay: bytes

    @property
    def key(self) -> Key:
        """What tells one entry from another. A name alone does not, since friends may share one."""
        return self.name, self.seed, self.colors, self.score, self.date

    @property
    def well_typed(self) -> bool:
        """SQLite lets any column hold anything."""
        return tuple(map(type, self)) == (int, str, int, int, str, int, bytes)


# Friends on the first release can merge only version 1, so new things belong in another file.
SCHEMA = Schema(
    int.from_bytes(b"Side"),
    migrations=[
        [
            "CREATE TABLE scores (id INTEGER PRIMARY KEY, colors INTEGER NOT NULL, name TEXT NOT NULL,"
            " score INTEGER NOT NULL, best_wave INTEGER NOT NULL, date TEXT NOT NULL, seed INTEGER NOT NULL,"
            " replay TEXT NOT NULL)",
            "CREATE INDEX by_rank ON scores (colors, score DESC)",
            "CREATE INDEX by_game ON scores (name, seed, colors, score)",
        ]
    ],
)
FIELDS = "colors, name, score, best_wave, date, seed, CAST(replay AS BLOB)"
"""What to select for a Record."""
KEY_FIELDS = "name, seed, colors, score, date"
_LONGEST_TYPED_NAME = 1000  # composing a run of accents takes time by the square of its length


def insert(db: sqlite3.Connection, record: Record) -> int:
    """Returns the new row's id."""
    row = (*record[:-1], record.replay.decode("utf-8", "replace"))
    return db.execute("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)", row).lastrowid or 0


def encode(records: Iterable[Record]) -> bytes:
    """A whole file."""
    with closing(in_memory()) as db:
        SCHEMA.migrate(db)
        for record in records:
            insert(db, record)
        return db.serialize()


def clean_name(text: str) -> str:
    """One spelling for what looks like one name: accents composed, no spaces at the ends."""
    name = plain_spaces(text).strip()
    name = unicodedata.normalize("NFC", name[:_LONGEST_TYPED_NAME])
    if not 1 <= len(name) <= limits.NAME_LENGTH or not name.isprintable():
        message = _("a name must be from 1 to {limit} printable characters")
        raise SideError(message.format(limit=limits.NAME_LENGTH))
    return name
