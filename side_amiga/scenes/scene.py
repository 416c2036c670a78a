"""What a scene is, and the stack of them."""

from functools import lru_cache
from typing import Literal

from pygame import Rect

from side_amiga.formats.colors import Cycle, Palette
from side_amiga.imaging.living import Mood
from side_amiga.intuition.canvas import BLACK, WHITE, WIDTH, Sprite, blank, centred, fill_rounded
from side_amiga.intuition.events import Input
from side_amiga.intuition.font import label, typewriter
from side_amiga.rules.game import Game
from side_amiga.rules.replay import Replay
from side_amiga.scenes.cues import Tune
from side_amiga.scenes.fade import towards
from side_amiga.scenes.theme import LiveTheme, Theme

FOREVER = 10**6
"""Idle ticks that only input ends."""
HINT_TOP = 222

Shows = Literal["cover", "table", "sheet", ""]


class Scene:
    """Input and ticks in; sprites and sound cues out."""

    tune: Tune | None = "song_start"
    takes_escape = False
    """Whether Esc is the scene's own. Elsewhere it opens the menus."""
    takes_pushes = False
    """Whether Space and Return push a square. Menus then open with no item chosen, in case one comes late."""
    shows: Shows = ""
    """Which of a pack's art the workshop can point to here."""
    interruptible = True
    """Whether the workshop may put another scene in its place, unasked."""
    leavable = True
    """False while a lost game has yet to be entered."""
    fades_in = True
    playing: Game | None = None
    """The player's own game against the clock, if that is what it shows."""
    paused = False
    replay: Replay | None = None
    """The finished game that it shows."""

    def __init__(self, themes: LiveTheme) -> None:
        self.themes = themes

    @property
    def theme(self) -> Theme:
        return self.themes.current

    @property
    def stopped_at(self) -> int | None:
        """If it has paused its `replay`, how many pushes have been made."""
        return None

    def seek(self, push: int) -> None:
        """Pause its `replay` when so many pushes have been made. Most scenes cannot."""

    def handle(self, event: Input) -> None:
        pass

    def tick(self) -> None:
        pass

    def idle_ticks(self) -> int:
        """Ticks until it next looks different of its own accord."""
        return 1

    def sprites(self) -> list[Sprite]:
        return []

    def drawn(self) -> list[Sprite]:
        """Its sprites, in the pack's colours. The cover has a palette of its own."""
        return self.sprites() if self.shows == "cover" else self.theme.dressed(self.sprites())

    def keep_clear(self) -> list[Rect]:
        """What a notice must not hide."""
        return []

    def colors(self) -> tuple[Palette, tuple[Cycle, ...]]:
        return self.themes.colors

    def palette(self, ticks: int, covered: tuple[Palette, tuple[Cycle, ...]] | None = None) -> Palette:
        """The colours at that tick. Under a menu or a requester they are `covered`, with no flash."""
        palette, cycles = covered or self.colors()
        if not self.themes.flashes:
            return palette
        palette = self.themes.living.cycled(palette, cycles, ticks)
        return towards(palette, WHITE, 0 if covered else self.glare(), limited=self.themes.limited)

    def mood(self) -> Mood:
        """Where the colours that follow a game should be heading."""
        return Mood()

    def glare(self) -> float:
        """How far towards white the screen is flashing."""
        return 0.0

    def hushed(self) -> bool:
        """Whether the tune should make way for the effects."""
        return False

    def set_focus(self, focused: bool) -> None:
        pass

    def toggle_pause(self) -> None:
        pass

    def shown(self) -> None:
        """It has come to the top of the stack, for the first time or again."""

    def put_aside(self) -> None:
        """The player has gone elsewhere before it ended."""
        self.abandon()

    def abandon(self) -> None:
        """The program is ending."""


class SceneStack:
    """The top one fills the screen. The bottom one is the high scores, to which all ways lead back."""

    def __init__(self) -> None:
        self.all: list[Scene] = []

    @property
    def top(self) -> Scene:
        return self.all[-1]

    def reset(self, *scenes: Scene) -> None:
        """Make these the whole stack, from the bottom up."""
        self.all = list(scenes)
        self.top.shown()

    def push(self, scene: Scene) -> None:
        self.reset(*self.all, scene)

    def pop(self) -> None:
        self.reset(*self.all[:-1])

    def replace(self, scene: Scene) -> None:
        self.reset(*self.all[:-1], scene)

    def go(self, *scenes: Scene) -> None:
        """Put aside all but the bottom one, and push these. It is how a menu or a drop changes the scene."""
        for scene in self.all[:0:-1]:
            scene.put_aside()
        self.reset(self.all[0], *scenes)


@lru_cache(4)
def hint(text: str) -> Sprite:
    """A line at the bottom. It has a black strip, since an outline is lost in a short palette's dither."""
    letters = label(text, WHITE, typewriter())
    strip = blank(letters.width + 16, letters.height + 2)
    fill_rounded(strip, strip.get_rect(), BLACK)
    strip.blit(letters, (8, 1))
    return centred(strip, WIDTH // 2, HINT_TOP)
