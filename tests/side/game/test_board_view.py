"""A well that any screen can show anywhere."""

import gc
import weakref

import pytest

from side_amiga.intuition.canvas import Frame, flatten
from side_amiga.rules import well
from side_amiga.scenes.board.drawing import BoardView
from side_amiga.scenes.board.match import Match


@pytest.fixture
def theme(start):
    return start().theme


def test_a_bare_well_is_drawn_at_its_corner(theme):
    view = BoardView(Match.showing(well.from_rows(["2..."])), at=(400, 20))
    assert view.sprites(theme) == [(theme.block(2), (400, 132))]


def test_a_well_elsewhere_knows_its_own_rows(theme):
    view = BoardView(Match.showing(well.EMPTY), at=(400, 20))
    assert [view.row_at(theme, y) for y in (147, 131, 20)] == [0, 1, 7]


def test_the_packs_own_layout_draws_what_the_game_does(start):
    side = start(play=True)
    side.push(0, 0, 3)
    side.wait(20)
    view = BoardView(side.scene.match, best=side.scene.board.best)
    assert flatten(Frame((), view.sprites(side.theme, row=3))) == side.pixels()


def test_a_theme_that_has_been_replaced_is_not_kept_in_memory(start):
    side = start("COVER=")
    side.pick("Learn", "Practice")
    old = weakref.ref(side.theme)
    side.key("f8")
    side.pixels()
    gc.collect()
    assert old() is None
