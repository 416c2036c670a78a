"""The show that a wave gets, the new best, and the warning at the left wall."""

from itertools import pairwise

import pytest

from side_amiga.intuition.canvas import Frame, flatten
from side_amiga.rules import well
from side_amiga.rules.events import State, Wave
from side_amiga.scenes.board.drawing import BoardView
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.board.script import Script
from side_amiga.scenes.learn.practice import practice_at
from tools.waves import about_to_make, stage


@pytest.fixture
def theme(start):
    return start().theme


def ticks_of(match):
    """Stops at each tick of the next wave's show."""
    while not match.view.exploding:
        match.tick(clock=False)
    while match.view.exploding:
        yield match.view.pose
        match.tick(clock=False)


def after_the_bang(size, ticks):
    match = about_to_make(size)
    next(pose for pose in ticks_of(match) if pose.age == pose.script.bang + ticks)
    return match


def drawn(theme, view, **options):
    return flatten(Frame((), view.sprites(theme, **options)))


def changed(one, other):
    return sum(map(int.__ne__, one[::7], other[::7]))


def headings(theme, monkeypatch):
    """A list of the large words that are drawn from now on."""
    written, heading = [], theme.heading
    monkeypatch.setattr(
        theme, "heading", lambda text, *a, **k: written.append(text) or heading(text, *a, **k)
    )
    return written


def test_a_larger_wave_has_a_longer_show():
    lengths = [len(list(ticks_of(about_to_make(size)))) for size in (4, 8, 16, 28)]
    assert all(longer > 2 * shorter for shorter, longer in pairwise(lengths))


def test_a_larger_wave_takes_more_of_the_screen(theme):
    areas = [
        changed(
            drawn(theme, BoardView(after_the_bang(size, 20))), drawn(theme, BoardView(about_to_make(size)))
        )
        for size in (4, 8, 16, 28)
    ]
    assert areas == sorted(set(areas))


def test_the_lines_are_traced_one_after_another_before_the_bang():
    poses = [pose for pose in ticks_of(about_to_make(28)) if pose.age < pose.script.bang]
    whole = [[line for line, part in pose.script.traced(pose.age) if part == 1] for pose in poses]
    assert list(dict.fromkeys(map(len, whole))) == [0, 1, 2, 3, 4]
    assert whole[-1] == [tuple((x, y) for y in range(7)) for x in range(4)]


def test_the_score_counts_up_to_what_the_rules_hold():
    match = about_to_make(28)
    scores = [match.view.state.score for _pose in ticks_of(match)]
    assert list(dict.fromkeys(scores)) == [1, *(1 + 2**n for n in range(1, 29))]


@pytest.mark.parametrize(
    ("size", "ticks", "name"), [(8, 30, "TWO LINES AT ONCE"), (28, 90, "THE 1996 RECORD")]
)
def test_the_goal_is_named(theme, monkeypatch, size, ticks, name):
    written = headings(theme, monkeypatch)
    BoardView(after_the_bang(size, ticks)).sprites(theme)
    assert name in written


@pytest.mark.parametrize(
    ("rows", "name"),
    [
        (["12.."] * 5, "Two columns of five"),
        (["1231", "1312", "1123", "1111"], "3 lines at once"),
        (["12.."] * 6, "2 lines at once"),
        (["1..."] * 8, "A whole column"),
        (["1234"] * 8, "The 1996 record"),
    ],
)
def test_a_wave_is_named_for_a_goal_only_if_it_has_that_shape(rows, name):
    state = State(well.from_rows(rows), b"", 0, 0, 0)
    assert Script(state, Wave(well.lined_up(state.well), state)).name == name


def in_the_midst_of_a_28(side):
    view = stage(side.scene.match, 28).view
    while not view.pose.fills_screen:
        side.director.tick()
    side.type("")
    return view


@pytest.mark.parametrize("click", [lambda s: s.click(300, 100), lambda s: s.key("3"), lambda s: s.pad("a")])
def test_a_click_on_a_show_that_hides_the_well_hurries_it_and_pushes_nothing(start, click):
    side = start(play=True)
    view = in_the_midst_of_a_28(side)
    click(side)
    for _tick in range(view.pose.script.length // 4):
        side.director.tick()
    assert not view.exploding
    assert len(side.game.moves) == 1


def test_the_console_makes_way_for_a_big_show_and_its_buttons_with_it(start):
    side = start("COVER=")
    side.context.scenes.go(practice := practice_at(side.context, 1))
    side.wait(20)
    assert side.shows("Leave")
    in_the_midst_of_a_28(side)
    assert not side.shows("Leave")
    side.click_on(practice.buttons, "Leave")
    assert side.scene is practice


@pytest.mark.parametrize(("flashes", "looks"), [(True, 3), (False, 1)])
def test_without_flashes_the_background_keeps_still(theme, flashes, looks):
    views = [BoardView(after_the_bang(28, ticks)) for ticks in (2, 4, 6)]
    assert len({drawn(theme, view, flashes=flashes)[640 * 200 :] for view in views}) == looks


def test_a_well_on_another_screen_keeps_its_show_to_itself(theme):
    view = BoardView(after_the_bang(28, 20), at=(100, 50))
    assert all(view.well(theme).inflate(40, 20).contains(sprite.rect) for sprite in view.sprites(theme))


@pytest.mark.parametrize("tooltype", ["PACK=reef", "PALETTE=gameboy", "WELL=0,0"])
def test_every_tick_of_a_28_can_be_drawn_with_any_art(start, tooltype):
    theme, match = start(tooltype).theme, about_to_make(28)
    view = BoardView(match, best=1)
    assert all(view.sprites(theme) for pose in ticks_of(match) if pose.age % 7 == 0)


@pytest.mark.parametrize(
    ("best", "contending", "told"), [(1, True, True), (0, True, False), (1, False, False)]
)
def test_passing_the_best_is_told_for_a_while(theme, monkeypatch, best, contending, told):
    match = Match.showing(well.EMPTY, b"\1\2\3")
    view, written = BoardView(match, best=best), headings(theme, monkeypatch)
    view.contending = contending
    for _push in range(2):
        match.push(0)
        for _tick in range(20):
            match.tick()
            view.sprites(theme)
    assert ("NEW BEST!" in written) == told
    for _tick in range(100):
        match.tick()
    written.clear()
    view.sprites(theme)
    assert written == []


def test_a_full_stack_shows_at_the_left_wall_and_burns_down(theme):
    def wall(match):
        return drawn(theme, BoardView(match), flashes=False)[640 * 56 + 248 : 640 * 184 : 640]

    match = Match.showing(well.EMPTY, b"\1" * 5)
    full = wall(match)
    assert changed(full, wall(Match.showing(well.EMPTY, b"\1" * 4))) > 15
    for _tick in range(100):
        match.tick()
    assert wall(match)[2:62] == bytes(60)
    assert wall(match)[66:] == full[66:]


def test_the_mood_tells_of_danger_and_of_a_big_wave():
    dangers = [Match.showing(well.EMPTY, b"\1" * count).mood.danger for count in (1, 2, 3, 5)]
    assert dangers == [0, 0, 0.125, 1]
    assert about_to_make(16).mood.wave == 0
    assert after_the_bang(16, 1).mood.wave == 1
