"""`squared launcher`: an entry in the application menu, or in Windows' Start menu."""

import os
import re
import shlex
import sys
from pathlib import Path

from squared_win.cli.arguments import Parser
from squared_win.errors import printable
from squared_win.store import disk

if sys.platform == "win32":
    import io

    from PIL import Image

    from squared_win.store.shortcut import shortcut

_COMMENT = "Number every square, moving like a chess knight"
_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Squared
Comment={comment}
Exec={command} %f
Icon={icon}
Terminal=false
Categories=Game;LogicGame;
StartupWMClass=squared
"""
_FROZEN = getattr(sys, "frozen", False)


def run(words: list[str]) -> int:
    parser = Parser(
        "launcher", "Add Squared to the desktop's application menu.", "example:\n  squared launcher"
    )
    parser.add_argument("--force", action="store_true", help="replace an entry that differs from this one")
    options = parser.parse_args(words)
    if sys.platform == "darwin":
        by_hand = "In Automator, make an Application with one Run Shell Script action:\n"
        print("Drag Squared into Applications." if _FROZEN else by_hand + shlex.join(_start_command()))
        return 0
    from squared_win.window import screenshot

    files = _menu_files(screenshot.icon_png(4))
    for path, data in files.items():
        if os.path.lexists(path) and not options.force and disk.read_start(path, len(data) + 1) != data:
            raise disk.file_error(path, "it exists already; --force replaces it")
    for path, data in files.items():
        try:
            path.parent.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise disk.file_error(path.parent, error) from error
        disk.write_atomically(path, data)
    print(printable(f"Squared is in the application menu: {list(files)[-1]}"))
    return 0


if sys.platform == "win32":

    def _menu_files(png: bytes) -> dict[Path, bytes]:
        icon, ico = Path(os.environ["LOCALAPPDATA"], "squared", "squared.ico"), io.BytesIO()
        Image.open(io.BytesIO(png)).save(ico, "ICO")
        entry = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/Squared.lnk")
        return {icon: ico.getvalue(), entry: shortcut(_start_command(), _COMMENT, icon)}

else:

    def _menu_files(png: bytes) -> dict[Path, bytes]:
        share = Path(os.environ.get("XDG_DATA_HOME", ""))
        if not share.is_absolute():
            share = Path(os.path.expanduser("~/.local/share"))  # noqa: PTH111 (Path.expanduser can raise)
        icon = share / "icons/hicolor/128x128/apps/squared.png"
        command = " ".join(map(_quote, _start_command()))
        text = _ENTRY.format(command=_escape(command), comment=_COMMENT, icon=_escape(str(icon)))
        return {icon: png, share / "applications/squared.desktop": os.fsencode(text)}


def _start_command() -> list[str]:
    if _FROZEN:
        return [sys.executable]
    python = re.sub(r"python\.exe$", "pythonw.exe", sys.executable)
    package = Path(__file__).resolve().parents[1]
    installed = package.parent.name in ("site-packages", "dist-packages")
    # -P: whatever folder the desktop starts it in must not supply the code.
    return [python, "-P", *(("-m", package.name) if installed else (str(package / "__main__.py"),))]


def _quote(argument: str) -> str:
    if re.fullmatch(r"[\w/.+-]+", argument, re.ASCII):
        return argument
    return '"' + re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%") + '"'


def _escape(value: str) -> str:
    return value.replace("\\", "\\\\").replace("\n", "\\n")
