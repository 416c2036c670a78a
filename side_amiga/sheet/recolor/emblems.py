"""Six blocks that differ in shape, for palettes too small to tell them apart by colour."""

from collections.abc import Callable, Sequence
from math import hypot

from side_amiga.formats.colors import RGB
from side_amiga.imaging.color import BLACK, WHITE, distance, lab
from side_amiga.imaging.remap import Inks
from side_amiga.sheet.recolor.likeness import CLEARLY, BlockSignature, Tile, difference, signature

# Each tells whether it covers a point, in square units from the middle of a block 16 across.
_EMBLEMS: tuple[Callable[[float, float], bool], ...] = (
    lambda x, y: hypot(x, y) < 4.6,  # disc
    lambda x, y: abs(abs(x) - abs(y)) < 1.5 and max(abs(x), abs(y)) < 5,  # cross
    lambda x, y: 3 < max(abs(x), abs(y)) < 5,  # box
    lambda x, y: abs(y) < 5 and abs(x) < (y + 5.5) / 2,  # triangle
    lambda x, y: abs(x) < 5 and (abs(y) < 1 or 3 < abs(y) < 5),  # bars
    lambda x, y: min(abs(x), abs(y)) < 1.5 and max(abs(x), abs(y)) < 5,  # plus
)


def emblem_blocks(inks: Inks, backdrop: Sequence[BlockSignature]) -> list[Tile]:
    faces = inks.spread(len(_EMBLEMS))
    light, dark = faces[0], min(inks.colors, key=lab)
    if dark == light:  # a palette of one colour
        dark, light = (BLACK, light) if lab(light)[0] > 50 else (dark, WHITE)
        faces = [light, dark]
    blocks = []
    taken = list(backdrop)
    unused: list[RGB] = []
    for emblem in _EMBLEMS:
        unused = unused or list(faces)  # colour is seen before shape, so none comes twice while one is left
        tries = {face: _draw(emblem, face, dark, light) for face in unused}
        best = max(tries, key=lambda face: _least_difference(signature(tries[face]), taken))
        unused.remove(best)
        blocks.append(tries[best])
        taken.append(signature(tries[best]))
    return blocks


def _least_difference(seen: BlockSignature, others: Sequence[BlockSignature]) -> float:
    return min(difference(seen, other) for other in others)


def _draw(emblem: Callable[[float, float], bool], face: RGB, dark: RGB, light: RGB) -> Tile:
    """Outlined in dark, and a dark face in light as well, so that it shows on any background."""
    ink = max(dark, light, key=lambda color: distance(color, face))
    rim = light if distance(face, dark) < CLEARLY / 2 else face

    def color_at(x: float, y: float) -> RGB:
        edge = max(abs(x), abs(y))
        if edge > 6:
            return dark if edge > 7 else rim
        return ink if emblem(x, y) else face

    return [color_at((x - 15.5) / 2, y - 7.5) for y in range(16) for x in range(32)]
