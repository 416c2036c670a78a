"""Colour profiles: from a camera's or a printer's colours to the screen's."""

import io
from itertools import product

from PIL import Image, ImageChops, ImageCms

from side_amiga.base.errors import Warn
from side_amiga.base.i18n import _

_SPACES = {"RGB": b"RGB ", "RGBA": b"RGB ", "L": b"GRAY", "CMYK": b"CMYK"}
_PROBE = bytes(level for color in product((0, 16, 64, 128, 192, 255), repeat=3) for level in color)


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
    return (
        max(ImageChops.difference(probe.convert("RGB"), transform.apply(probe).convert("RGB")).tobytes()) <= 1
    )
