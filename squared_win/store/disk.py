"""Files in and out, with the system's complaints put into plain words."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

from squared_win.errors import SquaredError, printable


def file_error(path: Path, cause: object) -> SquaredError:
    if isinstance(cause, OSError) and cause.strerror:
        cause = cause.strerror[0].lower() + cause.strerror[1:]
    return SquaredError(printable(f"{path}: {cause}"))


def read_start(path: Path, count: int) -> bytes:
    """At most `count` bytes, so that a huge file costs nothing."""
    try:
        if path.exists() and not path.is_file():  # reading a pipe might never end
            raise ValueError("not a file")
        with path.open("rb") as file:
            return file.read(count)
    except (OSError, ValueError) as error:
        raise file_error(path, error) from error


def write_atomically(path: Path, data: bytes) -> None:
    """Replace or make the file. A full disk or a crash leaves the old one as it was."""
    try:
        real = Path(os.path.realpath(path))
        if real.exists() and not (real.is_file() and os.access(real, os.W_OK)):
            raise ValueError("not a file that can be replaced")
        # Not by tempfile: its files are private, and on Windows it hangs in a folder that it may not write.
        draft = real.parent / f".squared-{os.urandom(6).hex()}.part"
        try:
            with draft.open("xb") as file:
                with suppress(OSError):  # a new file, or a disk without modes
                    shutil.copymode(real, draft)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            draft.replace(real)  # only after closing it, for Windows
        finally:
            with suppress(OSError):
                draft.unlink()
    except (OSError, ValueError) as error:
        raise file_error(path, error) from error
