"""The merged picture of a Photoshop file.

Pillow's own reader lacks 16 bits and PSB, misreads a file with spare channels, and leaves a white fringe.
"""

import io
import struct
from collections.abc import Iterator
from fractions import Fraction

from PIL import Image, ImageChops

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.base.worker import checkpoint
from side_amiga.formats.ilbm.aspect import Aspect
from side_amiga.formats.ilbm.planes import interleave
from side_amiga.formats.picture import check_size
from side_amiga.formats.pictures.frame import (
    Frame,
    Request,
    damage_named,
    damaged,
    too_many_pieces,
    unread_kind,
)

_HEADER = struct.Struct(">4xH6xHIIHH")
_MODES = {0: "1", 1: "L", 2: "P", 3: "RGB", 4: "CMYK", 8: "L", 9: "LAB"}  # 8 is duotone
_LAYOUTS = {1: "1;I", 8: "L", 16: "L;16B"}
_PROFILE, _CLEAR_INDEX, _VERSION_INFO, _PIXEL_SHAPE = 1039, 1047, 1057, 1064
_RAW, _PACKBITS = 0, 1
_BAND = 1 << 20  # pixels


def frames(request: Request) -> Iterator[Frame]:
    with damage_named("PSD", struct.error, ValueError, IndexError):
        frame = _read(request.data)
    yield frame


def _read(data: bytes) -> Frame:
    file = io.BytesIO(data)
    version, stored, height, width, depth, color_mode = _HEADER.unpack(file.read(_HEADER.size))
    check_size(width, height)
    if color_mode not in _MODES:
        raise unread_kind("PSD", _("multichannel color"))
    if depth not in _LAYOUTS:
        raise unread_kind("PSD", _("{bits} bits a channel").format(bits=depth))
    mode, long = _MODES[color_mode], 4 * version  # version 2, PSB, has longer lengths
    palette, resources, layers = _section(file, 4), _resources(_section(file, 4)), _section(file, long)
    if resources.get(_VERSION_INFO, b"")[4:5] == b"\0":
        raise SideError(
            _('the Photoshop file holds no merged picture; save it with "Maximize Compatibility"')
        )
    colors = Image.getmodebands(mode)
    # A spare channel may be a saved selection. It is transparency if the count of layers is negative.
    see_through = stored > colors and (
        (any(layers[:long]) and layers[long] >= 0x80) or b"8BIMMt16" in layers or b"8B64Mt16" in layers
    )
    bands = list(_channels(file, (width, height), depth, version, stored, colors + see_through))
    mask = bands.pop() if see_through else None
    if mode == "CMYK":
        for number, band in enumerate(bands):  # in place, so that only one is held twice
            bands[number] = ImageChops.invert(band)
    elif mask and mode in ("RGB", "L") and all(_is_over_white(band, mask) for band in bands):
        for band in bands:
            _take_off_white(band, mask)
    image = Image.merge(mode, bands) if colors > 1 else bands[0]
    if mode == "P":
        image.putpalette(interleave([palette[at : at + 256] for at in (0, 256, 512)]))
        if _CLEAR_INDEX in resources:
            image.info["transparency"] = int.from_bytes(resources[_CLEAR_INDEX][:2]) & 0xFF
    return Frame(image, aspect=_aspect(resources), mask=mask, profile=resources.get(_PROFILE))


def _section(file: io.BytesIO, length_size: int) -> bytes:
    size = int.from_bytes(file.read(length_size))
    if len(section := file.read(min(size, limits.FILE_BYTES))) < size:
        raise damaged("PSD")
    return section


def _resources(section: bytes) -> dict[int, bytes]:
    file = io.BytesIO(section)
    found: dict[int, bytes] = {}
    for _resource in range(limits.CHUNKS):
        if file.tell() >= len(section):
            return found
        number, name_size = struct.unpack(">4xHB", file.read(7))
        file.read(name_size | 1)
        found[number] = _section(file, 4)
        file.read(len(found[number]) % 2)
    raise too_many_pieces()


def _channels(
    file: io.BytesIO, size: tuple[int, int], depth: int, version: int, stored: int, wanted: int
) -> Iterator[Image.Image]:
    method = int.from_bytes(file.read(2))
    if method not in (_RAW, _PACKBITS):
        raise unread_kind("PSD", _("ZIP compression"))
    mode, height = "1" if depth == 1 else "L", size[1]
    row_sizes = struct.Struct(f">{height}{'H' if version == 1 else 'I'}")
    table = file.read(row_sizes.size * stored) if method == _PACKBITS else b""
    for channel in range(wanted):
        checkpoint()
        if method == _RAW:
            yield Image.frombytes(
                mode, size, file.read((size[0] * depth + 7) // 8 * height), "raw", _LAYOUTS[depth]
            )
        else:
            packed = file.read(sum(row_sizes.unpack_from(table, channel * row_sizes.size)))
            yield Image.frombytes(mode, size, packed, "packbits", _LAYOUTS[depth])


def _is_over_white(channel: Image.Image, alpha: Image.Image) -> bool:
    """Photoshop and GIMP blend soft edges with white, and ImageMagick does not. Then none can be dark."""
    return not any(ImageChops.add(channel, alpha).histogram()[:250])


def _take_off_white(channel: Image.Image, alpha: Image.Image) -> None:
    """Inverted, a blend with white is the same as multiplying by alpha."""
    rows = max(1, _BAND // channel.width)
    for top in range(0, channel.height, rows):
        checkpoint()
        box = 0, top, channel.width, min(top + rows, channel.height)
        multiplied = Image.merge("La", (ImageChops.invert(channel.crop(box)), alpha.crop(box)))
        channel.paste(ImageChops.invert(multiplied.convert("LA").getchannel(0)), box)


def _aspect(resources: dict[int, bytes]) -> Aspect:
    (ratio,) = struct.unpack(">4xd", resources[_PIXEL_SHAPE]) if _PIXEL_SHAPE in resources else (1,)
    return Fraction(ratio).limit_denominator(255).as_integer_ratio() if 0.2 <= ratio <= 5 else (1, 1)
