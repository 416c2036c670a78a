"""The demo that explains itself: the lessons' recipe plays a real game, and gives a reason for each push."""

from side_amiga.base.i18n import _
from side_amiga.rules.learn.recipe import advise
from side_amiga.rules.learn.review import Review
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.learn.captions import reason
from side_amiga.scenes.learn.playback import Exits, Playback
from side_amiga.scenes.learn.widgets.marks import Guide
from side_amiga.scenes.theme import LiveTheme

SEEDS = (274, 166, 176, 90, 324)
"""Games in which the recipe's first big wave is the record. Most of its games make less."""
_FIRST_LOOK = 200


class GuidedDemo(Playback):
    def __init__(self, themes: LiveTheme, match: Match, best: int, review: Review, exits: Exits) -> None:
        super().__init__(themes, match, best, review, exits)
        self.speed = 0.5
        self._introduction = _FIRST_LOOK
        self._said = Guide("")

    def shows_pattern(self) -> bool:
        return True

    def tick(self) -> None:
        self._introduction = 0 if self.paused else max(0, self._introduction - 1)
        if not self._introduction:
            super().tick()

    def guide(self) -> Guide:
        if self._introduction and not self.paused:
            return Guide(
                _("The aim is four rows alike, and then seven, with the key row kept one push short. "
                  "The balloons show what each row wants next.")
            )  # fmt: skip
        if self.match.view.playing:
            return self._said
        if self.push < len(self.review.replay.moves):
            state = self.review.moments[self.push].state
            self._said = reason(advise(state.well, state.stack), state)
        else:
            self._said = Guide(_("A wave of 28, at one push a second, by the lessons' rules alone."))
        return self._said
