"""The demo that follows the high scores: the lessons' recipe, slow enough to follow, with its reasons."""

import random

from side_amiga.base.i18n import _, grouped
from side_amiga.intuition.canvas import YELLOW, Sprite, centred
from side_amiga.intuition.events import Input, Key, Pressed
from side_amiga.intuition.font import label
from side_amiga.intuition.gadgets import Action
from side_amiga.rules.game import COLOR_COUNTS, Game
from side_amiga.rules.learn.recipe import DEMO_SEEDS, advise, recipe_game
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.context import Context
from side_amiga.scenes.learn.captions import Guide, reason
from side_amiga.scenes.learn.taught import TaughtScene, facts
from side_amiga.scenes.screens.cover import Cover

PUSH_GAP = 75
"""Ticks for which each push is shown and explained before it is made."""
_LAST_LOOK = 200


class Demo(TaughtScene):
    takes_escape = True
    shows = ""
    interruptible = True

    def __init__(self, context: Context) -> None:
        seed = random.choice(DEMO_SEEDS)
        super().__init__(context.themes, Match(Game(seed, min(COLOR_COUNTS)), context.cues.append))
        self._context = context
        self._moves = recipe_game(seed).moves
        self._reason, self._left = Guide(""), PUSH_GAP
        self._explain()

    def actions(self) -> list[Action]:
        return []

    def guide(self) -> Guide:
        if not (self._moves or self.match.view.playing):
            return Guide(_("The lessons teach you to build such a wave, step by step."))
        aim = _("The aim is rows alike, which all vanish at one push.")
        return self._reason._replace(text=f"{aim}\n{self._reason.text}")

    def shows_pattern(self) -> bool:
        return bool(self._moves)

    def panel(self) -> list[Sprite]:
        """It has no "Best", which is the player's."""
        state = self.match.view.state
        figures = (
            (_("Pushes"), str(len(self.match.game.moves))),
            (_("Last wave"), str(state.last_wave or "-")),
        )
        return facts(self.theme, _("Demo"), grouped(state.score), figures)

    def handle(self, event: Input) -> None:
        if isinstance(event, Pressed | Key):
            self._context.scenes.pop()

    def tick(self) -> None:
        self.match.tick(clock=False)
        if self.match.view.playing:
            return
        if self.row is None and self._moves:
            self._explain()
        self._left -= 1
        if self._left == 0 and self._moves:
            self.match.push(self._moves.pop(0)[1])
            self.row, self._left = None, _LAST_LOOK
            self._reason = Guide(self._reason.text)
        elif self._left == 0 and self._context.session.loaded.cover:
            self._context.scenes.replace(Cover(self._context))
        elif self._left == 0:
            self._context.scenes.pop()

    def idle_ticks(self) -> int:
        return 1 if self.match.view.moving or self.match.view.playing else self._left

    def sprites(self) -> list[Sprite]:
        words = label(_("Demo: click or press a key to go back"), YELLOW)
        return [*super().sprites(), centred(words, self.console.centerx, self.console.bottom - 11)]

    def _explain(self) -> None:
        """Bring the squares that came before the next push, and point to its row."""
        game, (tick, self.row) = self.match.game, self._moves[0]
        self.match.view.add(game.run_to(tick))
        self._reason, self._left = reason(advise(game.state.well, game.state.stack), game.state), PUSH_GAP
