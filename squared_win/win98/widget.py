"""What every part of a window can do, and the parts that only show something."""

from collections.abc import Callable

from pygame import Rect, Surface

from squared_win.win98 import font, style
from squared_win.win98.style import Point

Action = Callable[[], object]


def nothing() -> None:
    """The action of something that only closes its dialog."""


class Widget:
    """Keys are spelled as in menus: "Ctrl+Z", "Alt+G", "Shift+Tab", "Left"."""

    label = ""  # with an ampersand before its access key
    takes_focus = False
    focused = False
    enabled = True
    thinking = False  # as the top layer, it wants `tick` again at once
    takes_keyboard = False  # as a layer, from the main window, whose title bar then goes grey
    advice = ""  # as the top layer, what it has to say in the status bar

    def __init__(self, rect: Rect | None = None) -> None:
        self.rect = Rect() if rect is None else rect

    def draw(self, surface: Surface) -> None:
        raise NotImplementedError

    def press(self, at: Point, double: bool) -> "Widget | None":
        """The left button went down here. Returns the widget that is to hear the rest of the gesture."""
        return None

    def right_press(self, at: Point) -> None:
        """The right button went down here."""

    def drag(self, at: Point) -> None:
        """The mouse moved with the button down."""

    def repeat(self) -> None:
        """The button is still down."""

    def release(self, at: Point) -> None:
        """The button came up, here or anywhere else."""

    def hover(self, at: Point) -> None:
        """The mouse moved with the button up."""

    def wheel(self, across: int, down: int) -> None:
        """The wheel turned by so many notches."""

    def key(self, key: str) -> bool:
        """Whether the key meant something here."""
        return False

    @property
    def typing(self) -> bool:
        """Whether it wants letters now."""
        return False

    def type(self, text: str) -> None:
        """Letters came from the keyboard."""

    def access(self, letter: str) -> bool:
        """Whether the letter is the access key of one of the widget's own parts, which it has then chosen."""
        return False

    def tick(self) -> None:
        """Time has passed, with the widget as the top layer."""

    def pointer_at(self, at: Point) -> str:
        return "arrow"

    def focus(self) -> None:
        self.focused = True

    def shift(self, across: int, down: int) -> None:
        for rect in self.boxes():
            rect.move_ip(across, down)

    def boxes(self) -> list[Rect]:
        """Every rectangle that moves with the widget."""
        return [self.rect]


class Label(Widget):
    """Names the control that follows it, and hands that control its access key."""

    def __init__(self, label: str, at: Point) -> None:
        super().__init__(Rect(at, (font.label_width(label), font.LINE)))
        self.label = label

    def draw(self, surface: Surface) -> None:
        font.write_label(surface, self.label, self.rect.topleft)


class Text(Widget):
    def __init__(self, text: str, at: Point, room: int, bold: bool = False) -> None:
        self.room = room
        self.bold = bold
        self.show(text)
        widest = max(font.width(line, bold) for line in self.lines)
        super().__init__(Rect(at, (widest, font.LINE * len(self.lines))))

    def show(self, text: str) -> None:
        self.text = text
        self.lines = font.wrap(text, self.room)

    def draw(self, surface: Surface) -> None:
        for count, line in enumerate(self.lines):
            font.write(surface, line, (self.rect.x, self.rect.y + count * font.LINE), bold=self.bold)


class Picture(Widget):
    def __init__(self, image: Surface, at: Point) -> None:
        super().__init__(image.get_rect(topleft=at))
        self.image = image

    def draw(self, surface: Surface) -> None:
        surface.blit(self.image, self.rect)


class Groove(Widget):
    """An etched line between two parts of a dialog."""

    def draw(self, surface: Surface) -> None:
        style.groove(surface, self.rect.x, self.rect.y, self.rect.w)
