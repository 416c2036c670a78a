"""The high scores."""

from collections.abc import Callable
from functools import cache

from pygame import Rect, Surface

from side_amiga.base.i18n import _, grouped
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, BLUE, WHITE, YELLOW, Point, Sprite, centred
from side_amiga.intuition.events import ARROWS, CONFIRM, Input, Key, Moved, Pressed
from side_amiga.intuition.font import heading, label, outlined, system
from side_amiga.rules.game import COLOR_COUNTS
from side_amiga.scenes.scene import Scene, hint
from side_amiga.scenes.theme import SMOKED, LiveTheme
from side_amiga.scenes.ui import Ui
from side_amiga.session.live_settings import LiveSettings
from side_amiga.store.scores import SHOWN, Entry

_IDLE = 500
_TOP, _ROW = 70, 14
_PLACE, _NAME, _SCORE, _WAVE, _DATE, _BUTTON = 70, 76, 400, 456, 476, 574


class HighScoreScreen(Scene):
    def __init__(
        self,
        themes: LiveTheme,
        settings: LiveSettings,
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
        self._settings = settings
        self._ui = ui
        self._top = top
        self._start = start
        self._watch = watch
        self._idle = idle
        self._new = new
        self._left = _IDLE
        self._colors = new.colors if new else settings.current.colors
        self._chosen_colors = settings.current.colors
        self.refresh()

    def refresh(self) -> None:
        self._entries = self._top(self._colors)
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
                self._settings.choose(colors=self._colors)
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
        if self._chosen_colors != self._settings.current.colors:
            self._colors = self._chosen_colors = self._settings.current.colors
            self.refresh()
        sprites = [self.theme.smoked, centred(heading(_("HIGH SCORES"), YELLOW), SMOKED.centerx, 16)]
        sprites += self._colors_line()
        sprites += _row(_TOP - 11, BLUE, "", _("Name"), _("Score"), _("Wave"), _("Date"), small=True)
        for place in range(SHOWN):
            sprites += self._entry(place)
        return [*sprites, hint(self._advice())]

    def _play(self) -> None:
        if self._colors != self._settings.current.colors:  # a kept game's table is showing
            self._settings.choose(colors=self._colors)
        self._start()

    def _advice(self) -> str:
        pad = self._ui.device == "pad"
        if self._cursor is not None or self._hover is not None:
            return _("Watch this game again")
        if pad:
            return _("Press A to play. The menus are under Start.")
        return _("Click to play. The menus are under the right mouse button.")

    def _colors_line(self) -> list[Sprite]:
        text = outlined(_("{count} colours").format(count=self._colors))
        return [centred(text, SMOKED.centerx, 42)]

    def _entry(self, place: int) -> list[Sprite]:
        y = _TOP + place * _ROW
        if place >= len(self._entries):
            return _row(y, BLUE, f"{place + 1}.", "." * 12, "-", "-", "")
        entry = self._entries[place]
        pen = YELLOW if entry == self._new or place == self._cursor else WHITE
        cells = entry.name, grouped(entry.score), str(entry.best_wave or "-"), entry.date[:10]
        button = Sprite(_button(place in (self._cursor, self._hover)), _button_rect(place).topleft)
        return [*_row(y, pen, f"{place + 1}.", *cells), button]

    def _button_at(self, at: Point) -> int | None:
        return next(
            (n for n in range(len(self._entries)) if _button_rect(n).inflate(8, 3).collidepoint(at)), None
        )


def _row(y: int, pen: int, *cells: str, small: bool = False) -> list[Sprite]:
    sprites = []
    for text, x in zip(cells, (_PLACE, _NAME, _SCORE, _WAVE, _DATE), strict=True):
        surface = outlined(text, pen, system() if small else None)
        sprites.append(Sprite(surface, (x if x in (_NAME, _DATE) else x - surface.width, y)))
    return sprites


def _button_rect(place: int) -> Rect:
    return Rect(_BUTTON, _TOP + place * _ROW + 2, 24, 11)


@cache
def _button(lit: bool) -> Surface:
    surface = canvas.blank(*_button_rect(0).size, YELLOW if lit else BLUE)
    canvas.bevel(surface, surface.get_rect(), WHITE, BLACK)
    surface.blit(label("▶", BLACK), (8, 2))
    return surface
