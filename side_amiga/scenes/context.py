"""The few services that a scene, a menu or a requester may use."""

from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

from side_amiga.base.errors import Warn
from side_amiga.packs.amiga import Drawer
from side_amiga.rules.game import Game
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.cues import Cue
from side_amiga.scenes.recording.clips import Clip, Look
from side_amiga.scenes.scene import SceneStack
from side_amiga.scenes.theme import LiveTheme
from side_amiga.scenes.ui import Ui
from side_amiga.session import Session
from side_amiga.session.loading import Loaded
from side_amiga.session.stores import Stores


class Context(NamedTuple):
    session: Session
    stores: Stores
    ui: Ui
    themes: LiveTheme
    scenes: SceneStack
    cues: list[Cue]
    """Append a sound to have it played."""
    seeds: Iterator[int]
    """Each new game takes the next."""
    preview: Callable[[Path], bytes]
    """Draws a pack as a PNG, as a friend will see it."""
    amiga_drawer: Callable[[Path, Warn], Drawer]
    save_recording: Callable[[Loaded, Clip, Look, Path], int]
    """Writes a GIF or a WebP, and returns its size."""

    def board(self, game: Game) -> tuple[LiveTheme, Match, int]:
        """What a `BoardScene` is made from."""
        return self.themes, Match(game, self.cues.append), self.best_score(game.colors)

    def best_score(self, colors: int) -> int:
        return max((entry.score for entry in self.stores.scores.top(colors, 1)), default=0)
