"""All of a sheet's blocks and explosion frames, on its background."""

from collections.abc import Callable

from side_amiga.intuition.canvas import Sprite
from side_amiga.scenes.scene import Scene
from side_amiga.scenes.theme import CELL_WIDTH, LiveTheme
from side_amiga.sheet.geometry import FRAMES

_LEFT, _STEP = 196, CELL_WIDTH + 2


class Showcase(Scene):
    """It stands behind a requester, so the cells keep to the top. It ends when that has closed."""

    def __init__(self, themes: LiveTheme, then: Callable[[], None]) -> None:
        super().__init__(themes)
        self._then = then

    def tick(self) -> None:
        self._then()

    def sprites(self) -> list[Sprite]:
        theme = self.theme
        eight = [theme.explosion_at(frame / len(FRAMES)) for frame in range(len(FRAMES))]
        sprites = [theme.backdrop]
        for y, row in ((14, theme.blocks), (34, eight)):
            sprites += [Sprite(surface, (_LEFT + n * _STEP, y)) for n, surface in enumerate(row)]
        return sprites
