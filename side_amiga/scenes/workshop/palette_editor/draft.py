"""A palette and its cycling ranges while they are being edited."""

from collections.abc import Iterable
from colorsys import hsv_to_rgb, rgb_to_hsv
from typing import NamedTuple

from side_amiga.formats.picture import ONE_STEP_A_SECOND, RGB, Cycle
from side_amiga.imaging.adjust import Adjustment, four_bits
from side_amiga.imaging.cycling import running
from side_amiga.imaging.entries import indices_in
from side_amiga.scenes.workshop.palette_editor.version import Version
from side_amiga.sheet.loading import CLEAR
from side_amiga.sheet.pens import PENS

CHANNELS = {"R": 255, "G": 255, "B": 255, "H": 359, "S": 100, "V": 100}
"""Each slider's highest value."""
FASTEST = 30
"""Steps a second."""
_FIRST_SPEED = 6


class _Adjusting(NamedTuple):
    """The knobs work on the colours as they were before any was moved, so going back loses nothing."""

    before: Version
    after: Version
    selection: frozenset[int]
    adjustment: Adjustment


class Draft:
    """The versions that undo and redo go through, and the entries that are selected."""

    def __init__(self, version: Version) -> None:
        self.now = self.saved = self.first = version
        self.entry = 0
        self.selection = frozenset[int]()
        self._earlier: list[Version] = []
        self._later: list[Version] = []
        self._gesture: object = None
        self._adjusting: _Adjusting | None = None
        self._hsv = (0, 0, 0)
        self.choose(version.entries[0])

    @property
    def color(self) -> RGB:
        return self.now.palette[self.entry]

    @property
    def place(self) -> int:
        """The entry's among the swatches, from 0."""
        return self.now.entries.index(self.now.swatch(self.entry))

    @property
    def cycle(self) -> Cycle | None:
        """The range that the entry is in."""
        return next((cycle for cycle in self.now.cycles if cycle.low <= self.entry <= cycle.high), None)

    @property
    def speed(self) -> int:
        """Of that range, below zero if it runs backwards."""
        return round(self.cycle.steps_per_second) * (-1 if self.cycle.reverse else 1) if self.cycle else 0

    def channel(self, name: str) -> int:
        return (*self.color, *self._as_hsv())[list(CHANNELS).index(name)]

    def set_channel(self, name: str, value: int) -> None:
        values = [*self.color, *self._as_hsv()]
        values[list(CHANNELS).index(name)] = value
        r, g, b, h, s, v = values
        self._hsv = h, s, v
        self.set_color((r, g, b) if name in "RGB" else _from_hsv(h, s, v), gesture=name)

    @property
    def adjustment(self) -> Adjustment:
        return adjusting.adjustment if (adjusting := self._still_adjusting()) else Adjustment()

    def choose(self, entry: int) -> None:
        self.entry = self.now.swatch(entry)
        self._select([self.entry])

    def select_to(self, other: int) -> None:
        self._select(range(min(self.entry, other), max(self.entry, other) + 1))

    def select_same(self) -> None:
        self._select(index for index, color in enumerate(self.now.palette) if color == self.color)

    def select_block(self, number: int) -> None:
        motion = self.now.sheet.motions[number]
        self._select(indices_in(b"".join(motion.frames) if motion else self.now.sheet.blocks[number]))

    def select_background(self) -> None:
        """But for the entries that blocks and explosions have too; in a repainted sheet, that is all."""
        sheet = self.now.sheet
        used = indices_in(sheet.background)
        own = used - indices_in(b"".join((*sheet.blocks, *sheet.explosion)))
        self._select(own if own and not self.now.original else used)

    def select_all(self) -> None:
        self._select(range(256))

    def adjust(self, name: str, value: int) -> None:
        adjusting = self._still_adjusting()
        before, adjustment = (
            adjusting.before if adjusting else self.now,
            self.adjustment._replace(**{name: value}),
        )
        after = before.recolored({index: adjustment.apply(before.palette[index]) for index in self.selection})
        self.change(after, (name, self.selection))
        self._adjusting = _Adjusting(before, self.now, self.selection, adjustment)

    def snap(self) -> None:
        """The selection or, if that is one colour, the whole palette."""
        many = len({self.now.palette[index] for index in self.selection}) > 1
        self._recolor({n: four_bits(self.now.palette[n]) for n in (self.selection if many else range(256))})

    def set_color(self, color: RGB, gesture: str) -> None:
        """Of the entry, and of all that are selected and have its colour."""
        twins = [index for index in self.selection if self.now.palette[index] == self.color]
        self._recolor(dict.fromkeys((self.entry, *twins), color), (gesture, self.entry))

    def copy(self, other: int) -> None:
        self._recolor({other: self.color})

    def swap(self, other: int) -> None:
        self._recolor({other: self.color, self.entry: self.now.palette[other]})

    def spread(self, other: int) -> None:
        """An even run of colours between two entries, stepping over the pens."""
        low, high = sorted((self.entry, other))
        ends = list(zip(self.now.palette[low], self.now.palette[high], strict=True))
        between = [index for index in range(low + 1, high) if index not in PENS]
        colors = {}
        for step, index in enumerate(between, 1):
            r, g, b = (round(first + (last - first) * step / (len(between) + 1)) for first, last in ends)
            colors[index] = r, g, b
        self._recolor(colors)

    def make_range(self, other: int) -> None:
        """It replaces those that it overlaps. A range of one entry only removes."""
        low, high = sorted((self.entry, other))
        apart = [cycle for cycle in self.now.cycles if cycle.high < low or cycle.low > high]
        self.change(self.now._replace(cycles=(*apart, *running([Cycle(low, high, _rate(_FIRST_SPEED))]))))

    def set_speed(self, speed: int) -> None:
        if old := self.cycle:
            new = old._replace(rate=_rate(abs(speed)), reverse=speed < 0)
            cycles = tuple(new if cycle is old else cycle for cycle in self.now.cycles)
            self.change(self.now._replace(cycles=cycles), ("speed", old.low))

    def change(self, version: Version, gesture: object = None) -> None:
        """Changes in a row with the same `gesture`, such as a slider's, are undone as one."""
        if version != self.now:
            if gesture is None or gesture != self._gesture:
                self._earlier.append(self.now)
            self.now, self._gesture, self._later = version, gesture, []

    def move_to(self, saved: Version) -> bool:
        """The real sheet has changed. Returns False if it has other colours, which displace unsaved ones."""
        now, before, self.saved = self.now, self.saved, saved
        alike = saved.palette == before.palette and bool(saved.original) == bool(now.original)
        if not (alike and now.sheet is before.sheet):
            self.change(saved)
            return now == before

        def carried(version: Version) -> Version:
            if version.sheet is not before.sheet:
                return version
            cycles = saved.cycles if version.cycles == before.cycles else version.cycles
            return saved._replace(palette=version.palette, cycles=cycles)

        # Undo steps through the colours, and must not take back what was painted.
        self._earlier, self._later = list(map(carried, self._earlier)), list(map(carried, self._later))
        self.now, self.first = carried(now), carried(self.first)
        return True

    def undo(self) -> None:
        self._step(self._earlier, self._later)

    def redo(self) -> None:
        self._step(self._later, self._earlier)

    def _step(self, source: list[Version], target: list[Version]) -> None:
        if source:
            target.append(self.now)
            self.now, self._gesture = source.pop(), None

    def _select(self, entries: Iterable[int]) -> None:
        """A pen is never swept up with others, which would break its rule."""
        chosen, first = set(entries), self.now.sheet.palette
        if self.now.original:
            colors = {first[index] for index in chosen - ({CLEAR} if len(chosen) > 1 else set())}
            chosen = {index for index, color in enumerate(first) if color in colors}
        elif chosen != {self.entry}:
            chosen -= set(PENS)
        self.selection = frozenset(chosen or [self.entry])
        if self.entry not in self.selection:
            self.entry = self.now.swatch(min(self.selection))

    def _still_adjusting(self) -> _Adjusting | None:
        last = self._adjusting
        return last if last and last.after is self.now and last.selection == self.selection else None

    def _recolor(self, colors: dict[int, RGB], gesture: object = None) -> None:
        self.change(self.now.recolored(colors), gesture)

    def _as_hsv(self) -> tuple[int, int, int]:
        """The sliders' own values while they still give this colour, since a grey has no hue to tell."""
        if _from_hsv(*self._hsv) == self.color:
            return self._hsv
        h, s, v = rgb_to_hsv(*(channel / 255 for channel in self.color))
        return round(360 * h) % 360, round(100 * s), round(100 * v)


def _from_hsv(h: int, s: int, v: int) -> RGB:
    r, g, b = (round(255 * channel) for channel in hsv_to_rgb(h / 360, s / 100, v / 100))
    return r, g, b


def _rate(steps_per_second: int) -> int:
    return round(steps_per_second * ONE_STEP_A_SECOND)
