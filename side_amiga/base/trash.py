"""The system's trash, where whatever the user deletes in the game goes."""

import ctypes
import sys
from pathlib import Path

from send2trash import send2trash

_FIXED_DRIVE = 3


def move_to_trash(path: Path) -> bool:
    """Whether the trash took it. Keep a copy first: Windows destroys what is too large for its bin."""
    if not has_trash(path):
        return False
    try:
        send2trash(path)
    except OSError:
        return False
    return True


def has_trash(path: Path) -> bool:
    """Windows has no Recycle Bin on a network drive or a memory stick, and says nothing of it."""
    if sys.platform == "win32":
        return bool(ctypes.windll.kernel32.GetDriveTypeW(path.resolve().anchor) == _FIXED_DRIVE)
    return True
