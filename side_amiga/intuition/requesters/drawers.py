"""The places that the file requester offers, and the one that it was last used in."""

import os
import string
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from side_amiga.base import limits
from side_amiga.base.disk import expand_home, is_folder
from side_amiga.base.errors import SideError
from side_amiga.base.files import read_asset, write_file
from side_amiga.base.folders import data_folder
from side_amiga.base.i18n import _

_LAST = "last-drawer"


def first_drawer() -> Path:
    """The drawer last used; failing that the current folder, if it is the user's; else their home."""
    with suppress(SideError, UnicodeError):
        last = Path(os.fsdecode(read_asset(data_folder() / _LAST, limits.TEXT_BYTES).data))
        if last.is_absolute() and is_folder(last):
            return last
    with suppress(OSError):
        if os.access(Path.cwd(), os.W_OK):  # a double click starts in the program's own, or in the root
            return Path.cwd()
    return expand_home(Path("~"))


def remember(drawer: Path) -> None:
    with suppress(SideError):  # a convenience, and no reason to stop what was asked for
        write_file(data_folder() / _LAST, os.fsencode(drawer), force=True)


def own_drawers() -> dict[str, Path]:
    """Whether or not they exist."""
    return {
        _("Desktop"): platformdirs.user_desktop_path(),
        _("Downloads"): platformdirs.user_downloads_path(),
        _("Pictures"): platformdirs.user_pictures_path(),
    }


def volumes() -> list[Path]:
    places = [expand_home(Path("~")), Path("/")]
    if sys.platform == "win32":
        places[1:] = [Path(f"{letter}:/") for letter in string.ascii_uppercase]
    for mounts in ("/Volumes", "/mnt", "/media", "/run/media"):
        with suppress(OSError):
            places += sorted(Path(mounts).iterdir())
    return list(filter(is_folder, places))
