"""A requester: a small window with a drag bar, whose gadgets work by mouse, keys or gamepad."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from side_amiga.formats.colors import Cycle, Palette
from side_amiga.imaging.cycling import moving_entries
from side_amiga.intuition import canvas, look
from side_amiga.intuition.canvas import SCREEN, WHITE, Point, Sprite
from side_amiga.intuition.events import ARROWS, Device, Input, Key, Moved, Pressed, Released, Typed, Wheel
from side_amiga.intuition.gadgets import Action, Box, Buttons, Column, Gadget, Text, TextField
from side_amiga.intuition.gadgets.group import Group, takes_focus
from side_amiga.intuition.gadgets.skins import Skin
from side_amiga.intuition.requesters.border import DRAG_BAR, BarGadget, bar_gadgets, draw_border, width_for

_MARGIN, _ABOVE, _BELOW = 8, DRAG_BAR + 2, 4


class Requester(Group):
    """A subclass makes its gadgets, and hands them to `show`."""

    checkered = False
    docked = False
    """Whether it opens along the bottom of the screen, to leave the picture in sight."""
    busy = False
    """Whether it wants every tick."""
    gives_way = False
    """Whether a drop cancels it, with all that it has opened, since it has a trial of its own."""
    takes_drops = False
    """Whether dropped files are for the pack that it edits."""
    next_offer: Callable[..., None] | None = None
    """What offers the next dropped files, if they are to join those that it lists."""

    def __init__(self, title: str, width: int = 0, height: int = 0) -> None:
        """It is at least so large, and grows to fit its layout."""
        super().__init__(Rect(0, 0, width, height))
        self.rect.center = SCREEN.center
        self.title = title
        self.by_keys = False
        """The focus is shown only to those who move it."""
        self.closed = False
        self.active = True
        """Whether it is the top one."""
        self.behind = False
        """The depth gadget has put it behind the picture, until the next click or key."""
        self._least = width, height
        self._layout = Column()
        self._bar_gadgets: list[BarGadget] = []
        self._grip: Point | None = None
        self._surface: Surface | None = None
        self._drawn_for: tuple[Skin, bool] | None = None

    def show(self, *rows: Gadget | str, focus: Gadget | Action | None = None) -> None:
        """Fit the window to a column of these, in place of any that it showed before."""
        first, self._layout = not self._layout.children, Column(*rows)
        self._layout.prepare(self.skin)
        wanted = max(self._least[0], self._layout.width() + 2 * _MARGIN, width_for(self.title))
        width = min(SCREEN.width, wanted)
        height = max(self._least[1], self._layout.height(width - 2 * _MARGIN) + _ABOVE + _BELOW)
        before, self.rect = self.rect, Rect(0, 0, width, min(SCREEN.height, height))
        self.rect.center = before.center
        if self.docked:
            self.rect.bottom = SCREEN.bottom if first else before.bottom
        self.rect.clamp_ip(SCREEN)
        self._bar_gadgets = bar_gadgets(width, self.cancel, self._go_behind)
        self._arrange()
        if focus:
            self.focus_on(focus)
        self.redraw()

    def opened(self, device: Device) -> None:
        """`device` is what the player used last."""
        self.by_keys = device != "mouse"

    def close(self) -> None:
        self.closed = True

    def cancel(self) -> None:
        """Called for Esc, the gamepad's B and the close gadget."""
        self.close()

    def abandon(self) -> None:
        """The program is ending while it is open."""

    def tick(self) -> None:
        pass

    def idle_ticks(self) -> int | None:
        """Ticks until it next looks different of its own accord, if it ever will."""
        return 1 if self.busy else None

    def press_outside(self, at: Point) -> None:
        pass

    def colors(self, palette: Palette, cycles: tuple[Cycle, ...]) -> tuple[Palette, tuple[Cycle, ...]]:
        """One that hides the whole scene may change the scene's colours."""
        return palette, cycles

    def redraw(self) -> None:
        """Call it after a change that did not come from its own input."""
        self._surface = None

    def sprites(self) -> list[Sprite]:
        if self._surface is None or self._drawn_for != (self.skin, self.active):
            self._surface, self._drawn_for = self._draw(), (self.skin, self.active)
        return [] if self.behind else [Sprite(self._surface, self.rect.topleft)]

    def handle(self, event: Input) -> None:
        if self.behind:
            self.behind = not isinstance(event, Key | Pressed)
            return
        if isinstance(event, Moved):
            self._move(event.at)
            return
        if self._surface is None:
            self._arrange()
        match event:
            case Pressed(at, right=False):
                self._press(at)
            case Released(at, right=False):
                self._grip = None
                self._release(at)
            case Wheel(steps) if gadget := self._gadget_at(self._pointer, self.gadgets) or self._listening():
                gadget.wheel(steps)
            case Typed(text) if gadget := self._listening():
                gadget.typed(text)
            case Key():
                self.by_keys = True
                self.key(event)
        self.redraw()

    def key(self, key: Key) -> None:
        if self._offer(key):
            return
        if key.name == "escape":
            self.cancel()
        elif key.name == "tab":
            self.move_focus(-1 if key.shift else 1)
        elif key.name in ARROWS and self.focus:
            self.focus = self._neighbor(self.focus, ARROWS[key.name]) or self.focus

    def _arrange(self) -> None:
        width, height = self.rect.size
        self._layout.prepare(self.skin)
        self._layout.place(Rect(_MARGIN, _ABOVE, width - 2 * _MARGIN, height - _ABOVE - _BELOW))
        self.gadgets = list(self._layout.parts())
        if self.focus not in self.gadgets:  # it may have gone with a page that was turned
            self.focus = next(filter(takes_focus, self.gadgets), None)

    def _go_behind(self) -> None:
        self.behind = True

    def _press(self, at: Point) -> None:
        self.by_keys = False
        self._held = self._gadget_at(at, [*self._bar_gadgets, *self.gadgets])
        if self._held:
            self.focus = self.focus if self._held in self._bar_gadgets else self._held
            self._held.press(self._inside(at))
        elif not self.rect.collidepoint(at):
            self.press_outside(at)
        elif at[1] < self.rect.top + DRAG_BAR:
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
        self._arrange()
        surface = canvas.blank(*self.rect.size, self.skin.screen.paper)
        if self.checkered:
            canvas.stipple(surface, surface.get_rect(), WHITE, step=2)
        draw_border(surface, self.skin, self.title, self._bar_gadgets, self.active)
        shown = self.active and (self.by_keys or isinstance(self.focus, TextField))
        self._draw_gadgets(surface, self.focus if shown else None)
        return surface


def stack_sprites(requesters: Sequence[Requester], palette: Palette, cycles: Sequence[Cycle]) -> list[Sprite]:
    """The open requesters, from the bottom up, in the colours that this screen has."""
    for requester in requesters:
        pens = look.pens_for(palette, frozenset(moving_entries(cycles)))
        requester.skin = replace(requester.skin, screen=pens)
        requester.active = requester is requesters[-1]
    return [sprite for requester in requesters for sprite in requester.sprites()]


class Message(Requester):
    """Some text and a row of buttons, each of which closes it. Esc is the last, and Return the `default`."""

    checkered = True

    def __init__(
        self,
        title: str,
        text: str,
        choices: Sequence[tuple[str, Callable[[], object] | None]],
        default: int = 0,
    ) -> None:
        super().__init__(title)
        self._last = choices[-1][1]
        actions = [Action(name, partial(self._choose, run)) for name, run in choices]
        self.show(Box(Text(text, align="center"), padding=(20, 8)), Buttons(*actions), focus=actions[default])

    def cancel(self) -> None:
        self._choose(self._last)

    def _choose(self, run: Callable[[], object] | None) -> None:
        self.close()
        if run:
            run()
