"""The IFF container (EA IFF 85): a FORM of some kind, holding chunks."""

import re
import struct
from collections.abc import Iterable
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _

_HEAD = struct.Struct(">4sI")
_ID = re.compile(rb"[ -~]{4}")


class Chunk(NamedTuple):
    id: bytes
    data: bytes


class Form(NamedTuple):
    kind: bytes
    chunks: list[Chunk]
    cut_off: bool = False
    """The file ends sooner than it says. The last chunk then holds the bytes that are there."""

    def first(self, id: bytes) -> bytes | None:
        return next((chunk.data for chunk in self.chunks if chunk.id == id), None)

    def all(self, id: bytes) -> list[bytes]:
        return [chunk.data for chunk in self.chunks if chunk.id == id]


def form_kind(data: bytes) -> bytes | None:
    """`b"ILBM"`, `b"8SVX"` and so on; None if this is no IFF file."""
    return bytes(data[8:12]) if data[:4] == b"FORM" and len(data) >= 12 else None


def read_form(data: bytes) -> Form:
    kind = form_kind(data)
    if kind is None:
        raise SideError(_("the file is cut off") if data[:4] == b"FORM" else _("not an IFF file"))
    end = 8 + _HEAD.unpack_from(data)[1]
    cut_off = end > len(data) + len(data) % 2  # the last pad byte is often left out
    chunks: list[Chunk] = []
    at = 12
    while at + _HEAD.size <= len(data):
        name, size = _HEAD.unpack_from(data, at)
        start = at + _HEAD.size
        whole = start + size <= len(data)
        # Some writers understate the FORM's length, so whole chunks after its end still count.
        if at >= end and not (whole and _ID.match(name) and name != b"FORM"):
            break
        if not (size or _ID.match(name)):  # zeros that fill out a disk block
            break
        if len(chunks) == limits.CHUNKS:
            raise too_many_chunks()
        chunks.append(Chunk(name, bytes(data[start : start + size])))
        cut_off |= not whole
        at = start + size
        if size % 2 and (_ID.match(data, at + 1) or not _ID.match(data, at)):  # some never pad
            at += 1
    return Form(kind, chunks, cut_off)


def too_many_chunks() -> SideError:
    return SideError(_("the IFF file has more than {count} chunks").format(count=limits.CHUNKS))


def write_form(kind: bytes, chunks: Iterable[tuple[bytes, bytes]]) -> bytes:
    parts = [kind]
    for name, data in chunks:
        parts += _HEAD.pack(name, len(data)), data, bytes(len(data) % 2)
    return b"".join([_HEAD.pack(b"FORM", sum(map(len, parts))), *parts])
