"""A well with a console: a few lines of words, and a row of buttons."""

import textwrap

from pygame import Rect

from side_amiga.intuition.canvas import BLUE, SCREEN, WHITE, YELLOW, Point, Sprite, centred
from side_amiga.intuition.gadgets import GAME, Action, Controls, LiveButtons
from side_amiga.rules.learn.recipe import pattern_begun
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.board.scene import BoardScene
from side_amiga.scenes.learn import marks
from side_amiga.scenes.learn.captions import Guide, paragraph
from side_amiga.scenes.theme import LiveTheme, Theme, kept_by_theme

CONSOLE = Rect(10, 192, 620, 45)
_BALLOONS_WIDTH = 62


class TaughtScene(BoardScene):
    """A well with a console, on which every Learn screen that shows a game is built."""

    def __init__(self, themes: LiveTheme, match: Match, best: int = 0) -> None:
        super().__init__(themes, match, best)
        self.board.contending = False
        self.buttons = Controls(LiveButtons(self.actions), self._button_area)

    @property
    def console(self) -> Rect:
        """At the bottom, unless the pack has put the well there."""
        if self.theme.well.bottom > CONSOLE.top:
            return CONSOLE.move(0, SCREEN.bottom - CONSOLE.bottom - CONSOLE.top)
        return CONSOLE

    def at_console(self, at: Point) -> bool:
        """It reaches to the screen's edges, so that a click that misses a button does not push."""
        return self.console.inflate(SCREEN.width, 8).collidepoint(at)

    def actions(self) -> list[Action]:
        raise NotImplementedError

    def guide(self) -> Guide:
        raise NotImplementedError

    def shows_pattern(self) -> bool:
        """Whether the columns' colours are shown, and what each row wants."""
        return False

    def sprites(self) -> list[Sprite]:
        theme, view, console = self.theme, self.match.view, self.console
        guide, pattern = self.guide(), pattern_begun(view.state.well) if self.shows_pattern() else None
        sprites = super().sprites()
        if view.pose.fills_screen:
            return sprites
        if pattern and not view.exploding and not self.headline():
            sprites += marks.pattern_row(theme, pattern)
            sprites += marks.wants(theme, view.state.well, pattern)
        if not view.playing:
            sprites += marks.pointed_out(theme, guide, self.row, _BALLOONS_WIDTH if pattern else 0)
        words = paragraph(theme, guide.text, 3)
        sprites += [*theme.black_box(console), Sprite(words, (console.left + 6, console.top + 2))]
        return sprites + self.buttons.sprites()

    def keep_clear(self) -> list[Rect]:
        return [self.console]

    def _button_area(self) -> Rect:
        console, height = self.console, GAME.button_height
        return Rect(console.left + 4, console.bottom - height - 1, console.width - 8, height)


@kept_by_theme
def facts(theme: Theme, above: str, name: str, rows: tuple[tuple[str, str], ...]) -> list[Sprite]:
    """In the panel: a name under a small heading, and a few figures."""
    area = theme.panel.inflate(-10, 0)
    sprites = [centred(theme.text(above, BLUE, area.width), area.centerx, area.top + 3)]
    lines = textwrap.wrap(name, max(1, (area.width - 4) // 8), max_lines=3, placeholder="…")
    for number, line in enumerate(lines):
        y = area.top + 19 + 13 * number
        sprites.append(centred(theme.text(line, YELLOW, area.width), area.centerx, y))
    for number, (what, value) in enumerate(rows, -len(rows)):
        y, figure = area.bottom - 4 + 14 * number, theme.text(value, WHITE, area.width)
        sprites += [
            Sprite(theme.text(what, BLUE, area.width - figure.width), (area.left, y)),
            Sprite(figure, (area.right - figure.width, y)),
        ]
    return sprites
