"""Warnings and news, shown for a while on small dark strips at the top of the screen."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from side_amiga.base.errors import Remedy, advised
from side_amiga.base.i18n import N_
from side_amiga.base.text import printable
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, BLUE, HEIGHT, WHITE, WIDTH, YELLOW, Sprite, centred
from side_amiga.intuition.font import label, wrap

_AT_ONCE = 2
_MOST_WAITING = 8

_ADVICE = {
    Remedy.FIX: N_("Fix, in Packs > Edit, mends the file"),
    Remedy.BUILD: N_("Background, in Packs > Edit, takes any picture"),
    Remedy.CUT: N_("use the cutter: Cut, in Packs > Edit"),
}
_LONG_PATH = re.compile(r"^(?:\w:)?[/\\][^:]{24,}?(?=(?:[/\\][^/\\:]+){2}: )")


@dataclass
class _Notice:
    """It is drawn when its turn comes, and stays for `ticks`."""

    text: str
    warning: bool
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
            self._all.append(_Notice(text, warning, min(500, 150 + 2 * len(text))))

    def clear(self) -> None:
        self._all.clear()

    def clear_warnings(self) -> None:
        self._all[:] = [notice for notice in self._all if not notice.warning]

    def clear_news(self) -> None:
        self._all[:] = [notice for notice in self._all if notice.warning]

    def tick(self) -> None:
        for notice in self._all[:_AT_ONCE]:
            notice.ticks -= 1
            if notice.ticks <= 0:
                self._all.remove(notice)

    def ticks_left(self) -> list[int]:
        return [notice.ticks for notice in self._all[:_AT_ONCE]]

    def sprites(self, in_use: Sequence[Rect]) -> list[Sprite]:
        """At the top, the bottom, or just above something in use: wherever they hide none of it."""
        stacked, area = [], Rect()
        for notice in self._all[:_AT_ONCE]:
            notice.surface = notice.surface or _draw(notice)
            stacked.append((notice.surface, area.height))
            area.size = max(area.width, notice.surface.width), area.height + notice.surface.height
        area.centerx = WIDTH // 2
        tops = [0, *(y - area.height for y in (HEIGHT, *(rect.top for rect in reversed(in_use))))]
        top = next((y for y in tops if y >= 0 and area.move(0, y).collidelist(in_use) < 0), 0)
        return [centred(surface, area.centerx, top + down) for surface, down in stacked]


def _draw(notice: _Notice) -> Surface:
    lines = wrap(printable(as_notice(notice.text)), 76, 3)
    ink, rim = (YELLOW, YELLOW) if notice.warning else (WHITE, BLUE)
    surface = canvas.blank(8 * max(map(len, lines)) + 20, 9 * len(lines) + 4)
    canvas.fill_rounded(surface, surface.get_rect(), rim)
    surface.fill(BLACK, surface.get_rect().inflate(-4, -2))
    surface.fblits([(label(line, ink), (10, 3 + 9 * number)) for number, line in enumerate(lines)])
    return surface


def with_buttons(message: str) -> str:
    """The message for someone who has no terminal: its remedy, if it has one, names a button."""
    return advised(message, _ADVICE)


def as_notice(message: str) -> str:
    """A notice has three lines, so of a long path only the file and its folder stay."""
    return _LONG_PATH.sub("…", with_buttons(message))
