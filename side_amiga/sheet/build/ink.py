"""Where a picture has ink, line by line: all that finding its sprites needs to know of it."""

import re
from array import array
from collections import Counter
from collections.abc import Sequence
from functools import cached_property, reduce
from itertools import accumulate, groupby
from operator import sub
from typing import Any

from PIL import Image, ImageChops, ImageStat

from side_amiga.sheet.build.ground import has_holes
from side_amiga.sheet.build.images import above, border_of, contrast

FAINTEST = 8
"""A pixel with no more alpha than this is not ink."""

_SAMPLES = 251  # pixels of a long line that are looked at for colour; a prime, so that no grid beats with it
_NEAR_GROUND = 16  # a colour that differs by no more is the ground
_ALIKE = [max(0, 255 - 5 * level) for level in range(256)]


class Ink:
    """The ink in a picture's RGBA frames. What is see-through is not ink, nor is a plain ground."""

    def __init__(self, frames: Sequence[Image.Image]) -> None:
        self._first = first = frames[0]
        self.size = first.size
        self.visible = above(reduce(ImageChops.lighter, (each.getchannel("A") for each in frames)), FAINTEST)
        samples = _sampled(first), _sampled(first.transpose(Image.Transpose.TRANSPOSE))
        self.ground = _ground(first, samples)
        self.mask = self.visible
        if self.ground:
            flat = Image.new("RGBA", self.size, self.ground)
            off_ground = reduce(ImageChops.lighter, (contrast(each, flat) for each in frames))
            self.mask = ImageChops.darker(self.visible, above(off_ground, _NEAR_GROUND))
            clear, shown = self.visible.histogram()[::255]
            if clear and 2 * self.mask.histogram()[255] < shown:  # that is the colour of the sprite itself
                self.ground, self.mask = None, self.visible
        self.across = Lines(self.mask, samples[0])
        self.down = Lines(self.mask.transpose(Image.Transpose.TRANSPOSE), samples[1])

    def has_tiles_of_one_color(self, tile: tuple[int, int], part: tuple[int, int]) -> bool:
        """Whether it is solid, and the parts of each tile are far more alike than the tiles are."""
        parts, tiles = (self._first.convert("RGB").reduce(size) for size in (part, tile))
        within = ImageStat.Stat(contrast(parts, tiles.resize(parts.size, Image.Resampling.NEAREST))).mean[0]
        return ImageStat.Stat(self.visible).mean[0] > 230 and 3 * within < max(ImageStat.Stat(tiles).stddev)

    def color_in(self, box: tuple[int, int, int, int]) -> list[float] | None:
        """The mean of the ink there, if it has any."""
        mask = self.mask.crop(box)
        return ImageStat.Stat(self._first.crop(box), mask).mean[:3] if mask.getbbox() else None


class Lines:
    """The columns of a picture. Boundary x lies between columns x - 1 and x."""

    def __init__(self, mask: Image.Image, sample: Image.Image) -> None:
        self.length = mask.width
        both = ImageChops.darker(mask, _shifted(mask))
        difference = contrast(sample, _shifted(sample))
        self.inked = bytes(mask.getprojection()[0])
        self.joined = bytes(both.getprojection()[0])
        """Whether any ink lies on both sides of a boundary."""
        self.changes = bytes(difference.getprojection()[0])
        self.start, self.end = max(0, self.inked.find(1)), self.inked.rfind(1) + 1
        self._before = [0, *accumulate(self.inked)]
        self._amounts = _means(_sampled(mask))
        self.crossings = (sum(self._amounts) - sum(_means(_sampled(both)))) / 255
        """How often a row goes into the ink, on average. One figure has one or two."""
        self._likeness: dict[int, float] = {}
        runs = [*_means(ImageChops.darker(_sampled(both), difference.point(_ALIKE))), 0.0]
        # Two outlines that lie side by side are no better joined than each is to its own tile.
        runs = [min(runs[x], max(runs[x - 1], runs[x + 1])) for x in range(self.length)]
        inked = sum(self.joined) or 1
        usual = sum(runs) / inked
        least = max(1, sum(self._amounts) / inked / 4)  # without this floor, noise would be all seams
        self.seams = [(usual - run) / max(usual, least) for run in runs]
        """For each boundary: 1 if no colour runs across it, and 0 if as much does as across any other."""

    @cached_property
    def bands(self) -> list[tuple[int, int]]:
        return bands_in(self.inked)

    def has_ink(self, start: int, end: int) -> bool:
        return self._before[end] > self._before[start]

    def likeness(self, pitch: int) -> float:
        """From 0 to 1: how well the ink repeats at that distance."""
        if pitch not in self._likeness:
            amounts = self._amounts[self.start : self.end]
            total = sum(amounts[pitch:]) + sum(amounts[:-pitch])
            unlike = sum(map(abs, map(sub, amounts, amounts[pitch:])))
            self._likeness[pitch] = 1 - unlike / total if total else 0.0
        return self._likeness[pitch]


def bands_in(inked: bytes) -> list[tuple[int, int]]:
    """The start and end of each run of ones."""
    return [match.span() for match in re.finditer(b"\1+", inked)]


def _ground(image: Image.Image, samples: Sequence[Image.Image]) -> Any:
    """The opaque colour that the sprites lie on, or that is ruled between them; or None."""
    across, down = (Counter(color for color, _run in groupby(_plain_colors(each))) for each in samples)
    for color, lines in (across + down).most_common():
        if color and color[3] == 255 and (lines > 2 or (across[color] and down[color])):
            return color
    border = border_of(image)
    count, color = max(border.getcolors(border.width) or ())
    return color if 2 * count > border.width and not has_holes(image) else None


def _plain_colors(sample: Image.Image) -> list[Any]:
    """The colour of each column that has only one, and None for the others."""
    top = sample.crop((0, 0, sample.width, 1))
    mixed = contrast(sample, top.resize(sample.size, Image.Resampling.NEAREST)).getprojection()[0]
    return [None if mixed[x] else top.getpixel((x, 0)) for x in range(sample.width)]


def _sampled(image: Image.Image) -> Image.Image:
    return image.resize((image.width, min(image.height, _SAMPLES)), Image.Resampling.NEAREST)


def _shifted(image: Image.Image) -> Image.Image:
    return image.crop((-1, 0, image.width - 1, image.height))


def _means(image: Image.Image) -> list[float]:
    return array("f", image.convert("F").resize((image.width, 1), Image.Resampling.BOX).tobytes()).tolist()
