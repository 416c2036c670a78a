"""Warnings and news, shown for a while along the bottom of the screen."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from side_amiga.base.text import printable
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, HEIGHT, WHITE, WIDTH, YELLOW, Sprite
from side_amiga.intuition.font import label, wrap
from side_amiga.scenes.on_screen import as_notice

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

    def tick(self) -> None:
        for notice in self._all[:_AT_ONCE]:
            notice.ticks -= 1
            if notice.ticks <= 0:
                self._all.remove(notice)

    def ticks_left(self) -> list[int]:
        return [notice.ticks for notice in self._all[:_AT_ONCE]]

    def sprites(self, in_use: Sequence[Rect]) -> list[Sprite]:
        """They move to the top rather than hide the buttons of a requester or a scene."""
        sprites, bottom = [], HEIGHT
        for notice in self._all[:_AT_ONCE]:
            notice.surface = notice.surface or _draw(notice)
            bottom -= notice.surface.height
            sprites.append(Sprite(notice.surface, (0, bottom)))
        if any(rect.bottom > bottom for rect in in_use):
            return [Sprite(surface, (0, y - bottom)) for surface, (_x, y) in sprites]
        return sprites


def _draw(notice: _Notice) -> Surface:
    lines = wrap(printable(as_notice(notice.text)), 78, 3)
    surface = canvas.blank(WIDTH, 9 * len(lines) + 3, notice.paper)
    surface.fill(BLACK, (0, 0, WIDTH, 1))
    surface.fblits([(label(line), (8, 3 + 9 * number)) for number, line in enumerate(lines)])
    return surface
