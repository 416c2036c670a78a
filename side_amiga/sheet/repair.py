"""Mending the pens of an indexed picture so that its art looks the same."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import compress

from side_amiga.formats.colors import RGB
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import MAGENTA
from side_amiga.imaging.cycling import moving_entries
from side_amiga.imaging.entries import Entries, indices_in
from side_amiga.sheet.geometry import ART, BACKGROUND, BLOCK_STRIP, CELL, FRAME_STRIP, FRAMES
from side_amiga.sheet.pens import DARKEST, PENS, STANDARD, broken_pens, filled, mended


def repair_sheet(picture: Picture) -> Picture:
    """The sheet with all seven rules holding. Its size, transparency and cycling stay."""
    if black := _displaced_black(picture):
        picture = _swapped(picture, black)
    background, blocks, frames = (area.cut(picture.pixels, picture.width) for area in ART)
    # In the frames 0 is no colour but a hole, and must stay one.
    shown = indices_in(background + blocks) | (indices_in(frames) - {0})
    repaired, table = _repair(picture, shown, vacate={1} & shown)
    pixels = bytearray(repaired.pixels)
    FRAME_STRIP.paste(frames.translate(b"\0" + table[1:]), pixels, picture.width)
    BACKGROUND.paste(background.translate(table), pixels, picture.width)
    BLOCK_STRIP.paste(blocks.translate(table), pixels, picture.width)
    return replace(repaired, pixels=bytes(pixels))


def looks_reordered(picture: Picture) -> bool:
    """Whether a program has moved the entries about: black is not first, or the pens have gone or moved."""
    if _displaced_black(picture):
        return True
    broken = {rule.pens[0] for rule in broken_pens(picture.palette)}
    used = indices_in(picture.pixels)
    packed = len(used) > max(PENS[:4]) and used == set(range(len(used)))
    return {9, 15} <= broken and (packed or {STANDARD[9], STANDARD[15]} <= set(picture.palette))


def repair_pens(picture: Picture) -> Picture:
    """Any indexed picture with six valid pens. Unlike a sheet, it may paint with colour 1."""
    if not broken_pens(picture.palette):
        return replace(picture, palette=filled(picture.palette))
    return _repair(picture, indices_in(picture.pixels), vacate=set())[0]


def recolored_pixels(before: Picture, after: Picture) -> int:
    """How many pixels have changed colour, scribbles too. A see-through one has none."""
    seen = bytearray(before.alpha or b"\xff" * len(before.pixels))
    frames = zip(*(FRAME_STRIP.cut(each, before.width) for each in (seen, after.pixels)), strict=True)
    FRAME_STRIP.paste(bytes(alpha if index else 0 for alpha, index in frames), seen, before.width)
    pairs = Counter(compress(zip(before.pixels, after.pixels, strict=True), seen))
    return sum(count for (old, new), count in pairs.items() if before.palette[old] != after.palette[new])


def _room_in(picture: Picture, palette: Sequence[RGB], used: Collection[int]) -> Entries:
    """Room for colours that must stand still: not in a cycling range, a see-through entry, 0 or 1."""
    moving = moving_entries(picture.cycles) - set(PENS)
    keyed = _see_through(picture, True) - _see_through(picture, False) if picture.alpha else set()
    usable = [index for index in range(2, 256) if index not in moving and index not in keyed - set(PENS)]
    # Entries that only the artist's scribbles use are the last of the free ones to go.
    anywhere = indices_in(picture.pixels)
    writable = sorted((i for i in usable if i not in PENS), key=lambda index: index not in anywhere)
    return Entries(palette, used, usable, writable)


def with_clear_entry(sheet: Picture) -> Picture:
    """The same sheet with one entry for see-through, the only kind of it that paint programs all keep."""
    if not sheet.alpha or not _see_through(sheet, True) & _see_through(sheet, False):
        return sheet
    taken = indices_in(sheet.pixels) | moving_entries(sheet.cycles) | set(PENS)
    key = max(set(range(256)) - taken, default=None)
    if key is None:
        return sheet
    pixels = bytearray(sheet.pixels)
    for strip, hole in ((BLOCK_STRIP, key), (FRAME_STRIP, 0)):
        pairs = zip(strip.cut(pixels, sheet.width), strip.cut(sheet.alpha, sheet.width), strict=True)
        strip.paste(bytes(index if alpha >= 128 else hole for index, alpha in pairs), pixels, sheet.width)
    alpha = bytes(pixels).translate(bytes(255 * (index != key) for index in range(256)))
    palette = (*sheet.palette[:key], MAGENTA, *sheet.palette[key + 1 :])
    return replace(sheet, pixels=bytes(pixels), palette=palette, alpha=alpha if key in pixels else None)


def _displaced_black(picture: Picture) -> int | None:
    """The black entry that the explosion lies on, if entry 0 is neither black nor used as its ground."""
    palette = filled(picture.palette)
    if _is_black(palette[0]):
        return None
    frames = [area.cut(picture.pixels, picture.width) for area in FRAMES]
    blacks = [index for index in b"".join(frames) if _is_black(palette[index])]
    if not blacks:
        return None
    black = Counter(blacks).most_common(1)[0][0]
    corners = [frame[at] for frame in frames for at in (0, CELL[0] - 1, -CELL[0], -1)]
    return black if corners.count(black) >= corners.count(0) else None


def _is_black(color: RGB) -> bool:
    return max(color) <= DARKEST


def _swapped(picture: Picture, index: int) -> Picture:
    """Puts that entry and entry 0 in each other's places."""
    palette = list(filled(picture.palette))
    palette[0], palette[index] = palette[index], palette[0]
    pixels = picture.pixels.translate(bytes.maketrans(bytes((0, index)), bytes((index, 0))))
    return replace(picture, pixels=pixels, palette=tuple(palette))


def _see_through(picture: Picture, wanted: bool) -> set[int]:
    """The entries of the pixels that are see-through, or of those that are not."""
    chosen = (picture.alpha or b"").translate(bytes((alpha < 128) == wanted for alpha in range(256)))
    return set(compress(picture.pixels, chosen))


def _repair(picture: Picture, shown: set[int], vacate: set[int]) -> tuple[Picture, bytes]:
    before, after = filled(picture.palette), mended(picture.palette)
    leaving = [pen for pen in PENS if pen in vacate or before[pen] != after[pen]]
    entries = _room_in(picture, after, shown)
    moves = {pen: entries.place(before[pen]) for pen in leaving if pen in shown}
    for pen in leaving:  # scribbles keep their colour too, where that costs the art nothing
        if pen not in shown and pen in picture.pixels and (index := entries.exact(before[pen])) is not None:
            moves[pen] = index
    table = bytes(moves.get(index, entries.table[index]) for index in range(256))
    return replace(picture, pixels=picture.pixels.translate(table), palette=tuple(entries.palette)), table
