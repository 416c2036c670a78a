"""The editor's work, its history and its selection, and every tool that changes colours."""

from collections.abc import Callable, Iterable
from colorsys import hsv_to_rgb, rgb_to_hsv
from typing import NamedTuple

from side_amiga.formats.colors import ONE_STEP_A_SECOND, RGB
from side_amiga.imaging.adjust import Adjustment, four_bits
from side_amiga.imaging.color import BLACK, WHITE
from side_amiga.imaging.document import PaletteDocument, ramp
from side_amiga.packs.library.palettes import MOST_COLORS, MOST_PINS
from side_amiga.scenes.workshop.palette_editor.layers import (
    COLORS,
    PALETTE,
    Layer,
    Swatches,
    VariantLayer,
    Work,
)
from side_amiga.sheet.loading import Sheet
from side_amiga.sheet.variants import Range, Variant

NEW_PALETTE = PaletteDocument((BLACK, WHITE))
CHANNELS = {"R": 255, "G": 255, "B": 255, "H": 359, "S": 100, "V": 100}
"""Each slider's highest value."""
FASTEST = 30
"""Steps a second."""
_FIRST_SPEED = 6


class _Adjusting(NamedTuple):
    """The knobs work on the colours as they were before any was moved, so going back loses nothing."""

    before: Swatches
    after: Work
    adjustment: Adjustment


class Editing:
    """Swatches are known by their numbers in `layer`. `entry` is the one that the sliders show."""

    def __init__(self, saved: Work, work: Work, art: Sheet) -> None:
        self.saved, self.now = saved, work
        self.art = art
        self.locked: set[RGB] = set()
        """No tool changes these colours."""
        self.earlier = [saved] if work != saved else []
        self.later: list[Work] = []
        self._gesture: object = None
        self._adjusting: _Adjusting | None = None
        self._hsv = (0, 0, 0)
        self._known: tuple[object, Swatches] = None, {}
        self.turn_to(PALETTE if work.coloring.palette else COLORS)

    @property
    def swatches(self) -> Swatches:
        if self._known[0] != (source := (self.layer, self.now, self.art)):
            self._known = source, self.layer.swatches(self.now.coloring, self.art)
        return self._known[1]

    @property
    def unsaved(self) -> bool:
        return self.now.coloring != self.saved.coloring

    @property
    def color(self) -> RGB:
        return self.swatches[self.entry]

    @property
    def document(self) -> PaletteDocument:
        return self.now.coloring.palette or NEW_PALETTE

    def turn_to(self, layer: Layer) -> None:
        self.layer = layer
        self.choose(self.art.background[0] if isinstance(layer, VariantLayer) else 0)

    def start_palette(self, document: PaletteDocument = NEW_PALETTE) -> None:
        """Edit a palette that has no file yet."""
        self.change(self.now.with_colors(palette=document)._replace(palette_file=""))
        self.turn_to(PALETTE)

    def start_variant(self, variant: Variant, name: str) -> None:
        self.change(self.now.with_colors(variant=variant)._replace(variant_name=name))
        self.turn_to(COLORS)

    def choose(self, entry: int) -> None:
        """Select that swatch alone, or the nearest that there is."""
        self.entry = min(self.swatches, key=lambda other: abs(other - entry))
        self.select([self.entry])

    def select(self, entries: Iterable[int]) -> None:
        self.selection = frozenset(self.swatches.keys() & entries or [self.entry])
        self.many = len({self.swatches[entry] for entry in self.selection}) > 1
        """Whether several colours were selected, which can only be adjusted."""
        self.entry = self.entry if self.entry in self.selection else min(self.selection)
        self._adjusting = None

    def select_to(self, other: int) -> None:
        self.select(self._up_to(other))

    def select_colors(self, colors: Iterable[RGB]) -> None:
        wanted = set(colors)
        self.select(entry for entry, color in self.swatches.items() if color in wanted)

    def change(self, work: Work, gesture: object = None) -> None:
        """Changes in a row with the same `gesture`, such as a slider's, are undone as one."""
        if work != self.now:
            if gesture is None or gesture != self._gesture:
                self.earlier.append(self.now)
            self.now, self._gesture, self.later = work, gesture, []
            self._settle()

    def undo(self) -> None:
        self._step(self.earlier, self.later)

    def redo(self) -> None:
        self._step(self.later, self.earlier)

    def use_art(self, art: Sheet) -> None:
        self.art = art
        self._settle()

    def follow(self, saved: Work) -> None:
        """The files have changed. Whatever has not been edited here follows them."""

        def followed(work: Work) -> Work:
            fields = zip(work.coloring._asdict().items(), self.saved.coloring, saved.coloring, strict=True)
            work = work.with_colors(**{name: new for (name, own), old, new in fields if own == old})
            if work.coloring.variant == saved.coloring.variant:
                work = work._replace(variant_name=saved.variant_name)
            if work.coloring.palette == saved.coloring.palette:
                work = work._replace(palette_file=saved.palette_file)
            return work

        self.now, self.saved = followed(self.now), saved
        self._settle()

    def was_saved(self, saved: Work) -> None:
        """After Save As, an Undo must not lead the next Save back to the file that was left."""

        def renamed(work: Work) -> Work:
            file = saved.palette_file if work.palette_file == self.now.palette_file else work.palette_file
            return Work(work.coloring, saved.variant_name, file)

        self.earlier, self.later = list(map(renamed, self.earlier)), list(map(renamed, self.later))
        self.now = self.saved = saved
        self._settle()

    # Colours

    def recolor(self, colors: Swatches, gesture: object = None) -> None:
        old = self.swatches
        if new := {n: c for n, c in colors.items() if n in old and old[n] != c and old[n] not in self.locked}:
            self.change(
                self.layer.recolored(self.now, self.art, new),
                gesture and (gesture, self.layer, self.selection),
            )

    def set_color(self, color: RGB, gesture: str) -> None:
        """Change the entry, and all that are selected and have its colour."""
        self.recolor({n: color for n in self.selection if self.swatches[n] == self.color}, gesture)

    def channel(self, name: str) -> int:
        return (*self.color, *self._as_hsv())[list(CHANNELS).index(name)]

    def set_channel(self, name: str, value: int) -> None:
        values = [*self.color, *self._as_hsv()]
        values[list(CHANNELS).index(name)] = value
        r, g, b, h, s, v = values
        self._hsv = h, s, v
        self.set_color((r, g, b) if name in "RGB" else _from_hsv(h, s, v), gesture=name)

    def knob(self, name: str) -> int:
        value: int = getattr(self._adjusted().adjustment, name)
        return value

    def adjust(self, name: str, value: int) -> None:
        before, _after, adjustment = self._adjusted()
        adjustment = adjustment._replace(**{name: value})
        self.recolor({entry: adjustment.apply(color) for entry, color in before.items()}, name)
        self._adjusting = _Adjusting(before, self.now, adjustment)

    def snap(self) -> None:
        """Round the selection to four bits or, if that is one colour, all the swatches."""
        self.recolor({entry: four_bits(self.swatches[entry]) for entry in self._several()})

    def copy(self, other: int) -> None:
        self.recolor({other: self.color})

    def swap(self, other: int) -> None:
        self.recolor({other: self.color, self.entry: self.swatches[other]})

    def spread(self, other: int) -> None:
        if other != self.entry:
            low, *between, high = self._up_to(other)
            self.recolor(
                dict(zip(between, ramp(self.swatches[low], self.swatches[high], len(between)), strict=True))
            )

    def toggle_lock(self) -> None:
        colors = {self.swatches[entry] for entry in self.selection}
        self.locked = self.locked - colors if self.color in self.locked else self.locked | colors

    # A palette's order and pins

    def insert(self, place: int, colors: Iterable[RGB]) -> None:
        document = self.document.inserted(place, colors)
        if len(document.colors) <= MOST_COLORS:
            self.change(self.now.with_colors(palette=document))
            self.choose(place)

    def remove(self) -> None:
        self.change(self.now.with_colors(palette=self.document.without(self.selection)))
        self.choose(self.entry)

    def move(self, other: int) -> None:
        count = len(self.selection)
        self.change(self.now.with_colors(palette=self.document.moved(self.selection, other)))
        self.entry = min(other, len(self.swatches) - count)
        self.select(range(self.entry, self.entry + count))

    def sort(self, key: Callable[[RGB], tuple[float, ...]]) -> None:
        self.change(self.now.with_colors(palette=self.document.sorted(self._several(), key)))

    def ramp_to(self, other: int) -> Callable[[int], None]:
        """Returns a function that adds so many steps between the two swatches, after the first."""
        low, high = sorted((self.entry, other))
        ends = self.swatches[low], self.swatches[high]
        return lambda count: self.insert(low + 1, ramp(*ends, count))

    def pin(self, entry: int) -> None:
        """That entry of the art becomes the chosen colour."""
        document = self.document.pinned(COLORS.palette(self.now.coloring, self.art)[entry], self.color)
        if len(document.pins) <= MOST_PINS:
            self.change(self.now.with_colors(palette=document))

    def unpin(self) -> None:
        self.change(self.now.with_colors(palette=self.document.unpinned(self.selection)))

    # A variant's ranges

    @property
    def ranges(self) -> tuple[Range, ...]:
        return COLORS.ranges(self.now.coloring, self.art)

    @property
    def range(self) -> Range | None:
        """The cycling range that the entry is in."""
        return next((each for each in self.ranges if self.entry in each.entries), None)

    def speed(self) -> int:
        """That range's steps a second, below zero if it runs backwards."""
        return round(own.rate / ONE_STEP_A_SECOND) * (-1 if own.reverse else 1) if (own := self.range) else 0

    def set_speed(self, speed: int) -> None:
        if old := self.range:
            new = old._replace(rate=round(max(1, abs(speed)) * ONE_STEP_A_SECOND), reverse=speed < 0)
            ranges = (new if each == old else each for each in self.ranges)
            self.change(COLORS.with_ranges(self.now, self.art, ranges), ("speed", old.entries))

    def make_range(self, other: int) -> None:
        """It replaces those that it overlaps. A range of one entry only removes."""
        entries = tuple(self._up_to(other))
        ranges = [each for each in self.ranges if set(each.entries).isdisjoint(entries)]
        if len(entries) > 1:
            ranges.append(Range(entries, round(_FIRST_SPEED * ONE_STEP_A_SECOND)))
        self.change(COLORS.with_ranges(self.now, self.art, ranges))

    def _settle(self) -> None:
        """Keep the selection among the swatches that there are now."""
        if not self.swatches:
            self.turn_to(COLORS)
        elif not self.selection <= self.swatches.keys():
            self.choose(self.entry)

    def _up_to(self, other: int) -> list[int]:
        return [entry for entry in self.swatches if min(self.entry, other) <= entry <= max(self.entry, other)]

    def _several(self) -> frozenset[int]:
        return self.selection if self.many else frozenset(self.swatches)

    def _step(self, source: list[Work], target: list[Work]) -> None:
        if source:
            target.append(self.now)
            self.now, self._gesture = source.pop(), None
            self._settle()

    def _adjusted(self) -> _Adjusting:
        if self._adjusting and self._adjusting.after is self.now:
            return self._adjusting
        return _Adjusting({entry: self.swatches[entry] for entry in self.selection}, self.now, Adjustment())

    def _as_hsv(self) -> tuple[int, int, int]:
        """The sliders' own values while they still give this colour, since a grey has no hue to tell."""
        if _from_hsv(*self._hsv) == self.color:
            return self._hsv
        h, s, v = rgb_to_hsv(*(channel / 255 for channel in self.color))
        return round(360 * h) % 360, round(100 * s), round(100 * v)


def _from_hsv(h: int, s: int, v: int) -> RGB:
    r, g, b = (round(255 * channel) for channel in hsv_to_rgb(h / 360, s / 100, v / 100))
    return r, g, b
