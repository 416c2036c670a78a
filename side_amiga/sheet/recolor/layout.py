"""The 256 entries of a screen that has only the colours of one palette."""

from collections.abc import Iterable, Sequence
from itertools import chain

from side_amiga.formats.colors import RGB, Cycle, Palette
from side_amiga.imaging.color import closest, lab
from side_amiga.sheet.pens import PENS
from side_amiga.sheet.recolor.pens import pens_from

NO_COLOR = 2
"""It is see-through in what is drawn with pens."""
ART_ENTRIES = tuple(index for index in range(256) if index not in (*PENS, NO_COLOR))
_LEAST_STILL = 64  # entries that cycling may never take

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
        self._entries |= {pen: (color,) * stages for pen, color in pens_from(colors).items()}
        self._nearest = dict(self.still)
        self._rings: dict[Ring, range] = {}
        self._free = max(*self.still.values(), PENS[3]) + 1

    @property
    def palettes(self) -> list[Palette]:
        """One for each colour of a shade."""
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
        """Its entries, which stand still if there is no room for it."""
        cycle, shades = ring
        if ring not in self._rings and len(set(shades)) > 1 and self.has_room([ring]):
            self._rings[ring] = entries = range(self._free, self._free + len(shades))
            self._entries.update(zip(entries, shades, strict=True))
            self.cycles.append(cycle._replace(low=entries[0], high=entries[-1]))
            self._free = entries.stop
        return self._rings.get(ring) or [self.entry(shade) for shade in shades]
