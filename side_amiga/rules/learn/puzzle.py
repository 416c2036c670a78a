"""A puzzle: make a wave of so many squares, with these and no more."""

from typing import NamedTuple

from side_amiga.base.errors import Warn
from side_amiga.base.i18n import _
from side_amiga.rules import well
from side_amiga.rules.learn.lookahead import Rows, shortest_way
from side_amiga.rules.learn.untimed import PuzzleGame
from side_amiga.rules.thinking import Thinking

LONGEST_PAR = 6
"""How far the search goes. Each push more would take up to eight times as long."""
HINT_DEPTH = LONGEST_PAR - 1


class Puzzle(NamedTuple):
    """Its fields are those of a puzzle file."""

    name: str
    well: tuple[str, ...]
    """Top row first."""
    squares: str
    goal: int
    par: int | None = None
    solution: Rows | None = None

    @property
    def identity(self) -> str:
        """The same under another name, and with its colours swapped. Progress is stored under it."""
        text = "/".join((*(row for row in self.well if row.strip(".")), self.squares))
        met = "".join(dict.fromkeys(filter(str.isdigit, text)))
        return f"{text.translate(str.maketrans(met, '123456'[: len(met)]))}/{self.goal}"

    def game(self) -> PuzzleGame:
        return PuzzleGame(well.from_rows(self.well), bytes(map(int, self.squares)), self.goal)

    def solved_by(self, rows: Rows) -> bool:
        game = self.game()
        for row in rows:
            if not game.over:
                game.push(row)
        return game.solved


def worked_out(puzzle: Puzzle, warn: Warn) -> Thinking[Puzzle]:
    """The puzzle with its proven par and a solution. A par past the search's reach is taken on trust."""
    given, state = puzzle.solution, puzzle.game().state
    depth = min(LONGEST_PAR, len(given) - 1) if given else LONGEST_PAR
    way = yield from shortest_way(state.well, state.stack, puzzle.goal, depth)
    if not way and given and len(given) <= LONGEST_PAR:
        way = given
    on_trust = puzzle.par if puzzle.par and puzzle.par > LONGEST_PAR else None
    par = len(way) if way else on_trust
    if puzzle.par not in (None, par):
        message = _('"{name}": its par is not {given} but {par}')
        proven = par or _("more than {count}").format(count=LONGEST_PAR)
        warn(message.format(name=puzzle.name, given=puzzle.par, par=proven))
    return puzzle._replace(par=par, solution=given or way)


def way_on(puzzle: Puzzle, game: PuzzleGame) -> Thinking[Rows | None]:
    """How to solve it from where the player stands; None if that would take more than a few pushes."""
    known, played = puzzle.solution or (), game.rows
    rest = known[len(played) :] if known[: len(played)] == played else ()
    if rest and len(known) <= (puzzle.par or len(known)):  # a file's solution may be longer than par
        return rest
    way = yield from shortest_way(game.state.well, game.state.stack, puzzle.goal, HINT_DEPTH)
    return way or rest or None
