"""The geometry of enlarging: which lines make up each row."""

from typing import NamedTuple


class Share(NamedTuple):
    """How much of one output row a source line covers, with its beam or with its gap."""

    line: int
    gap: bool
    weight: float


def covering(start: int, stop: int, count: int, other: int) -> tuple[int, int]:
    """The range of `other` equal parts that covers parts `start` to `stop` of `count`."""
    return start * other // count, -(-stop * other // count)


def shares(row: int, lines: int, rows: int, gap: float = 0.0) -> list[Share]:
    """What lies under `row` when `lines` are stretched over `rows`, heaviest first.

    Weighing by area is the same as enlarging by a whole factor and smoothing the rest. It also gives
    every line's gap the same total darkness wherever it falls, and that is what keeps moire away.
    """
    top, bottom = row * lines / rows, (row + 1) * lines / rows
    found = []
    for line in range(*covering(row, row + 1, rows, lines)):
        edge = line + 1 - gap
        for is_gap, start, stop in ((False, line, edge), (True, edge, line + 1)):
            weight = (min(stop, bottom) - max(start, top)) / (bottom - top)
            if weight > 1 / 512:
                found.append(Share(line, is_gap, weight))
    return sorted(found, key=lambda share: -share.weight) or [Share(int(top), False, 1.0)]
