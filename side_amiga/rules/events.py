"""What the rules answer with. Each event carries the state after it, so a view may lag behind."""

from dataclasses import dataclass
from typing import NamedTuple

from side_amiga.rules.well import Cell, Well


class State(NamedTuple):
    """What the screen should show once an event has been played out."""

    well: Well
    stack: bytes
    """Bottom first."""
    score: int
    last_wave: int
    best_wave: int


@dataclass(frozen=True)
class Arrived:
    """A new square came onto the stack."""

    after: State


@dataclass(frozen=True)
class Pushed:
    """A square entered `row`, the row slid as far as `column`, and the square there fell or left."""

    row: int
    column: int
    after: State


@dataclass(frozen=True)
class Wave:
    """`cells` vanished and what was above them fell."""

    cells: frozenset[Cell]
    after: State


@dataclass(frozen=True)
class Lost:
    """A square was due while the stack was full."""

    after: State


Event = Arrived | Pushed | Wave | Lost
