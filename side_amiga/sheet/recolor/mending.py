"""Changing a few colours, and by little, so that every player can tell the blocks apart again."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import product

from side_amiga.formats.colors import RGB, Palette
from side_amiga.imaging.adjust import Adjustment
from side_amiga.imaging.color import BLACK, WHITE, between
from side_amiga.imaging.document import PaletteDocument
from side_amiga.sheet.loading import Sheet
from side_amiga.sheet.pens import CLEAR
from side_amiga.sheet.recolor.likeness import ALIKE, Pair, alike, pairs, tile_of
from side_amiga.sheet.recolor.screen import recolored
from side_amiga.sheet.recolor.shading import face_of

_ENOUGH = ALIKE + 2
# A turn of the hue in degrees, and a part of the way to white or, below zero, to black. The least come first.
_NUDGES = sorted(
    product((0, 25, -25, 60, -60), (0, 0.15, -0.15, 0.3, -0.3, 0.5, -0.5, 0.7, -0.7)),
    key=lambda nudge: abs(nudge[0]) / 90 + abs(nudge[1]),
)[1:]
_ROUNDS = 6
_PINS_TRIED = 4


def mended_entries(blocks: tuple[bytes, ...], palette: Palette, locked: Collection[int]) -> dict[int, RGB]:
    """New colours for some entries that are not `locked`; none if nothing helps."""

    def confusion(changes: Mapping[int, RGB]) -> float:
        colors = tuple(changes.get(entry, color) for entry, color in enumerate(palette))
        return sum(max(0, _ENOUGH - pair.difference) for pair in pairs([tile_of(b, colors) for b in blocks]))

    changes: dict[int, RGB] = {}
    for _round in range(_ROUNDS):
        now = tuple(changes.get(entry, color) for entry, color in enumerate(palette))
        if not (found := alike(blocks, now)):
            break
        best, least = changes, confusion(changes)
        for change in _changes(blocks, now, found, locked):
            if (left := confusion(changes | change)) < 0.9 * least:
                best, least = changes | change, left
                if not left:
                    break
        if best is changes:
            break
        changes = best
    return changes


def mended_palette(
    art: Sheet, document: PaletteDocument, locked: Collection[int], well: tuple[int, int]
) -> PaletteDocument:
    """Changes some colours at places that are not `locked` or, failing that, adds a pin."""

    def shown(palette: PaletteDocument) -> Sheet:
        return recolored(art, palette.distinct, "NONE", well, dict(palette.pins))

    sheet = shown(document)
    if not (found := alike(sheet.blocks, sheet.palette)):
        return document
    fixed = {document.colors[place] for place in locked}
    held = [entry for entry, color in enumerate(sheet.palette) if color in fixed]
    changes = {sheet.palette[n]: new for n, new in mended_entries(sheet.blocks, sheet.palette, held).items()}
    tries = [document.recolored({n: changes[c] for n, c in enumerate(document.colors) if c in changes})]
    faces = {face_of(tile_of(block, sheet.palette)) for block in sheet.blocks}
    inks = sorted(document.distinct, key=faces.__contains__)[:_PINS_TRIED]
    for number, ink in product(found[0][:2], inks):
        if (face := face_of(tile_of(art.blocks[number - 1], art.palette))) not in dict(document.pins):
            tries.append(document.pinned(face, ink))
    best, fewest = document, len(found)
    for palette in tries:
        sheet = shown(palette)
        if (left := len(alike(sheet.blocks, sheet.palette))) < fewest:
            best, fewest = palette, left
            if not left:
                break
    return best


def _changes(
    blocks: Sequence[bytes], palette: Palette, found: Sequence[Pair], locked: Collection[int]
) -> Iterator[dict[int, RGB]]:
    """Each moves all the colours that one block has and its double lacks, for the worst pair that has any."""
    for pair in found:
        one, other = set(blocks[pair.first - 1]), set(blocks[pair.second - 1])
        if free := [own for mine in (other - one, one - other) if (own := mine - {CLEAR, *locked})]:
            for (hue, light), entries in product(_NUDGES, free):
                turn, end = Adjustment(hue=hue), WHITE if light > 0 else BLACK
                yield {entry: between(turn.apply(palette[entry]), end, abs(light)) for entry in entries}
            return
