"""Turns the knobs, and the kind of tube, into the numbers that the shaders take."""

from side_amiga.host.video.config import DisplayConfig, TubeConfig
from side_amiga.host.video.tube.layout import Layout
from side_amiga.intuition.canvas import WIDTH

# Triads of phosphor across the picture. A display of few pixels gets the finest that it can show.
_SLOT_MASK, _MULTISYNC, _TELEVISION = 630, 1000, 420
_FEWEST_ROWS, _ENOUGH_ROWS = 2.1, 2.55  # to a line; with fewer, scan lines would beat against the rows
_NO_ALIASING = 1.43  # an edge this many of the display's pixels wide has nothing at their own frequency


def amplifier(tube: TubeConfig) -> dict[str, object]:
    """At 50, neither knob changes a colour. At no setting do the menus become too dark to read."""
    return {"gain": 0.6 + 0.008 * tube.contrast, "lift": 0.003 * (tube.brightness - 50)}


def screen(display: DisplayConfig, tube: TubeConfig, layout: Layout) -> dict[str, object]:
    columns, rows = 2 * layout.raster[0] / WIDTH, 2 * layout.raster[1] / layout.lines
    lined = display.lined * _ramp(rows, _FEWEST_ROWS, _ENOUGH_ROWS)
    fine = display.mode.multisync and not tube.television
    triads = _TELEVISION if tube.television else _MULTISYNC if fine else _SLOT_MASK
    pitch = max(2, round(columns * WIDTH / triads))
    # As soft as it can be while a stroke of one pixel keeps its middle, wherever that falls.
    soft = 1.0 if tube.television else (0.95 if fine else 1.13) - 1 / columns
    height = 0.76 if lined or tube.television else 0.5
    return {
        "spot": (min(1.0, max(soft, _NO_ALIASING / columns)), min(1.0, max(height, _NO_ALIASING / rows))),
        "lined": lined,
        "pitch": pitch,
        "slot": 2 if fine else 2 * round(0.75 * pitch),
        "mask": tube.mask / 100 * (0.6 if fine else 1.0) * _ramp(columns, 0.9, 2.0),
        "halation": (tube.glow / 100) ** 2 * 0.1 + tube.glow / 100 * (0.08 if tube.television else 0.03),
    }


def _ramp(value: float, low: float, high: float) -> float:
    return max(0.0, min(1.0, (value - low) / (high - low)))
