"""What rays can meet."""

from abc import ABC, abstractmethod
from functools import cache

import numpy as np

from tools.art import outlines
from tools.art.arrays import Field, Mask, Vectors
from tools.art.traced.tracer import Material, Surface, dot, pick, unit, vector

MISS = np.float32(np.inf)


class Floor:
    def __init__(self, material: Material) -> None:
        self.material = material

    def hit(self, start: Vectors, ray: Vectors) -> Field:
        return np.where(ray[1] < -1e-4, np.maximum(start[1], 0) / -np.minimum(ray[1], -1e-4), MISS)

    def stops(self, start: Vectors, ray: Vectors) -> float:
        return 0

    def normal(self, point: Vectors) -> Vectors:
        return np.broadcast_to(vector(0, 1, 0), point.shape)


class Ball:
    def __init__(self, center: Vectors, radius: float, material: Material) -> None:
        self.center, self.radius, self.material = center, radius, material

    def hit(self, start: Vectors, ray: Vectors) -> Field:
        offset = self.center - start
        middle = dot(offset, ray)
        square = middle * middle - dot(offset, offset) + self.radius**2
        half = np.sqrt(np.maximum(square, 0))
        distance = np.where(middle > half, middle - half, middle + half)
        return np.where((square > 0) & (distance > 0), distance, MISS)

    def normal(self, point: Vectors) -> Vectors:
        return unit(point - self.center)

    def stops(self, start: Vectors, ray: Vectors) -> Field | Mask:
        return np.isfinite(self.hit(start, ray))


class Lens(Ball):
    """A glass ball, whose shadow has a dark rim and a bright middle: a caustic, imitated."""

    def stops(self, start: Vectors, ray: Vectors) -> Field:
        offset = self.center - start
        out = (dot(offset, offset) - dot(offset, ray) ** 2) / self.radius**2
        return super().stops(start, ray) * (0.85 - 4.5 * np.exp(-12 * out))


class Carved(ABC):
    """A solid given by its signed distance `gap` within the box `reach`, which rays creep up on."""

    reach = vector(1, 1, 1)

    def __init__(self, center: Vectors, size: float, finish: Material, turn: float = 0) -> None:
        self.center, self.size, self.finish = center, size, finish
        c, s = np.cos(turn), np.sin(turn)
        self.axes = np.array([[c, 0, s], [0, 1, 0], [-s, 0, c]], np.float32)

    @abstractmethod
    def gap(self, point: Vectors) -> Field: ...

    def local(self, point: Vectors) -> Vectors:
        return self.axes @ (point - self.center) / self.size

    def material(self, point: Vectors, normal: Vectors, ray: Vectors) -> Surface:
        return self.finish(self.local(point), self.axes @ normal, self.axes @ ray)

    def hit(self, start: Vectors, ray: Vectors) -> Field:
        start, ray = self.local(start), self.axes @ ray
        inverse = 1 / np.where(ray == 0, 1e-9, ray)
        middle, half = -start * inverse, (self.reach + 0.01) * np.abs(inverse)
        near, far = np.maximum((middle - half).max(0), 0), (middle + half).min(0)
        found = np.full(near.shape, MISS)
        which, start, ray, near, far = pick(near < far, np.arange(len(near)), start, ray, near, far)
        for _ in range(48):
            if not len(which):
                break
            gap = self.gap(start + ray * near)
            near += gap
            arrived = gap < 6e-4
            found[which[arrived]] = near[arrived] * self.size
            which, start, ray, near, far = pick(~arrived & (near < far), which, start, ray, near, far)
        return found

    def stops(self, start: Vectors, ray: Vectors) -> Mask:
        return np.isfinite(self.hit(start, ray))

    def normal(self, point: Vectors) -> Vectors:
        point = self.local(point)
        corners = [vector(1, -1, -1), vector(-1, -1, 1), vector(-1, 1, -1), vector(1, 1, 1)]
        slopes = [corner * self.gap(point + corner * 0.004) for corner in corners]
        return self.axes.T @ unit(np.sum(slopes, 0))


class Cube(Carved):
    ROUNDING = 0.16

    def gap(self, point: Vectors) -> Field:
        beyond = np.maximum(np.abs(point) - (1 - self.ROUNDING), 0)
        return np.sqrt(dot(beyond, beyond)) - self.ROUNDING


class Logo(Carved):
    """The letters, 1 high, extruded, with a rounded bevel."""

    BEVEL, DEPTH, STEPS = 0.05, 0.17, 250
    reach = vector(2.2, 0.5, DEPTH)

    @classmethod
    @cache
    def _table(cls) -> Field:
        x, y = np.meshgrid(np.arange(-2.3, 2.3, 1 / cls.STEPS), np.arange(-0.1, 1.1, 1 / cls.STEPS))
        return outlines.logo(x.astype(np.float32), y.astype(np.float32)).astype(np.float32)

    @classmethod
    def outline(cls, point: Vectors) -> Field:
        table = cls._table()
        x, y = (point[0] + 2.3) * cls.STEPS, (point[1] + 0.6) * cls.STEPS
        left, low = np.floor(x), np.floor(y)
        at = low.astype(np.int32) * table.shape[1] + left.astype(np.int32)
        a, b, c, d = (table.take(at + k, mode="clip") for k in (0, 1, table.shape[1], table.shape[1] + 1))
        return np.asarray((a + (b - a) * (x - left)) * (1 - y + low) + (c + (d - c) * (x - left)) * (y - low))

    def gap(self, point: Vectors) -> Field:
        side = np.maximum(self.outline(point) + self.BEVEL, 0)
        front = np.maximum(np.abs(point[2]) - self.DEPTH + self.BEVEL, 0)
        return np.asarray(np.hypot(side, front) - self.BEVEL)
