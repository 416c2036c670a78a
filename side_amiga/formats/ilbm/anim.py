"""Deluxe Paint's animations and anim brushes: an ILBM, then how each frame differs from an earlier."""

import struct
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.base.worker import checkpoint
from side_amiga.formats.iff import Chunk, Form, read_form, too_many_chunks
from side_amiga.formats.ilbm.body import interleaved_planes, raster_of
from side_amiga.formats.ilbm.header import ILBM, Header, cut_off, damaged, unsupported_planes
from side_amiga.formats.ilbm.reader import header_and_body, picture_of
from side_amiga.formats.picture import UNTIMED, Picture, check_length

ANIM = b"ANIM"
MOST_STEPS = 5_000_000
"""Columns and runs in all the differences: a few seconds' work, and more than ten floppy disks hold."""

_ANHD = struct.Struct(">B13xIBxI")
_WHOLE, _BYTE_COLUMNS = 0, 5  # ways to store a frame
_XOR = 0b110  # the standard names one of these bits, and the note on anim brushes the other
_MOST_PROPERTIES = 64
_POINTERS = struct.Struct(">8I")


class _Stored(NamedTuple):
    """One frame's chunks, and what its ANHD says."""

    form: Form
    method: int
    jiffies: int
    """Sixtieths of a second since the frame before."""
    back: int
    """How many frames earlier the one that it differs from is."""
    xor: bool


def first_picture(data: bytes) -> bytes:
    """The ILBM file that an animation begins with."""
    return _files(read_form(data))[0]


def frames(data: bytes) -> Iterator[tuple[Picture, int]]:
    """Each frame and its milliseconds, without the copies that are added for looping."""
    stored = _read(data)
    form = stored[0].form
    header = header_and_body(form)[0]
    length = _length(stored)
    check_length(length, header.width, header.height)
    # Each frame is read with the first one's properties, so not with any number of them.
    properties, colors = form.chunks[:_MOST_PROPERTIES], form.all(b"CMAP")[-1:]
    for number, planes in enumerate(islice(_planes(stored), length)):
        colors = stored[number].form.all(b"CMAP")[-1:] or colors
        form = Form(ILBM, properties + [Chunk(b"CMAP", cmap) for cmap in colors])
        following = stored[min(number + 1, len(stored) - 1)]
        jiffies = 0 if following.xor else following.jiffies  # a brush has no speed of its own
        yield picture_of(form, header, raster_of(header, planes)), round(jiffies * 1000 / 60) or UNTIMED


def count(data: bytes) -> int:
    return _length(_read(data))


def _files(outer: Form) -> list[bytes]:
    inner = [data for data in outer.all(b"FORM") if data.startswith(ILBM)]
    if not inner:
        raise cut_off() if outer.cut_off else SideError(_("the animation has no frames"))
    return [b"FORM" + len(data).to_bytes(4) + data for data in inner]


def _read(data: bytes) -> list[_Stored]:
    outer = read_form(data)
    if outer.cut_off:
        raise cut_off()
    stored = []
    chunks = 0
    for form in map(read_form, _files(outer)):
        if (chunks := chunks + len(form.chunks)) > limits.CHUNKS:
            raise too_many_chunks()
        method, jiffies, back, bits = _ANHD.unpack_from((form.first(b"ANHD") or b"").ljust(_ANHD.size, b"\0"))
        stored.append(_Stored(form, method, jiffies, back or 2, bool(bits & _XOR)))
    return stored


def _length(stored: list[_Stored]) -> int:
    """A looping file ends with its first frame again, or its first two. DPAN has the true number."""
    stated = int.from_bytes((stored[0].form.first(b"DPAN") or b"")[2:4])
    if stated and 0 <= len(stored) - stated <= 2:
        return stated
    header = header_and_body(stored[0].form)[0]
    check_length(len(stored), header.width, header.height)
    looks = list(zip(_planes(stored), (frame.form.first(b"CMAP") for frame in stored), strict=True))
    for copies in (2, 1):
        if len(looks) >= 2 * copies and all(
            planes == last_planes and last_cmap in (None, cmap)
            for (planes, cmap), (last_planes, last_cmap) in zip(looks[:copies], looks[-copies:], strict=True)
        ):
            return len(looks) - copies
    return len(looks)


def _planes(stored: list[_Stored]) -> Iterator[list[bytes]]:
    header, body = header_and_body(stored[0].form)
    if not 1 <= header.planes <= 8:
        raise unsupported_planes(header)
    earlier = deque([interleaved_planes(header, body)], maxlen=max(frame.back for frame in stored))
    yield earlier[0]
    steps = 0
    for frame in stored[1:]:
        checkpoint()
        if frame.method == _WHOLE:
            planes = interleaved_planes(header, frame.form.first(b"BODY") or b"")
        elif frame.method == _BYTE_COLUMNS:
            planes = list(earlier[-min(frame.back, len(earlier))])
            delta = frame.form.first(b"DLTA") or b""
            starts = _POINTERS.unpack_from(delta[: _POINTERS.size].ljust(_POINTERS.size, b"\0"))
            for number, start in enumerate(starts[: len(planes)]):
                if start:
                    planes[number], taken = _changed(planes[number], header, delta, start, frame.xor)
                    if (steps := steps + taken) > MOST_STEPS:
                        raise SideError(_("the animation has too many changes; save a shorter one"))
        else:
            message = _("the animation uses ANIM method {number}; save it as ANIM 5, as Deluxe Paint does")
            raise SideError(message.format(number=frame.method))
        earlier.append(planes)
        yield planes


def _changed(before: bytes, header: Header, delta: bytes, at: int, xor: bool) -> tuple[bytes, int]:
    """The new plane, and the steps taken. Each column of bytes is a count of skips, repeats and copies."""
    stride = header.row_bytes
    plane = bytearray(len(before) if xor else before)
    steps = columns = (header.width + 7) // 8
    try:
        for place in range(columns):
            runs, at = delta[at], at + 1
            steps += runs
            for _run in range(runs):
                code = delta[at]
                if code >= 0x80:
                    new, at = delta[at + 1 : at + code - 0x7F], at + code - 0x7F
                elif code == 0:
                    new, at = bytes([delta[at + 2]]) * delta[at + 1], at + 3
                else:
                    place, at = place + code * stride, at + 1
                    continue
                if new:
                    plane[place : place + (len(new) - 1) * stride + 1 : stride] = new
                    place += len(new) * stride
    except (IndexError, ValueError) as error:  # it ran off the chunk, or off the plane
        raise damaged("DLTA") from error
    if at > len(delta):
        raise damaged("DLTA")
    if xor:
        return (int.from_bytes(before) ^ int.from_bytes(plane)).to_bytes(len(before)), steps
    return bytes(plane), steps
