"""Finding the sprites in a picture. A boundary is where no ink runs across.

Of the grids that `layouts` offers, the one with the most good boundaries usually wins. `find_sprites` has
the rules for when it does not, in the order in which they are tried.
"""

from collections.abc import Sequence
from itertools import combinations, product
from math import dist, prod
from typing import NamedTuple

from side_amiga.sheet.build.ink import Ink
from side_amiga.sheet.build.layouts import (
    CLEAR_SEAM,
    FAINT_SEAM,
    LARGEST_TILE,
    SMALLEST,
    WHOLE,
    Layout,
    areas_of,
    filled_among,
    layouts_of,
    without_rims,
)
from side_amiga.sheet.build.pieces import are_alike, are_whole, loose_pieces, stands_free
from side_amiga.sheet.geometry import BLOCKS, CELL, FRAMES, Area
from side_amiga.tooltypes.recipe import Grid

_EXACT_SIZES = ((CELL[1], CELL[1]), CELL)
_SHARP_SEAM = 0.8  # how much less ink runs across it than is usual
_OTHER_COLOR = 48  # in RGB; the steps of an explosion that changes its colour are smaller


class Found(NamedTuple):
    areas: list[Area]
    """In reading order. Those of a grid include its empty cells."""
    grid: Grid | None
    sure: bool


def find_sprites(ink: Ink, usual: Sequence[int] = (len(BLOCKS), len(FRAMES))) -> Found:
    """Where the ink does not tell, a picture is taken to hold the first `usual` number of cells that fits."""
    width, height = ink.size
    squarish = _is_squarish(width, height)
    if squarish and max(width, height) <= CELL[1]:
        return _one_sprite(ink, sure=True)
    layouts = list(layouts_of(ink))
    maybe_one = squarish and (height <= LARGEST_TILE or stands_free(ink))
    if maybe_one:
        layouts = [each for each in layouts if _is_more_than_a_pattern(each, ink)]
    # `proven` is the grid that the ink shows, and `plain` one that holds as many cells as the game needs.
    proven = _best([each for each in layouts if _is_proven(each)], ink)
    divided = (sorted((each for each in layouts if _holds(each, n, ink)), key=_rank) for n in usual)
    plain = next((ranked[0] for ranked in divided if ranked), None)

    # Blank lines can mislead: a sprite may be in pieces, and two that touch may pass for one.
    if plain and _is_in_pieces(plain, ink):
        return _found(plain, ink, sure=not _pairs_two(plain))
    if proven and (squares := _best([each for each in layouts if _halves(each, proven)], ink)):
        return _found(squares, ink, sure=squares == plain)

    # Sprites that stand apart are cut where they lie, on a grid or not.
    if proven and not proven.seams and not _pairs_two(proven):
        return _found(proven, ink, sure=True)
    loose = loose_pieces(ink.mask)
    grid_parts_them = proven and proven.seams and _filled(proven, ink) >= len(loose)
    if len(loose) > (3 if squarish else 1) and are_whole(loose) and not grid_parts_them:
        return Found(loose, None, sure=are_alike(loose))

    # Tiles that touch are cut at their seams, or else by the usual number.
    if proven and plain and _outranks(plain, proven, ink):
        return _found(plain, ink, sure=proven.size[1] < CELL[1])
    if proven:
        return _found(proven, ink, sure=bool(proven.seams) and proven.is_fair and sum(proven.span) > 4)
    if plain and _is_likely(plain, ink):
        return _found(plain, ink, sure=True)

    # Nothing divides it clearly, so it is one sprite or a guess.
    if maybe_one or ink.size == CELL:
        return _one_sprite(ink, sure=height <= 4 * CELL[1] or stands_free(ink))
    if guess := _best([each for each in layouts if _is_possible(each)], ink) or plain:
        return _found(guess, ink, sure=False)
    if len(loose) > 1:
        return Found(loose, None, sure=False)
    return _one_sprite(ink, sure=stands_free(ink) and max(ink.size) <= 2 * min(ink.size))


def _one_sprite(ink: Ink, *, sure: bool) -> Found:
    return Found([Area(0, 0, *ink.size)], Grid(*ink.size), sure)


def _found(layout: Layout, ink: Ink, *, sure: bool) -> Found:
    grid = without_rims(layout).grid
    return Found(areas_of(grid, ink.size), grid, sure)


def _best(layouts: Sequence[Layout], ink: Ink) -> Layout | None:
    """Of those that part the sprites as the highest scorer does, the one that an artist would have set up."""
    if not (top := max(layouts, key=lambda layout: layout.score, default=None)):
        return None
    alike = (
        each
        for each in layouts
        if each.span == top.span
        and all(one.clarity > best.clarity - 0.05 for one, best in zip(each, top, strict=True))
    )
    # On a ground, what looks like a gap may be the tiles' own rim.
    return min(alike, key=lambda each: (bool(ink.ground and each.unused), _rank(each)))


def _rank(layout: Layout) -> tuple[int, ...]:
    """The lowest is the likeliest: cells of the game's size, then of a round one, then the tidiest."""
    (width, height), (across, down) = layout.size, layout
    close = all(axis.gap <= SMALLEST and axis.start <= SMALLEST for axis in layout)
    exact = close and layout.size in _EXACT_SIZES
    rounded = close and width == height and width % 8 == 0 and (width <= 64 or width.bit_count() == 1)
    lopsided = sum(
        axis.lines.length - axis.starts[-1] - axis.size not in (axis.start, axis.gap) for axis in layout
    )
    unequal = (across.start != down.start) + (across.gap != down.gap)
    return not exact, not rounded, width != height, lopsided, unequal, layout.unused


def _is_more_than_a_pattern(layout: Layout, ink: Ink) -> bool:
    """Whether its cells are sprites, and not the halves of one, or the panes and planks drawn on one."""
    cells = prod(layout.span)
    if cells < 3 or not layout.seams:
        return cells >= 3
    sharp = min(layout.seams) > _SHARP_SEAM and _filled(layout, ink) == cells
    return layout.is_fair and layout.size[1] >= CELL[1] and (cells > 4 or sharp or not stands_free(ink))


def _is_proven(layout: Layout) -> bool:
    width, height = layout.size
    shaped = width in (height, 2 * height) or not layout.seams
    return shaped and min(width, height) >= SMALLEST and layout.across.proven and layout.down.proven


def _is_possible(layout: Layout) -> bool:
    """Whether it is a strip of squares, or tiles whose seams show a little."""
    width, height = layout.size
    if width != height or width < SMALLEST or layout.unused:
        return False
    strip = min(layout.span) == 1 and max(layout.span) > 2
    return strip or all(axis.clarity > FAINT_SEAM for axis in layout)


def _holds(layout: Layout, count: int, ink: Ink) -> bool:
    """Whether it has just `count` cells, or that many with ink and some empty ones."""
    width, height = layout.size
    cells = len(layout.across.starts) * len(layout.down.starts)
    if width not in (height, 2 * height) or not count <= cells < 2 * count:
        return False
    if height < SMALLEST and (layout.unused or 1 not in layout.span):
        return False
    return (cells == count and not layout.unused) or _filled(layout, ink) == count


def _filled(layout: Layout, ink: Ink) -> int:
    return sum(filled_among(areas_of(layout.grid, ink.size), ink.mask))


def _halves(squares: Layout, oblongs: Layout) -> bool:
    """Whether each oblong looks like two squares, although some of those run into each other."""
    side = min(oblongs.size)
    if max(oblongs.size) != 2 * side or squares.size != (side, side) or squares.span == oblongs.span:
        return False
    return squares.score > 0.9 * oblongs.score and all(axis.clarity > CLEAR_SEAM for axis in squares)


def _outranks(plain: Layout, proven: Layout, ink: Ink) -> bool:
    """A seam inside a tile does not make two or four of it, unless it clearly parts squares that differ."""
    shares = [whole / part for whole, part in zip(plain.size, proven.size, strict=True)]
    if not proven.seams or shares not in ([2, 1], [1, 2], [2, 2]):
        return False
    clear = min(proven.seams) > CLEAR_SEAM and proven.size[0] == proven.size[1] >= CELL[1]
    return not clear or (not plain.unused and ink.has_tiles_of_one_color(plain.size, proven.size))


def _is_in_pieces(plain: Layout, ink: Ink) -> bool:
    """Whether each cell holds loose pieces in a colour of its own, as the pips of six dice are."""
    if plain.seams or plain.unused or all(len(axis.lines.bands) <= axis.filled for axis in plain):
        return False
    colors, within = [], 0.0
    for area in areas_of(plain.grid, ink.size):
        if not (color := ink.color_in(area.box)):
            return False
        width, height = area.width // 2, area.height // 2
        corners = product((area.x, area.x + width), (area.y, area.y + height))
        quarters = (ink.color_in(Area(x, y, width, height).box) for x, y in corners)
        within = max(within, *(dist(color, quarter or color) for quarter in quarters))
        colors.append(color)
    return 8 * within + _OTHER_COLOR < min(dist(*pair) for pair in combinations(colors, 2))


def _is_likely(plain: Layout, ink: Ink) -> bool:
    """False if the picture looks like one drawing that merely has the right size."""
    width, height = ink.size
    lone = _is_squarish(width, height) and height <= 4 * CELL[1] and (width == height or stands_free(ink))
    if lone and not _is_proven(plain):
        return False
    if all(axis.clarity > FAINT_SEAM for axis in plain):
        return True
    strip = 1 in plain.span and plain.is_fair and not plain.unused
    return strip or (plain.size in _EXACT_SIZES and not stands_free(ink))


def _pairs_two(layout: Layout) -> bool:
    """Whether a column or a row of it holds two bands of ink that are each as large as a whole sprite."""
    largest = max(end - start for axis in layout for start, end in axis.lines.bands)
    for axis in layout:
        wide = [start for start, end in axis.lines.bands if end - start >= max(SMALLEST, WHOLE * largest)]
        if len({(start - axis.start) // (axis.size + axis.gap) for start in wide}) < len(wide):
            return True
    return False


def _is_squarish(width: int, height: int) -> bool:
    return min(width, height) >= 0.7 * max(width, height)
