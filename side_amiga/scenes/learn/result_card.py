"""The card that every game ends on."""

from collections.abc import Callable
from datetime import date

from pygame import Rect

from side_amiga.base.i18n import _, grouped, ngettext
from side_amiga.intuition.canvas import BLUE, WHITE, YELLOW, Sprite, centred
from side_amiga.intuition.events import ARROWS, Input, Key, Pressed
from side_amiga.intuition.gadgets import GAME, Action, Buttons, Controls
from side_amiga.rules.game import TICKS_PER_SECOND, Game
from side_amiga.rules.learn.daily import day_of
from side_amiga.rules.learn.goals import GOALS
from side_amiga.rules.learn.review import best_wave_of
from side_amiga.rules.replay import record
from side_amiga.rules.well import from_rows, lined_up
from side_amiga.scenes.learn.marks import pit
from side_amiga.scenes.scene import FOREVER, Scene, hint
from side_amiga.scenes.screens.plate import PLATE, plate, title
from side_amiga.scenes.theme import LiveTheme
from side_amiga.store.progress import Progress

_FACTS = Rect(PLATE.left + 24, PLATE.top + 44, 390, 132)
_PIT = Rect(PLATE.right - 148, PLATE.top + 52, 128, 128)
_BUTTONS = Rect(PLATE.left + 12, PLATE.bottom - GAME.button_height - 6, PLATE.width - 24, GAME.button_height)
_A_LINE = from_rows(["2...", "23.4", "1111", "3422"])
"""Shown in place of the best wave of a game that had none."""


class ResultCard(Scene):
    takes_escape = True

    def __init__(
        self,
        themes: LiveTheme,
        game: Game,
        actions: list[Action],
        leave: Callable[[], None],
        progress: Progress,
    ) -> None:
        super().__init__(themes)
        self._game, self.replay = game, record(game)
        self._best_wave = best_wave_of(game) or (_A_LINE, lined_up(_A_LINE))
        self._leave = leave
        self._progress = progress
        self.buttons = Controls(Buttons(*actions, fill=True), _BUTTONS)

    def handle(self, event: Input) -> None:
        if self.buttons.handle(event):
            return
        match event:
            case Key(name) if name in ARROWS:
                self.buttons.move_focus(sum(ARROWS[name]))
            case Pressed() | Key("return" | "space" | "escape"):
                self._leave()

    def idle_ticks(self) -> int:
        return FOREVER

    def sprites(self) -> list[Sprite]:
        game, state = self._game, self._game.state
        caption = _("Your best wave") if state.best_wave else _("Line up four")
        score = self.theme.heading(grouped(state.score), YELLOW, width=_FACTS.width)
        sprites = [
            *plate(self.theme),
            *title(self.theme, _("YOUR GAME")),
            *pit(self.theme, _PIT, *self._best_wave),
            centred(self.theme.text(caption, WHITE, _PIT.width + 16), _PIT.centerx, _PIT.top - 19),
            centred(score, _FACTS.centerx, _FACTS.top - 4),
        ]
        minutes, seconds = divmod(game.tick // TICKS_PER_SECOND, 60)
        facts = [
            (_("Best wave"), str(state.best_wave or "-")),
            (_("Colors"), str(game.colors)),
            (_("Pushes"), grouped(len(game.moves))),
            (_("Time"), f"{minutes}:{seconds:02}"),
            self._squares(),
        ]
        if goal := next((goal for goal in GOALS if goal.wave > state.best_wave), None):
            facts.append((_("Next goal"), f"{_(goal.name)} ({goal.wave})"))
        for number, (what, value) in enumerate(facts):
            y, figure = _FACTS.top + 36 + 16 * number, self.theme.text(value, WHITE, _FACTS.width * 2 // 3)
            sprites.append(Sprite(self.theme.text(what, BLUE, _FACTS.width // 3), (_FACTS.left, y)))
            sprites.append(Sprite(figure, (_FACTS.right - figure.width, y)))
        return [*sprites, *self.buttons.sprites(), hint(_("Click anywhere else for the high scores."))]

    def _squares(self) -> tuple[str, str]:
        """The fact that says which squares came."""
        if not (day := day_of(self._game.seed, date.today())):
            return _("Seed"), str(self._game.seed)
        days = self._progress.streak(day)
        streak = ngettext("{count} day in a row", "{count} days in a row", days)
        return _("Today's Game"), streak.format(count=days)
