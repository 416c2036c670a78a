"""Lists with a scroller."""

from collections.abc import Callable

from pygame import Rect, Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import Point
from side_amiga.intuition.events import CONFIRM, Key
from side_amiga.intuition.font import label, shorten
from side_amiga.intuition.gadgets.base import LETTER, LINE, Gadget, Live, now
from side_amiga.intuition.gadgets.buttons import CHECK_BOX, draw_check_box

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
    """`describe` gives a row's left and right text. `select` is called when the cursor moves.

    `activate` is called for a click or Return, and is told whether the cursor was on that row already.
    """

    takes_text = True
    _ROW = LINE

    def __init__(
        self,
        describe: Callable[[int], tuple[str, str]],
        select: Callable[[int], object] = lambda index: None,
        activate: Callable[[int, bool], object] = lambda index, again: None,
        *,
        count: int = 0,
        rows: int = 6,
        letters: int = 20,
        empty: Live[str] = "",
    ) -> None:
        """It has room for at least `rows` and `letters`. `empty` is shown while there are no rows."""
        size = LETTER * letters + 12 + _SCROLLER, max(3, rows) * self._ROW + 4
        super().__init__(size, wide=True, tall=True)
        self._describe, self._select, self._activate, self._empty = describe, select, activate, empty
        self._held: Rect | None = None
        self.reset(count)

    @property
    def _box(self) -> Rect:
        return Rect(self.rect.topleft, (self.rect.width - _SCROLLER, self.rect.height))

    @property
    def _scroller(self) -> Rect:
        return Rect(self._box.topright, (_SCROLLER, self.rect.height - 2 * _ARROW_HEIGHT))

    @property
    def _arrows(self) -> dict[int, Rect]:
        up = Rect(self._scroller.bottomleft, (_SCROLLER, _ARROW_HEIGHT))
        return {-1: up, 1: up.move(0, _ARROW_HEIGHT)}

    @property
    def _shown(self) -> int:
        return (self.rect.height - 4) // self._ROW

    def place(self, room: Rect) -> None:
        self.rect = room
        self._scroll_to(self._top)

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
        first = Rect(self._box.left + 2, self._box.top + 2, self._box.width - 4, self._ROW)
        in_view = range(self._top, min(self._count, self._top + self._shown))
        return {index: first.move(0, (index - self._top) * self._ROW) for index in in_view}

    def draw(self, surface: Surface, focused: bool) -> None:
        skin, plain = self.skin, self.skin.pens()[0]
        skin.box(surface, self._box)
        for index, row in self.rows().items():
            self._draw_row(surface, index, row, focused)
        if not self._count:
            text = label(now(self._empty), plain)
            surface.blit(text, text.get_rect(center=self._box.center))
        track = skin.track(surface, self._scroller)
        total = max(self._count, self._shown)
        height = min(track.height, max(4, track.height * self._shown // total))
        top = track.top + (track.height - height) * self._top // max(1, total - self._shown)
        skin.box(surface, Rect(track.left, top, track.width, height), lit=focused)
        for step, box in self._arrows.items():
            skin.box(surface, box, recessed=box == self._held)
            surface.blit(canvas.from_art(_ARROWS[step], {"#": plain}), box.move(4, 2))

    def press(self, at: Point) -> None:
        self._held = next((r for r in (self._scroller, *self._arrows.values()) if r.collidepoint(at)), None)
        index = self._top + min(self._shown - 1, max(0, (at[1] - self._box.top - 2) // self._ROW))
        if self._held == self._scroller:
            self.drag(at)
        elif self._held:
            self._scroll_to(self._top + (-1 if self._held == self._arrows[-1] else 1))
        elif index < self._count:
            again = index == self.cursor
            self.move_to(index)
            self._activate(index, again)

    def drag(self, at: Point) -> None:
        if self._held == self._scroller:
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

    def _draw_row(self, surface: Surface, index: int, row: Rect, focused: bool) -> None:
        self._write(surface, index, row, lit=index == self.cursor)

    def _write(self, surface: Surface, index: int, row: Rect, *, lit: bool) -> None:
        left, right = self._describe(index)
        ink, paper = self.skin.pens(lit)
        surface.fill(paper, row)
        room, top = (row.width - 8) // LETTER - (len(right) + 1 if right else 0), row.centery - 3
        surface.blit(label(shorten(left, room), ink), (row.left + 4, top))
        surface.blit(label(right, ink), (row.right - 4 - LETTER * len(right), top))


class TickList(Lister):
    """Each row has a check box, which a click or Space turns. A `fixed` one cannot be turned."""

    _ROW = CHECK_BOX[1]

    def __init__(
        self,
        count: int,
        describe: Callable[[int], tuple[str, str]],
        read: Callable[[int], bool],
        write: Callable[[int, bool], object],
        *,
        fixed: Callable[[int], bool] = lambda index: False,
        rows: int = 6,
        letters: int = 20,
    ) -> None:
        def turn(index: int, again: bool) -> None:
            if not fixed(index):
                write(index, not read(index))

        super().__init__(describe, activate=turn, count=count, rows=rows, letters=letters + 4)
        self._read, self._fixed = read, fixed
        self.update(count, 0)

    def _draw_row(self, surface: Surface, index: int, row: Rect, focused: bool) -> None:
        box = Rect(row.topleft, CHECK_BOX)
        draw_check_box(surface, self.skin, box.topleft, self._read(index), lit=False)
        if self._fixed(index):
            self.skin.ghost(surface, box)
        beside = Rect(box.topright, (row.width - box.width, row.height))
        self._write(surface, index, beside, lit=focused and index == self.cursor)
