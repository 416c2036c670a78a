"""How different two colours look, and to whom."""

from collections.abc import Iterable, Sequence
from colorsys import rgb_to_hsv
from functools import lru_cache
from itertools import repeat
from math import cbrt, dist
from typing import Literal

from side_amiga.formats.colors import RGB

Lab = tuple[float, float, float]
Vision = Literal["normal", "protanopia", "deuteranopia", "grey"]

BLACK: RGB = (0, 0, 0)
WHITE: RGB = (255, 255, 255)
MAGENTA: RGB = (255, 0, 255)
"""By custom it stands for see-through."""

_GREY = 20  # a colour whose channels are no further apart has no hue to speak of
_LINEAR = [v / 3294.6 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in range(256)]
_LUMINANCE = (0.2126729, 0.7151522, 0.0721750)
# On linear RGB. The two deficiencies are the model of Machado, Oliveira and Fernandes at full severity.
_VISIONS = {
    "normal": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "grey": (_LUMINANCE,) * 3,
}


@lru_cache(maxsize=4096)
def lab(color: RGB) -> Lab:
    """An sRGB colour in CIELAB, under D65."""
    r, g, b = _LINEAR[color[0]], _LINEAR[color[1]], _LINEAR[color[2]]
    x = _compress((0.4124564 * r + 0.3575761 * g + 0.1804375 * b) / 0.95047)
    y = _compress(_LUMINANCE[0] * r + _LUMINANCE[1] * g + _LUMINANCE[2] * b)
    z = _compress((0.0193339 * r + 0.1191920 * g + 0.9503041 * b) / 1.08883)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


@lru_cache(maxsize=4096)
def oklab(color: RGB) -> Lab:
    """In Björn Ottosson's Oklab, times 100. In CIELAB a deep blue lies among the purples."""
    r, g, b = _LINEAR[color[0]], _LINEAR[color[1]], _LINEAR[color[2]]
    long = cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b)
    medium = cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b)
    short = cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b)
    return (
        21.04542553 * long + 79.36177850 * medium - 0.40720468 * short,
        197.79984951 * long - 242.85922050 * medium + 45.05937099 * short,
        2.59040371 * long + 78.27717662 * medium - 80.86757660 * short,
    )


def mean_lab(points: Sequence[Lab]) -> Lab:
    light, a, b = (sum(channel) / len(points) for channel in zip(*points, strict=True))
    return light, a, b


def distance(a: RGB, b: RGB) -> float:
    """CIE76: about 2 can just be seen, and black to white is 100."""
    return dist(lab(a), lab(b))


def closest(point: Sequence[float], points: Sequence[Sequence[float]]) -> int:
    """Which of `points` is nearest; of equals, the first."""
    distances = list(map(dist, repeat(point), points))
    return distances.index(min(distances))


def nearest_table(wanted: Sequence[RGB], palette: Sequence[RGB], among: Iterable[int] | None = None) -> bytes:
    """For each wanted colour, the entry of `palette` that looks most like it."""
    entries: dict[RGB, int] = {}
    for index in range(len(palette)) if among is None else among:
        entries.setdefault(palette[index], index)
    indices, points = list(entries.values()), [lab(color) for color in entries]
    for color in wanted:
        if color not in entries:
            entries[color] = indices[closest(lab(color), points)]
    return bytes(entries[color] for color in wanted)


@lru_cache(maxsize=4096)
def simulate(color: RGB, vision: Vision) -> RGB:
    """What a player with that vision sees."""
    r, g, b = (_LINEAR[channel] for channel in color)
    red, green, blue = (_encode(x * r + y * g + z * b) for x, y, z in _VISIONS[vision])
    return red, green, blue


def between(one: RGB, other: RGB, part: float) -> RGB:
    """The colour that lies `part` of the way, from 0 to 1, from one to the other."""
    (r, g, b), (red, green, blue) = one, other
    return round(r + (red - r) * part), round(g + (green - g) * part), round(b + (blue - b) * part)


def hue_family(color: RGB, families: int) -> int:
    """Which of so many equal parts of the colour wheel it lies in. Greys are -1, and so sort first."""
    return round(families * rgb_to_hsv(*color)[0]) % families if max(color) - min(color) > _GREY else -1


def to_hex(color: RGB) -> str:
    return "#{:02X}{:02X}{:02X}".format(*color)


def _compress(t: float) -> float:
    return float(t ** (1 / 3)) if t > 216 / 24389 else t * 841 / 108 + 4 / 29


def _encode(light: float) -> int:
    light = min(max(light, 0.0), 1.0)
    return round(255 * (12.92 * light if light <= 0.0031308 else 1.055 * float(light ** (1 / 2.4)) - 0.055))
