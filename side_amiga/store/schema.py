"""What makes an SQLite file one of ours, whoever wrote it."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from typing import NamedTuple

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _

# ERROR is a missing table or an unknown file format; INTERRUPT is a work budget that ran out.
_DAMAGE = {
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_ERROR,
    sqlite3.SQLITE_TOOBIG,
    sqlite3.SQLITE_INTERRUPT,
}


class DamagedError(SideError):
    """The fault is in the file's bytes, so trying again later will not help."""

    def __init__(self, message: str = "") -> None:
        super().__init__(message or _("the file is damaged"))


class Schema(NamedTuple):
    """A kind of file. Each migration is the statements that make the next version, from an empty file on."""

    application_id: int
    migrations: Sequence[Sequence[str]]

    @property
    def version(self) -> int:
        return len(self.migrations)

    def migrate(self, db: sqlite3.Connection, to: int | None = None) -> None:
        """Within the caller's transaction, so that a kill leaves the old version whole."""
        for version in range(pragma(db, "user_version"), to or self.version):
            for statement in self.migrations[version]:
                db.execute(statement)
            db.execute(f"PRAGMA application_id = {self.application_id}")
            db.execute(f"PRAGMA user_version = {version + 1}")

    def check(self, db: sqlite3.Connection, size: int) -> None:
        """Raises DamagedError, or a plain SideError for a newer file. `size` is the file's."""
        if pragma(db, "application_id") != self.application_id:
            raise DamagedError(_("a database of some other kind"))
        version = pragma(db, "user_version")
        if version > self.version:
            message = _("a file of version {version}, from a newer Side; this one reads version {known}")
            raise SideError(message.format(version=version, known=self.version))
        # SQLite would fill a last page that was cut short with zeros.
        if version < 1 or size % pragma(db, "page_size") or not self._is_plain(db, version):
            raise DamagedError

    def _is_plain(self, db: sqlite3.Connection, version: int) -> bool:
        """Views, triggers, virtual tables and generated columns would run the file's own code."""
        code = "SELECT 1 FROM sqlite_master WHERE type NOT IN ('table', 'index') OR ifnull(rootpage, 0) < 1"
        if db.execute(code).fetchone():
            return False
        with closing(connect(":memory:")) as model:
            self.migrate(model, version)
            tables = model.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
            return all(_columns(db, table) == _columns(model, table) for (table,) in tables)


def _columns(db: sqlite3.Connection, table: str) -> list[tuple[str, int]]:
    return [(name, hidden) for _id, name, *_rest, hidden in db.execute(f"PRAGMA table_xinfo({table})")]


def connect(target: str, patience: float = 0) -> sqlite3.Connection:
    """A connection that starts no transaction by itself and trusts nothing in the file."""
    # Any thread may be the one that collects, and so closes, a Merge that was cancelled.
    db = sqlite3.connect(target, timeout=patience, isolation_level=None, uri=True, check_same_thread=False)
    db.text_factory = lambda raw: raw.decode("utf-8", "replace")
    db.execute("PRAGMA trusted_schema = OFF")
    db.execute("PRAGMA cell_size_check = ON")
    return db


def in_memory() -> sqlite3.Connection:
    """A database that comes from bytes, or goes to them."""
    if not hasattr(sqlite3.Connection, "deserialize"):
        message = _("this needs SQLite 3.36 or newer, and your Python has {version}")
        raise SideError(message.format(version=sqlite3.sqlite_version))
    return connect(":memory:")


def pragma(db: sqlite3.Connection, name: str) -> int:
    return int(db.execute(f"PRAGMA {name}").fetchone()[0])


@contextmanager
def sqlite_errors() -> Iterator[None]:
    """Turn SQLite's complaints into ours, telling a damaged file from one that is out of reach."""
    try:
        yield
    except UnicodeDecodeError as error:  # SQLite's message quoted a garbled schema
        raise DamagedError from error
    except sqlite3.Error as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _DAMAGE:
            raise DamagedError from error
        causes = {
            sqlite3.SQLITE_BUSY: _("locked by another program"),
            sqlite3.SQLITE_FULL: _("the disk is full"),
            sqlite3.SQLITE_READONLY: _("cannot be written"),
            sqlite3.SQLITE_CANTOPEN: _("cannot be opened"),
            sqlite3.SQLITE_IOERR: _("the disk failed or is full"),
        }
        raise SideError(causes.get(code, str(error))) from error
