"""How far the lessons' recipe gets, and how long hints and reviews take."""

import os
import tempfile
from collections.abc import Callable
from itertools import product
from random import Random
from statistics import median
from time import process_time, thread_time
from unittest import mock

from side_amiga.app.parts import assemble
from side_amiga.rules import replay
from side_amiga.rules.game import COLOR_COUNTS, TICKS_PER_SECOND, Game
from side_amiga.rules.learn.coach import Coach
from side_amiga.rules.learn.puzzle import way_on
from side_amiga.rules.learn.recipe import FIRST_TARGET, recipe_game
from side_amiga.rules.learn.review import Review
from side_amiga.rules.learn.untimed import PracticeGame
from side_amiga.rules.thinking import Thought, answer
from side_amiga.rules.well import ROWS
from side_amiga.scenes.learn.opening import playback
from side_amiga.settings import Options
from side_amiga.store.game_files import bundled_puzzles

Lines = list[tuple[str, str]]
_TICK = 1 / TICKS_PER_SECOND


def recipe(seeds: int = 500) -> Lines:
    lines = []
    for seconds, slips in product((1, 1.5, 2, 2.5, 3), (0, 0.1)):
        best = [recipe_game(seed, FIRST_TARGET, seconds, slips).state.best_wave for seed in range(seeds)]
        big = [wave for wave in best if wave >= FIRST_TARGET]
        what = f"recipe at {seconds} s a push, {slips:.0%} slips: waves of {FIRST_TARGET} in {seeds} games"
        lines.append((what, f"{len(big) / seeds:.0%}; median size {median(big or [0]):g}"))
    return lines


def _each_tick(go_on: Callable[[], bool]) -> list[float]:
    """The CPU time of each tick's share, until it is done."""
    times, done = [], False
    while not done:
        start = thread_time()
        done = go_on()
        times.append(thread_time() - start)
    return times


def _waits(what: str, hints: list[list[float]]) -> Lines:
    """The first share is done at the click, and each other has a tick to itself."""
    waits = [sum(max(share, _TICK) for share in hint[:-1]) + hint[-1] for hint in hints]
    return [
        (f"{what}: wait, of {len(hints)}", f"median {median(waits):.3f} s, most {max(waits):.3f} s"),
        (f"{what}: work in one tick", f"most {1000 * max(map(max, hints)):.1f} ms"),
    ]


def puzzle_hints() -> Lines:
    """After each first push, so that most must search as deep as they can."""
    hints = []
    for puzzle in bundled_puzzles():
        for row in range(ROWS):
            game = puzzle.game()
            game.push(row)
            hints.append(_each_tick(Thought(way_on(puzzle, game)).go_on))
    return _waits("hint in a puzzle", hints)


def practice_hints(seeds: int) -> Lines:
    hints = []
    for colors in COLOR_COUNTS:
        for seed in range(seeds):
            game, coach = PracticeGame(seed, colors), Coach(colors)
            for _push in range(150):
                thought = Thought(coach.hint(game.state))
                hints.append(_each_tick(thought.go_on))
                advice, reach = thought.result
                game.push(advice.row if advice else reach.rows[0])
    return _waits("hint in practice", hints)


def _long_game(pushes: int) -> replay.Replay:
    """Quick random pushes, which last, in a well that is often full."""
    for seed in range(1000):
        game, chance = Game(seed, min(COLOR_COUNTS)), Random(seed)
        while len(game.moves) < pushes and not game.over:
            game.push(chance.randrange(ROWS))
            game.run_to(game.tick + 1)
        if not game.over:
            return replay.record(game)
    raise AssertionError("no game lasted")


def review() -> Lines:
    lines = []
    for pushes in (1000, 2000, 4000):
        recorded, start = _long_game(pushes), process_time()
        answer(Review(recorded).work())
        lines.append((f"review of {pushes:,} moves", f"{process_time() - start:.2f} s"))
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, SIDE_HOME=home):
        context = assemble(Options(), print)
        scene = playback(context, _long_game(1000))
    scene.sprites()

    def tick() -> bool:
        scene.tick()
        scene.sprites()
        return len(scene.review.verdicts) == 1000

    times = _each_tick(tick)
    each = f"median {1000 * median(times):.1f} ms, most {1000 * max(times):.1f} ms"
    figure = f"{len(times) * _TICK:.1f} s; a tick's work: {each}"
    return [*lines, ("review of 1,000 moves in the window, while it plays", figure)]


def measure() -> Lines:
    return [*puzzle_hints(), *practice_hints(3), *review()]
