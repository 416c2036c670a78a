"""The Learn menu, and the Game menu's items that choose the squares."""

import re
from datetime import date
from functools import partial

from side_amiga.base.i18n import _
from side_amiga.intuition.gadgets.text_field import LetterPicker
from side_amiga.intuition.menus import Item
from side_amiga.intuition.requesters.prompt import Prompt
from side_amiga.rules.game import MAX_SEED
from side_amiga.rules.learn.daily import seed_of
from side_amiga.scenes.dialogs.todays_scores import todays_scores
from side_amiga.scenes.navigator import Navigator
from side_amiga.scenes.screens.game_over import GameOver

_SEED_LETTERS = 30


def learn_menu(navigator: Navigator) -> list[Item]:
    free = _free(navigator)
    return [
        Item(_("Lessons..."), lambda: navigator.learn.lessons(), enabled=free),
        Item(_("Puzzles..."), lambda: navigator.learn.puzzles(), enabled=free),
        Item(_("Practice"), lambda: navigator.learn.practice(), enabled=free),
        Item(_("Demo"), lambda: navigator.learn.demo(), enabled=free),
        Item(_("Last Game"), lambda: navigator.learn.last_game(), enabled=free, ruled=True),
        Item(_("Open a File..."), lambda: navigator.learn.ask_to_open(), enabled=free),
    ]


def seed_items(navigator: Navigator) -> list[Item]:
    free = _free(navigator)
    return [
        Item(_("Same Squares Again"), lambda: navigator.learn.same_squares(), enabled=free, ruled=True),
        Item(_("Enter a Seed..."), partial(_ask_for_seed, navigator), enabled=free),
        Item(_("Today's Game"), lambda: _play_seed(navigator, seed_of(date.today())), enabled=free),
        Item(_("Today's Scores..."), partial(_show_todays_scores, navigator)),
    ]


def _free(navigator: Navigator) -> bool:
    """A lost game has yet to be entered."""
    return not isinstance(navigator.scene, GameOver)


def _show_todays_scores(navigator: Navigator) -> None:
    session = navigator.session
    navigator.leave_cover()
    navigator.ui.ask(todays_scores(session.stores.scores, session.settings.current.colors))


def _play_seed(navigator: Navigator, seed: int) -> None:
    """Nothing else on the screen tells it from any other game."""
    navigator.play_seed(seed)
    navigator.ui.tell(_("Seed {seed}.").format(seed=seed))


def _ask_for_seed(navigator: Navigator, refusal: str = "", offered: str = "") -> None:
    def play(text: str) -> None:
        digits = re.sub(r"(?<=\d)[ ,.'-]+(?=\d\d)", "", text)  # as in 2026-12-25, but not 1.5
        if digits.isdecimal() and int(digits) <= MAX_SEED:
            _play_seed(navigator, int(digits))
        else:
            refusal = _("A seed is a whole number from 0 to {high}.").format(high=MAX_SEED)
            _ask_for_seed(navigator, refusal, text)

    navigator.leave_cover()
    question = refusal or _("The same seed always sends the same squares.")
    navigator.ui.ask(Prompt(_("Enter a Seed"), question, offered, _SEED_LETTERS, play, LetterPicker.DIGITS))
