"""`side launcher`: an entry in the desktop's application menu that starts this very installation."""

import io
import os
import re
import shlex
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import platformdirs
from PIL import Image

import side_amiga
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import write_file
from side_amiga.base.folders import bundled_data, data_folder
from side_amiga.base.i18n import N_, _
from side_amiga.cli.common import Parser, examples, say

if sys.platform == "win32":
    from side_amiga.host.shortcut import shortcut

_FROZEN = getattr(sys, "frozen", False)
_COMMENT = N_("Push squares into lines, as on the Amiga in 1996")
_START_MENU = "Microsoft/Windows/Start Menu/Programs"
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
    if sys.platform == "darwin":
        for line in by_hand(icon):
            say(line)
        return 0
    if sys.platform == "win32":
        path, entry = Path(os.environ["APPDATA"], _START_MENU, "Side.lnk"), _windows_entry(icon)
    else:
        path, entry = (
            platformdirs.user_data_path() / "applications" / "side.desktop",
            desktop_entry(start_command(), icon),
        )
    write_file(path, entry, force=force)
    say(_("Added Side to the application menu. To take it out again, delete {path}").format(path=path))
    return 0


def start_command() -> list[str]:
    program = Path(sys.executable)
    if _FROZEN:
        return [str(program.with_stem("Side"))]
    if sys.platform == "win32":
        program = program.with_name("pythonw.exe")
    # -P: whatever folder the desktop starts it in must not supply the code.
    if _is_installed():
        return [str(program), "-P", "-m", "side_amiga"]
    folders = [
        str(Path(side_amiga.__file__).parent.parent),
        *os.environ.get("PYTHONPATH", "").split(os.pathsep),
    ]
    code = f"import sys; sys.path[:0] = {[*filter(None, folders)]!a}; import side_amiga.__main__"
    return [str(program), "-P", "-c", code]


if sys.platform == "win32":

    def _windows_entry(png: Path) -> bytes:
        command, icon = start_command(), data_folder() / "side.ico"
        if not _FROZEN:  # or it would have Python's icon
            Image.open(png).save(file := io.BytesIO(), "ICO")
            write_file(icon, file.getvalue(), force=True)
        return shortcut(command, _(_COMMENT), Path(command[0]) if _FROZEN else icon)


def desktop_entry(command: Sequence[str], icon: Path) -> bytes:
    fields = {
        "Type": "Application",
        "Name": "Side",
        "Comment": _(_COMMENT),
        "Exec": " ".join((*map(_quoted, command), "%F")),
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


def by_hand(icon: Path) -> list[str]:
    """For macOS, which has no such menu."""
    if _FROZEN:
        return [_("Drag Side into your Applications folder.")]
    step = _("In Automator, make an Application with one Run Shell Script action that runs this:")
    return [step, f"  {shlex.join(start_command())}", _("Its icon is {path}").format(path=icon)]


def _is_installed() -> bool:
    """Whether Python finds this copy of the game from any folder, with no help from this shell."""
    probe = [sys.executable, "-E", "-P", "-c", "import side_amiga; print(ascii(side_amiga.__file__))"]
    found = subprocess.run(probe, input=b"", capture_output=True, check=False).stdout
    return found.strip() == ascii(side_amiga.__file__).encode()


def _quoted(argument: str) -> str:
    """By the Desktop Entry Specification's rules for Exec, which are not the shell's."""
    argument = argument.replace("%", "%%")
    if re.fullmatch(r"[\w/.+-]+", argument, re.ASCII):
        return argument
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument) + '"'
