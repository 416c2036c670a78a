"""Zips, LhA archives and Amiga disks."""

import re
import zlib
from contextlib import suppress
from typing import BinaryIO

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.archives import adf, lha, zips
from side_amiga.formats.archives.member import Member
from side_amiga.formats.zip_documents import document_kind

HEAD_BYTES = 4096  # enough for `kind_of`
SUFFIXES = {"zip": ".zip", "LhA": ".lha", "ADF": ".adf", "ADZ": ".adz"}

_DISK = rb"DOS[\x00-\x07]"
_MARKS = {
    "zip": rb"PK(\x03\x04|\x05\x06|\x07\x08)",
    "LhA": rb"(?s)..-(lh[0-9a-z]|lz[s45]|pm[012])-.{13}[\x00-\x03]",
    "ADF": _DISK,
    "DMS": rb"DMS!",
    "LZX": rb"LZX\0",
    "RAR": rb"Rar!\x1a\x07",
    "7z": rb"7z\xbc\xaf",
}
_READERS = {"zip": zips.members, "LhA": lha.members, "ADF": adf.members, "ADZ": adf.members}


def kind_of(head: bytes) -> str | None:
    """A key of SUFFIXES, the name of an archive that is known but not read, or None."""
    if document_kind(head):  # a paint program's picture or palette, which only happens to be a zip
        return None
    if head.startswith(b"\x1f\x8b"):
        with suppress(zlib.error):
            if re.match(_DISK, zlib.decompressobj(wbits=31).decompress(head[:HEAD_BYTES], 4)):
                return "ADZ"
    return next((kind for kind, mark in _MARKS.items() if re.match(mark, head)), None)


def members(file: BinaryIO) -> list[Member]:
    """The files, without folders. They can be read for as long as `file` is open."""
    kind = kind_of(file.read(HEAD_BYTES))
    file.seek(0)
    if kind is None:
        raise SideError(_("not a zip, an LhA archive or an Amiga disk"))
    if kind not in _READERS:
        raise SideError(_("{kind} archives are not read; unpack it first").format(kind=kind))
    return _READERS[kind](file)
