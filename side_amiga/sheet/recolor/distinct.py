"""Keeping the artist's six blocks distinct in another palette, by giving some of them another colour."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import NamedTuple

from side_amiga.formats.picture import RGB
from side_amiga.imaging.color import BLACK, Lab, lab
from side_amiga.imaging.remap import Inks
from side_amiga.sheet.recolor.likeness import (
    ALIKE,
    CLEARLY,
    VISIONS,
    BlockSignature,
    Tile,
    difference,
    signature,
)

_FACES = 32  # colours worth trying for a block's face
_AS_BEFORE = 0.85  # two blocks need not be further apart than about what they were
_ENOUGH_TO_SHADE = 12  # with fewer colours, a block in another one comes out flat
_GOAL = (CLEARLY, ALIKE + 2, ALIKE + 2, 20)  # for each of the visions, and then between the mean colours


class _Block(NamedTuple):
    tile: Tile
    signatures: list[BlockSignature]
    mean: Lab

    @classmethod
    def of(cls, tile: Tile) -> "_Block":
        points = [lab(color) for color in tile if color] or [lab(BLACK)]
        light, a, b = (sum(channel) / len(points) for channel in zip(*points, strict=True))
        return cls(tile, [signature(tile, vision) for vision in VISIONS], (light, a, b))

    def gaps(self, other: "_Block") -> list[float]:
        return [*map(difference, self.signatures, other.signatures), dist(self.mean, other.mean)]

    def gap_to(self, backdrop: Sequence[BlockSignature]) -> float:
        return min(difference(self.signatures[0], cell) for cell in backdrop)


def in_inks(tile: Tile, inks: Inks) -> Tile:
    return [color and inks.nearest(color) for color in tile]


def distinct_blocks(blocks: Sequence[Tile], behind: Sequence[Tile], inks: Inks) -> list[Tile] | None:
    """The blocks in the inks, clear of each other and of the cells `behind` them; None if that cannot be."""
    originals = [_Block.of(block) for block in blocks]
    old_backdrop = [signature(cell) for cell in behind]
    backdrop = [signature(in_inks(cell, inks)) for cell in behind]
    faces = [lab(color) for color in inks.spread(_FACES)] if len(inks.colors) >= _ENOUGH_TO_SHADE else []
    chosen: list[_Block] = []
    for original in originals:
        standing_out = min(CLEARLY, _AS_BEFORE * original.gap_to(old_backdrop))
        needs = [_needed(original, other) for other in originals]
        for block in _versions(original, inks, faces):
            if block.gap_to(backdrop) >= standing_out and all(map(_reaches, map(block.gaps, chosen), needs)):
                chosen.append(block)
                break
        else:
            return None
    return [block.tile for block in chosen]


def _needed(block: _Block, other: _Block) -> list[float]:
    return [min(wanted, _AS_BEFORE * gap) for wanted, gap in zip(_GOAL, block.gaps(other), strict=True)]


def _reaches(gaps: Sequence[float], needed: Sequence[float]) -> bool:
    return all(gap >= need for gap, need in zip(gaps, needed, strict=True))


def _versions(block: _Block, inks: Inks, faces: Sequence[Lab]) -> Iterator[_Block]:
    """In the nearest colours, and then in ever less like ones, with its light and shade kept."""
    yield _Block.of(in_inks(block.tile, inks))
    for face in sorted(faces, key=lambda face: dist(face, block.mean)):
        yield _Block.of(
            [color and inks.nearest_lab(_shifted(color, block.mean, face)) for color in block.tile]
        )


def _shifted(color: RGB, old: Lab, new: Lab) -> Lab:
    light, a, b = lab(color)
    return light + new[0] - old[0], a + new[1] - old[1], b + new[2] - old[2]
