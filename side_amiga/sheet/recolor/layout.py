"""The 256 entries of a screen that has only the colours of one palette."""

from collections.abc import Iterable, Sequence
from itertools import chain
from math import dist, hypot

from side_amiga.formats.colors import RGB, Cycle, Palette
from side_amiga.imaging.color import closest, lab, oklab
from side_amiga.sheet.pens import PENS, STANDARD

NO_COLOR = 2
"""The entry that is see-through in whatever is drawn with pens, so art may not use it."""
ART_ENTRIES = tuple(index for index in range(256) if index not in (*PENS, NO_COLOR))
_LEAST_STILL = 64  # entries that cycling may never take

# How far a pen must be from what lies behind it, in CIELAB lightness.
_OUTLINED_TEXT = 45
_PAPER = 55  # yellow is the paper of warnings too
_HIGHLIGHT = 42

_GREY = 15  # of chroma. Any colour tells a label from its number better than a grey does.

Shade = tuple[RGB, ...]
"""An entry's colour as a game starts, and then in each of the palettes that follow the game."""
Ring = tuple[Cycle, tuple[Shade, ...]]
"""A range of the art, and what it is to hold."""


class Layout:
    """Still shades come first, as many as there is room for. Rings get the entries that are left."""

    def __init__(self, colors: Sequence[RGB], shades: Sequence[Shade], moving: int) -> None:
        """`shades` are those that are wanted, the most needed first, and `moving` entries are to cycle."""
        stages = len(shades[0]) if shades else 1
        by_color = {shade[0]: shade for shade in reversed(shades)}
        firsts = [shade for shade in dict.fromkeys(shades) if by_color[shade[0]] == shade]
        plain = [(color,) * stages for color in colors]
        # Every colour that is needed comes before any second future for one of them.
        ranked = dict.fromkeys((*firsts, *plain[: _LEAST_STILL // 2], *shades, *plain))
        kept = sorted(list(ranked)[: max(_LEAST_STILL, len(ART_ENTRIES) - moving)], key=lambda s: lab(s[0]))
        self.still = dict(zip(kept, ART_ENTRIES, strict=False))
        self.cycles: list[Cycle] = []
        self._entries = {entry: shade for shade, entry in self.still.items()}
        self._entries |= {pen: (color,) * stages for pen, color in _pens_from(colors).items()}
        self._nearest = dict(self.still)
        self._rings: dict[Ring, range] = {}
        self._free = max(*self.still.values(), PENS[3]) + 1

    @property
    def palettes(self) -> list[Palette]:
        """The palette as a game starts, and then each that follows the game."""
        return list(zip(*(self._entries.get(entry, self._entries[0]) for entry in range(256)), strict=True))

    def entry(self, shade: Shade) -> int:
        """The still entry of that shade or, if there was no room for it, the nearest."""
        if shade not in self._nearest:
            others = [other for other in self.still if other[0] == shade[0]] or list(self.still)
            points = [tuple(chain(*map(lab, other))) for other in others]
            self._nearest[shade] = self.still[others[closest(tuple(chain(*map(lab, shade))), points)]]
        return self._nearest[shade]

    def has_room(self, rings: Iterable[Ring]) -> bool:
        new = {ring for ring in rings if ring not in self._rings and len(set(ring[1])) > 1}
        return self._free + sum(len(shades) for _cycle, shades in new) <= ART_ENTRIES[-1] + 1

    def ring(self, ring: Ring) -> Sequence[int]:
        """Gives a ring its entries. If there is no room, they are still ones and it does not cycle."""
        cycle, shades = ring
        if ring not in self._rings and len(set(shades)) > 1 and self.has_room([ring]):
            self._rings[ring] = entries = range(self._free, self._free + len(shades))
            self._entries.update(zip(entries, shades, strict=True))
            self.cycles.append(cycle._replace(low=entries[0], high=entries[-1]))
            self._free = entries.stop
        return self._rings.get(ring) or [self.entry(shade) for shade in shades]


def _pens_from(colors: Sequence[RGB]) -> dict[int, RGB]:
    """Each pen is the nearest to its usual colour among those that contrast enough to be read."""
    dark, light = min(colors, key=lab), max(colors, key=lab)

    def chosen(pen: int, against: RGB, step: float, taken: RGB | None = None) -> RGB:
        step = min(step, lab(light)[0] - lab(dark)[0])
        fit = [color for color in colors if color != against and abs(lab(color)[0] - lab(against)[0]) >= step]
        fit = [color for color in fit if color != taken] or fit
        tinted = [color for color in fit if hypot(*lab(color)[1:]) > _GREY]
        return min(tinted or fit or colors, key=lambda color: dist(oklab(color), oklab(STANDARD[pen])))

    blue = chosen(9, dark, _OUTLINED_TEXT)
    return {
        0: dark,
        1: light,
        9: blue,
        15: chosen(15, dark, _PAPER, taken=blue),
        254: chosen(254, light, _HIGHLIGHT),
        255: light,
    }
