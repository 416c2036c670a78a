"""A decoded picture, whatever file it came from."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _

if TYPE_CHECKING:
    from PIL import Image

RGB = tuple[int, int, int]
Palette = tuple[RGB, ...]

ONE_STEP_A_SECOND = 16384 / 60
"""As a cycling range's rate."""

PICTURE_PIXELS = 100_000_000
PLANAR_PIXELS = 32_000_000
"""Of true colour stored plane by plane, in ILBM or PCX, which takes several copies to put together."""
ANIMATION_FRAMES = 4096
ANIMATION_PIXELS = 100_000_000
"""Of all the frames together."""
UNTIMED = 100
"""Milliseconds for a frame whose file gives it none."""


class Cycle(NamedTuple):
    """A colour-cycling range. Forward, each colour moves to the next higher entry and `high`'s to `low`."""

    low: int
    high: int
    rate: int
    """As in a CRNG chunk: 16384 is 60 steps a second."""
    reverse: bool = False
    active: bool = True

    @property
    def steps_per_second(self) -> float:
        return self.rate * 60 / 16384


@dataclass(frozen=True)
class Picture:
    """Indexed or true colour."""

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

    def to_image(self) -> "Image.Image":
        """The picture for Pillow: mode P if it is indexed, else RGB."""
        from PIL import Image  # late: the first frame needs this file, and Pillow would add a tenth to it

        image = Image.frombytes("P" if self.indexed else "RGB", (self.width, self.height), self.pixels)
        if self.indexed:
            image.putpalette(palette_bytes(self.palette))
        return image


class Animation(NamedTuple):
    """Whole frames of one size, and how long each is shown. A still picture is one frame."""

    frames: tuple[Picture, ...]
    milliseconds: tuple[int, ...]


def palette_bytes(palette: Palette) -> bytes:
    return bytes(channel for color in palette for channel in color)


def palette_from(data: bytes) -> Palette:
    """Three bytes a colour."""
    return tuple(zip(data[0::3], data[1::3], data[2::3], strict=False))


def twelve_bit(word: int) -> RGB:
    """A colour as the Amiga's registers hold it: four bits each of red, green and blue."""
    return (word >> 8 & 15) * 17, (word >> 4 & 15) * 17, (word & 15) * 17


def greys(count: int) -> Palette:
    """An even ramp from black to white."""
    return tuple((level,) * 3 for level in (index * 255 // (count - 1) for index in range(count)))


def covering(palette: Palette, pixels: bytes) -> Palette:
    """`palette`, filled out with black as far as the highest index in use."""
    if len(palette) >= 256:
        return palette
    beyond = pixels.translate(None, bytes(range(len(palette))))
    count = next((index + 1 for index in range(255, len(palette) - 1, -1) if index in beyond), 0)
    return palette + ((0, 0, 0),) * (count - len(palette))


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
