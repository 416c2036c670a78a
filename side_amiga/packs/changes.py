"""The one way to write into a pack, or over any file of the user's.

The earlier files are copied into the history first, as its `unfinished` change. Then the new ones are renamed
into place, and last the change gets its number. One that a kill has left unfinished is taken back by
`recover`, which whatever opens a pack calls.
"""

import os
import shutil
import sqlite3
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path

from side_amiga.base.disk import exists, is_file, is_folder
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import create_file, is_abandoned, move, os_errors, refuse_existing, scratch_path
from side_amiga.base.i18n import N_, _
from side_amiga.base.trash import move_to_trash
from side_amiga.packs import history
from side_amiga.packs.contents import FolderFile
from side_amiga.packs.history import BEFORE, RECORD, Change, delete_tree, digest, history_folder
from side_amiga.tooltypes.disk import INI

Content = bytes | Path | Mapping[str, "Content"]
"""A file's bytes, something on disk to copy, or a folder's files by their paths in it."""
Files = Mapping[str, Content | None]
"""By their paths in a folder, with slashes. None removes one."""

_UNFINISHED = "unfinished"
_LONGEST_WAIT = 60  # seconds, for another window's change


def apply(
    folder: Path,
    files: Files,
    what: str,
    detail: str | None = None,
    *,
    whole: bool = False,
    undoes: int | None = None,
    discard: Callable[[Path], object] | None = None,
) -> None:
    """Write all of `files` or, if it raises, none. Any thread may call it.

    `what` names the action in the history, and is marked with `N_`; `detail` follows it, by default the
    files' names. `whole` says that `folder` is no pack, but holds the packs or lone files that are named.
    `discard` is offered each of the earlier ones once it has been kept, and may take it away.
    """
    folder = Path(os.path.realpath(folder))
    for name in files:  # a link at the name itself is replaced, not followed
        FolderFile((folder / name).parent, folder).check_inside()
    with os_errors(folder / next(iter(files)) if whole else folder), _scratch(folder) as scratch:
        staged = _stage(folder, files, scratch)
        if whole and undoes is None and not any(exists(folder / name) for name in files):  # nothing to keep
            _put_in_place(folder, staged, scratch)
            return
        with _lock(_LONGEST_WAIT):
            try:
                _take_back_unfinished()
            except OSError:  # its folder cannot be written, which must not stop changes to any other
                move(history_folder() / _UNFINISHED, history.next_folder())
            left = {name: digest(new) if new else None for name, new in staged.items()}
            left = {name: new for name, new in left.items() if discard or _differs(folder / name, new)}
            if not left and undoes is None:  # an Undo must count, or it would be offered for ever
                return
            left = left or {name: digest(folder / name) for name in files}
            kept_in = history_folder() / _UNFINISHED
            detail = ", ".join(left) if detail is None else detail
            now = datetime.now().astimezone()
            try:
                size = _keep(folder, left, kept_in)
                change = Change(kept_in, now, what, detail, folder, left, whole, size, undoes)
                create_file(kept_in / RECORD, history.encode(change))
                _put_in_place(folder, {name: staged[name] for name in left}, scratch, discard)
                move(kept_in, history.next_folder())
            except BaseException:
                with suppress(OSError, SideError):  # then it is tried again when a pack is next opened
                    _take_back_unfinished()
                raise
            history.prune()


def save_file(path: Path, data: bytes | Path, *, force: bool = False, what: str = N_("Replace")) -> None:
    """Write a lone file, wherever the user has asked for it. What it replaces can be had back."""
    refuse_existing(path, force)
    real = Path(os.path.realpath(path))
    if exists(real) and not is_file(real):
        raise SideError(with_filename(path, _("a folder or device, not a file")))
    apply(real.parent, {real.name: data}, what, whole=True)


def delete_file(path: Path) -> bool:
    """Remove a lone file, which can be had back. Returns whether the system's trash has it too."""
    trashed: list[bool] = []
    apply(
        path.parent,
        {path.name: None},
        N_("Delete"),
        whole=True,
        discard=lambda old: trashed.append(move_to_trash(old)),
    )
    return any(trashed)


def undo(change: Change) -> None:
    """Put back what that change replaced. This is a change too, so nothing is lost by it."""
    change.check_kept()
    apply(change.folder, change.before(), N_("Undo"), change.detail, whole=change.whole, undoes=change.number)


def recover() -> None:
    """Take back a change that was cut short. It costs one `stat` when there is none."""
    if exists(history_folder() / _UNFINISHED):
        with suppress(OSError, SideError), _lock(0):  # if it is locked, its maker is still at work
            _take_back_unfinished()


def fill(path: Path, content: Content) -> None:
    """Make a file or a folder where there is none."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if isinstance(content, bytes):
        create_file(path, content)
    elif not isinstance(content, Path):
        path.mkdir()
        for name, inner in content.items():
            FolderFile((path / name).parent, path).check_inside()
            fill(path / name, inner)
    elif content.is_symlink():
        path.symlink_to(content.readlink())
    elif content.is_dir():
        fill(path, {child.name: child for child in content.iterdir()})
        with suppress(OSError):  # a disk that has no modes
            path.chmod(content.stat().st_mode & 0o777 | 0o700)
    elif content.is_file():  # a pipe holds nothing to keep
        with content.open("rb") as source, path.open("xb") as copy:
            with suppress(OSError):
                shutil.copymode(content, path)
            shutil.copyfileobj(source, copy)
            copy.flush()
            os.fsync(copy.fileno())


def _differs(path: Path, new: str | None) -> bool:
    return exists(path) if new is None else digest(path) != new


def _stage(folder: Path, files: Files, scratch: Path) -> dict[str, Path | None]:
    """Write the new files into `scratch`, and return where each is; None for one that is to go."""
    staged: dict[str, Path | None] = dict.fromkeys(files)
    for number, (name, content) in enumerate(files.items()):
        if content is not None:
            new = staged[name] = scratch / f"new-{number}"
            fill(new, content)
            _keep_modes(folder / name, new)
    return staged


def _keep_modes(old: Path, new: Path) -> None:
    """Give `new`, and all that is in it, the permissions of what it is about to replace."""
    for path in (new, *new.rglob("*")) if exists(old) else ():
        before = old / path.relative_to(new)
        with suppress(OSError):  # there is no such file, or the disk has no modes
            if not before.is_symlink() and not path.is_symlink() and before.is_dir() == path.is_dir():
                path.chmod(before.stat().st_mode & 0o777 | (0o700 if path.is_dir() else 0))


def _keep(folder: Path, names: Mapping[str, object], kept_in: Path) -> int:
    """Copy the earlier files into the history, and return how many bytes that took."""
    kept_in.mkdir()
    for name in names:
        if exists(folder / name):
            with os_errors(folder / name):
                fill(kept_in / BEFORE / name, folder / name)
    return sum(path.lstat().st_size for path in kept_in.rglob("*"))


def _put_in_place(
    folder: Path,
    staged: Mapping[str, Path | None],
    scratch: Path,
    discard: Callable[[Path], object] | None = None,
) -> None:
    """New files come before the ini that names them, and none goes while the ini still names it."""

    def order(name: str) -> tuple[bool, bool, bool]:
        return staged[name] is None, Path(name).name.lower().startswith(INI), exists(folder / name)

    for number, name in enumerate(sorted(staged, key=order)):
        path, new = folder / name, staged[name]
        if discard and exists(path):
            discard(path)
        # A rename can replace only a file with a file, so anything else is moved out of the way first.
        if exists(path) and (new is None or is_folder(new) or is_folder(path)):
            move(path, scratch / f"gone-{number}")
        if new:
            path.parent.mkdir(parents=True, exist_ok=True)
            move(new, path)
        else:
            with suppress(OSError):  # the folders that this leaves empty
                for parent in Path(name).parents[:-1]:
                    (folder / parent).rmdir()


def _take_back_unfinished() -> None:
    """Put the earlier files back. If one has been saved since, it stays, and the history keeps the change."""
    kept_in = history_folder() / _UNFINISHED
    if not exists(kept_in):
        return
    if change := history.read(kept_in):  # if there is no record, no file had been touched yet
        earlier, since = change.before(), change.saved_since()
        if is_folder(change.folder):
            with _scratch(change.folder) as scratch:
                files = {
                    name: copy
                    for name, copy in earlier.items()
                    if name not in since and _differs(change.folder / name, digest(copy) if copy else None)
                }
                _put_in_place(change.folder, _stage(change.folder, files, scratch), scratch)
        if any(copy and digest(copy) != digest(change.folder / name) for name, copy in earlier.items()):
            move(kept_in, history.next_folder())
            return
    history.forget(kept_in)


@contextmanager
def _lock(seconds: float) -> Iterator[None]:
    """It is SQLite's lock, which holds between threads and programs everywhere, and ends with a kill."""
    path = history_folder() / "lock"
    with os_errors(path.parent):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, timeout=seconds)) as database:
            database.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
            yield
    except sqlite3.Error as error:
        raise SideError(with_filename(path, error)) from error


@contextmanager
def _scratch(folder: Path) -> Iterator[Path]:
    _put_back_set_aside(folder)
    scratch = scratch_path(folder)
    scratch.mkdir(parents=True)
    try:
        yield scratch
    finally:
        delete_tree(scratch)


def _put_back_set_aside(folder: Path) -> None:
    """Version 1.1 set files aside in its scratch folder, where a kill has left their only copy."""
    for aside in list(folder.glob(".side-*.part/old-files")):
        if is_abandoned(aside.parent):
            with suppress(OSError):
                for path in [path for path in aside.rglob("*") if not is_folder(path)]:
                    if not exists(place := folder / path.relative_to(aside)):
                        move(path, place)
                delete_tree(aside.parent)
