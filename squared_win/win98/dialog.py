"""Modal dialogs and message boxes."""

from collections.abc import Mapping
from functools import partial
from typing import TypeVar

from pygame import Rect, Surface

from squared_win.i18n import _
from squared_win.win98 import font, pictures, style
from squared_win.win98.controls import button
from squared_win.win98.controls.button import Button
from squared_win.win98.controls.field import Field
from squared_win.win98.desk import Desk
from squared_win.win98.frame import bars
from squared_win.win98.style import Point
from squared_win.win98.widget import Action, Picture, Text, Widget, nothing

W = TypeVar("W", bound=Widget)

_BORDER = 3
_MOST_MESSAGE_LINES = 14


class Dialog(Widget):
    """Controls are placed from the top left of the dialog's inside, and take the focus in the order added."""

    takes_keyboard = True

    def __init__(self, desk: Desk, title: str, size: Point) -> None:
        super().__init__(Rect(0, 0, size[0] + 2 * _BORDER, size[1] + 2 * _BORDER + bars.HEIGHT + 1))
        self.desk = desk
        self.title = bars.TitleBar(title, {"close": self.close})
        self.title.place(_BORDER, _BORDER, size[0])
        self.controls: list[Widget] = []
        self.default: Button | None = None
        self._grip = (0, 0)

    def add(self, control: W) -> W:
        self.controls.append(control)
        if isinstance(control, Button) and not self.default:
            self.default = control
        return control

    def show(self) -> None:
        for control in self.controls:
            control.shift(_BORDER, self.title.rect.bottom + 1)
        self.centre()
        if not self.current:
            self._tab(1)
        self.desk.open(self)

    def close(self) -> None:
        self.desk.close(self)

    def answer(self, action: Action) -> None:
        self.close()
        action()

    def centre(self) -> None:
        self._move_to(self.rect.move_to(center=self.desk.rect.center))

    def _move_to(self, rect: Rect) -> None:
        rect = rect.clamp(self.desk.rect)
        self.shift(rect.x - self.rect.x, rect.y - self.rect.y)

    def boxes(self) -> list[Rect]:
        return [self.rect, *(box for part in (self.title, *self.controls) for box in part.boxes())]

    @property
    def current(self) -> Widget | None:
        return next((control for control in self.controls if control.focused), None)

    @property
    def typing(self) -> bool:
        return isinstance(self.current, Field)

    def give_focus(self, control: Widget) -> None:
        for other in self.controls:
            other.focused = False
        control.focus()

    def _tab(self, by: int) -> None:
        stops = [control for control in self.controls if control.takes_focus and control.enabled]
        at = stops.index(self.current) + by if self.current else 0
        self.give_focus(stops[at % len(stops)])

    def _enter_button(self) -> Button | None:
        return self.current if isinstance(self.current, Button) else self.default

    def press(self, at: Point, double: bool) -> Widget | None:
        if self.title.rect.collidepoint(at):
            self._grip = at[0] - self.rect.x, at[1] - self.rect.y
            return self.title.press(at, double) or self
        for control in reversed(self.controls):  # a later one may lie on an earlier
            if control.rect.collidepoint(at) and control.enabled:
                if control.takes_focus and not control.focused:
                    self.give_focus(control)
                return control.press(at, double)
        return None

    def drag(self, at: Point) -> None:
        self._move_to(self.rect.move_to(x=at[0] - self._grip[0], y=at[1] - self._grip[1]))

    def wheel(self, across: int, down: int) -> None:
        for control in self.controls:
            if control.rect.collidepoint(self.desk.mouse):
                control.wheel(across, down)

    def type(self, text: str) -> None:
        if self.current:
            self.current.type(text)

    def key(self, key: str) -> bool:
        if self.current and self.current.key(key):
            return True
        if key == "Esc":
            self.close()
        elif key == "Enter" and (chosen := self._enter_button()):
            chosen.action()
        elif key in ("Tab", "Shift+Tab"):
            self._tab(1 if key == "Tab" else -1)
        elif key in ("Left", "Up", "Right", "Down") and isinstance(self.current, Button):
            self._tab(1 if key in ("Right", "Down") else -1)
        elif key.startswith("Alt+") or not self.typing:
            return self._access(key.removeprefix("Alt+"))
        else:
            return False
        return True

    def _access(self, letter: str) -> bool:
        for at, control in enumerate(self.controls):
            if control.access(letter):
                self.give_focus(control)
                return True
            if font.access_key(control.label) == letter and control.enabled:
                if isinstance(control, Button):
                    control.action()
                else:
                    self.give_focus(self.controls[at + 1])
                return True
        return False

    def draw(self, surface: Surface) -> None:
        if not self.rect.colliderect(surface.get_clip()):
            return
        style.bevel(surface, self.rect, style.WINDOW)
        front = next(layer for layer in reversed(self.desk.layers) if isinstance(layer, Dialog))
        self.title.active = self.desk.active and front is self
        self.title.draw(surface)
        for control in self.controls:
            if isinstance(control, Button):
                control.is_default = control is self._enter_button()
            control.draw(surface)


def message_box(
    desk: Desk, title: str, icon: str, message: str, buttons: Mapping[str, Action] | None = None
) -> Dialog:
    """Each button closes the box before it acts. Esc only closes it."""
    buttons = buttons or {"OK": nothing}
    text = Text(message, (58, 11), 228)
    if len(text.lines) > _MOST_MESSAGE_LINES:  # a long path comes first, and the cause after it
        text.lines[2 : 3 - _MOST_MESSAGE_LINES] = ["..."]
        text.rect.h = _MOST_MESSAGE_LINES * font.LINE
    text.rect.y += max(0, (32 - text.rect.h) // 2)
    pitch = button.SIZE[0] + 6
    width = max(text.rect.right + 12, len(buttons) * pitch + 18)
    top = max(43, text.rect.bottom) + 14
    box = Dialog(desk, title, (width, top + button.SIZE[1] + 11))
    box.add(Picture(pictures.picture(icon), (11, 11)))
    box.add(text)
    left = (width - len(buttons) * pitch + 6) // 2
    for count, (label, action) in enumerate(buttons.items()):
        box.add(Button(label, (left + count * pitch, top), partial(box.answer, action)))
    box.show()
    return box


def confirm(desk: Desk, title: str, icon: str, question: str, action: Action, lossy: bool = False) -> None:
    """Yes or No. Enter means No if the action is `lossy`."""
    box = message_box(desk, title, icon, question, {_("&Yes"): action, _("&No"): nothing})
    if lossy:
        box.give_focus(box.controls[-1])
