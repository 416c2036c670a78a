"""What the commands share and the game does not need: their second words, and their reports."""

import argparse
import json
from collections.abc import Callable

from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.cli.common import COMMANDS, Parser, examples


class Subcommands:
    """The second words of a command, such as `check` in `side pack check`."""

    def __init__(self, command: str, *samples: str, required: bool = True) -> None:
        self.parser = Parser(f"side {command}", _(COMMANDS[command].summary), examples(*samples))
        self._parsers = self.parser.add_subparsers(
            dest="command", required=required, help=_("each has its own --help")
        )

    def add(self, name: str, run: Callable[[argparse.Namespace], int], summary: str, *samples: str) -> Parser:
        parser = self._parsers.add_parser(name, help=summary, description=summary, epilog=examples(*samples))
        parser.set_defaults(run=run)
        self.parser.epilog = f"{self.parser.epilog}\n  {samples[0]}"
        return parser

    def run(self, arguments: list[str]) -> int:
        args = self.parser.parse_args(arguments)
        return int(args.run(args))


def say(line: str = "") -> None:
    print(printable(line))


def say_json(document: object) -> None:
    print(json.dumps(document, indent=2))
