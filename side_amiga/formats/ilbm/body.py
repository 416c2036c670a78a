"""From a BODY or ABIT chunk to a byte a pixel."""

from typing import NamedTuple

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.ilbm.compression import unpack, unpack_vdat
from side_amiga.formats.ilbm.header import (
    ACBM,
    BYTERUN1,
    MASK_PLANE,
    PBM,
    UNCOMPRESSED,
    VDAT,
    Header,
    cut_off,
    unsupported_planes,
)
from side_amiga.formats.ilbm.planes import crop, split, to_pixels


class Raster(NamedTuple):
    """A body's pixels, unpacked to a byte each."""

    channels: list[bytes]
    """One for each eight planes: indices; or red, green, blue and perhaps alpha."""
    mask: bytes | None = None
    """0 or 255 a pixel."""


def read_raster(kind: bytes, header: Header, body: bytes) -> Raster:
    if header.planes not in range(1, 9) and (kind == PBM or header.planes not in (24, 32)):
        raise unsupported_planes(header)
    if kind == PBM:
        padded = header.width + header.width % 2
        return Raster([crop(_unpacked(header, body, padded * header.height), padded, header.width)])
    return raster_of(header, _contiguous(header, body) if kind == ACBM else interleaved_planes(header, body))


def raster_of(header: Header, planes: list[bytes]) -> Raster:
    """A plane beyond those that the header counts is the mask."""

    def pixels(planes: list[bytes]) -> bytes:
        return crop(to_pixels(planes), 8 * header.row_bytes, header.width)

    colors, masks = planes[: header.planes], planes[header.planes :]
    channels = [pixels(colors[at : at + 8]) for at in range(0, header.planes, 8)]
    return Raster(channels, pixels(masks * 8) if masks else None)


def interleaved_planes(header: Header, body: bytes) -> list[bytes]:
    if header.compression == VDAT:
        return unpack_vdat(body, header)
    count = header.planes + (header.masking == MASK_PLANE)
    rows = split(_unpacked(header, body, count * header.row_bytes * header.height), header.row_bytes)
    return [b"".join(rows[plane::count]) for plane in range(count)]


def _contiguous(header: Header, body: bytes) -> list[bytes]:
    """An ABIT chunk is never packed, whatever the BMHD that was copied from an ILBM says."""
    size = header.row_bytes * header.height
    if len(body) < header.planes * size:
        raise cut_off()
    count = min(header.planes + (header.masking == MASK_PLANE), len(body) // size)
    return list(split(body[: count * size], size))


def _unpacked(header: Header, body: bytes, size: int) -> bytes:
    if header.compression == BYTERUN1:
        return unpack(body, size)
    if header.compression != UNCOMPRESSED:
        raise SideError(_("compression method {number} is not supported").format(number=header.compression))
    if len(body) < size:
        raise cut_off()
    return body[:size]
