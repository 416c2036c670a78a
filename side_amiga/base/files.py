"""Reading with a limit, and writing whole files or none."""

import errno
import os
import re
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple, Protocol, runtime_checkable

from side_amiga.base import limits
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.i18n import _

_LONGEST_WRITE = 600  # seconds
_RENAME_NAPS = (0.02, 0.05, 0.1, 0.3, 0.5)

Stamp = tuple[int, ...] | None
"""Changes whenever a file is saved; None while there is no such file."""


class MissingFileError(SideError):
    pass


class Asset(NamedTuple):
    """A file's bytes and the name to call it by, wherever it came from."""

    name: str
    data: bytes


@runtime_checkable
class Location(Protocol):
    """A file that a setting names, on disk or in a zip. Equal locations compare equal."""

    @property
    def name(self) -> str:
        """An absolute path; a zip's member is the zip's path and then the member's."""

    @property
    def watched(self) -> Path:
        """The file on disk that changes when this one does."""

    def read(self, limit: int = limits.FILE_BYTES) -> Asset: ...


class DiskFile(NamedTuple):
    path: Path

    @property
    def name(self) -> str:
        return str(self.path)

    @property
    def watched(self) -> Path:
        return self.path

    def read(self, limit: int = limits.FILE_BYTES) -> Asset:
        return read_asset(self.path, limit)


@contextmanager
def os_errors(path: object) -> Iterator[None]:
    """Turn the system's complaints about `path` into ours."""
    try:
        yield
    except FileNotFoundError as error:
        raise missing(path) from error
    except PermissionError as error:
        raise SideError(with_filename(path, _("permission denied"))) from error
    except OSError as error:
        cause = _("the disk is full") if error.errno == errno.ENOSPC else error.strerror or error
        raise SideError(with_filename(path, cause)) from error


def missing(name: object) -> MissingFileError:
    return MissingFileError(with_filename(name, _("no such file or folder")))


def too_large(name: object, limit: int) -> SideError:
    return SideError(
        with_filename(name, _("larger than the limit of {size} MiB").format(size=limit // limits.MIB))
    )


def read_asset(path: Path, limit: int = limits.FILE_BYTES) -> Asset:
    if "\0" in str(path):
        raise missing(path)
    with os_errors(path):
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):  # a pipe or a device could block for ever
            raise SideError(with_filename(path, _("a folder or device, not a file")))
        if status.st_size > limit:
            raise too_large(path, limit)
        with path.open("rb") as file:
            return Asset(str(path), file.read(status.st_size))


def stamp(path: Path | str) -> Stamp:
    try:
        status = os.stat(path)  # noqa: PTH116 - half the cost of Path.stat, in the idle loop
    except (OSError, ValueError):
        return None
    return status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino


def same_file(one: Path, other: Path) -> bool:
    """By the file and not its name, which a link or another letter case may disguise."""
    try:
        return one.samefile(other)
    except OSError:
        return False


def refuse_existing(path: Path, force: bool) -> None:
    if not force and os.path.lexists(path):
        raise SideError(with_filename(path, _("already exists; add --force to replace it")))


def write_file(path: Path, data: bytes, *, force: bool = False) -> None:
    """Write beside the target and rename, so that no reader and no crash ever sees half a file."""
    refuse_existing(path, force)
    with os_errors(path):
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise SideError(with_filename(path, _("a folder or device, not a file")))
        target.parent.mkdir(parents=True, exist_ok=True)
        part = scratch_path(target.parent)
        try:
            create_file(part, data, stat.S_IMODE(target.stat().st_mode) if target.exists() else None)
            move(part, target)
        finally:
            with suppress(OSError):
                part.unlink()


def scratch_path(folder: Path) -> Path:
    """A hidden name on the same disk as the target, so that a rename is all it takes to put it in place."""
    sweep_scratch(folder)
    return folder / f".side-{os.getpid()}-{os.urandom(6).hex()}.part"


def sweep_scratch(folder: Path) -> None:
    """Delete what killed runs left. A folder with `old-*` in it holds the only copy of something."""
    with suppress(OSError):
        for path in filter(is_abandoned, list(folder.glob(".side-*.part"))):
            if not path.is_dir():
                path.unlink()
            elif not any(path.glob("old-*")):
                shutil.rmtree(path, ignore_errors=True)


def is_abandoned(scratch: Path) -> bool:
    """Whether it is a `scratch_path` whose maker has gone."""
    if not (name := re.fullmatch(r"\.side-(?:(\d{1,9})-)?[0-9a-f]{12}\.part", scratch.name)):
        return False
    try:
        if name[1] and os.name == "posix":  # on Windows this would end the process
            os.kill(int(name[1]), 0)
        return time.time() - scratch.lstat().st_mtime > _LONGEST_WRITE
    except OSError as error:
        return isinstance(error, ProcessLookupError)


def create_file(path: Path, data: bytes, mode: int | None = None) -> None:
    """`mode` is that of the file which it will replace."""
    with path.open("xb") as file:
        if mode is not None:
            with suppress(OSError):  # a disk that has no modes
                path.chmod(mode)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def move(source: Path, target: Path) -> None:
    """Windows refuses while either is open: in a game that is reloading it, say, or a virus scanner."""
    for nap in _RENAME_NAPS if sys.platform == "win32" else ():
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(nap)
    source.replace(target)
