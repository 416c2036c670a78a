"""All of a sheet's blocks and explosion frames, on its background."""

from pygame import Rect

from side_amiga.intuition.canvas import Sprite
from side_amiga.scenes.context import Context
from side_amiga.scenes.scene import Scene
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH, Theme
from side_amiga.sheet.geometry import FRAMES

_LEFT, _STEP = 196, CELL_WIDTH + 2
_BLOCKS_TOP, _EXPLOSION_TOP = 14, 34


class Showcase(Scene):
    """It stands behind a requester, so the cells keep to the top. It ends when that has closed."""

    shows = "sheet"

    def __init__(self, context: Context) -> None:
        super().__init__(context.themes)
        self._context = context

    def tick(self) -> None:
        if not self._context.ui.worker.awaited:  # which may be about to open another
            self._context.scenes.pop()

    def keep_clear(self) -> list[Rect]:
        return [Rect(_LEFT, y, len(FRAMES) * _STEP, CELL_HEIGHT) for y in (_BLOCKS_TOP, _EXPLOSION_TOP)]

    def sprites(self) -> list[Sprite]:
        return [self.theme.backdrop, *_cells(self.theme)]


def cells_over(scene: Scene) -> list[Sprite]:
    """For a requester that hides a game's squares, and is about how they look."""
    return _cells(scene.theme) if scene.playing else []


def _cells(theme: Theme) -> list[Sprite]:
    eight = [theme.explosion_at(frame / len(FRAMES)) for frame in range(len(FRAMES))]
    rows = (_BLOCKS_TOP, theme.blocks), (_EXPLOSION_TOP, eight)
    return [Sprite(surface, (_LEFT + n * _STEP, y)) for y, row in rows for n, surface in enumerate(row)]
