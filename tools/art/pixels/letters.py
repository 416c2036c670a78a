"""Small letters, which are drawn pixel by pixel, and large capitals, which a brush traces."""

import unicodedata
from collections.abc import Callable, Iterator
from functools import cache
from typing import NamedTuple

import numpy as np

from tools.art.arrays import Mask
from tools.art.pixels.amiga_font import Size
from tools.art.pixels.easel import CLEAR, DRAWINGS, Easel, Grid, Point, drawings, path

_ACCENTS = {"\u0300": "grave", "\u0301": "acute", "\u0302": "circumflex", "\u0308": "diaeresis"}
_CEDILLA = "\u0327"
_ACCENT_STROKES = {
    "\u0300": ["-1,0 1,1"],
    "\u0301": ["1,0 -1,1"],
    "\u0302": ["-2,1 0,0 2,1"],
    "\u0308": ["-1.5,0 -1.5,1", "1.5,0 1.5,1"],
}
_SMALL_BASELINE = 10


class Hand(NamedTuple):
    """How large capitals are traced. The sizes are those of the stroke's centre line, and of the brush."""

    width: int
    height: int
    brush: tuple[int, int]
    round: bool


def small_size(file: str, fat: int) -> Size:
    """`fat` is how many of the screen's pixels one of the drawing's is wide."""
    drawn = drawings(file)
    letters = {name: grid for name, grid in drawn.items() if len(name) == 1}
    for letter, plain, mark in _accented():
        base = letters["ı" if plain == "i" else plain]
        accent = drawn[_ACCENTS.get(mark, "cedilla")]
        easel = Easel(max(base.shape[1], accent.shape[1]), len(base))
        easel.stamp(base, 0, 0)
        top = _SMALL_BASELINE + 1 if mark == _CEDILLA else 0 if plain.isupper() else 2
        easel.stamp(accent, (easel.grid.shape[1] - accent.shape[1]) // 2, top)
        letters[letter] = easel.grid
    letters[" "] = letters["\xa0"] = np.full((len(letters["A"]), 4 // fat), CLEAR)
    return Size({letter: _spaced(grid.repeat(fat, 1)) for letter, grid in letters.items()}, _SMALL_BASELINE)


def large_size(hand: Hand, paint: Callable[[Mask, range], Grid]) -> Size:
    """`paint` colours a letter, given the rows that a capital fills."""
    shapes = {letter: capital(letter, hand) for letter in _strokes()}
    shapes |= {letter: capital(plain, hand, mark) for letter, plain, mark in _accented() if plain.isupper()}
    shapes[" "] = shapes["\xa0"] = np.zeros((len(shapes["A"]), hand.width // 2 + 2), bool)
    rows = np.flatnonzero(shapes["H"].any(1))
    body = range(rows[0], rows[-1] + 1)
    letters = {letter: _spaced(paint(shape, body)[:, 1:-1].repeat(2, 1)) for letter, shape in shapes.items()}
    return Size(letters, body[-1])


def capital(letter: str, hand: Hand, mark: str = "") -> Mask:
    """With room above and below for accents, and one empty column on each side."""
    across, down = hand.brush
    left, top, unit = 2 * across, 2 * down - 1 + down // 2, np.array([hand.width / 4, hand.height / 6])
    easel = Easel(2 * hand.width + 2 * left, top + hand.height + 2 * down - down // 2)
    centre = np.zeros_like(easel.checks)
    for stroke in _strokes()[letter]:
        centre |= easel.line((x, y) for x, y in np.array(list(_trace(stroke, hand))) * unit + (left, top))
    shape = easel.brushed(centre, across, down, square=not hand.round)
    middle, thin = left + easel.x[centre].max() / 2 - left / 2, (down + 1) // 2
    for text in _ACCENT_STROKES.get(mark, ()):
        points = np.array(path(text)) * (unit[0], down - thin + 0.4) + (middle, thin // 2)
        shape |= easel.brushed(easel.line((x, y) for x, y in points), thin + 1, thin, square=True)
    if mark == _CEDILLA:
        shape |= easel.line([(middle, top + hand.height), (middle - 1, len(shape) - 1)], 2)
    columns = np.flatnonzero(shape.any(0))
    return shape[:, columns[0] - 1 : columns[-1] + 2]


@cache
def _strokes() -> dict[str, list[list[str]]]:
    """A point is two digits, x from 0 to 4 and y from 0 to 6. A star after it cuts that corner."""
    lines = (DRAWINGS / "capitals.txt").read_text("utf-8").splitlines()
    return {line[0]: [stroke.split() for stroke in line[2:].split(", ")] for line in lines}


def _trace(stroke: list[str], hand: Hand) -> Iterator[Point]:
    points = np.array([(int(point[0]), int(point[1])) for point in stroke], float)
    for number, (x, y) in enumerate(points):
        if not stroke[number].endswith("*"):
            yield x, y
            continue
        before, after = (points[number + side] - (x, y) for side in (-1, 1))
        before, after = (
            way * min(1.9 if hand.round else 1.1, max(1, np.hypot(*way) / 2)) / np.hypot(*way)
            for way in (before, after)
        )
        for part in np.linspace(0, 1, 5 if hand.round else 2):
            right, down = before * (1 - part) ** 2 + after * part**2
            yield x + right, y + down


def _accented() -> Iterator[tuple[str, str, str]]:
    """Latin-1's letters that our accents can make, each with its plain letter and its mark."""
    for letter in map(chr, range(0xC0, 0x100)):
        plain, *marks = unicodedata.normalize("NFD", letter)
        if marks and marks[0] in (*_ACCENTS, _CEDILLA):
            yield letter, plain, marks[0]


def _spaced(letter: Grid) -> Grid:
    return np.pad(letter, ((0, 0), (0, 2)), constant_values=CLEAR)
