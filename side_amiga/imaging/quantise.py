"""From true colour to a few colours."""

from collections.abc import Iterable, Iterator, Sequence
from typing import cast

from PIL import Image

from side_amiga.formats.colors import RGB, palette_bytes
from side_amiga.imaging.color import nearest_table

_SAMPLE = 20_000  # pixels that a palette is chosen from
_ROUNDS = 2


def colors_of(image: Image.Image, most: int = 256) -> list[RGB] | None:
    """The colours of an RGB image, darkest first, or None if there are more than `most`."""
    counted = image.getcolors(most)
    return None if counted is None else by_brightness(cast(RGB, color) for _count, color in counted)


def choose_colors(image: Image.Image, count: int) -> list[RGB]:
    """At most `count` colours for an RGB image, darkest first: its own, if it has no more."""
    if (own := colors_of(image, count)) is not None:
        return own
    shrink = max(1.0, (image.width * image.height / _SAMPLE) ** 0.5)
    size = max(1, round(image.width / shrink)), max(1, round(image.height / shrink))
    sample = image.resize(size, Image.Resampling.NEAREST)
    # Median cut serves what is common, and would lose a small red boat; maximum coverage keeps the boat.
    common = _reduced(sample, count - count // 2, Image.Quantize.MEDIANCUT)
    colors = common + _reduced(sample, count // 2, Image.Quantize.MAXCOVERAGE)
    for _round in range(_ROUNDS):
        colors = _centred(sample, colors)
    return by_brightness(set(colors))


def match(image: Image.Image, colors: Sequence[RGB], *, dither: bool) -> bytes:
    """For each pixel of an RGB image, its place in `colors`. A colour that is there is never missed."""
    own = colors_of(image, len(colors) if dither else 4096)
    if own is not None and (not dither or set(own) <= set(colors)):
        # Not by Pillow, whose search ignores the low two bits and so confuses neighbouring shades.
        places = dict(zip(own, nearest_table(own, colors), strict=True))
        return bytes(map(places.__getitem__, _triples(image.tobytes())))
    return _by_pillow(image, colors, Image.Dither.FLOYDSTEINBERG if dither else Image.Dither.NONE)


def _by_pillow(image: Image.Image, colors: Sequence[RGB], dither: Image.Dither) -> bytes:
    target = Image.new("P", (1, 1))
    target.putpalette(palette_bytes(tuple(colors)))
    return image.quantize(palette=target, dither=dither).tobytes()


def _reduced(image: Image.Image, count: int, method: Image.Quantize) -> list[RGB]:
    return (colors_of(image.quantize(count, method).convert("RGB")) or []) if count else []


def _centred(image: Image.Image, colors: Sequence[RGB]) -> list[RGB]:
    """One round of k-means: each colour moves to the middle of the pixels that it stands for."""
    groups: list[list[RGB]] = [[] for _color in colors]
    places = _by_pillow(image, colors, Image.Dither.NONE)
    for place, pixel in zip(places, _triples(image.tobytes()), strict=True):
        groups[place].append(pixel)
    return [_mean(group or [color]) for color, group in zip(colors, groups, strict=True)]


def _mean(colors: Sequence[RGB]) -> RGB:
    red, green, blue = (round(sum(channel) / len(colors)) for channel in zip(*colors, strict=True))
    return red, green, blue


def _triples(data: bytes) -> Iterator[RGB]:
    return zip(data[::3], data[1::3], data[2::3], strict=True)


def by_brightness(colors: Iterable[RGB]) -> list[RGB]:
    return sorted(colors, key=lambda color: (3 * color[0] + 6 * color[1] + color[2], color))
