"""The high scores, the next goal, and a row of buttons for all that Side has besides the game."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from side_amiga.base.i18n import _, grouped, ngettext
from side_amiga.intuition.canvas import BLUE, WHITE, YELLOW, Sprite
from side_amiga.intuition.events import ARROWS, CONFIRM, Input, Key, Pressed
from side_amiga.intuition.font import outlined, system
from side_amiga.intuition.gadgets import QUIET, Action, Button, Buttons, Column, Controls, Gadget
from side_amiga.rules.game import COLOR_COUNTS
from side_amiga.rules.learn.goals import next_goal
from side_amiga.scenes.scene import Scene, hint
from side_amiga.scenes.screens.plate import PLATE, plate, rule, title
from side_amiga.scenes.theme import LiveTheme
from side_amiga.scenes.ui import Ui
from side_amiga.session import Session
from side_amiga.store.scores import SHOWN, Entry

_IDLE = 500
_TOP, _ROW = 68, 13
_PLACE, _NAME, _SCORE, _WAVE, _DATE = 70, 76, 400, 456, 476
_WIDTHS = 42, 208, 112, 48, 94
_INSIDE = PLATE.inflate(-28, 0)
_WATCH = Rect(574, _TOP + 2, 28, SHOWN * _ROW)
_BUTTONS = Rect(_INSIDE.left, _WATCH.bottom + 1, _INSIDE.width, QUIET.button_height)


class Ways(NamedTuple):
    """Where the screen leads."""

    start: Callable[[], object]
    watch: Callable[[Entry], object]
    demo: Callable[[], object]
    lessons: Callable[[], object]
    puzzles: Callable[[], object]
    todays_game: Callable[[], object]
    packs: Callable[[], object]


class HighScoreScreen(Scene):
    shows = "table"

    def __init__(
        self,
        themes: LiveTheme,
        session: Session,
        ui: Ui,
        top: Callable[[int], list[Entry]],
        ways: Ways,
        streak: Callable[[], int] = lambda: 0,
        new: Entry | None = None,
    ) -> None:
        """`top` gives the table for a number of colors."""
        super().__init__(themes)
        self._session, self._ui, self._top, self._ways = session, ui, top, ways
        colors = Action(self._colors_text, partial(self._turn, 1))
        self._about: dict[Action, Callable[[], str]] = {
            Action(lambda: _("Lessons"), ways.lessons): lambda: _("Learn to build a big wave, step by step."),
            Action(lambda: _("Puzzles"), ways.puzzles): lambda: _("Find the pushes that make the wave."),
            Action(lambda: _("Today's Game"), ways.todays_game): lambda: about_today(streak()),
            colors: lambda: _("With 4 it is easy to last, and 6 is very hard."),
            Action(lambda: _("Packs"), ways.packs): lambda: _("Give Side other pictures and sounds."),
        }
        self._to_mark = new

    def shown(self) -> None:
        """The new entry is marked only the first time."""
        self._new, self._to_mark = self._to_mark, None
        self._left = _IDLE
        self._chosen_colors = self._session.settings.colors
        self.buttons = Controls(Buttons(*self._about, fill=True), _BUTTONS, QUIET)
        self._show_table(self._new.colors if self._new else self._chosen_colors)

    def handle(self, event: Input) -> None:
        self._left = _IDLE
        match event:
            case Key("up" | "down" as name):
                self._step(ARROWS[name][1])
            case Key("left" | "right" as name) if not self.buttons.focus:
                self._turn(ARROWS[name][0])
            case Key("escape"):
                self._focus_on(None)
            # Both must see every move of the mouse, so this is no `or`.
            case _ if any([self.buttons.handle(event), self.replays.handle(event)]):
                pass
            case Pressed():
                self._play()
            case Key(name) if name in CONFIRM:
                self._play()

    def tick(self) -> None:
        self._left -= 1
        if self._left == 0:
            self._ways.demo()

    def idle_ticks(self) -> int:
        return self._left

    def sprites(self) -> list[Sprite]:
        theme, settings = self.theme, self._session.settings
        if self._chosen_colors != settings.colors:
            self._chosen_colors = settings.colors
            self._show_table(settings.colors)
        sprites = [*plate(theme), *title(theme, _("HIGH SCORES")), rule(theme, _TOP - 1), *self._subtitle()]
        heads = "", _("Name"), _("Score"), _("Wave"), _("Date")
        sprites += _in_columns(_TOP - 11, [outlined(text, BLUE, system()) for text in heads])
        for place in range(SHOWN):
            sprites += self._entry(place)
        sprites += [*self.replays.sprites(), *self.buttons.sprites()]
        return sprites if self._ui.requesters else [*sprites, hint(self._advice())]

    def _show_table(self, colors: int) -> None:
        self._colors, self._entries = colors, self._top(colors)
        column = Column(*(Button(Action("▶", partial(self._ways.watch, entry))) for entry in self._entries))
        self.replays = Controls(column, _WATCH, replace(QUIET, button_height=_ROW - QUIET.gap[1]))

    def _turn(self, by: int) -> None:
        self._show_table(COLOR_COUNTS[(COLOR_COUNTS.index(self._colors) + by) % len(COLOR_COUNTS)])
        self._session.choose(colors=self._colors)

    def _step(self, by: int) -> None:
        """The focus goes through the entries, to the row of buttons, and then nowhere, where Return plays."""
        self.replays.lay_out()
        self.buttons.lay_out()
        stops = [None, *self.replays.gadgets, self.buttons.focus or self.buttons.gadgets[0]]
        self._focus_on(stops[(stops.index(self.buttons.focus or self.replays.focus) + by) % len(stops)])

    def _focus_on(self, gadget: Gadget | None) -> None:
        for controls in (self.replays, self.buttons):
            controls.focus = gadget if gadget in controls.gadgets else None

    def _play(self) -> None:
        if self._colors != self._session.settings.colors:  # the table is that of a resumed game, just ended
            self._session.choose(colors=self._colors)
        self._ways.start()

    def _colors_text(self) -> str:
        return _("{count} colors").format(count=self._colors)

    def _advice(self) -> str:
        if isinstance(button := self.buttons.lit(), Button):
            return self._about[button.action]()
        if self.replays.lit():
            return _("Watch this game again")
        if self._ui.device == "pad":
            return _("Press A to play. The menus are under Start.")
        return _("Click to play. The menus are under the right mouse button.")

    def _subtitle(self) -> list[Sprite]:
        colors = Sprite(self.theme.text(self._colors_text(), WHITE, _INSIDE.width // 5), (_INSIDE.left, 42))
        if not (goal := next_goal(self._entries[0].score if self._entries else 0)):
            return [colors]
        words = _("Next goal: {name}, {score}").format(name=_(goal.name), score=goal.points)
        text = self.theme.text(words, YELLOW, _INSIDE.width - colors.rect.width - 16)
        return [colors, Sprite(text, (_INSIDE.right - text.width, 42))]

    def _entry(self, place: int) -> list[Sprite]:
        pen, cells = BLUE, (f"{place + 1}.", "." * 12, "-", "-", "")
        if place < len(self._entries):
            entry = self._entries[place]
            new, chosen = entry == self._new, self.replays.focus in self.replays.gadgets[place : place + 1]
            pen = YELLOW if new or chosen else WHITE
            number = "»" + cells[0] if new else cells[0]
            cells = number, entry.name, grouped(entry.score), str(entry.best_wave or "-"), entry.date[:10]
        fitted = zip(cells, _WIDTHS, strict=True)
        return _in_columns(_TOP + place * _ROW, [self.theme.text(text, pen, width) for text, width in fitted])


def about_today(streak: int) -> str:
    if not streak:
        return _("Today's Game: the same squares for everyone.")
    text = ngettext(
        "Today's Game. Your streak is {count} day.", "Today's Game. Your streak is {count} days.", streak
    )
    return text.format(count=streak)


def _in_columns(y: int, cells: list[Surface]) -> list[Sprite]:
    return [
        Sprite(cell, (x if x in (_NAME, _DATE) else x - cell.width, y))
        for cell, x in zip(cells, (_PLACE, _NAME, _SCORE, _WAVE, _DATE), strict=True)
    ]
