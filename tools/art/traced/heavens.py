"""The default pictures' sky: a sunset with clouds and hills, a ringed planet, and stars."""

import numpy as np

from tools.art.arrays import Colors, Field, Indices, Vectors
from tools.art.paint import blur, clouds, gradient, grid, light, mix, shrink, step
from tools.art.traced.materials import shades, tint

FINE = 3

WEST = {
    0: "FFC070",
    0.02: "FF9050",
    0.06: "D04868",
    0.12: "702880",
    0.2: "281868",
    0.33: "080830",
    0.6: "101050",
    1.35: "080830",
}
EAST = {0: "FFF0E0", 0.12: "D0E0FF", 0.4: "5890F8", 0.9: "1C2890", 1.35: "080830"}
BANDS = {0.25: "B05878", 0.5: "F0A890", 0.75: "FFE8C8"}
RINGS = {1.3: 0, 1.38: 0.5, 1.7: 0.9, 1.73: 0.1, 1.8: 0.1, 1.83: 0.7, 2.05: 0.45, 2.1: 0}


def sky(ray: Vectors) -> Vectors:
    """The colour seen along each ray. Behind the camera it is still day, which gives chrome its sparkle."""
    x, y, z = ray
    up, bearing = np.maximum(y, 0) * 1.35, np.arctan2(x, z) * 1.35
    color = shades(up, WEST)
    color += (shades(up, EAST) - color) * step(0.75, -0.4, z)
    wisps = clouds(x / (up + 0.06) * 0.7 + 50, z / (up + 0.06) * 1.3 + 20)
    cloud = shades(up, {0: "FFD890", 0.06: "FF9870", 0.14: "B04888", 0.3: "402868"})
    cloud += (tint("F0E8F8") - cloud) * step(0.4, -0.5, z)
    color += (
        (cloud - color)
        * step(0.52, 0.8, wisps)
        * step(0.015, 0.05, up)
        * step(0.4 + np.maximum(-z, 0), 0.1, up)
        * 0.8
    )
    for seed, height, top, foot in ((3, 0.06, "702C68", "C85868"), (9, 0.036, "281448", "582868")):
        ridge = (1 - np.abs(2 * clouds(bearing * 6 + 40, bearing * 0 + seed) - 1)) ** 2
        ridge *= height * (0.3 + step(0.05, 0.5, np.abs(bearing)))
        color = np.where(up < ridge, shades(up / height, {0: foot, 0.7: top}), color)
    return color


def planet(picture: Colors, at_x: float, at_y: float, radius: float) -> Colors:
    """The picture with a planet in it, lit from the left, and the rings' shadow across it."""
    x, y = grid(fine=FINE)
    x, y = (x - at_x) / radius, (at_y - y) / radius
    x, y = x * 0.94 + y * 0.34, y * 0.94 - x * 0.34
    globe = np.hypot(x, y) < 1
    z = np.sqrt(np.maximum(1 - x**2 - y**2, 0))

    def rings(lift: float) -> Field:
        return np.interp(np.hypot(x, (y - lift) / 0.24), list(RINGS), list(RINGS.values())) * (
            (y < 0) | ~globe
        )

    lit = step(-0.2, 1, -0.75 * x - 0.15 * y + 0.5 * z) * (1 - 0.85 * rings(-0.14))
    bands = gradient(clouds(x * 0.6 + 7, (y + 0.25 * z) * 7 + 30, 3), BANDS) * lit[..., None]
    behind = picture.repeat(FINE, 0).repeat(FINE, 1)
    seen = np.where(globe[..., None], behind * 0.55 + bands, behind)
    return shrink(mix(seen, mix(light("684890"), light("FFE0C0"), step(1.9, -1.4, x)), rings(0)), FINE)


def stars(picture: Colors, covered: Field, count: int) -> tuple[Indices, Indices, Field]:
    """Rows, columns and brightnesses of stars, where the sky is dark and empty."""
    random = np.random.RandomState(4)
    rows, columns = np.nonzero(blur((picture[..., 0] > 0.06) + covered, 9) < 0.004)
    chosen = random.choice(len(rows), count, replace=False)
    return rows[chosen], columns[chosen], 0.03 + 0.6 * random.rand(count, 1) ** 4
