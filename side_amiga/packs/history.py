"""The record of what Side has replaced or removed. `changes` writes it, and this reads it.

Each change is a numbered folder, with a `change.json`, and the earlier files in `before`.
"""

import json
import os
import shutil
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from functools import lru_cache
from hashlib import file_digest, sha256
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import Stamp, read_asset, stamp
from side_amiga.base.folders import data_folder
from side_amiga.base.i18n import N_, _

RECORD, BEFORE = "change.json", "before"
REFRESH = N_("Refresh")
_FORMAT, _VERSION = "side-change", 1
_LEAST_SIZE = 256 * 1024  # that a change counts for, so that their number is bounded too
_MOST_CHANGES = limits.HISTORY_BYTES // _LEAST_SIZE


class Change(NamedTuple):
    """One write, and the way back from it."""

    kept_in: Path
    time: datetime
    what: str
    """The action, as an untranslated message."""
    detail: str
    folder: Path
    files: Mapping[str, str | None]
    """By their names in `folder`: the digest of what the change left there."""
    whole: bool
    """The files are whole packs or lone files, and `folder` is only where they lie."""
    size: int
    undoes: int | None = None

    @property
    def number(self) -> int:
        return int(self.kept_in.name)

    @property
    def paths(self) -> list[Path]:
        return [self.folder / name for name in self.files]

    @property
    def subject(self) -> Path:
        """The pack or the lone file."""
        return self.paths[0] if self.whole else self.folder

    @property
    def summary(self) -> str:
        return f"{_(self.what)} {self.detail}".strip()

    def before(self) -> dict[str, Path | None]:
        """The kept copy of each file; None for one that was not there."""
        copies = {name: self.kept_in / BEFORE / name for name in self.files}
        return {name: copy if os.path.lexists(copy) else None for name, copy in copies.items()}

    def check_kept(self) -> None:
        """Raise if its copies have gone, since going back would then remove the files instead."""
        emptied = os.path.lexists(self.kept_in / BEFORE) and not any(self.before().values())
        if emptied or not os.path.lexists(self.kept_in / RECORD):
            message = _("the history no longer holds the files from before this change")
            raise SideError(with_filename(self.subject, message))

    def saved_since(self) -> list[str]:
        """The files that something else has changed since."""
        return [name for name, left in self.files.items() if digest(self.folder / name) not in (left, None)]


def history_folder() -> Path:
    return data_folder() / "history"


def all_changes() -> list[Change]:
    """The oldest first. A record that cannot be read is passed over, and left as it is."""
    found = (_read(folder, stamp(folder / RECORD)) for folder in _numbered())
    return [change for change in found if change]


def changes_to(pack: Path) -> list[Change]:
    """The changes in that folder, and those that replaced or removed all of it."""
    real = Path(os.path.realpath(pack))
    return [change for change in all_changes() if change.folder.is_relative_to(real) or _holder(change, real)]


def last_to_undo(pack: Path) -> Change | None:
    """Undo goes back step by step, as far as the time when the pack came to be in that folder."""
    real, undone = Path(os.path.realpath(pack)), set()
    for change in reversed(changes_to(real)):
        if _holder(change, real):
            break
        if change.undoes is not None:
            undone.add(change.undoes)
        elif change.number not in undone:
            return change
    return None


def state_before(change: Change) -> tuple[Path | None, dict[Path, Path | None]]:
    """The kept copy of every file in its pack that it, or any later change, has touched.

    If the whole pack has been replaced or removed since, all its files are given, and its path comes first.
    """
    change.check_kept()
    state = {change.folder / name: copy for name, copy in change.before().items()}
    for later in [] if change.whole else changes_to(change.folder):
        if later.number <= change.number:
            continue
        if name := _holder(later, change.folder):
            pack, copy = later.folder / name, later.kept_in / BEFORE / name
            files = (path for path in copy.rglob("*") if not _is_full_folder(path))
            return pack, {pack / path.relative_to(copy): path for path in files} | state
        state = {later.folder / name: copy for name, copy in later.before().items()} | state
    return None, state


def next_folder() -> Path:
    return history_folder() / f"{max((int(folder.name) for folder in _numbered()), default=0) + 1:06}"


def prune() -> None:
    """Forget the oldest changes that do not fit. The latest stays, whatever its size.

    Refreshes go first, or an afternoon's saves of one large master would push out all else.
    """
    changes = all_changes()
    excess = sum(max(change.size, _LEAST_SIZE) for change in changes) - limits.HISTORY_BYTES
    for change in sorted(changes[:-1], key=lambda change: change.what != REFRESH):
        if excess <= 0:
            return
        excess -= max(change.size, _LEAST_SIZE)
        forget(change.kept_in)


def forget(kept_in: Path) -> None:
    """It is renamed first, since a change with half of its files gone must never be brought back."""
    gone = kept_in.with_name("forgotten")
    delete_tree(gone)
    with suppress(OSError):
        kept_in.rename(gone)
    delete_tree(gone)


def delete_tree(folder: Path) -> None:
    """Whatever is left at the first try is made writable, and tried again."""
    shutil.rmtree(folder, ignore_errors=True)
    for path in (folder, *folder.rglob("*")) if folder.exists() else ():
        if not path.is_symlink():
            with suppress(OSError):
                path.chmod(0o700)
    shutil.rmtree(folder, ignore_errors=True)


def digest(path: Path) -> str | None:
    """Equal for files, folders or links that hold the same. None if nothing there can be read."""
    try:
        if path.is_symlink():
            return sha256(os.fsencode(path.readlink())).hexdigest()
        if path.is_dir():
            inside = sorted((child.name, digest(child)) for child in path.iterdir())
            return sha256(ascii(inside).encode()).hexdigest()
        if path.is_file():
            with path.open("rb") as file:
                return file_digest(file, "sha256").hexdigest()
    except OSError:
        pass
    return None


def encode(change: Change) -> bytes:
    fields = change._asdict() | {"time": change.time.isoformat(), "folder": str(change.folder)}
    del fields["kept_in"]
    return json.dumps({"format": _FORMAT, "version": _VERSION, **fields}, indent=2).encode() + b"\n"


def decode(data: bytes, kept_in: Path) -> Change | None:
    """None if it is damaged, or of a later version."""
    with suppress(ValueError, RecursionError, OverflowError):
        match json.loads(data):
            case {
                "format": "side-change",
                "version": 1,
                "time": str(time),
                "what": str(what),
                "detail": str(detail),
                "folder": str(folder),
                "files": dict(files),
                "whole": bool(whole),
                "size": int(size),
                "undoes": int() | None as undoes,
            } if what and files and "\0" not in folder and all(map(_is_inner_name, files)):
                when = datetime.fromisoformat(time).astimezone()
                return Change(kept_in, when, what, detail, Path(folder), files, whole, size, undoes)
    return None


def read(kept_in: Path) -> Change | None:
    with suppress(SideError):
        return decode(read_asset(kept_in / RECORD, limits.TEXT_BYTES).data, kept_in)
    return None


@lru_cache(2 * _MOST_CHANGES)
def _read(kept_in: Path, _saved: Stamp) -> Change | None:
    """The stamp is only the cache's key."""
    return read(kept_in)


def _numbered() -> list[Path]:
    try:
        folders = [path for path in history_folder().iterdir() if path.name.isdecimal()]
    except OSError:
        return []
    return sorted(folders, key=lambda folder: int(folder.name))


def _is_inner_name(name: str) -> bool:
    path = PurePosixPath(name)
    return bool(path.parts) and not path.is_absolute() and ".." not in path.parts and "\0" not in name


def _is_full_folder(path: Path) -> bool:
    return path.is_dir() and not path.is_symlink() and any(path.iterdir())


def _holder(change: Change, folder: Path) -> str | None:
    """The name under which the change replaced or removed the whole of that folder."""
    names = change.files if change.whole else ()
    return next((name for name in names if folder.is_relative_to(change.folder / name)), None)
