"""The system's trash, where whatever the user deletes in the game goes."""

from pathlib import Path

from send2trash import send2trash

from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.i18n import _


def move_to_trash(path: Path) -> None:
    try:
        send2trash(path)
    except OSError as error:
        message = _("the system's trash did not take it ({cause})").format(cause=error.strerror or error)
        raise SideError(with_filename(path, message)) from error
