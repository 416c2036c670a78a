"""A Windows shortcut, made by the shell's own COM object."""

import ctypes
import subprocess
import sys
import tempfile
import uuid
from collections.abc import Sequence
from pathlib import Path

_SHELL_LINK, _LINK, _FILE = (
    uuid.UUID(f"{number:08x}-0000-0000-c000-000000000046").bytes_le for number in (0x21401, 0x214F9, 0x10B)
)
# The methods' places in IShellLinkW and IPersistFile.
_QUERY, _SAVE, _SET_DESCRIPTION, _SET_ARGUMENTS, _SET_ICON, _SET_PATH = 0, 6, 7, 11, 17, 20

if sys.platform == "win32":

    def shortcut(command: Sequence[str], comment: str, icon: Path) -> bytes:
        """The bytes of a `.lnk` file. Raises OSError."""
        link, file = ctypes.c_void_p(), ctypes.c_void_p()
        ctypes.oledll.ole32.CoInitialize(None)
        ctypes.oledll.ole32.CoCreateInstance(_SHELL_LINK, None, 1, _LINK, ctypes.byref(link))
        _call(link, _SET_PATH, command[0])
        _call(link, _SET_ARGUMENTS, subprocess.list2cmdline(command[1:]))
        _call(link, _SET_DESCRIPTION, comment)
        _call(link, _SET_ICON, str(icon), 0)
        _call(link, _QUERY, _FILE, ctypes.byref(file))
        with tempfile.TemporaryDirectory() as folder:
            _call(file, _SAVE, str(Path(folder, "new.lnk")), 1)
            return Path(folder, "new.lnk").read_bytes()

    def _call(this: ctypes.c_void_p, method: int, *arguments: object) -> None:
        methods = ctypes.cast(this, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
        pointers = [ctypes.c_void_p] * (1 + len(arguments))  # which take text and numbers too
        ctypes.WINFUNCTYPE(ctypes.HRESULT, *pointers)(methods[method])(this, *arguments)
