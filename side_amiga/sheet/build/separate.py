"""A sheet taken apart, for an artist to paint over."""

from collections.abc import Sequence

from side_amiga.formats.colors import Palette
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import MAGENTA
from side_amiga.sheet.build.assemble import background_of, sprites_of
from side_amiga.sheet.build.compose import ALPHA, cells_in
from side_amiga.sheet.build.painter import Painter
from side_amiga.sheet.geometry import BACKGROUND, CELL, PIXEL, Area
from side_amiga.sheet.loading import Sheet
from side_amiga.sheet.pens import CLEAR

ROOM = 64
"""Entries that are left for the artist's own colours."""
_CLEAR_FIRST = bytes.maketrans(bytes((0, CLEAR)), bytes((CLEAR, 0)))


def separated(sheet: Sheet) -> tuple[dict[str, Picture], Palette]:
    """The three parts by their keys, and the palette that they share."""
    painter = Painter(sheet.palette, spare=ROOM)
    # As stills, since only a background cycles.
    strips = [sprites_of(sheet, cells)._replace(cycling=None) for cells in (sheet.blocks, sheet.explosion)]
    blocks, explosion, pixels = painter.paint([*strips, background_of(sheet)._replace(least=ROOM)])
    palette = tuple(painter.palette)
    background = Picture(*BACKGROUND.size, pixels, palette, tuple(painter.cycles), aspect=PIXEL)
    return {
        "BACKGROUND": background,
        "BLOCKS": _row(cells_in(blocks), palette),
        "EXPLOSION": _row(cells_in(explosion), palette),
    }, palette


def _row(cells: Sequence[bytes], palette: Palette) -> Picture:
    """Entry 0 is see-through, and magenta so that it still is if a paint program forgets that."""
    row = Area(0, 0, CELL[0] * len(cells), CELL[1])
    pixels = bytearray(row.width * row.height)
    for area, cell in zip(row.cells(len(cells)), cells, strict=True):
        area.paste(cell, pixels, row.width)
    alpha = bytes(pixels.translate(ALPHA)) if CLEAR in pixels else None
    colors = (MAGENTA, palette[0], *palette[2:])
    return Picture(*row.size, bytes(pixels.translate(_CLEAR_FIRST)), colors, alpha=alpha, aspect=PIXEL)
