"""Practice: the real game with help, on a ladder of steps from no clock to the real one."""

import random
from collections.abc import Callable
from functools import partial

from side_amiga.base.i18n import _, grouped
from side_amiga.imaging.living import Mood
from side_amiga.intuition.canvas import Sprite
from side_amiga.intuition.events import Input, Key
from side_amiga.intuition.gadgets import Action, Button, Buttons, Text
from side_amiga.intuition.requesters.requester import Requester
from side_amiga.rules import replay
from side_amiga.rules.events import Wave
from side_amiga.rules.game import SHORT_SEEDS, resolve_push
from side_amiga.rules.learn.coach import Coach
from side_amiga.rules.learn.ladder import STEPS, TimedGame
from side_amiga.rules.learn.recipe import FIRST_TARGET, Rule, advise, pattern_begun
from side_amiga.rules.learn.untimed import PracticeGame, Undoable
from side_amiga.rules.thinking import Thinking
from side_amiga.rules.well import push
from side_amiga.scenes.context import Context
from side_amiga.scenes.learn import marks
from side_amiga.scenes.learn.captions import Guide, reason, within_reach
from side_amiga.scenes.learn.exercise import Exercise
from side_amiga.scenes.learn.taught import facts
from side_amiga.store.games import Board, new_key


def practice_at(context: Context, step: int) -> "Practice":
    """The first step goes on with the last board that has the chosen number of colours, if there is one."""
    if step:
        return TimedPractice(context, step)
    colors = context.session.settings.colors
    boards = [board for board in context.stores.saved_game.boards() if board.start.colors == colors]
    return FreePractice(context, boards[0] if boards else new_board(colors))


def new_board(colors: int) -> Board:
    return Board(new_key(), replay.Replay(random.randrange(SHORT_SEEDS), colors, (), 0))


class Practice(Exercise):
    """What all the steps have in common."""

    tune = "song_game"

    def __init__(self, context: Context, game: Undoable, step: int) -> None:
        super().__init__(context.themes, game, context.cues.append, context.scenes.pop)
        self.step = step
        self._context, self._progress = context, context.stores.progress
        self._allowed = {"preview": STEPS[step].helps, "pattern": STEPS[step].pattern}
        self._shown = dict(self._allowed)

    def last_actions(self) -> list[Action]:
        return [
            self._switch(_("Preview"), "preview", "v"),
            self._switch(_("Pattern"), "pattern", "t"),
            Action(_("Clock"), lambda: self._context.ui.ask(_Steps(self.step, self.go_to)), keys=("c",)),
            self.leave_action(),
        ]

    def go_to(self, step: int) -> None:
        self.abandon()
        self._context.scenes.replace(practice_at(self._context, step))
        self._progress.choose_step(step)

    def shows_pattern(self) -> bool:
        return self._shown["pattern"]

    def sprites(self) -> list[Sprite]:
        sprites, state = super().sprites(), self._game.state
        if self._previewing and self.row is not None and not self.match.view.playing:
            sprites += marks.foreseen(self.theme, state.well, self.row, state.stack[0])
        return sprites

    def with_help(self, text: str) -> Guide:
        """The text, followed by how to begin and by what the push under the pointer would do."""
        lines = [text]
        if self.shows_pattern() and not pattern_begun(self._game.state.well):
            lines.append(_("First get four different colors into the bottom row. Then copy it."))
        if self._previewing and self.row is not None:
            lines.append(self._outcome(self.row))
        return Guide("\n".join(lines))

    @property
    def _previewing(self) -> bool:
        return self._shown["preview"] and not self._game.over

    def _outcome(self, row: int) -> str:
        state = self._game.state
        after, events = resolve_push(state, row)
        if waves := [str(len(event.cells)) for event in events if isinstance(event, Wave)]:
            text = _("This push makes a wave of {sizes}, for {score} points.")
            return text.format(sizes=" + ".join(waves), score=grouped(after.score - state.score))
        pushed = push(state.well, row, state.stack[0])
        if not pushed.pushed_out:
            return ""
        return _("This push gives back {given}.").format(given=f"{{{pushed.last}}}")

    def _switch(self, text: str, what: str, key: str) -> Action:
        on = self._shown[what]
        return Action(text, lambda: self._shown.update({what: not on}), self._allowed[what], (key,), on)


class FreePractice(Practice):
    """The first step. It has no clock and no end, and its board is kept."""

    def __init__(self, context: Context, board: Board) -> None:
        """It raises if the board's start cannot be played."""
        self.game = game = PracticeGame(board.start.seed, board.start.colors, replay.play(board.start).moment)
        self._best_given = game.state.best_wave
        for row in board.rows:
            game.push(row)
        super().__init__(context, game, 0)
        self._board, self._saved = board, context.stores.saved_game
        self._saved.flush()  # or this board's first push could overtake the last one's
        self._coach = Coach(game.colors)

    def actions(self) -> list[Action]:
        return [
            self.undo_action(),
            Action(_("Redo"), self._redo, self.game.undone is not None, keys=("y",)),
            Action(_("Restart"), self.restart, bool(self.game.moves), keys=("r",)),
            self.hint_action(),
            *self.last_actions(),
        ]

    def pushed(self) -> None:
        self._keep_board()
        # A player is moved up from here only once. Whoever comes back means to stay.
        if self._passed and self._progress.step() is None:
            self._progress.choose_step(1)

    def taken_back(self) -> None:
        self._keep_board()

    def abandon(self) -> None:
        self._saved.flush()

    def panel(self) -> list[Sprite]:
        state = self.match.view.state
        figures = (
            (_("Colors"), str(self.game.colors)),
            (_("Pushes"), grouped(len(self.game.moves))),
            (_("Last wave"), str(state.last_wave or "-")),
            (_("Best wave"), str(state.best_wave or "-")),
        )
        return facts(self.theme, _("Practice"), grouped(state.score), figures)

    def comment(self) -> Guide:
        if self._passed:
            return self.with_help(_("You are ready for a slow clock: choose Clock. Or play on here."))
        return self.with_help(_("There is no clock, and nothing here enters the high scores."))

    def find_hint(self) -> Thinking[Guide]:
        state = self.game.state
        advice, reach = yield from self._coach.hint(state)
        if not advice:
            return Guide(within_reach(reach), reach.rows[0], way=reach.rows)
        guide = reason(advice, state)
        if reach.wave >= FIRST_TARGET and advice.rule != Rule.CASH_IN:
            text = "\n".join((guide.text, _("Or cash in, as the numbers show."), within_reach(reach)))
            return guide._replace(text=text, way=reach.rows)
        return guide

    @property
    def _passed(self) -> bool:
        """A wave that a replay made before the player took over does not count."""
        return self.game.state.best_wave >= max(FIRST_TARGET, self._best_given + 1)

    def _keep_board(self) -> None:
        self._saved.keep_board(self._board._replace(rows=self.game.rows))

    def _redo(self) -> None:
        focus, row = self.buttons.focus, self.game.undone
        if row is not None:
            self.push(row)
            self.buttons.focus = focus


class TimedPractice(Practice):
    """A later step, which a wave of 16 passes. While it is `paused`, the clock waits for the next push."""

    def __init__(self, context: Context, step: int) -> None:
        self.game = TimedGame(random.randrange(SHORT_SEEDS), context.session.settings.colors)
        super().__init__(context, self.game, step)
        self.board.best = context.best_score(self.game.colors)
        self.paused = True
        self._owed = 0.0
        self._following = min(step + 1, len(STEPS) - 1)

    def actions(self) -> list[Action]:
        helped = [self.undo_action(), self.hint_action()] if STEPS[self.step].helps else []
        return [*helped, self._onward(), *self.last_actions()]

    def handle(self, event: Input) -> None:
        if event == Key("p"):
            self.toggle_pause()
        else:
            super().handle(event)

    def mood(self) -> Mood:
        return self.match.mood

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def set_focus(self, focused: bool) -> None:
        self.paused |= not focused

    def tick(self) -> None:
        due, self._owed = divmod(self._owed + STEPS[self.step].speed, 1)
        was_over = self.game.over
        self.play_out(clock=bool(due) and not self.paused)
        if self.game.over and not was_over:
            self.buttons.focus_on(self._onward())

    def idle_ticks(self) -> int:
        waiting = super().idle_ticks()
        return waiting if self.paused or self.game.over else min(waiting, self.match.idle_ticks())

    def pushed(self) -> None:
        self.paused = False
        if self.game.passed:
            self._progress.choose_step(self._following)
            self.buttons.focus_on(self._onward())

    def taken_back(self) -> None:
        self.paused = True

    def headline(self) -> str:
        if not self.game.over or self.match.view.playing:
            return ""
        return _("BRAVO") if self.game.passed else _("GAME OVER")

    def comment(self) -> Guide:
        if self.game.passed and self._following == self.step:
            return Guide(
                _("A big wave at the real speed, with no help. The high scores are waiting for you.")
            )
        if self.game.passed:
            return Guide(_("You move up. Next step: {name}.").format(name=_(STEPS[self._following].name)))
        if self.game.over:
            return Guide(_("A square was due while the stack was full. Try again, or choose a slower Clock."))
        text = _("{name}. The clock waits for your push.") if self.paused else _("{name}. Make a wave of 16.")
        return self.with_help(text.format(name=_(STEPS[self.step].name)))

    def find_hint(self) -> Thinking[Guide]:
        """It follows the lessons' rules, which mind the clock, and so needs no search."""
        self.paused, state = True, self.game.state
        yield from ()
        return reason(advise(state.well, state.stack), state)

    def _onward(self) -> Action:
        return Action(_("Next") if self.game.passed else _("Restart"), self._go_on, keys=("n", "r"))

    def _go_on(self) -> None:
        self.go_to(self._following if self.game.passed else self.step)


class _Steps(Requester):
    def __init__(self, current: int, go_to: Callable[[int], None]) -> None:
        super().__init__(_("Clock"))

        def choose(step: int) -> None:
            self.close()
            if step != current:
                go_to(step)

        steps = [
            Button(Action(_(s.name), partial(choose, n), checked=n == current)) for n, s in enumerate(STEPS)
        ]
        words = Text(_("A wave of 16 moves you one step up."), align="center")
        self.show(words, *steps, Buttons(Action(_("Cancel"), self.cancel)), focus=steps[current])
