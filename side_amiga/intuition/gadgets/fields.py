"""A line of text to edit, and the letters that a gamepad or a mouse can edit it with."""

from collections.abc import Callable
from contextlib import suppress

import pygame
from pygame import Rect, Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import Point
from side_amiga.intuition.events import ARROWS, CONFIRM, Key
from side_amiga.intuition.font import label
from side_amiga.intuition.gadgets.base import LETTER, Gadget


class TextField(Gadget):
    """Text that is offered is shown lit, and the first thing typed replaces it."""

    takes_text = True

    def __init__(self, length: int, enter: Callable[[], object], text: str = "", *, letters: int = 0) -> None:
        """It holds `length` letters, and shows `letters` of them or else as many as there is room for."""
        super().__init__((LETTER * (letters or 12) + 20, 13), wide=not letters)
        self.changed: Callable[[], None] = lambda: None
        self._length = length
        self._enter = enter
        self.show(text)

    def show(self, text: str, *, offered: bool = False) -> None:
        self.text = text[: self._length]
        self._cursor = len(self.text)
        self._offered = offered and bool(text)

    @property
    def _columns(self) -> int:
        return (self.rect.width - 10) // LETTER

    @property
    def _first(self) -> int:
        return 0 if self._offered else max(0, self._cursor + 1 - self._columns)

    def draw(self, surface: Surface, focused: bool) -> None:
        self.skin.box(surface, self.rect)
        if self.skin.edges()[0] != canvas.BLACK:  # a ridge, where there is a shine to draw one with
            self.skin.box(surface, self.rect.inflate(-4, -2), recessed=True)
        x, y = self.rect.left + 6, self.rect.top + 3
        shown = self.text[self._first :][: self._columns]
        surface.blit(label(shown, self.skin.pens()[0]), (x, y))
        if focused:
            start = 0 if self._offered else self._cursor - self._first
            lit = shown if self._offered else shown[start : start + 1] or " "
            ink, paper = self.skin.pens(True)
            surface.fill(paper, (x + 8 * start, y, 8 * len(lit), 8))
            surface.blit(label(lit, ink), (x + 8 * start, y))

    def press(self, at: Point) -> None:
        self._cursor = max(0, min(len(self.text), self._first + (at[0] - self.rect.left - 6) // 8))
        self._offered = False

    def typed(self, text: str) -> None:
        if text := "".join(filter(str.isprintable, text)):
            if self._offered:
                self.show("")
            self._replace(self._cursor, self._cursor, text[: self._length - len(self.text)])

    def key(self, key: Key) -> bool:
        cursor, end = self._cursor, len(self.text)
        moves = {"left": max(0, cursor - 1), "right": min(end, cursor + 1), "home": 0, "end": end}
        if key.name == "return":
            self._enter()
        elif key.amiga and key.name == "a":
            self.show(self.text, offered=True)
        elif key.amiga and key.name == "v":
            with suppress(pygame.error, UnicodeError):  # there is no clipboard, or no text in it
                self.typed(pygame.scrap.get_text()[: self._length])
        elif (key.amiga and key.name == "x") or (self._offered and key.name in ("backspace", "delete")):
            self._replace(0, end, "")
        elif key.name == "backspace":
            self._replace(moves["left"], cursor, "")
        elif key.name == "delete":
            self._replace(cursor, moves["right"], "")
        elif key.name in moves and not key.pad:
            self._cursor, self._offered = moves[key.name], False
        else:
            return False
        return True

    def _replace(self, start: int, stop: int, text: str) -> None:
        self.text = self.text[:start] + text + self.text[stop:]
        self._cursor, self._offered = start + len(text), False
        self.changed()


class LetterPicker(Gadget):
    """Letters on the screen, which type into `field`. An arrow that would leave them moves the focus."""

    NAMES = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-.' ÉÈÀÇÜÖÑ!?&↑←"
    TEXT = NAMES + "=,/:_()#+*@~%"
    DIGITS = "0123456789←"
    _ROW, _RIM = 11, 3

    def __init__(self, field: TextField, keys: str = NAMES) -> None:
        self._field, self._keys, self._across = field, keys, min(13, len(keys))
        super().__init__((296, len(keys) // self._across * self._ROW + 2 * self._RIM), wide=True)
        self.cursor = 0
        self._capitals = True

    def cell_rect(self, index: int) -> Rect:
        row, column = divmod(index, self._across)
        width = (self.rect.width - 10) // self._across
        left = self.rect.centerx - width * self._across // 2
        return Rect(left + column * width, self.rect.top + self._RIM + row * self._ROW, width, self._ROW)

    def draw(self, surface: Surface, focused: bool) -> None:
        self.skin.box(surface, self.rect, recessed=True)
        for index in range(len(self._keys)):
            ink, paper = self.skin.pens(focused and index == self.cursor)
            cell = self.cell_rect(index)
            surface.fill(paper, cell)
            surface.blit(label(self._letter(index), ink), (cell.centerx - 4, cell.top + 2))
            if self._keys[index] == " ":
                canvas.bevel(surface, cell.inflate(-10, -8).move(0, 3), paper, ink)

    def press(self, at: Point) -> None:
        for index in range(len(self._keys)):
            if self.cell_rect(index).collidepoint(at):
                self.cursor = index
                self._type()

    def key(self, key: Key) -> bool:
        if key.name in CONFIRM:
            self._type()
            return True
        across, down = ARROWS.get(key.name, (0, 0))
        index = self.cursor + across + down * self._across
        moved = index != self.cursor and 0 <= index < len(self._keys)
        if moved:
            self.cursor = index
        return moved

    def _type(self) -> None:
        match letter := self._letter(self.cursor):
            case "←":
                self._field.key(Key("backspace"))
            case "↑":
                self._capitals = not self._capitals
            case _:
                self._field.typed(letter)

    def _letter(self, index: int) -> str:
        return self._keys[index] if self._capitals else self._keys[index].lower()
