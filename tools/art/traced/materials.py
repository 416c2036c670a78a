"""What the solids are made of."""

import numpy as np

from tools.art.arrays import Field, Vectors
from tools.art.blocks import Block, face
from tools.art.paint import Stops, clouds, gradient, light, step
from tools.art.traced.solids import Logo
from tools.art.traced.tracer import Material, Surface


def tint(code: str) -> Vectors:
    return light(code).reshape(3, 1)


def shades(at: Field, stops: Stops) -> Vectors:
    return gradient(at, stops).T


def metal(code: str, gain: float = 1.0) -> Material:
    """A coloured metal needs `gain`, or it mirrors the blue night as mud."""
    surface = Surface(matte=(1 - tint(code).min()) * tint(code) * 0.2, mirror=tint(code) * gain)
    return lambda _point, _normal, _ray: surface


def glass(code: str) -> Material:
    return lambda _point, _normal, _ray: Surface(mirror=0.06, glass=tint(code) * 1.3)


def chequers(pale: str, dark: str, tile: float, mirror: float, visibility: float) -> Material:
    def material(point: Vectors, _normal: Vectors, _ray: Vectors) -> Surface:
        across, along = point[0] / tile + 0.5, point[2] / tile / 1.25
        away = np.hypot(point[0], point[2]) / visibility
        odd = (np.floor(across) + np.floor(along)) % 2
        veins = np.abs(clouds(across * 2.2 + 40 * odd, along * 2.2, 3).astype(np.float32) - 0.5)
        stone = np.where(odd, tint(pale), tint(dark)) * (0.72 + 0.28 * step(0, 0.13, veins))
        stone *= shades(
            away, {0.035: "FFFFFF", 0.07: "A898C0", 0.14: "685090", 0.25: "302058"}
        )  # a pool of light
        return Surface(matte=stone, mirror=mirror, sheen=0.15, shine=0, haze=1 - np.exp(-(away**2)))

    return material


def enamel(block: Block) -> Material:
    """For a `Cube`: one of the game's blocks on every side."""
    stops: Stops = dict(enumerate(block.ramp.split()))

    def finish(point: Vectors, _normal: Vectors, _ray: Vectors) -> Surface:
        side = np.abs(point).argmax(0)
        x, y = np.where(side == 0, point[2], point[0]), np.where(side == 1, point[2], point[1])
        level = face(block, x * 15, y * 15)
        color = shades(level * (len(stops) - 1), stops)
        return Surface(matte=color * 0.8, glow=color * 0.2, mirror=0.04)

    return finish


def lettering(front: Stops, rim: Stops, rim_metal: str) -> Material:
    """For the `Logo`. Face and bevel mirror a painted landscape, as an airbrush artist's chrome does."""

    def finish(point: Vectors, normal: Vectors, _ray: Vectors) -> Surface:
        x, y, _ = point
        skyline = (clouds(x * 3.2 + 20, x * 0 + 3, 3).astype(np.float32) - 0.5) * 0.2
        height = y + 0.5 + skyline * np.exp(-(((y + 0.04) / 0.2) ** 2))
        streak = np.exp(-(np.sin((x - y * 0.7) * 2.6 + 0.9) ** 2) * 40) * 0.1
        inset = -Logo.outline(point)
        inlay = (shades(height, front) + streak) * (0.1 + 0.9 * step(Logo.BEVEL, Logo.BEVEL + 0.016, inset))
        edge = shades(normal[1] * 0.8 - normal[0] * 0.6, rim) * (
            0.12 + 0.78 * step(0, 0.4, np.abs(normal[2]))
        )
        flat = inset > Logo.BEVEL
        return Surface(
            glow=np.where(flat, inlay, edge), mirror=np.where(flat, np.float32(0.03), tint(rim_metal) * 0.4)
        )

    return finish
