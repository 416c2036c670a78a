"""The picture behind the palette editor: picking a pixel of it, and showing where colours are used."""

from collections.abc import Collection

from pygame import Rect

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, NO_PEN, SCREEN, WHITE, WIDTH, Frame, Point, Sprite
from side_amiga.intuition.events import ARROWS, Key
from side_amiga.scenes.scene import Scene
from side_amiga.scenes.screens.showcase import cells_over


def entry_at(scene: Scene, at: Point) -> int:
    return _pixels(scene)[at[1] * WIDTH + at[0]]


def aimed(at: Point, key: Key) -> Point:
    across, down = ARROWS[key.name]
    step = 1 if key.shift else 4
    return Rect(at[0] + 2 * step * across, at[1] + step * down, 1, 1).clamp(SCREEN).topleft


def stencil(scene: Scene, entries: Collection[int]) -> Sprite:
    """White wherever the scene has one of them, and a dark veil over the rest."""
    lit = _pixels(scene).translate(bytes(WHITE if index in entries else NO_PEN for index in range(256)))
    surface = canvas.blank(*SCREEN.size)
    canvas.stipple(surface, SCREEN, BLACK, step=2)
    surface.blit(canvas.from_indices(lit, SCREEN.size, NO_PEN))
    return Sprite(surface, (0, 0))


def _pixels(scene: Scene) -> bytes:
    return canvas.flatten(Frame((), [*scene.sprites(), *cells_over(scene)]))
