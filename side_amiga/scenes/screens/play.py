"""The player's own game."""

from collections.abc import Callable
from datetime import date

from pygame import Rect

from side_amiga.base.i18n import _
from side_amiga.intuition.canvas import BLACK, BLUE, YELLOW, Sprite, blank
from side_amiga.intuition.events import ARROWS, CONFIRM, Input, Key, Moved, Pressed, Wheel
from side_amiga.rules.learn.daily import day_of
from side_amiga.rules.well import ROWS
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.board.scene import ROW_KEYS, BoardScene
from side_amiga.scenes.scene import FOREVER, hint
from side_amiga.scenes.theme import LiveTheme, Theme, kept_by_theme
from side_amiga.scenes.ui import Ui
from side_amiga.session.stores import SavedGame

_KEEP_SECONDS = 2


class Play(BoardScene):
    """The real game, against the clock. `then` is called when it has ended."""

    tune = "song_game"
    takes_pushes = True

    def __init__(
        self,
        themes: LiveTheme,
        match: Match,
        best: int,
        ui: Ui,
        saved: SavedGame,
        then: Callable[["Play"], None],
    ) -> None:
        super().__init__(themes, match, best)
        self.playing = match.game
        self.row: int = self.row_at(ui.pointer[1]) if ui.pointer else 0
        self._then = then
        self._todays = day_of(match.game.seed, date.today()) is not None
        self._focused = True
        self._kept = 0, 0
        saved.begin(match.game)
        self._ui = ui
        self._saved = saved

    def toggle_pause(self) -> None:
        self.paused = not self.paused
        self._saved.keep(self.match.game)

    def set_focus(self, focused: bool) -> None:
        self._focused = focused
        if not focused:
            self._saved.keep(self.match.game)

    def handle(self, event: Input) -> None:
        match event:
            case Key("p" | "pause"):
                self.toggle_pause()
            case Pressed() | Key("return" | "space") if self.paused:
                self.paused = False
            case _ if self.only_hurries(event):
                pass
            case Moved(at):
                self.row = self.row_at(at[1])
            case Wheel(steps):
                self._move(steps)
            case Key("up" | "down" as name):
                self._move(-ARROWS[name][1])
            case Pressed(at):
                self._push(self.row_at(at[1]))
            case Key(name) if name in CONFIRM:
                self._push(self.row)
            case Key(name) if name in ROW_KEYS and not self.paused:
                self._push(ROW_KEYS[name])

    def tick(self) -> None:
        if not self._stopped:
            self.match.tick()
            self._save_if_changed()
            if self.match.finished:
                self._saved.keep(self.match.game)
                self._then(self)

    def idle_ticks(self) -> int:
        return FOREVER if self._stopped else self.match.idle_ticks()

    def sprites(self) -> list[Sprite]:
        # Today's Game is hidden while its clock stands, or whoever paused most would win the day.
        covered = self._todays and (self._stopped or self._ui.covering)
        row, flashes = None if covered else self.row, self.themes.flashes
        sprites = self.board.sprites(self.theme, row=row, headline=self.headline(), flashes=flashes)
        sprites += _shutters(self.theme) if covered else []
        if self.paused and not self._ui.requesters:
            pad = self._ui.device == "pad"
            sprites.append(hint(_("Press A to go on") if pad else _("Click or press P to go on")))
        return sprites

    def headline(self) -> str:
        return _("PAUSE") if self._stopped and not self._ui.requesters else ""

    def glare(self) -> float:
        return 0.0 if self._stopped else super().glare()

    def put_aside(self) -> None:
        if self.match.game.moves:
            self.abandon()
            self._saved.tell_kept()

    def abandon(self) -> None:
        self._saved.keep(self.match.game)

    @property
    def _stopped(self) -> bool:
        return self.paused or not self._focused

    def _move(self, rows: int) -> None:
        self.row = max(0, min(ROWS - 1, self.row + rows))

    def _push(self, row: int) -> None:
        self.row = row
        self.match.push(row)
        self._save_if_changed()

    def _save_if_changed(self) -> None:
        game = self.match.game
        if self._kept != (len(game.moves), game.arrivals):
            self._kept = len(game.moves), game.arrivals
            self._saved.keep(game, within=_KEEP_SECONDS)


@kept_by_theme
def _shutters(theme: Theme) -> list[Sprite]:
    """What hides the well and the stack."""
    well, stack = (blank(*area.size, BLACK) for area in (theme.well, theme.stack))
    for surface in (well, stack):
        for y in range(1, surface.height, 4):
            surface.fill(BLUE, (0, y, surface.width, 1))
    words = theme.text(_("Today's Game"), YELLOW, well.width)
    spot = words.get_rect(center=well.get_rect().center)
    well.fill(BLACK, Rect(0, spot.top - 2, well.width, spot.height + 4))
    well.blit(words, spot)
    return [Sprite(well, theme.well.topleft), Sprite(stack, theme.stack.topleft)]
