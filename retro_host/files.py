"""Where to look for files, and writing a whole one or none. Writes raise OSError, for the game to word.

`owner` is the program's name in lower case, which marks its scratch files.
"""

import errno
import os
import re
import shutil
import stat
import sys
import time
from contextlib import suppress
from pathlib import Path

_LONGEST_WRITE = 600  # seconds
_RENAME_NAPS = (0.02, 0.05, 0.1, 0.3, 0.5)


def starting_folder() -> Path:
    """For the first file dialog: the current folder if it is the user's, or else their home.

    A double click starts a game in its own folder, in the root, or in one of Windows'.
    """
    with suppress(OSError):
        here = Path.cwd()
        # On Windows, os.access says that any folder can be written.
        systems = sys.platform == "win32" and here.is_relative_to(os.environ["SYSTEMROOT"])
        if not systems and here != Path(sys.executable).parent and os.access(here, os.W_OK):
            return here
    return Path(os.path.expanduser("~")).absolute()  # noqa: PTH111 (Path's can raise)


def write_whole(owner: str, path: Path, data: bytes) -> None:
    """Write beside the target and rename, so that no reader and no crash ever sees half a file.

    A file that is replaced keeps its mode, and links to it. A folder or a device is an IsADirectoryError.
    """
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), str(path))
    part = scratch_path(owner, target.parent)
    try:
        create_file(part, data, stat.S_IMODE(target.stat().st_mode) if target.exists() else None)
        move(part, target)
    finally:
        with suppress(OSError):
            part.unlink()


def scratch_path(owner: str, folder: Path) -> Path:
    """A hidden name on the same disk as the target, so that a rename is all it takes to put it in place."""
    sweep_scratch(owner, folder)
    # Not by tempfile: its files are private, and on Windows it hangs in a folder that it may not write.
    return folder / f".{owner}-{os.getpid()}-{os.urandom(6).hex()}.part"


def sweep_scratch(owner: str, folder: Path) -> None:
    """Delete what killed runs left. A folder with `old-*` in it holds the only copy of something."""
    with suppress(OSError):
        for path in filter(is_abandoned, list(folder.glob(f".{owner}-*.part"))):
            if not path.is_dir():
                path.unlink()
            elif not any(path.glob("old-*")):
                shutil.rmtree(path, ignore_errors=True)


def is_abandoned(scratch: Path) -> bool:
    """Whether it is a `scratch_path` whose maker has gone."""
    if not (name := re.fullmatch(r"\.[a-z]+-(?:(\d{1,9})-)?[0-9a-f]{12}\.part", scratch.name)):
        return False
    try:
        if name[1] and os.name == "posix":  # on Windows this would end the process
            os.kill(int(name[1]), 0)
        return time.time() - scratch.lstat().st_mtime > _LONGEST_WRITE
    except OSError as error:
        return isinstance(error, ProcessLookupError)


def create_file(path: Path, data: bytes, mode: int | None = None) -> None:
    """`mode` is that of the file which it will replace."""
    with path.open("xb") as file:
        if mode is not None:
            with suppress(OSError):  # a disk that has no modes
                path.chmod(mode)
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def move(source: Path, target: Path) -> None:
    """Windows refuses while either is open: in a game that is reloading it, say, or a virus scanner."""
    for nap in _RENAME_NAPS if sys.platform == "win32" else ():
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(nap)
    source.replace(target)
