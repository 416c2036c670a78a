"""Aseprite's blend modes, to the last bit. Art has few pairs of colours, so each pair is worked out once."""

import math
import sys
from array import array
from collections.abc import Callable, Sequence
from functools import lru_cache

from PIL import Image

from side_amiga.base.worker import checkpoint

Levels = Sequence[int]
Shares = Sequence[float]
"""Red, green and blue from 0 to 1."""
_Mode = Callable[[Levels, Levels], Levels]
"""From the RGB below and the RGB above."""

_REMEMBERED = 1 << 16
_BAND = 1 << 16  # pixels


def blended(below: Image.Image, above: Image.Image, mode: int, spend: Callable[[], None]) -> Image.Image:
    """Two RGBA images of one size. `spend` is called for each pair that is worked out, and may raise."""

    @lru_cache(_REMEMBERED)
    def pixel(under: int, over: int) -> int:
        spend()
        mixed = _pixel(under.to_bytes(4, sys.byteorder), over.to_bytes(4, sys.byteorder), MODES[mode])
        return int.from_bytes(mixed, sys.byteorder)

    unders, overs, pixels = array("I", below.tobytes()), array("I", above.tobytes()), array("I")
    for at in range(0, len(unders), _BAND):
        checkpoint()
        pixels.extend(map(pixel, unders[at : at + _BAND], overs[at : at + _BAND]))
    return Image.frombytes("RGBA", below.size, pixels.tobytes())


def _pixel(under: Levels, over: Levels, mode: _Mode) -> Levels:
    """The fainter what is below, the more the layer shows in its own colours."""
    if not under[3] or not over[3]:
        return under if under[3] else over
    alpha = under[3] + over[3] - _times(under[3], over[3])
    plain, mixed = (
        [low + int((high - low) * over[3] / alpha) for low, high in zip(under[:3], color, strict=True)]
        for color in (over[:3], mode(under[:3], over[:3]))
    )
    for share in (under[3], _times(under[3], over[3])):
        plain = [start + _times(end - start, share) for start, end in zip(plain, mixed, strict=True)]
    return [*(min(255, max(0, level)) for level in plain), alpha]


def _times(one: int, other: int) -> int:
    product = one * other + 128
    return (product + (product >> 8)) >> 8


def _divide(under: int, over: int) -> int:
    return 0 if not under else 255 if under >= over else (under * 255 + over // 2) // over


def _screen(under: int, over: int) -> int:
    return under + over - _times(under, over)


def _hard_light(under: int, over: int) -> int:
    return _times(under, 2 * over) if over < 128 else _screen(under, 2 * over - 255)


def _soft_light(under: int, over: int) -> int:
    base, push = under / 255, 2 * over / 255 - 1
    lightest = ((16 * base - 12) * base + 4) * base if base <= 0.25 else math.sqrt(base)
    return int((base + push * (base * (1 - base) if push <= 0 else lightest - base)) * 255 + 0.5)


def _luminosity(color: Shares) -> float:
    return 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2]


def _as_light_as(color: Shares, model: Shares) -> Shares:
    rise = _luminosity(model) - _luminosity(color)
    color = [share + rise for share in color]
    light, low, high = _luminosity(color), min(color), max(color)
    if low < 0 and light > low:
        color = [light + (share - light) * light / (light - low) for share in color]
    if high > 1 and high > light:
        color = [light + (share - light) * (1 - light) / (high - light) for share in color]
    return color


def _as_vivid_as(color: Shares, model: Shares) -> Shares:
    low, high, spread = min(color), max(color), max(model) - min(model)
    vivid = [
        0 if share == low else spread if share == high else (share - low) * spread / (high - low)
        for share in color
    ]
    # Where green ties for the lowest, Aseprite leaves one channel as it was, and that is what the artist saw.
    if color[1] == low and color.count(low) > 1:
        kept = color.index(low)
        vivid[kept] = color[kept]
    return vivid


def _by_channel(mix: Callable[[int, int], int]) -> _Mode:
    return lambda under, over: list(map(mix, under, over))


def _by_color(mix: Callable[[Shares, Shares], Shares]) -> _Mode:
    return lambda *both: [
        int(255 * share) for share in mix(*([level / 255 for level in color] for color in both))
    ]


MODES: Sequence[_Mode] = (  # by their numbers in the file
    _by_channel(lambda _under, over: over),  # Normal
    _by_channel(_times),  # Multiply
    _by_channel(_screen),
    _by_channel(lambda under, over: _hard_light(over, under)),  # Overlay
    _by_channel(min),  # Darken
    _by_channel(max),  # Lighten
    _by_channel(lambda under, over: _divide(under, 255 - over)),  # Color Dodge
    _by_channel(lambda under, over: 255 - _divide(255 - under, over)),  # Color Burn
    _by_channel(_hard_light),
    _by_channel(_soft_light),
    _by_channel(lambda under, over: abs(under - over)),  # Difference
    _by_channel(lambda under, over: under + over - 2 * _times(under, over)),  # Exclusion
    _by_color(lambda under, over: _as_light_as(_as_vivid_as(over, under), under)),  # Hue
    _by_color(lambda under, over: _as_light_as(_as_vivid_as(under, over), under)),  # Saturation
    _by_color(lambda under, over: _as_light_as(over, under)),  # Color
    _by_color(_as_light_as),  # Luminosity
    _by_channel(lambda under, over: min(255, under + over)),  # Addition
    _by_channel(lambda under, over: max(0, under - over)),  # Subtract
    _by_channel(_divide),
)
