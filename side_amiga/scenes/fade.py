"""Palette fades: out of one screen, through black, into the next."""

from typing import NamedTuple

from side_amiga.formats.colors import Palette
from side_amiga.imaging.color import closest
from side_amiga.intuition.canvas import BLACK, WHITE, Frame

TICKS = 14

_HALF = TICKS // 2
_LEVELS = {BLACK: 0, WHITE: 255}


class Fade(NamedTuple):
    old: Frame
    age: int = 1

    def next(self) -> "Fade | None":
        return self._replace(age=self.age + 1) if self.age + 1 < TICKS else None

    def leaving(self, *, limited: bool) -> Frame | None:
        """The old screen, for as long as it shows."""
        if self.age >= _HALF:
            return None
        return self.old._replace(palette=towards(self.old.palette, BLACK, self.age / _HALF, limited=limited))

    def arriving(self, palette: Palette, *, limited: bool) -> Palette:
        return towards(palette, BLACK, 2 - self.age / _HALF, limited=limited)


def towards(palette: Palette, pen: int, part: float, *, limited: bool) -> Palette:
    """Every colour, moved `part` of the way to BLACK or WHITE; if `limited`, through its own colours only."""
    if not part:
        return palette
    if limited:
        colors = list(dict.fromkeys(palette))
        steps = {}
        for color in colors:
            between = [own + (end - own) * part for own, end in zip(color, palette[pen], strict=True)]
            steps[color] = colors[closest(between, colors)]
        return tuple(map(steps.__getitem__, palette))
    moved = [round(channel + (_LEVELS[pen] - channel) * part) for channel in range(256)]
    return tuple([(moved[r], moved[g], moved[b]) for r, g, b in palette])
