"""Colour cycling, as a function of the time alone."""

from collections.abc import Collection, Iterable
from itertools import repeat

from side_amiga.formats.colors import RGB, Cycle, Palette
from side_amiga.imaging.color import between

_NUDGE = 1e-6  # of a step, so that rounding never puts the time of a step just before it


def running(cycles: Iterable[Cycle]) -> tuple[Cycle, ...]:
    """The ranges that move. Paint programs store idle ones too."""
    return tuple(cycle for cycle in cycles if cycle.active and cycle.rate > 0 and cycle.low < cycle.high)


def moving_entries(cycles: Iterable[Cycle]) -> set[int]:
    return {index for cycle in running(cycles) for index in range(cycle.low, cycle.high + 1)}


def around(cycles: Iterable[Cycle], fixed: Collection[int]) -> tuple[Cycle, ...]:
    """The running ranges, cut so that none holds a fixed entry."""
    pieces = []
    for cycle in running(cycles):
        low = cycle.low
        for stop in (*sorted(index for index in fixed if cycle.low <= index <= cycle.high), cycle.high + 1):
            pieces.append(cycle._replace(low=low, high=stop - 1))
            low = stop + 1
    return running(pieces)


def cycled(palette: Palette, cycles: Iterable[Cycle], seconds: float, *, blend: bool = False) -> Palette:
    """The palette after so many seconds. With `blend`, each entry fades into its next colour."""
    colors = list(palette)
    for cycle in running(cycles):
        if ring := colors[cycle.low : cycle.high + 1]:
            steps = _steps(cycle, seconds)
            now = _turned(ring, cycle, steps)
            if blend:
                part = max(0, seconds * cycle.steps_per_second - steps)
                now = list(map(between, now, _turned(ring, cycle, steps + 1), repeat(part)))
            colors[cycle.low : cycle.high + 1] = now
    return tuple(colors)


def next_step(cycles: Iterable[Cycle], seconds: float) -> float | None:
    """The first time after `seconds` at which a range moves."""
    times = ((_steps(cycle, seconds) + 1) / cycle.steps_per_second for cycle in running(cycles))
    return min(times, default=None)


def _turned(ring: list[RGB], cycle: Cycle, steps: int) -> list[RGB]:
    cut = steps * (1 if cycle.reverse else -1) % len(ring)
    return ring[cut:] + ring[:cut]


def _steps(cycle: Cycle, seconds: float) -> int:
    return int(seconds * cycle.steps_per_second + _NUDGE)
