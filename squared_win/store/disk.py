"""Files in and out, with the system's complaints put into plain words."""

import os
from pathlib import Path

from retro_host.files import write_whole
from squared_win.errors import SquaredError, printable
from squared_win.i18n import N_, _

# The system says these in English, whatever its language. Rarer ones are shown as they come.
_SYSTEM_SAYS = (
    N_("no such file or directory"),
    N_("not a directory"),
    N_("permission denied"),
    N_("no space left on device"),
    N_("read-only file system"),
    N_("file name too long"),
)


def file_error(path: Path, cause: object) -> SquaredError:
    if isinstance(cause, OSError) and cause.strerror:
        cause = _(cause.strerror[0].lower() + cause.strerror[1:])
    return SquaredError(printable(f"{path}: {cause}"))


def read_start(path: Path, count: int) -> bytes:
    """At most `count` bytes, so that a huge file costs nothing."""
    try:
        if path.exists() and not path.is_file():  # reading a pipe might never end
            raise ValueError(_("not a file"))
        with path.open("rb") as file:
            return file.read(count)
    except (OSError, ValueError) as error:
        raise file_error(path, error) from error


def write_atomically(path: Path, data: bytes) -> None:
    """Replace or make the file. A full disk or a crash leaves the old one as it was."""
    try:
        if path.exists() and not (path.is_file() and os.access(path, os.W_OK)):
            raise ValueError(_("not a file that can be replaced"))
        write_whole("squared", path, data)
    except (OSError, ValueError) as error:
        raise file_error(path, error) from error
