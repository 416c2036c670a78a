"""The Learn menu, and the Game menu's ways to choose the squares."""

import re
from functools import partial

from side_amiga.base import limits
from side_amiga.base.i18n import _
from side_amiga.intuition.gadgets import LetterPicker
from side_amiga.intuition.menus import Item
from side_amiga.intuition.requesters.prompt import Prompt
from side_amiga.scenes import games
from side_amiga.scenes.context import Context
from side_amiga.scenes.learn import opening

_SEED_LETTERS = 30


def learn_menu(context: Context) -> list[Item]:
    free = context.scenes.top.leavable
    return [
        Item(_("How to Play..."), partial(games.teach, context), "f1"),
        Item(_("Lessons..."), partial(opening.show_lessons, context), enabled=free, ruled=True),
        Item(_("Puzzles..."), partial(opening.show_puzzles, context), enabled=free),
        Item(_("Practice"), partial(opening.start_practice, context), enabled=free),
        Item(_("New Practice Board"), partial(opening.start_new_board, context), enabled=free),
        Item(_("Demo"), partial(opening.show_guided_demo, context), enabled=free),
        Item(_("Last Game"), partial(games.show_last_game, context), enabled=free, ruled=True),
        Item(_("Open a File..."), partial(opening.ask_to_open, context), enabled=free),
    ]


def seed_items(context: Context) -> list[Item]:
    return [
        Item(_("Today's Game"), partial(games.start_todays_game, context)),
        Item(_("Same Squares Again"), partial(games.same_squares, context)),
        Item(_("Enter a Seed..."), partial(_ask_for_seed, context)),
    ]


def _play_seed(context: Context, seed: int) -> None:
    """Nothing else on the screen tells it from any other game."""
    games.play_seed(context, seed)
    context.ui.tell(_("Seed {seed}.").format(seed=seed))


def _ask_for_seed(context: Context, refusal: str = "", offered: str = "") -> None:
    def play(text: str) -> None:
        digits = re.sub(r"(?<=\d)[ ,.'-]+(?=\d\d)", "", text)  # as in 2026-12-25, but not 1.5
        if digits.isdecimal() and int(digits) <= limits.SEED:
            _play_seed(context, int(digits))
        else:
            refusal = _("A seed is a whole number from 0 to {high}.").format(high=limits.SEED)
            _ask_for_seed(context, refusal, text)

    question = refusal or _("The same seed always sends the same squares.")
    context.ui.ask(Prompt(_("Enter a Seed"), question, offered, _SEED_LETTERS, play, LetterPicker.DIGITS))
