"""All of a sheet's blocks and explosion frames, on its background."""

from pygame import Rect

from side_amiga.intuition.canvas import Sprite
from side_amiga.scenes.context import Context
from side_amiga.scenes.scene import Scene
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH, Theme
from side_amiga.sheet.geometry import FRAMES

_LEFT, _STEP = 196, CELL_WIDTH + 2
_TOP, _HEIGHT = 14, 2 * CELL_HEIGHT + 4
_MARGIN, _HEADLINE = 6, 34
_REST, _BLAST = 40, 24  # ticks


class Showcase(Scene):
    """It stands behind a requester, so the cells keep to the top. It ends when that has closed."""

    shows = "sheet"

    def __init__(self, context: Context) -> None:
        super().__init__(context.themes)
        self._context = context

    def tick(self) -> None:
        if not self._context.ui.worker.awaited:  # a job may be about to open another requester
            self._context.scenes.pop()

    def keep_clear(self) -> list[Rect]:
        return [Rect(_LEFT, _TOP, len(FRAMES) * _STEP, _HEIGHT)]

    def sprites(self) -> list[Sprite]:
        return [*self.theme.scenery, *_cells(self.theme, _TOP)]


def cells_over(scene: Scene) -> list[Sprite]:
    """The blocks and explosion frames, to lay over a game whose own squares a requester hides."""
    if not scene.playing:
        return []
    top = _top_over_game(scene.theme)
    box = scene.theme.black_box(Rect(_LEFT - 4, top - 2, len(FRAMES) * _STEP + 6, _HEIGHT + 4))
    return [*box, *_cells(scene.theme, top)]


def previews_over(scene: Scene, ticks: int) -> list[Sprite]:
    """As `cells_over`, and beside the cells each block in turn explodes."""
    if scene.playing:
        return [*cells_over(scene), _blast(scene.theme, _top_over_game(scene.theme), ticks)]
    return [_blast(scene.theme, _TOP, ticks)] if scene.shows == "sheet" and scene.interruptible else []


def blast_idle_ticks(ticks: int) -> int:
    return max(1, _REST - ticks % (_REST + _BLAST))


def _top_over_game(theme: Theme) -> int:
    """Clear of PAUSE, which stands above the well, or at the screen's top if there is no room there."""
    above = theme.well.top >= _HEIGHT + 2 * _MARGIN + _HEADLINE
    return _MARGIN + (0 if above else max(theme.well.top, _HEADLINE))


def _blast(theme: Theme, top: int, ticks: int) -> Sprite:
    turn, age = divmod(ticks, _REST + _BLAST)
    block = theme.blocks[turn % len(theme.blocks)]
    surface = block if age < _REST else theme.explosion_at((age - _REST) / _BLAST)
    cell = Rect(_LEFT + (len(FRAMES) - 1) * _STEP, top, CELL_WIDTH, CELL_HEIGHT)
    return Sprite(surface, surface.get_rect(center=cell.center).topleft)


def _cells(theme: Theme, top: int) -> list[Sprite]:
    eight = [theme.explosion_at(frame / len(FRAMES)) for frame in range(len(FRAMES))]
    rows = (top, theme.blocks), (top + _HEIGHT - CELL_HEIGHT, eight)
    return [Sprite(surface, (_LEFT + n * _STEP, y)) for y, row in rows for n, surface in enumerate(row)]
