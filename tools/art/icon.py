"""The window icon: the logo's S before the sunset, large enough to read at 16 pixels."""

import io

import numpy as np
from PIL import Image

from tools.art import outlines
from tools.art.arrays import Field
from tools.art.paint import Stops, gradient, light, mix, shrink, step, to_levels
from tools.art.traced.dusk import CHROME, GOLD

FINE = 8
HORIZON = 44
SKY: Stops = {0: "080830", 20: "281868", 33: "702880", 40: "D04868", HORIZON: "FF9050"}


def _letter(x: Field, y: Field) -> Field:
    """In pixels. 48 high from line 8, so that its edges stay sharp when the icon is halved."""
    return outlines.logo((x - 32) / 45 + 0.63 - outlines.LOGO_WIDTH / 2, (56 - y) / 48, letters=1) * 46


def png() -> bytes:
    at = (np.arange(64 * FINE) + 0.5) / FINE
    x, y = np.meshgrid(at, at)
    below = np.maximum(y - HORIZON, 0) + 6
    odd = (np.floor((x - 32) / below * 1.8) + np.floor(56 / below)) % 2
    color = mix(gradient(y, SKY), mix(light("140830"), light("503888"), odd), y > HORIZON)

    edge = _letter(x, y)
    color = mix(color, light("080418"), step(2.2, 0.8, edge))
    color = mix(
        color, gradient((_letter(x - 0.06, y - 0.08) - edge) * 10, GOLD) * 0.8 + light("906010"), edge < 0
    )
    color = mix(color, gradient(np.interp(y, (8, 35, 56), (0.85, 0.465, 0)), CHROME), edge < -2)

    outside = np.hypot(np.maximum(np.abs(x - 32) - 22, 0), np.maximum(np.abs(y - 32) - 22, 0)) - 10
    pixels = np.dstack([to_levels(shrink(color, FINE)), shrink(outside < 0, FINE) * 255])
    file = io.BytesIO()
    Image.fromarray(np.rint(pixels).astype(np.uint8)).save(file, "PNG", optimize=True)
    return file.getvalue()
