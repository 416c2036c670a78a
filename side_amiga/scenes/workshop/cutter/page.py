"""The picture that the cutter shows, and what can be picked on it. It is made on the worker."""

import math
import re
from bisect import bisect
from collections.abc import Collection, Sequence
from contextlib import suppress
from typing import NamedTuple

from PIL import Image

from side_amiga.formats.colors import RGB, Palette, palette_from
from side_amiga.imaging.color import nearest_table
from side_amiga.intuition import look
from side_amiga.intuition.canvas import NO_PEN, Point
from side_amiga.sheet.build.cutting import Cut, Source, Sprite
from side_amiga.sheet.build.ink import FAINTEST
from side_amiga.sheet.geometry import Area
from side_amiga.tooltypes.recipe import Pick, read_picks
from side_amiga.tooltypes.values import BadValue

CLEAR, DARK, LIGHT = 255, 0, 1
"""Among a page's indices: see-through, and the two greys of the checker that shows through."""

_FIXED: Palette = ((0x68, 0x68, 0x70), (0x7C, 0x7C, 0x84), look.GREY, look.BLUE)
_MOST_COLORS = 160
_LARGEST_THUMBNAIL = 64
_FEWEST_COLUMNS = 6


class Item(NamedTuple):
    """A cell or a tag, and where it is on the page."""

    area: Area
    sprite: Sprite
    number: int | None
    """A tag has none."""
    empty: bool = False


class Page:
    """The artist's picture. Tags, frames and a folder's files are laid out side by side instead."""

    def __init__(self, source: Source, cut: Cut, order: str = "") -> None:
        """Of a font, `order` is what its letters are taken to be when nobody has said."""
        self.source, self.cut, self.order = source, cut, order
        self.laid_out = bool(cut.tags) or len({cell.shots[0].page for cell in cut.cells}) > 1
        filled = set(map(id, cut.filled))
        self.items = [
            *(Item(tag.area, tag, None) for tag in cut.tags),
            *(Item(cell.area, cell, n, id(cell) not in filled) for n, cell in enumerate(cut.cells, 1)),
        ]
        picture = self._lay_out() if self.laid_out else cut.pages[0]
        self.size: Point = picture.size
        self.indices, self.colors = _indexed(picture)
        self._places = {id(item.sprite): place for place, item in enumerate(self.items)}

    def place_of(self, sprite: Sprite) -> int | None:
        return self._places.get(id(sprite))

    def place_at(self, point: Point) -> int | None:
        return next((n for n, item in enumerate(self.items) if _holds(item.area, point)), None)

    def place_nearest(self, point: Point) -> int:
        """It follows the mouse, so on a grid, which may have thousands of cells, it does not search."""
        if (grid := self.cut.grid) and not self.laid_out:
            columns, rows = grid.lines(self.size)
            column, row = (
                max(0, bisect(starts, at) - 1) for starts, at in zip((columns, rows), point, strict=True)
            )
            return row * len(columns) + column

        def distance(place: int) -> float:
            left, top, right, bottom = self.items[place].area.box
            return max(left - point[0], point[0] - right + 1, top - point[1], point[1] - bottom + 1)

        return min(range(len(self.items)), key=distance)

    def neighbor(self, place: int, direction: Point, *, wrap: bool) -> int | None:
        """Up and down go to the nearest that way, and left and right follow the reading order.

        A grid's row ends at its edge unless it is to `wrap`, since the buttons lie beyond.
        """
        own, beside = self.items[place].area, place + direction[0]
        if direction[0]:
            if not 0 <= beside < len(self.items):
                return None
            return beside if wrap or not self.cut.grid or self.items[beside].area.y == own.y else None
        ahead = (
            (abs(area.x - own.x) + abs(area.y - own.y), n)
            for n, (area, *_rest) in enumerate(self.items)
            if (area.y - own.y) * direction[1] > min(own.height, area.height) / 2
        )
        return min(ahead, default=(0, None))[1]

    def run(self, first: int, last: int) -> list[int]:
        """In reading order, or down a column if both are in one. Empty cells are passed over."""
        step = 1 if first <= last else -1
        places = range(first, last + step, step)
        column = self.items[first].area.x if self.items[first].area.x == self.items[last].area.x else None
        return [n for n in places if not self.items[n].empty and column in (None, self.items[n].area.x)]

    def pick_of(self, place: int) -> Pick | None:
        """By its name if a tooltype can hold that, since a packer may move it at the next save."""
        item = self.items[place]
        name = item.sprite.name
        with suppress(BadValue):
            plain = name and read_picks(name) == (name,) and not re.search(r'[;#"]', name)
            if plain and self.cut.picked([name])[0] is item.sprite:
                return name
        return item.number

    def color_at(self, point: Point) -> RGB | None:
        """The file's own colour, whatever the key. None where the file itself is see-through."""
        page, (x, y) = 0, point
        if self.laid_out:
            if (place := self.place_at(point)) is None:
                return None
            item = self.items[place]
            page, own = item.sprite.shots[0].page, item.sprite.area
            x = own.x + (x - item.area.x) * own.width // item.area.width
            y = own.y + (y - item.area.y) * own.height // item.area.height
        picture = self.source.pages[page]
        at, inside = y * picture.width + x, _holds(Area(0, 0, picture.width, picture.height), (x, y))
        if not inside or (picture.alpha and not picture.alpha[at]):
            return None
        if picture.indexed:
            return picture.palette[picture.pixels[at]]
        return palette_from(picture.pixels[3 * at : 3 * at + 3])[0]

    def _lay_out(self) -> Image.Image:
        largest = max(max(item.area.size) for item in self.items)
        side = min(largest, _LARGEST_THUMBNAIL)
        step = side + max(2, side // 8)
        columns = max(_FEWEST_COLUMNS, math.ceil(math.sqrt(1.5 * len(self.items))))
        tag_rows = math.ceil(len(self.cut.tags) / columns)
        rows = tag_rows + math.ceil(len(self.cut.cells) / columns)
        picture = Image.new("RGBA", (min(columns, len(self.items)) * step, rows * step))
        for place, item in enumerate(self.items):
            slot = place if item.number is None else tag_rows * columns + item.number - 1
            row, column = divmod(slot, columns)
            size = max(1, item.area.width * side // largest), max(1, item.area.height * side // largest)
            area = Area(column * step + (step - size[0]) // 2, row * step + (step - size[1]) // 2, *size)
            drawn = self.cut.pages[item.sprite.shots[0].page].crop(item.area.box)
            picture.paste(drawn.resize(size, Image.Resampling.NEAREST), area.box)
            self.items[place] = item._replace(area=area)
        return picture


def share_palette(colors: Palette, palette: Palette, taken: Collection[int]) -> tuple[Palette, bytes]:
    """The screen's palette with a page's colours in the entries that are not `taken`; and where each went.

    The cutter hides the background, so there is nearly always room. What is left over takes the nearest.
    """
    shared = list(palette)
    free = [entry for entry in range(len(palette)) if entry not in taken and entry != NO_PEN]
    for entry, color in zip(free, colors, strict=False):
        shared[entry] = color
    usable = set(range(len(palette))) - {NO_PEN}
    entries = bytes(free[: len(colors)]) + nearest_table(colors[len(free) :], shared, usable)
    return tuple(shared), entries[: len(colors)].ljust(256, bytes([NO_PEN]))


def _indexed(picture: Image.Image) -> tuple[Image.Image, Palette]:
    flat = Image.new("RGB", picture.size, _FIXED[DARK])
    flat.paste(picture, mask=picture)
    few = flat.getcolors(_MOST_COLORS)
    reduced = flat.quantize(_MOST_COLORS, Image.Quantize.MAXCOVERAGE if few else Image.Quantize.FASTOCTREE)
    colors: Sequence[RGB] = palette_from(bytes(reduced.getpalette() or ()))[:_MOST_COLORS]
    after_fixed = [min(CLEAR, index + len(_FIXED)) for index in range(256)]
    indices = Image.frombytes("L", picture.size, reduced.tobytes()).point(after_fixed)
    clear = picture.getchannel("A").point([255 * (alpha <= FAINTEST) for alpha in range(256)])
    indices.paste(CLEAR, mask=clear)
    return indices, (*_FIXED, *colors)


def _holds(area: Area, point: Point) -> bool:
    return 0 <= point[0] - area.x < area.width and 0 <= point[1] - area.y < area.height
