"""The course of a game: from the high scores, through play, to the name, the card and the table again."""

from collections.abc import Callable
from datetime import date
from functools import partial

from side_amiga.base.i18n import _
from side_amiga.intuition.gadgets import Action
from side_amiga.rules import replay
from side_amiga.rules.game import Game
from side_amiga.rules.learn.daily import day_of, seed_of
from side_amiga.rules.learn.recipe import FIRST_TARGET
from side_amiga.scenes.context import Context
from side_amiga.scenes.dialogs.how_to_play import HowToPlay
from side_amiga.scenes.dialogs.name_entry import NameEntry
from side_amiga.scenes.learn.opening import next_lesson, playback, show_lessons, show_puzzles
from side_amiga.scenes.learn.result_card import ResultCard
from side_amiga.scenes.recording.requester import ask_to_record
from side_amiga.scenes.scene import Scene
from side_amiga.scenes.screens.cover import Cover
from side_amiga.scenes.screens.demo import Demo
from side_amiga.scenes.screens.game_over import GameOver
from side_amiga.scenes.screens.high_scores import HighScoreScreen, Ways, about_today
from side_amiga.scenes.screens.play import Play
from side_amiga.scenes.workshop.browser import browse
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.store.scores import SHOWN, Entry, Scores


def high_scores(context: Context, new: Entry | None = None) -> HighScoreScreen:
    """The scene at the bottom of the stack."""
    scenes, scores = context.scenes, context.stores.scores

    def watch(entry: Entry) -> None:
        scenes.push(playback(context, scores.replay(entry)))

    ways = Ways(
        start=partial(start, context),
        watch=watch,
        demo=lambda: scenes.push(Demo(context)),
        lessons=partial(show_lessons, context),
        puzzles=partial(show_puzzles, context),
        todays_game=partial(start_todays_game, context),
        packs=lambda: browse(Workshop(context)),
    )
    streak = partial(_streak, context)
    return HighScoreScreen(context.themes, context.session, context.ui, scores.top, ways, streak, new)


def begin(context: Context, first: replay.Replay | str = "cover") -> None:
    """Start with a new "game", with a replay to watch and then quit, or with the "cover".

    A game that was left unfinished takes the cover's place.
    """
    context.scenes.reset(high_scores(context))
    if isinstance(first, replay.Replay):
        context.scenes.go(_Exit(context), playback(context, first))
    elif first == "game":
        new_game(context)
    else:
        resumed = any(resume(context, kept) for kept in context.stores.saved_game.others())
        if not resumed and context.session.loaded.cover:
            context.scenes.push(Cover(context))


def start(context: Context) -> None:
    _after_the_rules(context, partial(new_game, context))


def start_todays_game(context: Context) -> None:
    def play() -> None:
        play_seed(context, seed_of(date.today()))
        context.ui.tell(about_today(_streak(context)))

    _after_the_rules(context, play)


def teach(context: Context, then: Callable[[], None] | None = None) -> None:
    context.stores.preferences.set_note("taught", "yes")
    if context.scenes.top.shows == "cover":  # its palette has no colours for the blocks
        context.scenes.pop()
    context.ui.ask(HowToPlay(context.themes, then))


def new_game(context: Context) -> None:
    play_seed(context, next(context.seeds))


def play_seed(context: Context, seed: int, colors: int | None = None) -> None:
    _play(context, Game(seed, colors or context.session.settings.colors))
    context.cues.append("sound_new")


def resume(context: Context, kept: replay.Replay) -> bool:
    """Go on with a kept game, paused. Returns whether it could be played."""
    if game := context.stores.saved_game.resume(kept):
        _play(context, game).paused = not game.over
    return game is not None


def stop(context: Context) -> None:
    if game := context.scenes.top.playing:
        _enter_score(context, game)


def same_squares(context: Context) -> None:
    if last := context.scenes.top.playing or _last_game(context):
        play_seed(context, last.seed, last.colors)


def show_last_game(context: Context) -> None:
    if recorded := _last_game(context):
        context.scenes.go(card(context, replay.play(recorded)))


def card(context: Context, game: Game) -> ResultCard:
    scenes = context.scenes
    actions = [
        Action(_("Play Again"), partial(new_game, context), keys=("p",)),
        Action(_("Same Squares"), partial(play_seed, context, game.seed, game.colors), keys=("s",)),
        Action(_("Review"), lambda: scenes.push(playback(context, replay.record(game))), keys=("r",)),
        *([next_lesson(context)] if game.state.best_wave < FIRST_TARGET else []),
        Action(_("Record..."), partial(ask_to_record, context)),
        Action(_("High Scores"), scenes.pop),
    ]
    return ResultCard(context.themes, game, actions, scenes.pop, context.stores.progress)


class _Exit(Scene):
    """Going back to it ends the program."""

    def __init__(self, context: Context) -> None:
        super().__init__(context.themes)
        self._ui = context.ui

    def shown(self) -> None:
        self._ui.quit()


def _streak(context: Context) -> int:
    return context.stores.progress.streak(date.today())


def _after_the_rules(context: Context, play: Callable[[], None]) -> None:
    """Before a player's first game, How to Play is shown."""
    if context.stores.preferences.note("taught"):
        play()
    else:
        teach(context, play)


def _play(context: Context, game: Game) -> Play:
    context.scenes.go()  # first, so that a game which it puts aside is kept before this one begins
    play = Play(*context.board(game), context.ui, context.stores.saved_game, partial(_end, context))
    context.scenes.push(play)
    return play


def _end(context: Context, play: Play) -> None:
    enter = partial(_enter_score, context, play.match.game)
    if play.match.game.over:
        context.scenes.replace(GameOver(play, enter))
    else:
        enter()


def _enter_score(context: Context, game: Game) -> None:
    ui, stores = context.ui, context.stores

    def finish(name: str | None) -> None:
        entry = None
        if name:
            with ui.attempt():
                entry = stores.scores.add(name, replay.record(game))
                stores.preferences.set_note("name", entry.name)
        stores.saved_game.forget(game)
        context.scenes.reset(high_scores(context, entry), card(context, game))

    if game.moves or game.over:  # a game started by mistake must not replace the last real one
        stores.progress.keep_last_game(replay.record(game))
    if game.moves and (day := day_of(game.seed, date.today())):
        stores.progress.mark_played(day)
    if game.state.score and (earned := _place_earned(stores.scores, game)):
        offered = stores.preferences.note("name") or ""
        ui.ask(NameEntry(*earned, game.state.score, offered, finish, game.over))
    else:
        finish(None)


def _place_earned(scores: Scores, game: Game) -> tuple[str, int] | None:
    """The name requester's title, and the place. Today's Game always has one, so friends can compare."""
    score = game.state.score
    if (place := scores.rank(game.colors, score)) <= SHOWN:
        return _("A new high score"), place
    if day_of(game.seed, date.today()):
        rivals = scores.best_of_each(game.colors, game.seed)
        return _("Today's Game"), 1 + sum(entry.score >= score for entry in rivals)
    return None


def _last_game(context: Context) -> replay.Replay | None:
    if not (recorded := context.stores.progress.last_game()):
        context.ui.tell(_("You have not finished a game yet."))
    return recorded
