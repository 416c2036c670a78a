"""GIF, put together as browsers do it.

Pillow undoes the compression. Its own reader loses the indices after the first frame, and the transparency
too if that frame has none.
"""

import re
import struct
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from PIL import Image

from side_amiga.formats.colors import greys, palette_bytes
from side_amiga.formats.ilbm.ranges import read_grafx2
from side_amiga.formats.picture import UNTIMED, check_length, check_size
from side_amiga.formats.pictures.frame import Frame, Request, damage_named, damaged, too_many_pieces

MOST_BLOCKS = 500_000
"""A full one holds 255 bytes, so this is room for the largest file."""

_SCREEN = struct.Struct("<6xHHBxB")
_DESCRIPTOR = struct.Struct("<HHHHB")
_CONTROL = struct.Struct("<xBHB")
_EXTENSION, _IMAGE, _TRAILER = b"!,;"
CONTROL_LABEL = b"\xf9"
GRAFX2_CYCLES = b"\xff\x0bCRNG\0\0\0\x001.0"
LOOP = b"\xff\x0bNETSCAPE2.0"
_LONGEST_WAIT = re.compile(rb"!\xf9\x04.\xff\xff", re.S)
_CLEAR, _RESTORE = 2, 3  # what becomes of a frame before the next is drawn
_ERRORS = struct.error, IndexError, ValueError


class _Patch(NamedTuple):
    """A rectangle that is drawn over what the earlier frames left."""

    box: tuple[int, int, int, int]
    palette: bytes
    interlaced: bool
    packed: bytes
    clear: int | None
    disposal: int
    milliseconds: int
    cycles: bytes


def frames(request: Request) -> Iterator[Frame]:
    with damage_named("GIF", *_ERRORS):
        width, height, _flags, shape = _SCREEN.unpack_from(request.data)
    aspect = Fraction(shape + 15, 64).as_integer_ratio() if shape else (1, 1)
    layers = layer_count(request.data)
    for number, patch in enumerate(_patches(request.data)):
        if number == 0:
            first = patch
            size = max(width, patch.box[2]), max(height, patch.box[3])
            check_size(*size)
            canvas, mask = Image.new("P", size, patch.clear or 0), Image.new("L", size)
            canvas.putpalette(patch.palette)
        elif patch.palette != first.palette and canvas.mode == "P":
            canvas = canvas.convert("RGB")
        check_length(number + 1, patch.box[2] - patch.box[0], patch.box[3] - patch.box[1])
        covered = (canvas.crop(patch.box), mask.crop(patch.box)) if patch.disposal == _RESTORE else None
        _draw(patch, canvas, mask)
        if number + 1 >= layers:
            yield Frame(canvas, patch.milliseconds, aspect, read_grafx2(first.cycles), mask)
        if covered:
            canvas.paste(covered[0], patch.box)
            mask.paste(covered[1], patch.box)
        elif patch.disposal == _CLEAR:
            canvas.paste((first.clear or 0) if canvas.mode == "P" else 0, patch.box)
            mask.paste(0, patch.box)


def count(data: bytes) -> int:
    return 1 if layer_count(data) else sum(1 for _patch in _patches(data))


def layer_count(data: bytes) -> int:
    """GrafX2 saves layers as frames that never loop, and end with the longest wait. Else 0."""
    if LOOP in data or not _LONGEST_WAIT.search(data):
        return 0
    waits = [patch.milliseconds for patch in _patches(data)]
    return len(waits) if waits[-1] == 10 * 0xFFFF else 0


def _draw(patch: _Patch, canvas: Image.Image, mask: Image.Image) -> None:
    left, top, right, bottom = patch.box
    with damage_named("GIF", *_ERRORS):
        bits, size = patch.packed[0], (right - left, bottom - top)
        image = Image.frombytes("L", size, patch.packed[1:], "gif", bits, patch.interlaced, -1)
    drawn = image.point([255 * (index != patch.clear) for index in range(256)])
    image.putpalette(patch.palette)
    canvas.paste(image, patch.box, drawn)
    mask.paste(255, patch.box, drawn)


def blocks(data: bytes) -> Iterator[bytes]:
    """The header with its palette, then each extension and image. A cut-off file raises IndexError."""
    at = _palette(data, _SCREEN.size, _SCREEN.unpack_from(data)[2])[1]
    yield data[:at]
    pieces = 0
    while at < len(data) and data[at] != _TRAILER:
        start, kind = at, data[at]
        at += 1
        if kind == _IMAGE:
            at = _palette(data, at + _DESCRIPTOR.size, _DESCRIPTOR.unpack_from(data, at)[-1])[1]
        if kind in (_IMAGE, _EXTENSION):  # some writers leave stray bytes between them
            at += 1
            while data[at] and (pieces := pieces + 1) <= MOST_BLOCKS:
                at += 1 + data[at]
            at += 1
        if (pieces := pieces + 1) > MOST_BLOCKS:
            raise too_many_pieces()
        if kind in (_IMAGE, _EXTENSION):
            yield data[start:at]


def _patches(data: bytes) -> Iterator[_Patch]:
    control, cycles, found = (0, 0, 0), b"", False
    with damage_named("GIF", *_ERRORS):
        rest = blocks(data)
        shared = next(rest)[_SCREEN.size :]
        for block in rest:
            if block[0] == _IMAGE:
                left, top, width, height, layout = _DESCRIPTOR.unpack_from(block, 1)
                check_size(width, height)
                own, start = _palette(block, 1 + _DESCRIPTOR.size, layout)
                flags, hundredths, clear = control
                yield _Patch(
                    (left, top, left + width, top + height),
                    own or shared or palette_bytes(greys(256)),
                    bool(layout & 0x40),
                    block[start:],
                    clear if flags & 1 else None,
                    flags >> 2 & 7,
                    10 * hundredths if hundredths > 1 else UNTIMED,
                    cycles,
                )
                control, found = (0, 0, 0), True
            elif block.startswith(CONTROL_LABEL, 1):
                control = _CONTROL.unpack_from(block, 2)
            elif block.startswith(GRAFX2_CYCLES, 1):
                start = 1 + len(GRAFX2_CYCLES)
                cycles = block[start + 1 : start + 1 + block[start]]
    if not found:
        raise damaged("GIF")


def _palette(data: bytes, at: int, flags: int) -> tuple[bytes, int]:
    end = at + (6 << (flags & 7) if flags & 0x80 else 0)
    return data[at:end], end
