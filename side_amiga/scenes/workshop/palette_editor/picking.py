"""The picture behind the palette editor: what a pixel of it is painted with, and where colours are used."""

from collections.abc import Callable
from functools import lru_cache

from pygame import Rect

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, NO_PEN, SCREEN, WHITE, WIDTH, Frame, Point, Sprite
from side_amiga.intuition.events import ARROWS, Key
from side_amiga.rules.game import Game
from side_amiga.scenes.board.drawing import BoardView
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.context import Context
from side_amiga.scenes.screens.showcase import cells_over
from side_amiga.scenes.theme import Theme
from side_amiga.scenes.workshop.palette_editor.editing import Editing
from side_amiga.scenes.workshop.palette_editor.layers import TEXT, VariantLayer


class Picker:
    def __init__(self, context: Context, editing: Editing, picked: Callable[[int], object]) -> None:
        """`picked` is given the swatch of a pixel."""
        self._context, self._editing, self._picked = context, editing, picked
        self.crosshair: Point | None = None
        """While there is one, the editor is out of the way."""
        self.pinning = False

    def start(self, *, pinning: bool = False, aiming: bool = True) -> None:
        self.pinning, self.crosshair = pinning, SCREEN.center if aiming else None

    def stop(self) -> None:
        self.start(aiming=False)

    def aim(self, key: Key) -> None:
        assert self.crosshair
        (x, y), (across, down), step = self.crosshair, ARROWS[key.name], 1 if key.shift else 4
        self.crosshair = Rect(x + 2 * step * across, y + step * down, 1, 1).clamp(SCREEN).topleft

    def pick(self, at: Point) -> None:
        place, pinning = at[1] * WIDTH + at[0], self.pinning
        self.stop()
        if pinning:
            self._editing.pin(self._art_pixels()[place])
            return
        pixels, entries = self._map()
        if found := [swatch for swatch in self._editing.swatches if pixels[place] in entries(swatch)]:
            self._picked(found[0])

    def samples(self) -> list[Sprite]:
        """All the cells over a game, and a panel where there is none."""
        scene, theme = self._context.scenes.top, self._context.themes.current
        return theme.dressed(_panel(theme) if scene.interruptible else cells_over(scene))

    def stencil(self) -> Sprite:
        """White wherever a selected colour is, and a dark veil over the rest."""
        pixels, entries = self._map()
        lit = {entry for swatch in self._editing.selection for entry in entries(swatch)}
        table = bytes(WHITE if entry in lit else NO_PEN for entry in range(256))
        surface = canvas.blank(*SCREEN.size)
        canvas.stipple(surface, SCREEN, BLACK, step=2)
        surface.blit(canvas.from_indices(pixels.translate(table), SCREEN.size, NO_PEN))
        return Sprite(surface, (0, 0))

    def _map(self) -> tuple[bytes, Callable[[int], set[int]]]:
        """The pixels behind the editor, and which of their values a swatch stands for."""
        sheet, swatches = self._context.session.loaded.sheet, self._editing.swatches
        if isinstance(self._editing.layer, VariantLayer):
            return self._art_pixels(), lambda entry: {entry}
        pixels = canvas.flatten(Frame((), [*self._context.scenes.top.drawn(), *self.samples()]))
        if self._editing.layer is TEXT:
            return pixels, lambda number: {sheet.dress[number]}
        return pixels, lambda place: {n for n, color in enumerate(sheet.palette) if color == swatches[place]}

    def _art_pixels(self) -> bytes:
        """The art's own entries, as they lie under what a variant and a palette have made of them."""
        session, shown = self._context.session, self._context.themes.current
        own = Theme(session.loaded.art, session.settings)
        twins = dict(zip((*shown.blocks, *shown.explosion), (*own.blocks, *own.explosion), strict=True))
        sprites = (*self._context.scenes.top.sprites(), *self.samples())
        cells = [Sprite(twins[surface], at) for surface, at in sprites if surface in twins]
        return canvas.flatten(Frame((), [own.backdrop, *cells]))


@lru_cache(1)
def _panel(theme: Theme) -> list[Sprite]:
    return BoardView(Match(Game(1, 4))).panel(theme)
