"""`side launcher`: an entry in the desktop's application menu that starts this very installation."""

import shlex
import sys
from functools import partial
from pathlib import Path

import side_amiga
from retro_host.launcher import Launcher, is_download
from side_amiga.base.files import already_exists, os_errors, read_asset
from side_amiga.base.folders import bundled_data
from side_amiga.base.i18n import _
from side_amiga.cli.commands import say
from side_amiga.cli.common import Parser, examples
from side_amiga.packs.changes import save_file


def run(command: str, arguments: list[str]) -> int:
    parser = Parser(
        "side launcher",
        _("Add Side to the desktop's application menu, with its icon."),
        examples("side launcher", "side launcher --force"),
    )
    parser.add_force()
    force = parser.parse_args(arguments).force
    icon = bundled_data() / "gfx" / "icon.png"
    if sys.platform == "darwin":
        for line in by_hand(icon):
            say(line)
        return 0
    try:
        path = launcher().install(read_asset(icon).data, force, partial(save_file, force=True))
    except FileExistsError as error:
        raise already_exists(error.filename) from error
    except OSError as error:
        with os_errors(error.filename):
            raise
    say(_("Added Side to the application menu. To take it out again, delete {path}").format(path=path))
    return 0


def launcher() -> Launcher:
    comment = _("Push squares into lines, as on the Amiga in 1996")
    return Launcher("Side", side_amiga, comment, "BlocksGame", "%F")


def by_hand(icon: Path) -> list[str]:
    """For macOS, which has no such menu."""
    if is_download():
        return [_("Drag Side into your Applications folder.")]
    step = _("In Automator, make an Application with one Run Shell Script action that runs this:")
    return [step, f"  {shlex.join(launcher().command())}", _("Its icon is {path}").format(path=icon)]
