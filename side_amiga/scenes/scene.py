"""What all scenes share, and what a scene is."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from side_amiga.base.errors import SideError, Warn
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.formats.picture import Cycle, Palette
from side_amiga.intuition.canvas import WIDTH, Point, Sprite, centred
from side_amiga.intuition.events import Input
from side_amiga.intuition.font import outlined
from side_amiga.intuition.requester import Message, Requester
from side_amiga.scenes.notices import Notices
from side_amiga.scenes.theme import Theme
from side_amiga.session.assets import Resources
from side_amiga.settings import Options, Settings
from side_amiga.store.preferences import Preferences

if TYPE_CHECKING:
    from side_amiga.store.scores import Scores

Cue = Literal["sound_new", "sound_push", "sound_line", "sound_lost"]
Tune = Literal["song_start", "song_game"]

FOREVER = 10**6
"""A rest that only input ends."""


class Stage:
    def __init__(self, options: Options, report: Warn) -> None:
        self.notices = Notices()
        self.cues: list[Cue] = []
        self.requesters: list[Requester] = []
        self.pointer: Point | None = None
        self.device: Literal["mouse", "keys", "pad"] = "mouse"
        """What the player used last."""
        self.edited: tuple[Palette, tuple[Cycle, ...]] | None = None
        """The palette editor's colours, shown in place of the sheet's."""
        self.quitting = False
        self._report = report
        self.memory = Preferences(self.warn)
        self.resources = Resources(options, self.memory, self.warn)

    @property
    def settings(self) -> Settings:
        return self.resources.settings

    @property
    def look(self) -> Theme:
        return self.resources.look

    @cached_property
    def scores(self) -> "Scores":
        from side_amiga.store.scores import Scores

        return Scores(self.warn)

    def warn(self, message: str) -> None:
        self._report(message)
        self.notices.add(message, warning=True)

    def tell(self, message: str) -> None:
        self.notices.add(message, warning=False)

    def ask(self, requester: Requester) -> None:
        requester.by_keys = self.device != "mouse"
        self.requesters.append(requester)

    def quit(self) -> None:
        self.quitting = True

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """For what the player has just asked for: if it fails, a requester says why."""
        try:
            yield
        except SideError as error:
            self._report(str(error))
            self.ask(Message("Side", printable(str(error)), [(_("OK"), None)]))


class Scene:
    """Input and ticks in; sprites and sound cues out."""

    tune: Tune | None = "song_start"
    watched = False
    """Any key leaves it, even Esc, which elsewhere opens the menus."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def handle(self, event: Input) -> None:
        pass

    def tick(self) -> None:
        pass

    def idle_ticks(self) -> int:
        """Ticks until it next looks different of its own accord."""
        return 1

    def sprites(self) -> list[Sprite]:
        raise NotImplementedError

    def colors(self) -> tuple[Palette, tuple[Cycle, ...]]:
        return self.stage.edited or (self.stage.look.sheet.palette, self.stage.look.sheet.cycles)

    def glare(self) -> float:
        """How far towards white the screen is flashing."""
        return 0.0

    def set_focus(self, focused: bool) -> None:
        pass

    def abandon(self) -> None:
        """The program is ending."""


def hint(text: str) -> Sprite:
    return centred(outlined(text), WIDTH // 2, 222)
