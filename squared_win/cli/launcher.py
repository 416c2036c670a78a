"""`squared launcher`: an entry in the application menu, by the freedesktop.org rules."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

from squared_win.cli.arguments import Parser
from squared_win.errors import printable
from squared_win.store import disk

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Squared
Comment=Number every square, moving like a chess knight
Exec={command} %f
Icon={icon}
Terminal=false
Categories=Game;LogicGame;
StartupWMClass=squared
"""
_ELSEWHERE = {
    "win32": "Right-click the desktop, choose New, Shortcut, and enter:\n{}",
    "darwin": "In Automator, make an Application with one Run Shell Script action:\n{}",
}


def run(words: list[str]) -> int:
    parser = Parser(
        "launcher", "Add Squared to the desktop's application menu.", "example:\n  squared launcher"
    )
    parser.add_argument("--force", action="store_true", help="replace an entry that differs from this one")
    options = parser.parse_args(words)
    if sys.platform in _ELSEWHERE:
        python, *rest = _start_command()
        command = [re.sub(r"python\.exe$", "pythonw.exe", python), *rest]
        join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
        print(_ELSEWHERE[sys.platform].format(join(command)))
        return 0
    from squared_win.window import screenshot

    share = Path(os.environ.get("XDG_DATA_HOME", ""))
    if not share.is_absolute():
        share = Path(os.path.expanduser("~/.local/share"))  # noqa: PTH111 (Path.expanduser can raise)
    entry, icon = share / "applications/squared.desktop", share / "icons/hicolor/128x128/apps/squared.png"
    text = _ENTRY.format(command=_escape(" ".join(map(_quote, _start_command()))), icon=_escape(str(icon)))
    files = {icon: screenshot.icon_png(4), entry: os.fsencode(text)}
    for path, data in files.items():
        if os.path.lexists(path) and not options.force and disk.read_start(path, len(data) + 1) != data:
            raise disk.file_error(path, "it exists already; --force replaces it")
    for path, data in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise disk.file_error(path.parent, error) from error
        disk.write_atomically(path, data)
    print(printable(f"Squared is in the application menu: {entry}"))
    return 0


def _start_command() -> list[str]:
    package = Path(__file__).resolve().parents[1]
    installed = package.parent.name in ("site-packages", "dist-packages")
    # -P: whatever folder the desktop starts it in must not supply the code.
    return [sys.executable, "-P", *(("-m", package.name) if installed else (str(package / "__main__.py"),))]


def _quote(argument: str) -> str:
    if re.fullmatch(r"[\w/.+-]+", argument, re.ASCII):
        return argument
    return '"' + re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%") + '"'


def _escape(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")
