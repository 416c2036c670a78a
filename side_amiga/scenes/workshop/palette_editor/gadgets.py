"""The palette editor's own gadgets: the swatches, the hex field, and a button that is held."""

from collections.abc import Callable
from string import hexdigits

from pygame import Rect, Surface

from side_amiga.base.i18n import _
from side_amiga.imaging.color import to_hex
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, WHITE, Point
from side_amiga.intuition.events import ARROWS, CONFIRM, Key
from side_amiga.intuition.font import label
from side_amiga.intuition.gadgets import Button, Gadget, TextField
from side_amiga.scenes.workshop.palette_editor.editing import Editing
from side_amiga.scenes.workshop.palette_editor.layers import COLORS, PALETTE, TEXT
from side_amiga.scenes.workshop.palette_editor.live import LiveWork
from side_amiga.tooltypes import values

TwoEnded = Callable[[int], object]
"""A tool that waits for a second swatch."""

_SIZE = 384, 56
_SHAPES = ((4, 1), (4, 2), (8, 2), (8, 4), (16, 4), (16, 8), (24, 8), (32, 8))
_PAGE = 256
_FEW = 64  # have room for lines between them
_PENS = {"o": WHITE, "#": BLACK}
_LOCKED = "oooo## oo##.. ##...."
_PINNED = "##oooo ..##oo ....##"
_SELECTED = "ooo# ooo# ####"


class SwatchBox(Gadget):
    """While `tool` is set, the next swatch chosen is its other end, and not the entry to edit."""

    def __init__(self, live: LiveWork, chosen: Callable[[], None]) -> None:
        super().__init__((_SIZE[0] + 4, _SIZE[1] + 2))
        self.tool: TwoEnded | None = None
        self.other_end: int | None = None
        self._live, self._editing, self._chosen = live, live.editing, chosen
        self._dragging = False

    @property
    def cells(self) -> dict[int, Rect]:
        """Where each swatch is. A long palette shows only the page that the cursor is on."""
        order = list(self._editing.swatches)
        columns, rows = _shape(len(order))
        first = Rect(self.rect.left + 2, self.rect.top + 1, _SIZE[0] // columns, _SIZE[1] // rows)
        start = order.index(self._cursor) // _PAGE * _PAGE
        return {
            entry: first.move(place % columns * first.width, place // columns * first.height)
            for place, entry in enumerate(order[start : start + _PAGE])
        }

    @property
    def _cursor(self) -> int:
        other = self.other_end
        return other if other is not None and other in self._editing.swatches else self._editing.entry

    def draw(self, surface: Surface, focused: bool) -> None:
        canvas.outline(surface, self.rect, self.skin.pens(True)[1] if focused else BLACK)
        canvas.stipple(surface, self.rect.inflate(-4, -2), BLACK, step=4)  # places that hold no colour
        editing, cells, colors, pens = self._editing, self.cells, self._editing.swatches, self._live.pens
        pinned = {ink for _art, ink in editing.document.pins} if editing.layer is PALETTE else set()
        cycling = (
            {entry for each in editing.ranges for entry in each.entries} if editing.layer is COLORS else ()
        )
        lock, pin, dot = (canvas.from_art(art, _PENS) for art in (_LOCKED, _PINNED, _SELECTED))
        for entry, cell in cells.items():
            surface.fill(pens[entry], cell)
            if len(colors) <= _FEW:
                canvas.outline(surface, Rect(cell.move(-2, -1).topleft, cell.inflate(2, 1).size), BLACK)
            if editing.layer is TEXT:
                strip = Rect(cell.left, cell.bottom - 12, cell.width - 2, 11)
                surface.fill(self.skin.pens()[1], strip)
                surface.blit(*canvas.centred(label(_(TEXT.NAMES[entry])), strip.centerx, strip.top + 2))
            if entry in cycling:
                surface.fill(BLACK, (cell.left, cell.bottom - 1, cell.width, 1))
                surface.fill(WHITE, (cell.left, cell.bottom - 1, cell.width // 2, 1))
            if colors[entry] in editing.locked:
                surface.blit(lock, cell)
            if colors[entry] in pinned:
                surface.blit(pin, pin.get_rect(topright=cell.topright))
            if entry in editing.selection and entry != editing.entry:
                surface.blit(dot, dot.get_rect(center=cell.center))
        for entry in {editing.entry, self._cursor} & cells.keys():
            canvas.outline(surface, cells[entry].inflate(4, 2), BLACK)
            canvas.outline(surface, cells[entry], WHITE)

    def press(self, at: Point) -> None:
        self._dragging = not self.tool
        if (entry := self._entry_at(at)) is not None:
            self.pick(entry)

    def drag(self, at: Point) -> None:
        if self._dragging and (entry := self._entry_at(at)) is not None:
            self._editing.select_to(entry)

    def wheel(self, steps: int) -> None:
        self._move_by(-steps * _shape(len(self._editing.swatches))[0])

    def key(self, key: Key) -> bool:
        """An arrow that would leave the swatches is left to move the focus."""
        if key.name in CONFIRM:
            if self.tool:
                self.pick(self._cursor)
            else:
                self._chosen()
            return True
        across, down = ARROWS.get(key.name, (0, 0))
        return key.name in ARROWS and self._move_by(across + down * _shape(len(self._editing.swatches))[0])

    def pick(self, entry: int) -> None:
        tool, selection = self.tool, self._editing.selection
        self.tool = self.other_end = None
        if tool:
            tool(entry)
        if self._editing.selection == selection:
            self._editing.choose(entry)
        self._chosen()

    def _move_by(self, places: int) -> bool:
        order = list(self._editing.swatches)
        place = order.index(self._cursor) + places
        if not 0 <= place < len(order):
            return False
        if self.tool:
            self.other_end = order[place]
        else:
            self._editing.choose(order[place])
        return True

    def _entry_at(self, at: Point) -> int | None:
        return next((entry for entry, cell in self.cells.items() if cell.collidepoint(at)), None)


class HexField(TextField):
    """A click offers all six digits, so that what is typed next replaces them."""

    def __init__(self, editing: Editing, enter: Callable[[], object]) -> None:
        super().__init__(6, enter, letters=6)
        self._editing, self.changed = editing, self._apply
        self._shown: object = None

    def follow(self, focused: bool) -> None:
        """Show the chosen colour, but leave alone what is being typed."""
        editing = self._editing
        digits = to_hex(editing.color)[1:]
        if self._shown != (state := (editing.layer, editing.entry, digits, focused)):
            self._shown = state
            if not (focused and self.text.upper() == digits):
                self.show(digits, offered=True)

    def press(self, at: Point) -> None:
        self.show(self.text, offered=True)

    def typed(self, text: str) -> None:
        if len(self.text) == 6 and self._cursor == 6:  # a seventh digit starts another colour
            self.show(self.text, offered=True)
        super().typed("".join(digit for digit in text.removeprefix("0x") if digit in hexdigits))

    def _apply(self) -> None:
        if len(self.text) == 6:
            self._editing.set_color(values.color(self.text), gesture="hex")


class HeldButton(Button):
    """It does nothing but be `down`. Whoever sees a key come up must release it."""

    def key(self, key: Key) -> bool:
        self.down = key.name in CONFIRM
        return self.down


def _shape(count: int) -> Point:
    return next(shape for shape in _SHAPES if shape[0] * shape[1] >= min(count, _PAGE))
