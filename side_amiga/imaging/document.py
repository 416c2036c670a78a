"""A palette as its maker keeps it: colours in an order, and pins. Each change gives a new one."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

from PIL import Image

from side_amiga.formats.colors import RGB, Palette
from side_amiga.imaging.color import between, closest, hue_family, lab
from side_amiga.imaging.quantise import choose_colors

_HUES = 12


class PaletteDocument(NamedTuple):
    colors: Palette
    pins: tuple[tuple[RGB, RGB], ...] = ()
    """Each is a colour of the art, and the one of `colors` that it must become."""

    @classmethod
    def from_picture(cls, image: Image.Image, count: int) -> "PaletteDocument":
        """At most `count` colours, in ramps."""
        return cls(tuple(sorted(choose_colors(image.convert("RGB"), count), key=by_hue)))

    @property
    def distinct(self) -> Palette:
        return tuple(dict.fromkeys(self.colors))

    def recolored(self, colors: Mapping[int, RGB]) -> "PaletteDocument":
        """Pins follow the colours that they point at."""
        new = tuple(colors.get(place, color) for place, color in enumerate(self.colors))
        return PaletteDocument(new, tuple((art, new[self.colors.index(ink)]) for art, ink in self.pins))

    def inserted(self, place: int, colors: Iterable[RGB]) -> "PaletteDocument":
        return self._replace(colors=(*self.colors[:place], *colors, *self.colors[place:]))

    def without(self, places: Collection[int]) -> "PaletteDocument":
        colors = tuple(color for place, color in enumerate(self.colors) if place not in places)
        return PaletteDocument(colors, tuple(pin for pin in self.pins if pin[1] in colors))

    def moved(self, places: Collection[int], to: int) -> "PaletteDocument":
        """Moves those colours so that the first stands at `to`, or as near as the rest allow."""
        rest = self._replace(colors=self.without(places).colors)
        return rest.inserted(to, (self.colors[place] for place in sorted(places)))

    def sorted(self, places: Collection[int], key: Callable[[RGB], tuple[float, ...]]) -> "PaletteDocument":
        """Sorts the colours at `places` among those places, and leaves the rest where they are."""
        order = dict(zip(sorted(places), sorted((self.colors[n] for n in places), key=key), strict=True))
        return self._replace(colors=tuple(order.get(n, color) for n, color in enumerate(self.colors)))

    def pinned(self, art: RGB, ink: RGB) -> "PaletteDocument":
        """Pins a colour of the art to `ink` or, if the palette lacks that, to the nearest."""
        ink = self.colors[closest(lab(ink), [lab(color) for color in self.colors])]
        return self._replace(pins=tuple((dict(self.pins) | {art: ink}).items()))

    def unpinned(self, places: Collection[int]) -> "PaletteDocument":
        inks = {self.colors[place] for place in places}
        return self._replace(pins=tuple(pin for pin in self.pins if pin[1] not in inks))


def ramp(one: RGB, other: RGB, count: int) -> list[RGB]:
    """So many even steps between two colours, which are not among them."""
    return [between(one, other, step / (count + 1)) for step in range(1, count + 1)]


def by_light(color: RGB) -> tuple[float, ...]:
    return lab(color)


def by_hue(color: RGB) -> tuple[float, ...]:
    """Greys come first, and each hue runs from dark to light."""
    return hue_family(color, _HUES), *lab(color)
