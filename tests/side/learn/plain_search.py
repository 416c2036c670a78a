"""A second search, by the plain rules and with no tricks, to hold the quick one to."""

from side_amiga.rules.events import State
from side_amiga.rules.game import resolve_push


def best_waves(well, squares, pushes):
    """The largest wave that can be made in no push, in one, and so on."""
    level, best = {(well, squares)}, [0]
    for _ in range(pushes):
        after = [
            resolve_push(State(*position, 0, 0, 0), row)[0]
            for position in level
            if position[1]
            for row in range(8)
        ]
        best.append(max([best[-1], *(state.best_wave for state in after)]))
        level = {(state.well, state.stack) for state in after}
    return best


def wave_by(well, squares, rows):
    state = State(well, squares, 0, 0, 0)
    for row in rows:
        state = resolve_push(state, row)[0]
    return state.best_wave
