"""`side launcher`: an entry in the desktop's application menu that starts this very installation."""

import os
import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs

import side_amiga
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import write_file
from side_amiga.base.folders import bundled_data
from side_amiga.base.i18n import _
from side_amiga.cli.common import Parser, examples, say

_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"})


def run(command: str, arguments: list[str]) -> int:
    parser = Parser(
        "side launcher",
        _("Add Side to the desktop's application menu, with its icon."),
        examples("side launcher", "side launcher --force"),
    )
    parser.add_force()
    force = parser.parse_args(arguments).force
    icon = bundled_data() / "gfx" / "icon.png"
    if advice := by_hand(sys.platform, icon):
        for line in advice:
            say(line)
        return 0
    path = platformdirs.user_data_path() / "applications" / "side.desktop"
    write_file(path, desktop_entry(start_command(), icon), force=force)
    say(_("Added Side to the application menu. To take it out again, delete {path}").format(path=path))
    return 0


def start_command() -> list[str]:
    # -P: whatever folder the desktop starts it in must not supply the code.
    command = [sys.executable, "-P", "-m", "side_amiga"]
    if _is_installed():
        return command
    folders = (str(Path(side_amiga.__file__).parent.parent), os.environ.get("PYTHONPATH"))
    return ["env", f"PYTHONPATH={os.pathsep.join(filter(None, folders))}", *command]


def desktop_entry(command: Sequence[str], icon: Path) -> bytes:
    fields = {
        "Type": "Application",
        "Name": "Side",
        "Comment": _("Push squares into lines, as on the Amiga in 1996"),
        "Exec": " ".join(map(_quoted, command)),
        "Icon": str(icon),
        "Terminal": "false",
        "Categories": "Game;BlocksGame;",
        "StartupWMClass": "side",
    }
    lines = ["[Desktop Entry]", *(f"{key}={value.translate(_ESCAPES)}" for key, value in fields.items()), ""]
    try:
        return "\n".join(lines).encode()
    except UnicodeEncodeError as error:
        raise SideError(with_filename(icon.parent, _("a menu entry needs a path in UTF-8"))) from error


def by_hand(platform: str, icon: Path) -> list[str]:
    """What to do on a desktop that takes no freedesktop entries."""
    if platform == "win32":
        step = _("Right-click the desktop, choose New > Shortcut, and give this as its location:")
        command = f'"{Path(sys.executable).with_name("pythonw.exe")}" -m side_amiga'
    elif platform == "darwin":
        step = _("In Automator, make an Application with one Run Shell Script action that runs this:")
        command = shlex.join(start_command())
    else:
        return []
    return [step, f"  {command}", _("Its icon is {path}").format(path=icon)]


def _is_installed() -> bool:
    """Whether Python finds this copy of the game from any folder, with no help from this shell."""
    probe = [sys.executable, "-E", "-P", "-c", "import side_amiga; print(ascii(side_amiga.__file__))"]
    found = subprocess.run(probe, capture_output=True, check=False).stdout
    return found.strip() == ascii(side_amiga.__file__).encode()


def _quoted(argument: str) -> str:
    """By the Desktop Entry Specification's rules for Exec, which are not the shell's."""
    argument = argument.replace("%", "%%")
    if re.fullmatch(r"[\w/.+-]+", argument, re.ASCII):
        return argument
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument) + '"'
