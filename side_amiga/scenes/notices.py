"""Warnings and news, shown for a while along the bottom of the screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from side_amiga.base.text import printable
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, HEIGHT, WHITE, WIDTH, YELLOW, Sprite
from side_amiga.intuition.font import label, wrap
from side_amiga.scenes.on_screen import as_notice
from side_amiga.scenes.scene import HINT_TOP

_AT_ONCE = 2
_MOST_WAITING = 8


@dataclass
class _Notice:
    """It is drawn when its turn comes, and stays for `ticks`."""

    text: str
    paper: int
    ticks: int
    surface: Surface | None = None


class Notices:
    def __init__(self) -> None:
        self._all: list[_Notice] = []

    @property
    def texts(self) -> list[str]:
        return [notice.text for notice in self._all]

    def add(self, text: str, *, warning: bool) -> None:
        if text not in self.texts and len(self._all) < _MOST_WAITING:
            self._all.append(_Notice(text, YELLOW if warning else WHITE, min(500, 150 + 2 * len(text))))

    def clear(self) -> None:
        self._all.clear()

    def clear_warnings(self) -> None:
        self._all[:] = [notice for notice in self._all if notice.paper != YELLOW]

    def tick(self) -> None:
        for notice in self._all[:_AT_ONCE]:
            notice.ticks -= 1
            if notice.ticks <= 0:
                self._all.remove(notice)

    def ticks_left(self) -> list[int]:
        return [notice.ticks for notice in self._all[:_AT_ONCE]]

    def sprites(self, in_use: Sequence[Rect]) -> list[Sprite]:
        """At the bottom, the top, or just above something in use: wherever they hide none of it."""
        stacked, height = [], 0
        for notice in self._all[:_AT_ONCE]:
            notice.surface = notice.surface or _draw(notice)
            height += notice.surface.height
            stacked.append((notice.surface, height))
        bottoms = [HEIGHT, height, *(rect.top for rect in reversed(in_use) if rect.top >= height)]
        clear = (y for y in bottoms if Rect(0, y - height, WIDTH, height).collidelist(in_use) < 0)
        bottom = next(clear, height)
        return [Sprite(surface, (0, bottom - rise)) for surface, rise in stacked]


def _draw(notice: _Notice) -> Surface:
    lines = wrap(printable(as_notice(notice.text)), 78, 3)
    height = max(9 * len(lines) + 3, HEIGHT - HINT_TOP)  # or it would cut a scene's hint in half
    surface, top = canvas.blank(WIDTH, height, notice.paper), (height - 9 * len(lines)) // 2 + 2
    surface.fill(BLACK, (0, 0, WIDTH, 1))
    surface.fblits([(label(line), (8, top + 9 * number)) for number, line in enumerate(lines)])
    return surface
