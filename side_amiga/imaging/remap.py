"""The nearest colours that another palette has."""

from bisect import bisect
from collections.abc import Sequence
from itertools import combinations, repeat
from math import atan2, degrees, dist, hypot, inf, sqrt

from side_amiga.formats.colors import RGB
from side_amiga.imaging.color import Lab, closest, lab, oklab

_GREY = 12  # chroma below which a colour has no hue to speak of
_ONE_HUE = 50  # degrees
_FIRST_REACH = 256
_CHROMA, _HUE = 3, 3.4


class Inks:
    """A palette of any length to paint with."""

    def __init__(self, colors: Sequence[RGB], like: "Inks | None" = None) -> None:
        """Part of a palette is judged `like` the whole."""
        self.colors = list(dict.fromkeys(colors))
        self._labs = [lab(color) for color in self.colors]
        # In a ramp of one hue, such as the Game Boy's greens, hue must not count: white and every grey
        # would go to the dullest green, which is a dark one, and the picture would be lost.
        self._hue_weight: float = like._hue_weight if like else 0.01 if one_hue(self.colors) else 1.0
        self._by_light = sorted(range(len(self.colors)), key=lambda index: self._labs[index][0])
        self._points = [self._weighted(self._labs[index]) for index in self._by_light]
        self._found: dict[Lab, RGB] = {}

    def nearest(self, color: RGB) -> RGB:
        return self.nearest_lab(lab(color))

    def nearest_lab(self, point: Lab) -> RGB:
        if point not in self._found:
            self._found[point] = self.colors[self._by_light[self._closest(self._weighted(point))]]
        return self._found[point]

    def gap(self, color: RGB, other: RGB) -> float:
        return unlikeness(color, other, self._hue_weight)

    def spread(self, count: int) -> list[RGB]:
        """Up to `count` colours: the lightest, and then each as far as can be from those before it."""
        chosen = [self._labs.index(max(self._labs))]
        gaps = [inf] * len(self.colors)
        while len(chosen) < min(count, len(self.colors)):
            gaps = list(map(min, gaps, map(dist, repeat(self._labs[chosen[-1]]), self._labs)))
            chosen.append(gaps.index(max(gaps)))
        return [self.colors[index] for index in chosen]

    def _closest(self, point: Lab) -> int:
        """Searches outwards by lightness, until that alone puts the rest further off than the best so far."""
        points = self._points
        middle = bisect(points, point[0], key=lambda other: other[0])
        reach = _FIRST_REACH
        while True:
            low, high = max(0, middle - reach), middle + reach
            best = low + closest(point, points[low:high])
            outside = points[max(0, low - 1) : low] + points[high : high + 1]
            if all(abs(other[0] - point[0]) > dist(point, points[best]) for other in outside):
                return best
            reach *= 3

    def _weighted(self, point: Lab) -> Lab:
        return point[0], point[1] * self._hue_weight, point[2] * self._hue_weight


def unlikeness(color: RGB, other: RGB, hue_weight: float = 1) -> float:
    """How unlike two colours are to someone who would name them: hue counts for more than lightness."""
    (light, a, b), (other_light, other_a, other_b) = oklab(color), oklab(other)
    chroma = hypot(a, b) - hypot(other_a, other_b)
    hue = sqrt(max(0, (a - other_a) ** 2 + (b - other_b) ** 2 - chroma**2))
    return hypot(light - other_light, hue_weight * hypot(_CHROMA * chroma, _HUE * hue))


def one_hue(colors: Sequence[RGB]) -> bool:
    hues = {round(degrees(atan2(b, a))) for _light, a, b in map(lab, colors) if hypot(a, b) > _GREY}
    return all(abs((one - other + 180) % 360 - 180) <= _ONE_HUE for one, other in combinations(hues, 2))
