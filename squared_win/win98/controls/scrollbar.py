"""Scroll bars."""

from pygame import Rect, Surface

from squared_win.win98 import style
from squared_win.win98.controls.button import draw_arrow_button
from squared_win.win98.style import Point
from squared_win.win98.widget import Widget

THICKNESS = 16


class ScrollBar(Widget):
    """Shows `page` of `total` units, starting at `value`. An arrow moves it by `line`."""

    def __init__(self, upright: bool) -> None:
        super().__init__()
        self.axis = int(upright)
        self.total = self.page = self.line = 1
        self.value = 0
        self.held = ""  # the part that the mouse went down on
        self.mouse = (0, 0)
        self.grip = 0

    @property
    def needed(self) -> bool:
        return self.total > self.page

    def set_range(self, total: int, page: int, line: int = 1) -> None:
        self.total, self.page, self.line = total, max(1, page), line
        self.scroll_to(self.value)

    def scroll_to(self, value: int) -> None:
        self.value = max(0, min(value, self.total - self.page))

    def reveal(self, start: int, end: int) -> None:
        """Scroll no further than it takes to show these units."""
        self.scroll_to(min(max(self.value, end - self.page), start))

    def parts(self) -> dict[str, Rect]:
        length = self.rect.size[self.axis]
        start, size, _ = self._thumb()
        spans = {
            "back": (0, THICKNESS),
            "on": (length - THICKNESS, THICKNESS),
            "thumb": (start, size),
            "page back": (THICKNESS, start - THICKNESS),
            "page on": (start + size, length - THICKNESS - start - size),
        }
        left, top = self.rect.topleft
        return {
            name: Rect(left, top + at, THICKNESS, n) if self.axis else Rect(left + at, top, n, THICKNESS)
            for name, (at, n) in spans.items()
        }

    def _thumb(self) -> tuple[int, int, int]:
        """Where it starts, its length, and how far it can travel."""
        track = max(0, self.rect.size[self.axis] - 2 * THICKNESS)
        size = min(track, max(8, track * self.page // max(1, self.total)))
        travel = track - size
        return THICKNESS + travel * self.value // max(1, self.total - self.page), size, travel

    def _part_at(self, at: Point) -> str:
        return next((name for name, part in self.parts().items() if part.collidepoint(at)), "")

    def press(self, at: Point, double: bool) -> Widget:
        self.held, self.mouse = self._part_at(at), at
        self.grip = at[self.axis] - self._thumb()[0]
        self.repeat()
        return self

    def repeat(self) -> None:
        if self._part_at(self.mouse) == self.held:
            steps = {"back": -self.line, "on": self.line, "page back": -self.page, "page on": self.page}
            self.scroll_to(self.value + steps.get(self.held, 0))

    def drag(self, at: Point) -> None:
        self.mouse = at
        if self.held == "thumb":
            moved = at[self.axis] - self.grip - THICKNESS
            self.scroll_to(round(moved * (self.total - self.page) / max(1, self._thumb()[2])))

    def release(self, at: Point) -> None:
        self.held = ""

    def draw(self, surface: Surface) -> None:
        if not self.rect.colliderect(surface.get_clip()):
            return
        parts = self.parts()
        style.chequer(surface, self.rect)
        style.bevel(surface, parts["thumb"], style.WINDOW)
        arrows = {"back": "up", "on": "down"} if self.axis else {"back": "left", "on": "right"}
        for name, arrow in arrows.items():
            draw_arrow_button(surface, parts[name], arrow, self.held == name)
