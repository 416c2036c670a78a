"""Push buttons."""

from pygame import Rect, Surface

from squared_win.win98 import font, pictures, style
from squared_win.win98.style import Point
from squared_win.win98.widget import Action, Widget

SIZE = (75, 23)


class Pushable(Widget):
    """Acts when the mouse is let go over it."""

    def __init__(self, rect: Rect, action: Action) -> None:
        super().__init__(rect)
        self.action = action
        self.down = False

    def press(self, at: Point, double: bool) -> Widget:
        self.down = True
        return self

    def drag(self, at: Point) -> None:
        self.down = self.rect.collidepoint(at)

    def release(self, at: Point) -> None:
        self.down = False
        if self.rect.collidepoint(at):
            self.action()


class Button(Pushable):
    takes_focus = True

    def __init__(self, label: str, at: Point, action: Action) -> None:
        super().__init__(Rect(at, SIZE), action)
        self.label = label
        self.is_default = False

    def key(self, key: str) -> bool:
        if key == "Space":
            self.action()
        return key == "Space"

    def draw(self, surface: Surface) -> None:
        face = style.outline(surface, self.rect, style.DARK_SHADOW) if self.is_default else self.rect
        style.bevel(surface, face, ((style.SHADOW, style.SHADOW),) if self.down else style.BUTTON)
        left = self.rect.x + (self.rect.w - font.label_width(self.label)) // 2
        font.write_label(
            surface,
            self.label,
            (left + self.down, self.rect.y + 4 + self.down),
            style.TEXT if self.enabled else None,
        )
        if self.focused:
            style.focus_box(surface, self.rect.inflate(-8, -8))


class PictureButton(Pushable):
    def __init__(self, picture: str, rect: Rect, action: Action) -> None:
        super().__init__(rect, action)
        self.picture = picture

    def draw(self, surface: Surface) -> None:
        style.bevel(surface, self.rect, style.PRESSED if self.down else style.BUTTON)
        pictures.stamp(surface, self.picture, self.rect.move(self.down, self.down))


def draw_arrow_button(surface: Surface, rect: Rect, arrow: str, down: bool) -> None:
    """The kind on scroll bars and drop-down lists, which goes flat when pressed."""
    style.bevel(surface, rect, ((style.SHADOW, style.SHADOW),) if down else style.WINDOW)
    pictures.stamp(surface, arrow, rect.move(down, down))
