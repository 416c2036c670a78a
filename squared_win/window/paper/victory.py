"""The lap of honour: a knight rides the finished tour, and the pen follows it."""

from squared_win.solver.verdict import Work
from squared_win.window.paper.view import BoardView

_SLOWEST_LEAP = 0.16  # seconds
_LONGEST_RIDE = 9.0
_TIME_TO_LOOK = 2.0
_FRAME = 1 / 60


def ride(view: BoardView) -> Work[None]:
    """Closing it leaves the tour drawn whole."""
    game, clock = view.game, view.desk.clock
    leaps = len(game.moves) - 1 + game.closed
    seconds = min(_SLOWEST_LEAP * leaps, _LONGEST_RIDE)
    began = shown = clock()
    try:
        view.show_ride(0)
        while (now := clock()) < began + seconds:
            if now >= shown + _FRAME:
                shown = now
                view.show_ride(leaps * (now - began) / seconds)
            yield
        view.show_ride(leaps)
        while clock() < began + seconds + _TIME_TO_LOOK:
            yield
    finally:
        view.show_ride(None)
