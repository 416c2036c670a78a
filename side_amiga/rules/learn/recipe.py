"""The lessons' recipe as a plain program: a few rules, tried in order, and no search.

Every row is to hold the same four colours in the same order. The key row, the fourth, stays one push short,
which keeps the columns from being lines too soon. The first target is those four rows, a wave of 16; more
are added only while the clock allows. All that the program foresees is whether the push in hand would set
off a line, which a player sees too.
"""

from collections.abc import Sequence
from enum import Enum, auto
from functools import lru_cache
from random import Random
from typing import NamedTuple

from side_amiga.rules import bitwell
from side_amiga.rules.demo.pattern import HEIGHT, PIVOT, Pattern, pushes_made
from side_amiga.rules.game import STACK_HOLDS, TICKS_PER_SECOND, Game
from side_amiga.rules.well import COLUMNS, LINE, ROWS, Well

KEY_ROW = PIVOT
TOP_ROW = ROWS - 1
FIRST_TARGET = LINE * COLUMNS
TIME_IS_UP = 3
"""With this many squares in the stack, the recipe stops building higher."""
DEMO_SEEDS = (274, 166, 176, 90, 324)
"""Games in which the recipe's first big wave is the record. Most of its games make less."""


class Rule(Enum):
    """The reasons that the lessons give for a push."""

    BEGIN = auto()
    """There is no pattern yet: work towards four different colours in the bottom row."""
    CASH_IN = auto()
    """All is sorted, or time is up: turn the key row."""
    SURVIVE = auto()
    """The well and the stack are full: take any line."""
    FEED = auto()
    """Give the square to a row that wants it, the nearest to the key row first."""
    GET_RID = auto()
    """The top row wants a colour of which there are too many."""
    FILL = auto()
    """No row wants it: put it in the lowest row with room that has not been begun."""
    FETCH = auto()
    """Push into a spare row that ends in a wanted colour."""
    STIR = auto()
    """Push into the spare row in which a wanted colour is nearest to the end."""


class Advice(NamedTuple):
    """The row to push, and the rule that says so."""

    rule: Rule
    row: int


class Position:
    """A well and the square to be played, as the recipe sees them."""

    def __init__(self, well: Well, color: int, pattern: Pattern) -> None:
        self.color = color
        self._well = bitwell.pack(well)
        self.rows = _rows(well)
        self.full_rows = min(map(len, well))
        owned = b"".join(well) + bytes((color,))
        spare = max(sorted(set(owned)), key=lambda c: owned.count(c) - HEIGHT * (c in pattern))
        too_many = owned.count(spare) > HEIGHT * (spare in pattern)
        targets = [pattern[1:] if row == KEY_ROW else pattern for row in range(HEIGHT)]
        targets.append((spare if too_many else -1,) * COLUMNS)
        self.made = list(map(pushes_made, self.rows, targets))
        self.wants = [0 if n == len(to) else to[-n - 1] for n, to in zip(self.made, targets, strict=True)]
        """The colour that each row needs next; 0 once it is sorted."""
        self.ready = not any(self.wants[:LINE])
        """Turning the key would make a wave of 16 or more."""
        self.building = range(LINE, ROWS) if self.ready else range(KEY_ROW, -1, -1)
        """The rows to work on, the nearest to the key row first."""
        self.hungry = [row for row in self.building if self.wants[row] and len(well[self.made[row]]) >= row]
        """Those of them that want a colour, and from which nothing would fall if they got it."""

    def wave(self, row: int) -> int:
        """The squares that a push there would line up, packed as in `bitwell`."""
        return bitwell.lined_up(bitwell.push(self._well, row, bitwell.square(self.color))[0])

    def harmless(self, row: int) -> bool:
        """Whether a push there sets off no line, or only one above the rows that are being built."""
        return not self.wave(row) & (1 << bitwell.ROW_SHIFTS[TOP_ROW if self.ready else LINE]) - 1

    def spare(self, row: int) -> bool:
        """Whether the row can take any colour with no work undone."""
        return not self.made[row] or row >= (TOP_ROW if self.ready else LINE)


@lru_cache(1)
def pattern_begun(well: Well) -> Pattern | None:
    """The row of four different colours, up to the key row, that the others are copying."""
    rows = _rows(well)[:LINE]
    different = [row for row in rows if len(set(row) - {0}) == COLUMNS]
    return max(different, key=lambda pattern: sum(pushes_made(row, pattern) for row in rows), default=None)


def advise(well: Well, stack: bytes) -> Advice:
    if not (pattern := pattern_begun(well)):
        return _begin(well, stack)
    position = Position(well, stack[0], pattern)
    wants, color, open_row = position.wants, position.color, position.full_rows
    full = [row for row in range(open_row) if position.harmless(row)]
    cashing_in = position.ready and (len(stack) >= TIME_IS_UP or not any(wants[:HEIGHT]))
    if cashing_in and color == pattern[0]:
        return Advice(Rule.CASH_IN, KEY_ROW)
    last_chance = open_row == ROWS and len(stack) == STACK_HOLDS
    if last_chance and (lines := [row for row in range(ROWS) if position.wave(row)]):
        return Advice(Rule.SURVIVE, lines[-1])
    if cashing_in:
        wanted = {pattern[0]}
        holding = [row for row in full if row >= LINE and pattern[0] in position.rows[row]]
        traders = [row for row in holding if wants[row]] or holding
    elif fed := [row for row in position.hungry if wants[row] == color and position.harmless(row)]:
        return Advice(Rule.GET_RID if fed[0] == TOP_ROW else Rule.FEED, fed[0])
    else:
        wanted = {wants[row] for row in position.hungry}
        traders = [row for row in full if position.spare(row)]
    trade = _trade(position.rows, traders, wanted)
    if open_row < ROWS and (len(stack) > 1 or trade.rule == Rule.STIR):
        room = filter(position.spare, range(open_row, ROWS))
        return Advice(Rule.FILL, next(filter(position.harmless, room), TOP_ROW))
    return trade


def _begin(well: Well, stack: bytes) -> Advice:
    """The bottom row takes any colour that is not among its first three."""
    rows, open_row = _rows(well), min(map(len, well))
    wanted = set(b"".join((*well, stack))).difference(rows[0][:-1])
    if stack[0] in wanted:
        return Advice(Rule.BEGIN, 0)
    return Advice(Rule.FILL, max(1, open_row)) if open_row < ROWS else _trade(rows, range(1, ROWS), wanted)


def _trade(rows: list[Pattern], traders: Sequence[int], wanted: set[int]) -> Advice:
    """The row in which a wanted colour is nearest to falling out; of equals, the highest."""
    for column in reversed(range(COLUMNS)):
        for row in reversed(traders):
            if rows[row][column] in wanted:
                return Advice(Rule.FETCH if column == COLUMNS - 1 else Rule.STIR, row)
    return Advice(Rule.STIR, max(traders, default=TOP_ROW))


def recipe_game(seed: int, enough: int = COLUMNS * HEIGHT, seconds: float = 1, slips: float = 0) -> Game:
    """A game at 4 colours, until it is lost or has made a wave of `enough`.

    It pushes every so many `seconds`. That share of its pushes, `slips`, goes one row too high or too low.
    """
    game, chance = Game(seed, COLUMNS), Random(f"slips {seed}")
    while game.state.best_wave < enough:
        game.run_to(game.tick + round(seconds * TICKS_PER_SECOND))
        if game.over:
            break
        row = advise(game.state.well, game.state.stack).row
        if chance.random() < slips:
            row = chance.choice([near for near in (row - 1, row + 1) if 0 <= near < ROWS])
        game.push(row)
    return game


def _rows(well: Well) -> list[Pattern]:
    return [tuple(column[y] if y < len(column) else 0 for column in well) for y in range(ROWS)]
