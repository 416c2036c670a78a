"""Sharing the 250 entries that the pens leave among several layers of art."""

import heapq
import math
import sys
from collections.abc import Mapping, Sequence
from itertools import compress, repeat
from typing import NamedTuple, cast

from PIL import Image, ImageChops

from side_amiga.formats.colors import RGB, Cycle
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import BLACK, hue_family, lab, nearest_table
from side_amiga.imaging.cycling import around, moving_entries
from side_amiga.imaging.entries import indices_in
from side_amiga.imaging.quantise import by_brightness, choose_colors, match
from side_amiga.sheet.build.images import above, cut_out, solid
from side_amiga.sheet.pens import CLEAR, PENS, filled

MOST_CYCLING = 160  # entries; any more would starve the blocks
_MOST_COUNTED = 1024  # colours; a layer with more is as good as a photo
_SAMPLE = 9000  # pixels of a photo that its colours are chosen from, at every start
_FOR_THE_ARTIST = 4  # entries that a dithered layer leaves free, to paint with or to mend a pen
_HUES = 6


class Layer(NamedTuple):
    """A true-colour picture that needs its share of the palette."""

    image: Image.Image
    """RGB for a background, which may be dithered; RGBA for sprites, which never are."""
    crisp: bool = False
    """Short of room, it loses some of its colours rather than gain others."""
    cycling: Picture | None = None
    """The same pixels by their indices, if some of them cycle."""
    holes: bool = False
    """Its black may not be entry 0, which in a sheet's explosion is see-through."""
    least: int = 0
    """Entries that earlier layers must leave for it."""


class Painter:
    """Builds a palette layer by layer, each layer's colours in a run of their own."""

    def __init__(self, pens: Sequence[RGB] = (), spare: int = 0) -> None:
        """The six pens are taken from the palette `pens`. The last `spare` entries stay unused."""
        full = filled(pens)
        self.palette = [color if index in PENS else BLACK for index, color in enumerate(full)]
        self.cycles: list[Cycle] = []
        self.cycling_left_out = False
        # Entry 2 goes last, since it is see-through in whatever is drawn with pens.
        self._free = [index for index in (*range(3, 256), 2) if index not in PENS][: 256 - len(PENS) - spare]
        self._entries: dict[RGB, int] = {full[pen]: pen for pen in PENS if pen > CLEAR}

    def paint(self, layers: Sequence[Layer]) -> list[bytes]:
        """The indices of each layer, with CLEAR where it is see-through. Earlier ones choose first."""
        moving = [self._moving(layer.cycling) for layer in layers]
        stills = [_still(layer, indices) for layer, indices in zip(layers, moving, strict=True)]
        counts = [_count(still) for still in stills]
        needs = [_MOST_COUNTED if colors is None else len(colors) for colors in counts]
        painted = []
        for number, layer in enumerate(layers):
            later = list(zip(needs, layers, strict=True))[number + 1 :]
            room = len(self._free)
            most = max(1, room - sum(min(need, other.least) for need, other in later))
            if needs[number] > most and not layer.crisp:  # it cannot be exact, so the rest may look good
                most = max(room - sum(needs[number + 1 :]), min(most, room // 3))
            indices = self._indices(layer, stills[number], counts[number], most)
            if cycled := moving[number]:
                indices.paste(cycled, mask=above(cycled, 0))
            painted.append(indices.tobytes())
        return painted

    def offer(self, color: RGB) -> None:
        """Give a colour an entry, if one is left."""
        if self._free and color not in self._entries:
            self._add(color)

    def _add(self, color: RGB) -> None:
        self._entries[color] = self._free.pop(0)
        self.palette[self._entries[color]] = color

    def _indices(
        self, layer: Layer, still: Image.Image, counts: Mapping[RGB, int] | None, most: int
    ) -> Image.Image:
        known = self._entries if layer.holes else {self.palette[0]: 0} | self._entries
        new = [color for color in counts or () if color not in known]
        if counts is None or (len(new) > most and not layer.crisp):
            return self._approximate(layer, still, most)
        kept = set(_most_needed(counts, new, most))
        entries = self._entries_for([color for color in counts if color in known or color in kept], layer)
        nearest = nearest_table(list(counts), self.palette, entries)
        by_word = {_word(color): index for color, index in zip(counts, nearest, strict=True)} | {0: CLEAR}
        words = memoryview(still.tobytes()).cast("I")
        return Image.frombytes("L", still.size, bytes(map(by_word.__getitem__, words)))

    def _approximate(self, layer: Layer, still: Image.Image, most: int) -> Image.Image:
        dither, mask = layer.image.mode == "RGB", solid(still)
        if dither:
            image = layer.image
            step = max(1, math.isqrt(image.width * image.height // _SAMPLE))
            size = math.ceil(image.width / step), math.ceil(image.height / step)
            shown = image.resize(size, Image.Resampling.NEAREST)
            most = max(1, most - _FOR_THE_ARTIST)
        else:
            image = still.convert("RGB")
            words = compress(memoryview(still.tobytes()).cast("I"), mask.tobytes())
            data = b"".join(word.to_bytes(4, sys.byteorder) for word in words)
            shown = Image.frombytes("RGBA", (len(data) // 4, 1), data).convert("RGB")
        colors = choose_colors(shown, most)
        table = bytes(self._entries_for(colors, layer)).ljust(256, b"\0")
        matched = Image.frombytes("L", image.size, match(image, colors, dither=dither).translate(table))
        return Image.composite(matched, Image.new("L", image.size, CLEAR), mask)

    def _entries_for(self, colors: Sequence[RGB], layer: Layer) -> list[int]:
        black = {} if layer.holes else {self.palette[0]: 0}
        # The entries are laid out in ramps, as an artist would.
        for color in sorted(by_brightness(colors), key=lambda color: hue_family(color, _HUES)):
            if color not in black and color not in self._entries:
                self._add(color)
        return [black[color] if color in black else self._entries[color] for color in colors]

    def _moving(self, source: Picture | None) -> Image.Image | None:
        """Our entries for the pixels that cycle, and 0 for the others. A range keeps its place if it can."""
        if source is None:
            return None
        used, colors = indices_in(source.pixels), filled(source.palette)
        cycles = [cycle for cycle in around(source.cycles, PENS) if used & moving_entries([cycle])]
        own = moving_entries(cycles)
        if not own:
            return None
        for shift in sorted(range(-min(own), 256 - max(own)), key=abs):
            moved = [cycle._replace(low=cycle.low + shift, high=cycle.high + shift) for cycle in cycles]
            shared = moving_entries(cycle for cycle in moved if cycle in self.cycles)
            free = set(self._free)
            if len(moving_entries((*self.cycles, *moved))) <= MOST_CYCLING and all(
                index + shift in free
                or (index + shift in shared and self.palette[index + shift] == colors[index])
                for index in own
            ):
                self.cycles += [cycle for cycle in moved if cycle not in self.cycles]
                self._free = [index for index in self._free if index - shift not in own]
                for index in own:
                    self.palette[index + shift] = colors[index]
                table = bytes(index + shift if index in own else 0 for index in range(256))
                return Image.frombytes("L", (source.width, source.height), source.pixels.translate(table))
        self.cycling_left_out = True
        return None


def _still(layer: Layer, moving: Image.Image | None) -> Image.Image:
    """The layer as RGBA, with all zeros where it is see-through or cycles."""
    image = layer.image.convert("RGBA")
    if moving:
        return cut_out(image, ImageChops.subtract(solid(image), above(moving, 0)))
    return image if layer.image.mode == "RGB" else cut_out(image)


def _count(still: Image.Image) -> dict[RGB, int] | None:
    counted = cast(list[tuple[int, tuple[int, int, int, int]]] | None, still.getcolors(_MOST_COUNTED))
    return None if counted is None else {color[:3]: count for count, color in sorted(counted) if color[3]}


def _word(color: RGB) -> int:
    """An opaque pixel as one number, which a dict looks up several times faster than a tuple."""
    return int.from_bytes(bytes((*color, 255)), sys.byteorder)


def _most_needed(counts: Mapping[RGB, int], new: Sequence[RGB], most: int) -> list[RGB]:
    """`most` of the `new` colours. Those go that are rare, or that have a close neighbour to stand in."""
    points, weights = {color: lab(color) for color in counts}, dict(counts)

    def loss(color: RGB) -> tuple[float, RGB, RGB]:
        others = [other for other in points if other != color] or [color]
        gaps = list(map(math.dist, repeat(points[color]), map(points.__getitem__, others)))
        return weights[color] * min(gaps) ** 2, color, others[gaps.index(min(gaps))]

    if len(new) <= most:
        return list(new)
    queue = sorted(map(loss, new))
    while len(queue) > most:
        cost, color, neighbour = loss(heapq.heappop(queue)[1])
        if queue and cost > queue[0][0]:  # its neighbour has gone since, or it stands in for others now
            heapq.heappush(queue, (cost, color, neighbour))
        else:
            weights[neighbour] += weights[color]
            del points[color]
    return [color for _cost, color, _neighbour in queue]
