"""An entry in the desktop's application menu, or in Windows' Start menu, that starts this installation."""

import errno
import os
import re
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from types import ModuleType
from typing import NamedTuple

import platformdirs

from retro_host.files import write_whole

if sys.platform == "win32":
    import io

    from PIL import Image

    from retro_host.shortcut import shortcut

_ESCAPES = str.maketrans({"\\": "\\\\", "\n": "\\n", "\r": "\\r", "\t": "\\t"})


def is_download() -> bool:
    """Whether this is a program that PyInstaller made, with no Python beside it."""
    return bool(getattr(sys, "frozen", False))


class Launcher(NamedTuple):
    name: str
    package: ModuleType
    comment: str
    category: str
    files: str
    """What it can be opened with: "%f" for one file, and "%F" for any number."""

    def command(self) -> list[str]:
        program, package = Path(sys.executable), self.package.__name__
        if is_download():
            return [str(program.with_stem(self.name))]
        if sys.platform == "win32":
            program = program.with_name("pythonw.exe")
        # -P: whatever folder the desktop starts it in must not supply the code.
        if _is_installed(self.package):
            return [str(program), "-P", "-m", package]
        home = Path(str(self.package.__file__)).parents[1]
        folders = [str(home), *filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))]
        return [
            str(program),
            "-P",
            "-c",
            f"import sys; sys.path[:0] = {folders!a}; import {package}.__main__",
        ]

    def install(
        self, icon_png: bytes, force: bool, replace: Callable[[Path, bytes], object] | None = None
    ) -> Path:
        """Returns the entry's path. Raises OSError; without `force`, FileExistsError for one that differs.

        `replace` writes over a file that is there, for a game that keeps what it replaces.
        """
        files = self._menu_files(icon_png)
        for path, data in files.items():
            if os.path.lexists(path) and not force and not (path.is_file() and path.read_bytes() == data):
                raise FileExistsError(errno.EEXIST, os.strerror(errno.EEXIST), str(path))
        for path, data in files.items():
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                if replace and path.is_file():
                    replace(path, data)
                else:
                    write_whole(self.name.lower(), path, data)
            except OSError as error:  # which may name a scratch file, or none
                raise OSError(error.errno, error.strerror, str(path)) from error
        return path

    def desktop_entry(self, icon: Path) -> bytes:
        fields = {
            "Type": "Application",
            "Name": self.name,
            "Comment": self.comment,
            "Exec": " ".join((*map(_quoted, self.command()), self.files)),
            "Icon": str(icon),
            "Terminal": "false",
            "Categories": f"Game;{self.category};",
            "StartupWMClass": self.name.lower(),
        }
        lines = "".join(f"{key}={value.translate(_ESCAPES)}\n" for key, value in fields.items())
        try:
            return f"[Desktop Entry]\n{lines}".encode()
        except UnicodeEncodeError as error:
            raise OSError(errno.EILSEQ, "a menu entry needs paths in UTF-8", sys.executable) from error

    def _menu_files(self, icon_png: bytes) -> dict[Path, bytes]:
        """The icon, and then the entry."""
        name = self.name.lower()
        if sys.platform == "win32":
            icon = Path(os.environ["LOCALAPPDATA"], name, f"{name}.ico")
            entry = Path(os.environ["APPDATA"], f"Microsoft/Windows/Start Menu/Programs/{self.name}.lnk")
            Image.open(io.BytesIO(icon_png)).save(ico := io.BytesIO(), "ICO")
            return {icon: ico.getvalue(), entry: shortcut(self.command(), self.comment, icon)}
        share, width = platformdirs.user_data_path(), int.from_bytes(icon_png[16:20])
        icon = share / f"icons/hicolor/{width}x{width}/apps/{name}.png"
        return {icon: icon_png, share / f"applications/{name}.desktop": self.desktop_entry(icon)}


def _is_installed(package: ModuleType) -> bool:
    """Whether Python finds this copy of the game from any folder, with no help from this shell."""
    probe = [sys.executable, "-E", "-P", "-c", f"import {package.__name__} as p; print(ascii(p.__file__))"]
    found = subprocess.run(probe, input=b"", capture_output=True, check=False).stdout
    return found.strip() == ascii(package.__file__).encode()


def _quoted(argument: str) -> str:
    """By the Desktop Entry Specification's rules for Exec, which are not the shell's."""
    argument = argument.replace("%", "%%")
    if re.fullmatch(r"[\w/.+-]+", argument, re.ASCII):
        return argument
    return '"' + re.sub(r'["`$\\]', r"\\\g<0>", argument) + '"'
