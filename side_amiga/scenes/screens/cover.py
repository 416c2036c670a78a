"""The cover picture."""

from collections.abc import Callable

from side_amiga.formats.picture import Cycle, Palette, Picture
from side_amiga.intuition.canvas import SCREEN, Sprite, from_indices
from side_amiga.intuition.events import Input, Key, Pressed
from side_amiga.scenes.scene import Scene
from side_amiga.scenes.theme import LiveTheme
from side_amiga.session.palette_choice import PaletteChoice

_LENGTH = 225


class Cover(Scene):
    def __init__(self, themes: LiveTheme, palettes: PaletteChoice, then: Callable[[], None]) -> None:
        super().__init__(themes)
        assert palettes.cover
        self._palettes = palettes
        self._then = then
        self._show(palettes.cover)

    def handle(self, event: Input) -> None:
        if isinstance(event, Pressed | Key):
            self._then()

    def tick(self) -> None:
        self._left -= 1
        if self._left == 0:
            self._then()

    def idle_ticks(self) -> int:
        return self._left

    def sprites(self) -> list[Sprite]:
        if (saved := self._palettes.cover) and saved is not self._picture:
            self._show(saved)
        return [self._sprite]

    def colors(self) -> tuple[Palette, tuple[Cycle, ...]]:
        return self._picture.palette, self._picture.cycles

    def _show(self, picture: Picture) -> None:
        self._picture = picture
        self._sprite = Sprite(from_indices(picture.pixels, SCREEN.size), (0, 0))
        self._left = _LENGTH
