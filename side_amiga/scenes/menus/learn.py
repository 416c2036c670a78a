"""The Learn menu, and the Game menu's items that choose the squares."""

import time
from functools import partial

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.intuition.menus import Item
from side_amiga.intuition.prompt import Prompt
from side_amiga.rules.game import MAX_SEED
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
        Item(_("Today's Game"), lambda: navigator.play_seed(int(time.strftime("%Y%m%d"))), enabled=free),
    ]


def _free(navigator: Navigator) -> bool:
    """A lost game has yet to be entered."""
    return not isinstance(navigator.scene, GameOver)


def _ask_for_seed(navigator: Navigator) -> None:
    def play(text: str) -> None:
        digits = "".join(letter for letter in text if letter not in " ,.-'")  # as in 2026-12-25
        with navigator.ui.attempt():
            if not (digits.isdecimal() and text[0].isdecimal() and int(digits) <= MAX_SEED):
                raise SideError(_("A seed is a whole number from 0 to {high}.").format(high=MAX_SEED))
            navigator.play_seed(int(digits))

    navigator.leave_cover()
    question = _("The same seed always sends the same squares.")
    navigator.ui.ask(Prompt(_("Enter a Seed"), question, "", _SEED_LETTERS, play))
