"""PCX in all its layouts, of which Pillow's own reader knows half."""

import struct
from collections.abc import Iterator
from functools import reduce

from PIL import Image, ImageChops

from side_amiga.base.i18n import _
from side_amiga.formats.ilbm.compression import long_row
from side_amiga.formats.picture import PICTURE_PIXELS, PLANAR_PIXELS, check_size
from side_amiga.formats.pictures.frame import Frame, Request, damage_named, damaged, unread_kind

_HEADER = struct.Struct("<xBBBHHHH4x48sxBHH58x")
_WITHOUT_PALETTE = 3  # a version
_GREY = 2  # a kind of palette
_VGA_SIZE, _VGA_MARK = 769, b"\x0c"
_LONGEST_RUN = 63
_MOST_BYTES = 5 * PLANAR_PIXELS  # four planes, and padding
_EGA = bytes.fromhex(
    "000000 0000aa 00aa00 00aaaa aa0000 aa00aa aa5500 aaaaaa 555555 5555ff 55ff55 55ffff"
    " ff5555 ff55ff ffff55 ffffff"
)


def frames(request: Request) -> Iterator[Frame]:
    data = request.data
    with damage_named("PCX", struct.error):
        fields = _HEADER.unpack_from(data)
    version, packed, bits, left, top, right, bottom, colors, planes, stride, shades = fields
    size = right - left + 1, bottom - top + 1
    check_size(*size, PLANAR_PIXELS if bits == 8 and planes > 1 else PICTURE_PIXELS)
    if bits < 8 and bits * planes > 4:
        raise unread_kind("PCX", _("{planes} planes of {bits} bits").format(planes=planes, bits=bits))
    stride = max(stride, (size[0] * bits + 7) // 8)
    with damage_named("PCX", ValueError):
        rows = _unpacked(data[_HEADER.size :], stride * planes * size[1]) if packed else data[_HEADER.size :]
        layout = "P" if bits == 8 else f"P;{bits}"
        stored = (
            Image.frombytes("P", size, rows[plane * stride :], "raw", layout, stride * planes)
            for plane in range(planes)
        )
        bands = [Image.frombytes("L", size, band.tobytes()) for band in stored]
    if bits < 8:
        shifted = (
            band.point([index << bits * n & 255 for index in range(256)]) for n, band in enumerate(bands)
        )
        image = reduce(ImageChops.add, shifted)
        image.putpalette(_header_palette(colors, version, bits * planes))
        yield Frame(image)
    elif planes > 2:
        yield Frame(Image.merge("RGBA"[:planes], bands))
    else:
        if data[-_VGA_SIZE:].startswith(_VGA_MARK) and len(data) > _HEADER.size + _VGA_SIZE:
            bands[0].putpalette(data[1 - _VGA_SIZE :])
        elif shades != _GREY:
            raise damaged("PCX")  # the palette comes last
        yield Frame(bands[0], mask=bands[1] if planes == 2 else None)


def _unpacked(packed: bytes, size: int) -> bytes:
    """As one long row, because runs may cross the ends of rows."""
    if size > min(len(packed) * _LONGEST_RUN, _MOST_BYTES):
        raise damaged("PCX")
    return long_row(Image.frombytes("L", (size, 1), packed, "pcx", "L", size))


def _header_palette(colors: bytes, version: int, depth: int) -> bytes:
    if depth == 1:
        return b"\0\0\0\xff\xff\xff"
    if depth == 2 and (version == _WITHOUT_PALETTE or not any(colors[1:3] + colors[4:12])):
        # CGA: any background, and three colours from two sets, dim or bright.
        first = 2 + (colors[3] >> 6 & 1) + 8 * (colors[3] >> 5 & 1)
        return b"".join(
            _EGA[3 * index : 3 * index + 3] for index in (colors[0] >> 4, first, first + 2, first + 4)
        )
    return (_EGA if version == _WITHOUT_PALETTE or not any(colors) else colors)[: 3 << depth]
