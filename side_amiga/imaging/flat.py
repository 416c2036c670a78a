"""Pixel art in a short palette: its flat areas stay flat, and keep the edges between them."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from functools import cached_property, lru_cache
from math import dist

from side_amiga.formats.colors import RGB
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import distance
from side_amiga.imaging.dither import Mixer

_EVERY = 7  # only one pixel in so many is looked at
_MOSTLY_FLAT = 0.6  # in pixel art, more than this share of the pixels are like the one below
_SAME = 5  # levels; nobody sees an edge between colours this near, so none may appear
_SMOOTH = 3.5  # neighbours this near in CIELAB are steps of a gradient
_EDGE = 1.2  # pixels of area that a pixel of outline is worth
_ROUNDS = 3


@lru_cache(2)  # the next palette has the same background and cover
def flat_areas(picture: Picture) -> "FlatAreas":
    return FlatAreas(picture)


class FlatAreas:
    """The flat areas of an indexed picture."""

    def __init__(self, picture: Picture) -> None:
        pixels, self._palette = picture.pixels, picture.palette
        self._pairs = Counter(zip(pixels[::_EVERY], pixels[picture.width :: _EVERY], strict=False))
        alike = sum(n for (a, b), n in self._pairs.items() if self._palette[a] == self._palette[b])
        self.is_pixel_art = alike > _MOSTLY_FLAT * self._pairs.total()
        if self.is_pixel_art:
            self._pairs.update(zip(pixels[::_EVERY], pixels[2::_EVERY], strict=False))

    def inks(self, mixer: Mixer, fixed: Mapping[RGB, RGB]) -> dict[RGB, RGB]:
        """For each colour, the nearest; or the next, if that would melt a shape into what is round it.

        The steps of a smooth gradient are left out: without a dither they would turn to bands.
        """
        if not self.is_pixel_art:
            return dict(fixed)
        flat = self._flat
        options = {color: mixer.likenesses(color) for color in flat}
        inks = {color: next(iter(options[color])) for color in flat}
        for color, (area, edges) in [*flat.items()][::-1] * _ROUNDS:
            costs = {ink: (1 + area) * gap for ink, gap in options[color].items()}
            for other, worth in edges.items():
                if inks.get(other) in costs:
                    costs[inks[other]] += worth
            inks[color] = min(costs, key=costs.__getitem__)
        return {color: inks[head] for color, head in self._same.items() if head in inks} | dict(fixed)

    @cached_property
    def _flat(self) -> dict[RGB, tuple[int, dict[RGB, float]]]:
        """Each flat colour's area, and what its edge with each neighbour is worth."""
        areas, smooth = Counter[RGB](), Counter[RGB]()
        borders: dict[RGB, Counter[RGB]] = defaultdict(Counter)
        for (a, b), count in self._pairs.items():
            one, other = self._same[self._palette[a]], self._same[self._palette[b]]
            areas[one] += count
            for own, next_to in ((one, other), (other, one)) if one != other else ():
                borders[own][next_to] += count
                smooth[own] += count * (distance(self._palette[a], self._palette[b]) < _SMOOTH)
        return {
            color: (
                areas[color],
                {other: _EDGE * n * distance(color, other) for other, n in borders[color].items()},
            )
            for color in dict.fromkeys(self._same.values())
            if 2 * smooth[color] <= borders[color].total()
        }

    @cached_property
    def _same(self) -> dict[RGB, RGB]:
        """Each colour, and the commonest that looks the same. The commonest come first."""
        areas = Counter(dict.fromkeys(self._palette, 0))
        for (entry, _next), count in self._pairs.items():
            areas[self._palette[entry]] += count
        same: dict[RGB, RGB] = {}
        heads: list[RGB] = []
        for color, _area in areas.most_common():
            same[color] = next((head for head in heads if dist(color, head) <= _SAME), color)
            heads += [color] * (same[color] == color)
        return same
