"""The aurora pack's far shore."""

import numpy as np

from tools.art.arrays import Field, Layer
from tools.art.outlines import polygon
from tools.art.paint import HEIGHT, WIDTH, clouds, grid, light, mix, noise, shrink, step

FINE = 3


def _altitude(x: Field, z: Field) -> Field:
    total, weight = 0, 1
    for octave in range(6):
        scale = 2.1**octave / 105
        u, v = (x * 0.8 + z * 0.6) * scale, (z * 0.8 - x * 0.6) * scale
        ridge = (1 - np.abs(2 * noise(u + 61 + 13 * octave, v + 27) - 1)) ** 1.5
        total, weight = total + ridge * weight, weight * (0.3 + 0.22 * ridge)
    return total * step(-20, 150, z) * (30 + 42 * step(20, 300, np.abs(x - 300)))


def mountains(shore: int) -> Layer:
    """A moonlit height field, seen from the front a column at a time."""
    x, z = np.meshgrid(np.arange(WIDTH * 2) / 2, np.arange(0, 220, 0.5))
    height = _altitude(x, z)
    back, across = np.gradient(height, 0.5)
    slope = np.hypot(across, back)
    lit = np.clip((0.8 * across + 0.1 * back + 0.3) / np.sqrt(1 + slope**2), 0, 1)
    snow = step(10, 30, height + 36 * (clouds(x / 9, z / 9) - 0.5)) * (1 - 0.75 * step(1.6, 2.8, slope))
    color = mix(light("040C28"), mix(light("183468"), light("A8D4F8"), lit**1.5), snow)
    color = mix(color, light("143860"), 0.55 * np.exp(-height / 22))
    skyline = np.maximum.accumulate(height + z * 0.04)
    above = 2 * shore - grid(fine=2)[1][:, 0]
    met = np.array([np.searchsorted(column, above) for column in skyline.T]).T
    return shrink(color[np.minimum(met, len(z) - 1), np.arange(WIDTH * 2)], 2), shrink(met < len(z), 2)


def pines(shore: int) -> Layer:
    x, y = grid(fine=FINE)
    up = 2 * shore - y
    covered = up < 2 + 5 * step(150, 320, np.abs(x - 320))
    random = np.random.RandomState(3)
    for at in random.uniform(0, WIDTH, 190):
        tall = random.uniform(0.45, 1) * (11 + 44 * step(130, 330, abs(at - 320)))
        near = np.s_[:, max(0, int(at - 14) * FINE) : int(at + 14) * FINE]
        down = tall - up[near]
        covered[near] |= np.abs(x[near] - at) < down * (0.12 + 0.12 * (down / 6 % 1))
    return np.broadcast_to(light("02080C"), (HEIGHT, WIDTH, 3)), shrink(covered, FINE)


def cabin(at: float, shore: int) -> Layer:
    x, y = grid(fine=FINE)
    x, up = (x - at) * 1.4, (2 * shore - y) * 1.4
    walls = (np.abs(x) < 15) & (up > 2) & (up < 16)
    roof = polygon(x, up, [(-19, 14), (19, 14), (12, 24), (-12, 24)]) < 0
    chimney = (np.abs(x - 6) < 2) & (up > 20) & (up < 28)
    windows = (np.abs(np.abs(x) - 7) < 3) & (np.abs(up - 9) < 3)
    color = np.zeros((*x.shape, 3), np.float32)
    for part, code in ((walls, "281418"), (roof, "5078A8"), (chimney, "182038"), (windows, "FFD060")):
        color[part] = light(code)
    covered = shrink(walls | roof | chimney, FINE)
    return shrink(color, FINE) / np.maximum(covered, 1e-6)[..., None], covered
