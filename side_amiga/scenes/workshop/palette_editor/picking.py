"""The picture behind the palette editor: what a pixel of it is painted with, and where colours are used."""

from collections.abc import Collection
from functools import lru_cache

from pygame import Rect

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, NO_PEN, SCREEN, WHITE, Frame, Point, Sprite
from side_amiga.intuition.events import ARROWS, Key
from side_amiga.rules.game import Game
from side_amiga.scenes.board.drawing import BoardView
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.context import Context
from side_amiga.scenes.screens.showcase import cells_over
from side_amiga.scenes.theme import Theme


def samples(context: Context) -> list[Sprite]:
    """All the cells over a game, and a panel where there is none."""
    scene, theme = context.scenes.top, context.themes.current
    return theme.dressed(_panel(theme) if scene.interruptible else cells_over(scene))


def shown_pixels(context: Context) -> bytes:
    """The screen's entries."""
    return canvas.flatten(Frame((), [*context.scenes.top.drawn(), *samples(context)]))


def art_pixels(context: Context) -> bytes:
    """The art's own entries, as they lie under what a variant and a palette have made of them."""
    shown, own = context.themes.current, Theme(context.session.loaded.art, context.session.settings)
    twins = dict(zip((*shown.blocks, *shown.explosion), (*own.blocks, *own.explosion), strict=True))
    sprites = (*context.scenes.top.sprites(), *samples(context))
    cells = [Sprite(twins[surface], at) for surface, at in sprites if surface in twins]
    return canvas.flatten(Frame((), [own.backdrop, *cells]))


def aimed(at: Point, key: Key) -> Point:
    across, down = ARROWS[key.name]
    step = 1 if key.shift else 4
    return Rect(at[0] + 2 * step * across, at[1] + step * down, 1, 1).clamp(SCREEN).topleft


def stencil(pixels: bytes, entries: Collection[int]) -> Sprite:
    """White wherever there is one of them, and a dark veil over the rest."""
    lit = pixels.translate(bytes(WHITE if index in entries else NO_PEN for index in range(256)))
    surface = canvas.blank(*SCREEN.size)
    canvas.stipple(surface, SCREEN, BLACK, step=2)
    surface.blit(canvas.from_indices(lit, SCREEN.size, NO_PEN))
    return Sprite(surface, (0, 0))


@lru_cache(1)
def _panel(theme: Theme) -> list[Sprite]:
    return BoardView(Match(Game(1, 4))).panel(theme)
