"""The layers on the screen: who gets the mouse and keys, and what must be drawn again."""

import time
from collections.abc import Callable

from pygame import Rect, Surface

from squared_win.win98.style import Point
from squared_win.win98.widget import Action, Widget

NOWHERE = (-10_000, -10_000)

_DOUBLE_CLICK = 0.5
_REPEAT_DELAY = 0.4
_REPEAT_GAP = 0.04
_REPEATING = {"Left", "Right", "Up", "Down", "PageUp", "PageDown", "Backspace", "Delete", "Ctrl+Z", "Ctrl+Y"}
_REPEATING |= {"NextLetter", "PreviousLetter"}


class Backdrop(Widget):
    """What the main window stands on, when it does not fill the canvas."""

    def draw_with(self, surface: Surface, window: Widget) -> None:
        raise NotImplementedError

    def open_start_menu(self) -> Widget:
        raise NotImplementedError

    def shows_at(self, at: Point) -> bool:
        raise NotImplementedError


class Desk:
    """The pile of things on screen: a window, and the menus and dialogs over it. The top one gets input."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.clock = clock
        self.canvas = Surface((1, 1))
        self.layers: list[Widget] = []
        self.backdrop: Backdrop | None = None
        self.active = True  # the system has given us the keyboard
        self.mouse = NOWHERE
        self.mouse_owner: Widget | None = None  # where the mouse went down
        self._invalid: list[Rect] = []
        self._last_click = (-1.0, NOWHERE)
        self._repeat: tuple[float, Action] | None = None
        self._key_was_used = False

    @property
    def rect(self) -> Rect:
        return self.canvas.get_rect()

    @property
    def top(self) -> Widget:
        return self.layers[-1]

    @property
    def repeating(self) -> bool:
        return self._repeat is not None

    @property
    def needs_paint(self) -> bool:
        return bool(self._invalid)

    def resize(self, size: Point) -> None:
        if size != self.canvas.size:
            self.canvas = Surface(size)
        self.invalidate()

    def open(self, layer: Widget) -> None:
        self._let_go(NOWHERE)
        if self.layers:
            self.top.hover(NOWHERE)
        self.layers.append(layer)
        self.invalidate()

    def close(self, layer: Widget) -> None:
        if layer in self.layers:
            self._let_go(NOWHERE)
            self.layers.remove(layer)
            self.invalidate()

    def invalidate(self, rect: Rect | None = None) -> None:
        """Have this part, or everything, drawn again."""
        if rect is None or len(self._invalid) > 8:
            self._invalid = [self.rect]
        elif self._invalid != [self.rect] and rect.colliderect(self.rect):
            self._invalid.append(rect.clip(self.rect))

    def paint(self) -> list[Rect]:
        """Bring the canvas up to date, and return the parts that were drawn."""
        invalid, self._invalid = self._invalid, []
        for rect in invalid:
            self.canvas.set_clip(rect)
            if self.backdrop:
                self.backdrop.draw_with(self.canvas, self.layers[0])
            for layer in self.layers[bool(self.backdrop) :]:
                layer.draw(self.canvas)
        self.canvas.set_clip(None)
        return invalid

    def under(self, at: Point) -> Widget:
        """What the mouse acts on there: the top layer, or the backdrop round a window with none over it."""
        if self.backdrop and len(self.layers) == 1 and self.backdrop.shows_at(at):
            return self.backdrop
        return self.top

    def press(self, at: Point) -> None:
        self._let_go(NOWHERE)
        now, (then, there) = self.clock(), self._last_click
        double = now - then < _DOUBLE_CLICK and abs(at[0] - there[0]) + abs(at[1] - there[1]) <= 4
        self._last_click = (now, NOWHERE if double else at)
        self.mouse = at
        self.mouse_owner = self.under(at).press(at, double)
        if self.mouse_owner:
            self._repeat = now + _REPEAT_DELAY, self.mouse_owner.repeat
        self.invalidate()

    def right_press(self, at: Point) -> None:
        if not self.mouse_owner:
            self.mouse = at
            self.under(at).right_press(at)
            self.invalidate()

    def move(self, at: Point) -> None:
        moved, self.mouse = at != self.mouse, at
        if moved and self.mouse_owner:
            self.mouse_owner.drag(at)
            self.invalidate()
        elif moved:
            self.top.hover(at)

    def release(self, at: Point) -> None:
        self._let_go(at)

    def wheel(self, across: int, down: int) -> None:
        self.top.wheel(across, down)
        self.invalidate()

    def key(self, key: str) -> None:
        """An empty name stands for a key that can only type."""
        self._repeat, self._key_was_used = None, False
        if not key:
            return
        if key in _REPEATING:
            self._repeat = self.clock() + _REPEAT_DELAY, lambda: self.top.key(key)
        if key in ("Start", "Tab") and self.backdrop and len(self.layers) == 1:
            self.backdrop.open_start_menu()
            return
        self._key_was_used = self.top.key(key) or "Alt+" in key
        self.invalidate()

    def key_up(self) -> None:
        self._key_was_used = False  # an input method's text comes with no key
        if not self.mouse_owner:
            self._repeat = None

    def type(self, text: str) -> None:
        # The C that chose "Custom" also arrives as text, and must not land in the dialog's field.
        if not self._key_was_used:
            self.top.type(text)
            self.invalidate()
        self._key_was_used = False

    def activate(self, active: bool) -> None:
        self.active = active
        if not active:
            self._let_go(NOWHERE)
        self.invalidate()

    def tick(self) -> None:
        """Let the top layer work, and repeat whatever is being held down."""
        self.top.tick()
        if self._repeat and self.clock() >= self._repeat[0]:
            action = self._repeat[1]
            self._repeat = self.clock() + _REPEAT_GAP, action
            action()
            self.invalidate()

    def _let_go(self, at: Point) -> None:
        mouse_owner, self.mouse_owner, self._repeat = self.mouse_owner, None, None
        if mouse_owner:
            mouse_owner.release(at)
            self.invalidate()
