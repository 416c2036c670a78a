"""Colours, palettes and cycling ranges, as files hold them."""

from typing import NamedTuple

RGB = tuple[int, int, int]
Palette = tuple[RGB, ...]

ONE_STEP_A_SECOND = 16384 / 60
"""As a cycling range's rate."""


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
