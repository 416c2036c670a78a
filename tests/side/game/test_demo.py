from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from side_amiga.rules import bitwell, replay, well
from side_amiga.rules.demo.player import PUSH_GAP, DemoPlayer, demo_game
from side_amiga.rules.events import State, Wave
from side_amiga.rules.game import Game, resolve_push
from side_amiga.rules.thinking import answer

columns = st.lists(st.sampled_from([1, 1, 1, 2, 2, 5, 6]), max_size=well.ROWS).map(bytes)
wells = st.tuples(columns, columns, columns, columns)


@given(wells, st.integers(1, 6))
def test_the_searchs_well_obeys_the_rules(position, color):
    for row in range(well.ROWS):
        pushed = well.push(position, row, color)
        packed, out = bitwell.push(bitwell.pack(position), row, bitwell.square(color))
        assert (packed, out.bit_length()) == (bitwell.pack(pushed.well), pushed.last * pushed.pushed_out)
        cells = well.lined_up(pushed.well)
        shifted = (bitwell.square(pushed.well[x][y]) << bitwell.CELL_BITS * (4 * y + x) for x, y in cells)
        assert bitwell.lined_up(packed) == sum(shifted)
        state, _events = resolve_push(State(position, bytes([color]), 0, 0, 0), row)
        assert bitwell.settled(packed)[0] == bitwell.pack(state.well)


def test_it_sees_the_manuals_record():
    position = well.from_rows(["2143", "1234", "1234", "1234", "2341", "1234", "1234", "1234"])
    assert answer(DemoPlayer(4).think(position, b"\1")) == 3


@pytest.mark.parametrize(("colors", "least"), [(4, 28), (5, 24), (6, 20)])
def test_it_builds_big_waves_and_does_not_lose(colors, least):
    game = demo_game(0, colors, 130)
    assert (game.arrivals, game.over) == (130, False)
    assert game.state.best_wave >= least
    assert min(b - a for (a, _), (b, _) in pairwise(game.moves)) >= PUSH_GAP
    assert replay.play(replay.record(game)).state == game.state


def test_the_first_big_wave_comes_within_half_a_minute():
    played = demo_game(2, 4, 60)
    early = tuple(move for move in played.moves if move[0] <= 30 * 50)
    assert replay.play(replay.Replay(2, 4, early, 30 * 50)).state.best_wave >= 20


@pytest.mark.parametrize("squares", [1, 2, 17])
def test_it_stops_at_the_number_of_squares_asked_for(squares):
    assert demo_game(5, 4, squares).arrivals == squares


def test_a_thought_that_was_given_up_leaves_no_trace():
    game, player = Game(4, 5), DemoPlayer(5)
    expected = demo_game(4, 5, 30).moves
    for tick, row in expected:
        next(player.think(well.from_rows(["5412", "3525"]), b"\2\4"))
        assert answer(player.think(game.state.well, game.state.stack)) == row
        game.run_to(tick)
        game.push(row)


def test_with_a_full_well_and_a_full_stack_it_makes_room_in_time():
    position = well.from_rows(["1256", "3412", "5634", "1256", "3412", "5634", "1256", "3412"])
    state, player, events = State(position, b"\1\2\3\4\5", 0, 0, 0), DemoPlayer(6), []
    for _push in range(9):  # all there is time for at the 130th arrival
        state, happened = resolve_push(state, answer(player.think(state.well, state.stack)))
        events += happened
        if len(state.stack) < 5:
            break
    assert len(state.stack) < 5
    assert any(isinstance(event, Wave) for event in events)
