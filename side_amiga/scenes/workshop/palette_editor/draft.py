"""A palette and its cycling ranges while they are being edited."""

from colorsys import hsv_to_rgb, rgb_to_hsv
from typing import NamedTuple

from side_amiga.formats.picture import ONE_STEP_A_SECOND, RGB, Cycle, Palette
from side_amiga.imaging.cycling import running

CHANNELS = {"R": 255, "G": 255, "B": 255, "H": 359, "S": 100, "V": 100}
"""Each slider's highest value."""
FASTEST = 30
"""Steps a second."""
_FIRST_SPEED = 6


class Version(NamedTuple):
    palette: Palette
    cycles: tuple[Cycle, ...]


class Draft:
    def __init__(self, palette: Palette, cycles: tuple[Cycle, ...]) -> None:
        self.now = self.saved = Version(palette, running(cycles))
        self.entry = 0
        self._earlier: list[Version] = []
        self._gesture: object = None
        self._hsv = (0, 0, 0)

    @property
    def color(self) -> RGB:
        return self.now.palette[self.entry]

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

    def set_color(self, color: RGB, gesture: str) -> None:
        self._recolor({self.entry: color}, (gesture, self.entry))

    def copy(self, other: int) -> None:
        self._recolor({other: self.color})

    def swap(self, other: int) -> None:
        self._recolor({other: self.color, self.entry: self.now.palette[other]})

    def spread(self, other: int, fixed: tuple[int, ...]) -> None:
        """An even run of colours between two entries, stepping over the fixed ones."""
        low, high = sorted((self.entry, other))
        ends = list(zip(self.now.palette[low], self.now.palette[high], strict=True))
        between = [index for index in range(low + 1, high) if index not in fixed]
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
            self.now, self._gesture = version, gesture

    def undo(self) -> None:
        if self._earlier:
            self.now, self._gesture = self._earlier.pop(), None

    def _recolor(self, colors: dict[int, RGB], gesture: object = None) -> None:
        palette = tuple(colors.get(index, color) for index, color in enumerate(self.now.palette))
        self.change(self.now._replace(palette=palette), gesture)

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
