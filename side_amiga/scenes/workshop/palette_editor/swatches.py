"""The 256 swatches."""

from collections.abc import Callable

from pygame import Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, WHITE, Point
from side_amiga.intuition.gadgets import Grid
from side_amiga.scenes.workshop.palette_editor.draft import Draft
from side_amiga.sheet.pens import PENS

_RESERVED = """
    oooo##
    oo##..
    ##....
"""


class Swatches(Grid):
    """While `tool` is set, the next swatch chosen is its other end, and not the entry to edit."""

    def __init__(self, at: Point, draft: Draft, chosen: Callable[[], None]) -> None:
        super().__init__(at, (32, 8), (12, 7))
        self.tool: Callable[[int], None] | None = None
        self._draft = draft
        self._chosen = chosen

    def draw(self, surface: Surface, focused: bool) -> None:
        canvas.outline(surface, self.rect.inflate(8 if focused else 4, 4 if focused else 2), BLACK)
        mark = canvas.from_art(_RESERVED, {"o": WHITE, "#": BLACK})
        for index in range(256):
            cell = self.cell_rect(index)
            surface.fill(index, cell)
            if index in PENS:
                surface.blit(mark, cell)
        for cycle in self._draft.now.cycles:
            for index in range(cycle.low, min(255, cycle.high) + 1):
                cell = self.cell_rect(index)
                surface.fill(BLACK, (cell.left, cell.bottom - 1, cell.width, 1))
                surface.fill(WHITE, (cell.left, cell.bottom - 1, cell.width // 2, 1))
        for index in {self._draft.entry, self.cursor}:
            canvas.outline(surface, self.cell_rect(index).inflate(4, 2), BLACK)
            canvas.outline(surface, self.cell_rect(index), WHITE)

    def move_to(self, index: int) -> None:
        self.cursor = index
        if not self.tool:
            self._draft.entry = index

    def activate(self) -> None:
        tool, self.tool = self.tool, None
        if tool:
            tool(self.cursor)
            self._draft.entry = self.cursor
        self._chosen()
