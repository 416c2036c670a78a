"""What the console under a well says, and how that is written, with small squares among the words."""

import re
from collections.abc import Collection
from functools import lru_cache
from typing import NamedTuple

import pygame
from pygame import Surface

from side_amiga.base.i18n import N_, _, ngettext
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, WHITE
from side_amiga.intuition.font import label, wrap
from side_amiga.intuition.gadgets import LINE
from side_amiga.rules.events import State
from side_amiga.rules.learn.lookahead import Reach, Rows
from side_amiga.rules.learn.recipe import KEY_ROW, Advice, Rule
from side_amiga.rules.well import COLUMNS, Cell
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH, Theme, kept_by_theme

_REASONS = {
    Rule.BEGIN: N_("The bottom row needs four different colors, and {held} brings it nearer."),
    Rule.CASH_IN: N_("Time to cash in: {held} sets off the wave."),
    Rule.SURVIVE: N_("Room is short: {held} makes a line."),
    Rule.FEED: N_("This row wants {held} next."),
    Rule.GET_RID: N_("There are too many {held}. Four in the top row will vanish, and make room."),
    Rule.FILL: N_("No row needs {held} just now. It goes where it spoils nothing."),
    Rule.FETCH: N_("Fetch a color: this row takes {held} and gives back {given}."),
    Rule.STIR: N_("No wanted color is in reach. Turning this row brings others round."),
}

_LETTERS = 76
_SQUARES = "\ue001\ue002\ue003\ue004\ue005\ue006"


class Guide(NamedTuple):
    """What a screen has to say about a position."""

    text: str
    row: int | None = None
    """The row to push."""
    cells: Collection[Cell] = ()
    way: Rows = ()
    """Several pushes, to be numbered."""


def reason(advice: Advice, state: State) -> Guide:
    rule, row = advice
    text = _("The key row wants {held} next.") if advice == (Rule.FEED, KEY_ROW) else _(_REASONS[rule])
    fetched = rule == Rule.FETCH
    given = state.well[-1][row] if fetched else 0
    cells = [(COLUMNS - 1, row)] * fetched
    return Guide(text.format(held=f"{{{state.stack[0]}}}", given=f"{{{given}}}"), row, cells)


def within_reach(reach: Reach) -> str:
    count = len(reach.rows)
    text = ngettext(
        "A wave of {size} is {count} push away.", "A wave of {size} is {count} pushes away.", count
    )
    return text.format(size=reach.wave, count=count)


def lines_of(text: str, most: int) -> list[str]:
    """Wrapped for the console, with a private character and a space for each square."""
    text = text.replace("} {", "}\xa0{")  # a run of squares stays on one line
    text = re.sub(r"\{([1-6])\}", lambda found: _SQUARES[int(found[1]) - 1] + "\xa0", text)
    return wrap(text, _LETTERS, most)


@kept_by_theme
def paragraph(theme: Theme, text: str, lines: int) -> Surface:
    """White on black. {1} to {6} stand for squares, since a pack's colours have no names."""
    surface = canvas.inked(8 * _LETTERS, lines * LINE, BLACK)
    for number, line in enumerate(lines_of(text, lines)):
        surface.blit(label(re.sub(f"[{_SQUARES}]", " ", line), WHITE), (0, number * LINE))
        for found in re.finditer(f"[{_SQUARES}]", line):
            square = halved(theme.block(_SQUARES.index(found[0]) + 1))
            surface.blit(square, (8 * found.start(), number * LINE))
    return surface


@lru_cache(32)
def halved(block: Surface) -> Surface:
    return pygame.transform.scale(block, (CELL_WIDTH // 2, CELL_HEIGHT // 2))
