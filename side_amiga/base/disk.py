"""Finding things on disk: in any letter case, and with no error for a name that cannot be looked up."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

import platformdirs

from side_amiga.base.files import same_file
from side_amiga.base.folders import config_folder
from side_amiga.base.text import folded

_PERSONAL_FOLDERS = (
    platformdirs.user_desktop_path,
    platformdirs.user_documents_path,
    platformdirs.user_downloads_path,
    platformdirs.user_pictures_path,
    platformdirs.user_music_path,
    platformdirs.user_videos_path,
)

# Unlike Path's methods, these say no to a name that is too long or not ours to see.
is_file: Callable[[Path], bool] = os.path.isfile
is_folder: Callable[[Path], bool] = os.path.isdir
exists: Callable[[Path], bool] = os.path.lexists


def descend(folder: Path, parts: Sequence[str]) -> Path:
    """Follow `parts` in any letter case, an exact match first. What is not there stays as it is spelled."""
    for index, part in enumerate(parts):
        if part == os.pardir:
            folder = Path(os.path.realpath(folder)).parent
        elif exists(folder / part):
            folder /= part
        elif match := _other_case(folder, part):
            folder /= match
        else:
            return folder.joinpath(*parts[index:])
    return folder


def expand_home(path: Path) -> Path:
    try:
        return path.expanduser()
    except (RuntimeError, ValueError):  # no such user: it may be a file that starts with a tilde
        return path


def absolute(path: Path) -> Path:
    """A path from the command line, where no shell may have expanded the tilde."""
    whole = (path if exists(path) else expand_home(path)).absolute()
    return descend(Path(whole.anchor), whole.parts[1:])


def current_folder() -> Path:
    try:
        return Path.cwd()
    except OSError:  # it has been deleted
        return config_folder()


def is_personal(folder: Path) -> bool:
    """A home folder, or one such as its Desktop or Downloads, which is never just a pack."""
    home = Path(os.path.realpath(expand_home(Path("~"))))
    if home.is_relative_to(os.path.realpath(folder)) or is_folder(folder / "Desktop"):
        return True
    return any(same_file(folder, place()) for place in _PERSONAL_FOLDERS)


def _other_case(folder: Path, name: str) -> str | None:
    wanted = folded(name)
    try:
        return min((path.name for path in folder.iterdir() if folded(path.name) == wanted), default=None)
    except (OSError, ValueError):
        return None
