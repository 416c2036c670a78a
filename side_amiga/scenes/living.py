"""The screen's palette from tick to tick: it follows the game's mood, and its ranges cycle."""

import math
from collections.abc import Callable
from functools import lru_cache
from typing import Protocol

from side_amiga.formats.colors import RGB, Cycle, Palette
from side_amiga.imaging.cycling import cycled, next_step
from side_amiga.imaging.living import Mood
from side_amiga.imaging.remap import Inks
from side_amiga.rules.game import TICKS_PER_SECOND
from side_amiga.session.loading import Loaded
from side_amiga.settings import Settings

# How far each blend may go in a tick, and how far for a player who is sensitive to flashing.
_PACE = Mood(late=0.002, danger=0.04, wave=0.25)
_GENTLE_PACE = Mood(late=0.002, danger=0.004, wave=1)
_BLENDED_TICKS = 2  # between the frames of a fade from one cycling colour to the next


class Showing(Protocol):
    """As much of a session as drawing needs."""

    @property
    def loaded(self) -> Loaded: ...
    @property
    def settings(self) -> Settings: ...
    @property
    def loads(self) -> int: ...


class LiveColors:
    def __init__(self, session: Showing) -> None:
        self._session = session
        self._mood = Mood()
        self._known: tuple[object, Palette] = None, ()
        self._moving = False

    @property
    def colors(self) -> tuple[Palette, tuple[Cycle, ...]]:
        """The sheet's palette in the present mood, before any cycling, and its cycles."""
        loaded = self._session.loaded
        sheet, mood = loaded.sheet, draft.mood if (draft := loaded.selection.draft) else self._mood
        if not any(mood) or not any(sheet.living):
            return sheet.palette, sheet.cycles
        if self._known[0] != (sheet, mood):
            self._known = (sheet, mood), self._within_palette(sheet.living.blended(sheet.palette, mood))
        return self._known[1], sheet.cycles

    def follow(self, wanted: Mood, *, at_once: bool = False) -> None:
        """Move one tick's way towards that mood."""
        flashes = self._session.settings.flashes
        wanted = wanted if flashes else wanted._replace(wave=0)
        start = wanted if at_once else self._mood
        steps = zip(start, wanted, _PACE if flashes else _GENTLE_PACE, strict=True)
        mood = Mood(*(max(now - most, min(now + most, end)) for now, end, most in steps))
        self._moving = any(self._session.loaded.sheet.living) and (mood != wanted or bool(mood.wave))
        self._mood = mood

    def cycled(self, palette: Palette, cycles: tuple[Cycle, ...], ticks: int) -> Palette:
        if not cycles:
            return palette
        if not self._blends:
            return cycled(palette, cycles, ticks / TICKS_PER_SECOND)
        seconds = ticks // _BLENDED_TICKS * _BLENDED_TICKS / TICKS_PER_SECOND
        return self._within_palette(cycled(palette, cycles, seconds, blend=True))

    def ticks_left(self, cycles: tuple[Cycle, ...], ticks: int) -> list[int]:
        """Until the palette next changes, if it will."""
        if self._moving:
            return [1]
        if (step := next_step(cycles, ticks / TICKS_PER_SECOND)) is None:
            return []
        if self._blends:
            return [_BLENDED_TICKS - ticks % _BLENDED_TICKS]
        return [math.ceil(step * TICKS_PER_SECOND - 1e-6) - ticks]

    @property
    def _blends(self) -> bool:
        return self._session.loaded.shown.cycling == "BLEND"

    def _within_palette(self, palette: Palette) -> Palette:
        colors = self._session.loaded.colors
        return tuple(map(_nearest_of(colors), palette)) if colors else palette


@lru_cache(1)
def _nearest_of(colors: Palette) -> Callable[[RGB], RGB]:
    own, inks = set(colors), Inks(colors)
    # Four bits of each channel are enough to choose by, and soon all that occur are known.
    return lambda color: (
        color if color in own else inks.nearest((color[0] & 240 | 8, color[1] & 240 | 8, color[2] & 240 | 8))
    )
