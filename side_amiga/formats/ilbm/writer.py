"""From a picture to an ILBM that an Amiga's paint programs load."""

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.colors import covering, palette_bytes
from side_amiga.formats.iff import write_form
from side_amiga.formats.ilbm.aspect import write_aspect
from side_amiga.formats.ilbm.compression import pack_row
from side_amiga.formats.ilbm.header import (
    BMHD,
    BYTERUN1,
    FULL_CMAP,
    ILBM,
    MASK_PLANE,
    OPAQUE,
    TRANSPARENT_COLOR,
    Header,
)
from side_amiga.formats.ilbm.planes import split, to_planes
from side_amiga.formats.ilbm.ranges import write_crng
from side_amiga.formats.picture import Picture

_LONGEST_SIDE = 0xFFFF
_LARGEST_PAGE = 0x7FFF
_HALF_OPAQUE = bytes(128) + b"\xff" * 128


def encode(picture: Picture) -> bytes:
    """As few planes as the palette needs, or 24. Transparency becomes all or nothing."""
    width, height = picture.width, picture.height
    if max(width, height) > _LONGEST_SIDE:
        raise SideError(
            _("an IFF picture can be at most {count} pixels each way").format(count=_LONGEST_SIDE)
        )
    palette = covering(picture.palette, picture.pixels) if picture.indexed else ()
    depth = max(1, (len(palette) - 1).bit_length()) if palette else 24
    mask = picture.alpha.translate(_HALF_OPAQUE) if picture.alpha else None
    masking, transparent = _masking(picture, mask)
    aspect, mode = write_aspect(picture.aspect, width)
    page = min(width, _LARGEST_PAGE), min(height, _LARGEST_PAGE)
    header = Header(width, height, depth, masking, BYTERUN1, FULL_CMAP, transparent, *aspect, *page)

    channels = [picture.pixels] if palette else [picture.pixels[offset::3] for offset in range(3)]
    planes = [plane for channel in channels for plane in _planes(channel, header)][:depth]
    if mask and masking == MASK_PLANE:
        planes.append(_planes(mask, header)[0])
    lines = zip(*(split(plane, header.row_bytes) for plane in planes), strict=True)

    chunks = [(b"BMHD", BMHD.pack(*header))]
    if palette:
        chunks.append((b"CMAP", palette_bytes(palette)))
    chunks.append((b"CAMG", mode.to_bytes(4)))
    chunks += [(b"CRNG", write_crng(cycle)) for cycle in picture.cycles]
    chunks.append((b"BODY", b"".join(pack_row(row) for line in lines for row in line)))
    return write_form(ILBM, chunks)


def _masking(picture: Picture, mask: bytes | None) -> tuple[int, int]:
    """A transparent colour where that says it all: more programs understand it than a mask plane."""
    if mask is None or 0 not in mask:
        return OPAQUE, 0
    if picture.indexed:
        clear = picture.pixels[mask.index(0)]
        if mask == picture.pixels.translate(bytes(0 if index == clear else 255 for index in range(256))):
            return TRANSPARENT_COLOR, clear
    return MASK_PLANE, 0


def _planes(channel: bytes, header: Header) -> list[bytes]:
    padding = bytes(8 * header.row_bytes - header.width)
    return to_planes(padding.join([*split(channel, header.width), b""]))
