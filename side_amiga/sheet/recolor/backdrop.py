"""A background or a cover in another palette. Its ranges go on cycling, and it still follows the game."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from itertools import groupby

from PIL import Image

from side_amiga.formats.colors import RGB
from side_amiga.formats.picture import Picture
from side_amiga.imaging.adjust import four_bits
from side_amiga.imaging.cycling import moving_entries
from side_amiga.imaging.dither import LEVELS, Dither, Mixer, patterned, sharpened, through_mask
from side_amiga.imaging.entries import indices_in
from side_amiga.imaging.flat import flat_areas
from side_amiga.imaging.living import Stages
from side_amiga.imaging.quantise import match
from side_amiga.sheet.geometry import Area
from side_amiga.sheet.recolor.layout import Layout, Ring, Shade

Pins = Mapping[RGB, RGB]
"""Colours of the art, and the colours of the palette that they must become."""

_LATER_DOTS = 4  # later palettes get rough mixes, as finer ones would need more entries than there are


class Backdrop:
    """A background or a cover, with a mix of the new colours for each of its own."""

    def __init__(
        self,
        picture: Picture,
        mixer: Mixer,
        dither: Dither,
        photo: bytes | None = None,
        pins: Pins | None = None,
        stages: Stages = (),
    ) -> None:
        """`photo` is the RGB that the picture was dithered from, if it was: two dithers would make grain."""
        palette, used, pins = picture.palette, indices_in(picture.pixels), pins or {}
        self._true = Image.frombytes("RGB", (picture.width, picture.height), photo) if photo else None
        if photo and not used & moving_entries(picture.cycles):
            picture = undithered(picture, photo)
            used = indices_in(picture.pixels)
        self._cycles = [c for c in picture.cycles if c.high < len(palette) and used & moving_entries([c])]
        self._moving = moving_entries(self._cycles)
        used |= self._moving
        living = {index for index in used if any(stage[index] != palette[index] for stage in stages)}
        self._by_pattern = self._moving | living | {index for index in used if palette[index] in pins}
        own = {palette[index] for index in used} <= set(mixer.colors)  # it was drawn for this palette
        areas = flat_areas(picture) if dither == "ORDERED" and not (own or photo) else None
        if mixer.monochrome and not own and not (areas and areas.is_pixel_art):
            picture = sharpened(picture, self._by_pattern)
        self._picture, self._mixer, self._dither = picture, mixer, "NONE" if own else dither

        inks = {color: color for color in mixer.colors if own} | dict(pins)
        if areas:
            inks = areas.inks(mixer, inks)

        @cache
        def mix(color: RGB, dots: int) -> list[RGB]:
            if dots == 1:
                return [next(iter(mixer.likenesses(color))) if areas else mixer.nearest(color)] * LEVELS
            return mixer.shades(color, dots)

        @cache
        def later_mix(color: RGB, dots: int) -> list[RGB]:
            """There are many later colours, and those that are much alike can share a mix."""
            return mix(color if color in mixer.colors else four_bits(color), dots)

        self._mixes: dict[int, list[Shade]] = {}
        for index in used:
            color = palette[index]
            flat = color in inks or self._dither == "NONE"
            first = [inks[color]] * LEVELS if color in inks else mix(color, 1 if flat else LEVELS)
            dots = 1 if flat else _LATER_DOTS
            later = (first if stage[index] == color else later_mix(stage[index], dots) for stage in stages)
            self._mixes[index] = list(zip(first, *later, strict=True))

    def sample(self, area: Area) -> tuple[list[RGB], list[RGB]]:
        """Some of an area's pixels as they are, and what they become, on the whole."""
        indices = area.cut(self._picture.pixels, self._picture.width)[::37]
        after = [self._mixes[index][place % LEVELS][0] for place, index in enumerate(indices)]
        return [self._picture.palette[index] for index in indices], after

    def paint(self, others: Sequence[Shade] = (), rings: Sequence[Ring] = ()) -> tuple[bytes, Layout]:
        """`others` and `rings` are what sprites need. They come first, should there not be room for all."""
        areas, needed = Counter(self._picture.pixels[::37]), Counter[Shade]()
        for index, mix in self._mixes.items():
            for shade, dots in groupby(mix):
                needed[shade] += 0 if index in self._moving else len([*dots]) * (1 + areas[index])
        moving = len(self._moving) + sum(len(shades) for _cycle, shades in rings)
        wanted = [shade for shade, need in needed.most_common() if need or not moving]
        layout = Layout(self._mixer.colors, [*others, *wanted] or list(needed), moving)
        for ring in rings:
            layout.ring(ring)
        mixes = [bytearray(LEVELS) for _index in range(256)]
        for index in self._mixes.keys() - self._moving:
            mixes[index][:] = map(layout.entry, self._mixes[index])
        self._add_rings(layout, mixes)
        pixels = patterned(self._picture.pixels, self._picture.width, mixes)
        if self._dither == "DIFFUSE":  # which knows no entries, so the pattern stays wherever they matter
            plain = {shade[0]: entry for shade, entry in layout.still.items() if len(set(shade)) == 1}
            diffused = self._mixer.diffused(self._picture.to_image(), list(plain), self._true)
            mask = self._picture.pixels.translate(bytes(255 * (n in self._by_pattern) for n in range(256)))
            pixels = through_mask(diffused.translate(bytes(plain.values()).ljust(256)), pixels, mask)
        return pixels, layout

    def _add_rings(self, layout: Layout, mixes: list[bytearray]) -> None:
        """A range becomes one for each level of the pattern, or for as many as there are entries for."""
        levels = []
        for cycle in self._cycles:
            members = (self._mixes[index] for index in range(cycle.low, cycle.high + 1))
            levels.append([(cycle, shades) for shades in zip(*members, strict=True)])
        fitting = (
            step
            for step in (1, 2, 4, 8)
            if layout.has_room(ring for rings in levels for ring in rings[step // 2 :: step])
        )
        step = next(fitting, LEVELS)
        for rings in levels:
            for first, ring in zip(range(0, LEVELS, step), rings[step // 2 :: step], strict=True):
                for index, entry in enumerate(layout.ring(ring), ring[0].low):
                    mixes[index][first : first + step] = [entry] * step


@lru_cache(2)  # the next palette has the same background and cover
def undithered(picture: Picture, photo: bytes) -> Picture:
    """Takes away the dither that a photo was given to fit the sheet, since a palette dithers it again."""
    entries = bytes(sorted(indices_in(picture.pixels)))
    true = Image.frombytes("RGB", (picture.width, picture.height), photo)
    places = match(true, [picture.palette[index] for index in entries], dither=False)
    return replace(picture, pixels=places.translate(entries.ljust(256)))
