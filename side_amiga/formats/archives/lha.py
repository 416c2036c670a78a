"""LhA archives, through lhafile: the methods lh0 and lh4 to lh7, in headers of level 0 to 2."""

import io
import struct
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any, BinaryIO

import lhafile

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.archives.member import MOST_ENTRIES, Member, as_utf8, too_many_files

_METHOD, _LEVEL = slice(2, 7), 20  # in a header
# lhafile lets all of these out of a damaged archive.
_DAMAGE = (lhafile.BadLhafile, struct.error, RuntimeError, ValueError, NameError, OverflowError, OSError)


class _Walk:
    """Steers lhafile from header to header, where it would stumble over what real archives hold."""

    def __init__(self, data: bytes) -> None:
        self._data = data + b"\0"  # the end mark, which some archivers leave out
        self._entries = 0
        self.file = io.BytesIO(self._data)
        self._go_to(0)

    def after_header(self, _argument: None, _at: int, _size: int, entry: Any) -> None:
        self._entries += 1
        if self._entries > MOST_ENTRIES:
            raise too_many_files()
        start = entry.header_offset
        # It overlooks what Unix adds to a header of level 0, and the padding of level 2.
        if self._data[start + _LEVEL] == 0:
            entry.file_offset = start + 2 + self._data[start]
        elif self._data[start + _LEVEL] == 2:
            entry.file_offset = start + int.from_bytes(self._data[start : start + 2], "little")
        if entry.compress_size < 0 or entry.file_offset <= start:
            raise _damaged()
        self._go_to(entry.file_offset + entry.compress_size)

    def _go_to(self, at: int) -> None:
        header = self._data[at : at + _LEVEL + 1]
        method = header[_METHOD]
        if header.startswith(b"\0"):  # the end; a modem's padding may follow
            at = len(self._data) - 1
        elif len(header) <= _LEVEL or method[::4] != b"--" or not method[1:4].isalnum():
            raise _damaged()
        elif method == b"-lh4-":  # the same with a smaller window; lhafile does not check a header's sum
            self.file.getbuffer()[at + _METHOD.start : at + _METHOD.stop] = b"-lh5-"
        elif method not in lhafile.LhaFile.SUPPORTED_COMPRESS_TYPE:
            message = _("an LhA archive packed with {method}, which is not read; unpack it first")
            raise SideError(message.format(method=method.decode()))
        elif header[_LEVEL] == 3:
            raise SideError(_("an LhA archive with headers of level 3, which are not read; unpack it first"))
        self.file.seek(at)


def members(file: BinaryIO) -> list[Member]:
    walk = _Walk(file.read())
    with _lha_errors():
        archive = lhafile.LhaFile(walk.file, callback=walk.after_header)
    return [
        Member(as_utf8(name, "latin-1"), entry.file_size, partial(_read, archive, name))
        for name, entry in archive.NameToInfo.items()
        if entry.compress_type != b"-lhd-" and not name.endswith("/")
    ]


def _read(archive: Any, name: str) -> bytes:
    with _lha_errors():
        return bytes(archive.read(name))


@contextmanager
def _lha_errors() -> Iterator[None]:
    try:
        yield
    except SideError:
        raise
    except _DAMAGE as error:
        raise _damaged() from error


def _damaged() -> SideError:
    return SideError(_("the LhA archive is damaged or cut off"))
