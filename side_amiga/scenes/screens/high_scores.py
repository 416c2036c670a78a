"""The high scores. Rows that are still free show goals to beat."""

from collections.abc import Callable
from functools import cache

from pygame import Rect, Surface

from side_amiga.base.i18n import _, grouped
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, BLUE, WHITE, YELLOW, Point, Sprite, centred
from side_amiga.intuition.events import ARROWS, CONFIRM, Input, Key, Moved, Pressed
from side_amiga.intuition.font import label, outlined, system
from side_amiga.rules.game import COLOR_COUNTS
from side_amiga.rules.learn.goals import Goal, goals_above
from side_amiga.scenes.scene import Scene, hint
from side_amiga.scenes.screens.plate import PLATE, plate, rule, title
from side_amiga.scenes.theme import LiveTheme
from side_amiga.scenes.ui import Ui
from side_amiga.session import Session
from side_amiga.store.scores import SHOWN, Entry

_IDLE = 500
_TOP, _ROW = 72, 14
_PLACE, _NAME, _SCORE, _WAVE, _DATE, _BUTTON = 70, 76, 400, 456, 476, 574
_WIDTHS = 42, 208, 112, 48, 94


class HighScoreScreen(Scene):
    shows = "table"

    def __init__(
        self,
        themes: LiveTheme,
        session: Session,
        ui: Ui,
        top: Callable[[int], list[Entry]],
        *,
        start: Callable[[], None],
        watch: Callable[[Entry], None],
        idle: Callable[[], None],
        new: Entry | None = None,
    ) -> None:
        """`top` gives the table for a number of colours."""
        super().__init__(themes)
        self._session = session
        self._ui = ui
        self._top = top
        self._start = start
        self._watch = watch
        self._idle = idle
        self._to_mark = new

    def shown(self) -> None:
        """The new entry is marked only the first time."""
        self._new, self._to_mark = self._to_mark, None
        self._left = _IDLE
        self._chosen_colors = self._session.settings.colors
        self._colors = self._new.colors if self._new else self._chosen_colors
        self.refresh()

    def refresh(self) -> None:
        self._entries = self._top(self._colors)
        best = max((entry.score for entry in self._entries), default=0)
        self._goals = goals_above(best, SHOWN - len(self._entries))
        self._cursor: int | None = None
        self._hover: int | None = None

    def handle(self, event: Input) -> None:
        self._left = _IDLE
        match event:
            case Moved(at):
                self._hover = self._button_at(at)
            case Pressed(at) if (place := self._button_at(at)) is not None:
                self._watch(self._entries[place])
            case Key(name) if name in CONFIRM and self._cursor is not None:
                self._watch(self._entries[self._cursor])
            case Key("up" | "down" as name):
                places = [None, *range(len(self._entries))]
                self._cursor = places[(places.index(self._cursor) + ARROWS[name][1]) % len(places)]
            case Key("left" | "right" as name):
                place = COLOR_COUNTS.index(self._colors) + ARROWS[name][0]
                self._colors = COLOR_COUNTS[place % len(COLOR_COUNTS)]
                self._session.choose(colors=self._colors)
                self.refresh()
            case Key("escape"):
                self._cursor = None
            case Pressed():
                self._play()
            case Key(name) if name in CONFIRM:
                self._play()

    def tick(self) -> None:
        self._left -= 1
        if self._left == 0:
            self._idle()

    def idle_ticks(self) -> int:
        return self._left

    def sprites(self) -> list[Sprite]:
        if self._chosen_colors != self._session.settings.colors:
            self._colors = self._chosen_colors = self._session.settings.colors
            self.refresh()
        theme, colors = self.theme, _("{count} colors").format(count=self._colors)
        sprites = [plate(theme), *title(theme, _("HIGH SCORES")), rule(theme, _TOP - 2)]
        sprites.append(centred(theme.text(colors), PLATE.centerx, 43))
        heads = "", _("Name"), _("Score"), _("Wave"), _("Date")
        sprites += _in_columns(_TOP - 13, [outlined(text, BLUE, system()) for text in heads])
        for line, goal in enumerate(self._goals):
            sprites += self._goal(line, goal)
        for place in range(SHOWN - len(self._goals)):
            sprites += self._entry(place)
        return [*sprites, hint(self._advice())]

    def button_rect(self, place: int) -> Rect:
        return Rect(_BUTTON, _TOP + (len(self._goals) + place) * _ROW + 2, 24, 11)

    def _play(self) -> None:
        if self._colors != self._session.settings.colors:  # a kept game's table is showing
            self._session.choose(colors=self._colors)
        self._start()

    def _advice(self) -> str:
        if self._cursor is not None or self._hover is not None:
            return _("Watch this game again")
        if self._ui.device == "pad":
            return _("Press A to play. The menus are under Start.")
        return _("Click to play. The menus are under the right mouse button.")

    def _goal(self, line: int, goal: Goal) -> list[Sprite]:
        """It has no place, and says what it is where an entry has its date."""
        cells = "", _(goal.name), grouped(goal.score), str(goal.wave), _("to beat")
        return self._row(_TOP + line * _ROW, BLUE, *cells)

    def _entry(self, place: int) -> list[Sprite]:
        button, number = self.button_rect(place), f"{place + 1}."
        if place >= len(self._entries):
            return self._row(button.top - 2, BLUE, number, "." * 12, "-", "-", "")
        entry = self._entries[place]
        pen = YELLOW if entry == self._new or place == self._cursor else WHITE
        number = f"»{number}" if entry == self._new else number
        cells = number, entry.name, grouped(entry.score), str(entry.best_wave or "-"), entry.date[:10]
        row = self._row(button.top - 2, pen, *cells)
        return [*row, Sprite(_button(button.size, place in (self._cursor, self._hover)), button.topleft)]

    def _row(self, y: int, pen: int, *cells: str) -> list[Sprite]:
        fitted = zip(cells, _WIDTHS, strict=True)
        return _in_columns(y, [self.theme.text(text, pen, width) for text, width in fitted])

    def _button_at(self, at: Point) -> int | None:
        places = range(len(self._entries))
        return next((n for n in places if self.button_rect(n).inflate(8, 3).collidepoint(at)), None)


def _in_columns(y: int, cells: list[Surface]) -> list[Sprite]:
    return [
        Sprite(cell, (x if x in (_NAME, _DATE) else x - cell.width, y))
        for cell, x in zip(cells, (_PLACE, _NAME, _SCORE, _WAVE, _DATE), strict=True)
    ]


@cache
def _button(size: Point, lit: bool) -> Surface:
    surface = canvas.blank(*size, YELLOW if lit else BLACK)
    canvas.bevel(surface, surface.get_rect(), WHITE, YELLOW if lit else BLUE)
    surface.blit(label("▶", BLACK if lit else YELLOW), (8, 2))
    return surface
