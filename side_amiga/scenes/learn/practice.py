"""Practice: the real game with no clock, and with every kind of help."""

from functools import lru_cache

from side_amiga.base.i18n import _, grouped
from side_amiga.intuition.canvas import Sprite
from side_amiga.intuition.gadgets import Action
from side_amiga.rules import replay
from side_amiga.rules.demo.pattern import Pattern
from side_amiga.rules.events import Wave
from side_amiga.rules.game import resolve_push
from side_amiga.rules.learn.coach import Coach
from side_amiga.rules.learn.recipe import Rule, pattern_begun
from side_amiga.rules.learn.untimed import PracticeGame
from side_amiga.rules.thinking import Thinking
from side_amiga.rules.well import LINE, push
from side_amiga.scenes.context import Context
from side_amiga.scenes.learn.captions import reason, within_reach
from side_amiga.scenes.learn.exercise import Exercise
from side_amiga.scenes.learn.taught import facts
from side_amiga.scenes.learn.widgets import marks
from side_amiga.scenes.learn.widgets.marks import Guide
from side_amiga.store.games import Board

_pattern_begun = lru_cache(1)(pattern_begun)


class Practice(Exercise):
    tune = "song_game"

    def __init__(self, context: Context, board: Board) -> None:
        """It raises if the board's start cannot be played."""
        self.game = game = PracticeGame(board.start.seed, board.start.colors, replay.play(board.start).moment)
        for row in board.rows:
            game.push(row)
        super().__init__(context.themes, game, context.cues.append, context.scenes.pop)
        self._board, self._saved = board, context.stores.saved_game
        self._saved.flush()  # or this board's first push could overtake the last one's
        self._coach = Coach(game.colors)
        self._shown = {"preview": True, "pattern": True}

    def actions(self) -> list[Action]:
        return [
            self.undo_action(),
            Action(_("Redo"), self._redo, self.game.undone is not None, keys=("y",)),
            Action(_("Restart"), self.restart, bool(self.game.moves), keys=("r",)),
            self.hint_action(),
            self._switch(_("Preview"), "preview", "v"),
            self._switch(_("Pattern"), "pattern", "t"),
            self.leave_action(),
        ]

    def pushed(self) -> None:
        self._saved.keep_board(self._board._replace(rows=self.game.rows))

    def taken_back(self) -> None:
        self.pushed()

    def abandon(self) -> None:
        self._saved.flush()

    def pattern(self) -> Pattern | None:
        return (
            _pattern_begun(self.match.view.state.well, self.game.colors) if self._shown["pattern"] else None
        )

    def panel(self) -> list[Sprite]:
        state = self.match.view.state
        figures = (
            (_("Colors"), str(self.game.colors)),
            (_("Pushes"), grouped(len(self.game.moves))),
            (_("Last wave"), str(state.last_wave or "-")),
            (_("Best wave"), str(state.best_wave or "-")),
        )
        return facts(self.theme, _("Practice"), grouped(state.score), figures)

    def sprites(self) -> list[Sprite]:
        sprites, state = super().sprites(), self.game.state
        if self._shown["preview"] and self.row is not None and not self.match.view.playing:
            sprites += marks.foreseen(self.theme, state.well, self.row, state.stack[0])
        return sprites

    def comment(self) -> Guide:
        text = _("There is no clock, and nothing here enters the high scores. Build rows like the one above.")
        if self.game.moves or not self._shown["pattern"]:
            text = _("There is no clock, and nothing here enters the high scores.")
        if self._shown["preview"] and self.row is not None:
            text += "\n" + self._outcome(self.row)
        return Guide(text)

    def find_hint(self) -> Thinking[Guide]:
        state = self.game.state
        advice, reach = yield from self._coach.hint(state)
        if not advice:
            return Guide(within_reach(reach), reach.rows[0], way=reach.rows)
        guide = reason(advice, state)
        if reach.wave >= 4 * LINE and advice.rule != Rule.CASH_IN:
            text = "\n".join((guide.text, _("Or cash in, as the numbers show."), within_reach(reach)))
            return guide._replace(text=text, way=reach.rows)
        return guide

    def _outcome(self, row: int) -> str:
        state = self.game.state
        after, events = resolve_push(state, row)
        if waves := [str(len(event.cells)) for event in events if isinstance(event, Wave)]:
            text = _("This push makes a wave of {sizes}, for {score} points.")
            return text.format(sizes=" + ".join(waves), score=grouped(after.score - state.score))
        pushed = push(state.well, row, state.stack[0])
        return (
            _("This push gives back {given}.").format(given=f"{{{pushed.last}}}") if pushed.pushed_out else ""
        )

    def _redo(self) -> None:
        focus, row = self.buttons.focus, self.game.undone
        if row is not None:
            self.push(row)
            self.buttons.focus = focus

    def _switch(self, text: str, what: str, key: str) -> Action:
        on = self._shown[what]
        return Action(text, lambda: self._shown.update({what: not on}), keys=(key,), checked=on)
