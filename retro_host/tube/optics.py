"""Turns the knobs, and the kind of tube, into the numbers that the shaders take."""

import math
from array import array
from itertools import product

from retro_host.fitting import Size
from retro_host.tube import Tube
from retro_host.tube.layout import Layout

# Triads of phosphor across the picture. A display of few pixels gets the finest that it can show.
_SLOT_MASK, _MULTISYNC, _TELEVISION = 630, 1000, 420
_FEWEST_ROWS, _ENOUGH_ROWS = 2.1, 2.55  # to a line; with fewer, scan lines would beat against the rows
_NO_ALIASING = 1.43  # an edge this many of the display's pixels wide has nothing at their own frequency
_ON_WHOLE_PIXELS = 1.15  # which is enough where every edge falls between two of them


def amplifier(tube: Tube) -> dict[str, object]:
    """At 50, neither knob changes a colour. At no setting do the menus become too dark to read."""
    return {"gain": 0.6 + 0.008 * tube.contrast, "lift": 0.003 * (tube.brightness - 50)}


def screen(tube: Tube, layout: Layout) -> dict[str, object]:
    columns, rows = (2 * half / count for half, count in zip(layout.raster, layout.mode.screen, strict=True))
    lined = layout.mode.lined * _ramp(rows, _FEWEST_ROWS, _ENOUGH_ROWS)
    fine, television = _is_fine(tube, layout), tube.kind == "TV"
    # As soft as it can be while a stroke of one pixel keeps its middle, wherever that falls.
    soft = 1.0 if television else (0.95 if fine else 1.13) - 1 / columns
    height = 0.76 if lined or television else 0.5
    least = _ON_WHOLE_PIXELS if tube.kind == "VGA" and not tube.curvature else _NO_ALIASING
    return {
        "focus": (_focus(soft, least / columns), _focus(height, least / rows)),
        "lined": lined,
        "mask": tube.mask / 100 * (0.6 if fine else 1.0) * _ramp(columns, 0.9, 2.0),
        "halation": (tube.glow / 100) ** 2 * 0.1 + tube.glow / 100 * (0.08 if television else 0.03),
    }


def mask_size(tube: Tube, layout: Layout) -> Size:
    """Of two triads side by side, in the display's pixels."""
    fine = _is_fine(tube, layout)
    triads = _TELEVISION if tube.kind == "TV" else _MULTISYNC if fine else _SLOT_MASK
    pitch = max(2, round(2 * layout.raster[0] / triads))
    return 2 * pitch, 2 if fine else 2 * round(0.75 * pitch)


def mask_tile(size: Size) -> bytes:
    """Stripes of phosphor, cut into slots that are staggered from one triad to the next, as RGB floats.

    Each is the light gained or lost. Every row adds up to nothing, so it cannot beat against the scan lines.
    """
    tile, pitch = array("f"), size[0] // 2
    for y, triad, x in product(range(size[1]), range(2), range(pitch)):
        slot = 1 + 0.45 * math.cos(math.tau * (y / size[1] + triad / 2))
        if pitch == 2:  # too few pixels for three colours, so magenta and green
            stripes = [0.7 * (-1) ** (x + color) for color in range(3)]
        else:
            stripes = [math.cos(math.tau * ((x + 0.5) / pitch - (color + 0.5) / 3)) for color in range(3)]
        tile.extend((1 + stripe) * slot - 1 for stripe in stripes)
    return tile.tobytes()


def _is_fine(tube: Tube, layout: Layout) -> bool:
    return layout.mode.multisync and tube.kind != "TV"


def _focus(edge: float, least: float) -> float:
    return 1 / min(1.0, max(edge, least))


def _ramp(value: float, low: float, high: float) -> float:
    return max(0.0, min(1.0, (value - low) / (high - low)))
