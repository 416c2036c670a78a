"""Colours, gradients, noise and blur. A picture here is rows x columns x RGB, in linear light."""

import numpy as np
from numpy.typing import ArrayLike

from side_amiga.formats.colors import RGB
from tools.art.arrays import Colors, Field, Mask

WIDTH, HEIGHT = 640, 240

Stops = dict[float, str]
"""A gradient, such as `{0: "000000", 1: "FFFFFF"}`."""

_LATTICE = np.random.RandomState(1996).rand(256, 256).astype(np.float32)


def rgb(code: str) -> RGB:
    """Three bytes from `"RRGGBB"`."""
    red, green, blue = bytes.fromhex(code)
    return red, green, blue


def to_light(levels: ArrayLike) -> Colors:
    """From sRGB's 0-255 to linear 0-1."""
    value = np.asarray(levels, np.float32) / 255
    return np.where(value <= 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4)


def to_levels(color: Colors) -> Colors:
    value = np.clip(color, 0, 1)
    return 255 * np.where(value <= 0.0031308, value * 12.92, 1.055 * value ** (1 / 2.4) - 0.055)


def light(code: str) -> Colors:
    return to_light(rgb(code))


def gradient(at: Field, stops: Stops) -> Colors:
    """The colour at each of `at`."""
    channels = np.array([rgb(code) for code in stops.values()]).T
    return to_light(np.stack([np.interp(at, list(stops), channel) for channel in channels], -1))


def ramp(codes: str, count: int) -> list[RGB]:
    """`count` palette entries spread evenly through `"RRGGBB RRGGBB ..."`."""
    stops: Stops = dict(enumerate(codes.split()))
    levels = to_levels(gradient(np.linspace(0, len(stops) - 1, count), stops))
    return [tuple(color) for color in np.rint(levels).astype(int).tolist()]


def step(low: Field | float, high: float, at: Field | float) -> Field:
    """Rises smoothly from 0 at `low` to 1 at `high`."""
    t: Field = np.clip((at - low) / (high - low), 0, 1)
    return t * t * (3 - 2 * t)


def mix(under: Colors, over: Colors | float, share: Field | Mask) -> Colors:
    return np.asarray(under + (over - under) * share[..., None])


def grid(width: int = WIDTH, height: int = HEIGHT, fine: int = 1) -> tuple[Field, Field]:
    """x and y of `fine` x `fine` samples a pixel, in square units: a pixel is 1 wide and 2 high."""
    return np.meshgrid(
        (np.arange(width * fine, dtype=np.float32) + 0.5) / fine,
        (np.arange(height * fine, dtype=np.float32) + 0.5) / fine * 2,
    )


def shrink(picture: Field | Mask, fine: int) -> Field:
    """Averages what was painted on `grid(fine=fine)` into pixels."""
    rows, columns, *rest = picture.shape
    return np.asarray(picture.reshape(rows // fine, fine, columns // fine, fine, *rest).mean((1, 3)))


def noise(x: Field, y: Field) -> Field:
    """Smooth noise from 0 to 1, with features about 1 apart."""
    left, top = np.floor(x), np.floor(y)
    across, down = step(0, 1, x - left), step(0, 1, y - top)
    i, j = left.astype(np.int32), top.astype(np.int32)
    a, b, c, d = (_LATTICE[(j + dj) & 255, (i + di) & 255] for dj in (0, 1) for di in (0, 1))
    return np.asarray((a + (b - a) * across) * (1 - down) + (c + (d - c) * across) * down)


def clouds(x: Field, y: Field, octaves: int = 4) -> Field:
    total = sum(noise(x * 2.03**k + 17 * k, y * 2.03**k + 31 * k) / 2**k for k in range(octaves))
    return np.asarray(total / (2 - 2 ** (1 - octaves)))


def blur(picture: Field, radius: float) -> Field:
    """A Gaussian blur that is round on the screen."""
    for axis, sigma in enumerate((radius / 2, radius)):
        at = np.arange(picture.shape[axis])
        weights = np.exp(-0.5 * np.minimum(((at[:, None] - at) / sigma) ** 2, 100))
        weights /= weights.sum(1, keepdims=True)
        picture = np.moveaxis(np.tensordot(weights, picture, (1, axis)), 0, axis)
    return picture


def glint(x: int, y: int, size: float) -> Colors:
    """How bright a four-pointed star at (x, y), in square units, makes each pixel."""
    across, down = grid()
    dx, dy = np.abs(across - x - 0.5), np.abs(down - y // 2 * 2 - 1)
    rays = np.exp(-dy * 1.6 - dx * 4.5 / size) + np.exp(-dx * 1.3 - dy * 4.5 / size)
    return np.asarray((1.6 * rays + 1.2 * np.exp(-np.hypot(dx, dy) * 10 / size))[..., None])
