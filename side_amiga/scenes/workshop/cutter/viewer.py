"""A page in a window with scrollers, at any zoom. A square pixel is twice as wide on the screen."""

import math
from collections.abc import Iterator

from PIL import Image
from pygame import Rect, Surface, Vector2

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import NO_PEN, Point
from side_amiga.intuition.gadgets import Gadget
from side_amiga.scenes.workshop.cutter.page import CLEAR, DARK, LIGHT, Page
from side_amiga.sheet.geometry import Area

ZOOMS = (1 / 16, 1 / 12, 1 / 8, 1 / 6, 1 / 4, 1 / 3, 1 / 2, 1, 2, 3, 4, 6, 8)
"""Lines of the screen for each row of the picture."""

_SCROLLERS = 14, 7
_RIM = 3  # lines of checker beyond the picture's edges, so that the outline of its outer cells shows
_WHEEL = 24  # lines


class Viewer(Gadget):
    """Call `frame` once it has its place."""

    def __init__(self, page: Page) -> None:
        super().__init__((320, 100), wide=True, tall=True)
        self.page = page
        self.entries = bytes(256)
        """Where the page's colours are in the screen's palette."""
        self.zoom: float = 1
        self._corner = 0, 0  # of the page on the screen, from that of the window
        self._grip: tuple[int, float] | None = None
        self._drawn: tuple[object, Surface] | None = None

    @property
    def window(self) -> Rect:
        return Rect(self.rect.topleft, self.rect.size - Vector2(_SCROLLERS)).inflate(-4, -2)

    @property
    def scale(self) -> tuple[float, float]:
        tall = self.page.source.pages[0].aspect[0] / self.page.source.pages[0].aspect[1] < 0.7
        return self.zoom * (1 if tall else 2), self.zoom

    def frame(self, rows: int, least: int) -> None:
        """Show all of the page, unless that many `rows` of it would then be under `least` lines high."""
        fitting = [zoom for zoom in ZOOMS if self._fits(zoom)] or [ZOOMS[0]]
        self.zoom = max(fitting[-1], next((zoom for zoom in ZOOMS if zoom * rows >= least), 1))
        self._scroll_to(Vector2(self.window.size) * 2)

    def zoom_by(self, steps: int, about: Point) -> None:
        """That point of the page stays where it is, or comes into view."""
        before = self.on_screen(Area(*about, 0, 0)).clamp(self.window)
        self.zoom = ZOOMS[max(0, min(len(ZOOMS) - 1, ZOOMS.index(self.zoom) + steps))]
        self._scroll_to(Vector2(self._corner) + before.topleft - self.on_screen(Area(*about, 0, 0)).topleft)

    def reveal(self, area: Area) -> None:
        rect = self.on_screen(area).inflate(4 * _RIM, 2 * _RIM)
        self._scroll_to(Vector2(self._corner) + rect.clamp(self.window).topleft - rect.topleft)

    def on_screen(self, area: Area) -> Rect:
        (across, down), (x, y) = self.scale, Vector2(self.window.topleft) + self._corner
        left, top, right, bottom = area.box
        corner = math.ceil(left * across), math.ceil(top * down)
        return Rect(
            corner, (math.ceil(right * across) - corner[0], math.ceil(bottom * down) - corner[1])
        ).move(x, y)

    def on_page(self, at: Point) -> Point:
        """The nearest of its pixels."""
        inside = Vector2(at) - self.window.topleft - self._corner
        x, y = (max(0, min(self.page.size[n] - 1, int(inside[n] // self.scale[n]))) for n in (0, 1))
        return x, y

    def press(self, at: Point) -> None:
        for axis, (bar, _track, knob) in enumerate(self._scrollers()):
            if bar.collidepoint(at):
                self._grip = axis, at[axis] - knob[axis] if knob.collidepoint(at) else knob.size[axis] / 2
                self.drag(at)

    def drag(self, at: Point) -> None:
        if self._grip:
            axis, held = self._grip
            _bar, track, _knob = list(self._scrollers())[axis]
            corner = Vector2(self._corner)
            corner[axis] = (
                self._rim[axis] - (at[axis] - held - track[axis]) / track.size[axis] * self._extent[axis]
            )
            self._scroll_to(corner)

    def release(self, at: Point) -> None:
        self._grip = None

    def wheel(self, steps: int) -> None:
        """Up and down, or along a strip."""
        down = self._extent[1] > self.window.height
        self._scroll_to(Vector2(self._corner) + ((0, steps * _WHEEL) if down else (2 * steps * _WHEEL, 0)))

    def draw(self, surface: Surface, focused: bool) -> None:
        self.skin.box(surface, self.window.inflate(4, 2), recessed=True)
        wanted = self.page, self.entries, self.zoom, self._corner, self.window.size
        if not self._drawn or self._drawn[0] != wanted:
            self._drawn = wanted, self._picture()
        surface.blit(self._drawn[1], self.window)
        for bar, _track, knob in self._scrollers():
            self.skin.track(surface, bar)
            self.skin.box(surface, knob, lit=focused)

    @property
    def _rim(self) -> Point:
        return 2 * _RIM, _RIM

    @property
    def _extent(self) -> Point:
        return self.on_screen(Area(0, 0, *self.page.size)).inflate(4 * _RIM, 2 * _RIM).size

    def _fits(self, zoom: float) -> bool:
        return all(
            self.page.size[n] * self.scale[n] / self.zoom * zoom <= self.window.size[n] for n in (0, 1)
        )

    def _scroll_to(self, corner: Vector2) -> None:
        """What fits is centred."""
        spare = Vector2(self.window.size) - self._extent
        x, y = (
            spare[n] / 2 if spare[n] >= 0 else max(spare[n], min(0, corner[n] - self._rim[n])) for n in (0, 1)
        )
        self._corner = round(x) + self._rim[0], round(y) + self._rim[1]

    def _scrollers(self) -> Iterator[tuple[Rect, Rect, Rect]]:
        """The one below and the one beside: each as a whole, its track and its knob."""
        box = self.window.inflate(4, 2)
        bars = (
            Rect(box.bottomleft, (box.width, _SCROLLERS[1])),
            Rect(box.topright, (_SCROLLERS[0], box.height)),
        )
        for axis, bar in enumerate(bars):
            track = bar.inflate(-8, -4 if axis else -2)
            knob, whole = track.copy(), max(self._extent[axis], self.window.size[axis])
            knob[2 + axis] = max(6, track.size[axis] * self.window.size[axis] // whole)
            knob[axis] += max(0, self._rim[axis] - self._corner[axis]) * track.size[axis] // whole
            yield bar, track, knob.clamp(track)

    def _picture(self) -> Surface:
        (across, down), (x, y), size = self.scale, self._corner, self.window.size
        mapping = 1 / across, 0, -x / across, 0, 1 / down, -y / down
        seen = self.page.indices.transform(size, Image.Transform.AFFINE, mapping, fillcolor=CLEAR)
        picture = canvas.blank(*size, self.skin.pens()[1])
        ground = self.on_screen(Area(0, 0, *self.page.size)).move(-self.window.left, -self.window.top)
        checker = Image.frombytes("L", (2, 2), bytes((DARK, LIGHT, LIGHT, DARK))).resize(
            (16, 8), Image.Resampling.NEAREST
        )
        tile = canvas.from_indices(checker.tobytes().translate(self.entries), checker.size)
        picture.set_clip(ground)
        picture.fblits(
            (tile, (left, top))
            for left in range(x % 16 - 16, size[0], 16)
            for top in range(y % 8 - 8, size[1], 8)
        )
        picture.blit(canvas.from_indices(seen.tobytes().translate(self.entries), size, NO_PEN))
        picture.set_clip(None)
        return picture
