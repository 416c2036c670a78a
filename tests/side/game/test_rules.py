"""The rules, as the manual draws them. Wells are written top row first."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from side_amiga.rules import replay, well
from side_amiga.rules.events import Arrived, Lost, State, Wave
from side_amiga.rules.game import MAX_SCORE, Game, arrival_gap, resolve_push


def pushed(rows, color, row, score=0):
    return resolve_push(State(well.from_rows(rows.split()), bytes([color]), score, 0, 0), row)


@pytest.mark.parametrize(
    ("before", "row", "after", "stack"),
    [
        pytest.param("1...", 2, "2... 1...", [], id="1: it falls onto a square"),
        pytest.param("....", 1, "2...", [], id="2: it falls to the ground"),
        pytest.param("3... 11..", 1, "23.. 11..", [], id="3: the pushed square stays"),
        pytest.param("3... 1...", 1, "2... 13..", [], id="4: the pushed square falls"),
        pytest.param("34.. 111.", 1, "234. 111.", [], id="5: it pushes its neighbour"),
        pytest.param("3456", 0, "2345", [6], id="6: the fourth goes to the stack"),
    ],
)
def test_the_six_pushes(before, row, after, stack):
    state, _ = pushed(before, 2, row)
    assert state.well == well.from_rows(after.split())
    assert list(state.stack) == stack
    assert state.score == 1


@pytest.mark.parametrize(
    ("before", "row", "points", "after"),
    [
        pytest.param("111.", 0, 16, "....", id="across"),
        pytest.param("1... 1... 1...", 7, 16, "....", id="upright"),
        pytest.param("21.. 321. 2321", 5, 16, "2... 32.. 232.", id="down to the right"),
        pytest.param("...1 ..12 .123 3232", 0, 16, "...2 ..23 .323", id="up to the right"),
        pytest.param("12.. 12.. 12.. 23..", 0, 256, "..3.", id="twice four at once"),
        pytest.param("1... 1... 1... 111.", 0, 128, "....", id="a square in two runs counts once"),
    ],
)
def test_a_wave_of_n_squares_scores_two_to_the_n(before, row, points, after):
    state, _ = pushed(before, 1, row)
    assert state.score == 1 + points
    assert state.well == well.from_rows(after.split())


def test_a_fall_can_make_a_second_wave_scored_on_its_own():
    state, events = pushed("2... 1... 1... 1... 222.", 1, 0)
    assert [len(event.cells) for event in events if isinstance(event, Wave)] == [4, 4]
    assert (state.score, state.well) == (1 + 16 + 16, well.EMPTY)


def test_the_record_of_28_squares():
    state, _ = pushed("2143 1234 1234 1234 2341 1234 1234 1234", 1, 3)
    assert state == State(well.from_rows(["2143"]), bytes([1]), 1 + 2**28, 28, 28)


def test_the_score_stops_at_the_largest_unsigned_long():
    state, _ = pushed("111.", 1, 0, score=MAX_SCORE - 5)
    assert state.score == 2**32 - 1


def test_squares_come_faster_down_to_a_floor():
    assert [arrival_gap(k) for k in (0, 120, 1380, 1480, 9999)] == [200, 100, 16, 15, 15]


def test_the_game_is_lost_when_a_sixth_square_is_due():
    game = Game(seed=3, colors=6)
    assert [type(event) for event in game.run_to(5000)] == [Arrived] * 4 + [Lost]
    assert game.tick == 982


def test_an_empty_stack_is_refilled_at_once():
    game = Game(seed=1, colors=4)
    game.run_to(10)
    assert isinstance(game.push(0)[-1], Arrived)
    assert game.due == 10 + arrival_gap(1)
    assert not game.can_push


@given(
    seed=st.integers(0, 2**63 - 1),
    colors=st.sampled_from([4, 5, 6]),
    moves=st.lists(st.tuples(st.integers(1, 120), st.integers(0, 7)), min_size=40, max_size=200),
)
def test_no_square_is_lost_no_line_is_left_and_a_replay_equals_its_game(seed, colors, moves):
    game, vanished = Game(seed, colors), 0
    for wait, row in moves:
        game.run_to(game.tick + wait)
        if game.over:
            break
        vanished += sum(len(event.cells) for event in game.push(row) if isinstance(event, Wave))
        rows = well.to_rows(game.state.well)
        assert (
            sum(c != "." for line in rows for c in line) + len(game.state.stack) + vanished == game.arrivals
        )
        assert not any("." in "".join(column).lstrip(".") for column in zip(*rows, strict=True))
        assert not has_line(rows)
    assert replay.result(replay.play(replay.decode(replay.encode(replay.record(game))))) == replay.result(
        game
    )


def has_line(rows):
    grid = {(x, y): c for y, line in enumerate(rows) for x, c in enumerate(line) if c != "."}
    return any(
        all(grid.get((x + dx * step, y + dy * step)) == color for step in range(4))
        for (x, y), color in grid.items()
        for dx, dy in ((1, 0), (0, 1), (1, 1), (1, -1))
    )
