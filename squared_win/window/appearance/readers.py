"""Other people's files: a theme in any encoding, and a picture for the wallpaper. It is slow to import."""

import io
import struct
import warnings
from pathlib import Path

import pygame
from PIL import Image, ImageOps, UnidentifiedImageError

from retro_host.text import decode_text
from squared_win.errors import SquaredError
from squared_win.i18n import _
from squared_win.store import disk
from squared_win.window.appearance import themes
from squared_win.window.appearance.schemes import Scheme

_THEME_MIB, _PICTURE_MIB = 1, 128
_MEGAPIXELS = 120
_FORMATS = ("PNG", "JPEG", "BMP", "GIF", "WEBP")
_LARGEST_DESKTOP = (1280, 960)


def read_theme(path: Path) -> Scheme:
    """Raises SquaredError, as `read_picture` does."""
    data = _read(path, _THEME_MIB)
    try:
        return themes.decode(decode_text(data), path.stem)
    except SquaredError as error:
        raise disk.file_error(path, error) from error


def read_picture(path: Path) -> pygame.Surface:
    """The right way up, and no larger than it takes to fill a desktop."""
    data = _read(path, _PICTURE_MIB)
    too_large = _("the picture has more than {count} million pixels").format(count=_MEGAPIXELS)
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > _MEGAPIXELS * 10**6:
                raise Image.DecompressionBombError
            image.draft("RGB", (max(_LARGEST_DESKTOP),) * 2)
            image = ImageOps.exif_transpose(image)
            if image.mode.startswith("I"):  # sixteen bits of grey, which `convert` would clip
                image = image.point(lambda level: level / 257)
            image = image.convert("RGBA")
    except Image.DecompressionBombError as error:
        raise disk.file_error(path, too_large) from error
    except UnidentifiedImageError as error:
        raise disk.file_error(path, _("it is not a PNG, JPEG, BMP, GIF or WebP picture")) from error
    except (OSError, ValueError, SyntaxError, EOFError, struct.error) as error:
        raise disk.file_error(path, _("the picture is damaged or cut off")) from error
    if image.width > _LARGEST_DESKTOP[0] and image.height > _LARGEST_DESKTOP[1]:
        image = ImageOps.cover(image, _LARGEST_DESKTOP, Image.Resampling.HAMMING)
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")


def _read(path: Path, most_mib: int) -> bytes:
    data = disk.read_start(path, (most_mib << 20) + 1)
    if len(data) > most_mib << 20:
        raise disk.file_error(path, _("it is larger than {size} MiB").format(size=most_mib))
    return data
