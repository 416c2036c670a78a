"""Colours that follow the game. Only the palette changes, so that they cost no more than a fade."""

from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from side_amiga.formats.colors import Palette
from side_amiga.imaging.color import between

Stages = tuple[Palette, ...]
"""The palettes that a blend passes through, the last being its end."""


class Mood(NamedTuple):
    """How far each blend has gone, from 0 to 1."""

    late: float = 0
    danger: float = 0
    wave: float = 0


class Living(NamedTuple):
    """What a palette turns into: as the squares come faster, as the stack fills, and after a big wave."""

    late: Stages = ()
    danger: Stages = ()
    wave: Stages = ()

    @property
    def palettes(self) -> Stages:
        return self.late + self.danger + self.wave

    def with_palettes(self, palettes: Sequence[Palette]) -> "Living":
        """With one of those in the place of each of `palettes`."""
        each = iter(palettes)
        return Living(*(tuple(islice(each, len(stages))) for stages in self))

    def blended(self, palette: Palette, mood: Mood) -> Palette:
        """Each blend lies over those before it, but leaves them the entries that it does not change."""
        shown = palette
        for stages, level in zip(self, mood, strict=True):
            if stages and level > 0:
                stage = min(int(level * len(stages)), len(stages) - 1)
                part = min(1, level * len(stages) - stage)
                start = _over(shown, stages[stage - 1], palette) if stage else shown
                ends = zip(start, _over(shown, stages[stage], palette), strict=True)
                shown = tuple([one if one == other else between(one, other, part) for one, other in ends])
        return shown


def _over(shown: Palette, stage: Palette, first: Palette) -> Palette:
    return tuple([now if new == old else new for now, new, old in zip(shown, stage, first, strict=True)])
