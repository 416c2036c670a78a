"""A daylight still life in true colour, which stands for a photo wherever dithering is shown or judged."""

import numpy as np
from PIL import Image

from tools.art.blocks import ENAMEL
from tools.art.traced.materials import chequers, enamel, glass, metal, shades, tint
from tools.art.traced.solids import Ball, Cube, Floor, Lens
from tools.art.traced.tracer import Camera, Material, Scene, Solid, Surface, Vectors, render, unit, vector

_FRUIT = (
    ("E03020", 70, 440, 46),
    ("F89818", 215, 452, 34),
    ("78B830", 440, 448, 40),
    ("F0C0A0", 330, 330, 62),
)


def _sky(ray: Vectors) -> Vectors:
    return shades(ray[1], {0: "F8E8D0", 0.06: "B8D8F0", 0.25: "4888D8", 1: "2050A8"})


def _matte(code: str) -> Material:
    return lambda _point, _normal, _ray: Surface(matte=tint(code), sheen=0.1, shine=0.4)


def photo(samples: int) -> Image.Image:
    """640x240, in 1:2 pixels."""
    camera = Camera(0.5, 190, 860)
    solids: list[Solid] = [
        Floor(chequers("F0E0C0", "905030", 0.3, 0.1, 160)),
        *(Ball(*camera.on_floor(x, y, size), _matte(code)) for code, x, y, size in _FRUIT),
        Ball(*camera.on_floor(560, 370, 70), metal("FFFFFF")),
        Lens(*camera.on_floor(160, 320, 44), glass("D8FCFF")),
        Cube(*camera.on_floor(590, 462, 24), enamel(ENAMEL[2]), 0.5),
    ]
    sun = unit(vector(-0.6, 0.7, -0.45))
    light, _covered = render(Scene(camera, solids, _sky, sun, tint("FFF4E0") * 1.1, tint("8090B0")), samples)
    return Image.fromarray((255 * np.clip(light, 0, 1) ** (1 / 2.2)).round().astype(np.uint8))
