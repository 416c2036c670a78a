"""The cutter for a picture of letters: its grid and their order, beside some words set in them."""

from bisect import bisect_left
from contextlib import suppress
from itertools import cycle
from string import ascii_lowercase, ascii_uppercase, digits, punctuation

from pygame import Rect, Surface

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.atlas import Atlas
from side_amiga.imaging.entries import indices_in
from side_amiga.intuition.canvas import BLACK, WHITE, YELLOW
from side_amiga.intuition.events import Input, Typed
from side_amiga.intuition.gadgets import Action, Button, Painted, Row, TextField
from side_amiga.intuition.requesters.prompt import Prompt
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.cutter.page import Page
from side_amiga.scenes.workshop.cutter.requester import Cutter, Done
from side_amiga.scenes.workshop.cutter.table import Tool
from side_amiga.sheet.build.cutting import Source, cut
from side_amiga.sheet.geometry import WELL
from side_amiga.sheet.picture_fonts import grid_of, letter_cells, order_of
from side_amiga.tooltypes.recipe import MOST_PICKS, NO_KEY, Grid, Recipe, read_order

_USUAL_ORDERS = (
    ascii_uppercase + digits,
    digits + ascii_uppercase,
    ascii_uppercase + ascii_lowercase + digits,
    "".join(sorted(punctuation + digits + ascii_uppercase + ascii_lowercase)),
    "",
)
"""The last leaves it to the picture."""
_SAMPLE = (
    "ABCDEFGHI",
    "JKLMNOPQR",
    "STUVWXYZ",
    "abcdefghi",
    "jklmnopqr",
    "stuvwxyz",
    "0123456789",
    ".,:!?-+/",
)
_LARGE_SAMPLE = ("ABCD", "WXYZ", "abcd", "0189")
_UNKNOWN = "\ufffd"


class LetterCutter(Cutter):
    def __init__(self, shop: Workshop, part: str, page: Page, done: Done) -> None:
        super().__init__(shop, part, page, done)
        self._orders = cycle(_USUAL_ORDERS)
        self._field = TextField(MOST_PICKS, lambda: self.focus_on(self.table))
        self._field.changed = lambda: self._set_order(self._field.text)
        self.table.numbered, self.table.takes_text = False, True
        another = Action(_("Another"), lambda: self._set_order(next(self._orders)))
        tools = {Tool.PICK: _("Letters"), Tool.SIZE: _("Size"), Tool.MOVE: _("Move")}
        sample = Painted((WELL.width + 8, WELL.height + 4), self._paint_sample)
        self.lay_out(tools, Row(_("Order"), self._field, Button(another)), sample)

    @classmethod
    def page_of(cls, source: Source, part: str, recipe: Recipe) -> Page:
        picture, grid = source.pages[0], recipe.grid
        with suppress(SideError):
            grid = grid or grid_of(picture)
        sure, grid = grid is not None, grid or Grid(min(16, picture.width), min(16, picture.height))
        inked = letter_cells(picture, grid)
        still = source._replace(pages=[picture], marks=Atlas())
        found = cut(still, Recipe(grid, key=NO_KEY))
        filled = [cell for cell, area in zip(found.cells, inked, strict=True) if area]
        return Page(still, found._replace(filled=filled, sure=sure), order_of(picture, grid))

    def advice(self) -> str:
        if self.table.tool is not Tool.PICK:
            return super().advice()
        return _("Each cell has the letter that it is taken for. Choose one, and type over it.")

    def status(self) -> str:
        counts = {"cells": len(self.page.cut.filled), "letters": len(self._order)}
        return _("Cells with ink: {cells}. Letters in the order: {letters}.").format(**counts)

    def tooltypes(self) -> dict[str, str | None]:
        return super().tooltypes() | {f"{self.part}_ORDER": self.recipe.order or None}

    def refresh(self) -> None:
        super().refresh()
        named = zip(self._places, self._order, strict=False)
        self.table.badges = {place: letter for place, letter in named if letter != _UNKNOWN}
        self.table.badge_pen = YELLOW if self.recipe.order else WHITE
        if self.focus is not self._field:
            self._field.show(self._order, offered=True)

    def entries_shown(self) -> set[int]:
        return indices_in(b"".join(line.get_buffer().raw for line in self._sample()))

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed) and self.focus is self.table:
            self._type(event.text)
        super().handle(event)

    def pick(self, place: int) -> None:
        if self.shop.ui.device == "pad":
            question = _("Which letters stand here, and in the next cells?")
            self.shop.ui.ask(Prompt(_("Letters"), question, "", MOST_PICKS, self._type))

    @property
    def _order(self) -> str:
        return self.recipe.order or self.page.order

    @property
    def _places(self) -> list[int]:
        return [place for place, item in enumerate(self.page.items) if not item.empty]

    def _type(self, text: str) -> None:
        for letter in read_order(text[:MOST_PICKS]):
            self._type_over(letter)

    def _type_over(self, letter: str) -> None:
        """The cell at the cursor, or the next with ink; and then the cursor goes on."""
        places = self._places
        if (at := bisect_left(places, self.table.cursor)) < min(len(places), MOST_PICKS):
            self._set_order(self._order[:at].ljust(at, _UNKNOWN) + letter + self._order[at + 1 :])
            self.table.go_to(places[min(at + 1, len(places) - 1)])

    def _set_order(self, text: str) -> None:
        self.change(self.recipe._replace(order=read_order(text)))

    def _sample(self) -> list[Surface]:
        theme = self.shop.context.themes.current
        if self.part == "FONT":
            return [theme.text(line, WHITE, WELL.width) for line in _SAMPLE]
        return [theme.heading(line, YELLOW, width=WELL.width) for line in _LARGE_SAMPLE]

    def _paint_sample(self, surface: Surface, rect: Rect) -> None:
        self.skin.box(surface, rect, recessed=True)
        surface.fill(BLACK, rect.inflate(-4, -2))
        lines = self._sample()
        for number, line in enumerate(lines):
            middle = rect.centerx, rect.top + 2 + (2 * number + 1) * WELL.height // (2 * len(lines))
            surface.blit(line, line.get_rect(center=middle))
