"""Work that is done a little at a time, between frames: thinking, making a puzzle, and animations."""

from pygame import Surface

from squared_win.i18n import _
from squared_win.solver.verdict import Clock, Work
from squared_win.win98.desk import Desk
from squared_win.win98.style import Point
from squared_win.win98.widget import Action, Widget, nothing
from squared_win.window.paper.view import BoardView

_SLICE = 0.01  # seconds of thought between looks at the mouse and keys


def advance(work: Work[None], clock: Clock) -> bool:
    """Runs the work for a moment, and says whether there is more."""
    until = clock() + _SLICE
    return any(clock() >= until for _step in work)


class Task(Widget):
    """While it runs it is the desk's top layer, unseen, so that any click or key stops it."""

    def __init__(self, desk: Desk, view: BoardView) -> None:
        super().__init__()
        self.desk = desk
        self.view = view
        self._work: Work[None] | None = None
        self._skipped: Action = nothing

    @property
    def running(self) -> bool:
        return self._work is not None

    def think(self, work: Work[None], advice: str = "") -> None:
        self._start(work, True, (advice or _("Thinking...")) + "  " + _("Press Esc to stop."), nothing)

    def animate(self, work: Work[None], skipped: Action = nothing) -> None:
        """The work gets one step a frame. `skipped` follows a click on the paper, Esc, Space or Enter."""
        self._start(work, False, "", skipped)

    def _start(self, work: Work[None], thinking: bool, advice: str, skipped: Action) -> None:
        self._work, self.thinking, self.advice, self._skipped = work, thinking, advice, skipped
        self.desk.close(self)
        self.desk.open(self)
        self.tick()

    def tick(self) -> None:
        if work := self._work:
            more = advance(work, self.desk.clock) if self.thinking else any(True for _step in work)
            if not more and work is self._work:  # its last step may have started another
                self.stop()

    def stop(self) -> None:
        if work := self._work:
            self._work = None
            work.close()
            self.desk.close(self)

    def press(self, at: Point, double: bool) -> Widget | None:
        if not self.view.viewport.collidepoint(at):
            self.stop()
            return self.desk.under(at).press(at, double)
        if not double:  # the second half of the click that started it
            self.key("Esc")
        return None

    def right_press(self, at: Point) -> None:
        self.stop()

    def wheel(self, across: int, down: int) -> None:
        self.view.wheel(across, down)

    def key(self, key: str) -> bool:
        self.stop()
        if key not in ("Esc", "Space", "Enter"):
            return self.desk.top.key(key)
        self._skipped()
        return True

    def draw(self, surface: Surface) -> None:
        pass
