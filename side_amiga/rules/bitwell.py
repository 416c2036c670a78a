"""A well as one integer, for a search that tries thousands of pushes a move.

A cell is six bits, one for each colour; a row is four cells from the left; the ground row is lowest.
Lines are then a few shifts. A test holds all this to the plain rules in `well`.
"""

from side_amiga.rules.well import COLUMNS, LINE, ROWS, Well

CELL_BITS = 6
ROW_BITS = COLUMNS * CELL_BITS
CELL = (1 << CELL_BITS) - 1
ROW = (1 << ROW_BITS) - 1
LAST_CELL_SHIFT = ROW_BITS - CELL_BITS
ROW_SHIFTS = tuple(row * ROW_BITS for row in range(ROWS))
_LEFT_COLUMN = sum(CELL << shift for shift in ROW_SHIFTS)

_ACROSS, _UP, _RISING, _FALLING = CELL_BITS, ROW_BITS, ROW_BITS + CELL_BITS, ROW_BITS - CELL_BITS
_RIGHT_COLUMN = _LEFT_COLUMN << LAST_CELL_SHIFT
_EVERY_CELL = sum(1 << cell * CELL_BITS for cell in range(ROWS * COLUMNS))
_RUNS = {step: sum(1 << n * step for n in range(LINE)) for step in (_ACROSS, _UP, _RISING, _FALLING)}


def square(color: int) -> int:
    return 1 << color - 1


def filled_with(color: int) -> int:
    """A well full of one colour, as a mask."""
    return square(color) * _EVERY_CELL


def pack(well: Well) -> int:
    return sum(
        square(color) << y * ROW_BITS + x * CELL_BITS
        for x, column in enumerate(well)
        for y, color in enumerate(column)
    )


def colors_of(row: int) -> tuple[int, ...]:
    """A row's colours from the left, with 0 for an empty cell."""
    return tuple((row >> x * CELL_BITS & CELL).bit_length() for x in range(COLUMNS))


def push(well: int, row: int, entering: int) -> tuple[int, int]:
    """The well after a push, and the square that left it, or 0."""
    shift = row * ROW_BITS
    for at in range(shift, shift + ROW_BITS, CELL_BITS):
        there = well >> at & CELL
        if not there:
            while at >= ROW_BITS and not well >> at - ROW_BITS & CELL:
                at -= ROW_BITS
            return well | entering << at, 0
        well ^= (there ^ entering) << at
        entering = there
    return well, entering


def lined_up(well: int) -> int:
    """The squares in runs of four or more."""
    pairs = well & well >> _UP
    up = pairs & pairs >> 2 * _UP
    pairs = well & well >> _ACROSS
    across = pairs & pairs >> 2 * _ACROSS & _LEFT_COLUMN
    pairs = well & well >> _RISING
    rising = pairs & pairs >> 2 * _RISING & _LEFT_COLUMN
    pairs = well & well >> _FALLING
    falling = pairs & pairs >> 2 * _FALLING & _RIGHT_COLUMN
    if not (up or across or rising or falling):
        return 0
    up |= up << _UP  # upright runs can overlap, and a product would carry
    return up | up << 2 * _UP | across * _RUNS[_ACROSS] | rising * _RUNS[_RISING] | falling * _RUNS[_FALLING]


def settled(well: int) -> tuple[int, int]:
    """The well once all its waves are over, and the size of the largest."""
    largest = 0
    while wave := lined_up(well):
        largest = max(largest, wave.bit_count())
        while wave:
            top = wave.bit_length() - 1
            wave ^= 1 << top
            above = well & _LEFT_COLUMN << top - top % CELL_BITS
            well = well ^ above | (above ^ 1 << top) >> ROW_BITS
    return well, largest
