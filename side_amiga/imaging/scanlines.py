"""Scan lines as two palettes: a brighter beam and a darker gap that together give the same light."""

from functools import cache

from side_amiga.formats.colors import Palette

GAP = 1 / 3
"""The part of each line's height that is dark."""
FEWEST_ROWS = 3
"""With fewer rows to a line, a gap would hide the picture."""

_GAMMA = 2.2
_BEAM_GAIN = 1.2
# White has no headroom, so like a real beam it blooms into its gap. This leaves a trace of one.
_FAINTEST_GAP = 0.93


def beam_and_gap(palette: Palette) -> tuple[Palette, Palette]:
    beam, gap = _levels()
    return (
        tuple([(beam[r], beam[g], beam[b]) for r, g, b in palette]),
        tuple([(gap[r], gap[g], gap[b]) for r, g, b in palette]),
    )


@cache
def _levels() -> tuple[list[int], list[int]]:
    beams, gaps = [], []
    for level in range(256):
        light = (level / 255) ** _GAMMA
        beam = min(1.0, light * _BEAM_GAIN)
        gap = (light - (1 - GAP) * beam) / GAP
        beams.append(round(255 * beam ** (1 / _GAMMA)))
        gaps.append(round(min(255 * gap ** (1 / _GAMMA), level * _FAINTEST_GAP)))
    return beams, gaps
