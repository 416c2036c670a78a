"""`side replay` and `side demo`."""

import random
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.files import refuse_existing
from side_amiga.base.i18n import _
from side_amiga.cli import play
from side_amiga.cli.commands import say, say_json
from side_amiga.cli.common import COMMANDS, Parser, examples, whole_number
from side_amiga.cli.options import add_options, read_options
from side_amiga.packs.changes import save_file
from side_amiga.rules import replay
from side_amiga.rules.demo.player import DEMO_ARRIVALS, demo_game
from side_amiga.rules.game import COLOR_COUNTS, SHORT_SEEDS
from side_amiga.store.game_files import read_replay


def run(command: str, arguments: list[str]) -> int:
    parser = Parser(f"side {command}", _(COMMANDS[command].summary))
    return _replay(parser, arguments) if command == "replay" else _demo(parser, arguments)


def _replay(parser: Parser, arguments: list[str]) -> int:
    parser.epilog = examples("side replay game.json", "side replay game.json --json")
    parser.add_argument("file", metavar="FILE", type=Path, help=_("a replay file"))
    parser.add_argument(
        "--json", action="store_true", help=_("open no window, and report the result as JSON")
    )
    add_options(parser)
    args, options = read_options(parser, arguments)
    recorded, game = read_replay(args.file)
    if args.json:
        say_json(replay.result(game))
        return 0
    return play.start_game(options, first=recorded)


def _demo(parser: Parser, arguments: list[str]) -> int:
    parser.epilog = examples("side demo --save demo.json", "side demo --save hard.json --seed 7 --colors 6")
    parser.add_argument("--save", required=True, metavar="FILE", type=Path, help=_("the replay to write"))
    parser.add_argument(
        "--seed",
        metavar="N",
        type=whole_number(0, limits.SEED),
        help=_("decides the squares; a new one each time unless told"),
    )
    parser.add_argument(
        "--colors",
        metavar="N",
        type=whole_number(min(COLOR_COUNTS), max(COLOR_COUNTS)),
        default=min(COLOR_COUNTS),
        help=_("4, 5 or 6; 4 unless told"),
    )
    parser.add_argument(
        "--squares",
        metavar="N",
        type=whole_number(1, limits.REPLAY_MOVES),
        default=DEMO_ARRIVALS,
        help=_("stop when this many have come; {count} unless told").format(count=DEMO_ARRIVALS),
    )
    parser.add_force()
    args = parser.parse_args(arguments)
    refuse_existing(args.save, args.force)
    game = demo_game(
        random.randrange(SHORT_SEEDS) if args.seed is None else args.seed, args.colors, args.squares
    )
    save_file(args.save, replay.encode(replay.record(game)), force=args.force)
    message = _("Wrote {path}: seed {seed}, score {score}, best wave {wave}.")
    say(message.format(path=args.save, seed=game.seed, score=game.state.score, wave=game.state.best_wave))
    return 0
