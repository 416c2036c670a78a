"""The six pens, chosen from any palette so that text and menus can be read."""

from collections.abc import Sequence
from math import dist, hypot

from side_amiga.formats.colors import RGB
from side_amiga.imaging.color import lab, oklab
from side_amiga.sheet.pens import STANDARD

# Steps of CIELAB lightness.
_OUTLINED_TEXT = 45
_PAPER = 55  # yellow is the paper of warnings too
_HIGHLIGHT = 42

_GREY = 15  # of chroma. Any colour tells a label from its number better than a grey does.


def pens_from(colors: Sequence[RGB]) -> dict[int, RGB]:
    """Each is the nearest to its usual colour of those that contrast enough, or as much as any does."""
    dark, light = min(colors, key=lab), max(colors, key=lab)

    def chosen(pen: int, against: RGB, step: float, taken: RGB | None = None) -> RGB:
        step = min(step, lab(light)[0] - lab(dark)[0])
        fit = [color for color in colors if color != against and abs(lab(color)[0] - lab(against)[0]) >= step]
        fit = [color for color in fit if color != taken] or fit
        tinted = [color for color in fit if hypot(*lab(color)[1:]) > _GREY]
        return min(tinted or fit or colors, key=lambda color: dist(oklab(color), oklab(STANDARD[pen])))

    blue = chosen(9, dark, _OUTLINED_TEXT)
    return {
        0: dark,
        1: light,
        9: blue,
        15: chosen(15, dark, _PAPER, taken=blue),
        254: chosen(254, light, _HIGHLIGHT),
        255: light,
    }
