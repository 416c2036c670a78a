"""The panel beside the well: scores, waves, and the time to the next square."""

from functools import cache

from pygame import Rect, Surface

from side_amiga.base.i18n import _, grouped
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, BLUE, WHITE, YELLOW, Sprite
from side_amiga.rules.events import State
from side_amiga.scenes.board.match import TIMER_STEPS
from side_amiga.scenes.theme import Theme, kept_by_theme


@kept_by_theme
def panel(theme: Theme, state: State, best: int, beaten: bool, colors: int, timer: int) -> list[Sprite]:
    """Cached apart from the writing: the very same sprites let `changed_areas` skip on past the timer."""
    lamps = Sprite(_timer(timer), theme.panel.move(7, 118).topleft)
    return [*_writing(theme, state, best, beaten, colors), lamps]


@kept_by_theme
def _writing(theme: Theme, state: State, best: int, beaten: bool, colors: int) -> list[Sprite]:
    area = theme.panel.inflate(-10, 0)
    lines = (
        (3, _("Score"), 15, grouped(state.score), YELLOW),
        (29, _("New best!") if beaten else _("Best"), 41, grouped(best), YELLOW if beaten else WHITE),
        (59, _("Colors"), 59, str(colors), WHITE),
        (73, _("Last wave"), 73, str(state.last_wave or "-"), WHITE),
        (87, _("Best wave"), 87, str(state.best_wave or "-"), WHITE),
    )
    sprites = []
    for y, name, value_y, value, pen in lines:
        text = theme.text(value, pen, area.width)
        room = area.width - (text.width if y == value_y else 0)
        sprites.append(Sprite(theme.text(name, BLUE, room), (area.left, area.top + y)))
        sprites.append(Sprite(text, (area.right - text.width, area.top + value_y)))
    return [*sprites, Sprite(theme.text(_("Next square"), BLUE, area.width), (area.left, area.top + 103))]


@cache
def _timer(steps: int) -> Surface:
    surface = canvas.inked(12 * TIMER_STEPS + 2, 7, BLACK)
    for step in range(steps):
        lamp = Rect(2 + 12 * step, 1, 10, 5)
        surface.fill(YELLOW if steps <= TIMER_STEPS // 4 else BLUE, lamp)
        surface.fill(WHITE, (lamp.topleft, (lamp.width, 1)))
    return surface
