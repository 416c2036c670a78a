"""A part of a game, played again away from the screen by the scene that the screen uses."""

from collections.abc import Iterator
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.intuition.canvas import Frame
from side_amiga.rules import replay
from side_amiga.rules.game import TICKS_PER_SECOND, Game, largest_wave
from side_amiga.rules.learn.recipe import DEMO_SEEDS, recipe_game
from side_amiga.rules.replay import Replay
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.board.scene import BoardScene
from side_amiga.scenes.fade import TICKS as FADE_TICKS
from side_amiga.scenes.fade import Fade
from side_amiga.scenes.theme import LiveTheme
from side_amiga.session.loading import Loaded
from side_amiga.settings import Settings

LONGEST = limits.RECORDING_SECONDS * TICKS_PER_SECOND

_BEFORE_A_WAVE, _AFTER_A_PUSH = 125, 30  # on the game's clock
_LAST_LOOK = 30


class Look(NamedTuple):
    suffix: str = ".gif"
    scale: int = 1
    lined: bool = False


class Clip(NamedTuple):
    """A replay from `start` on the game's clock, to its end or for `most` ticks of the screen's."""

    replay: Replay
    start: int = 0
    most: int = LONGEST

    def ticks(self) -> int:
        """How long it takes to show. That is longer than on the game's clock, which stops for a wave."""
        match = self.match()
        for tick in range(self.most - _LAST_LOOK):
            if match.has_shown(self.replay):
                return tick + _LAST_LOOK
            match.follow(self.replay)
        return self.most

    def match(self) -> Match:
        return Match(replay.play(_until(self.replay, self.start - 1)._replace(end=self.start)))


def stretch(played: Replay, first: int, last: int, lead: int = _AFTER_A_PUSH) -> Clip:
    """From `lead` ticks before one push to just after another. They count from 0."""
    end = min(played.end, played.moves[last][0] + _AFTER_A_PUSH)
    return Clip(_until(played, end), max(0, played.moves[first][0] - lead))


def waves_of(played: Replay) -> list[int]:
    """The size of the largest wave that each push makes, or 0."""
    game, waves = Game(played.seed, played.colors), []
    for tick, row in played.moves:
        game.run_to(tick)
        waves.append(largest_wave(game.push(row)))
    return waves


def best_wave(played: Replay) -> Clip:
    """The first of the largest waves, with the pushes that lead to it."""
    waves = waves_of(played)
    push = waves.index(max(waves))
    return stretch(played, push, push, _BEFORE_A_WAVE)


def demo() -> Clip:
    game = recipe_game(DEMO_SEEDS[0])
    game.run_to(game.tick + _AFTER_A_PUSH)
    return best_wave(replay.record(game))


def _until(played: Replay, end: int) -> Replay:
    return played._replace(moves=tuple(move for move in played.moves if move[0] <= end), end=end)


class _Unchanging(NamedTuple):
    """Stands in for the session."""

    loaded: Loaded
    settings: Settings
    loads: int = 0


def frames(loaded: Loaded, clip: Clip, ticks: range) -> Iterator[Frame]:
    """A frame for each of those ticks. The last ones fade into the first, so that the recording loops."""
    fading = [tick for tick in ticks[-FADE_TICKS // ticks.step :] if tick > TICKS_PER_SECOND]
    played = _played(loaded, clip, ticks[: len(ticks) - len(fading)])
    yield (first := next(played))
    last, limited = first, bool(loaded.colors)
    for last in played:
        yield last
    for tick in fading:
        fade = Fade(last, FADE_TICKS + tick - ticks[-1] - 1)
        leaving = fade.leaving(limited=limited)
        yield leaving or first._replace(palette=fade.arriving(first.palette, limited=limited))


def _played(loaded: Loaded, clip: Clip, ticks: range) -> Iterator[Frame]:
    """It makes a theme of its own, so any thread may run it."""
    themes = LiveTheme(_Unchanging(loaded, loaded.settings))
    scene = BoardScene(themes, clip.match(), best=0)
    for tick in range(ticks.stop):
        themes.living.follow(scene.mood(), at_once=not tick)
        scene.aim_as_in(clip.replay)
        if tick in ticks:
            themes.animate(tick)
            yield Frame(scene.palette(tick), scene.drawn())
        scene.match.follow(clip.replay)
