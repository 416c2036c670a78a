"""A background or a cover, dithered in another palette. Its ranges go on cycling."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PIL import Image

from side_amiga.formats.picture import RGB, Cycle, Palette, Picture
from side_amiga.imaging.color import nearest_table
from side_amiga.imaging.cycling import moving_entries
from side_amiga.imaging.dither import LEVELS, Mixer, patterned, sharpened, through_mask
from side_amiga.imaging.dither_kind import Dither
from side_amiga.imaging.entries import indices_in
from side_amiga.imaging.quantise import match
from side_amiga.sheet.geometry import Area
from side_amiga.sheet.pens import PENS
from side_amiga.sheet.recolor.pens import pens_from

NO_COLOR = 2
"""It is see-through in what is drawn with pens."""
ART_ENTRIES = tuple(index for index in range(256) if index not in (*PENS, NO_COLOR))
_LAST = ART_ENTRIES[-1]
_MOST_STILL = 64  # entries that cycling may never take

Ring = tuple[RGB, ...]


class Layout(NamedTuple):
    """The 256 entries of a screen, all of them colours of one palette."""

    palette: Palette
    cycles: tuple[Cycle, ...]
    still: Sequence[int]
    """The entries that art may use, each of another colour."""

    def table(self, colors: Sequence[RGB]) -> bytes:
        return nearest_table(colors, self.palette, self.still)


class Backdrop:
    """A background or a cover, with a mix of the new colours for each of its own."""

    def __init__(self, picture: Picture, mixer: Mixer, dither: Dither, photo: bytes | None = None) -> None:
        """`photo` is the RGB that the picture was dithered from, if it was: two dithers would make grain."""
        used = indices_in(picture.pixels)
        self._true = Image.frombytes("RGB", (picture.width, picture.height), photo) if photo else None
        if self._true and not used & moving_entries(picture.cycles):
            colors = tuple(picture.palette[index] for index in sorted(used))
            pixels = match(self._true, colors, dither=False)
            picture = Picture(picture.width, picture.height, pixels, colors)
            used = indices_in(pixels)
        self._picture, self._mixer = picture, mixer
        self._cycles = [c for c in picture.cycles if c.high < 256 and used & moving_entries([c])]
        wanted = {picture.palette[index] for index in used | moving_entries(self._cycles)}
        own = wanted <= set(mixer.colors)  # it was drawn for this palette
        if mixer.monochrome and not own:
            self._picture = sharpened(picture, moving_entries(self._cycles))
        self._dither = "NONE" if own else dither
        mixes = {color: [color] * LEVELS if own else mixer.shades(color, dither) for color in wanted}
        self._mixes = [mixes.get(color, mixer.colors[:1] * LEVELS) for color in picture.palette]

    def sample(self, area: Area) -> tuple[list[RGB], list[RGB]]:
        """Some of an area's pixels as they are, and what they become, on the whole."""
        indices = area.cut(self._picture.pixels, self._picture.width)[::37]
        after = [self._mixes[index][place % LEVELS] for place, index in enumerate(indices)]
        return [self._picture.palette[index] for index in indices], after

    def paint(self, others: Iterable[RGB] = ()) -> tuple[bytes, Layout]:
        """`others` are colours that sprites need. They come first, should there not be room for all."""
        moving = moving_entries(self._cycles)
        needed = Counter(c for index, mix in enumerate(self._mixes) if index not in moving for c in mix)
        room = max(_MOST_STILL, len(ART_ENTRIES) - len(moving))
        colors = list(dict.fromkeys([*others, *(c for c, _n in needed.most_common()), *self._mixer.colors]))
        kept = set(colors[:room])
        colors = [color for color in self._mixer.colors if color in kept]
        still = ART_ENTRIES[: len(colors)]
        entries = dict(zip(still, colors, strict=True)) | pens_from(self._mixer.colors)
        layout = Layout(tuple(entries.get(index, entries[0]) for index in range(256)), (), still)
        table = layout.table([color for mix in self._mixes for color in mix])
        mixes = [bytearray(table[start : start + LEVELS]) for start in range(0, len(table), LEVELS)]
        layout = self._add_rings(layout, mixes)
        pixels = patterned(self._picture.pixels, self._picture.width, mixes)
        if self._dither == "DIFFUSE":  # which cannot cycle, so the pattern stays wherever something moves
            diffused = self._mixer.diffused(self._picture.to_image(), colors, self._true)
            moves = pixels.translate(bytes(255 * (still[-1] < index <= _LAST) for index in range(256)))
            pixels = through_mask(diffused.translate(bytes(still).ljust(256)), pixels, moves)
        return pixels, layout

    def _add_rings(self, layout: Layout, mixes: list[bytearray]) -> Layout:
        """A range becomes one for each level of the pattern, or for as many as there are entries for."""
        free = max(layout.still[-1], PENS[3]) + 1
        for step in (1, 2, 4, 8, LEVELS):
            rings = {
                (cycle, level): self._ring(cycle, level // step * step + step // 2)
                for cycle in self._cycles
                for level in range(LEVELS)
            }
            moving = dict.fromkeys((cycle, ring) for (cycle, _l), ring in rings.items() if len(set(ring)) > 1)
            if free + sum(len(ring) for _cycle, ring in moving) <= _LAST + 1:
                break
        palette, placed = list(layout.palette), {}
        for cycle, ring in moving:
            if free + len(ring) <= _LAST + 1:
                palette[free : free + len(ring)] = ring
                placed[cycle, ring] = cycle._replace(low=free, high=free + len(ring) - 1)
                free += len(ring)
        for (cycle, level), ring in rings.items():
            new = placed.get((cycle, ring))
            for index, entry in enumerate(range(new.low, new.high + 1) if new else layout.table(ring)):
                mixes[cycle.low + index][level] = entry
        return layout._replace(palette=tuple(palette), cycles=tuple(placed.values()))

    def _ring(self, cycle: Cycle, level: int) -> Ring:
        return tuple(mix[level] for mix in self._mixes[cycle.low : cycle.high + 1])
