"""Rows, columns and the like, which are as large as what they hold. A string in one is a `Label`."""

from collections.abc import Callable, Sequence
from itertools import accumulate, pairwise

from pygame import Rect, Surface

from side_amiga.intuition.canvas import Point
from side_amiga.intuition.gadgets.base import LETTER, Gadget, Live, now
from side_amiga.intuition.gadgets.labels import Label
from side_amiga.intuition.gadgets.skins import Skin


def share(least: Sequence[int], growing: Sequence[bool], room: int) -> list[int]:
    """Sizes that fill `room`. Those that grow become equal if all then fit, and else gain or lose equally."""
    wanted = [size for size, grows in zip(least, growing, strict=True) if grows]
    if not wanted:
        return list(least)
    spare = room - sum(least)
    even = (sum(wanted) + spare) / len(wanted)
    exact = (
        size if not grows else even if even >= max(wanted) else size + spare / len(wanted)
        for size, grows in zip(least, growing, strict=True)
    )
    return [max(0, round(end) - round(start)) for start, end in pairwise(accumulate(exact, initial=0.0))]


class Layout(Gadget):
    """It grows if any of its children does."""

    focusable = False

    def __init__(self, *children: Gadget | str) -> None:
        self.children = [Label(child) if isinstance(child, str) else child for child in children]
        super().__init__(wide=any(c.wide for c in self.children), tall=any(c.tall for c in self.children))

    def prepare(self, skin: Skin) -> None:
        self.skin = skin
        for child in self.children:
            child.prepare(skin)

    def parts(self) -> Sequence[Gadget]:
        return [part for child in self.children for part in child.parts()]


class Row(Layout):
    """Side by side. Those that are not tall are centered on the tallest, or with `top` hang from its top."""

    def __init__(self, *children: Gadget | str, gap: int | None = None, top: bool = False) -> None:
        super().__init__(*children)
        self._gap, self._top = gap, top

    @property
    def gap(self) -> int:
        return self.skin.gap[0] if self._gap is None else self._gap

    def width(self) -> int:
        return sum(child.width() + self.gap for child in self.children) - self.gap

    def height(self, width: int) -> int:
        return max(child.height(own) for child, own in zip(self.children, self._widths(width), strict=True))

    def place(self, room: Rect) -> None:
        self.rect, x = room, room.left
        for child, width in zip(self.children, self._widths(room.width), strict=True):
            height = room.height if child.tall else child.height(width)
            above = 0 if self._top else (room.height + 1 - height) // 2
            child.place(Rect(x, room.top + above, width, height))
            x += width + self.gap

    def _widths(self, width: int) -> list[int]:
        room = width - self.gap * (len(self.children) - 1)
        return share([child.width() for child in self.children], [c.wide for c in self.children], room)


class Column(Layout):
    """One above another."""

    def __init__(self, *children: Gadget | str, gap: int | None = None) -> None:
        super().__init__(*children)
        self._gap = gap

    @property
    def gap(self) -> int:
        return self.skin.gap[1] if self._gap is None else self._gap

    def width(self) -> int:
        return max((child.width() for child in self.children), default=0)

    def height(self, width: int) -> int:
        return sum(child.height(width) + self.gap for child in self.children) - self.gap

    def place(self, room: Rect) -> None:
        self.rect, y = room, room.top
        least = [child.height(room.width) for child in self.children]
        heights = share(least, [c.tall for c in self.children], room.height - self.gap * (len(least) - 1))
        for child, height in zip(self.children, heights, strict=True):
            child.place(Rect(room.left, y, room.width, height))
            y += height + self.gap


class Form(Column):
    """Gadgets that line up, each with its name before it."""

    def __init__(self, *rows: tuple[Live[str], Gadget], gap: int | None = None, letters: int = 0) -> None:
        """`letters` leaves room for a live name that may grow longer."""
        letters = max(letters, *(len(now(name)) for name, _gadget in rows))
        lines = [Row(Label(name, letters=letters, align="right"), gadget) for name, gadget in rows]
        super().__init__(*lines, gap=gap)


class Pages(Layout):
    """One at a time, in the room that the largest needs."""

    def __init__(self, shown: Callable[[], int], *pages: Gadget | str) -> None:
        super().__init__(*pages)
        self._shown = shown

    def width(self) -> int:
        return max(page.width() for page in self.children)

    def height(self, width: int) -> int:
        return max(page.height(width) for page in self.children)

    def place(self, room: Rect) -> None:
        self.rect = room
        self.children[self._shown()].place(room)

    def parts(self) -> Sequence[Gadget]:
        return self.children[self._shown()].parts()


class Box(Layout):
    """A recess, or a raised frame, round one gadget or layout."""

    def __init__(
        self, child: Gadget | str, *, padding: Point = (LETTER, 4), tall: bool = False, recessed: bool = True
    ) -> None:
        super().__init__(child)
        self._recessed = recessed
        self.tall |= tall
        self._across, self._down = 2 * padding[0], 2 * padding[1]

    def width(self) -> int:
        return self.children[0].width() + self._across

    def height(self, width: int) -> int:
        return self.children[0].height(width - self._across) + self._down

    def place(self, room: Rect) -> None:
        self.rect = room
        self.children[0].place(room.inflate(-self._across, -self._down))

    def parts(self) -> Sequence[Gadget]:
        return [self, *super().parts()]

    def draw(self, surface: Surface, focused: bool) -> None:
        self.skin.box(surface, self.rect, recessed=self._recessed)
