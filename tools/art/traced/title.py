"""The logo traced by itself, to lay over a painting."""

import numpy as np

from tools.art.arrays import Layer
from tools.art.paint import WIDTH, blur
from tools.art.traced.solids import Logo
from tools.art.traced.tracer import Camera, Material, Scene, render, unit, vector

DISTANCE = 7


def title(finish: Material, x: int, y: int, height: float, samples: int) -> Layer:
    """The letters, centred on (x, y) in square units and edged with shadow, and how much they cover."""
    logo = Logo(vector(0, 0, DISTANCE), 1, finish)
    sun = unit(vector(-0.6, 0.6, -0.5))
    scene = Scene(Camera(0, y, height * (DISTANCE - Logo.DEPTH)), [logo], np.zeros_like, sun, 0.5, 0)
    color, covered = (np.roll(part, x - WIDTH // 2, 1) for part in render(scene, samples))
    shadow = np.minimum(2.2 * blur(covered, 1 + height / 50), 0.9)
    covered += (1 - covered) * shadow * (shadow > 0.02)
    return color / np.maximum(covered, 1e-6)[..., None], covered
