"""How easily two blocks are told apart at a glance."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial
from itertools import chain, combinations
from math import dist, sqrt
from operator import itemgetter
from typing import NamedTuple

from side_amiga.formats.colors import RGB, Palette
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import BLACK, Vision, distance, lab, simulate
from side_amiga.sheet.geometry import BLOCKS, WELL, Area
from side_amiga.sheet.loading import sprite
from side_amiga.sheet.pens import CLEAR

Tile = Sequence[RGB | None]
"""32x16 colours, None being see-through."""
BlockSignature = list[float]

ALIKE = 12
"""Blocks nearer than this get mixed up."""
CLEARLY = 24
"""Blocks this far apart are told apart at a glance."""
VISIONS: tuple[Vision, ...] = ("normal", "protanopia", "deuteranopia")

# A glance sees 8x8 patches of 4x2 pixels: an emblem counts, and dither does not.
_PATCHES = [
    [(top + y) * 32 + left + x for y in range(2) for x in range(4)]
    for top in range(0, 16, 2)
    for left in range(0, 32, 4)
]
_PATCH, _BY_PATCH = len(_PATCHES[0]), itemgetter(*chain(*_PATCHES))


class Pair(NamedTuple):
    """How different two blocks look with one kind of vision."""

    first: int
    second: int
    """Blocks count from 1."""
    vision: Vision
    difference: float


def tile(picture: Picture, area: Area) -> Tile:
    return tile_of(sprite(picture, area), picture.palette)


def tile_of(pixels: bytes, palette: Palette) -> Tile:
    return [None if index == CLEAR else palette[index] for index in pixels]


def blocks_of(picture: Picture) -> list[Tile]:
    """The six blocks of a sheet that does not paint with colour 1."""
    return [tile(picture, area) for area in BLOCKS]


def signature(colors: Tile, vision: Vision = "normal") -> BlockSignature:
    return _signature(tuple(colors), vision)


@lru_cache(4096)
def least_distance(one: RGB, other: RGB) -> float:
    """The distance between two colours for the player who sees them as most alike."""
    return min(distance(simulate(one, vision), simulate(other, vision)) for vision in VISIONS)


@lru_cache(64)  # an edit seldom changes more than one block
def _signature(colors: tuple[RGB | None, ...], vision: Vision) -> BlockSignature:
    seen = {color: lab(simulate(color or BLACK, vision)) for color in set(colors)}
    channels = zip(*map(seen.__getitem__, _BY_PATCH(colors)), strict=True)
    return [
        sum(channel[at : at + _PATCH]) / _PATCH
        for channel in channels
        for at in range(0, len(channel), _PATCH)
    ]


def difference(a: BlockSignature, b: BlockSignature) -> float:
    """The root mean square of the patches' CIE76 distances; for two plain blocks, that of their colours."""
    return dist(a, b) / sqrt(len(_PATCHES))


def hidden_blocks(picture: Picture, well: tuple[int, int] = WELL[:2]) -> list[int]:
    """The blocks, counted from 1, that are lost against a quarter of the well or more."""
    opaque = replace(picture, alpha=None)
    columns = Area(*well, *WELL.size).cells(4)
    cells = [
        tile(opaque, cell._replace(y=cell.y + y, height=16)) for cell in columns for y in range(0, 128, 16)
    ]
    grounds = [signature(cell) for cell in cells]

    def lost(block: Tile, cell: Tile, ground: BlockSignature) -> bool:
        seen = (
            [color or behind for color, behind in zip(block, cell, strict=True)] if None in block else block
        )
        return difference(signature(seen), ground) < ALIKE

    return [
        number
        for number, block in enumerate(blocks_of(picture), 1)
        if 4 * sum(map(partial(lost, block), cells, grounds)) >= len(cells)
    ]


def pairs(blocks: Sequence[Tile]) -> Iterator[Pair]:
    for vision in VISIONS:
        signatures = enumerate((signature(block, vision) for block in blocks), 1)
        for (first, a), (second, b) in combinations(signatures, 2):
            yield Pair(first, second, vision, difference(a, b))


@lru_cache(4)  # the editor asks at every frame
def alike(blocks: tuple[bytes, ...], palette: Palette) -> list[Pair]:
    """The blocks that get mixed up: first by anyone, and then by colour-blind players, the worst first."""
    found = (pair for pair in pairs([tile_of(block, palette) for block in blocks]) if pair.difference < ALIKE)
    return sorted(found, key=lambda pair: (pair.vision != "normal", pair.difference))
