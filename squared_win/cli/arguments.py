"""What the commands' parsers have in common."""

import argparse
from collections.abc import Callable
from pathlib import Path
from typing import NoReturn, TypeVar

from squared_win.board import LEVELS, Board, parse_board
from squared_win.errors import SquaredError, printable
from squared_win.game import Game
from squared_win.i18n import _
from squared_win.puzzle_game import PuzzleGame
from squared_win.puzzles import code
from squared_win.store import saves

LARGEST_SCALE = 16

T = TypeVar("T")


class Parser(argparse.ArgumentParser):
    def __init__(self, command: str, description: str, epilog: str) -> None:
        super().__init__(
            prog=f"squared {command}".strip(),
            description=description,
            epilog=epilog,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))

    def add_window_options(self, scale_help: str) -> None:
        self.add_argument("file", nargs="?", type=Path, metavar="FILE", help=_("a saved game"))
        size = self.add_mutually_exclusive_group()
        size.add_argument("--level", type=str.lower, choices=LEVELS, help=_("5x5, 10x10 or 20x20"))
        size.add_argument(
            "--size", type=checked(parse_board), metavar="COLUMNSxROWS", help=_("1 to 100 a side")
        )
        size.add_argument(
            "--puzzle", type=checked(code.decode), metavar="CODE", help=_("a puzzle, by its code")
        )
        self.add_argument("--scale", type=checked(_scale), metavar="N", help=scale_help)
        self.add_argument(
            "--theme", type=Path, metavar="FILE", help=_("use a .theme file's colors this time")
        )

    def chosen_start(self, options: argparse.Namespace) -> Game | Board | None:
        chosen: Game | Board | None = options.size or LEVELS.get(options.level)
        if options.puzzle:
            chosen = PuzzleGame(options.puzzle)
        if options.file and chosen:
            self.error(
                _("a saved game has its own size: give FILE, --level, --size or --puzzle, but only one")
            )
        return saves.load(options.file) if options.file else chosen


def checked(parse: Callable[[str], T]) -> Callable[[str], T]:
    """Has argparse show our own message for a bad value."""

    def convert(text: str) -> T:
        try:
            return parse(text)
        except SquaredError as error:
            raise argparse.ArgumentTypeError(str(error)) from error

    return convert


def _scale(text: str) -> int:
    if text not in map(str, range(1, LARGEST_SCALE + 1)):
        raise SquaredError(_("must be a whole number from 1 to {most}").format(most=LARGEST_SCALE))
    return int(text)
