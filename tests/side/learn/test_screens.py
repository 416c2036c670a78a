"""The Learn screens, as a player uses them."""

import json
import shutil
import time
import zipfile
from pathlib import Path

import pytest

from side_amiga.base.i18n import _, languages, use_language
from side_amiga.intuition.font import wrap
from side_amiga.rules import replay, well
from side_amiga.rules.learn.ladder import STEPS
from side_amiga.rules.learn.recipe import DEMO_SEEDS, recipe_game
from side_amiga.rules.learn.review import best_wave_of
from side_amiga.scenes import games
from side_amiga.scenes.learn import opening
from side_amiga.scenes.learn.captions import lines_of
from side_amiga.scenes.learn.challenge import PuzzleScene
from side_amiga.scenes.learn.chooser import Chooser
from side_amiga.scenes.learn.lesson_words import LESSONS
from side_amiga.scenes.learn.playback import GuidedDemo, Playback
from side_amiga.scenes.learn.practice import Practice
from side_amiga.scenes.learn.result_card import ResultCard
from side_amiga.scenes.screens.high_scores import HighScoreScreen
from side_amiga.scenes.screens.play import Play
from side_amiga.store.game_files import bundled_puzzles, lesson_positions
from side_amiga.store.preferences import Preferences
from side_amiga.store.progress import Mark, Progress
from side_amiga.store.scores import Scores
from tests.side.playing import FADE, middle_of_row
from tools.waves import WAVES

FROZEN = Path(__file__).parents[2] / "frozen"


@pytest.fixture
def side(start):
    return start("COVER=", "MUSIC=NO")


def click(side, text):
    """One of the scene's own buttons."""
    row = side.scene.buttons
    (button,) = (button for button in row.gadgets if text in button.text)
    side.click(*button.rect.move(row.rect.topleft).center)
    side.wait(FADE)


def keys(side, *names):
    for name in names:
        side.key(name)
        side.wait(FADE)


def settle(side):
    """Plays the animation out. Only one tick in ten is drawn, since a wave's show is long."""

    def at_rest():
        for _tick in range(45):
            if side.scene.match.view.moving:
                side.scene.tick()
        return not side.scene.match.view.moving

    side.until(at_rest)
    side.wait(1)


def stored(puzzle):
    return Progress(Preferences(pytest.fail)).mark(puzzle)


def watching(side, game):
    side.context.scenes.go(opening.playback(side.context, replay.record(game)))
    side.type("")
    side.wait(FADE)
    side.until(lambda: len(side.scene.review.verdicts) == len(game.moves))
    return side.scene


def test_every_lesson_is_played_through_to_its_end(side):
    side.pick("Learn", "Lessons")
    keys(side, "return")
    for position, words in zip(lesson_positions(), LESSONS.values(), strict=True):
        assert len(words.steps) in (1, len(position.solution))
        for number, row in enumerate(position.solution):
            step, guide = words.steps[number % len(words.steps)], side.scene.guide()
            assert guide.text == step.text and guide.row in (None, row)
            side.push(row, gap=1)
            settle(side)
        assert side.scene.guide().text == words.ending and stored(position) == Mark.SOLVED
        keys(side, "return")
    assert isinstance(side.scene, GuidedDemo)


@pytest.mark.parametrize("code", languages())
def test_every_lessons_words_fit(code):
    use_language(code)
    for name, lesson in LESSONS.items():
        assert len(wrap(_(name), 18, 9)) <= 3
        for text in (*(step.text for step in lesson.steps), lesson.ending):
            assert len(lines_of(_(text), 9)) <= 3, text


def test_a_wrong_push_in_a_lesson_is_told_and_can_be_taken_back(side):
    side.pick("Learn", "Lessons")
    keys(side, "return")
    before = side.well()
    side.push(0, gap=30)
    assert side.shows("That is not the push that was meant.")
    click(side, "Undo")
    assert side.game.moves == [] and side.well()[-2:] == before[-2:]


def test_a_puzzle_earns_a_tick_then_a_star_and_keeps_it(side, start):
    puzzle = bundled_puzzles()[0]
    side.pick("Learn", "Puzzles")
    keys(side, "return")
    side.push(3, gap=40)
    assert side.shows("No squares are left.") and stored(puzzle) == Mark.NONE
    keys(side, "return")  # Restart has the focus
    side.push(*puzzle.solution, gap=60)
    settle(side)
    assert side.shows("Solved in par") and stored(puzzle) == Mark.PAR
    side = start("COVER=")
    side.pick("Learn", "Puzzles")
    assert side.shows("1 of 20 done") and side.scene.cursor == 1 and Scores(pytest.fail).top(4) == []


def test_hints_alone_solve_the_hardest_puzzle_by_gamepad_but_earn_no_star(side):
    side.pad("start", "right", "right", "right", "down", "down", "a")
    side.wait(FADE)
    side.pad(*["right"] * 10, "a")
    side.wait(FADE)
    scene = side.scene
    assert scene.puzzle == bundled_puzzles()[-1]
    side.pad("a")
    side.pad("b", "next")
    assert len(scene.guide().cells) == scene.puzzle.goal and scene.game.moves == []
    while not scene.game.over:
        side.pad("next")
        side.wait(2)
        rows = scene.guide().row - scene.row
        side.pad(*["up" if rows > 0 else "down"] * abs(rows), "a")
        settle(side)
    assert stored(scene.puzzle) == Mark.SOLVED


def test_a_dropped_puzzle_file_is_played_and_its_par_found(side):
    typed = '{"name": "Déjà vu", "well": ["111.", "2341"], "squares": "1", "goal": 4}'
    path = Path("from a friend.txt")
    path.write_text(f'{{"format": "side-puzzles", "version": 1, "puzzles": [{typed}]}}', "utf-16")
    side.drop(path)
    side.wait(FADE)
    assert isinstance(side.scene, Chooser) and side.shows("Déjà vu")
    keys(side, "return", "1")
    assert side.shows("You are past par.")
    side.push(1)
    settle(side)
    assert isinstance(side.scene, PuzzleScene) and side.shows("Solved! Par is 1")
    assert stored(side.scene.puzzle) == Mark.SOLVED


def open_typed(side, **fields):
    puzzle = {"name": "Two at once", "well": ["21..", "21..", "21..", "12.."], "squares": "12", "goal": 8}
    document = {"format": "side-puzzles", "version": 1, "puzzles": [puzzle | fields]}
    Path("p.json").write_text(json.dumps(document))
    side.drop(Path("p.json"))
    side.wait(FADE)
    keys(side, "return")


def test_a_puzzle_that_cannot_be_solved_says_so_under_the_start_of_its_long_name(side):
    open_typed(side, goal=28, name="A name that goes on and on, and then on and on, until its very end")
    assert "no way from here in 6 pushes" in side.scene.guide().text
    assert side.shows("on and on, and") and not side.shows("very end")


def test_hints_lead_to_par_though_the_files_solution_is_longer(side):
    open_typed(side, well=["111.", "2341"], squares="1", goal=4, solution=[0, 1])
    keys(side, "h", "h")
    assert side.scene.guide().row == 1 and side.shows("1 push is left.")


def test_a_faulty_dropped_file_says_why(side):
    Path("p.json").write_text('{"format": "side-puzzles", "version": 1, "puzzles": [}')
    side.drop(Path("p.json"))
    assert "no valid JSON at line 1" in side.warnings[-1] and isinstance(side.scene, HighScoreScreen)


def test_a_puzzle_file_with_no_format_line_is_told_so(side):
    Path("p.txt").write_text('{“puzzles” : [{“well”: ["111."]}]}', "utf-16")
    side.drop(Path("p.txt"))
    assert '"format" is not "side-puzzles"' in side.warnings[-1]


def test_an_atlas_that_names_a_well_is_not_taken_for_puzzles(side):
    Path("atlas.json").write_text('{"frames": {"well.png": {}, "moves": {"frame": {}}}}')
    assert not opening.open_if_known(side.context, Path("atlas.json"))


@pytest.mark.parametrize("folder", ["wishing-well/", "side-replay/"])
def test_a_zip_whose_date_reads_as_a_bracket_is_not_taken_for_json(side, folder):
    with zipfile.ZipFile("pack.zip", "w") as archive:
        archive.writestr(zipfile.ZipInfo(folder, (2025, 10, 9, 12, 30, 0)), b"")
    assert b"[" in Path("pack.zip").read_bytes()[:14]
    assert not opening.open_if_known(side.context, Path("pack.zip"))


def test_two_windows_keep_each_others_progress():
    one, other = (Progress(Preferences(pytest.fail)) for _window in range(2))
    first, second = bundled_puzzles()[:2]
    one.earn(first, Mark.PAR)
    other.earn(first, Mark.SOLVED)
    other.earn(second, Mark.SOLVED)
    assert (stored(first), stored(second)) == (Mark.PAR, Mark.SOLVED)


def test_progress_of_the_first_version_opens(home):
    home.mkdir(exist_ok=True)
    shutil.copy(FROZEN / "progress-1.sidememory", home / ".sidememory")
    assert [stored(puzzle) for puzzle in bundled_puzzles()[:3]] == [Mark.PAR, Mark.SOLVED, Mark.NONE]
    assert stored(lesson_positions()[0]) and Progress(Preferences(pytest.fail)).last_game().seed == 305


def test_practice_has_no_clock_and_foresees_undoes_and_redoes(side):
    side.pick("Learn", "Practice")
    side.push(0, 0, 0, gap=20)
    built = side.game.state.well
    side.wait(3000)
    assert len(side.stack()) == 5 and side.game.state.well == built and not side.game.over
    side.move(*middle_of_row(5))
    foreseen = side.pixels()
    keys(side, "v")
    assert side.pixels()[: 640 * 190] != foreseen[: 640 * 190]
    keys(side, "u", "u", "y", "y")
    assert side.game.state.well == built
    keys(side, "h")
    assert side.scene.guide().row is not None
    click(side, "Leave")
    assert isinstance(side.scene, HighScoreScreen) and not side.stores.saved_game.others()


def on_step(side, name):
    side.pick("Learn", "Practice")
    click(side, "Clock")
    side.press(name)
    return side.scene


def make_sixteen(side):
    side.game.state = side.game.state._replace(well=well.from_rows(WAVES[16][0]), stack=b"\1")
    side.scene.match.cut()
    side.push(3)
    settle(side)


def test_a_revealed_push_costs_the_star_even_after_a_restart(side):
    puzzle = bundled_puzzles()[0]
    side.pick("Learn", "Puzzles")
    keys(side, "return", "h", "h", "8", "r")
    side.push(*puzzle.solution)
    assert stored(puzzle) == Mark.SOLVED


def test_the_outline_of_the_wave_does_not_cost_the_star(side):
    puzzle = bundled_puzzles()[0]
    side.pick("Learn", "Puzzles")
    keys(side, "return", "h")
    side.push(*puzzle.solution)
    assert stored(puzzle) == Mark.PAR


def test_practices_clock_waits_for_a_push_and_then_runs_at_the_steps_speed(side):
    on_step(side, "Half speed")
    side.wait(100)
    assert side.game.tick == 0
    side.push(0, gap=100)
    assert side.game.tick == 50


def test_a_sixteen_moves_practice_up_a_step_which_is_remembered(side, start):
    on_step(side, "Half speed")
    make_sixteen(side)
    assert side.shows("You move up.")
    keys(side, "return")
    assert STEPS[side.scene.step].speed == 3 / 4
    side = start("COVER=")
    side.pick("Learn", "Practice")
    assert side.shows("Three quarters of the speed.")


def test_the_first_sixteen_with_no_clock_leads_to_a_slow_one(side):
    side.pick("Learn", "Practice")
    make_sixteen(side)
    side.pick("Learn", "Practice")
    assert side.shows("A third of the speed.")


def test_a_practice_game_lost_to_the_clock_can_be_taken_back(side):
    on_step(side, "Real speed")
    side.push(0)
    side.until(lambda: side.game.over)
    assert side.shows("A square was due while the stack was full.")
    keys(side, "u")
    assert not side.game.over
    assert Scores(pytest.fail).top(4) == []


def test_the_last_step_of_practice_has_no_help(side):
    scene = on_step(side, "Real speed, with no help")
    keys(side, "1", "u", "h", "v", "t")
    assert len(side.game.moves) == 1
    assert scene.guide().row is None
    assert not scene.shows_pattern()


def test_the_demo_gives_its_reasons_and_pauses_and_steps(side):
    side.pick("Learn", "Demo")
    assert side.shows("The aim is four rows alike")
    side.wait(200 + 250)
    assert side.scene.push == 2  # one in two seconds
    keys(side, "p", "right", "right", "left")
    side.wait(500)
    assert side.scene.push == 3 and side.scene.guide().row == side.scene.review.replay.moves[3][1]
    keys(side, "end")
    assert side.shows("A wave of 28, at one push a second")


def test_a_replay_is_sought_stepped_and_played_on_to_the_same_end(side):
    game = recipe_game(DEMO_SEEDS[0])
    scene = watching(side, game)
    side.button(100, 16, True)
    side.move(320, 16)
    side.button(320, 16, False)
    side.move(500, 16)
    middle = scene.push
    assert abs(middle - len(game.moves) / 2) <= 1 and scene.paused
    before = side.game.state
    keys(side, "right", "right", "left", "left")
    assert (scene.push, side.game.state) == (middle, before)
    keys(side, "page down")
    assert scene.review.waves[scene.push] and side.shows("It makes a wave of 28.")
    keys(side, "end", "left", "left", "s", "s", "s", "p")
    side.until(lambda: scene.ended)
    assert replay.record(side.game) == replay.record(game) and side.game.state == game.state


def test_a_missed_wave_is_found_and_made_in_practice(side):
    game = recipe_game(DEMO_SEEDS[0])
    game.moves[-1] = game.moves[-1][0], 7
    scene = watching(side, game)
    side.pad("down", "left", "left", "up")
    keys(side, "end", "page up")
    assert side.shows("A wave of 28 is 1 push away.") and scene.guide().way == (3,)
    click(side, "Try It")
    assert isinstance(side.scene, Practice)
    side.push(3)
    assert side.game.state.best_wave == 28
    click(side, "Leave")
    assert side.scene is scene and Scores(pytest.fail).top(4) == []


def test_a_replay_is_saved_and_dropped_back(side):
    game = recipe_game(DEMO_SEEDS[0], enough=4)
    watching(side, game)
    click(side, "Save...")
    keys(side, "return")
    assert replay.decode(Path("side-274.json").read_bytes()) == replay.record(game)
    click(side, "Save...")
    keys(side, "return")
    assert side.shows("side-274.json already exists.")
    keys(side, "escape", "escape")
    side.drop(Path("side-274.json"))
    assert isinstance(side.scene, Playback)


def test_every_game_ends_on_a_card_that_is_kept(start):
    side = start("COLORS=5", play=True, seed=987654)
    side.lose()  # with no push, so with no place in the table
    side.wait(FADE)
    assert isinstance(side.scene, ResultCard) and side.shows("987654") and side.shows("Two lines at once (8)")
    side = start("COVER=", "COLORS=4")
    side.pick("Learn", "Last Game")
    click(side, "Review")
    keys(side, "escape")
    click(side, "Same Squares")
    assert isinstance(side.scene, Play) and (side.game.seed, side.game.colors) == (987654, 5)


def test_after_a_poor_game_the_card_offers_the_next_lesson(side):
    side.stores.progress.earn(lesson_positions()[0], Mark.SOLVED)
    side.context.scenes.go(games.card(side.context, recipe_game(1, enough=4)))
    keys(side, "x")
    click(side, "Lesson 2")
    assert side.scene.puzzle == lesson_positions()[1]


def test_after_a_big_wave_the_card_pictures_it_and_offers_no_lesson(side):
    game = recipe_game(DEMO_SEEDS[0])
    side.context.scenes.go(games.card(side.context, game))
    keys(side, "x")
    assert side.blocks(468, 64, 4, 8)[1:] == well.to_rows(best_wave_of(game)[0])[1:]
    assert not side.shows("Lesson 1")


def test_seeds_are_typed_repeated_and_taken_from_the_date(side):
    side.pick("Game", "Play", "Enter a Seed")
    for typed in ("x", "-4", "9" * 20):
        side.type(typed)
        keys(side, "return")
        assert side.shows("A seed is a whole number") and side.requester.field.text == typed
    side.type("1 234")
    keys(side, "return")
    assert side.game.seed == 1234 and side.shows("Seed 1234.")
    side.push(0)
    side.pick("Game", "Play", "Same Squares Again")
    assert (side.game.seed, side.game.moves) == (1234, [])
    side.pick("Game", "Play", "Today's Game")
    side.press("Play")
    assert side.game.seed == int(time.strftime("%Y%m%d"))


def test_a_seed_is_picked_from_digits_by_gamepad(side):
    side.pad("start", *["down"] * 4, "right", "down", "down", "a")
    side.pad("down", "right", "a", "left", "a", "a", "start")
    assert side.game.seed == 100


def test_a_slip_does_nothing_to_a_practice_game(side):
    side.pick("Learn", "Practice")
    scene = side.scene
    side.click(639, 239)
    keys(side, "escape", "space")
    assert side.scene is scene and side.game.moves == []


def test_a_notice_leaves_the_buttons_in_sight(start):
    side = start(play=True)
    side.push(0)
    side.pick("Learn", "Practice")
    assert side.shows("Your game is kept") and side.shows("Leave")


def test_a_run_of_squares_is_never_split_between_lines():
    assert lines_of("x" * 70 + " {4} {3} {2} {1}.", 3)[0] == "x" * 70


def test_a_game_left_for_a_lesson_is_kept(start):
    side = start(play=True)
    side.push(0, 1)
    side.pick("Learn", "Lessons")
    assert [len(kept.moves) for kept in side.stores.saved_game.others()] == [2]
