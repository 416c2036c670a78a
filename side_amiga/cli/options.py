"""The options of every command that reads the settings: `--tooltypes`, `--pack` and `KEY=VALUE`."""

import argparse
import re
from pathlib import Path

from side_amiga.base.i18n import _
from side_amiga.cli.common import warn
from side_amiga.settings import Options
from side_amiga.store.preferences import Preferences
from side_amiga.tooltypes.keys import SWITCHES

_TOOLTYPE = re.compile(r"[A-Za-z_][\w-]*\s*=")


def add_options(parser: argparse.ArgumentParser) -> None:
    note = _("Any tooltype can be given as KEY=VALUE, such as COLORS=5, for this run only.")
    group = parser.add_argument_group(_("settings"), note)
    group.add_argument(
        "--tooltypes", type=Path, metavar="FILE", help=_("an ini file, an Amiga icon, or a folder with one")
    )
    group.add_argument("--pack", metavar="NAME|PATH", help=_("a pack by name, or a folder, zip or sheet"))


def read_options(parser: argparse.ArgumentParser, arguments: list[str]) -> tuple[argparse.Namespace, Options]:
    """Parse a command line on which KEY=VALUE may stand anywhere but as a flag's value or after `--`."""
    tooltypes: list[str] = []
    others: list[str] = []
    for before, argument in zip(["", *arguments], arguments, strict=False):
        is_tooltype = _TOOLTYPE.match(argument) or argument.upper() in SWITCHES
        is_value = re.fullmatch(r"--[\w-]+", before) and parser.get_default(before[2:]) is not False
        stands_alone = not is_value and "--" not in others
        (tooltypes if is_tooltype and stands_alone else others).append(argument)
    parsed = parser.parse_args(others)
    return parsed, Options(parsed.tooltypes, parsed.pack, tuple(tooltypes))


def remembered_choices() -> dict[str, str]:
    return Preferences(warn).choices()
