"""Finding the sprites in a picture. A boundary is where no ink runs across.

Each side of the picture is divided in every way that leaves its gaps blank. The ways are paired into grids,
and the grid with the most good boundaries wins. Sprites that lie on no grid are taken one by one.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations, product
from math import dist, prod, sqrt
from statistics import fmean, median
from typing import NamedTuple

from PIL import Image

from side_amiga.sheet.build.ink import Ink, Lines, bands_in
from side_amiga.sheet.geometry import BLOCKS, CELL, FRAMES, Area
from side_amiga.tooltypes.recipe import Grid

_EXACT_SIZES = ((CELL[1], CELL[1]), CELL)
_SMALLEST = 8  # any one sprite would divide into smaller cells
_WIDEST_GAP, _WIDEST_MARGIN = 16, 32
_MOST_LOOSE = 4096
_LARGEST_TILE, _LARGEST_FIGURE = 128, 1024
_SHARP_SEAM, _CLEAR_SEAM, _FAINT_SEAM = 0.8, 0.5, 0.08  # how much less ink runs across it than is usual
_OTHER_COLOR = 48  # in RGB; the steps of an explosion that changes its colour are smaller
_WHOLE = 0.6  # of the largest sprite's size: anything smaller may be a loose bit of one


class Found(NamedTuple):
    areas: list[Area]
    """In reading order. Those of a grid include its empty cells."""
    grid: Grid | None
    sure: bool


class _Axis(NamedTuple):
    """One way to divide one side of the picture."""

    lines: Lines
    start: int
    size: int
    gap: int
    filled: int
    """How many of its columns have ink."""
    unused: int
    seams: Sequence[float]
    """Of the boundaries that have ink on both sides."""

    @property
    def starts(self) -> range:
        return range(self.start, self.lines.length - self.size + 1, self.size + self.gap)

    @property
    def clarity(self) -> float:
        return 1 - sum(1 - seam for seam in self.seams) / max(1, self.filled - 1)

    @property
    def score(self) -> float:
        """Twice the boundaries win only if the new ones are nearly as good."""
        if self.filled < 2 or self.clarity <= 0:
            return 0.0
        return self.clarity * self.lines.likeness(self.size + self.gap) * sqrt(self.filled - 1)

    @property
    def proven(self) -> bool:
        return not self.seams or (
            self.clarity >= _CLEAR_SEAM
            and min(self.seams) >= _FAINT_SEAM
            and self.lines.likeness(self.size) >= _WHOLE
        )


class _Layout(NamedTuple):
    across: _Axis
    down: _Axis

    @property
    def size(self) -> tuple[int, int]:
        return self.across.size, self.down.size

    @property
    def span(self) -> tuple[int, int]:
        """The columns and rows that have ink."""
        return self.across.filled, self.down.filled

    @property
    def seams(self) -> list[float]:
        """There are none unless its sprites touch."""
        return [*self.across.seams, *self.down.seams]

    @property
    def unused(self) -> int:
        return self.across.unused + self.down.unused

    @property
    def is_fair(self) -> bool:
        """Its cells have a shape that gives no cause to think that each holds two."""
        return self.across.size == self.down.size or self.size == CELL

    @property
    def grid(self) -> Grid:
        gaps = (axis.gap * (len(axis.starts) > 1) for axis in self)
        return Grid(*self.size, self.across.start, self.down.start, *gaps)

    @property
    def score(self) -> float:
        width, height = self.size
        shape = 1.0 if width == height else 0.9 if width == 2 * height else 0.7
        return (self.across.score + self.down.score) * shape


def areas_of(grid: Grid, size: tuple[int, int]) -> list[Area]:
    columns, rows = grid.lines(size)
    return [Area(x, y, grid.width, grid.height) for y in rows for x in columns]


def filled_among(areas: Sequence[Area], mask: Image.Image) -> list[bool]:
    rows = {(area.y, area.y + area.height) for area in areas}
    inked = {row: mask.crop((0, row[0], mask.width, row[1])).getprojection()[0] for row in rows}
    return [1 in inked[y, y + height][x : x + width] for x, y, width, height in areas]


def find_sprites(ink: Ink, usual: Sequence[int] = (len(BLOCKS), len(FRAMES))) -> Found:
    """Where the ink does not tell, a picture is taken to hold the first `usual` number of cells that fits."""
    width, height = ink.size
    whole = Found([Area(0, 0, width, height)], Grid(width, height), sure=True)
    if max(width, height) <= CELL[1] and _is_squarish(width, height):
        return whole
    layouts = list(_layouts(ink))
    maybe_one = _is_squarish(width, height) and (height <= _LARGEST_TILE or _stands_free(ink))
    if maybe_one:
        layouts = [each for each in layouts if _is_more_than_a_pattern(each, ink)]
    # The grid that the ink shows, and the one that holds just as many cells as the game needs.
    proven = _best([each for each in layouts if _is_proven(each)], ink)
    divided = (sorted((each for each in layouts if _holds(each, n, ink)), key=_rank) for n in usual)
    plain = next((ranked[0] for ranked in divided if ranked), None)
    if plain and _is_in_pieces(plain, ink):
        return _found(plain, ink, sure=not _pairs_two(plain))
    if proven and (squares := _best([each for each in layouts if _halves(each, proven)], ink)):
        return _found(squares, ink, sure=squares == plain)
    if proven and not proven.seams and not _pairs_two(proven):
        return _found(proven, ink, sure=True)
    loose = _loose(ink.mask)
    enough = len(loose) > (3 if _is_squarish(width, height) else 1)
    if enough and _are_whole(loose) and not (proven and proven.seams and _filled(proven, ink) >= len(loose)):
        return Found(loose, None, sure=_are_alike(loose))
    if proven and plain and _outranks(plain, proven, ink):
        return _found(plain, ink, sure=proven.size[1] < CELL[1])
    if proven:
        return _found(proven, ink, sure=bool(proven.seams) and proven.is_fair and sum(proven.span) > 4)
    if plain and _is_likely(plain, ink):
        return _found(plain, ink, sure=True)
    if maybe_one or ink.size == CELL:
        return whole._replace(sure=height <= 4 * CELL[1] or _stands_free(ink))
    if guess := _best([each for each in layouts if _is_possible(each)], ink) or plain:
        return _found(guess, ink, sure=False)
    if len(loose) > 1:
        return Found(loose, None, sure=False)
    return whole._replace(sure=_stands_free(ink) and max(ink.size) <= 2 * min(ink.size))


def _layouts(ink: Ink) -> Iterator[_Layout]:
    """Cells are square or 2:1, or of any shape near those if they divide the picture evenly."""
    rows = defaultdict(list)
    for down in _axes(ink.down):
        rows[down.size].append(down)
    even = [down for axes in rows.values() for down in axes if not down.unused]
    for across in _axes(ink.across):
        shaped = [*rows[across.size], *(() if across.size % 2 else rows[across.size // 2])]
        others = [
            down for down in even if not across.unused and across.size / 2 < down.size <= 2 * across.size
        ]
        yield from (_Layout(across, down) for down in (*shaped, *others) if across.filled * down.filled > 1)


def _axes(lines: Lines) -> Iterator[_Axis]:
    for start, size, gap in sorted(set(_divisions(lines))):
        starts = range(start, lines.length - size + 1, size + gap)
        if not starts or starts[-1] + size < lines.end:
            continue
        if gap and any(lines.has_ink(left - gap, left) for left in starts[1:]):
            continue
        if any(lines.joined[left] and 4 * (lines.end - left) <= size for left in starts):
            continue  # it would cut a sliver off the last sprite
        filled = sum(lines.has_ink(left, left + size) for left in starts)
        seams = [lines.seams[left] for left in starts if lines.joined[left]]
        yield _Axis(lines, start, size, gap, filled, lines.length - len(starts) * size, seams)


def _divisions(lines: Lines) -> Iterator[tuple[int, int, int]]:
    """A start, a size and a gap."""
    length, inked = lines.length, lines.end - lines.start
    gaps = [gap for gap in range(_WIDEST_GAP + 1) if bytes(gap) in lines.inked]
    margins = range(min(lines.start, length - lines.end, _WIDEST_MARGIN) + 1)
    for count in range(1, max(len(FRAMES), length // _SMALLEST) + 1):
        for gap in gaps if count <= len(lines.bands) * 2 else (0,):
            # With a gap after the last cell too; tight round the ink; or with an equal margin at both ends.
            for start, room in (
                (0, length - gap),
                (lines.start, inked),
                *((m, length - 2 * m) for m in margins),
            ):
                size, left_over = divmod(room - gap * (count - 1), count)
                if size > 0 and not left_over:
                    yield start, size, gap
    for size, gap in product(range(_SMALLEST, _LARGEST_TILE + 1, _SMALLEST), gaps[:5]):  # in a larger page
        yield from ((start, size, gap) for start in (0, 1, 2, 4, gap) if start <= lines.start)


def _best(layouts: Sequence[_Layout], ink: Ink) -> _Layout | None:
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


def _rank(layout: _Layout) -> tuple[int, ...]:
    """The lowest is the likeliest: cells of the game's size, then of a round one, then the tidiest."""
    (width, height), (across, down) = layout.size, layout
    close = all(axis.gap <= _SMALLEST and axis.start <= _SMALLEST for axis in layout)
    exact = close and layout.size in _EXACT_SIZES
    rounded = close and width == height and width % 8 == 0 and (width <= 64 or width.bit_count() == 1)
    lopsided = sum(
        axis.lines.length - axis.starts[-1] - axis.size not in (axis.start, axis.gap) for axis in layout
    )
    unequal = (across.start != down.start) + (across.gap != down.gap)
    return not exact, not rounded, width != height, lopsided, unequal, layout.unused


def _is_more_than_a_pattern(layout: _Layout, ink: Ink) -> bool:
    """Rather than the halves of one sprite, or the panes and planks that are drawn on it."""
    cells = prod(layout.span)
    if cells < 3 or not layout.seams:
        return cells >= 3
    sharp = min(layout.seams) > _SHARP_SEAM and _filled(layout, ink) == cells
    return layout.is_fair and layout.size[1] >= CELL[1] and (cells > 4 or sharp or not _stands_free(ink))


def _is_proven(layout: _Layout) -> bool:
    width, height = layout.size
    shaped = width in (height, 2 * height) or not layout.seams
    return shaped and min(width, height) >= _SMALLEST and layout.across.proven and layout.down.proven


def _is_possible(layout: _Layout) -> bool:
    """A strip of squares, or tiles whose seams show a little."""
    width, height = layout.size
    if width != height or width < _SMALLEST or layout.unused:
        return False
    return (min(layout.span) == 1 and max(layout.span) > 2) or all(
        each.clarity > _FAINT_SEAM for each in layout
    )


def _holds(layout: _Layout, count: int, ink: Ink) -> bool:
    width, height = layout.size
    cells = len(layout.across.starts) * len(layout.down.starts)
    if width not in (height, 2 * height) or not count <= cells < 2 * count:
        return False
    if height < _SMALLEST and (layout.unused or 1 not in layout.span):
        return False
    return (cells == count and not layout.unused) or _filled(layout, ink) == count


def _filled(layout: _Layout, ink: Ink) -> int:
    return sum(filled_among(areas_of(layout.grid, ink.size), ink.mask))


def _halves(squares: _Layout, oblongs: _Layout) -> bool:
    """Whether each oblong looks like two squares, although some of those run into each other."""
    side = min(oblongs.size)
    if max(oblongs.size) != 2 * side or squares.size != (side, side) or squares.span == oblongs.span:
        return False
    return squares.score > 0.9 * oblongs.score and all(axis.clarity > _CLEAR_SEAM for axis in squares)


def _outranks(plain: _Layout, proven: _Layout, ink: Ink) -> bool:
    """A seam inside a tile does not make two or four of it, unless it clearly parts squares that differ."""
    shares = [whole / part for whole, part in zip(plain.size, proven.size, strict=True)]
    if not proven.seams or shares not in ([2, 1], [1, 2], [2, 2]):
        return False
    clear = min(proven.seams) > _CLEAR_SEAM and proven.size[0] == proven.size[1] >= CELL[1]
    return not clear or (not plain.unused and ink.has_tiles_of_one_color(plain.size, proven.size))


def _is_in_pieces(plain: _Layout, ink: Ink) -> bool:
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


def _is_likely(plain: _Layout, ink: Ink) -> bool:
    """Unless it looks like one picture that merely has the right size."""
    width, height = ink.size
    lone = _is_squarish(width, height) and height <= 4 * CELL[1] and (width == height or _stands_free(ink))
    if lone and not _is_proven(plain):
        return False
    if all(axis.clarity > _FAINT_SEAM for axis in plain):
        return True
    strip = 1 in plain.span and plain.is_fair and not plain.unused
    return strip or (plain.size in _EXACT_SIZES and not _stands_free(ink))


def _pairs_two(layout: _Layout) -> bool:
    """Whether a column or a row of it holds two bands of ink that are each as large as a whole sprite."""
    largest = max(end - start for axis in layout for start, end in axis.lines.bands)
    for axis in layout:
        wide = [start for start, end in axis.lines.bands if end - start >= max(_SMALLEST, _WHOLE * largest)]
        if len({(start - axis.start) // (axis.size + axis.gap) for start in wide}) < len(wide):
            return True
    return False


def _found(layout: _Layout, ink: Ink, *, sure: bool) -> Found:
    for rim in (1, 2):
        if all(_is_extruded(axis, rim) for axis in layout):
            inner = (
                a._replace(start=a.start + rim, size=a.size - 2 * rim, gap=a.gap + 2 * rim) for a in layout
            )
            layout = _Layout(*inner)
            break
    return Found(areas_of(layout.grid, ink.size), layout.grid, sure)


def _is_extruded(axis: _Axis, rim: int) -> bool:
    """Whether each cell is one of a round size, with its edges repeated outwards as texture packers do."""
    copies = [*range(1, rim + 1), *range(axis.size - rim, axis.size)]
    return (
        axis.size > CELL[1]
        and (axis.size - 2 * rim) % 8 == 0
        and any(axis.lines.inked[left] for left in axis.starts)
        and not any(axis.lines.changes[left + step] for left in axis.starts for step in copies)
    )


def _loose(mask: Image.Image) -> list[Area]:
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


def _are_whole(pieces: Sequence[Area]) -> bool:
    """Rather than bits of one sprite, or several that touch."""
    shaped = all(max(piece.size) < 1.8 * min(piece.size) for piece in pieces)
    return shaped and median(max(piece.size) for piece in pieces) >= _SMALLEST


def _are_alike(pieces: Sequence[Area]) -> bool:
    """One that is much wider or taller than the rest may be two."""
    sides = zip(*(piece.size for piece in pieces), strict=True)
    return all(max(each) < 1.5 * median(each) < 3 * min(each) for each in sides)


def _is_squarish(width: int, height: int) -> bool:
    return min(width, height) >= 0.7 * max(width, height)


def _stands_free(ink: Ink) -> bool:
    """As one figure does, with nothing in the corners and few holes."""
    width, height = ink.size
    corners = any(ink.mask.getpixel(corner) for corner in product((0, width - 1), (0, height - 1)))
    simple = all(len(_with_bits(each.bands)) == 1 and each.crossings < 2.5 for each in (ink.across, ink.down))
    return simple and not corners and max(ink.size) <= _LARGEST_FIGURE
