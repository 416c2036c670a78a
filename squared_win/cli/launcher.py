"""`squared launcher`: an entry in the application menu, or in Windows' Start menu."""

import shlex
import sys

import squared_win
from retro_host.launcher import Launcher, is_download
from squared_win.cli.arguments import Parser
from squared_win.errors import printable
from squared_win.i18n import _
from squared_win.store import disk
from squared_win.window import screenshot


def run(words: list[str]) -> int:
    parser = Parser(
        "launcher", _("Add Squared to the desktop's application menu."), _("example:\n  squared launcher")
    )
    parser.add_argument("--force", action="store_true", help=_("replace an entry that differs from this one"))
    options = parser.parse_args(words)
    launcher = Launcher(
        "Squared", squared_win, _("Number every square, moving like a chess knight"), "LogicGame", "%f"
    )
    if sys.platform == "darwin":
        if is_download():
            print(_("Drag Squared into Applications."))
        else:
            step = _("In Automator, make an Application with one Run Shell Script action:\n")
            print(step + shlex.join(launcher.command()))
        return 0
    try:
        entry = launcher.install(screenshot.icon_png(4), options.force)
    except FileExistsError as error:
        raise disk.file_error(error.filename, _("it exists already; --force replaces it")) from error
    except OSError as error:
        raise disk.file_error(error.filename, error) from error
    print(printable(_("Squared is in the application menu: {path}").format(path=entry)))
    return 0
