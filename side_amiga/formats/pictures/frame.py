"""What every reader gives: a Pillow image in the file's own mode, and the way from it to ours.

A photo may fill 400 MB, so it is converted a band at a time and never copied whole.
"""

import io
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from PIL import Image

from side_amiga.base.errors import SideError, Warn
from side_amiga.base.i18n import _
from side_amiga.base.worker import checkpoint
from side_amiga.formats.colors import Cycle, Palette, covering, greys, palette_from
from side_amiga.formats.ilbm.aspect import Aspect
from side_amiga.formats.picture import UNTIMED, Picture, unless_opaque
from side_amiga.formats.pictures.profiles import to_srgb

SIDEWAYS = (5, 6, 7, 8)
"""The EXIF orientations in which width and height change places."""
_FROM_THE_END = (3, 4, 7, 8)  # the upright top is the last row or column that is stored
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_BAND = 1 << 20  # pixels


class Request(NamedTuple):
    """A file to read, and what is wanted of it."""

    data: bytes
    kind: str
    warn: Warn
    enough: tuple[int, int] | None = None
    """A reader that can skip detail may do so, down to this size."""


class Frame(NamedTuple):
    """One frame as a reader gives it. Its image is good only until the reader is asked for the next."""

    image: Image.Image
    milliseconds: int = UNTIMED
    aspect: Aspect = (1, 1)
    cycles: tuple[Cycle, ...] = ()
    mask: Image.Image | None = None
    """If it is given, it replaces the image's own transparency."""
    profile: bytes | None = None
    orientation: int = 1

    @classmethod
    def of(cls, picture: Picture) -> "Frame":
        image = picture.to_image()
        mask = Image.frombytes("L", image.size, picture.alpha) if picture.alpha else None
        return cls(image, aspect=picture.aspect, cycles=picture.cycles, mask=mask)

    @property
    def upright_size(self) -> tuple[int, int]:
        return self.image.size[::-1] if self.orientation in SIDEWAYS else self.image.size

    @property
    def upright_aspect(self) -> Aspect:
        return self.aspect[::-1] if self.orientation in SIDEWAYS else self.aspect

    def to_picture(self) -> Picture:
        colors, opacity = io.BytesIO(), io.BytesIO()  # which give up their bytes without a copy
        for band, alpha in self._bands():
            if self.image.mode == "1":
                band = band.point([0] + [1] * 255)
            colors.write(band.convert("RGB").tobytes() if band.mode == "CMYK" else band.tobytes())
            opacity.write(alpha.tobytes() if alpha else b"")
        pixels = colors.getvalue()
        palette: Palette = ()
        if band.mode == "P":
            palette = covering(palette_from(bytes(self.image.getpalette() or ())), pixels)
        elif band.mode == "L":  # Pillow also calls a BMP with a ramp for a palette grey
            palette = greys(2 if self.image.mode == "1" else 256)
        cycles, clear = self.cycles if palette else (), unless_opaque(opacity.getvalue())
        return Picture(*self.upright_size, pixels, palette, cycles, clear, self.upright_aspect)

    def to_photo(self, enough: tuple[int, int], warn: Warn) -> Image.Image:
        width, height = self.upright_size
        factor = max(1, min(width // max(1, enough[0]), height // max(1, enough[1])))
        photo, top = None, 0
        for band, alpha in self._bands(factor):
            if alpha or band.mode == "P":
                band = band.convert("RGB")
            if alpha:
                band.putalpha(alpha)
            band = band.reduce(factor)
            photo = photo or Image.new(band.mode, (band.width, -(-height // factor)))
            photo.paste(band, (0, top))
            top += band.height
        assert photo
        if self.profile and self.image.mode not in ("P", "PA", "LAB"):
            photo = to_srgb(photo, self.profile, warn)
        see_through = photo.mode == "RGBA" and photo.getchannel("A").getextrema() != (255, 255)
        return _as(photo, "RGBA" if see_through else "RGB")

    def _bands(self, multiple: int = 1) -> Iterator[tuple[Image.Image, Image.Image | None]]:
        """From the upright top down, a multiple of rows each: colours as P, L, RGB or CMYK, and alpha."""
        width, height = self.upright_size
        rows = max(1, _BAND // width // multiple) * multiple
        for top in range(0, height, rows):
            checkpoint()
            band = self._rows(self.image, top, min(top + rows, height))
            alpha = self._rows(self.mask, top, min(top + rows, height)) if self.mask else _alpha(band)
            yield _colors(band), alpha

    def _rows(self, image: Image.Image, top: int, bottom: int) -> Image.Image:
        width, height = self.upright_size
        if self.orientation in _FROM_THE_END:
            top, bottom = height - bottom, height - top
        box = (top, 0, bottom, width) if self.orientation in SIDEWAYS else (0, top, width, bottom)
        band = image.crop(box)
        return band.transpose(_TURNS[self.orientation]) if self.orientation in _TURNS else band


def damaged(kind: str) -> SideError:
    return SideError(_("the {kind} picture is cut off or damaged").format(kind=kind))


def unread_kind(kind: str, detail: str) -> SideError:
    message = _("a kind of {kind} picture that Side cannot read ({detail}); save it as a PNG")
    return SideError(message.format(kind=kind, detail=detail))


def too_many_pieces() -> SideError:
    return SideError(_("the picture is stored in too many small pieces; save it again as a PNG"))


@contextmanager
def damage_named(kind: str, *errors: type[Exception]) -> Iterator[None]:
    """For a parser that lets `errors` tell it when it has run off the end of the file."""
    try:
        yield
    except SideError:
        raise
    except errors as error:
        raise damaged(kind) from error


def _colors(band: Image.Image) -> Image.Image:
    band.info.pop("transparency", None)
    if band.mode.startswith("I"):  # Pillow's own conversion would clip 16 bits to white
        return Image.frombytes("L", band.size, band.convert("I").tobytes("raw", "I;16B")[::2])
    if band.mode == "F":
        return band.point(lambda level: level * 255 + 0.5).convert("L")
    if band.mode in ("1", "L", "LA"):
        return _as(band, "L")
    if band.mode == "PA":
        indices = band.getchannel(0)
        indices.putpalette(band.getpalette() or ())
        return indices
    return band if band.mode in ("P", "CMYK") else _as(band, "RGB")


def _alpha(band: Image.Image) -> Image.Image | None:
    if band.mode == "LAB" or not band.has_transparency_data:
        return None
    if band.mode.startswith("I"):
        clear = band.info["transparency"]
        return band.convert("I").point([255 * (level != clear) for level in range(1 << 16)], "L")
    if band.mode == "1" and band.info["transparency"]:  # Pillow 11 says 1 for white, and then looks for 255
        band.info["transparency"] = 255
    return (band if "A" in band.getbands() else band.convert("RGBA")).getchannel("A")


def _as(image: Image.Image, mode: str) -> Image.Image:
    return image if image.mode == mode else image.convert(mode)
