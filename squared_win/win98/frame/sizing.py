"""Moving and sizing the main window: where it can be gripped, and the system menu's Move and Size."""

from collections.abc import Sequence
from typing import Protocol

from pygame import Rect, Surface

from squared_win.i18n import _
from squared_win.win98.desk import Desk
from squared_win.win98.style import Point
from squared_win.win98.widget import Widget

Edges = tuple[int, int]  # across and down: -1 for the left or top edge, 1 for the right or bottom, or 0

BORDER = 4
WHOLE: Edges = (0, 0)  # no edge, but all of the window
GRIP: Edges = (1, 1)

_CORNER = 18
_STEP = 8
_ARROWS = {"Left": (-1, 0), "Right": (1, 0), "Up": (0, -1), "Down": (0, 1)}
_POINTERS = {(1, 0): "across", (0, 1): "down", (1, 1): "slant", (1, -1): "backslant"}


class WindowSystem(Protocol):
    """Whatever holds the window: the real system, or our own desktop."""

    @property
    def enlarged(self) -> bool:
        """Maximized or full screen."""

    def minimize(self) -> None: ...
    def maximize_or_restore(self) -> None: ...
    def close(self) -> None: ...

    def start_drag(self, edges: Edges) -> Widget | None:
        """Have the edges follow the mouse until its button comes up. Returns as `Widget.press` does."""

    def nudge(self, edges: Edges, across: int, down: int) -> Point:
        """Returns how far they did move."""


def edges_at(window: Rect, at: Point) -> Edges | None:
    """Near a corner, the border grips both of its edges."""
    if not window.collidepoint(at) or window.inflate(-2 * BORDER, -2 * BORDER).collidepoint(at):
        return None
    middle = window.inflate(-2 * _CORNER, -2 * _CORNER)
    return (at[0] >= middle.right) - (at[0] < middle.left), (at[1] >= middle.bottom) - (at[1] < middle.top)


def dragged(window: Rect, edges: Edges, by: Sequence[float], least: Point) -> Rect:
    if edges == WHOLE:
        return window.move(*by)
    corner, size = list(window.topleft), list(window.size)
    for axis in 0, 1:
        size[axis] = max(least[axis], size[axis] + edges[axis] * int(by[axis]))
        if edges[axis] < 0:
            corner[axis] += window.size[axis] - size[axis]
    return Rect(corner, size)


def pointer_for(edges: Edges) -> str:
    return _POINTERS.get(edges) or _POINTERS.get((-edges[0], -edges[1]), "move")


class ArrowDrag(Widget):
    """An unseen layer. The arrows or the mouse drag the edges; Enter keeps the result, and Esc undoes it."""

    def __init__(self, desk: Desk, system: WindowSystem, edges: Edges) -> None:
        super().__init__()
        self.desk = desk
        self.system = system
        self.edges = edges
        self.moved = (0, 0)
        self.advice = _("Use the arrow keys or the mouse, then Enter or Esc.")
        desk.open(self)

    def pointer_at(self, at: Point) -> str:
        return pointer_for(self.edges)

    def press(self, at: Point, double: bool) -> Widget | None:
        self.desk.close(self)
        return self.system.start_drag(self.edges)

    def key(self, key: str) -> bool:
        if key in _ARROWS:
            across, down = self.system.nudge(self.edges, *(_STEP * by for by in _ARROWS[key]))
            self.moved = self.moved[0] + across, self.moved[1] + down
        elif key in ("Enter", "Esc"):
            self.desk.close(self)
            if key == "Esc":
                self.system.nudge(self.edges, -self.moved[0], -self.moved[1])
        return True

    def draw(self, surface: Surface) -> None:
        pass
