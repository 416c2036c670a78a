"""What a scene is."""

from functools import lru_cache

from pygame import Rect

from side_amiga.formats.picture import Cycle, Palette
from side_amiga.intuition.canvas import BLACK, WHITE, WIDTH, Sprite, blank, centred
from side_amiga.intuition.events import Input
from side_amiga.intuition.font import label, typewriter
from side_amiga.scenes.cues import Tune
from side_amiga.scenes.theme import LiveTheme, Theme

FOREVER = 10**6
"""Idle ticks that only input ends."""
HINT_TOP = 222


class Scene:
    """Input and ticks in; sprites and sound cues out."""

    tune: Tune | None = "song_start"
    takes_escape = False
    """Whether Esc is the scene's own. Elsewhere it opens the menus."""

    def __init__(self, themes: LiveTheme) -> None:
        self.themes = themes

    @property
    def theme(self) -> Theme:
        return self.themes.current

    def handle(self, event: Input) -> None:
        pass

    def tick(self) -> None:
        pass

    def idle_ticks(self) -> int:
        """Ticks until it next looks different of its own accord."""
        return 1

    def sprites(self) -> list[Sprite]:
        raise NotImplementedError

    def keep_clear(self) -> list[Rect]:
        """What a notice must not hide."""
        return []

    def colors(self) -> tuple[Palette, tuple[Cycle, ...]]:
        return self.themes.edited or (self.theme.sheet.palette, self.theme.sheet.cycles)

    def glare(self) -> float:
        """How far towards white the screen is flashing."""
        return 0.0

    def set_focus(self, focused: bool) -> None:
        pass

    def abandon(self) -> None:
        """The program is ending."""


@lru_cache(4)  # the same sprite is not drawn again
def hint(text: str) -> Sprite:
    """On a strip of its own, since an outline is lost in the dither of a short palette."""
    letters = label(text, WHITE, typewriter())
    strip = blank(letters.width + 16, letters.height + 2)
    for inset in (0, -2), (-4, 0):  # which rounds its corners
        strip.fill(BLACK, strip.get_rect().inflate(inset))
    strip.blit(letters, (8, 1))
    return centred(strip, WIDTH // 2, HINT_TOP)
