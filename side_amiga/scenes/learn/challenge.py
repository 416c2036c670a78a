"""A lesson or a puzzle: a position with a goal, which earns a mark and leads on to the next."""

from collections.abc import Callable
from typing import NamedTuple

from side_amiga.base.i18n import _, grouped, ngettext
from side_amiga.intuition.canvas import Sprite
from side_amiga.intuition.gadgets import Action
from side_amiga.rules.events import Wave
from side_amiga.rules.learn.lookahead import Rows
from side_amiga.rules.learn.puzzle import HINT_DEPTH, LONGEST_PAR, Puzzle, way_on
from side_amiga.rules.thinking import Thinking, Thought
from side_amiga.rules.well import Cell
from side_amiga.scenes.cues import Cue
from side_amiga.scenes.learn.captions import Guide
from side_amiga.scenes.learn.exercise import Exercise
from side_amiga.scenes.learn.taught import facts
from side_amiga.scenes.theme import LiveTheme
from side_amiga.store.progress import Mark, Progress


class Placing(NamedTuple):
    """Where a challenge stands among its kind, and where Next and Leave go."""

    heading: str
    name: str
    progress: Progress
    cue: Callable[[Cue], None]
    onward: Callable[[], None]
    leave: Callable[[], None]


class Challenge(Exercise):
    """An exercise with a goal: what lessons and puzzles have in common."""

    def __init__(self, themes: LiveTheme, puzzle: Puzzle, placing: Placing) -> None:
        self.puzzle = puzzle
        self.game = puzzle.game()
        self.placing = placing
        super().__init__(themes, self.game, placing.cue, placing.leave)

    def earned(self) -> Mark:
        raise NotImplementedError

    def actions(self) -> list[Action]:
        return [
            self.undo_action(),
            Action(_("Restart"), self.restart, bool(self.game.moves), keys=("r",)),
            self.hint_action(),
            Action(_("Next"), self.placing.onward, keys=("n",)),
            self.leave_action(),
        ]

    def pushed(self) -> None:
        self.placing.progress.earn(self.puzzle, self.earned())
        if self.game.over:
            wanted = self.placing.onward if self.earned() else self.restart
            self.buttons.focus_on(next(action for action in self.actions() if action.run == wanted))

    def figures(self) -> tuple[tuple[str, str], ...]:
        return (_("Wave wanted"), str(self.puzzle.goal)), (_("Pushes"), str(len(self.game.moves)))

    def panel(self) -> list[Sprite]:
        return facts(self.theme, self.placing.heading, self.placing.name, self.figures())


class PuzzleScene(Challenge):
    def __init__(
        self, themes: LiveTheme, puzzle: Puzzle, placing: Placing, proof: Thinking[Puzzle] | None
    ) -> None:
        """For a puzzle from a file, `proof` works out the par while the player is already trying it."""
        super().__init__(themes, puzzle._replace(par=None) if proof else puzzle, placing)
        self._proof = Thought(proof) if proof else None
        self._shape_shown = False
        self._push_shown = False  # Restart does not make the player forget it
        self._prove()

    def earned(self) -> Mark:
        if not self.game.solved:
            return Mark.NONE
        return Mark.PAR if self._in_par and not self._push_shown else Mark.SOLVED

    def figures(self) -> tuple[tuple[str, str], ...]:
        goal, pushes = super().figures()
        return goal, (_("Par"), str(self.puzzle.par or "?")), pushes

    def tick(self) -> None:
        super().tick()
        self._prove()

    def idle_ticks(self) -> int:
        return 1 if self._proof else super().idle_ticks()

    def headline(self) -> str:
        words = "", _("SOLVED"), _("PAR!")
        return "" if self.match.view.playing else words[self.earned()]

    def comment(self) -> Guide:
        par, pushes = self.puzzle.par, len(self.game.moves)
        if self.earned() == Mark.PAR:
            text = _("Solved in par: there is no shorter way. That wave is worth {score} points.")
        elif self.game.solved and self._push_shown:
            text = _("Solved, with a push from Hint. Come back another time for the star.")
        elif self.game.solved:
            text = _("Solved! Par is {par}: Restart to find the shorter way.") if par else _("Solved!")
        elif self.game.over:
            text = _("No squares are left. Undo, or Restart.")
        elif not par:
            text = _("Make a wave of {goal} squares or more. No more squares will come.")
            if not (pushes or self._proof or self.puzzle.solution):
                text += "\n" + self._no_way()
        elif pushes >= par and not self._push_shown:
            text = _("You are past par. You can still solve it, or Restart to try for the star.")
        else:
            text = ngettext(
                "Make a wave of {goal} squares in {par} push. No more squares will come.",
                "Make a wave of {goal} squares in {par} pushes. No more squares will come.",
                par,
            )
        return Guide(text.format(goal=self.puzzle.goal, par=par, score=grouped(2**self.game.state.best_wave)))

    def find_hint(self) -> Thinking[Guide]:
        """The first hint shows where the wave will stand, and each later one gives a push."""
        while self._proof:
            yield
        way = yield from way_on(self.puzzle, self.game)
        if not way:
            return Guide(self._no_way())
        cells = self._first_wave(way)
        if not self._shape_shown:
            self._shape_shown = True
            if len(cells) < self.puzzle.goal:
                text = _("The marked squares must vanish first.")
            else:
                text = _("The wave will stand where the marks are.")
            return Guide(text + "\n" + _("Ask again for a push, which costs the star."), cells=cells)
        self._push_shown = True
        text = ngettext(
            "Push the marked row: {count} push is left.",
            "Push the marked row: {count} pushes are left.",
            len(way),
        )
        return Guide(text.format(count=len(way)), way[0])

    @property
    def _in_par(self) -> bool:
        return len(self.game.moves) <= (self.puzzle.par or 0)

    def _no_way(self) -> str:
        text = _("There is no way from here in {count} pushes or fewer.")
        if self.game.moves:
            return text.format(count=HINT_DEPTH) + " " + _("Undo, or Restart.")
        return text.format(count=LONGEST_PAR)

    def _first_wave(self, way: Rows) -> frozenset[Cell]:
        game = self.puzzle.game()
        for row in self.game.rows:
            game.push(row)
        events = (event for row in way for event in game.push(row))
        return next(event.cells for event in events if isinstance(event, Wave))

    def _prove(self) -> None:
        if self._proof and self._proof.go_on():
            self.puzzle, self._proof = self._proof.result, None
            self.placing.progress.earn(self.puzzle, self.earned())
