"""The kinds of picture that Pillow reads for us, in all their modes."""

import importlib
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from fractions import Fraction

from PIL import Image

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.ilbm.aspect import Aspect, believable
from side_amiga.formats.picture import Picture, check_size, covering, greys, palette_from, unless_opaque
from side_amiga.formats.pictures import png

_ORIENTATION = 0x112
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = (5, 6, 7, 8)
_OPENING_READS = 20_000
_LOADING_READS = 500_000
_RUN_READS = 4_000_000  # a run-length BMP takes two for each run


class _RationedFile(io.BytesIO):
    """Pillow steps through chunks in Python, and millions of tiny ones would hold it for minutes."""

    reads_left = _OPENING_READS

    def read(self, size: int | None = -1, /) -> bytes:
        self.reads_left -= 1
        if self.reads_left < 0:
            raise SideError(_("the picture is stored in too many small pieces; save it again as a PNG"))
        return super().read(size)


def decode(data: bytes, kind: str) -> Picture:
    with _reading(kind):
        source = _open(data, kind)
        image, aspect = _upright(source, data)
        alpha = _alpha(image, kind)
        if image.mode == "1":
            pixels, palette = image.convert("L").tobytes().replace(b"\xff", b"\1"), greys(2)
        elif image.mode in ("L", "LA"):  # Pillow also calls a GIF, BMP or PCX with a ramp for a palette grey
            pixels, palette = image.getchannel(0).tobytes(), greys(256)
        elif image.mode in ("P", "PA"):
            pixels = image.getchannel(0).tobytes()
            palette = covering(palette_from(bytes(image.getpalette() or ())), pixels)
        else:
            pixels, palette = _as(image, "RGB").tobytes(), ()
    opacity = unless_opaque(alpha.tobytes()) if alpha else None
    picture = Picture(*image.size, pixels, palette, (), opacity, aspect)
    private = {chunk[0]: chunk[1] for chunk in getattr(source, "private_chunks", ())}
    return png.with_private_chunks(picture, private)


def open_jpeg(data: bytes, at_least: tuple[int, int]) -> tuple[Image.Image, Aspect]:
    """An upright RGB image and its pixels' shape. It may come smaller than it is, down to `at_least`."""
    with _reading("JPEG"):
        source = _open(data, "JPEG")
        source.draft("RGB", at_least[::-1] if _orientation(source) in _SIDEWAYS else at_least)
        image, aspect = _upright(source, data)
        return _as(image, "RGB"), aspect


@contextmanager
def _reading(kind: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (SideError, MemoryError):
        raise
    except Image.DecompressionBombError as error:
        message = _("the picture is over the limit of {millions} million pixels")
        raise SideError(message.format(millions=limits.PICTURE_PIXELS // 10**6)) from error
    except Exception as error:  # Pillow's readers raise a dozen kinds, and document few of them
        raise SideError(_("the {kind} picture is cut off or damaged").format(kind=kind)) from error


def _open(data: bytes, kind: str) -> Image.Image:
    if kind == "WEBP":  # libwebp takes the memory as it opens the file
        check_size(*_webp_size(data))
    if kind == "PCX" and data[1:4:2] == b"\5\x08" and data[65] == 1 and data[-769:-768] != b"\x0c":
        raise EOFError  # the palette comes last, and without it Pillow would show greys
    # Or Pillow would import all its readers in order to find this one.
    importlib.import_module(f"PIL.{'WebP' if kind == 'WEBP' else kind.title()}ImagePlugin")
    file = _RationedFile(data)
    image = Image.open(file, formats=[kind])
    file.reads_left = _RUN_READS if kind == "BMP" else _LOADING_READS
    check_size(*image.size)
    return image


def _webp_size(data: bytes) -> tuple[int, int]:
    if len(data) < 30:
        raise EOFError
    if data[12:16] == b"VP8X":
        return int.from_bytes(data[24:27], "little") + 1, int.from_bytes(data[27:30], "little") + 1
    if data[12:16] == b"VP8L":
        both = int.from_bytes(data[21:25], "little")
        return (both & 0x3FFF) + 1, (both >> 14 & 0x3FFF) + 1
    return int.from_bytes(data[26:28], "little") & 0x3FFF, int.from_bytes(data[28:30], "little") & 0x3FFF


def _upright(image: Image.Image, data: bytes) -> tuple[Image.Image, Aspect]:
    image.load()
    width, height = _aspect(image, data)
    orientation = _orientation(image)
    if image.mode.startswith("I"):
        image = _eight_bit(image)
    if orientation in _TURNS:
        image = image.transpose(_TURNS[orientation])
    return image, (height, width) if orientation in _SIDEWAYS else (width, height)


def _orientation(image: Image.Image) -> int:
    with suppress(Exception):  # cameras' EXIF data is often broken, and the picture is none the worse
        return int(image.getexif().get(_ORIENTATION, 1))
    return 1


def _aspect(image: Image.Image, data: bytes) -> Aspect:
    """BMP, PCX and TGA have fields for it too, but real files hold anything there."""
    across = down = 1  # pixels per unit
    if image.format == "GIF" and data[12]:
        across, down = 64, data[12] + 15
    elif image.format == "PNG":
        across, down = image.info.get("aspect") or image.info.get("dpi", (1, 1))
    elif "jfif_density" in image.info:
        across, down = image.info["jfif_density"]
    if not believable(down, across):
        return 1, 1
    return (Fraction(down) / Fraction(across)).limit_denominator(255).as_integer_ratio()


def _eight_bit(image: Image.Image) -> Image.Image:
    """16-bit grey, which Pillow's own conversion would clip to white."""
    grey = Image.frombytes("L", image.size, image.tobytes("raw", "I;16B")[::2])
    if (clear := image.info.get("transparency")) is not None:
        grey.putalpha(image.convert("I").point([255 * (level != clear) for level in range(1 << 16)], "L"))
    return grey


def _alpha(image: Image.Image, kind: str) -> Image.Image | None:
    if not image.has_transparency_data:
        return None
    if image.mode == "1" and image.info["transparency"]:  # Pillow 11 says 1 for white, and then looks for 255
        image.info["transparency"] = 255
    alpha = (image if "A" in image.getbands() else image.convert("RGBA")).getchannel("A")
    return None if kind in ("BMP", "TGA") and not alpha.getbbox() else alpha  # a spare byte, left at nought


def _as(image: Image.Image, mode: str) -> Image.Image:
    return image if image.mode == mode else image.convert(mode)
