"""The swatches: all 256 or, for a repainted sheet, a larger one for each of its colours."""

from collections.abc import Callable
from functools import lru_cache

from pygame import Rect, Surface

from side_amiga.imaging.cycling import moving_entries
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, WHITE, Point
from side_amiga.intuition.events import ARROWS, CONFIRM, Key
from side_amiga.intuition.gadgets.simple import Gadget
from side_amiga.scenes.workshop.palette_editor.draft import Draft
from side_amiga.sheet.pens import PENS

_SIZE = 384, 56
_SHAPES = ((4, 1), (4, 2), (8, 2), (8, 4), (16, 4), (16, 8), (32, 8))
_RESERVED = """
    oooo##
    oo##..
    ##....
"""
_SELECTED = """
    ooo#
    ooo#
    ####
"""


class Swatches(Gadget):
    """While `tool` is set, the next swatch chosen is its other end, and not the entry to edit."""

    def __init__(self, at: Point, draft: Draft, chosen: Callable[[], None]) -> None:
        super().__init__(Rect(at, _SIZE))
        self.tool: Callable[[int], None] | None = None
        self.other_end: int | None = None
        self._draft = draft
        self._chosen = chosen
        self._dragging = False

    @property
    def cells(self) -> dict[int, Rect]:
        return _cells(self.rect.topleft, self._draft.now.entries)

    @property
    def _cursor(self) -> int:
        return self._draft.now.swatch(self._draft.entry if self.other_end is None else self.other_end)

    def draw(self, surface: Surface, focused: bool) -> None:
        canvas.outline(surface, self.rect.inflate(8 if focused else 4, 4 if focused else 2), BLACK)
        draft, cells = self._draft, self.cells
        for index, cell in cells.items():
            surface.fill(index, cell)
        mark, dot = (canvas.from_art(art, {"o": WHITE, "#": BLACK}) for art in (_RESERVED, _SELECTED))
        surface.fblits([(mark, cells[pen]) for pen in PENS if pen in cells])
        for cell in map(cells.__getitem__, moving_entries(draft.now.cycles) & cells.keys()):
            surface.fill(BLACK, (cell.left, cell.bottom - 1, cell.width, 1))
            surface.fill(WHITE, (cell.left, cell.bottom - 1, cell.width // 2, 1))
        others = (draft.selection & cells.keys()) - {draft.entry}
        surface.fblits([(dot, dot.get_rect(center=cells[index].center)) for index in others])
        for index in {draft.now.swatch(draft.entry), self._cursor}:
            canvas.outline(surface, cells[index].inflate(4, 2), BLACK)
            canvas.outline(surface, cells[index], WHITE)

    def press(self, at: Point) -> None:
        self._dragging = not self.tool
        if (index := self._index_at(at)) is not None:
            self.move_to(index)
            self.activate()

    def drag(self, at: Point) -> None:
        if self._dragging and (index := self._index_at(at)) is not None:
            self._draft.select_to(index)

    def key(self, key: Key) -> bool:
        """An arrow that would leave the swatches is left to move the focus."""
        if key.name in CONFIRM:
            self.activate()
            return True
        if key.name not in ARROWS:
            return False
        order, (across, down) = self._draft.now.entries, ARROWS[key.name]
        place = order.index(self._cursor) + across + down * _shape(len(order))[0]
        if 0 <= place < len(order):
            self.move_to(order[place])
        return 0 <= place < len(order)

    def move_to(self, index: int) -> None:
        if self.tool:
            self.other_end = self._draft.now.swatch(index)
        else:
            self._draft.choose(index)

    def activate(self) -> None:
        tool, other = self.tool, self._cursor
        self.tool = self.other_end = None
        if tool:
            selection = self._draft.selection
            tool(other)
            if self._draft.selection == selection:
                self._draft.choose(other)
        self._chosen()

    def _index_at(self, at: Point) -> int | None:
        return next((index for index, cell in self.cells.items() if cell.collidepoint(at)), None)


def _shape(count: int) -> Point:
    return next(shape for shape in _SHAPES if shape[0] * shape[1] >= count)


@lru_cache(2)
def _cells(at: Point, entries: tuple[int, ...]) -> dict[int, Rect]:
    columns, rows = _shape(len(entries))
    first = Rect(at, (_SIZE[0] // columns, _SIZE[1] // rows))
    return {
        index: first.move(place % columns * first.width, place // columns * first.height)
        for place, index in enumerate(entries)
    }
