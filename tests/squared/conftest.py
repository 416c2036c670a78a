import random

import pytest

from squared_win.board import Board
from squared_win.i18n import translator
from squared_win.win98 import style
from tests.squared.player import Player


@pytest.fixture(autouse=True)
def english():
    yield
    translator.use("en")


@pytest.fixture(autouse=True)
def standard_colours():
    yield
    style.use({})


@pytest.fixture
def start():
    """Starts Squared, as often as the test likes."""
    random.seed(2003)  # which new puzzles are drawn from
    players = []

    def launch(*arguments, **options):
        players.append(Player(*arguments, **options))
        return players[-1]

    yield launch
    for player in players:
        player.host.close_window()


@pytest.fixture
def easy(start):
    return start(Board(5, 5))
