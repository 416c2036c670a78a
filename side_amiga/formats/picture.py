"""A decoded picture, whatever file it came from."""

from dataclasses import dataclass
from typing import NamedTuple

from PIL import Image

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.colors import Cycle, Palette, palette_bytes

PICTURE_PIXELS = 100_000_000
PLANAR_PIXELS = 32_000_000
"""The limit for true colour that is stored plane by plane, which takes several copies to put together."""
ANIMATION_FRAMES = 4096
ANIMATION_PIXELS = 100_000_000
"""The limit for all the frames together."""
UNTIMED = 100
"""Milliseconds for a frame whose file gives it none."""


@dataclass(frozen=True)
class Picture:
    """A still picture, indexed or in true colour."""

    width: int
    height: int
    pixels: bytes
    """Top row first: an index a pixel or, where `palette` is empty, three bytes of RGB."""
    palette: Palette = ()
    cycles: tuple[Cycle, ...] = ()
    alpha: bytes | None = None
    """A byte a pixel, 0 being see-through; None if the file marks no transparency."""
    aspect: tuple[int, int] = (1, 1)
    """A pixel's width and height."""

    @property
    def indexed(self) -> bool:
        return bool(self.palette)

    @property
    def has_tall_pixels(self) -> bool:
        """Whether its pixels are nearer to the screen's 1:2 than to square."""
        return self.aspect[0] / self.aspect[1] < 0.7

    def to_image(self) -> Image.Image:
        """The picture for Pillow: mode P if it is indexed, else RGB."""
        image = Image.frombytes("P" if self.indexed else "RGB", (self.width, self.height), self.pixels)
        if self.indexed:
            image.putpalette(palette_bytes(self.palette))
        return image


class Animation(NamedTuple):
    """Whole frames of one size, and how long each is shown. A still picture is one frame."""

    frames: tuple[Picture, ...]
    milliseconds: tuple[int, ...]


def unless_opaque(alpha: bytes) -> bytes | None:
    return None if alpha.count(255) == len(alpha) else alpha


def check_size(width: int, height: int, most: int = PICTURE_PIXELS) -> None:
    if width <= 0 or height <= 0:
        raise SideError(_("the picture has no pixels"))
    if width * height > most:
        message = _("the picture is {width}x{height}, over the limit of {millions} million pixels")
        raise SideError(message.format(width=width, height=height, millions=most // 10**6))


def check_length(frames: int, width: int, height: int) -> None:
    if frames > ANIMATION_FRAMES or frames * width * height > ANIMATION_PIXELS:
        message = _("the animation is over the limit of {count} frames, or {millions} million pixels in all")
        raise SideError(message.format(count=ANIMATION_FRAMES, millions=ANIMATION_PIXELS // 10**6))
