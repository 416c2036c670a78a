"""Reading with a limit, and writing whole files or none."""

import errno
import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol, runtime_checkable

from retro_host import files
from side_amiga.base import limits
from side_amiga.base.errors import Curable, Remedy, SideError, with_filename
from side_amiga.base.i18n import _

scratch_path, sweep_scratch = partial(files.scratch_path, "side"), partial(files.sweep_scratch, "side")
create_file, is_abandoned, move = files.create_file, files.is_abandoned, files.move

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


class MemoryFile(NamedTuple):
    """A `Location` for what has not been saved."""

    name: str
    data: bytes

    @property
    def watched(self) -> Path:
        return Path(os.devnull)

    def read(self, limit: int = limits.FILE_BYTES) -> Asset:
        return Asset(self.name, self.data)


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
    except IsADirectoryError as error:
        raise SideError(with_filename(path, _("a folder or device, not a file"))) from error
    except PermissionError as error:
        raise SideError(with_filename(path, _("permission denied"))) from error
    except OSError as error:
        cause = _("the disk is full") if error.errno == errno.ENOSPC else error.strerror or error
        raise SideError(with_filename(path, cause)) from error


def missing(name: object) -> MissingFileError:
    return MissingFileError(with_filename(name, _("no such file or folder")))


def already_exists(name: object) -> SideError:
    return SideError(with_filename(name, Curable(_("already exists"), Remedy.FORCE)))


def too_large(name: object, limit: int) -> SideError:
    return SideError(
        with_filename(name, _("larger than the limit of {size} MiB").format(size=limit // limits.MIB))
    )


def read_asset(path: Path, limit: int = limits.FILE_BYTES) -> Asset:
    with os_errors(path):
        try:
            status = path.stat()
        except ValueError as error:  # a name with a nought in it, or one that this locale cannot spell
            raise missing(path) from error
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
        raise already_exists(path)


def write_file(path: Path, data: bytes, *, force: bool = False) -> None:
    """All of it or none, in a folder that is made if need be."""
    refuse_existing(path, force)
    with os_errors(path):
        Path(os.path.realpath(path)).parent.mkdir(parents=True, exist_ok=True)
        files.write_whole("side", path, data)
