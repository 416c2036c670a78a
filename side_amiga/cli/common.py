"""What the game shares with the commands: their list, the parser, and warnings. Every launch imports it."""

import argparse
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple, NoReturn, TextIO

from side_amiga.base.errors import Remedy, advised
from side_amiga.base.i18n import N_, _
from side_amiga.base.text import printable


class Command(NamedTuple):
    module: str
    summary: str


COMMANDS = {
    "config": Command("config", N_("show each setting and where it came from")),
    "preview": Command("preview", N_("save a screen as a PNG")),
    "record": Command("record", N_("save a game as a GIF or an animated WebP")),
    "replay": Command("replays", N_("watch or verify a game")),
    "demo": Command("replays", N_("save the demo's game as a replay")),
    "review": Command("learn", N_("show the waves that a game made, and those that it could have")),
    "puzzles": Command("learn", N_("list puzzles, each with its par and a solution")),
    "scores": Command("scores", N_("show, add, merge and export high scores")),
    "info": Command("files.info", N_("say what a picture, palette, sound, font, archive or icon holds")),
    "convert": Command("files.convert", N_("convert a picture, sample or module")),
    "pack": Command("pack", N_("make, check, share and install graphics packs")),
    "palette": Command("palette", N_("list, export, import and remap palettes")),
    "launcher": Command("launcher", N_("add Side to the desktop's application menu")),
}

_ADVICE = {
    Remedy.FIX: N_("`side pack fix` mends the file"),
    Remedy.BUILD: N_("`side pack build` makes a sheet from any picture"),
    Remedy.FORCE: N_("add --force to replace it"),
    Remedy.CUT: N_("set its grid with BLOCKS_GRID or EXPLOSION_GRID"),
}


class Parser(argparse.ArgumentParser):
    """Takes no abbreviations, since a later flag could make one ambiguous."""

    def __init__(
        self, prog: str, description: str | None = None, epilog: str | None = None, **more: Any
    ) -> None:
        super().__init__(
            prog=prog,
            description=description,
            epilog=epilog,
            allow_abbrev=False,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            **more,
        )

    def error(self, message: str) -> NoReturn:
        super().error(printable(message))

    def add_json(self) -> None:
        self.add_argument("--json", action="store_true", help=_("report as JSON"))

    def add_force(self) -> None:
        self.add_argument("--force", action="store_true", help=_("replace what is already there"))


def examples(*lines: str) -> str:
    return "\n  ".join((_("examples:"), *lines))


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An argparse type."""

    def parse(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 30 and low <= int(text) <= high):
            message = _("must be a whole number from {low} to {high}")
            raise argparse.ArgumentTypeError(message.format(low=low, high=high))
        return int(text)

    return parse


def with_command(message: str) -> str:
    """With the command that is its remedy, if it has one."""
    return advised(message, _ADVICE)


def complain(message: str) -> None:
    try:
        print(f"side: {printable(with_command(message))}", file=sys.stderr)
    except OSError:  # a log on a full disk, or a terminal that has gone, is no reason to end a game
        give_up_on(sys.stderr)


def give_up_on(stream: TextIO) -> None:
    """Or Python would fail again, flushing it on the way out."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def warn(message: str) -> None:
    complain(_("warning: {message}").format(message=with_command(message)))
