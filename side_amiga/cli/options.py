"""The options of every command that reads the settings: `--tooltypes`, `--pack` and `KEY=VALUE`."""

import argparse
import re
from contextlib import closing
from pathlib import Path

from side_amiga.base.i18n import _, system_language, use_language
from side_amiga.cli.common import warn
from side_amiga.settings import Options, Settings, load_settings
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
    take_values = {flag for action in parser._actions if action.nargs != 0 for flag in action.option_strings}
    tooltypes: list[str] = []
    others: list[str] = []
    for before, argument in zip(["", *arguments], arguments, strict=False):
        is_tooltype = _TOOLTYPE.match(argument) or argument.upper() in SWITCHES
        stands_alone = before not in take_values and "--" not in others
        (tooltypes if is_tooltype and stands_alone else others).append(argument)
    parsed = parser.parse_args(others)
    return parsed, Options(parsed.tooltypes, parsed.pack, tuple(tooltypes))


def current_settings(options: Options) -> Settings:
    """The settings that the game would start with. From here on, messages are in their language."""
    from side_amiga.store.preferences import Preferences

    with closing(Preferences(warn)) as memory:
        remembered = memory.choices()
    warnings: list[str] = []
    try:
        settings = load_settings(options, remembered, {}, warnings.append)
        use_language(settings.language)
        if settings.language != system_language():  # the warnings and origins are in the wrong one
            warnings.clear()
            settings = load_settings(options, remembered, {}, warnings.append)
    finally:
        for message in warnings:
            warn(message)
    return settings
