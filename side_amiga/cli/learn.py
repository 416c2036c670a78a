"""`side puzzles` and `side review`."""

from pathlib import Path

from side_amiga.base.errors import with_filename
from side_amiga.base.i18n import _
from side_amiga.cli.commands import say, say_json
from side_amiga.cli.common import COMMANDS, Parser, examples, warn
from side_amiga.rules.learn.lookahead import Rows
from side_amiga.rules.learn.puzzle import LONGEST_PAR, Puzzle, worked_out
from side_amiga.rules.learn.review import Review
from side_amiga.rules.thinking import answer
from side_amiga.store.game_files import bundled_puzzles, read_puzzles, read_replay


def run(command: str, arguments: list[str]) -> int:
    parser = Parser(f"side {command}", _(COMMANDS[command].summary))
    parser.add_json()
    (_puzzles if command == "puzzles" else _review)(parser, arguments)
    return 0


def _puzzles(parser: Parser, arguments: list[str]) -> None:
    parser.epilog = examples("side puzzles", "side puzzles mine.json --json")
    parser.add_argument(
        "file", metavar="FILE", nargs="?", type=Path, help=_("a puzzle file; the bundled one unless told")
    )
    args = parser.parse_args(arguments)
    puzzles = _proven(args.file) if args.file else bundled_puzzles()
    if args.json:
        say_json([puzzle._asdict() for puzzle in puzzles])
        return
    say(_("Rows count from 0 at the ground."))
    for puzzle in puzzles:
        if puzzle.solution:
            line = _("a wave of {goal}, par {par}, by rows {rows}")
        else:
            line = _("no wave of {goal} within {count} pushes")
        rows = _listed(puzzle.solution or ())
        facts = line.format(goal=puzzle.goal, par=puzzle.par or "?", rows=rows, count=LONGEST_PAR)
        say(with_filename(puzzle.name, facts))


def _proven(path: Path) -> list[Puzzle]:
    puzzles = read_puzzles(path)
    return [answer(worked_out(puzzle, lambda news: warn(with_filename(path, news)))) for puzzle in puzzles]


def _review(parser: Parser, arguments: list[str]) -> None:
    parser.epilog = examples("side review game.json", "side review game.json --json")
    parser.add_argument("file", metavar="REPLAY", type=Path, help=_("a replay file"))
    args = parser.parse_args(arguments)
    review = Review(read_replay(args.file)[0])
    answer(review.work())
    if args.json:
        say_json({"moves": [verdict._asdict() for verdict in review.verdicts]})
        return
    say(_("Rows count from 0 at the ground."))
    missed = set(review.missed)
    for number, (_row, wave, possible, rows) in enumerate(review.verdicts):
        if number in missed:
            line = _("push {number}: a wave of {size} was within reach, by rows {rows}")
            say(line.format(number=number + 1, size=possible, rows=_listed(rows)))
        if wave:
            say(_("push {number}: a wave of {size}").format(number=number + 1, size=wave))
    summary = _("Pushes: {pushes}. Best wave: {best}. Chances missed: {missed}.")
    say(summary.format(pushes=len(review.waves), best=max(review.waves, default=0), missed=len(missed)))


def _listed(rows: Rows) -> str:
    return " ".join(map(str, rows))
