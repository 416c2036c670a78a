"""How to Play, in four pages. The pictures are worked out by the real rules."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from pygame import Rect, Surface

from retro_host.keyboard import fullscreen_key
from side_amiga.base.i18n import N_, _
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, LIT_WHITE, WHITE
from side_amiga.intuition.font import label
from side_amiga.intuition.gadgets import (
    Action,
    Box,
    Buttons,
    Column,
    Gadget,
    Label,
    Pages,
    Painted,
    Row,
    Text,
)
from side_amiga.intuition.requesters.requester import Requester
from side_amiga.rules import well
from side_amiga.scenes.board.animation import at_rest
from side_amiga.scenes.board.drawing import place
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH, LiveTheme


class Figure(NamedTuple):
    """A well, a push into it, and what to notice."""

    rows: list[str]
    color: int
    row: int
    text: str


_AIM = Figure(
    ["....", "223.", "111."], 1, 0,
    N_("Line up four of one color, and they vanish: across, upright or slanting. "
       "Point at a row and click, and the next square comes in from the left."),
)  # fmt: skip
_FULL_STACK = 3, 1, 4, 2, 2
_LOSING = N_(
    "Squares wait in the stack on the right, and new ones come ever faster. "
    "If one is due while the stack holds five, you lose."
)
_PUSHES = (
    Figure(
        ["....", "....", "2..."],
        1,
        2,
        N_("The bottom square of the stack comes in at the row that you choose, and falls."),
    ),
    Figure(
        ["....", "34..", "21.."],
        1,
        1,
        N_("It shoves any squares in its way along. The last one falls if nothing holds it up."),
    ),
    Figure(
        ["....", "3423", "2141"],
        1,
        1,
        N_("A full row sends its fourth square back to the bottom of the stack."),
    ),
)
_TWO_LINES = Figure(
    ["1...", "21..", "21..", "21.."], 2, 3,
    N_("One push can make several lines. All that vanish together are one wave: here, a wave of 8."),
)  # fmt: skip
_SCORING = (
    N_("A push scores 1. A wave of n squares that vanish together scores 2 to the power of n: "
       "16 for one line, 256 for two at once, 268,435,456 for 28 squares."),
    N_("The Learn menu shows how such waves are built: it has lessons, puzzles and a demo with captions."),
    N_("With 4 colors it is easy to last, and the art is in big waves. 5 is a fair fight. 6 is very hard."),
)  # fmt: skip
_CONTROLS = (
    (N_("Mouse"), N_("Point at a row and click. Hold the right button for the menus.")),
    (N_("Up, Down, wheel"), N_("Choose a row; Space or Return pushes.")),
    (N_("1 to 8"), N_("Push into that row. 1 is on the ground.")),
    ("P", N_("Pause.")),
    (N_("F10, Esc"), N_("Open the menus. Ctrl or Cmd stands for the Amiga key.")),
    (fullscreen_key(), N_("Fullscreen.")),
    ("F12", N_("Save a screenshot.")),
    (N_("Gamepad"), N_("The D-pad moves, A pushes or confirms, B goes back and Start opens the menus.")),
)
_FIGURE_WIDTH = 372


class HowToPlay(Requester):
    def __init__(self, themes: LiveTheme, then: Callable[[], None] | None = None) -> None:
        """`then` starts a game. It is called however the requester is closed."""
        super().__init__("", width=624)
        self._themes, self._then, self._page = themes, then, 0
        indent = max(len(_(name)) for name, _text in _CONTROLS) + 2
        controls = (Row(Label(_(name), letters=indent), _text(text), top=True) for name, text in _CONTROLS)
        stack = Painted((_FIGURE_WIDTH, (len(_FULL_STACK) + 1) * CELL_HEIGHT), self._paint_stack)
        self._pages = (
            Column(self._figure(_AIM), Row(stack, _text(_LOSING)), gap=12),
            Column(*map(self._figure, _PUSHES), gap=12),
            Column(self._figure(_TWO_LINES), *map(_text, _SCORING), gap=12),
            Column(*controls, gap=8),
        )
        self._more = Action(_("More"), partial(self._turn, 1), lambda: self._page + 1 < len(self._pages))
        self._done = Action(_("Play") if then else _("OK"), self.cancel)
        back = Action(_("Go back"), partial(self._turn, -1), lambda: self._page > 0)
        pages = Box(Pages(lambda: self._page, *self._pages), padding=(12, 8))
        self.show(pages, Buttons(back, self._more, self._done), focus=self._more)
        self._turn(0)

    def cancel(self) -> None:
        self.close()
        if self._then:
            self._then()

    def _turn(self, by: int) -> None:
        self._page += by
        self.title = _("How to Play ({page} of {pages})").format(page=self._page + 1, pages=len(self._pages))
        if self.focus and not self.focus.enabled():
            self.focus_on(self._done if by > 0 else self._more)

    def _figure(self, figure: Figure) -> Gadget:
        size = _FIGURE_WIDTH, len(figure.rows) * CELL_HEIGHT
        return Row(Painted(size, partial(self._paint_push, figure)), _text(figure.text))

    def _paint_push(self, figure: Figure, surface: Surface, area: Rect) -> None:
        theme, before = self._themes.current, well.from_rows(figure.rows)
        pushed = well.push(before, figure.row, figure.color)
        pit = Rect(area.left + CELL_WIDTH + 14, area.top, well.COLUMNS * CELL_WIDTH, area.height)
        y = pit.bottom - (figure.row + 1) * CELL_HEIGHT
        surface.fblits([(theme.block(figure.color), (area.left, y)), (label("▶"), (pit.left - 12, y + 4))])
        surface.blit(label("→"), (pit.right + 8, pit.centery - 4))
        for squares in (before, pushed.well):
            _paint_pit(surface, pit)
            surface.fblits([place(theme, pit.bottomleft, square) for square in at_rest(squares)])
            _ring_round(surface, pit, well.lined_up(squares))
            pit.x += pit.width + 24
        if pushed.pushed_out:
            surface.blit(theme.block(pushed.last), (pit.left - 18, y))

    def _paint_stack(self, surface: Surface, area: Rect) -> None:
        stack = Rect(area.left + CELL_WIDTH + 14, area.top, CELL_WIDTH, area.height)
        _paint_pit(surface, stack)
        for number, color in enumerate(_FULL_STACK, 1):
            surface.blit(self._themes.current.block(color), (stack.left, stack.bottom - number * CELL_HEIGHT))
        notes = {stack.top: _("one more ends the game"), stack.bottom - CELL_HEIGHT: _("played next")}
        for y, text in notes.items():
            surface.blit(label(f"← {text}"), (stack.right + 8, y + 4))


def _text(message: str) -> Text:
    return Text(_(message), letters=20)


def _paint_pit(surface: Surface, pit: Rect) -> None:
    canvas.stipple(surface, pit, LIT_WHITE)
    canvas.outline(surface, pit.inflate(4, 2), BLACK)


def _ring_round(surface: Surface, pit: Rect, cells: Collection[well.Cell]) -> None:
    if rects := [Rect(x * CELL_WIDTH, -(y + 1) * CELL_HEIGHT, CELL_WIDTH, CELL_HEIGHT) for x, y in cells]:
        canvas.ring(surface, rects[0].unionall(rects).move(pit.bottomleft).inflate(8, 4), WHITE)
