"""The lessons' recipe as a plain program: a few rules, tried in order, and no search.

Every row is to hold the same four colours in the same order. The key row stays one push short, which keeps
the columns from being lines too soon. All that the program foresees is whether the push in hand would set
off a line, which a player sees too.
"""

from enum import Enum, auto
from itertools import permutations
from typing import NamedTuple

from side_amiga.rules import bitwell
from side_amiga.rules.demo.pattern import HEIGHT, PIVOT, Pattern, pushes_made
from side_amiga.rules.game import STACK_HOLDS, TICKS_PER_SECOND, Game
from side_amiga.rules.well import COLUMNS, ROWS, Well

PATTERN: Pattern = (1, 2, 3, 4)
KEY_ROW = PIVOT
TOP_ROW = ROWS - 1
_NEAREST_THE_KEY = (3, 2, 4, 1, 5, 0, 6, TOP_ROW)
_LOYALTY = 3 * COLUMNS**2 // 2
"""Another order must be well over a row ahead, which chance seldom brings about."""


class Rule(Enum):
    """The reasons that the lessons give for a push."""

    CASH_IN = auto()
    """All is sorted, or time is up: turn the key row."""
    SURVIVE = auto()
    """Time is up and the key row is not ready: take any line."""
    FEED = auto()
    """Give the square to a row that wants it, the nearest to the key row first."""
    GET_RID = auto()
    """The top row wants a colour of which there are too many."""
    FILL = auto()
    """No row wants it: put it in the lowest row with room."""
    FETCH = auto()
    """Push into an unsorted row that ends in a wanted colour."""
    STIR = auto()
    """Push into the unsorted row that is farthest from the key row."""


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
        targets = [*_targets(pattern), (spare if too_many else -1,) * COLUMNS]
        self.wants = [_wanted(row, target) for row, target in zip(self.rows, targets, strict=True)]
        """The colour that each row needs next; 0 once it is sorted."""

    @property
    def key_ready(self) -> bool:
        return not self.wants[KEY_ROW]

    def wave(self, row: int) -> int:
        return bitwell.lined_up(bitwell.push(self._well, row, bitwell.square(self.color))[0])

    def harmless(self, row: int) -> bool:
        """It sets off no line but in the top row."""
        return not self.wave(row) & (1 << bitwell.ROW_SHIFTS[TOP_ROW]) - 1


def advise(well: Well, stack: bytes) -> Advice:
    position = Position(well, stack[0], PATTERN)
    time_is_up = position.full_rows == ROWS and len(stack) >= STACK_HOLDS - 1
    wants, color, open_row = position.wants, position.color, position.full_rows
    in_play = [row for row in _NEAREST_THE_KEY if row <= open_row]
    full = [row for row in reversed(in_play) if row < open_row and position.harmless(row)]
    unsorted = [row for row in full if wants[row]]
    if position.key_ready and (time_is_up or not any(wants[:HEIGHT])):
        if color == PATTERN[0]:
            return Advice(Rule.CASH_IN, KEY_ROW)
        wanted = {PATTERN[0]}
        holding = [row for row in full if wanted.intersection(position.rows[row]) and row != KEY_ROW]
        unsorted = [row for row in holding if wants[row]] or holding or unsorted
    else:
        if time_is_up and (lines := [row for row in range(ROWS) if position.wave(row)]):
            return Advice(Rule.SURVIVE, lines[-1])
        if fed := [row for row in in_play if wants[row] == color and position.harmless(row)]:
            return Advice(Rule.GET_RID if fed[0] == TOP_ROW else Rule.FEED, fed[0])
        wanted = {wants[row] for row in in_play}
    sources = [row for row in unsorted if position.rows[row][-1] in wanted]
    if open_row < ROWS and (len(stack) > 1 or not sources):
        room = [open_row] * bool(wants[open_row]) + [*range(TOP_ROW, open_row, -1)]
        return Advice(Rule.FILL, next(filter(position.harmless, room), open_row))
    if sources:
        return Advice(Rule.FETCH, sources[0])
    return Advice(Rule.STIR, unsorted[0] if unsorted else TOP_ROW)


def recipe_game(seed: int, enough: int = COLUMNS * HEIGHT) -> Game:
    """A game at 4 colours and one push a second, until it is lost or has made a wave of `enough`."""
    game = Game(seed, len(PATTERN))
    while game.state.best_wave < enough:
        game.run_to(game.tick + TICKS_PER_SECOND)
        if game.over:
            break
        game.push(advise(game.state.well, game.state.stack).row)
    return game


def pattern_begun(well: Well, colors: int) -> Pattern:
    """The order of colours that the player seems to be building: the lessons', unless another fits better."""
    rows = _rows(well)[:HEIGHT]

    def fit(pattern: Pattern) -> int:
        made = map(pushes_made, rows, _targets(pattern))
        return sum(count * count for count in made) + _LOYALTY * (pattern == PATTERN)

    return max(permutations(range(1, colors + 1), COLUMNS), key=fit)


def _rows(well: Well) -> list[Pattern]:
    return [tuple(column[y] if y < len(column) else 0 for column in well) for y in range(ROWS)]


def _targets(pattern: Pattern) -> list[Pattern]:
    return [pattern[1:] if row == KEY_ROW else pattern for row in range(HEIGHT)]


def _wanted(row: Pattern, target: Pattern) -> int:
    made = pushes_made(row, target)
    return 0 if made == len(target) else target[-made - 1]
