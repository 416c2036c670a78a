"""Mixing the colours of a short palette, so that from a step away they pass for those that it lacks."""

from bisect import bisect
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import pairwise, repeat
from math import dist, log
from typing import Literal, NamedTuple, get_args

from PIL import Image, ImageFilter

from side_amiga.formats.colors import RGB, palette_bytes, palette_from
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import closest
from side_amiga.imaging.entries import indices_in
from side_amiga.imaging.quantise import match
from side_amiga.imaging.remap import one_hue, unlikeness

Dither = Literal["NONE", "ORDERED", "DIFFUSE"]
DITHERS: tuple[Dither, ...] = get_args(Dither)

Tone = tuple[float, float, float]
"""Luma and two colour differences. Unlike CIELAB's, their mean is the tone of the mean colour."""

LEVELS = 16

# Every line holds every level, so no line is lighter than the next and scan lines have nothing to beat with.
# Each is moved five along, which on 1:2 pixels sets sparse dots about as far apart down as across.
_LINE = (0, 8, 4, 12, 2, 10, 6, 14, 1, 9, 5, 13, 3, 11, 7, 15)
_SHIFT = 5
_NEIGHBOURS = 20  # of a long palette, only so many are tried in a mix
_UNMIXED = 6
_EAGERNESS = 0.5  # at 1, a mix would take in a far colour for the least gain, and look like confetti
# How much a wrong hue counts against a wrong brightness, in a palette that has nothing like a dark grey.
# Counted in full, it would have greys mixed from black and white, which is coarser than from colours.
_HARSH_CHROMA = 0.75
_DARK_GREY, _LIKE_IT = (85, 85, 85), 40
_BLUE, _RED = 0.564, 0.713  # the scales of YCbCr
_FULL_RANGE = 170  # of luma
# In anything darker than this luma, bright dots look like dust. A mix loses one for each step below it.
_SHADOW, _SHADOW_STEP = 52, 7
_BLACK, _WHITE = 22, 230
# Dots add up as light, so a mix looks paler than the mean of its values. In full, shadows would clog.
_MIXING_GAMMA = 1.25
_GREYS = tuple((light, light, light) for light in range(256))
UNSHARP = ImageFilter.UnsharpMask(radius=2.5, percent=90, threshold=10)


class _Grading(NamedTuple):
    """Brightens a dark picture until it can be seen, and darkens a bright one until it has shadows."""

    black: float
    gamma: float

    @classmethod
    def of(cls, picture: Picture) -> "_Grading":
        lights = sorted(luma(picture.palette[index]) for index in picture.pixels[::97])
        linear = cls(min(max(_BLACK, lights[len(lights) // 50]), 2 * _BLACK), 1)
        middle = min(max(linear.part(lights[len(lights) // 2]), 0.1), 0.9)
        return linear._replace(gamma=min(max(log(0.5, middle), 0.8), 1.4))

    def part(self, light: float) -> float:
        return float(min(1, max(0, light - self.black) / (_WHITE - self.black)) ** self.gamma)


class Mixer:
    """Finds mixes of `colors`.

    Given the picture that a screen will show, it does as an artist would, though that is less like the
    original. It keeps deep shadows plain, and spreads the picture's light and shade over a ramp of one hue,
    or over a palette that lacks black or white.
    """

    def __init__(self, colors: Sequence[RGB], screen: Picture | None = None) -> None:
        self.colors = sorted(set(colors), key=lambda color: (luma(color), color))
        self._low, self._high = luma(self.colors[0]), luma(self.colors[-1])
        ramp = self._low < self._high and (len(self.colors) == 2 or one_hue(self.colors))
        narrow = ramp or self._high - self._low < _FULL_RANGE
        self._grading = _Grading.of(screen) if screen and narrow else None
        self.monochrome = ramp and screen is not None
        self._calm = screen is not None
        harsh = all(dist(color, _DARK_GREY) > _LIKE_IT for color in self.colors)
        self._chroma = 1 if not screen else 0 if ramp else _HARSH_CHROMA if harsh else 1
        self._tones = [self._tone(color) for color in self.colors]

    def nearest(self, color: RGB) -> RGB:
        return self.colors[closest(self._aim(color), self._tones)]

    def likenesses(self, color: RGB) -> dict[RGB, float]:
        """The colours that could stand for it unmixed, each with how wrong it would look, the best first.

        A wrong hue is plainer in a flat area than in a mix, unless the palette has only one hue.
        """
        gaps = list(map(dist, repeat(self._aim(color)), self._tones))
        near = sorted(range(len(gaps)), key=gaps.__getitem__)[:_UNMIXED]
        found = {
            self.colors[n]: gaps[n] / 2.5 if self._grading else unlikeness(color, self.colors[n])
            for n in near
        }
        return dict(sorted(found.items(), key=lambda item: item[1]))

    def shades(self, color: RGB, dots: int = LEVELS) -> list[RGB]:
        """A colour for each level of the pattern, darkest first. Fewer `dots` make a rougher mix, sooner."""
        y, u, v = aim = self._aim(color)
        numbers: Sequence[int] = range(len(self._tones))
        if len(numbers) > 2 * _NEIGHBOURS:
            gaps = list(map(dist, repeat(aim), self._tones))
            numbers = sorted(numbers, key=gaps.__getitem__)[:_NEIGHBOURS]
        tones = [self._tones[number] for number in numbers]
        chosen = []
        for _dot in range(dots):  # each makes up for those before it, which is Thomas Knoll's way
            got = tones[best := closest(aim, tones)]
            chosen.append(numbers[best])
            aim = (
                aim[0] + _EAGERNESS * (y - got[0]),
                aim[1] + _EAGERNESS * (u - got[1]),
                aim[2] + _EAGERNESS * (v - got[2]),
            )
        chosen = sorted(chosen * (LEVELS // dots))
        for _dot in range(round((_SHADOW + self._low - y) / _SHADOW_STEP) if self._calm else 0):
            if self._tones[chosen[-1]][0] > y + _SHADOW:
                chosen = [chosen[0], *chosen[:-1]]
        return [self.colors[number] for number in chosen]

    def diffused(self, indexed: Image.Image, colors: Sequence[RGB], true: Image.Image | None) -> bytes:
        """Each pixel's place in `colors`, by Floyd and Steinberg; from the `true` colours, if known."""
        if not self._grading:
            return _down_the_columns(true or indexed, colors)
        if true and self.monochrome:
            graded, own = true.convert("L").filter(UNSHARP), _GREYS
        else:
            graded, own = indexed.copy(), palette_from(bytes(indexed.getpalette() or ()))
        graded.putpalette(palette_bytes(tuple(_as_light(self._aim(color)) for color in own)))
        return _down_the_columns(graded, [_as_light(self._tone(color)) for color in colors])

    def graded(self, light: float) -> float:
        """The luma that is to stand for that one."""
        return self._low + self._grading.part(light) * (self._high - self._low) if self._grading else light

    def _tone(self, color: RGB) -> Tone:
        light = luma(color)
        return light, self._chroma * _BLUE * (color[2] - light), self._chroma * _RED * (color[0] - light)

    def _aim(self, color: RGB) -> Tone:
        light, u, v = self._tone(color)
        return self.graded(light), u, v


def luma(color: Sequence[float]) -> float:
    return 0.299 * color[0] + 0.587 * color[1] + 0.114 * color[2]


def patterned(pixels: bytes, width: int, mixes: Sequence[Sequence[int]]) -> bytes:
    """Each pixel becomes that one of its index's mix which its place in the pattern calls for."""
    tables = [bytes(level).ljust(256, b"\0") for level in zip(*mixes, strict=True)]
    padding = bytes((_SHIFT - width) % LEVELS)  # with which the pattern runs straight on from line to line
    padded = bytearray(padding).join(pixels[start : start + width] for start in range(0, len(pixels), width))
    for place, level in enumerate(_LINE):
        padded[place::LEVELS] = padded[place::LEVELS].translate(tables[level])
    return b"".join(padded[start : start + width] for start in range(0, len(padded), width + len(padding)))


def sharpened(picture: Picture, moving: Collection[int]) -> Picture:
    """Brings out its edges by lightness, for a palette that cannot show them by hue."""
    lights = {luma(picture.palette[index]): index for index in indices_in(picture.pixels) - set(moving)}
    if not lights:
        return picture
    order = sorted(lights)
    middles = [(low + high) / 2 for low, high in pairwise(order)]
    entries = bytes(lights[order[bisect(middles, light)]] for light in range(256))
    sharp = picture.to_image().convert("L").filter(UNSHARP).tobytes().translate(entries)
    moves = picture.pixels.translate(bytes(255 * (index in moving) for index in range(256)))
    return replace(picture, pixels=through_mask(sharp, picture.pixels, moves))


def through_mask(under: bytes, over: bytes, mask: bytes) -> bytes:
    """`over` where the mask is 255, and `under` where it is 0."""
    planes = (Image.frombytes("L", (len(mask), 1), plane) for plane in (over, under, mask))
    return Image.composite(*planes).tobytes()


def _down_the_columns(image: Image.Image, colors: Sequence[RGB]) -> bytes:
    """The grain lies along the path. Upright, it is half as thick, and cannot beat with scan lines."""
    turned = image.transpose(Image.Transpose.TRANSPOSE).convert("RGB")
    places = Image.frombytes("L", turned.size, match(turned, colors, dither=True))
    return places.transpose(Image.Transpose.TRANSPOSE).tobytes()


def _as_light(tone: Tone) -> RGB:
    """Its red, green and blue, on the scale on which they are mixed."""
    red, blue = tone[0] + tone[2] / _RED, tone[0] + tone[1] / _BLUE
    green = (tone[0] - 0.299 * red - 0.114 * blue) / 0.587
    r, g, b = (round(255 * min(1, max(0, channel / 255)) ** _MIXING_GAMMA) for channel in (red, green, blue))
    return r, g, b
