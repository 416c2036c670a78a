"""ICC colour profiles: bringing a picture to sRGB, and cleaning a profile that is to be shared."""

import io
import struct
from itertools import product

from PIL import Image, ImageChops, ImageCms

from side_amiga.base.errors import Warn
from side_amiga.base.i18n import _

_SPACES = {"RGB": b"RGB ", "RGBA": b"RGB ", "L": b"GRAY", "CMYK": b"CMYK"}
_PROBE = bytes(level for color in product((0, 16, 64, 128, 192, 255), repeat=3) for level in color)
_HEADER_SIZE = 128
_TAG = struct.Struct(">4sII")  # name, place, size
_MOST_TAGS = 100  # as LittleCMS has it
_KEPT = {
    *(b"wtpt", b"bkpt", b"chad", b"chrm", b"cicp", b"lumi", b"rXYZ", b"gXYZ", b"bXYZ"),
    *(b"rTRC", b"gTRC", b"bTRC", b"kTRC", b"gamt", b"desc", b"cprt"),
    *(b"%s%d" % (table, intent) for table in (b"A2B", b"B2A", b"D2B", b"B2D") for intent in range(4)),
}


def to_srgb(image: Image.Image, profile: bytes, warn: Warn) -> Image.Image:
    """`image` itself if its profile is sRGB by another name, so that rounding changes no colour."""
    if profile[16:20] != _SPACES[image.mode] and profile[16:20] in _SPACES.values():
        return image  # left over from before the picture's mode was changed
    try:
        source, srgb = ImageCms.ImageCmsProfile(io.BytesIO(profile)), ImageCms.createProfile("sRGB")
        mode = "RGBA" if image.mode == "RGBA" else "RGB"
        transform = ImageCms.buildTransform(source, srgb, image.mode, mode)
        return image if _changes_nothing(transform, image.mode) else transform.apply(image)
    except (OSError, ValueError, ImageCms.PyCMSError):
        warn(_("its color profile is damaged, so the colors are used as they are"))
        return image


def _changes_nothing(transform: ImageCms.ImageCmsTransform, mode: str) -> bool:
    probe = Image.frombytes("RGB", (len(_PROBE) // 3, 1), _PROBE).convert(mode)
    difference = ImageChops.difference(probe.convert("RGB"), transform.apply(probe).convert("RGB"))
    return max(difference.tobytes()) <= 1


def clean_profile(profile: bytes | None) -> bytes | None:
    """Leaves out what it says of the machine: a screenshot's holds the monitor's serial number.

    A damaged profile changes no colour, and gives None.
    """
    if not profile or profile[36:40] != b"acsp":
        return None
    count = int.from_bytes(profile[_HEADER_SIZE : _HEADER_SIZE + 4])
    table = profile[_HEADER_SIZE + 4 :][: count * _TAG.size]
    if count > _MOST_TAGS or len(table) < count * _TAG.size:
        return None
    tags = [tag for tag in _TAG.iter_unpack(table) if tag[0] in _KEPT]
    if len(tags) == count:
        return profile[: int.from_bytes(profile[:4])]
    start = _HEADER_SIZE + 4 + len(tags) * _TAG.size
    places: dict[tuple[int, int], int] = {}  # tags may share their bytes
    body = bytearray()
    for _name, at, size in tags:
        if (at, size) not in places:
            places[at, size] = start + len(body)
            body += profile[at : at + size] + bytes(-size % 4)
            if len(body) > len(profile):
                return None
    # Without the date, the device's maker and model, and the checksum.
    header = profile[4:24] + bytes(12) + profile[36:48] + bytes(8) + profile[56:80] + bytes(48)
    table = b"".join(_TAG.pack(name, places[at, size], size) for name, at, size in tags)
    return (start + len(body)).to_bytes(4) + header + len(tags).to_bytes(4) + table + body
