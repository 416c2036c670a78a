"""One of the user's own SQLite files, shared with any other Side that is running."""

import itertools
import os
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from pathlib import Path
from typing import TypeVar

from side_amiga.base.errors import SideError, Warn, errors_prefixed, with_filename
from side_amiga.base.files import move, os_errors
from side_amiga.base.i18n import _
from side_amiga.store.schema import DamagedError, Schema, connect, pragma, sqlite_errors

T = TypeVar("T")
Work = Callable[[sqlite3.Connection], T]


class Database:
    """Open only for the length of one transaction, so the file may be copied or moved at any other time.

    A damaged file is set aside and the work done again without it. Every other failure is a SideError.
    """

    def __init__(self, path: Path, schema: Schema, warn: Warn, patience: float) -> None:
        """`patience` is how many seconds to wait for another program's lock."""
        self.path = Path(os.path.realpath(path))
        self._schema = schema
        self._warn = warn
        self.patience = patience

    def read(self, work: Work[T]) -> T | None:
        """None if nothing was ever written. Creates no file."""
        return self._mending(lambda: self._read(work))

    def peek(self, work: Work[T]) -> T | None:
        """As `read`, but None for any failure, which is left for `read` to mend or report."""
        with suppress(SideError, OSError), sqlite_errors():
            return self._read(work)
        return None

    def write(self, work: Work[T]) -> T:
        """All of `work` or none of it."""
        with os_errors(self.path.parent):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        return self._mending(lambda: self._write(work))

    def check_writable(self) -> None:
        """Raise now if writing is sure to fail later."""
        with os_errors(self.path):
            folder = next((folder for folder in self.path.parents if folder.exists()), self.path.parent)
            targets = (folder, self.path) if self.path.exists() else (folder,)
            if not folder.is_dir() or not all(os.access(target, os.W_OK) for target in targets):
                raise SideError(with_filename(self.path, _("cannot be written")))

    def _read(self, work: Work[T]) -> T | None:
        if not self._identity():
            return None
        with closing(self._connect("rw")) as db:  # not "ro", which could not undo a killed write
            db.execute("BEGIN")
            if not self._check(db):
                return None
            if pragma(db, "user_version") == self._schema.version:
                return work(db)
            # An older file is migrated in a copy, since it may be read-only.
            with closing(connect(":memory:")) as copy:
                db.backup(copy)
                self._schema.migrate(copy)
                return work(copy)

    def _write(self, work: Work[T]) -> T:
        with closing(self._connect("rwc")) as db:
            db.execute("BEGIN IMMEDIATE")
            self._check(db)
            # A write could bury what may still be saved from a file that is damaged elsewhere.
            if db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise DamagedError
            self._schema.migrate(db)
            result = work(db)
            db.execute("COMMIT")
            return result

    def _check(self, db: sqlite3.Connection) -> bool:
        """Raises unless it is ours. False for the empty file that a kill in the first write leaves."""
        pragma(db, "user_version")  # takes the lock and undoes a killed write, so the size holds still
        if size := self.path.stat().st_size:
            self._schema.check(db, size)
        return size > 0

    def _connect(self, mode: str) -> sqlite3.Connection:
        if self.path.exists() and not self.path.is_file():
            raise SideError(_("a folder or device, not a file"))
        return connect(_uri(self.path, mode), self.patience)

    def _mending(self, attempt: Callable[[], T]) -> T:
        with os_errors(self.path), errors_prefixed(self.path):
            seen = self._identity()
            try:
                with sqlite_errors():
                    return attempt()
            except DamagedError:
                self._set_aside(seen)
            except (SideError, FileNotFoundError):
                if not seen or self._identity() == seen:  # otherwise another Side has just set it aside
                    raise
            with sqlite_errors():
                return attempt()

    def _set_aside(self, seen: tuple[int, int] | None) -> None:
        # Without the lock, a second Side that met the same damage could move the first one's new file.
        lock = _uri(Path(f"{self.path}.lock"), "rwc")
        try:
            with sqlite_errors(), closing(connect(lock, self.patience)) as guard:
                guard.execute("BEGIN EXCLUSIVE")
                if self._identity() != seen:
                    return
                names = (Path(f"{self.path}.damaged-{number}") for number in itertools.count(1))
                aside = next(name for name in names if not os.path.lexists(name))
                with suppress(FileNotFoundError):
                    Path(f"{self.path}-journal").rename(f"{aside}-journal")
                move(self.path, aside)
        except (SideError, OSError) as error:
            raise SideError(_("the file is damaged, and could not be set aside")) from error
        self._warn(
            with_filename(self.path, _("damaged, so it was set aside as {name}").format(name=aside.name))
        )

    def _identity(self) -> tuple[int, int] | None:
        try:
            status = self.path.stat()
        except (FileNotFoundError, NotADirectoryError):
            return None
        return status.st_dev, status.st_ino


def _uri(path: Path, mode: str) -> str:
    # SQLite takes no host name, so a Windows share's goes in the path.
    rest = path.as_uri().removeprefix("file://")
    return f"file://{rest if rest.startswith('/') else '//' + rest}?mode={mode}"
