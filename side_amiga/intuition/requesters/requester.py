"""A requester: a small window with a drag bar, whose gadgets work by mouse, keys or gamepad."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Rect, Surface

from side_amiga.formats.picture import Cycle, Palette
from side_amiga.imaging.cycling import moving_entries
from side_amiga.intuition import canvas, look
from side_amiga.intuition.canvas import BLACK, SCREEN, WHITE, Point, Sprite
from side_amiga.intuition.events import ARROWS, Input, Key, Moved, Pressed, Released, Typed, Wheel
from side_amiga.intuition.font import wrap
from side_amiga.intuition.gadgets.simple import (
    BUTTON_HEIGHT,
    LINE,
    Gadget,
    button_row,
    button_width,
    text_box,
)
from side_amiga.intuition.gadgets.text_field import TextField
from side_amiga.intuition.requesters.border import DRAG_BAR, bar_gadgets, draw_border

__all__ = ["DRAG_BAR", "MARGIN", "Action", "Message", "Requester", "stack_sprites"]

MARGIN = 8

Action = Callable[[], object]


class Requester:
    checkered = False
    busy = False
    """Whether it wants every tick."""

    def __init__(self, title: str, width: int, height: int) -> None:
        self.title = title
        self.rect = Rect(0, 0, width, height)
        self.rect.center = SCREEN.center
        self.gadgets: list[Gadget] = []
        self.focus: Gadget | None = None
        self.by_keys = False
        """The focus is shown only to those who move it."""
        self.closed = False
        self.active = True
        """Whether it is the top one."""
        self.behind = False
        """The depth gadget has put all but its bar behind the picture."""
        self._bar_gadgets = bar_gadgets(width, lambda: self.cancel(), self._change_depth)
        self._held: Gadget | None = None
        self._grip: Point | None = None
        self._pointer = (0, 0)
        self._surface: Surface | None = None
        self._drawn_for: tuple[look.Pens, bool] | None = None

    @property
    def bottom_row(self) -> Rect:
        return Rect(MARGIN, self.rect.height - BUTTON_HEIGHT - 4, self.rect.width - 2 * MARGIN, BUTTON_HEIGHT)

    def close(self) -> None:
        self.closed = True

    def cancel(self) -> None:
        """Esc, the gamepad's B or the close gadget."""
        self.close()

    def abandon(self) -> None:
        """The program is ending while it is open."""

    def tick(self) -> None:
        pass

    def press_outside(self, at: Point) -> None:
        pass

    def redraw(self) -> None:
        self._surface = None

    def sprites(self) -> list[Sprite]:
        if self._surface is None or self._drawn_for != (look.current(), self.active):
            self._surface, self._drawn_for = self._draw(), (look.current(), self.active)
        return [Sprite(self._surface, self.rect.topleft)]

    def handle(self, event: Input) -> None:
        if self.focus and self.focus not in self.gadgets:  # it went with a page that was turned
            self.focus = next(filter(_takes_focus, self.gadgets), None)
        match event:
            case Moved(at):
                self._move(at)
                return
            case Key() if self.behind:
                self.behind = False
            case Pressed(at, right=False):
                self._press(at)
            case Released(at, right=False):
                held, self._held, self._grip = self._held, None, None
                if held:
                    held.release(self._inside(at))
            case Wheel(steps) if gadget := self._gadget_at(self._pointer) or self._listening():
                gadget.wheel(steps)
            case Typed(text) if gadget := self._listening():
                gadget.typed(text)
            case Key():
                self.by_keys = True
                self.key(event)
        self.redraw()

    def key(self, key: Key) -> None:
        if (gadget := self._listening()) and gadget.key(key):
            return
        if key.name == "escape":
            self.cancel()
        elif key.name == "tab" and self.focus:
            order = [gadget for gadget in self.gadgets if _takes_focus(gadget) or gadget is self.focus]
            self.focus = order[(order.index(self.focus) + (-1 if key.shift else 1)) % len(order)]
        elif key.name in ARROWS and self.focus:
            self.focus = self._neighbour(self.focus, ARROWS[key.name])

    def _neighbour(self, start: Gadget, direction: Point) -> Gadget:
        """The nearest gadget that way, preferring one that is straight ahead."""

        def cost(gadget: Gadget) -> tuple[int, int] | None:
            a, b = start.rect, gadget.rect
            across = (b.left - a.right, a.left - b.right)
            down = (2 * (b.top - a.bottom), 2 * (a.top - b.bottom))
            along, aside = (across, down) if direction[0] else (down, across)
            ahead = along[sum(direction) < 0]
            if ahead < 0 or not _takes_focus(gadget):
                return None
            return ahead + max(0, *aside) * (8 if direction[0] else 1), abs(a.left - b.left)

        costs = [(found, n) for n, gadget in enumerate(self.gadgets) if (found := cost(gadget))]
        return self.gadgets[min(costs)[1]] if costs else start

    def _listening(self) -> Gadget | None:
        return self.focus if self.focus and self.focus.enabled() and not self.behind else None

    def _change_depth(self) -> None:
        self.behind = not self.behind

    def _on_bar(self, at: Point) -> bool:
        return self.rect.collidepoint(at) and at[1] < self.rect.top + DRAG_BAR

    def _inside(self, at: Point) -> Point:
        return at[0] - self.rect.left, at[1] - self.rect.top

    def _gadget_at(self, at: Point) -> Gadget | None:
        inside = self._inside(at)
        gadgets = (*self._bar_gadgets, *(() if self.behind else self.gadgets))
        return next((g for g in gadgets if g.rect.collidepoint(inside) and _takes_focus(g)), None)

    def _press(self, at: Point) -> None:
        self.by_keys = False
        self._held = self._gadget_at(at)
        if self.behind and not self._on_bar(at):
            self.behind = False
        elif self._held:
            self.focus = self.focus if self._held in self._bar_gadgets else self._held
            self._held.press(self._inside(at))
        elif not self.rect.collidepoint(at):
            self.press_outside(at)
        elif self._on_bar(at):
            self._grip = self._inside(at)

    def _move(self, at: Point) -> None:
        self._pointer = at
        if self._grip:
            self.rect.topleft = at[0] - self._grip[0], at[1] - self._grip[1]
            self.rect.clamp_ip(SCREEN)
        elif self._held:
            self._held.drag(self._inside(at))
            self.redraw()

    def _draw(self) -> Surface:
        surface = canvas.blank(*self.rect.size, look.current().paper)
        if self.checkered:
            canvas.stipple(surface, surface.get_rect(), WHITE, step=2)
        draw_border(surface, self.title, self._bar_gadgets, self.active)
        if self.behind:
            return surface.subsurface(0, 0, self.rect.width, DRAG_BAR).copy()
        for gadget in self.gadgets:
            shown = self.active and (self.by_keys or isinstance(gadget, TextField))
            gadget.draw(surface, shown and gadget is self.focus)
            if not gadget.enabled():
                canvas.stipple(surface, gadget.rect, BLACK, step=8)
        return surface


def _takes_focus(gadget: Gadget) -> bool:
    return gadget.focusable and gadget.enabled()


def stack_sprites(requesters: Sequence[Requester], palette: Palette, cycles: Sequence[Cycle]) -> list[Sprite]:
    """The open requesters, from the bottom up, in the colours that this screen has."""
    if requesters:
        look.adopt(palette, moving_entries(cycles))
    for requester in requesters:
        requester.active = requester is requesters[-1]
    return [sprite for requester in requesters for sprite in requester.sprites()]


class Message(Requester):
    """Some text and a row of buttons, each of which closes it. Esc is the last, and Return the `default`."""

    checkered = True

    def __init__(
        self, title: str, text: str, choices: Sequence[tuple[str, Action | None]], default: int = 0
    ) -> None:
        lines = wrap(text, 66, 18)
        buttons = len(choices) * (button_width([name for name, _action in choices]) + 4)
        width = max(8 * max(map(len, lines)) + 40, 8 * min(len(title), 66) + 40, buttons) + 2 * MARGIN
        box = Rect(MARGIN, DRAG_BAR + 3, width - 2 * MARGIN, len(lines) * LINE + 14)
        super().__init__(title, width, box.bottom + BUTTON_HEIGHT + 7)
        self._last = choices[-1][1]
        row = button_row(self.bottom_row, [(name, partial(self._choose, act)) for name, act in choices])
        self.gadgets = [text_box(box, lambda: lines), *row]
        self.focus = row[default]

    def cancel(self) -> None:
        self._choose(self._last)

    def _choose(self, action: Action | None) -> None:
        self.close()
        if action:
            action()
