"""The six palette entries that menus and text are drawn in, and what the manual asks of them."""

from collections.abc import Iterable, Sequence
from colorsys import rgb_to_hsv
from typing import NamedTuple

from side_amiga.base.i18n import N_
from side_amiga.formats.colors import RGB, Palette
from side_amiga.imaging.color import BLACK, WHITE, distance
from side_amiga.sheet.geometry import SWATCHES

PENS = (0, 1, 9, 15, 254, 255)
CLEAR = 1
"""The see-through index in blocks and explosion frames: no sheet may paint with pen 1."""
CONTRAST = 40
DARKEST = 16  # no channel of black is above it

PAPER: RGB = (0xAA, 0xAA, 0xAA)
"""The grey of requesters, which are drawn in the entry that is nearest to it."""

# The same as in the bundled pictures, so that menus look alike everywhere.
STANDARD: dict[int, RGB] = {
    0: BLACK,
    1: WHITE,
    9: (85, 153, 255),
    15: (255, 216, 68),
    254: (102, 136, 187),
    255: (240, 240, 248),
}
# So far apart that, whatever the other of 254 and 255 holds, one of these contrasts with it.
_CONTRASTING = (STANDARD[254], STANDARD[255], (255, 136, 0), (0, 153, 68))


class PenRule(NamedTuple):
    id: str
    pens: tuple[int, ...]
    """The entry that the rule is about, then any that it is compared with."""
    text: str


PEN_RULES = (
    PenRule("color-0-black", (0,), N_("Color 0 must be black")),
    PenRule("color-1-white", (1,), N_("Color 1 must be white")),
    PenRule("color-9-blue", (9,), N_("Color 9 must be blue")),
    PenRule("color-15-yellow", (15,), N_("Color 15 must be yellow")),
    PenRule("color-255-contrast", (255,), N_("Color 255 must contrast with black")),
    PenRule("color-254-contrast", (254, 255), N_("Color 254 must contrast with 255")),
)


def broken_pens(palette: Sequence[RGB]) -> list[PenRule]:
    full = filled(palette)
    return [rule for rule in PEN_RULES if not _holds(rule.pens[0], full)]


def filled(palette: Sequence[RGB]) -> Palette:
    """256 entries. Those that a short palette lacks are black, or a valid pen."""
    colors = [*palette[:256], *[BLACK] * (256 - len(palette))]
    _set_pens(colors, [pen for pen in PENS if pen >= len(palette)])
    return tuple(colors)


def mended(palette: Sequence[RGB]) -> Palette:
    """256 entries, each pen that broke its rule having been replaced."""
    colors = list(filled(palette))
    broken = {rule.pens[0] for rule in broken_pens(colors)}
    _set_pens(colors, broken - {254} if 255 in broken else broken)  # a new 255 mends both
    return tuple(colors)


def suggested(palette: Sequence[RGB], pen: int) -> RGB:
    """A colour for that pen that keeps its rule, the other entries staying as they are."""
    colors = list(filled(palette))
    _set_pens(colors, [pen])
    return colors[pen]


def with_swatches(pixels: bytes) -> bytes:
    """A sheet's indices, with the four coloured pens painted in the corner that the game does not show.

    GrafX2 takes unused entries for its own menus, from 255 down, and optimisers drop them.
    """
    painted, pens = bytearray(pixels), PENS[2:]
    for area, pen in zip(SWATCHES.cells(len(pens)), pens, strict=True):
        area.paste(bytes([pen]) * area.width * area.height, painted)
    return bytes(painted)


def _set_pens(colors: list[RGB], pens: Iterable[int]) -> None:
    for pen in sorted(pens):
        colors[pen] = STANDARD[pen]
        spares = iter(_CONTRASTING)
        while pen >= 254 and not (_holds(254, colors) and (pen == 254 or _holds(255, colors))):
            colors[pen] = next(spares)


def _holds(pen: int, palette: Sequence[RGB]) -> bool:
    color = palette[pen]
    match pen:
        case 0:
            return max(color) <= DARKEST
        case 1:
            return min(color) >= 224
        case 9:
            return _is_hue(color, 190, 260, 0.3)
        case 15:
            return _is_hue(color, 40, 70, 0.6)
        case 254:
            return distance(color, palette[255]) >= CONTRAST
        case _:
            return distance(color, BLACK) >= CONTRAST


def _is_hue(color: RGB, low: int, high: int, least_value: float) -> bool:
    hue, saturation, value = rgb_to_hsv(*color)
    # Rounded, because colours lie exactly on these bounds: FFAA00 has a hue of 40.
    return low <= round(hue * 360, 6) <= high and round(saturation, 6) >= 0.4 and value / 255 >= least_value
