"""Sprites that lie on no grid: the pieces that a picture's ink falls into."""

from collections.abc import Sequence
from itertools import product
from statistics import fmean, median

from PIL import Image

from side_amiga.sheet.build.ink import Ink, bands_in
from side_amiga.sheet.build.layouts import SMALLEST
from side_amiga.sheet.geometry import Area

_MOST_LOOSE = 4096
_LARGEST_FIGURE = 1024


def loose_pieces(mask: Image.Image) -> list[Area]:
    """Cut along blank rows, and each piece along blank columns, and so on until nothing more comes apart."""
    found: list[Area] = []
    pieces = [Area(0, 0, *mask.size)]
    while pieces:
        if len(found) + len(pieces) > _MOST_LOOSE:
            return []
        x, y, width, _height = piece = pieces.pop()
        columns, rows = (_with_bits(bands_in(bytes(each))) for each in mask.crop(piece.box).getprojection())
        if len(rows) > 1:
            pieces += (Area(x, y + top, width, bottom - top) for top, bottom in reversed(rows))
        else:
            parts = [Area(x + a, y + top, b - a, bottom - top) for a, b in columns for top, bottom in rows]
            (pieces if len(parts) > 1 else found).extend(reversed(parts))
    return found


def _with_bits(bands: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    """A spark or a shadow joins the nearer of its neighbours."""
    if not bands:
        return []
    least = max(median(end - start for start, end in bands), fmean(end - start for start, end in bands)) / 4
    joined = [band for band in bands if band[1] - band[0] >= least]
    for start, end in (band for band in bands if band[1] - band[0] < least):
        near = min(range(len(joined)), key=lambda n: max(joined[n][0] - end, start - joined[n][1]))
        joined[near] = min(start, joined[near][0]), max(end, joined[near][1])
    return joined


def are_whole(pieces: Sequence[Area]) -> bool:
    """Whether each is a sprite, and not a bit of one or several that touch."""
    shaped = all(max(piece.size) < 1.8 * min(piece.size) for piece in pieces)
    return shaped and median(max(piece.size) for piece in pieces) >= SMALLEST


def are_alike(pieces: Sequence[Area]) -> bool:
    """One that is much wider or taller than the rest may be two."""
    sides = zip(*(piece.size for piece in pieces), strict=True)
    return all(max(each) < 1.5 * median(each) < 3 * min(each) for each in sides)


def stands_free(ink: Ink) -> bool:
    """Whether the ink looks like one figure, with nothing in the corners and few holes."""
    width, height = ink.size
    corners = any(ink.mask.getpixel(corner) for corner in product((0, width - 1), (0, height - 1)))
    simple = all(len(_with_bits(each.bands)) == 1 and each.crossings < 2.5 for each in (ink.across, ink.down))
    return simple and not corners and max(ink.size) <= _LARGEST_FIGURE
