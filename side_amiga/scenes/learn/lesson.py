"""A lesson: a position that is played step by step."""

from side_amiga.base.i18n import _
from side_amiga.rules.events import State
from side_amiga.rules.learn.coach import Coach
from side_amiga.rules.learn.puzzle import Puzzle
from side_amiga.rules.thinking import Thinking
from side_amiga.rules.well import COLUMNS, Well
from side_amiga.scenes.learn.captions import Guide, reason, within_reach
from side_amiga.scenes.learn.challenge import Challenge, Placing
from side_amiga.scenes.learn.lesson_words import LESSONS
from side_amiga.scenes.theme import LiveTheme
from side_amiga.store.progress import Mark


class LessonScene(Challenge):
    def __init__(self, themes: LiveTheme, position: Puzzle, placing: Placing) -> None:
        super().__init__(themes, position, placing)
        self._words = LESSONS[position.name]
        self._coach = Coach(COLUMNS)
        self._way = position.solution or ()
        self._steps: dict[tuple[Well, bytes], int] = {}
        """Each step's number by its position, so that another push with the same result counts too."""
        game = position.game()
        for number, row in enumerate(self._way):
            self._steps[_position(game.state)] = number
            game.push(row)

    def earned(self) -> Mark:
        """Only the very wave that the lesson is about earns a mark."""
        return Mark.SOLVED if self.game.state.best_wave == self.puzzle.goal else Mark.NONE

    def shows_pattern(self) -> bool:
        return self._words.pattern and not self.match.view.state.best_wave

    def headline(self) -> str:
        return _("BRAVO") if self.earned() and not self.match.view.playing else ""

    def comment(self) -> Guide:
        number, steps = self._steps.get(_position(self.game.state)), self._words.steps
        if self.earned():
            return Guide(_(self._words.ending))
        if self.game.state.best_wave:
            text = _("That was a wave of {size}, but this lesson is after {goal}. Undo takes a push back.")
            return Guide(text.format(size=self.game.state.best_wave, goal=self.puzzle.goal))
        if self.game.over:
            return Guide(_("No squares are left. Undo, or Restart."))
        if len(steps) == 1:
            return Guide(_(steps[0].text))
        if number is None:
            return Guide(
                _("That is not the push that was meant. Look at what it did; then Undo takes it back.")
            )
        text, shown, cells = steps[number]
        return Guide(_(text), self._way[number] if shown else None, cells)

    def find_hint(self) -> Thinking[Guide]:
        if (number := self._steps.get(_position(self.game.state))) is not None:
            return self.comment()._replace(row=self._way[number])
        if len(self._words.steps) == 1 and not self.game.state.best_wave:
            advice, reach = yield from self._coach.hint(self.game.state)
            return reason(advice, self.game.state) if advice else Guide(within_reach(reach), way=reach.rows)
        return Guide(_("You have left the lesson's way. Undo until Hint marks a row again, or Restart."))


def _position(state: State) -> tuple[Well, bytes]:
    return state.well, state.stack
