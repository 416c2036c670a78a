"""The play screen: input, animation and the screen's clock."""

from types import SimpleNamespace

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from side_amiga.rules import replay, well
from side_amiga.rules.game import Game, arrival_gap
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.screens.cover import Cover
from tests.side.playing import FADE, middle_of_row

RECORD = ["2143", "1234", "1234", "1234", "2341", "1234", "1234", "1234"]


def rows_pushed(side):
    return [row for _tick, row in side.game.moves]


def about_to_explode(start, *tooltypes):
    """The manual's 28-square move, just made."""
    side = start(*tooltypes, play=True)
    game = side.game
    game.state = game.state._replace(well=well.from_rows(RECORD), stack=b"\1")
    side.context.scenes.top.match.cut()
    side.push(3, gap=0)
    side.until(lambda: side.context.scenes.top.match.view.exploding)
    return side


def test_the_screen_ends_up_showing_what_the_rules_hold(start):
    side = start(play=True)
    side.push(*(number * 3 % 8 for number in range(45)), gap=3)
    side.until(lambda: not side.context.scenes.top.match.view.moving)
    assert len(side.game.moves) == 45 and side.game.state.best_wave
    assert side.well() == well.to_rows(side.game.state.well)
    assert side.stack() == "".join(map(str, side.game.state.stack))
    assert side.shows(str(side.game.state.score))


def test_the_pointers_height_picks_the_row_and_is_clamped(start):
    side = start(play=True)
    for x, y in (600, 0), (5, 239), (300, 167), (300, 168):
        side.click(x, y)
        side.wait(2)
    assert rows_pushed(side) == [7, 0, 1, 0]


def test_the_next_square_waits_beside_the_row(start):
    side = start(play=True)
    side.move(*middle_of_row(5))
    assert "".join(side.blocks(206, 56, 1, 8)) == f"..{side.game.state.stack[0]}....."


def test_keys_the_wheel_and_a_gamepad_push_too(start):
    side = start(play=True)
    side.key("up", "up", "space", "8", "1")
    side.send(pygame.MOUSEWHEEL, y=3)
    side.key("return")
    side.pad("down", "a")
    side.wait(10)
    assert rows_pushed(side) == [2, 7, 0, 3, 2]


def test_a_click_reaches_the_rules_at_once_or_a_tick_later(start):
    side = start(play=True)
    side.wait(7)
    side.push(1, 2, 3, gap=0)
    assert side.game.moves == [(7, 1)]
    side.wait(2)
    assert side.game.moves == [(7, 1), (8, 2), (9, 3)]


def test_a_push_shows_in_the_very_next_frame(start):
    side = start(play=True)
    side.move(*middle_of_row(4))
    before = side.color_at(250, middle_of_row(4)[1] - 7)
    side.push(4, gap=0)
    assert side.color_at(250, middle_of_row(4)[1] - 7) != before


def test_the_clock_stops_for_an_explosion_and_clicks_wait_and_hurry_it(start):
    def ticks_of_explosion(*rows):
        side = about_to_explode(start)
        side.push(*rows, gap=0)
        tick, count = side.game.tick, 0
        while side.context.scenes.top.match.view.exploding:
            assert side.game.tick == tick
            side.wait(1)
            count += 1
        side.wait(5)
        assert rows_pushed(side) == [3, *rows]
        return count

    assert ticks_of_explosion(6, 7) < ticks_of_explosion() / 3


@pytest.mark.parametrize(("flashes", "flashing"), [("YES", True), ("NO", False)])
def test_a_big_wave_flashes_unless_told_not_to(start, flashes, flashing):
    side = about_to_explode(start, f"FLASHES={flashes}")
    pose = side.scene.match.view.pose
    side.wait(pose.script.bang - pose.age)
    assert (side.director.frame().palette != side.theme.sheet.palette) == flashing


@pytest.mark.parametrize(
    ("stop", "go_on"),
    [
        (lambda side: side.key("p"), lambda side: side.key("p")),
        (lambda side: side.key("ctrl+p"), lambda side: side.click(300, 100)),
        (lambda side: side.key("f10"), lambda side: side.key("escape")),
        (lambda side: side.key("ctrl+a"), lambda side: side.key("return")),
        (lambda side: side.focus(False), lambda side: side.focus(True)),
        (lambda side: side.focus(False), lambda side: (side.focus(True), side.click(300, 100))),
    ],
    ids=["P", "Pause", "menu", "requester", "focus", "refocusing click"],
)
def test_the_clock_stops_and_going_on_is_no_move(start, stop, go_on):
    side = start(play=True)
    side.wait(10)
    stop(side)
    side.wait(2000)
    assert side.game.tick == 10
    go_on(side)
    side.wait(10)
    assert (side.game.tick, side.game.moves) == (20, [])


def test_the_well_stays_visible_in_a_pause(start):
    side = start(play=True)
    side.push(0, 0, 0)
    side.key("p", "3")
    assert side.well() == well.to_rows(side.game.state.well) and len(side.game.moves) == 3


def test_a_stall_advances_the_clock_five_ticks_at_most(start):
    side = start(play=True)
    side.push(7, gap=0)
    side.now += 3
    side.loop.step()
    assert side.game.tick == 5


def test_a_sleeping_loop_keeps_time_and_wakes_seldom(start, monkeypatch):
    side = start(play=True)
    drawn = []
    monkeypatch.setattr(side.loop.window, "show", lambda *shown: drawn.append(shown))
    side.wait(arrival_gap(0) - 1)
    assert side.game.tick == arrival_gap(0) - 1
    assert 10 <= len(drawn) <= 13  # the timer's steps


@pytest.mark.parametrize(("flashes", "looks"), [("YES", 2), ("NO", 1)])
def test_a_full_stack_warns(start, flashes, looks):
    side = start(f"FLASHES={flashes}", play=True)
    rim, seen = (477, 140), set()
    calm = side.color_at(*rim)
    side.until(lambda: len(side.game.state.stack) == 5)
    for _ in range(8):
        side.wait(5)
        seen.add(side.color_at(*rim))
    assert len(seen) == looks and seen != {calm}


def test_quitting_keeps_the_game_paused_for_the_next_start(start):
    side = start(play=True)
    side.push(0, 3, 1)
    before = replay.record(side.game)
    side.key("ctrl+q")
    assert side.ui.quitting
    side = start()
    side.wait(500)
    assert replay.record(side.game) == before and side.shows("Click or press P to go on")
    side.stop()
    side.press("Discard")
    assert isinstance(start().scene, Cover)


def test_a_pack_may_move_the_well_and_drop_the_frames(start):
    side = start("WELL=400,100", "STACK=0,0", "FRAMES=NO", play=True)
    side.click(10, 100 + 128 - 16 * 2 - 8)
    side.wait(FADE)
    assert rows_pushed(side) == [2]
    assert side.blocks(400, 100, 4, 8) == well.to_rows(side.game.state.well)
    assert side.pixels()[640 * 150 + 390 :][:10] == side.theme.sheet.background[640 * 150 + 390 :][:10]


@settings(max_examples=25)
@given(st.integers(0, 999), st.lists(st.tuples(st.integers(0, 40), st.integers(0, 7)), max_size=60))
def test_no_click_is_lost_the_view_catches_up_and_a_rest_hides_nothing(seed, clicks):
    match = Match(Game(seed, 4), lambda cue: None)
    for gap, row in clicks:
        rest, looks = match.idle_ticks(), (match.timer, match.view.stack, match.view.pose)
        for tick in range(1, gap + 1):
            match.tick()
            assert tick >= rest or looks == (match.timer, match.view.stack, match.view.pose)
        match.push(row)
    while match.idle_ticks() == 1 and not match.finished:
        match.tick()
    assert match.game.over or [row for _tick, row in match.game.moves] == [row for _gap, row in clicks]
    assert match.view.state == match.game.state
    assert bytes(square.color for square in match.view.stack) == match.game.state.stack


def test_after_a_menu_the_marker_is_where_a_click_would_push(start):
    side = start(play=True)
    side.move(*middle_of_row(0))
    side.pick("Sounds", "SFX")
    assert side.context.scenes.top.row == 7


def test_the_row_shows_even_with_the_well_at_the_left_edge(start):
    side = start("WELL=0,56", "PANEL=300,56", play=True)
    side.push(0, 0, 1, 1)
    frames = {side.move(*middle_of_row(row)) or side.pixels() for row in (0, 1)}
    assert len(frames) == 2


@pytest.mark.parametrize(("num_lock", "row", "moves"), [(0, 1, 0), (pygame.KMOD_NUM, 7, 1)])
def test_the_keypad_is_arrows_without_num_lock(start, monkeypatch, num_lock, row, moves):
    monkeypatch.setattr("side_amiga.host.input.devices.sys", SimpleNamespace(platform="linux"))
    side = start(play=True)
    side.send(pygame.KEYDOWN, key=pygame.K_KP8, scancode=pygame.KSCAN_KP_8, mod=num_lock)
    assert (side.context.scenes.top.row, len(side.game.moves)) == (row, moves)


def test_an_arrow_released_under_alt_stops_repeating(start):
    side = start(play=True)
    side.send(pygame.KEYDOWN, key=pygame.K_UP, mod=0)
    side.send(pygame.KEYUP, key=pygame.K_UP, mod=pygame.KMOD_LALT)
    side.wait(50)
    assert side.context.scenes.top.row == 1


def test_a_click_during_an_explosion_shows_its_square_at_the_wall_at_once(start):
    side = about_to_explode(start)
    for row in (6, 2):  # the second has not even reached the rules, whose clock stands still
        color = side.game.state.stack[0]
        side.push(row, gap=0)
        assert side.blocks(256 - 34, 56, 1, 8)[7 - row] == str(color)
