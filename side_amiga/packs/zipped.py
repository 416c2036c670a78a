"""A pack's zip, read in place. It is opened for each read and never held, so that it can be saved over."""

import io
import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import Asset, missing, os_errors, too_large
from side_amiga.base.i18n import _
from side_amiga.packs.contents import Parts, Read, check_size, is_litter, too_many_files

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
_DIRECTORY_BYTES = 1024 * limits.PACK_FILES
# zipfile lets all of these out of a damaged archive.
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError, OverflowError)


class ZipMember(NamedTuple):
    archive: Path
    parts: Parts

    @property
    def name(self) -> str:
        return str(self.archive.joinpath(*self.parts))

    @property
    def watched(self) -> Path:
        return self.archive

    def read(self, limit: int = limits.FILE_BYTES) -> Asset:
        with _reader(self.archive) as read:
            return read(self.parts, limit)


class Archive:
    def __init__(self, path: Path) -> None:
        self.path = path
        with _opened(path) as archive:
            self.files = sorted(_members(path, archive))

    def locate(self, parts: Parts) -> ZipMember:
        return ZipMember(self.path, parts)

    def reader(self) -> AbstractContextManager[Read]:
        return _reader(self.path)


class _GuardedFile(io.FileIO):
    """zipfile takes in the whole directory with one read, and builds an object for each entry of it."""

    listing = True

    def read(self, size: int | None = -1, /) -> bytes:
        if self.listing and size is not None and size > _DIRECTORY_BYTES:
            raise too_many_files(self.name)
        return super().read(size)


@contextmanager
def _reader(path: Path) -> Iterator[Read]:
    with _opened(path) as archive:
        members = _members(path, archive)

        def read(parts: Parts, limit: int) -> Asset:
            name, member = ZipMember(path, parts).name, members.get(parts)
            if member is None:
                raise missing(name)
            if stat.S_ISLNK(member.external_attr >> 16):
                raise SideError(with_filename(name, _("a link, not a file")))
            if member.file_size > limit:
                raise too_large(name, limit)
            with _zip_errors(path), archive.open(member) as file:
                # Given a size, zipfile unpacks no more than that, whatever the stream really holds.
                return Asset(name, file.read(member.file_size + 1))

        yield read


@contextmanager
def _opened(path: Path) -> Iterator[zipfile.ZipFile]:
    with os_errors(path), _GuardedFile(path) as file:
        check_size(path, 0, path.stat().st_size)
        with _zip_errors(path), zipfile.ZipFile(file) as archive:
            file.listing = False
            yield archive


@contextmanager
def _zip_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except SideError:
        raise
    except NotImplementedError as error:
        raise _unsupported(path) from error
    except _DAMAGE as error:
        raise SideError(with_filename(path, _("the zip is damaged or cut off"))) from error


def _members(path: Path, archive: zipfile.ZipFile) -> dict[Parts, zipfile.ZipInfo]:
    members = {}
    for member in archive.infolist():
        name = _name(member)
        parts = tuple(part for part in name.split("/") if part not in ("", "."))
        if not parts or name.endswith("/"):
            continue
        if ".." in parts or re.match(r"/|[A-Za-z]:", name):
            raise SideError(with_filename(path, _("{member} lies outside the pack").format(member=name)))
        if any(map(is_litter, parts)):
            continue
        if member.flag_bits & _ENCRYPTED:
            raise SideError(with_filename(path, _("the zip is encrypted; make it again without a password")))
        # zipfile puts no bound on what a few bytes of bzip2 or LZMA unpack to.
        if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise _unsupported(path)
        if member.file_size > limits.FILE_BYTES:
            raise too_large(ZipMember(path, parts).name, limits.FILE_BYTES)
        members[parts] = member
    check_size(path, len(members), sum(member.file_size for member in members.values()))
    return members


def _name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):  # Finder writes UTF-8 without saying so
            name = name.encode("cp437").decode("utf-8")
    return name.replace("\\", "/")


def _unsupported(path: Path) -> SideError:
    return SideError(
        with_filename(path, _("the zip uses an unusual compression; make it again with Deflate"))
    )
