"""The artist's six blocks in another palette, each with its emblem, and clear of the others and the well."""

from collections import Counter
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import cache, partial
from heapq import nsmallest
from itertools import combinations
from math import dist

from side_amiga.base.errors import Warn
from side_amiga.base.i18n import _
from side_amiga.formats.colors import RGB
from side_amiga.imaging.color import Lab, distance, lab, mean_lab
from side_amiga.imaging.remap import Inks
from side_amiga.sheet.recolor.backdrop import Pins
from side_amiga.sheet.recolor.emblems import emblem_blocks
from side_amiga.sheet.recolor.likeness import ALIKE, CLEARLY, Tile, difference, least_distance, signature
from side_amiga.sheet.recolor.shading import MARK, SAME_FACE, Shading, contrasting, face_of

Painter = Callable[[Tile], Tile]
"""Repaints one block, in any frame of its animation."""

# Two faces need be no further apart than this, nor than this share of their old distance.
_APART, _AS_BEFORE = 34, 0.8
_KEPT = 60  # the reward for keeping a face that the palette has
_TRIED, _RETRIED = 12, 4  # how many inks are tried for a face, at first and when two blocks are alike
_INSIDE_OUT = 28  # of lightness; a face that moves so far leaves its bevel in rags
_WORTH_IT = 1.1  # a face leaves the colour that suits it only to be this many times as distinct
_OTHER_SHAPE = 32  # two blocks differ in shape if one has this many pixels that the other lacks
_USUAL_BLOCKS = 4  # most games have no others


def block_painters(
    blocks: Sequence[Tile], well: Sequence[RGB], new_well: Sequence[RGB], inks: Inks, warn: Warn, pins: Pins
) -> list[Painter]:
    """`well` is a sample of the pixels behind the blocks, and `new_well` the same ones in the inks.

    A pin on a colour of a block's face moves the whole face, whether or not that leaves it clear of the rest.
    """
    pinned = {}
    for number, block in enumerate(blocks):
        from_face = partial(distance, face_of(block))
        if near := [color for color in pins if color in block and from_face(color) < SAME_FACE]:
            pinned[number] = pins[min(near, key=from_face)]
    painters = _free_painters(blocks, well, new_well, inks, warn, pinned)
    return [partial(_with_pins, paint, pins) for paint in painters] if pins else painters


def _with_pins(paint: Painter, pins: Pins, tile: Tile) -> Tile:
    return [(old and pins.get(old)) or new for old, new in zip(tile, paint(tile), strict=True)]


def _free_painters(
    blocks: Sequence[Tile],
    well: Sequence[RGB],
    new_well: Sequence[RGB],
    inks: Inks,
    warn: Warn,
    pinned: Mapping[int, RGB],
) -> list[Painter]:
    faces = [face_of(block) for block in blocks]
    grounds = mean_lab([*map(lab, new_well)]), lab(Counter(new_well).most_common(1)[0][0])
    old_ground = mean_lab([*map(lab, well)])
    if {color for block in blocks for color in block if color}.union(well) <= set(inks.colors):
        return [lambda tile: [color and inks.nearest(color) for color in tile]] * len(blocks)
    for shaped in (True, False) if _differ_in_shape(blocks) else (False,):
        rooms = [
            _APART if shaped else min(_APART, _AS_BEFORE * dist(lab(face), old_ground)) for face in faces
        ]
        new_faces = _new_faces(faces, grounds, rooms, shaped, inks, pinned)
        painters = _painters(blocks, new_faces, grounds, inks, pinned)
        if pinned or _told_apart(blocks, painters):
            return painters
    warn(_("the blocks would look alike in these colors, so they were redrawn with emblems"))
    behind = signature([Counter(new_well).most_common(1)[0][0]] * len(blocks[0]))
    return [partial(_instead, tile) for tile in emblem_blocks(inks, [behind])]


def _new_faces(
    faces: Sequence[RGB],
    grounds: Sequence[Lab],
    rooms: Sequence[float],
    shaped: bool,
    inks: Inks,
    pinned: Mapping[int, RGB],
) -> list[RGB]:
    """Each face stays near its old colour, but not at the price of being near another, or the well.

    Blocks that are `shaped` would rather share a colour than be lost in the well.
    """
    numbers, well_weight = range(len(faces)), 30 if shaped else 2
    own = [
        {
            ink: (-_KEPT if ink == face else inks.gap(face, ink))
            + well_weight * max(0, room - min(dist(lab(ink), ground) for ground in grounds))
            for ink in nsmallest(_TRIED, inks.colors, partial(inks.gap, face))
        }
        for face, room in zip(faces, rooms, strict=True)
    ]
    own = [{pinned[number]: 0.0} if number in pinned else costs for number, costs in enumerate(own)]
    pairs = list(combinations(numbers, 2))

    @cache
    def clash(a: int, b: int, one: RGB, other: RGB) -> float:
        """The cost of giving those two blocks those faces."""
        crowding = min(_APART, _AS_BEFORE * distance(faces[a], faces[b])) - distance(one, other)
        mixed_up = min(ALIKE, least_distance(faces[a], faces[b])) - least_distance(one, other)
        return (3 if b < _USUAL_BLOCKS else 2) * max(0, crowding) + 4 * max(0, mixed_up) * (one != other)

    def cost(chosen: list[RGB]) -> float:
        clashes = [clash(a, b, chosen[a], chosen[b]) for a, b in pairs]
        return sum(clashes) + sum(own[number][ink] for number, ink in enumerate(chosen))

    chosen = [min(costs, key=costs.__getitem__) for costs in own]
    while True:
        changes = [{n: ink} for n in numbers for ink in own[n]]
        changes += [{a: chosen[b], b: chosen[a]} for a, b in pairs]
        tries = [
            [change.get(n, chosen[n]) for n in numbers]
            for change in changes
            if all(ink in own[n] for n, ink in change.items())
        ]
        if (best := min([chosen, *tries], key=cost)) is chosen:
            return chosen
        chosen = best


def _painters(
    blocks: Sequence[Tile], faces: Sequence[RGB], grounds: Sequence[Lab], inks: Inks, pinned: Collection[int]
) -> list[Painter]:
    """Where faces have to be shared, the two blocks that are most alike should not be those that share."""

    def painter(number: int, face: RGB) -> Painter:
        return Shading(blocks[number], face, _rim(face, grounds, inks), inks).paint

    painters = [painter(number, face) for number, face in enumerate(faces)]
    seen = [signature(paint(block)) for paint, block in zip(painters, blocks, strict=True)]
    gap, *pair = min((difference(seen[a], seen[b]), a, b) for a, b in combinations(range(len(seen)), 2))
    if gap >= CLEARLY or distance(faces[pair[0]], faces[pair[1]]) >= ALIKE or pinned:
        return painters

    def clearance(change: tuple[int, Painter]) -> float:
        number, paint = change
        new = signature(paint(blocks[number]))
        return min(difference(new, other) for other in (*seen[:number], *seen[number + 1 :]))

    changes = [
        (number, painter(number, face))
        for number in pair
        for face in nsmallest(_RETRIED, inks.colors, partial(inks.gap, faces[number]))
        if face == faces[number] or abs(lab(face)[0] - lab(face_of(blocks[number]))[0]) < _INSIDE_OUT
    ]
    number, paint = best = max(changes, key=clearance)
    if clearance(best) >= _WORTH_IT * gap:
        painters[number] = paint
    return painters


def _rim(face: RGB, grounds: Sequence[Lab], inks: Inks) -> RGB | None:
    """The colour of a rim for a face that would be lost in the well. None if it needs no rim."""
    if min(dist(lab(face), ground) for ground in grounds) >= MARK:
        return None
    return min(contrasting(inks, grounds[0], _APART), key=partial(inks.gap, face))


def _differ_in_shape(blocks: Sequence[Tile]) -> bool:
    shapes = [{at for at, color in enumerate(block) if color} for block in blocks]
    return all(len(one ^ other) >= _OTHER_SHAPE for one, other in combinations(shapes, 2))


def _told_apart(before: Sequence[Tile], painters: Sequence[Painter]) -> bool:
    after = [paint(block) for paint, block in zip(painters, before, strict=True)]
    old, new = ([signature(tile) for tile in tiles] for tiles in (before, after))
    return all(
        after[a] != after[b] and difference(new[a], new[b]) >= min(ALIKE, difference(old[a], old[b]) / 4)
        for a, b in combinations(range(len(after)), 2)
    )


def _instead(tile: Tile, _old: Tile) -> Tile:
    return tile
