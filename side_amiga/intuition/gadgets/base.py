"""What a gadget is."""

from collections.abc import Callable, Sequence
from typing import TypeAlias, TypeVar

from pygame import Rect, Surface

from side_amiga.intuition.canvas import Point
from side_amiga.intuition.events import Key
from side_amiga.intuition.gadgets.skins import WORKBENCH, Skin

LETTER, LINE = 8, 9
"""The room that text takes."""

_T = TypeVar("_T")
Live: TypeAlias = _T | Callable[[], _T]
"""A value, or a function that gives it as it is just now."""


def now(value: Live[_T]) -> _T:
    return value() if callable(value) else value


class Gadget:
    """Anything in a layout. A new kind gives its least size, draws itself, and takes the input that it wants.

    Its `rect`, and every point that it is given, is measured from the corner of its requester or `Controls`.
    """

    focusable = True
    takes_text = False
    """Whether letters are its own while it has the focus, and so are no button's keys."""

    def __init__(self, size: Point = (0, 0), *, wide: bool = False, tall: bool = False) -> None:
        """One that is `wide` or `tall` takes a share of the room that is left over."""
        self.rect = Rect((0, 0), size)
        self.wide, self.tall = wide, tall
        self.skin: Skin = WORKBENCH
        self.enabled: Callable[[], bool] = lambda: True
        """One that is not is ghosted, and takes no input."""
        self._size = size

    def prepare(self, skin: Skin) -> None:
        """Called each time before it is measured."""
        self.skin = skin

    def width(self) -> int:
        return self._size[0]

    def height(self, width: int) -> int:
        return self._size[1]

    def place(self, room: Rect) -> None:
        self.rect = Rect(room.topleft, (room.width if self.wide else self.width(), room.height))

    def parts(self) -> Sequence["Gadget"]:
        """All that is to be drawn of it, in order."""
        return [self]

    def draw(self, surface: Surface, focused: bool) -> None:
        pass

    def press(self, at: Point) -> None:
        pass

    def drag(self, at: Point) -> None:
        pass

    def release(self, at: Point) -> None:
        pass

    def key(self, key: Key) -> bool:
        """While it has the focus. Returns whether the key was used."""
        return False

    def shortcut(self, key: Key) -> bool:
        """Wherever the focus is. Returns whether the key was used."""
        return False

    def typed(self, text: str) -> None:
        pass

    def wheel(self, steps: int) -> None:
        pass


class Painted(Gadget):
    """Only to be looked at."""

    focusable = False

    def __init__(
        self, size: Point, paint: Callable[[Surface, Rect], object], *, wide: bool = False, tall: bool = False
    ) -> None:
        super().__init__(size, wide=wide, tall=tall)
        self._paint = paint

    def draw(self, surface: Surface, focused: bool) -> None:
        self._paint(surface, self.rect)


class Space(Gadget):
    """A gap. `Space(wide=True)` pushes what follows it in a row to the right."""

    focusable = False
