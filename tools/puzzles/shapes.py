"""Wells in which a chosen shape of wave stands complete. A puzzle is one of them, played backwards."""

from collections.abc import Callable
from random import Random

from side_amiga.rules import well
from side_amiga.rules.well import COLUMNS, LINE, ROWS, Cell, Well

Shape = dict[Cell, int]
"""The colour of each square of the wave."""


def _upright(x: int, y: int, length: int, color: int) -> Shape:
    return {(x, y + step): color for step in range(length)}


def _through(y: int, slope: int, color: int) -> Shape:
    """From wall to wall, with its lowest square in row `y`."""
    return {(x, y + x * slope + 3 * (slope < 0)): color for x in range(COLUMNS)}


def columns(chance: Random, size: int) -> Shape:
    count = chance.choice(((2,), (2, 3), (3, 4), (3, 4), (4,))[size])
    length = chance.randint(LINE, LINE + (0, 0, 1, 2, 3)[size])
    shape: Shape = {}
    for x, color in zip(chance.sample(range(COLUMNS), count), chance.sample(range(1, 5), count), strict=True):
        shape |= _upright(x, 0, length, color)
    return shape


def slants(chance: Random, size: int) -> Shape:
    slope, shape = chance.choice((-1, 1)), {}
    for y in range(chance.choice(((2,), (2,), (2, 3), (2, 3), (3, 4))[size])):
        shape |= _through(y, slope, y + 1)
    return shape


def cross(chance: Random, size: int) -> Shape:
    """Lines that meet, or that pass through each other."""
    y = chance.randint(0, size // 2)
    lines = [
        _through(y, 1, 1),
        _through(y, -1, chance.choice((1, 2))),
        _through(y + chance.randrange(LINE), 0, 1),
        _upright(chance.randrange(COLUMNS), y, LINE, 1),
    ]
    shape: Shape = {}
    for line in chance.sample(lines, chance.choice(((2,), (2,), (2, 3), (3,), (3, 4))[size])):
        shape |= line
    return shape


def mixed(chance: Random, size: int) -> Shape:
    """Lines of several kinds and colours, which only the same push brings together."""
    shape: Shape = {}
    for color in range(1, 3 + (size > 2)):
        kinds = (
            _through(chance.randint(0, 3), chance.choice((-1, 0, 1)), color),
            _upright(chance.randrange(COLUMNS), chance.randint(0, 2), LINE, color),
        )
        shape |= chance.choice(kinds)
    return shape


def filled(chance: Random, shape: Shape, colors: int, spare: int) -> Well | None:
    """With other squares to hold it up, and at most `spare` on each column. None if they spoil it."""
    tops = [max((y + 1 for cx, y in shape if cx == x), default=chance.randint(2, 4)) for x in range(COLUMNS)]
    built = tuple(
        bytes(
            shape.get((x, y)) or chance.randint(1, colors)
            for y in range(min(ROWS, top + chance.randint(0, spare)))
        )
        for x, top in enumerate(tops)
    )
    return built if well.lined_up(built) == shape.keys() and len(shape) >= 2 * LINE - 1 else None


def held_apart(chance: Random, built: Well, color: int) -> Well | None:
    """With one more line put into it, so that the wave is made only when that has vanished."""
    line = chance.choice((_through(chance.randint(0, 2), chance.choice((-1, 0, 1)), color), None))
    line = line or _upright(chance.randrange(COLUMNS), chance.randint(0, 2), LINE, color)
    stacks = [bytearray(column) for column in built]
    for x, y in sorted(line):
        stacks[x].insert(y, color)
    result = tuple(map(bytes, stacks))
    return result if max(map(len, result)) <= ROWS and well.lined_up(result) == line.keys() else None


def _plain(shape: Callable[[Random, int], Shape]) -> Callable[[Random, int], Well | None]:
    return lambda chance, size: filled(chance, shape(chance, size), chance.choice((4, 4, 5)), size > 0)


def _fall(chance: Random, size: int) -> Well | None:
    built = filled(chance, chance.choice((columns, slants, cross))(chance, max(0, size - 1)), 4, 0)
    return built and held_apart(chance, built, chance.choice((4, 5)))


KINDS = {
    "Columns": _plain(columns),
    "Slants": _plain(slants),
    "Cross": _plain(cross),
    "Fall": _fall,
    "Medley": _plain(mixed),
}
"""Each takes a size from 0 to 4, and may fail. The names are in scenes/learn/library.py too."""
