"""The recipe's rules, and a wave within reach, put into words."""

from side_amiga.base.i18n import N_, _, ngettext
from side_amiga.rules.events import State
from side_amiga.rules.learn.lookahead import Reach
from side_amiga.rules.learn.recipe import KEY_ROW, Advice, Rule
from side_amiga.rules.well import COLUMNS
from side_amiga.scenes.learn.widgets.marks import Guide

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
