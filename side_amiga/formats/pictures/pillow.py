"""The kinds of picture that Pillow reads for us, in all their modes."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction
from typing import Any

from PIL import (
    AvifImagePlugin,
    BmpImagePlugin,
    Image,
    JpegImagePlugin,
    PngImagePlugin,
    TgaImagePlugin,
    TiffImagePlugin,
    WebPImagePlugin,
)

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.base.worker import checkpoint
from side_amiga.formats.ilbm.aspect import Aspect, believable
from side_amiga.formats.picture import PICTURE_PIXELS, UNTIMED, check_size
from side_amiga.formats.pictures.frame import SIDEWAYS, Frame, Request, damaged, too_many_pieces, unread_kind

# `Image.open` would try any of Pillow's formats, and refuse a large photo before it could be reduced.
OPENERS: dict[str, type] = {
    "PNG": PngImagePlugin.PngImageFile,
    "JPEG": JpegImagePlugin.JpegImageFile,
    "WEBP": WebPImagePlugin.WebPImageFile,
    "AVIF": AvifImagePlugin.AvifImageFile,
    "TIFF": TiffImagePlugin.TiffImageFile,
    "BMP": BmpImagePlugin.BmpImageFile,
    "TGA": TgaImagePlugin.TgaImageFile,
}

JPEG_PIXELS = 256_000_000
WEBP_PIXELS = 52_000_000
"""Pillow and libwebp hold four copies between them, so more would not fit in 1 GiB."""
PROGRESSIVE_SAMPLES = 400_000_000
"""A progressive JPEG is held whole, at two bytes a sample, however small it is to come out."""
WIDEST = 65_535
"""But for PNG, Pillow gathers a row piece by piece, in a time that grows with the square of its length."""

_ANIMATED = ("PNG", "WEBP", "AVIF")
_ORIENTATION, _SUBFILE_TYPE, _BITS, _DNG_VERSION = 0x112, 0xFE, 0x102, 0xC612  # TIFF and EXIF tags
_OPENING_READS = 20_000
_LOADING_READS = 500_000
_RUN_READS = 4_000_000  # a run-length BMP takes two for each run
_PIXEL_READ = 1024  # bytes; shorter ones are of headers
# Only its words tell a sound file that Pillow has no reader for from a damaged one.
_NOT_READ = re.compile(
    r"unsupported|not supported|not available|cannot handle|cannot load this|unknown (pixel|raw|TGA|data)",
    re.I,
)


class _RationedFile(io.BytesIO):
    """Pillow steps through chunks in Python, and millions of tiny ones would hold it for minutes."""

    reads_left = _OPENING_READS
    length = 0
    """Set once the file is open. From then on, how far it has been read is the work's progress."""

    def read(self, size: int | None = -1, /) -> bytes:
        self.reads_left -= 1
        if self.reads_left < 0:
            raise too_many_pieces()
        if self.length and size and size >= _PIXEL_READ:
            checkpoint(self.tell() / self.length)
        return super().read(size)


def frames(request: Request) -> Iterator[Frame]:
    with _reading(request.kind):
        image = _open(request.data, request.kind)
        if request.kind == "JPEG":
            _skip_detail(image, request)
        numbers = _frame_numbers(image)
    for number in numbers:
        with _reading(request.kind):
            image.seek(number)
            image.load()
            if request.kind in ("BMP", "TGA") and image.mode == "RGBA" and not image.getbbox():
                image.putalpha(255)  # a spare byte, left at nought
            milliseconds = (len(numbers) > 1 and round(image.info.get("duration") or 0)) or UNTIMED
            profile = image.info.get("icc_profile")
            profile = profile if isinstance(profile, bytes) else None
            aspect, orientation = _aspect(image), _orientation(image)
        yield Frame(image, milliseconds, aspect, profile=profile, orientation=orientation)


def count(data: bytes, kind: str) -> int:
    with _reading(kind):
        return len(_frame_numbers(_open(data, kind)))


def outline(data: bytes, kind: str) -> tuple[int, int, bool]:
    """Its size as it is stored, and whether it marks transparency."""
    with _reading(kind):
        image = _open(data, kind)
        return image.width, image.height, image.has_transparency_data


def jpeg_size(data: bytes) -> tuple[int, int]:
    """Its size when upright and before any reduction, found without decoding it."""
    with _reading("JPEG"):
        image = _open(data, "JPEG")
        return Frame(image, orientation=_orientation(image)).upright_size


@contextmanager
def _reading(kind: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (SideError, MemoryError):
        raise
    except Exception as error:  # Pillow's readers raise a dozen kinds, and document few of them
        raise unread_kind(kind, str(error)) if _NOT_READ.search(str(error)) else damaged(kind) from error


def _open(data: bytes, kind: str) -> Any:
    if kind == "WEBP":  # libwebp takes the memory as it opens the file
        check_size(*_webp_size(data), WEBP_PIXELS)
    file = _RationedFile(data)
    try:
        image = OPENERS[kind](file)
    except (ImportError, SyntaxError) as error:
        raise _refusal(data, kind, error) from error
    file.length = len(data)
    file.reads_left = _RUN_READS if kind == "BMP" else _LOADING_READS
    check_size(image.width, image.height, _jpeg_limit(image) if kind == "JPEG" else PICTURE_PIXELS)
    if kind != "PNG" and image.width > WIDEST:
        raise SideError(_("the picture is over the limit of {count} pixels across").format(count=WIDEST))
    if kind == "TIFF":
        _check_tiff(image)
    return image


def _check_tiff(image: Any) -> None:
    """Pillow would give a raw file's thumbnail, and greys on a scale that it does not tell."""
    if _DNG_VERSION in image.tag_v2 or image.tag_v2.get(_SUBFILE_TYPE) == 1:
        raise SideError(_("a camera's raw file, which Side cannot read; export it as a JPEG or PNG"))
    if image.info["compression"] == "webp":  # Pillow's builds of libtiff lack it
        raise unread_kind("TIFF", "WebP")
    if image.mode.startswith("I") and (bits := image.tag_v2[_BITS][0]) != 16:
        raise unread_kind("TIFF", _("{bits} bits a channel").format(bits=bits))


def _refusal(data: bytes, kind: str, error: Exception) -> Exception:
    """Why Pillow would not open a file, where its own words do not tell."""
    if isinstance(error, ImportError) or "not installed" in str(error):
        message = _("the Pillow library here cannot read {kind} pictures; export it as a JPEG or PNG")
        return SideError(message.format(kind=kind))
    if kind == "TIFF" and isinstance(error.__cause__, KeyError) and str(error.__cause__).isdigit():
        return unread_kind(kind, _("compression method {number}").format(number=error.__cause__))
    if kind == "TGA":  # which was told by a header that makes sense
        return unread_kind(kind, _("{bits} bits a pixel").format(bits=data[7] or data[16]))
    return SyntaxError(error)


def _frame_numbers(image: Any) -> range:
    """An APNG may begin with a picture that is only for programs that cannot animate."""
    frames = image.n_frames if image.format in _ANIMATED else 1
    return range(1 if frames > 1 and image.info.get("default_image") else 0, frames)


def _jpeg_limit(image: Any) -> int:
    if not image.info.get("progressive"):
        return JPEG_PIXELS
    samples: list[int] = [across * down for _id, across, down, _table in image.layer]
    return min(JPEG_PIXELS, PROGRESSIVE_SAMPLES * max(samples) // sum(samples))


def _skip_detail(image: Image.Image, request: Request) -> None:
    """libjpeg can decode at a half, a quarter or an eighth of the size."""
    width, height = image.size
    if request.enough:
        across, down = request.enough[::-1] if _orientation(image) in SIDEWAYS else request.enough
    else:
        across, down = width, height
    divisor = 4 if image.info.get("progressive") else 2  # whose samples take most of the memory already
    if width * height > 2 * PICTURE_PIXELS // divisor:
        across, down = min(across, width // divisor), min(down, height // divisor)
        if not request.enough:
            message = _("the photo is {width}x{height}, so it is read at a reduced size")
            request.warn(message.format(width=width, height=height))
    image.draft(None, (max(1, across), max(1, down)))


def _webp_size(data: bytes) -> tuple[int, int]:
    if len(data) < 30:
        raise EOFError
    if data[12:16] == b"VP8X":
        return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    if data[12:16] == b"VP8L":
        both = int.from_bytes(data[21:25], "little")
        return (both & 0x3FFF) + 1, (both >> 14 & 0x3FFF) + 1
    return int.from_bytes(data[26:28], "little") & 0x3FFF, int.from_bytes(data[28:30], "little") & 0x3FFF


def _orientation(image: Image.Image) -> int:
    if image.format == "TIFF":  # which Pillow turns as it loads
        return 1
    if image.format == "PNG" and not {"exif", "Raw profile type exif"} & image.info.keys():
        return 1  # asking would import the TIFF reader
    with suppress(Exception):  # cameras' EXIF data is often broken, and the picture is none the worse
        return int(image.getexif().get(_ORIENTATION, 1))
    return 1


def _aspect(image: Image.Image) -> Aspect:
    """BMP and TGA have fields for it too, but real files hold anything there."""
    across = down = 1  # pixels per unit
    if image.format == "PNG":
        across, down = image.info.get("aspect") or image.info.get("dpi", (1, 1))
    elif "jfif_density" in image.info:
        across, down = image.info["jfif_density"]
    if not believable(down, across):
        return 1, 1
    return (Fraction(down) / Fraction(across)).limit_denominator(255).as_integer_ratio()
