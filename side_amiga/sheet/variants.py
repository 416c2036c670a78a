"""A variant: a picture with colours of the art in its top row, and what they become in the row below."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from itertools import groupby, repeat
from math import dist, gcd, inf
from typing import NamedTuple

from side_amiga.base.errors import SideError, errors_prefixed
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.formats import pictures
from side_amiga.formats.colors import RGB, Cycle, Palette, palette_bytes, palette_from
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import closest, lab
from side_amiga.imaging.cycling import running
from side_amiga.imaging.entries import indices_in
from side_amiga.imaging.living import Stages
from side_amiga.sheet.loading import Sheet
from side_amiga.sheet.pens import PENS

MOST_COLUMNS = 4096
MOST_ROWS = 16
_MOST_PIXELS = 4_000_000

# How near to a listed colour another must be to move with it, in CIELAB.
_CLOSE = 4  # the steps of a pixel artist's ramp are larger
_CLOSE_IN_A_PHOTO = 24  # whose colours are chosen afresh at every save


class Range(NamedTuple):
    """Entries of the art that cycle, in that order. They need not be neighbours."""

    entries: tuple[int, ...]
    rate: int
    reverse: bool = False


class Variant(NamedTuple):
    old: Palette
    stages: Stages
    """The rows below. A blend passes through each; most variants have one."""
    cycles: tuple[Cycle, ...] = ()
    """Their ends are columns. One that is idle stops a range of the art."""
    entries: tuple[int, ...] = ()
    """The entry that each of `old` is painted with, if the picture is indexed."""

    def columns(self, palette: Palette) -> dict[int, int]:
        """The column of each entry whose colour is listed.

        Equal entries take the columns of their colour in turn, unless those are painted with these entries.
        """
        listed = _places(self.old)
        found: dict[int, int] = {}
        for color, twins in _places(palette).items():
            if len(columns := listed.get(color, [])) == 1:
                found.update(dict.fromkeys(twins, columns[0]))
            elif columns:
                named = {self.entries[column]: column for column in columns} if self.entries else {}
                if len(named) < len(columns) or not named.keys() <= set(twins):
                    named = dict(zip(twins, columns, strict=False))
                found |= {entry: named.get(entry, columns[0]) for entry in twins}
        return found

    def recolored(self, art: Sheet, others: Palette) -> Stages:
        """The art's palette at each stage. Entries that the variant leaves alone come from `others`."""
        columns = self._close_columns(art) | self.columns(art.palette)
        shown = art.used.union(*(each.entries for each in self.ranges(art)))
        changed = {n: column for n, column in columns.items() if self._changes(column) and n in shown}
        return tuple(
            tuple(
                _moved(art.palette[n], self.old[changed[n]], stage[changed[n]]) if n in changed else other
                for n, other in enumerate(others)
            )
            for stage in self.stages
        )

    def ranges(self, art: Sheet) -> tuple[Range, ...]:
        """The ranges that are in force. Each of the variant's replaces those of the art that it overlaps."""
        ranges, columns = ranges_of(art), self.columns(art.palette) if self.cycles else {}
        usable = sorted(
            (n for n in columns if n in art.used or n not in PENS), key=lambda n: n not in art.used
        )
        listed = {columns[entry]: entry for entry in reversed(usable)}
        for cycle in self.cycles:
            entries = tuple(listed[column] for column in range(cycle.low, cycle.high + 1) if column in listed)
            ranges = tuple(each for each in ranges if set(each.entries).isdisjoint(entries))
            if running([cycle]) and len(entries) > 1:
                ranges += (Range(entries, cycle.rate, cycle.reverse),)
        return ranges

    def _close_columns(self, art: Sheet) -> dict[int, int]:
        """The columns of entries that are only near a listed colour. Recolouring sprites spares a photo."""
        listed, points = set(self.old), [lab(color) for color in self.old]
        changing = {color for column, color in enumerate(self.old) if self._changes(column)}
        of_sprites = changing <= {art.palette[entry] for entry in indices_in(art.sprites)}
        found = {}
        for entry, reach in _reaches(art).items():
            if art.palette[entry] not in listed:
                column = closest(point := lab(art.palette[entry]), points)
                if dist(point, points[column]) <= (_CLOSE if of_sprites else reach):
                    found[entry] = column
        return found

    def _changes(self, column: int) -> bool:
        return any(stage[column] != self.old[column] for stage in self.stages)


def read_variant(file: Asset, *, staged: bool = False) -> Variant:
    """The picture may be enlarged. Only a `staged` variant, which is blended in, may have over two rows."""
    with errors_prefixed(file.name):
        picture = pictures.decode(file.data)
        rows = _rows(picture) if picture.width * picture.height <= _MOST_PIXELS else []
        if not 2 <= len(rows) <= (MOST_ROWS if staged else 2) or not 0 < len(rows[0]) <= MOST_COLUMNS:
            message = _(
                "a variant is a picture of two rows, with up to {count} colors of the art above "
                "and what they become below"
            )
            raise SideError(message.format(count=MOST_COLUMNS))
        if not picture.indexed:
            old, *stages = (palette_from(b"".join(row)) for row in rows)
            cycles = tuple(cycle for cycle in pictures.ranges(file.data) if cycle.high < len(old))
            return Variant(old, tuple(stages), cycles)
    indices = [b"".join(row) for row in rows]
    old, *stages = (tuple(picture.palette[index] for index in row) for row in indices)
    return _with_ranges(Variant(old, tuple(stages), (), tuple(indices[0])), picture, indices)


def encode_variant(variant: Variant) -> bytes:
    """A PNG, with a pixel for each colour."""
    pixels = b"".join(map(palette_bytes, (variant.old, *variant.stages)))
    return pictures.encode_png(Picture(len(variant.old), 1 + len(variant.stages), pixels, (), variant.cycles))


def ranges_of(art: Sheet) -> tuple[Range, ...]:
    return tuple(Range(tuple(range(c.low, c.high + 1)), c.rate, c.reverse) for c in art.cycles)


def variant_of(art: Sheet, stages: Stages, ranges: Collection[Range] | None = None) -> Variant:
    """The variant that gives the art those palettes and, if they are given, those ranges.

    It lists what has changed, and what must be listed so as not to move with that.
    """
    palette, own = art.palette, ranges_of(art)
    ranges = own if ranges is None else ranges
    new = [each for each in ranges if each not in own]
    ringed = {entry for each in new for entry in each.entries}
    new += [each._replace(rate=0) for each in own if each not in ranges and ringed.isdisjoint(each.entries)]
    ringed = {entry for each in new for entry in each.entries}
    futures = {entry: tuple(stage[entry] for stage in stages) for entry in art.used | ringed}
    changed = {entry for entry, future in futures.items() if set(future) != {palette[entry]}}
    points = [lab(palette[entry]) for entry in changed]
    listed = (changed | ringed or {min(art.used)}) | {
        entry
        for entry, reach in _reaches(art).items()
        if entry not in changed
        and min(map(dist, repeat(lab(palette[entry])), points), default=inf) <= 2 * reach
    }
    for twins in _places(palette).values():
        shown = [entry for entry in twins if entry in futures]
        if len({futures[entry] for entry in shown}) > 1 or ringed.intersection(shown):
            listed.update(entry for entry in twins if entry <= shown[-1])
    places = {entry: (min(each.entries), step) for each in new for step, entry in enumerate(each.entries)}
    order = sorted(listed, key=lambda entry: places.get(entry, (entry, 0)))
    return Variant(
        tuple(palette[entry] for entry in order),
        tuple(tuple(stage[entry] for entry in order) for stage in stages),
        tuple(
            Cycle(order.index(ring[0]), order.index(ring[-1]), rate, reverse) for ring, rate, reverse in new
        ),
    )


def _places(colors: Sequence[RGB]) -> dict[RGB, list[int]]:
    places = defaultdict(list)
    for place, color in enumerate(colors):
        places[color].append(place)
    return places


def _reaches(art: Sheet) -> dict[int, int]:
    """For each entry, how near a listed colour must be for the entry to move with it."""
    photo: Collection[int] = art.used - indices_in(art.sprites) if art.photo else ()
    return {entry: _CLOSE_IN_A_PHOTO if entry in photo else _CLOSE for entry in art.used}


def _moved(color: RGB, old: RGB, new: RGB) -> RGB:
    """It stays as far from the listed colour as it was, or less in a channel that has been dimmed."""
    if color == old:
        return new
    r, g, b = (
        max(0, min(255, round(now + (own - was) * min(1, (now + 16) / (was + 16)))))
        for own, was, now in zip(color, old, new, strict=True)
    )
    return r, g, b


def _rows(picture: Picture) -> list[list[bytes]]:
    """A pixel of each cell. Rows and columns that are see-through are gaps."""
    width, depth = picture.width, 1 if picture.indexed else 3
    alpha = picture.alpha or b"\xff" * width * picture.height
    lines = [
        (picture.pixels[start * depth : (start + width) * depth], alpha[start : start + width])
        for start in range(0, len(alpha), width)
    ]
    lines = [line for line in lines if any(line[1])]
    bands = [(line, len(list(run))) for line, run in groupby(lines)]
    if not bands or len(bands) > MOST_ROWS:
        return []
    if len(bands) == 1 and len(lines) > 1:  # it changes no colour
        bands = [(lines[0], len(lines) // 2)] * 2
    shown = [x for x in range(width) if all(opacity[x] >= 128 for (_pixels, opacity), _height in bands)]
    columns = [tuple(pixels[x * depth : (x + 1) * depth] for (pixels, _a), _height in bands) for x in shown]
    zoom = gcd(bands[0][1], *(len(list(run)) for _column, run in groupby(columns)))
    return [[column[row] for column in columns[::zoom]] for row in range(len(bands))]


def _with_ranges(variant: Variant, picture: Picture, rows: Sequence[bytes]) -> Variant:
    """An indexed picture's ranges are entries of its own palette, so each gets columns, in its order."""
    order: list[int] = []
    cycles = []
    for cycle in picture.cycles:
        entries = range(cycle.low, cycle.high + 1)
        row = max(rows[0], rows[-1], key=lambda row: len(set(row).intersection(entries)))
        ring = [row.index(entry) for entry in entries if entry in row and row.index(entry) not in order]
        if len(ring) == len(entries):  # of others it shows too little: they came with the art's palette
            cycles.append(cycle._replace(low=len(order), high=len(order) + len(ring) - 1))
            order += ring
    order += sorted(set(range(len(variant.old))).difference(order))
    old, *stages = (tuple(row[column] for column in order) for row in (variant.old, *variant.stages))
    return Variant(old, tuple(stages), tuple(cycles), tuple(variant.entries[column] for column in order))
