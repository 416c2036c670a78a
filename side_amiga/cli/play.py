"""`side`: the game."""

import os
from argparse import ArgumentTypeError
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from side_amiga import __version__
from side_amiga.app.first_frame import open_first_window
from side_amiga.base import limits
from side_amiga.base.errors import with_filename
from side_amiga.base.i18n import _
from side_amiga.cli.common import COMMANDS, Parser, complain, examples, warn, whole_number
from side_amiga.cli.options import add_options, read_options
from side_amiga.settings import Options

if TYPE_CHECKING:
    from side_amiga.rules.replay import Replay


def run(command: str, arguments: list[str]) -> int:
    parsed, options = read_options(_parser(), arguments)
    if parsed.fullscreen:
        options = options._replace(arguments=("FULLSCREEN=YES", *options.arguments))
    return start_game(options, parsed.seed, parsed.files, "game" if parsed.play else "cover")


def start_game(
    options: Options, seed: int | None = None, files: Sequence[Path] = (), first: "Replay | str" = "cover"
) -> int:
    """`first` is "cover", "game", or a replay to watch."""
    window = open_first_window(options, with_cover=first == "cover")
    from side_amiga.app import start  # late: the second stage, while the cover is up

    return start.run(options, seed, first, warn, complain, files, window)


def _existing(word: str) -> Path:
    if not os.path.lexists(word):
        raise ArgumentTypeError(with_filename(word, _("no such command, file or folder")))
    return Path(word).absolute()


def _parser() -> Parser:
    commands = (f"{name:10}{_(command.summary)}" for name, command in COMMANDS.items())
    listing = "\n  ".join((_("commands (each has its own --help):"), *commands))
    samples = examples(
        "side",
        "side --play COLORS=5",
        "side --fullscreen --pack aurora",
        "side PICTURE=gfx/mine.iff SCREEN_MODE=39020",
    )
    parser = Parser(
        "side", _("Push squares into a well from the side and line up four."), f"{listing}\n\n{samples}"
    )
    parser.add_argument(
        "--version", action="version", version=f"side {__version__}", help=_("show the version")
    )
    parser.add_argument(
        "files",
        nargs="*",
        type=_existing,
        metavar="FILE",
        help=_("anything that can be dropped on the window"),
    )
    parser.add_argument("--play", action="store_true", help=_("go straight into a new game"))
    parser.add_argument(
        "--seed", type=whole_number(0, limits.SEED), metavar="N", help=_("the first game's squares")
    )
    parser.add_argument("--fullscreen", action="store_true", help=_("fill the display"))
    add_options(parser)
    return parser
