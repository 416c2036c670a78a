"""A layout at work: it hands input to its gadgets, and keeps the focus."""

from collections.abc import Sequence

from pygame import Rect, Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import Point, Sprite
from side_amiga.intuition.events import ARROWS, CONFIRM, Input, Key, Moved, Pressed, Released
from side_amiga.intuition.gadgets.base import Gadget, Live, now
from side_amiga.intuition.gadgets.buttons import Action, Button
from side_amiga.intuition.gadgets.skins import GAME, WORKBENCH, Skin


def takes_focus(gadget: Gadget) -> bool:
    return gadget.focusable and gadget.enabled()


class Group:
    """What a requester and a scene's controls have in common. Points are the screen's."""

    skin: Skin = WORKBENCH

    def __init__(self, rect: Rect) -> None:
        self.rect = rect
        self.gadgets: list[Gadget] = []
        """Those that are shown."""
        self.focus: Gadget | None = None
        self._held: Gadget | None = None
        self._pointer: Point | None = None

    def focus_on(self, wanted: Gadget | Action) -> None:
        buttons = (each for each in self.gadgets if isinstance(each, Button) and each.action == wanted)
        self.focus = wanted if isinstance(wanted, Gadget) else next(buttons)

    def move_focus(self, by: int) -> None:
        """To the next gadget that can be used, or the one before, round and round."""
        order = [gadget for gadget in self.gadgets if takes_focus(gadget) or gadget is self.focus]
        start = order.index(self.focus) if self.focus in order else -1 if by > 0 else 0
        self.focus = order[(start + by) % len(order)] if order else None

    def _neighbor(self, start: Gadget, direction: Point) -> Gadget | None:
        """The nearest gadget that way. Sideways, the focus keeps to its row for as long as that goes on."""

        def cost(gadget: Gadget) -> tuple[bool, int, int] | None:
            a, b = start.rect, gadget.rect
            across = (b.left - a.right, a.left - b.right)
            down = (2 * (b.top - a.bottom), 2 * (a.top - b.bottom))
            along, aside = (across, down) if direction[0] else (down, across)
            ahead = along[sum(direction) < 0]
            if ahead < 0 or not takes_focus(gadget):
                return None
            astray = max(0, *aside) * (8 if direction[0] else 1)
            return bool(direction[0] and astray), ahead + astray, abs(a.left - b.left)

        costs = [(found, n) for n, gadget in enumerate(self.gadgets) if (found := cost(gadget))]
        return self.gadgets[min(costs)[1]] if costs else None

    def _listening(self) -> Gadget | None:
        return self.focus if self.focus and self.focus.enabled() else None

    def _offer(self, key: Key) -> bool:
        """To the focus, and then to every button. Returns whether the key was used."""
        focus = self._listening()
        if focus and (focus.key(key) or (focus.takes_text and len(key.name) == 1 and not key.amiga)):
            return True
        return any(gadget.shortcut(key) for gadget in self.gadgets)

    def _inside(self, at: Point) -> Point:
        return at[0] - self.rect.left, at[1] - self.rect.top

    def _gadget_at(self, at: Point | None, among: Sequence[Gadget]) -> Gadget | None:
        inside = at and self._inside(at)
        return next((g for g in among if inside and takes_focus(g) and g.rect.collidepoint(inside)), None)

    def _release(self, at: Point) -> bool:
        held, self._held = self._held, None
        if held:
            held.release(self._inside(at))
        return held is not None

    def _draw_gadgets(self, surface: Surface, lit: Gadget | None) -> None:
        for gadget in self.gadgets:
            gadget.draw(surface, gadget is lit)
            if not gadget.enabled():
                self.skin.ghost(surface, gadget.rect)


class Controls(Group):
    """A layout that lies on a scene, within `area`.

    The arrows are the scene's own while `focus` is None. The scene hands them over with `move_focus`.
    """

    def __init__(self, layout: Gadget, area: Live[Rect], skin: Skin = GAME) -> None:
        super().__init__(Rect())
        self.skin = skin
        self._layout, self._area = layout, area
        self._sprite: Sprite | None = None

    def handle(self, event: Input) -> bool:
        """Returns whether the event was for the gadgets. If not, it is the scene's."""
        self.lay_out()
        match event:
            case Moved(at):
                self._pointer = at
                if self._held:
                    self._held.drag(self._inside(at))
                return self._held is not None
            case Pressed(at):
                self.focus, self._held = None, self._gadget_at(at, self.gadgets)
                if self._held:
                    self._held.press(self._inside(at))
                return any(g.focusable and g.rect.collidepoint(self._inside(at)) for g in self.gadgets)
            case Released(at):
                return self._release(at)
            case Key():
                self._pointer = None
                return self._key(event)
        return False

    def lit(self) -> Gadget | None:
        """The focus, or else what the mouse is over."""
        return self.focus or self._gadget_at(self._pointer, self.gadgets)

    def focus_on(self, wanted: Gadget | Action) -> None:
        self.lay_out()
        super().focus_on(wanted)

    def move_focus(self, by: int) -> None:
        self.lay_out()
        super().move_focus(by)

    def lay_out(self) -> None:
        self.rect = now(self._area)
        self._layout.prepare(self.skin)
        self._layout.place(Rect((0, 0), self.rect.size))
        self.gadgets = list(self._layout.parts())
        if self.focus not in self.gadgets:
            self.focus = None

    def sprites(self) -> list[Sprite]:
        """The same sprite for as long as it looks the same, so that it is not sent to the screen again."""
        self.lay_out()
        surface = canvas.blank(*self.rect.size)
        self._draw_gadgets(surface, self.lit())
        last = self._sprite
        if not last or last.rect != self.rect or last.surface.get_buffer().raw != surface.get_buffer().raw:
            last = self._sprite = Sprite(surface, self.rect.topleft)
        return [last]

    def _key(self, key: Key) -> bool:
        focus = self.focus
        if focus is None or key.name not in ARROWS:
            return self._offer(key) or (focus is not None and key.name in CONFIRM)
        if focus.enabled() and focus.key(key):
            return True
        if across := ARROWS[key.name][0]:
            self.move_focus(across)
            return True
        self.focus = self._neighbor(focus, ARROWS[key.name]) or focus
        return self.focus is not focus
