"""The title bar and the status bar."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import Rect, Surface

from squared_win.win98 import font, pictures, style
from squared_win.win98.controls.button import PictureButton
from squared_win.win98.style import Point
from squared_win.win98.widget import Action, Widget

HEIGHT = 18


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
        surface.blit(_gradient(self.rect.w, self.active), self.rect)
        left = self.rect.x + 2
        if self.icon:
            surface.blit(pictures.picture(self.icon), (left, self.rect.y + 1))
            left += 18
        title = font.shorten(self.title, self.buttons[0].rect.x - left - 2, bold=True)
        font.write(
            surface, title, (left, self.rect.y + 2), style.WHITE if self.active else style.FACE, bold=True
        )
        for button in self.buttons:
            button.draw(surface)


@lru_cache(maxsize=8)
def _gradient(width: int, active: bool) -> Surface:
    start, end = style.ACTIVE_TITLE if active else style.INACTIVE_TITLE
    image = Surface((width, HEIGHT))
    for x in range(width):
        colour = [a + (b - a) * x // max(1, width - 1) for a, b in zip(start, end, strict=True)]
        image.fill(colour, (x, 0, 1, HEIGHT))
    return image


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
