"""Light, shade and gradients, made only of colours that the screen already has.

So a show suits any pack, and stays inside a short palette.
"""

from collections.abc import Sequence
from colorsys import hsv_to_rgb, rgb_to_hsv
from enum import Enum
from functools import cached_property, lru_cache
from weakref import proxy

import pygame
from pygame import Surface

from side_amiga.formats.colors import RGB
from side_amiga.imaging import color
from side_amiga.imaging.cycling import moving_entries
from side_amiga.imaging.dither import Mixer
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, NO_PEN, WHITE, YELLOW
from side_amiga.scenes.theme import Theme, kept_by_theme
from side_amiga.sheet.pens import CLEAR

_RED = (238, 34, 34)
_FAIRLY_RED = 45  # in CIELAB
_RAMP = (-0.7, -0.55, -0.4, -0.2, 0.0, 0.3, 0.6, 0.9)  # towards black, then towards white


class Light(Enum):
    """A colour, and how much of it is mixed in."""

    SHADE = color.BLACK, 0.6
    GLOW = color.WHITE, 0.45


class Inks:
    def __init__(self, theme: Theme) -> None:
        self._theme: Theme = proxy(theme)  # the theme keeps its inks
        self._palette = theme.sheet.palette
        self.steady = sorted(set(range(256)) - moving_entries(theme.sheet.cycles) - {NO_PEN})
        """The entries that do not cycle."""
        self._tables: dict[Light, bytes] = {}
        self._ramps: dict[int, bytes] = {}
        self._made: dict[tuple[Surface, Light], Surface] = {}

    def _table(self, light: Light) -> bytes:
        """For each entry, the one that looks like it in that light."""
        if light not in self._tables:
            # A blit between palettes finds the nearest colours, far faster than `nearest_table`.
            wanted, found = (canvas.from_indices(bytearray(range(256)), (256, 1)) for _ in range(2))
            entries = bytes(index for index in self.steady if index != CLEAR).ljust(256, bytes([BLACK]))
            wanted.set_palette([color.between(own, *light.value) for own in self._palette])
            found.set_palette([self._palette[index] for index in entries])
            found.blit(wanted)
            self._tables[light] = pygame.image.tobytes(found, "P").translate(entries)
        return self._tables[light]

    def shaded(self, surface: Surface, light: Light) -> Surface:
        if (surface, light) not in self._made:
            table, key = bytearray(self._table(light)), surface.get_colorkey()
            if key:
                table[key[0]] = CLEAR
            pixels = pygame.image.tobytes(surface, "P").translate(table)
            self._made[surface, light] = canvas.from_indices(pixels, surface.size, CLEAR if key else None)
        return self._made[surface, light]

    def ramp(self, block: int) -> bytes:
        """Eight entries in a block's hue, from dark to nearly white."""
        if block not in self._ramps:
            own = [self._palette[index] for index in self._theme.sheet.blocks[block - 1] if index != CLEAR]
            mean = [sum(channel) / len(own) / 255 for channel in zip(*own, strict=True)] or [1, 1, 1]
            hue, saturation, _value = rgb_to_hsv(*mean)
            red, green, blue = (round(255 * part) for part in hsv_to_rgb(hue, min(1, 1.2 * saturation), 0.95))
            self._ramps[block] = self._ramp((red, green, blue))
        return self._ramps[block]

    @cached_property
    def gold(self) -> bytes:
        """A `ramp` of the colour that scores are written in."""
        return self._ramp(self._palette[self._theme.sheet.dress.accent])

    @cached_property
    def alarm(self) -> int:
        """Red, if the screen has one."""
        (red,) = self._nearest([_RED])
        return red if color.distance(self._palette[red], _RED) < _FAIRLY_RED else YELLOW

    def _ramp(self, own: RGB) -> bytes:
        ends = (self._palette[WHITE if light > 0 else BLACK] for light in _RAMP)
        return self._nearest([color.between(own, end, abs(by)) for end, by in zip(ends, _RAMP, strict=True)])

    def mixes(self, colors: Sequence[RGB], among: Sequence[int] = ()) -> list[list[int]]:
        """For `patterned`: the entries whose dots pass for each colour."""
        entries = {self._palette[index]: index for index in reversed(among or self.steady)}
        mixer = Mixer(list(entries))
        return [[entries[ink] for ink in mixer.shades(wanted)] for wanted in colors]

    def _nearest(self, colors: list[RGB]) -> bytes:
        return color.nearest_table(colors, self._palette, self.steady)


@kept_by_theme
def inks_of(theme: Theme) -> Inks:
    return Inks(theme)


@lru_cache(4)
def striped(words: Surface, pens: bytes) -> Surface:
    """Chrome, as the copper made it: `pens` are spread over its yellow lines. A colour font has none."""
    pixels, yellow = pygame.image.tobytes(words, "P"), bytes([YELLOW])
    rows = [pixels[start : start + words.width] for start in range(0, len(pixels), words.width)]
    inked = [y for y, row in enumerate(rows) if yellow in row]
    for number, y in enumerate(inked):
        rows[y] = rows[y].replace(yellow, bytes([pens[number * len(pens) // len(inked)]]))
    return canvas.from_indices(b"".join(rows), words.size, NO_PEN)
