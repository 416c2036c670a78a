"""The places that the file requester offers, and the one that it was last used in."""

import os
import string
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from retro_host.files import starting_folder
from side_amiga.base import limits
from side_amiga.base.disk import expand_home, is_folder
from side_amiga.base.errors import SideError, ignore
from side_amiga.base.files import read_asset
from side_amiga.base.folders import data_folder
from side_amiga.base.i18n import _
from side_amiga.store.preferences import Preferences

_LAST = "last drawer"


def first_drawer() -> Path:
    """The drawer last used, if that is still there."""
    _migrate()
    last = Path(Preferences(ignore).note(_LAST) or "")
    return last if last.is_absolute() and is_folder(last) else starting_folder()


def remember(drawer: Path) -> None:
    Preferences(ignore).set_note(_LAST, str(drawer))


def _migrate() -> None:
    """The first release kept the last drawer in a file of its own."""
    old = data_folder() / "last-drawer"
    with suppress(SideError, UnicodeError, OSError):
        remember(Path(os.fsdecode(read_asset(old, limits.TEXT_BYTES).data)))
        if Preferences(ignore).note(_LAST):
            old.unlink()


def own_drawers() -> dict[str, Path]:
    """The user's usual drawers by their names, whether or not they exist."""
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
