"""Play with undo. Lessons, puzzles and practice each add what they have to say."""

from collections.abc import Callable

from side_amiga.base.i18n import _
from side_amiga.imaging.living import Mood
from side_amiga.intuition.events import ARROWS, CONFIRM, Input, Key, Moved, Pressed, Wheel
from side_amiga.intuition.gadgets import Action
from side_amiga.rules.learn.untimed import Undoable
from side_amiga.rules.thinking import Thinking, Thought
from side_amiga.rules.well import ROWS
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.board.scene import ROW_KEYS
from side_amiga.scenes.cues import Cue
from side_amiga.scenes.learn.captions import Guide
from side_amiga.scenes.learn.taught import TaughtScene
from side_amiga.scenes.scene import FOREVER
from side_amiga.scenes.theme import LiveTheme


class Exercise(TaughtScene):
    """A scene that is played for learning, and has Undo and Hint."""

    takes_pushes = True

    def __init__(
        self, themes: LiveTheme, game: Undoable, cue: Callable[[Cue], None], leave: Callable[[], None]
    ) -> None:
        super().__init__(themes, Match(game, cue))
        self.row = self._last_row = 0
        self._game = game
        self._leave = leave
        self._hint: Thought[Guide] | None = None
        self._said: Guide | None = None

    def comment(self) -> Guide:
        """What to say of the position when no hint has been asked for."""
        raise NotImplementedError

    def find_hint(self) -> Thinking[Guide]:
        raise NotImplementedError

    def pushed(self) -> None:
        """The rules have taken a push, though it has yet to be shown."""

    def taken_back(self) -> None:
        """Undo or Restart has put the game back."""

    def guide(self) -> Guide:
        if self._hint and self._hint.done:
            return self._hint.result
        if not (self._said and self.match.view.playing):  # the words must not run ahead of the animation
            self._said = self.comment()
        return self._said

    def undo_action(self) -> Action:
        """Only the gamepad's B reaches a scene as Esc."""
        keys = "u", "z", "backspace", "escape"
        return Action(_("Undo"), self.undo, bool(self._game.moves), keys)

    def hint_action(self) -> Action:
        return Action(_("Hint"), self._ask_for_hint, not self._game.over, keys=("h", "tab"))

    def leave_action(self) -> Action:
        return Action(_("Leave"), self._leave, keys=("l", "pause"))

    def mood(self) -> Mood:
        """With no clock, it is never late and nothing is in danger."""
        return Mood()

    def handle(self, event: Input) -> None:
        if self.only_hurries(event) or self.buttons.handle(event):
            return
        match event:
            case Moved(at) | Pressed(at) if self.at_console(at):
                self.row = None
            case Moved(at):
                self._point_at(self.row_at(at[1]))
            case Pressed(at):
                self.push(self.row_at(at[1]))
            case Wheel(steps):
                self._point_at(self._last_row + steps)
            case Key("up" | "down" as name):
                self._point_at(self._last_row - (0 if self.row is None else ARROWS[name][1]))
            case Key("left" | "right" as name):
                self.row = None
                self.buttons.move_focus(ARROWS[name][0])
            case Key(name) if name in CONFIRM:
                self.push(self._last_row)
            case Key(name) if name in ROW_KEYS:
                self.push(ROW_KEYS[name])

    def tick(self) -> None:
        self.play_out(clock=False)

    def play_out(self, *, clock: bool) -> None:
        """One tick of the animation, and of a hint's search."""
        self.match.tick(clock=clock)
        if self._hint:
            self._hint.go_on()

    def idle_ticks(self) -> int:
        return 1 if self.match.view.moving or (self._hint and not self._hint.done) else FOREVER

    def push(self, row: int) -> None:
        if not self._game.over:
            self._point_at(row)
            self.match.push(row)
            self._hint = None
            self.pushed()

    def undo(self) -> None:
        self._game.undo()
        self._put_back()

    def restart(self) -> None:
        self._game.restart()
        self._put_back()
        self._point_at(self._last_row)

    def _put_back(self) -> None:
        self.match.cut()
        self._hint = None
        self.taken_back()

    def _ask_for_hint(self) -> None:
        if not self._hint or self._hint.done:
            self._hint = Thought(self.find_hint())
            self._hint.go_on()

    def _point_at(self, row: int) -> None:
        self.row = self._last_row = max(0, min(ROWS - 1, row))
        if not self._game.over:
            self.buttons.focus = None
