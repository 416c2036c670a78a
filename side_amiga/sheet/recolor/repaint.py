"""Giving a picture another palette: entry by entry, or by the nearest colours."""

from dataclasses import replace

from side_amiga.base.errors import Warn
from side_amiga.base.i18n import _
from side_amiga.formats.picture import Palette, Picture
from side_amiga.imaging.color import to_hex
from side_amiga.imaging.entries import indices_in
from side_amiga.imaging.remap import Inks
from side_amiga.sheet.build.compose import quantise_whole
from side_amiga.sheet.geometry import BLOCKS, FRAME_STRIP, SHEET, WELL, Area, holds_sheet
from side_amiga.sheet.loading import indexed_sheet
from side_amiga.sheet.pens import PENS, broken_pens, filled
from side_amiga.sheet.recolor.distinct import distinct_blocks, in_inks
from side_amiga.sheet.recolor.emblems import emblem_blocks
from side_amiga.sheet.recolor.likeness import Tile, blocks_of, signature, tile
from side_amiga.sheet.repair import repair_pens, repair_sheet, room_in

_WELL_CELLS = [
    cell._replace(y=y, height=16) for cell in WELL.cells(4) for y in range(WELL.y, WELL.y + WELL.height, 16)
]


def as_indexed(picture: Picture, warn: Warn) -> Picture:
    if picture.indexed:
        return picture
    if (picture.width, picture.height) == SHEET.size:
        return indexed_sheet(picture, warn)
    warn(_("true colour was quantised to 256 colours"))
    return quantise_whole(picture)


def import_palette(picture: Picture, palette: Palette, warn: Warn) -> Picture:
    """Every index stays. A pen whose new colour would break its rule keeps the old one."""
    picture = as_indexed(picture, warn)
    if len(palette) > 256:
        warn(_("only the first 256 of the palette's {count} colours are used").format(count=len(palette)))
    old = filled(picture.palette)
    colors = [*palette[:256], *old[len(palette) :]]
    while rule := next((r for r in broken_pens(colors) if any(colors[p] != old[p] for p in r.pens)), None):
        pen = next(pen for pen in rule.pens if colors[pen] != old[pen])
        message = _("entry {pen} stays {old}, since {new} would break {rule}")
        warn(message.format(pen=pen, old=to_hex(old[pen]), new=to_hex(colors[pen]), rule=rule.id))
        colors[pen] = old[pen]
    return replace(picture, palette=tuple(colors[: max(len(picture.palette), min(len(palette), 256))]))


def remap(picture: Picture, palette: Palette, warn: Warn) -> Picture:
    """The art in the nearest colours of `palette`. The pens stay, and a sheet's blocks stay distinct."""
    picture = as_indexed(picture, warn)
    is_sheet = holds_sheet(picture.width, picture.height)
    before = repair_sheet(picture) if is_sheet else repair_pens(picture)
    inks = Inks(palette)
    colors = [color if index in PENS else inks.nearest(color) for index, color in enumerate(before.palette)]
    used = indices_in(before.pixels)
    entries = room_in(before, colors, used)
    # Art that was painted with a pen changes colour like the rest, so it has to leave the pen.
    moves = {
        pen: entries.place(inks.nearest(colors[pen]))
        for pen in PENS
        if pen in used and inks.nearest(colors[pen]) != colors[pen]
    }
    blocks = _repainted_blocks(before, inks, warn) if is_sheet else {}
    needed = dict.fromkeys(color for block in blocks.values() for color in block if color)
    places = {color: entries.place(color) for color in needed}

    table = bytes(moves.get(index, entries.table[index]) for index in range(256))
    pixels = bytearray(before.pixels.translate(table))
    alpha = bytearray(before.alpha or b"")
    if is_sheet:
        frames = FRAME_STRIP.cut(before.pixels, before.width)
        FRAME_STRIP.paste(frames.translate(b"\0" + table[1:]), pixels, before.width)
    for area, block in blocks.items():
        pairs = zip(block, area.cut(pixels, before.width), strict=True)
        area.paste(bytes(places[color] if color else hole for color, hole in pairs), pixels, before.width)
        if alpha:
            area.paste(bytes(255 if color else 0 for color in block), alpha, before.width)
    return replace(before, pixels=bytes(pixels), palette=tuple(entries.palette), alpha=bytes(alpha) or None)


def _repainted_blocks(sheet: Picture, inks: Inks, warn: Warn) -> dict[Area, Tile]:
    """Those blocks for which the nearest colours will not do."""
    old = blocks_of(sheet)
    behind = [tile(replace(sheet, alpha=None), cell) for cell in _WELL_CELLS]
    new = distinct_blocks(old, behind, inks)
    if new is None:
        warn(_("the blocks would look alike in these colours, so they were redrawn with emblems"))
        new = emblem_blocks(inks, [signature(in_inks(cell, inks)) for cell in behind])
    changes = zip(BLOCKS, old, new, strict=True)
    return {area: after for area, before, after in changes if after != in_inks(before, inks)}
