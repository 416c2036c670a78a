"""The cover picture."""

from side_amiga.formats.colors import Cycle, Palette
from side_amiga.formats.picture import Picture
from side_amiga.intuition.canvas import SCREEN, Sprite, from_indices
from side_amiga.intuition.events import Input, Key, Pressed
from side_amiga.scenes.context import Context
from side_amiga.scenes.scene import Scene

_LENGTH = 225  # ticks


class Cover(Scene):
    """Make one only if the session has loaded a cover. It shows a newly saved one from the start."""

    shows = "cover"

    def __init__(self, context: Context) -> None:
        super().__init__(context.themes)
        self._session, self._scenes = context.session, context.scenes
        assert context.session.loaded.cover
        self._show(context.session.loaded.cover)

    def handle(self, event: Input) -> None:
        if isinstance(event, Pressed | Key):
            self._scenes.pop()

    def tick(self) -> None:
        self._left -= 1
        if self._left == 0:
            self._scenes.pop()

    def idle_ticks(self) -> int:
        return self._left

    def sprites(self) -> list[Sprite]:
        if (saved := self._session.loaded.cover) and saved is not self._picture:
            self._show(saved)
        return [self._sprite]

    def colors(self) -> tuple[Palette, tuple[Cycle, ...]]:
        return self._picture.palette, self._picture.cycles

    def _show(self, picture: Picture) -> None:
        self._picture = picture
        self._sprite = Sprite(from_indices(picture.pixels, SCREEN.size), (0, 0))
        self._left = _LENGTH
