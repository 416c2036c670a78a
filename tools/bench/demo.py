"""How well the demo plays, and how long it thinks."""

import os
import tempfile
from statistics import median, quantiles
from time import process_time, thread_time
from unittest import mock

from side_amiga.app.parts import assemble
from side_amiga.rules.demo.pattern import RECORD
from side_amiga.rules.demo.player import DEMO_ARRIVALS, PUSH_GAP, DemoPlayer, demo_game
from side_amiga.rules.game import COLOR_COUNTS, TICKS_PER_SECOND, Game
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.screens.demo import Demo
from side_amiga.settings import Options

BIG_WAVE = 16
_LONGEST_WAIT = 180


def first_big_wave(seed: int, colors: int) -> float:
    """In seconds as they pass on the screen, where the pointer has to travel and explosions take time."""
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, SIDE_HOME=home):
        themes = assemble(Options(), print).themes
    demo = Demo(themes, Match(Game(seed, colors), lambda cue: None), 0, back=lambda: None, then=lambda: None)
    for tick in range(_LONGEST_WAIT * TICKS_PER_SECOND):
        demo.tick()
        if len(demo.match.view.pose.blast) >= BIG_WAVE:
            return tick / TICKS_PER_SECOND
    return float("inf")


def strength(colors: int, seeds: int) -> list[tuple[str, str]]:
    games, seconds = [], []
    for seed in range(seeds):
        start = process_time()
        games.append(demo_game(seed, colors, DEMO_ARRIVALS))
        seconds.append(process_time() - start)
    best = [game.state.best_wave for game in games]
    first = [first_big_wave(seed, colors) for seed in range(seeds)]
    figures = [
        ("best wave", f"median {median(best):g}, least {min(best)}"),
        (f"games with a wave of {RECORD}", f"{best.count(RECORD)} of {seeds}"),
        (f"games lost within {DEMO_ARRIVALS} arrivals", f"{sum(game.over for game in games)} of {seeds}"),
        (f"first wave of {BIG_WAVE} or more", f"median {median(first):.0f} s, latest {max(first):.0f} s"),
        ("CPU for a game", f"median {median(seconds):.1f} s, most {max(seconds):.1f} s"),
    ]
    return [(f"demo, {colors} colours: {what}", figure) for what, figure in figures]


def thinking(colors: int) -> list[tuple[str, str]]:
    """One game thought out as the screen does it, a slice at a time."""
    game, player = Game(0, colors), DemoPlayer(colors)
    moves: list[float] = []
    slices: list[float] = []
    while game.arrivals < DEMO_ARRIVALS and not game.over:
        thought, marks = player.think(game.state.well, game.state.stack), [thread_time()]
        try:
            while True:
                next(thought)
                marks.append(thread_time())
        except StopIteration as done:
            marks.append(thread_time())
            row = done.value
        moves.append(1000 * (marks[-1] - marks[0]))
        slices += (1000 * (marks[n] - marks[n - 1]) for n in range(1, len(marks)))
        game.run_to(game.tick + PUSH_GAP)
        if row is not None and not game.over:
            game.push(row)
    return [
        (
            f"demo, {colors} colours: {what}",
            f"95% under {quantiles(times, n=20)[-1]:.1f} ms, most {max(times):.1f} ms",
        )
        for what, times in (("thinking for a move", moves), ("thinking without a break", slices))
    ]


def measure(seeds: int = 20) -> list[tuple[str, str]]:
    return [line for colors in COLOR_COUNTS for line in (*strength(colors, seeds), *thinking(colors))]
