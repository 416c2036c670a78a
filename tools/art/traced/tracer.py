"""A Whitted ray tracer with an area light. Vectors and colours are 3 x n arrays, a column for each ray."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

import numpy as np

from tools.art.arrays import Field, Layer, Mask, Vectors
from tools.art.paint import HEIGHT, WIDTH

NUDGE = 2e-3
FAINTEST = 0.015
DEEPEST = 6
BATCH = 38400
GLASS_INDEX = 1.5
SUN_RADIUS = 0.16


def vector(*values: float) -> Vectors:
    return np.array(values, np.float32).reshape(3, 1)


def dot(a: Vectors, b: Vectors) -> Field:
    return np.asarray(a[0] * b[0] + a[1] * b[1] + a[2] * b[2])


def unit(a: Vectors) -> Vectors:
    return np.asarray(a / np.sqrt(dot(a, a) + 1e-20))


def pick(chosen: Mask, *arrays: np.ndarray) -> Iterator[np.ndarray]:
    where = np.flatnonzero(chosen)
    return (array.take(where, -1) for array in arrays)


class Surface(NamedTuple):
    """What a material answers: colours, or plain numbers for greys."""

    matte: Vectors | float = 0.0
    mirror: Vectors | float = 0.0
    """The share reflected head-on."""
    sheen: float = 0.8
    """How much of the rest is reflected too at a glancing angle."""
    glass: Vectors | None = None
    glow: Vectors | float = 0.0
    shine: float = 1.0
    haze: Field | float = 0.0
    """How far the surface has faded into the sky."""


Material = Callable[[Vectors, Vectors, Vectors], Surface]
"""Takes points, normals and rays."""


class Solid(Protocol):
    @property
    def material(self) -> Material: ...

    def normal(self, point: Vectors) -> Vectors: ...

    def hit(self, start: Vectors, ray: Vectors) -> Field:
        """Each ray's distance, or infinity."""

    def stops(self, start: Vectors, ray: Vectors) -> Field | Mask | float:
        """The share of light kept out."""


class Camera(NamedTuple):
    """Looks along z from (0, height, 0). `horizon` and `focus` are in the screen's square units."""

    height: float
    horizon: float
    focus: float

    def on_floor(self, x: float, y: float, size: float) -> tuple[Vectors, float]:
        """The centre and radius of a ball that stands at (x, y) on the screen and is `size` in radius."""
        scale = self.height / (y - self.horizon)
        return vector((x - WIDTH / 2) * scale, size * scale, self.focus * scale), size * scale

    def rays(self, x: Field, y: Field) -> tuple[Vectors, Vectors]:
        toward = np.array([x - WIDTH / 2, self.horizon - y, np.full(x.shape, self.focus)], np.float32)
        return np.broadcast_to(vector(0, self.height, 0), toward.shape), unit(toward)


class Scene(NamedTuple):
    camera: Camera
    solids: list[Solid]
    sky: Callable[[Vectors], Vectors]
    sun: Vectors
    sunlight: Vectors | float
    ambient: Vectors | float


def _sunlit(scene: Scene, points: Vectors, sun: Vectors) -> Field:
    share = np.ones(points.shape[1], np.float32)
    for solid in scene.solids:
        share *= 1 - solid.stops(points, sun)
    return share


def _refracted(ray: Vectors, normal: Vectors, facing: Field, entering: Mask) -> Vectors:
    ratio = np.where(entering, np.float32(1 / GLASS_INDEX), np.float32(GLASS_INDEX))
    cosine = np.sqrt(np.maximum(1 - ratio**2 * (1 - facing**2), 0))
    return unit(ray * ratio + normal * (ratio * facing - cosine))


def _shade(
    scene: Scene, solid: Solid, point: Vectors, ray: Vectors, sun: Vectors, weight: Field, depth: int
) -> Vectors:
    normal = solid.normal(point)
    surface = solid.material(point, normal, ray)
    entering = dot(ray, normal) < 0
    normal = np.where(entering, normal, -normal)
    facing = np.clip(-dot(ray, normal), 0, 1)
    bounce = ray + 2 * facing * normal
    outside = point + normal * NUDGE

    lit = np.maximum(dot(normal, sun), 0)
    lit[lit > 0] *= _sunlit(scene, *pick(lit > 0, outside, sun))
    highlight = surface.shine * 5 * np.maximum(dot(bounce, scene.sun), 0.8) ** 240 * (lit > 0.05) * entering
    color: Vectors = np.zeros_like(ray) + surface.glow + scene.sunlight * highlight
    color += surface.matte * (scene.ambient + scene.sunlight * lit)

    mirror = surface.mirror + (1 - surface.mirror) * surface.sheen * (1 - facing) ** 5 * np.ones_like(ray)
    onward: list[tuple[Vectors, Vectors, Vectors]] = [(mirror, outside, bounce)]
    if surface.glass is not None:
        through = _refracted(ray, normal, facing, entering)
        onward.append((surface.glass * (1 - mirror), point - normal * NUDGE, through))
    for share, start, direction in onward:
        carried = weight * share.max(0)
        if depth < DEEPEST and (live := carried > FAINTEST).any():
            start, direction, its_sun, carried = pick(live, start, direction, sun, carried)
            seen, _ = trace(scene, start, direction, its_sun, carried, depth + 1)
            color[:, live] += share[:, live] * seen
    if np.any(surface.haze):
        color += (scene.sky(ray) - color) * surface.haze
    return color


def trace(
    scene: Scene, start: Vectors, ray: Vectors, sun: Vectors, weight: Field, depth: int = 0
) -> tuple[Vectors, Mask]:
    """Each ray's colour, and whether it met a solid."""
    distances = np.array([solid.hit(start, ray) for solid in scene.solids])
    first, distance = distances.argmin(0), distances.min(0)
    met = np.isfinite(distance)
    color = np.empty(ray.shape, np.float32)
    color[:, ~met] = scene.sky(*pick(~met, ray))
    for number, solid in enumerate(scene.solids):
        if (mine := met & (first == number)).any():
            origin, direction, far, its_sun, carried = pick(mine, start, ray, distance, sun, weight)
            color[:, mine] = _shade(
                scene, solid, origin + direction * far, direction, its_sun, carried, depth
            )
    return color, met


def render(scene: Scene, samples: int) -> Layer:
    """The picture, and how much of each pixel the solids cover."""
    rows, columns = np.divmod(np.arange(WIDTH * HEIGHT), WIDTH)
    total = np.zeros((4, WIDTH * HEIGHT))
    turn = np.random.RandomState(1).rand(WIDTH * HEIGHT) * 2 * np.pi
    for sample in range(samples):
        # Golden-ratio steps spread the samples evenly over the pixel and over the sun's disc.
        x, y = columns + (0.5 + sample * 0.618034) % 1, 2 * (rows + (sample + 0.5) / samples)
        reach, angle = SUN_RADIUS * ((0.5 + sample * 0.754878) % 1) ** 0.5, turn + sample * 2.399963
        sun = unit(scene.sun + np.array([np.cos(angle), 0 * angle, np.sin(angle)], np.float32) * reach)
        for first in range(0, WIDTH * HEIGHT, BATCH):
            part = slice(first, first + BATCH)
            start, ray = scene.camera.rays(x[part], y[part])
            color, met = trace(scene, start, ray, sun[:, part], np.ones(ray.shape[1], np.float32))
            total[:3, part] += np.minimum(color, 1.5)
            total[3, part] += met
    planes = (total / samples).reshape(4, HEIGHT, WIDTH)
    return planes[:3].transpose(1, 2, 0), planes[3]
