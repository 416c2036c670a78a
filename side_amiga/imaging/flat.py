"""Pixel art in a short palette: its flat areas stay flat, and keep the edges between them."""

from collections import Counter, defaultdict
from collections.abc import Mapping

from side_amiga.formats.picture import RGB, Picture
from side_amiga.imaging.color import distance
from side_amiga.imaging.dither import Mixer

_EVERY = 7  # pixels, of which one is looked at
_MOSTLY_FLAT = 0.6  # of the pixels of pixel art are like the one below; of dithered art, far fewer
_SMOOTH = 3.5  # neighbours this near are steps of a gradient
_EDGE = 1.2  # pixels of area that a pixel of outline is worth
_ROUNDS = 3


class FlatAreas:
    """Of an indexed picture."""

    def __init__(self, picture: Picture) -> None:
        pixels, palette = picture.pixels, picture.palette
        pairs = Counter(zip(pixels[::_EVERY], pixels[picture.width :: _EVERY], strict=False))
        flat = sum(count for (one, other), count in pairs.items() if palette[one] == palette[other])
        self.is_pixel_art = flat > _MOSTLY_FLAT * pairs.total()
        self._areas = Counter[RGB]()
        self._borders: dict[RGB, Counter[RGB]] = defaultdict(Counter)
        if self.is_pixel_art:
            pairs.update(zip(pixels[::_EVERY], pixels[2::_EVERY], strict=False))
            for (one, other), count in pairs.items():
                self._areas[palette[one]] += count
                if palette[one] != palette[other]:
                    self._borders[palette[one]][palette[other]] += count
                    self._borders[palette[other]][palette[one]] += count

    def is_flat(self, color: RGB) -> bool:
        """A step of a smooth gradient is not: it needs a dither, or it would turn to bands."""
        borders = self._borders[color]
        smooth = sum(count for other, count in borders.items() if distance(color, other) < _SMOOTH)
        return self.is_pixel_art and 2 * smooth <= borders.total()

    def inks(self, mixer: Mixer, fixed: Mapping[RGB, RGB]) -> dict[RGB, RGB]:
        """The nearest for each colour, or the next if that would melt a shape into what is round it."""
        flat = [
            color for color, _area in self._areas.most_common() if color not in fixed and self.is_flat(color)
        ]
        options = {color: mixer.likenesses(color) for color in flat}
        inks = {color: next(iter(options[color])) for color in flat} | dict(fixed)
        edges = {
            color: [(other, n * distance(color, other)) for other, n in self._borders[color].items()]
            for color in flat
        }

        for _round in range(_ROUNDS):
            for color in reversed(flat):
                costs = {ink: self._areas[color] * gap for ink, gap in options[color].items()}
                for other, edge in edges[color]:
                    if inks.get(other) in costs:
                        costs[inks[other]] += _EDGE * edge
                inks[color] = min(costs, key=costs.__getitem__)
        return inks
