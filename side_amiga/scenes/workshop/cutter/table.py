"""The cutter's picture with its grid, and the four tools that work on it.

Keys and gamepad stand in for the mouse: Return or A is its button, and the arrows drag while it is held.
"""

from collections.abc import Mapping
from enum import Enum
from functools import lru_cache
from math import ceil, log2
from typing import Protocol

from pygame import Rect, Surface

from side_amiga.formats.colors import RGB
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, NO_PEN, WHITE, YELLOW, Point
from side_amiga.intuition.events import ARROWS, CONFIRM, Key
from side_amiga.intuition.font import label
from side_amiga.scenes.workshop.cutter.page import Page
from side_amiga.scenes.workshop.cutter.viewer import Viewer
from side_amiga.sheet.geometry import Area
from side_amiga.tooltypes.recipe import LONGEST_SIDE, MOST_PICKS, Grid

_SMALLEST = 4  # pixels of a cell that is dragged out; any less was a click
_LEAST_LINES = 12  # of a cell, when the zoom is chosen for the artist
_CLOSEST_LINES = 4  # on the screen
_FIGURES = (
    "#####. .##... #####. #####. ##.##. #####. #####. #####. #####. #####.",
    "##.##. ###... ...##. ...##. ##.##. ##.... ##.... ...##. ##.##. ##.##.",
    "##.##. .##... #####. .####. #####. #####. #####. ..##.. #####. #####.",
    "##.##. .##... ##.... ...##. ...##. ...##. ##.##. .##... ##.##. ...##.",
    "#####. ####.. #####. #####. ...##. #####. #####. .##... #####. #####.",
)


class Tool(Enum):
    PICK, SIZE, MOVE, KEY = range(4)


class Owner(Protocol):
    """Whoever is told what the artist has done."""

    def pick(self, place: int) -> None: ...

    def pick_run(self, places: list[int]) -> None: ...

    def set_grid(self, grid: Grid) -> None: ...

    def set_key(self, color: RGB) -> None: ...


class Table(Viewer):
    def __init__(self, page: Page, owner: Owner) -> None:
        super().__init__(page)
        self.tool = Tool.PICK
        self.badges: Mapping[int, str] = {}
        """What is written on the items that are in use, by their places."""
        self.badge_pen = WHITE
        self.numbered = True
        """Whether the badges are numbers. Letters take more room."""
        self.cursor = 0
        """The place of the item that the mouse or the keys were last on."""
        self.dragged: Grid | None = None
        """Shown in place of the page's own grid, until that has been cut."""
        self._owner = owner
        self._point = 0, 0  # on the page
        self._start: Point | None = None
        self._first = 0
        self._before = Grid(*page.size)

    @property
    def held(self) -> bool:
        return self._start is not None

    @property
    def grid(self) -> Grid | None:
        return self.dragged or self.page.cut.grid

    def turn_to(self, page: Page) -> None:
        """The same picture, cut another way."""
        resized, self.page = page.size != self.page.size, page
        self.dragged = self.dragged if self.held else None
        self.cursor, self._first = page.place_nearest(self._point), min(self._first, len(page.items) - 1)
        if resized:
            self.go_to(0, afresh=True)

    def go_to(self, place: int, *, afresh: bool = False) -> None:
        area = self.page.items[place].area
        self.cursor, self._point = place, (area.x, area.y)
        if afresh:
            tallest = max(item.area.height for item in self.page.items)
            self.frame(tallest, _LEAST_LINES * (1 if self.numbered else 2))
        self.reveal(area)

    def zoom_in(self, steps: int) -> None:
        self.zoom_by(steps, self._point)

    def hover(self, at: Point) -> bool:
        """Move the cursor there, and return whether that is another item than before."""
        before = self.cursor
        if self.window.collidepoint(at):
            self._point_at(self.on_page(at))
        return self.cursor != before

    def press(self, at: Point) -> None:
        super().press(at)
        near_page = self.on_screen(Area(0, 0, *self.page.size)).inflate(12, 6)
        if near_page.clip(self.window).collidepoint(at):
            self._point_at(self.on_page(at))
            self._begin(self._point)

    def drag(self, at: Point) -> None:
        super().drag(at)
        if self.held:
            self._point_at(self.on_page(at))
            if not self.window.collidepoint(at):
                self.reveal(Area(*self._point, 1, 1))
            self._follow()

    def release(self, at: Point) -> None:
        super().release(at)
        self.let_go()

    def key(self, key: Key) -> bool:
        if key.name in CONFIRM:
            corner = self._point
            if self.tool is Tool.SIZE:  # it takes the cell by its far corner
                area = self.page.items[self.cursor].area
                corner, self._point = (area.x, area.y), (area.box[2] - 1, area.box[3] - 1)
            self._begin(corner)
            return True
        if key.name not in ARROWS:
            return False
        if self.tool is Tool.PICK or not (self.held or self.tool is Tool.KEY):
            place = self.page.neighbor(self.cursor, ARROWS[key.name], wrap=self.held)
            if place is not None:
                self.go_to(place)
            return place is not None or self.held
        step = 8 if key.shift else 1
        x, y = (self._point[n] + step * ARROWS[key.name][n] for n in (0, 1))
        if not (self.held or (0 <= x < self.page.size[0] and 0 <= y < self.page.size[1])):
            return False
        self._point_at((x, y))
        self.reveal(Area(x, y, 1, 1))
        self._follow(exact=True)
        return True

    def let_go(self) -> None:
        held, self._start = self.held, None
        if not held:
            return
        if self.tool is Tool.KEY and (color := self.page.color_at(self._point)):
            self._owner.set_key(color)
        elif self.tool is Tool.PICK and self._first == self.cursor:
            self._owner.pick(self.cursor)
        elif self.tool is Tool.PICK:
            self._owner.pick_run(self.page.run(self._first, self.cursor))
        elif self.dragged:
            self._owner.set_grid(self.dragged)

    def draw(self, surface: Surface, focused: bool) -> None:
        super().draw(surface, focused)
        surface.set_clip(self.window)
        if self.grid:
            self._draw_grid(surface, self.grid)
        else:
            for item in self.page.items:
                self._draw_outline(surface, self.on_screen(item.area))
        if not self.dragged:
            self._draw_badges(surface)
        self._draw_cursor(surface, focused)
        surface.set_clip(None)

    def _point_at(self, point: Point) -> None:
        self._point = point
        self.cursor = self.page.place_nearest(point)

    def _begin(self, start: Point) -> None:
        self._start, self._first = start, self.cursor
        self._before = self.grid or Grid(*self.page.items[self.cursor].area.size)

    def _follow(self, *, exact: bool = False) -> None:
        if self._start and self.tool is Tool.SIZE:
            coarse = 1 if exact else 2 ** max(0, ceil(-log2(self.zoom)))
            self.dragged = sized(self._before, self._start, self._point, coarse) or self.dragged
        elif self._start and self.tool is Tool.MOVE:
            self.dragged = moved(self._before, self._start, self._point, self.page.size)

    def _draw_grid(self, surface: Surface, grid: Grid) -> None:
        """As dotted lines, which show on any colour and hide little."""
        columns, rows = grid.lines(self.page.size)
        if not (columns and rows) or grid.height * self.zoom < _CLOSEST_LINES:
            return
        whole = Area(
            grid.left, grid.top, columns[-1] + grid.width - grid.left, rows[-1] + grid.height - grid.top
        )
        seen = self.on_screen(whole).inflate(4, 2).clip(self.window)
        first, last = self.on_page(self.window.topleft), self.on_page(self.window.bottomright)
        across, down = (
            {edge for start in starts for edge in (start, start + grid[n]) if first[n] <= edge <= last[n] + 1}
            for n, starts in enumerate((columns, rows))
        )
        for x in across:
            _dotted(surface, Rect(self.on_screen(Area(x, 0, 0, 0)).left, seen.top, 1, seen.height))
        for y in down:
            _dotted(surface, Rect(seen.left, self.on_screen(Area(0, y, 0, 0)).top, seen.width, 1))

    def _draw_outline(self, surface: Surface, rect: Rect) -> None:
        if rect.colliderect(self.window):
            for corner in (rect.topleft, rect.bottomleft):
                _dotted(surface, Rect(corner, (rect.width, 1)))
            for corner in (rect.topleft, rect.topright):
                _dotted(surface, Rect(corner, (1, rect.height)))

    def _draw_badges(self, surface: Surface) -> None:
        badges, pen = self.badges, self.badge_pen
        if self.held and self.tool is Tool.PICK and self._first != self.cursor:
            run = self.page.run(self._first, self.cursor)
            badges, pen = {place: str(number) for number, place in enumerate(run, 1)}, YELLOW
        for place, text in badges.items():
            if (rect := self.on_screen(self.page.items[place].area)).colliderect(self.window):
                if self.numbered:
                    canvas.outline(surface, rect, pen)
                letters = _figures(text) if self.numbered else label(text, BLACK)
                tab = Rect(rect.topleft, (letters.width + 3, letters.height + 2))
                if rect.contains(tab):
                    tab.right = tab.right if self.numbered else rect.right  # where a letter has least ink
                    surface.fill(BLACK, tab.inflate(2, 2).clip(rect))  # or it is lost on a white sprite
                    surface.fill(pen, tab)
                    surface.blit(letters, tab.move(2, 1))

    def _draw_cursor(self, surface: Surface, focused: bool) -> None:
        if self.tool is Tool.KEY or (self.held and self.tool is Tool.MOVE):
            if not focused:
                return
            area = Area(*self._point, 1, 1)
        elif self._start and self.dragged and self.tool is Tool.SIZE:
            area = Area(
                min(self._start[0], self._point[0]), min(self._start[1], self._point[1]), *self.dragged[:2]
            )
        else:
            area = self.page.items[self.cursor].area
        rect = self.on_screen(area)
        canvas.outline(surface, rect.inflate(8, 4), BLACK)
        canvas.outline(surface, rect.inflate(4, 2), WHITE)


def sized(grid: Grid, start: Point, end: Point, step: int) -> Grid | None:
    """The grid that has a cell between those corners, which are rounded to `step` pixels."""
    near = [round(min(ends) / step) * step for ends in zip(start, end, strict=True)]
    width, height = (round((max(start[n], end[n]) + 1) / step) * step - near[n] for n in (0, 1))
    if not _SMALLEST <= min(width, height) <= max(width, height) <= LONGEST_SIDE:
        return None
    left, top = near[0] % (width + grid.across), near[1] % (height + grid.down)
    return grid._replace(width=width, height=height, left=left, top=top)


def moved(grid: Grid, start: Point, end: Point, size: Point) -> Grid:
    """The first column or row takes the margin with it. Any other spreads the gaps to get there."""
    margins, gaps = [grid.left, grid.top], [grid.across, grid.down]
    for n in (0, 1):
        number, shift = max(0, start[n] - margins[n]) // (grid[n] + gaps[n]), end[n] - start[n]
        if number:
            gaps[n] = max(0, min(LONGEST_SIDE, gaps[n] + round(shift / number)))
        else:
            margins[n] = max(0, min(size[n] - grid[n], LONGEST_SIDE, margins[n] + shift))
    return Grid(grid.width, grid.height, *margins, *gaps)


@lru_cache(MOST_PICKS)
def _figures(number: str) -> Surface:
    rows = ("".join(row.split()[int(figure)] for figure in number) for row in _FIGURES)
    return canvas.from_art(" ".join(rows), {"#": BLACK})


def _dotted(surface: Surface, line: Rect) -> None:
    if line := line.clip(surface.get_clip()):
        dots = bytes((WHITE, BLACK, NO_PEN, NO_PEN) if line.height == 1 else (WHITE, BLACK))
        length = max(line.size)
        surface.blit(canvas.from_indices((dots * length)[:length], line.size, NO_PEN), line)
