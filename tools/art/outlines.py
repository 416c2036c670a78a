"""The logo's letters and the blocks' emblems, as signed distances: negative inside, y upwards."""

from collections.abc import Iterator, Sequence

import numpy as np

from tools.art.arrays import Field

Contour = Sequence[Sequence[float]]

SLANT = 0.2
LOGO_WIDTH = 4.06
_BAND = 1 << 14

# Each letter is 1 high: its left edge, then its contours. A third number rounds that corner.
# fmt: off
_LETTERS: Sequence[tuple[float, list[Contour]]] = (
    (0.0, [[(-.04, 0), (1.08, 0, .3), (1.08, .625, .3), (.32, .625, .06), (.32, .75, .06), (.98, .75),
            (1.08, 1), (0, 1, .3), (0, .375, .3), (.76, .375, .06), (.76, .25, .06), (.06, .25)]]),
    (1.2, [[(0, 0), (.35, 0), (.35, 1), (0, 1)]]),
    (1.68, [[(0, 0), (1.1, 0, .36), (1.1, 1, .36), (0, 1)],
            [(.34, .25), (.76, .25, .12), (.76, .75, .12), (.34, .75)]]),
    (2.9, [[(0, 0), (1.0, 0), (.9, .25), (.34, .25), (.34, .375), (.78, .375), (.92, .5), (.73, .625),
            (.34, .625), (.34, .75), (.9, .75), (1.0, 1), (0, 1)]]),
)
# fmt: on


def polygon(x: Field, y: Field, *contours: Contour) -> Field:
    """A band of points at a time, so that the arrays stay in the processor's cache."""
    bands = max(1, x.size // _BAND)
    xs, ys = (np.array_split(each.ravel(), bands) for each in (x, np.broadcast_to(y, x.shape)))
    return np.concatenate([_polygon(*band, contours) for band in zip(xs, ys, strict=True)]).reshape(x.shape)


def _polygon(x: Field, y: Field, contours: Sequence[Contour]) -> Field:
    nearest, inside = np.full(x.shape, np.inf, np.float32), np.zeros(x.shape, bool)
    for points in contours:
        for (ax, ay), (bx, by) in zip(points, [*points[1:], points[0]], strict=True):
            ex, ey, px, py = bx - ax, by - ay, x - ax, y - ay
            along = np.clip((px * ex + py * ey) / (ex * ex + ey * ey), 0, 1)
            nearest = np.minimum(nearest, (px - along * ex) ** 2 + (py - along * ey) ** 2)
            inside ^= ((ay > y) != (by > y)) & ((px * ey < py * ex) == (ey > 0))
    return np.where(inside, -1, 1) * np.sqrt(nearest)


def _rounded(contour: Contour) -> Iterator[Sequence[float]]:
    """The contour's points, with a quarter circle for each square corner that has a radius."""
    for k, (x, y, *radius) in enumerate(contour):
        if not radius:
            yield x, y
            continue
        back, on = (np.sign(np.subtract(contour[(k + n) % len(contour)][:2], (x, y))) for n in (-1, 1))
        for angle in np.linspace(0, np.pi / 2, 13):
            yield (x, y) + radius[0] * (back * (1 - np.sin(angle)) + on * (1 - np.cos(angle)))


def logo(x: Field, y: Field, letters: int = 4) -> Field:
    """SIDE, or its first letters, standing on y = 0. The whole word is centred on x = 0."""
    contours = [
        [(float(left + px + SLANT * py - LOGO_WIDTH / 2), float(py)) for px, py in _rounded(contour)]
        for left, letter in _LETTERS[:letters]
        for contour in letter
    ]
    return polygon(x, y, *contours)


# The emblems reach about 1 from the centre.


def disc(x: Field, y: Field) -> Field:
    return np.hypot(x, y) - 0.9


def ring(x: Field, y: Field) -> Field:
    return np.abs(np.hypot(x, y) - 0.76) - 0.25


def diamond(x: Field, y: Field) -> Field:
    return np.asarray((np.abs(x) + np.abs(y) - 1.12) * 0.707)


def triangle(x: Field, y: Field) -> Field:
    return polygon(x, y, [(-1.1, -0.9), (1.1, -0.9), (0, 1.05)])


def plus(x: Field, y: Field) -> Field:
    long, short = np.maximum(np.abs(x), np.abs(y)), np.minimum(np.abs(x), np.abs(y))
    return np.maximum(long - 1.1, short - 0.3)


def frame(x: Field, y: Field) -> Field:
    return np.abs(np.maximum(np.abs(x), np.abs(y)) - 1.3) - 0.2


def cross(x: Field, y: Field) -> Field:
    across, down = np.abs(x), np.abs(y)
    return np.maximum(np.abs(across - down * 0.9) * 0.743 - 0.27, down - 0.9)


def bars(x: Field, y: Field) -> Field:
    return np.asarray(np.maximum(np.abs(x) - 1, np.abs(np.abs(y) - 0.6) - 0.3))


def star(x: Field, y: Field) -> Field:
    turns = [(k * np.pi / 5, 0.52 if k % 2 else 1.22) for k in range(10)]
    return polygon(x, y + 0.1, [(reach * np.sin(angle), reach * np.cos(angle)) for angle, reach in turns])


def heart(x: Field, y: Field) -> Field:
    lobes = np.hypot(np.abs(x) - 0.48, y - 0.38) - 0.55
    return np.asarray(np.minimum(lobes, polygon(x, y, [(0, -1.05), (0.9, 0.02), (0, 0.5), (-0.9, 0.02)])))


def crescent(x: Field, y: Field) -> Field:
    return np.asarray(np.maximum(np.hypot(x - 0.1, y) - 1.05, 0.8 - np.hypot(x - 0.68, y - 0.25)))
