"""The title bar and the status bar."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from squared_win.win98 import font, pictures, style
from squared_win.win98.controls.button import PictureButton
from squared_win.win98.style import RGB, Point
from squared_win.win98.widget import Action, Widget

HEIGHT = 18

COLOURS = {  # by whether it is active: its two ends, and its text
    True: (style.TITLE, style.TITLE_END, style.TITLE_TEXT),
    False: (style.INACTIVE_TITLE, style.INACTIVE_TITLE_END, style.INACTIVE_TITLE_TEXT),
}


class TitleBar(Widget):
    def __init__(self, title: str, buttons: dict[str, Action], icon: str = "") -> None:
        super().__init__()
        self.title = title
        self.icon = icon
        self.buttons = [PictureButton(name, Rect(0, 0, 16, 14), action) for name, action in buttons.items()]
        self.active = True

    def place(self, left: int, top: int, width: int) -> None:
        self.rect = Rect(left, top, width, HEIGHT)
        right = self.rect.right - 2
        for button in reversed(self.buttons):
            button.rect.topright = right, top + 2
            right -= 18 if button.picture == "close" else 16

    def boxes(self) -> list[Rect]:
        return [self.rect, *(button.rect for button in self.buttons)]

    def press(self, at: Point, double: bool) -> Widget | None:
        """A button, or None for the bar itself."""
        return next(
            (button.press(at, double) for button in self.buttons if button.rect.collidepoint(at)), None
        )

    def draw(self, surface: Surface) -> None:
        start, end, ink = map(style.rgb, COLOURS[self.active])
        surface.blit(gradient(self.rect.size, start, end), self.rect)
        left = self.rect.x + 2
        if self.icon:
            surface.blit(pictures.picture(self.icon), (left, self.rect.y + 1))
            left += 18
        title = font.shorten(self.title, self.buttons[0].rect.x - left - 2, bold=True)
        font.write(surface, title, (left, self.rect.y + 2), ink, bold=True)
        for button in self.buttons:
            button.draw(surface)


@lru_cache(maxsize=8)
def gradient(size: Point, start: RGB, end: RGB) -> Surface:
    """From left to right."""
    last, ends = max(1, size[0] - 1), list(zip(start, end, strict=True))
    row = bytes(first + (final - first) * x // last for x in range(size[0]) for first, final in ends)
    return pygame.image.frombytes(row * size[1], size, "RGB")


class StatusBar(Widget):
    """A line of text over a row of cells."""

    HEIGHT = 2 * HEIGHT + 1

    def __init__(self) -> None:
        super().__init__()
        self.line = ""
        self.cells: Sequence[tuple[str, int]] = ()  # text and width; the first takes the room that is left
        self.has_grip = False

    @property
    def grip(self) -> Rect:
        return Rect(0, 0, 13, 13).move_to(bottomright=self.rect.bottomright)

    def draw(self, surface: Surface) -> None:
        _draw_cell(surface, self.line, self.rect.move_to(h=HEIGHT - 1))
        left = self.rect.x
        for count, (text, width) in enumerate(self.cells):
            if count == 0:
                width = self.rect.w - sum(width + 2 for _, width in self.cells[1:])
            _draw_cell(surface, text, Rect(left, self.rect.bottom - HEIGHT, width, HEIGHT))
            left += width + 2
        if self.has_grip:
            style.paint(surface, style.FACE, self.grip)
            pictures.stamp(surface, "grip", self.grip)


def _draw_cell(surface: Surface, text: str, rect: Rect) -> None:
    style.bevel(surface, rect, style.SUNKEN)
    font.write(surface, font.shorten(text, rect.w - 5), (rect.x + 3, rect.y + 2))
