"""A row of buttons on the scene itself, for the mouse, the arrows, or each button's own keys."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, BLUE, WHITE, YELLOW, Point, Sprite
from side_amiga.intuition.events import ARROWS, CONFIRM, Input, Key, Moved, Pressed
from side_amiga.intuition.font import label
from side_amiga.scenes.learn.widgets.art import icon

HEIGHT = 13
_GAP = 6
_ICON_WIDTH = 42
_WIDEST = 150


class Action(NamedTuple):
    """What one button says and does."""

    text: str
    run: Callable[[], object] | None
    """None while it cannot be done."""
    keys: tuple[str, ...] = ()
    icon: str = ""
    """Shown in place of the text."""


class ButtonRow:
    def __init__(self, actions: Callable[[], list[Action]], area: Callable[[], Rect]) -> None:
        self.actions = actions
        self._area = area
        self.focus: int | None = None
        """Where the arrows have gone; None while they belong to the rest of the scene."""
        self._hover: int | None = None

    def rects(self) -> list[Rect]:
        """Words get equal widths if there is room, and else equal margins."""
        actions, area = self.actions(), self._area()
        words = [8 * len(action.text) for action in actions if not action.icon]
        room = area.width + _GAP - _GAP * len(actions) - _ICON_WIDTH * (len(actions) - len(words))
        even, margin = min(_WIDEST, room // len(words)), (room - sum(words)) // len(words)
        widths = [
            _ICON_WIDTH if action.icon else even if even >= max(words) + 12 else 8 * len(action.text) + margin
            for action in actions
        ]
        x, rects = area.centerx - (sum(widths) + _GAP * (len(widths) - 1)) // 2, []
        for width in widths:
            rects.append(Rect(x, area.top, width, HEIGHT))
            x += width + _GAP
        return rects

    def handle(self, event: Input) -> bool:
        """Whether the event was for the buttons."""
        actions = self.actions()
        match event:
            case Moved(at):
                self._hover = self._at(at)
                return False
            case Pressed(at):
                self.focus, chosen = None, self._at(at)
            case Key(name) if name in CONFIRM:
                chosen = self.focus
            case Key("left" | "right" as name) if self.focus is not None:
                self.move(ARROWS[name][0])
                return True
            case Key(name):
                chosen = next((n for n, action in enumerate(actions) if name in action.keys), None)
            case _:
                return False
        if chosen is not None and (run := actions[chosen].run):
            run()
        return chosen is not None

    def move(self, by: int) -> None:
        """To the next button that can be used, round and round."""
        actions = self.actions()
        start = self.focus if self.focus is not None else -1 if by > 0 else 0
        order = ((start + by * step) % len(actions) for step in range(1, len(actions) + 1))
        self.focus, self._hover = next(n for n in order if actions[n].run), None

    def pointed_at(self) -> Action | None:
        number = self._hover if self.focus is None else self.focus
        return None if number is None else self.actions()[number]

    def sprites(self) -> list[Sprite]:
        lit = self._hover if self.focus is None else self.focus
        return [
            Sprite(
                button_face(action.text, action.icon, rect.width, n == lit, bool(action.run)), rect.topleft
            )
            for n, (action, rect) in enumerate(zip(self.actions(), self.rects(), strict=True))
        ]

    def _at(self, at: Point) -> int | None:
        return next(
            (n for n, rect in enumerate(self.rects()) if rect.inflate(_GAP, 2).collidepoint(at)), None
        )


@lru_cache(64)
def button_face(text: str, picture: str, width: int, lit: bool, enabled: bool) -> Surface:
    face = YELLOW if lit else BLUE
    surface = canvas.blank(width, HEIGHT, face if enabled else BLACK)
    whole = surface.get_rect()
    if enabled:
        canvas.bevel(surface, whole, WHITE, face)
    else:
        canvas.stipple(surface, whole, face, step=2)
        surface.fill(BLACK, whole.inflate(-4, -2))
    ink = BLACK if enabled else face
    if lit:
        surface.fill(ink, (4, HEIGHT - 2, width - 8, 1))
    drawn = icon(picture, ink) if picture else label(text, ink)
    surface.blit(drawn, ((width - drawn.width) // 2, 3))
    return surface
