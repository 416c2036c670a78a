"""Which scene follows which."""

import random
from collections.abc import Callable
from typing import TYPE_CHECKING

from side_amiga.rules import replay
from side_amiga.rules.game import MAX_SEED, Game
from side_amiga.scenes.scene import Scene, Stage
from side_amiga.scenes.screens.cover import Cover
from side_amiga.scenes.screens.game_over import GameOver
from side_amiga.scenes.screens.high_scores import PLACES, HighScoreScreen
from side_amiga.scenes.screens.play import Play
from side_amiga.scenes.screens.showcase import Showcase
from side_amiga.session.saved_game import forget_game, last_name

if TYPE_CHECKING:
    from side_amiga.store.scores import Entry


class Navigator:
    """Scenes that few runs reach soon are imported when they are, to keep the launch quick."""

    scene: Scene

    def __init__(self, stage: Stage, seed: int | None = None) -> None:
        """`seed` is for the first game."""
        self.stage = stage
        self._seed = seed

    @property
    def play(self) -> Play | None:
        return self.scene if isinstance(self.scene, Play) else None

    def begin(self) -> None:
        if kept := self.stage.memory.paused_game():
            self.scene = Play(self.stage, replay.play(kept), self._end_game, kept=True)
        else:
            self.show_cover()

    def show_cover(self) -> None:
        if picture := self.stage.resources.cover:
            self.scene = Cover(self.stage, picture, self.show_table)
        else:
            self.show_table()

    def show_table(self, new: "Entry | None" = None) -> None:
        self.scene = HighScoreScreen(
            self.stage, start=self.start, watch=self._watch_entry, idle=self.show_demo, new=new
        )

    def show_demo(self) -> None:
        from side_amiga.scenes.screens.demo import Demo

        self.scene = Demo(self.stage, random.randint(0, MAX_SEED), self.show_table, self.show_cover)

    def watch(self, game: replay.Replay, back: Callable[[], None]) -> None:
        from side_amiga.scenes.screens.demo import Playback

        self.scene = Playback(self.stage, game, back)

    def start(self) -> None:
        if self.stage.memory.note("taught"):
            self.new_game()
        else:
            self.teach(self.new_game)

    def teach(self, then: Callable[[], None] | None = None) -> None:
        from side_amiga.scenes.dialogs.how_to_play import HowToPlay

        self.stage.memory.set_note("taught", "yes")
        self.leave_cover()
        self.stage.ask(HowToPlay(self.stage, then))

    def leave_cover(self) -> None:
        """For what is drawn with the sheet's colours."""
        if isinstance(self.scene, Cover):
            self.show_table()

    def show_sheet(self) -> None:
        """Unless a game is showing it already."""
        if not isinstance(self.scene, Play | GameOver | Showcase):
            self.scene = Showcase(self.stage, self.show_table)

    def new_game(self) -> None:
        seed, self._seed = random.randint(0, MAX_SEED) if self._seed is None else self._seed, None
        self.scene = Play(self.stage, Game(seed, self.stage.settings.colors), self._end_game)

    def stop(self) -> None:
        if self.play:
            self._enter_score(self.play)

    def _watch_entry(self, entry: "Entry") -> None:
        with self.stage.attempt():
            self.watch(self.stage.scores.replay(entry), self.show_table)

    def _end_game(self, play: Play) -> None:
        if play.match.game.over:
            self.scene = GameOver(play, lambda: self._enter_score(play))
        else:
            self.stop()

    def _enter_score(self, play: Play) -> None:
        from side_amiga.scenes.dialogs.name_entry import NameEntry

        stage, game = self.stage, play.match.game

        def finish(name: str | None) -> None:
            entry = None
            if name:
                with stage.attempt():
                    entry = stage.scores.add(name, replay.record(game))
                    stage.memory.set_note("name", entry.name)
            forget_game(stage, game)
            self.show_table(entry)

        place = stage.scores.rank(game.colors, game.state.score)
        if game.state.score and place <= PLACES:
            stage.ask(NameEntry(place, game.state.score, last_name(stage), finish, stage.device == "pad"))
        else:
            finish(None)
