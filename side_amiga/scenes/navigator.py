"""Which scene follows which. It hands each the parts that it uses."""

import random
from collections.abc import Callable
from datetime import date
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from side_amiga.base.i18n import _
from side_amiga.rules import replay
from side_amiga.rules.game import SHORT_SEEDS, Game
from side_amiga.rules.learn.daily import recent_days, seed_of
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.board.view import BoardScene
from side_amiga.scenes.cues import Cue
from side_amiga.scenes.dialogs.name_entry import NameEntry
from side_amiga.scenes.scene import Scene
from side_amiga.scenes.screens.cover import Cover
from side_amiga.scenes.screens.game_over import GameOver
from side_amiga.scenes.screens.high_scores import HighScoreScreen
from side_amiga.scenes.screens.play import Play
from side_amiga.scenes.screens.showcase import Showcase
from side_amiga.scenes.theme import LiveTheme
from side_amiga.scenes.ui import Ui
from side_amiga.session import Session
from side_amiga.store.scores import SHOWN, Entry

if TYPE_CHECKING:
    from side_amiga.scenes.learn.routes import LearnRoutes


class Navigator:
    def __init__(self, session: Session, ui: Ui, seed: int | None = None) -> None:
        """`seed` is for the first game."""
        self.session = session
        self.ui = ui
        self.themes = LiveTheme(session.settings, session.assets, session.palettes)
        self.scene = Scene(self.themes)
        self.cues: list[Cue] = []
        self._stores = session.stores
        self._seed = seed
        self._demo: Scene | None = None

    @property
    def play(self) -> Play | None:
        return self.scene if isinstance(self.scene, Play) else None

    @cached_property
    def learn(self) -> "LearnRoutes":
        from side_amiga.scenes.learn.routes import LearnRoutes  # a door, as the menus are

        return LearnRoutes(self)

    def begin(self) -> None:
        if not any(map(self.resume, self._stores.saved_game.others())):
            self.show_cover()

    def resume(self, kept: replay.Replay) -> bool:
        if game := self._stores.saved_game.resume(kept):
            self._start_playing(game).paused = not game.over
        return game is not None

    def show_cover(self) -> None:
        if self.session.assets.cover:
            self.scene = Cover(self.themes, self.session.palettes, self.show_high_scores)
        else:
            self.show_high_scores()

    def show_high_scores(self, new: Entry | None = None) -> None:
        parts = self.themes, self.session.settings, self.ui, self._stores.scores.top
        self.scene = HighScoreScreen(
            *parts, start=self.start, watch=self._watch, idle=self.show_demo, new=new
        )

    def show_demo(self) -> None:
        from side_amiga.scenes.screens.demo import Demo  # a door: it brings the search

        game = Game(random.randrange(SHORT_SEEDS), self.session.settings.current.colors)
        self.scene = self._demo = Demo(*self.board(game), self.show_high_scores, self.show_cover)

    def watch(self, recorded: replay.Replay, back: Callable[[], None]) -> None:
        self.learn.watch(recorded, back)

    def open_dropped(self, path: Path) -> bool:
        """Whether it is a replay or a puzzle file, and so has been dealt with."""
        return self.learn.open_if_known(path)

    def start(self) -> None:
        if self._stores.preferences.note("taught"):
            self.new_game()
        else:
            self.teach(self.new_game)

    def teach(self, then: Callable[[], None] | None = None) -> None:
        from side_amiga.scenes.dialogs.how_to_play import HowToPlay  # a door: most see it once

        self._stores.preferences.set_note("taught", "yes")
        self.leave_cover()
        self.ui.ask(HowToPlay(self.themes, then))

    def leave_cover(self) -> None:
        """For what is drawn with the sheet's colours."""
        if isinstance(self.scene, Cover):
            self.show_high_scores()

    def show_sheet(self) -> None:
        """Unless a game is showing it already."""
        if self.scene is self._demo or not isinstance(self.scene, BoardScene | GameOver | Showcase):
            self.scene = Showcase(self.themes, self.show_high_scores)

    def new_game(self) -> None:
        seed, self._seed = random.randrange(SHORT_SEEDS) if self._seed is None else self._seed, None
        self.play_seed(seed)

    def play_seed(self, seed: int, colors: int | None = None) -> None:
        self.put_game_aside()
        self._start_playing(Game(seed, colors or self.session.settings.current.colors))
        self.cues.append("sound_new")

    def put_game_aside(self) -> None:
        """Before another scene takes the place of a game that has not ended."""
        if self.play and self.play.match.game.moves:
            self.play.abandon()
            self._stores.saved_game.tell_kept()

    def stop(self) -> None:
        if self.play:
            self._enter_score(self.play.match.game)

    def board(self, game: Game) -> tuple[LiveTheme, Match, int]:
        """What every scene with a well needs."""
        best = max((entry.score for entry in self._stores.scores.top(game.colors, 1)), default=0)
        return self.themes, Match(game, self.cues.append), best

    def _start_playing(self, game: Game) -> Play:
        self.scene = play = Play(*self.board(game), self.ui, self._stores.saved_game, self._end_game)
        return play

    def _watch(self, entry: Entry) -> None:
        with self.ui.attempt():
            self.watch(self._stores.scores.replay(entry), self.show_high_scores)

    def _end_game(self, play: Play) -> None:
        if play.match.game.over:
            self.scene = GameOver(play, lambda: self._enter_score(play.match.game))
        else:
            self.stop()

    def _enter_score(self, game: Game) -> None:
        ui, scores, preferences = self.ui, self._stores.scores, self._stores.preferences

        def finish(name: str | None) -> None:
            entry = None
            if name:
                with ui.attempt():
                    entry = scores.add(name, replay.record(game))
                    preferences.set_note("name", entry.name)
            self._stores.saved_game.forget(game)
            self.learn.result(game, partial(self.show_high_scores, entry))

        self.learn.remember(game)
        if game.state.score and (earned := self._place_earned(game)):
            offered = preferences.note("name") or ""
            ui.ask(NameEntry(*earned, game.state.score, offered, finish, ui.device == "pad"))
        else:
            finish(None)

    def _place_earned(self, game: Game) -> tuple[str, int] | None:
        """What it has earned, and its place. Today's Game always has one, or no friend could compare."""
        scores, score = self._stores.scores, game.state.score
        if (place := scores.rank(game.colors, score)) <= SHOWN:
            return _("A new high score"), place
        if game.seed in map(seed_of, recent_days(date.today())):
            rivals = scores.best_of_each(game.colors, game.seed)
            return _("Today's Game"), 1 + sum(entry.score >= score for entry in rivals)
        return None
