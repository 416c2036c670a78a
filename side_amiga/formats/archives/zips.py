"""Zips, through zipfile."""

import re
import stat
import struct
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import BinaryIO, cast

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.archives.member import Member, as_utf8, too_many_files

_ENCRYPTED, _UTF8_NAME = 0x1, 0x800
# A backslash parts folders, unless it stands before a suffix as the second half of a Japanese letter.
_BACKSLASH = re.compile(r"(?<![^\0-\x7f])\\|\\(?!\.\w)")
_DIRECTORY_BYTES = 1024 * limits.PACK_FILES
# zipfile lets all of these out of a damaged archive.
_DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, OSError, ValueError, OverflowError)


class _GuardedFile:
    """zipfile takes in the whole directory with one read, and builds an object for each entry of it."""

    def __init__(self, file: BinaryIO) -> None:
        self.listing = True
        self._file = file
        self.seek, self.tell, self.seekable = file.seek, file.tell, file.seekable

    def read(self, size: int = -1) -> bytes:
        if self.listing and size > _DIRECTORY_BYTES:
            raise too_many_files()
        return self._file.read(size)


def members(file: BinaryIO) -> list[Member]:
    guarded = _GuardedFile(file)
    with _zip_errors():
        archive = zipfile.ZipFile(cast(BinaryIO, guarded))
    guarded.listing = False
    found = []
    for entry in archive.infolist():
        name, raw = entry.orig_filename, b""  # on Windows, `filename` has had its bytes changed
        if not entry.flag_bits & _UTF8_NAME:
            name, raw = as_utf8(name, "cp437"), name.encode("cp437", "replace")
        name = _BACKSLASH.sub("/", name)
        if not name.endswith("/"):
            found.append(Member(name, entry.file_size, partial(_read, archive, entry), raw))
    return found


def _read(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    if stat.S_ISLNK(entry.external_attr >> 16):
        raise SideError(_("a link, not a file"))
    if entry.flag_bits & _ENCRYPTED:
        raise SideError(_("the zip is encrypted; make it again without a password"))
    # zipfile puts no bound on what a few bytes of bzip2 or LZMA unpack to.
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _unsupported()
    with _zip_errors(), archive.open(entry) as file:
        # Given a size, zipfile unpacks no more than that, whatever the stream really holds.
        return file.read(entry.file_size + 1)


@contextmanager
def _zip_errors() -> Iterator[None]:
    try:
        yield
    except SideError:
        raise
    except NotImplementedError as error:
        raise _unsupported() from error
    except _DAMAGE as error:
        raise SideError(_("the zip is damaged or cut off")) from error


def _unsupported() -> SideError:
    return SideError(_("the zip uses an unusual compression; make it again with Deflate"))
