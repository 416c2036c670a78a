"""The places that the file requester offers, and the one that it was last used in."""

import os
import string
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

from side_amiga.base import limits
from side_amiga.base.disk import expand_home, is_folder
from side_amiga.base.errors import SideError, ignore
from side_amiga.base.files import read_asset
from side_amiga.base.folders import data_folder
from side_amiga.base.i18n import _
from side_amiga.store.preferences import Preferences

_LAST = "last drawer"


def first_drawer() -> Path:
    """The drawer last used; failing that the current folder, if it is the user's; else their home."""
    _migrate()
    last = Path(Preferences(ignore).note(_LAST) or "")
    if last.is_absolute() and is_folder(last):
        return last
    with suppress(OSError):
        if _is_the_users(Path.cwd()):
            return Path.cwd()
    return expand_home(Path("~"))


def _is_the_users(folder: Path) -> bool:
    """A double click starts in the program's own folder, in the root, or in one of Windows'."""
    if sys.platform == "win32" and folder.is_relative_to(os.environ["SYSTEMROOT"]):
        return False  # there, os.access says that any folder can be written
    return folder != Path(sys.executable).parent and os.access(folder, os.W_OK)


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
