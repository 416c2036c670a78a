"""The ways between the Learn screens: the navigator's part behind the door."""

import random
import re
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from itertools import cycle
from pathlib import Path

from side_amiga.base.files import write_file
from side_amiga.base.i18n import _
from side_amiga.intuition.requesters.file_requester import FileRequester, first_drawer
from side_amiga.rules import replay
from side_amiga.rules.game import SHORT_SEEDS, Game, Moment
from side_amiga.rules.learn.puzzle import worked_out
from side_amiga.rules.learn.recipe import recipe_game
from side_amiga.rules.learn.review import Review
from side_amiga.rules.learn.untimed import PracticeGame
from side_amiga.rules.replay import Replay
from side_amiga.scenes.dialogs.replacing import write_or_ask
from side_amiga.scenes.learn import shelves
from side_amiga.scenes.learn.challenge import Placing, PuzzleScene
from side_amiga.scenes.learn.chooser import Chooser
from side_amiga.scenes.learn.guided_demo import SEEDS, GuidedDemo
from side_amiga.scenes.learn.lesson import LessonScene
from side_amiga.scenes.learn.playback import Exits, Playback
from side_amiga.scenes.learn.practice import Practice
from side_amiga.scenes.learn.result_card import ResultCard
from side_amiga.scenes.learn.shelves import Shelf
from side_amiga.scenes.learn.widgets.buttons import Action
from side_amiga.scenes.navigator import Navigator
from side_amiga.scenes.scene import Scene
from side_amiga.scenes.screens.game_over import GameOver
from side_amiga.session.replay_files import read_replay
from side_amiga.store.progress import Progress

Go = Callable[[], None]
_SNIFFED = 4096


class LearnRoutes:
    def __init__(self, navigator: Navigator) -> None:
        self._navigator = navigator
        self._ui = navigator.ui
        self._themes = navigator.themes
        self._cue = navigator.cues.append
        self._progress = Progress(navigator.session.stores.preferences)
        self._demo_seeds = cycle(SEEDS)

    def lessons(self) -> None:
        self._choose_from(shelves.lessons(), self._lesson)

    def puzzles(self) -> None:
        self._choose_from(shelves.puzzles(), self._puzzle)

    def practice(self) -> None:
        game = PracticeGame(random.randrange(SHORT_SEEDS), self._navigator.session.settings.current.colors)
        self._show(Practice(self._themes, game, self._cue, self._navigator.show_high_scores))

    def demo(self) -> None:
        recorded = replay.record(recipe_game(next(self._demo_seeds)))
        self.watch(recorded, self._navigator.show_high_scores, GuidedDemo)

    def watch(self, recorded: Replay, back: Go, kind: type[Playback] = Playback) -> None:
        def take_over(moment: Moment) -> None:
            game = PracticeGame(recorded.seed, recorded.colors, moment)
            self._show(Practice(self._themes, game, self._cue, partial(self._show, scene)))

        board = self._navigator.board(Game(recorded.seed, recorded.colors))
        scene = kind(*board, Review(recorded), Exits(take_over, partial(self._ask_to_save, recorded), back))
        self._show(scene)

    def result(self, game: Game, then: Go) -> None:
        navigator, recorded = self._navigator, replay.record(game)
        actions = [
            Action(_("Play Again"), navigator.new_game, ("p",)),
            Action(_("Same Squares"), partial(navigator.play_seed, game.seed, game.colors), ("s",)),
            Action(_("Review"), lambda: self.watch(recorded, partial(self.result, game, then)), ("r",)),
            Action(_("High Scores"), then),
        ]
        navigator.scene = ResultCard(self._themes, game, actions, then)

    def remember(self, game: Game) -> None:
        if game.moves or game.over:  # a start made by mistake is no reason to lose the last one
            self._progress.keep_last_game(replay.record(game))

    def last_game(self) -> None:
        with self._ui.attempt():
            if recorded := self._last_game():
                game = replay.play(recorded)
                self._navigator.put_game_aside()
                self.result(game, self._navigator.show_high_scores)

    def same_squares(self) -> None:
        play = self._navigator.play
        if last := play.match.game if play else self._last_game():
            self._navigator.play_seed(last.seed, last.colors)

    def ask_to_open(self) -> None:
        """For those who cannot drop a file."""
        self._navigator.leave_cover()
        self._ui.ask(
            FileRequester(
                _("Open puzzles or a replay"), _("Open"), first_drawer() / "puzzles.json", self.open
            )
        )

    def open_if_known(self, path: Path) -> bool:
        known = _kind_of_file(path)
        if known and isinstance(self._navigator.scene, GameOver):
            self._ui.tell(_("Drop it again once this game has been entered."))
        elif known:
            self.open(path)
        return bool(known)

    def open(self, path: Path) -> None:
        with self._ui.attempt():
            if _kind_of_file(path) == "replay":
                self.watch(read_replay(path)[0], self._navigator.show_high_scores)
            else:
                self._choose_from(shelves.from_file(path), self._puzzle)

    def _last_game(self) -> Replay | None:
        if not (recorded := self._progress.last_game()):
            self._navigator.leave_cover()
            self._ui.tell(_("You have not finished a game yet."))
        return recorded

    def _show(self, scene: Scene) -> None:
        self._navigator.put_game_aside()
        self._navigator.scene = scene

    def _choose_from(self, shelf: Shelf, play: Callable[[Shelf, int], None], at: int | None = None) -> None:
        leave = self._navigator.show_high_scores
        self._show(Chooser(self._themes, shelf, self._progress, at, partial(play, shelf), leave))

    def _lesson(self, shelf: Shelf, number: int) -> None:
        heading = _("Lesson {number} of {count}").format(number=number + 1, count=len(shelf.puzzles))
        placing = self._placing(shelf, number, heading, self._lesson)
        if number + 1 == len(shelf.puzzles):
            placing = placing._replace(onward=self.demo)
        self._show(LessonScene(self._themes, shelf.puzzles[number], placing))

    def _puzzle(self, shelf: Shelf, number: int) -> None:
        puzzle = shelf.puzzles[number]
        placing = self._placing(shelf, number, _("Puzzle {number}").format(number=number + 1), self._puzzle)
        proof = None if shelf.proven else worked_out(puzzle, self._ui.warn)
        self._show(PuzzleScene(self._themes, puzzle, placing, proof))

    def _placing(
        self, shelf: Shelf, number: int, heading: str, play: Callable[[Shelf, int], None]
    ) -> Placing:
        leave = partial(self._choose_from, shelf, play, number)
        onward = partial(play, shelf, number + 1) if number + 1 < len(shelf.puzzles) else leave
        return Placing(heading, shelf.name(shelf.puzzles[number]), self._progress, self._cue, onward, leave)

    def _ask_to_save(self, recorded: Replay) -> None:
        def write(path: Path) -> None:
            with self._ui.attempt():
                write_file(path, replay.encode(recorded), force=True)
                self._ui.tell(_("Saved {path}").format(path=path))

        confirm = partial(write_or_ask, self._ui, _("Save"), write)
        offered = first_drawer() / f"side-{recorded.seed}.json"
        self._ui.ask(FileRequester(_("Save the replay"), _("Save"), offered, confirm))


def _kind_of_file(path: Path) -> str | None:
    """By its first words, so that any name will do and a faulty file is still told what is wrong."""
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(_SNIFFED).replace(b"\0", b"")  # as good as decoding, for UTF-16
            opening = rb"(?s).{0,8}?\s*[{\[].*?\b"
            by_format = re.match(opening + rb"side-(replay|puzzles)\b", start)
            if found := by_format or re.match(opening + rb"(replay|moves|puzzles|well)\b", start):
                return "replay" if found[1] in (b"replay", b"moves") else "puzzles"
    return None
