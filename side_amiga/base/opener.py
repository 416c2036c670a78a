"""Handing a folder or a picture to the user's own programs."""

import ctypes
import os
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from side_amiga.base.errors import SideError, Warn, with_filename
from side_amiga.base.files import os_errors
from side_amiga.base.i18n import _
from side_amiga.base.text import printable


def show_in_folder(path: Path, warn: Warn) -> None:
    """A folder is opened, and a file's folder. Nothing is ever run."""
    folder = path if path.is_dir() else path.parent
    if sys.platform == "win32":
        with _without_our_dlls(), os_errors(folder):
            os.startfile(folder, "explore")
    elif sys.platform == "darwin":  # where opening a folder called x.app would run it
        _run(["open", "-R"], path, warn)
    else:
        _run(["xdg-open"], folder, warn)


def open_to_edit(path: Path, warn: Warn) -> None:
    """The system goes by the suffix, so the caller must have made sure that it is a harmless one."""
    if sys.platform == "win32":
        with _without_our_dlls(), os_errors(path):
            try:
                os.startfile(path, "edit")
            except OSError:  # no program has said that it edits these
                os.startfile(path)
    else:
        _run(["open" if sys.platform == "darwin" else "xdg-open"], path, warn)


@contextmanager
def _without_our_dlls() -> Iterator[None]:
    """A download has Windows look for DLLs in its folder first, and so would a program that it started."""
    with ExitStack() as afterwards:
        if sys.platform == "win32" and hasattr(sys, "_MEIPASS"):
            ctypes.windll.kernel32.SetDllDirectoryW(None)
            afterwards.callback(ctypes.windll.kernel32.SetDllDirectoryW, sys._MEIPASS)
        yield


def _users_environment() -> dict[str, str]:
    """As it was before a download put its own libraries first."""
    env = {name: value for name, value in os.environ.items() if not name.startswith("_PYI_")}
    if hasattr(sys, "_MEIPASS") and sys.platform == "linux":
        env.pop("LD_LIBRARY_PATH", None)
        if users := env.pop("LD_LIBRARY_PATH_ORIG", None):
            env["LD_LIBRARY_PATH"] = users
    return env


def _run(command: list[str], path: Path, warn: Warn) -> None:
    quiet = subprocess.DEVNULL
    try:
        program = subprocess.Popen(
            [*command, path.absolute()],
            stdin=quiet,
            stdout=quiet,
            stderr=quiet,
            env=_users_environment(),
            start_new_session=True,
        )
    except OSError as error:
        message = _("{program} is needed to open it, and cannot be run").format(program=command[0])
        raise SideError(with_filename(path, message)) from error

    def wait() -> None:  # which may be for as long as the paint program runs
        if program.wait():
            warn(printable(with_filename(path, _("the system has no program that opens it"))))

    threading.Thread(target=wait, daemon=True).start()
