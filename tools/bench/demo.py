"""How well the program behind `side demo` plays, and how long it thinks."""

from statistics import median, quantiles
from time import process_time, thread_time

from side_amiga.rules.demo.pattern import RECORD
from side_amiga.rules.demo.player import DEMO_ARRIVALS, PUSH_GAP, DemoPlayer, demo_game
from side_amiga.rules.game import COLOR_COUNTS, Game


def strength(colors: int, seeds: int) -> list[tuple[str, str]]:
    games, seconds = [], []
    for seed in range(seeds):
        start = process_time()
        games.append(demo_game(seed, colors, DEMO_ARRIVALS))
        seconds.append(process_time() - start)
    best = [game.state.best_wave for game in games]
    figures = [
        ("best wave", f"median {median(best):g}, least {min(best)}"),
        (f"games with a wave of {RECORD}", f"{best.count(RECORD)} of {seeds}"),
        (f"games lost within {DEMO_ARRIVALS} arrivals", f"{sum(game.over for game in games)} of {seeds}"),
        ("CPU for a game", f"median {median(seconds):.1f} s, most {max(seconds):.1f} s"),
    ]
    return [(f"demo, {colors} colours: {what}", figure) for what, figure in figures]


def thinking(colors: int) -> list[tuple[str, str]]:
    """One game thought out as a hint is, a slice at a time."""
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
