"""A list with a scroller."""

from collections.abc import Callable

from pygame import Rect, Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, Point
from side_amiga.intuition.events import CONFIRM, Key
from side_amiga.intuition.font import label, shorten
from side_amiga.intuition.gadgets.simple import LINE, Gadget, draw_box, draw_track, pens

_SCROLLER = 18
_ARROW_HEIGHT = 9
_UP = """
    ....##....
    ...####...
    ..##..##..
    .##....##.
    ##......##
"""
_ARROWS = {-1: _UP, 1: " ".join(_UP.split()[::-1])}


class Lister(Gadget):
    """`describe` gives a row's left and right text. `select` follows the cursor; `activate` is a choice."""

    def __init__(
        self,
        rect: Rect,
        describe: Callable[[int], tuple[str, str]],
        select: Callable[[int], None],
        activate: Callable[[int, bool], None],
    ) -> None:
        super().__init__(rect)
        self._describe = describe
        self._select = select
        self._activate = activate
        self._box = Rect(rect.topleft, (rect.width - _SCROLLER, rect.height))
        self._scroller = Rect(self._box.topright, (_SCROLLER, rect.height - 2 * _ARROW_HEIGHT))
        up = Rect(self._scroller.bottomleft, (_SCROLLER, _ARROW_HEIGHT))
        self._arrows = {-1: up, 1: up.move(0, _ARROW_HEIGHT)}
        self._shown = (rect.height - 4) // LINE
        self._held: Rect | None = None
        self.reset(0)

    def reset(self, count: int) -> None:
        self._count = count
        self._top = 0
        self.cursor: int | None = None

    def update(self, count: int, cursor: int | None) -> None:
        """The rows have changed. It scrolls no more than it must, and `select` is not called."""
        self._count = count
        self.cursor = None if cursor is None or not count else min(cursor, count - 1)
        in_view = self._top if self.cursor is None else self.cursor
        self._scroll_to(max(min(self._top, in_view), in_view + 1 - self._shown))

    def move_to(self, index: int) -> None:
        self.update(self._count, index)
        self._select(index)

    def rows(self) -> dict[int, Rect]:
        """Those in view."""
        first = Rect(self._box.left + 2, self._box.top + 2, self._box.width - 4, LINE)
        in_view = range(self._top, min(self._count, self._top + self._shown))
        return {index: first.move(0, (index - self._top) * LINE) for index in in_view}

    def draw(self, surface: Surface, focused: bool) -> None:
        draw_box(surface, self._box, recessed=False)
        for index, row in self.rows().items():
            left, right = self._describe(index)
            ink, paper = pens(index == self.cursor)
            surface.fill(paper, row)
            room = (row.width - 8) // 8 - (len(right) + 1 if right else 0)
            surface.blit(label(shorten(left, room), ink), row.move(4, 1))
            surface.blit(label(right, ink), (row.right - 4 - 8 * len(right), row.top + 1))
        track = draw_track(surface, self._scroller)
        total = max(self._count, self._shown)
        height = min(track.height, max(4, track.height * self._shown // total))
        top = track.top + (track.height - height) * self._top // max(1, total - self._shown)
        draw_box(surface, Rect(track.left, top, track.width, height), pens(focused)[1], recessed=False)
        for step, box in self._arrows.items():
            draw_box(surface, box, recessed=box is self._held)
            surface.blit(canvas.from_art(_ARROWS[step], {"#": BLACK}), box.move(4, 2))

    def press(self, at: Point) -> None:
        self._held = next((r for r in (self._scroller, *self._arrows.values()) if r.collidepoint(at)), None)
        index = self._top + min(self._shown - 1, max(0, (at[1] - self._box.top - 2) // LINE))
        if self._held is self._scroller:
            self.drag(at)
        elif self._held:
            self._scroll_to(self._top + (-1 if self._held is self._arrows[-1] else 1))
        elif index < self._count:
            again = index == self.cursor
            self.move_to(index)
            self._activate(index, again)

    def drag(self, at: Point) -> None:
        if self._held is self._scroller:
            middle = self._count * (at[1] - self._scroller.top) // self._scroller.height
            self._scroll_to(middle - self._shown // 2)

    def release(self, at: Point) -> None:
        self._held = None

    def wheel(self, steps: int) -> None:
        self._scroll_to(self._top - 3 * steps)

    def typed(self, text: str) -> None:
        """Go to the next row that starts so, in brackets or not."""
        after = 0 if self.cursor is None else self.cursor + 1
        for index in (*range(after, self._count), *range(after)) if text.strip() else ():
            if self._describe(index)[0].casefold().removeprefix("(").startswith(text.casefold()):
                self.move_to(index)
                return

    def key(self, key: Key) -> bool:
        steps = {"up": -1, "down": 1, "page up": -self._shown, "page down": self._shown}
        steps |= {"home": -self._count, "end": self._count}
        if key.name in CONFIRM and self.cursor is not None:
            self._activate(self.cursor, True)
            return True
        if key.name in steps and self._count:
            before = self.cursor
            index = max(0, min(self._count - 1, (-1 if before is None else before) + steps[key.name]))
            if index != before:
                self.move_to(index)
            return index != before
        return False

    def _scroll_to(self, top: int) -> None:
        self._top = max(0, min(top, self._count - self._shown))
