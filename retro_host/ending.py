"""The two ways in which a game ends unasked: a signal, and a fault of its own."""

import platform
import signal
import tempfile
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

import pygame


@contextmanager
def signals_call(action: Callable[[int], None]) -> Iterator[None]:
    """Ctrl+C and the like call `action` with their number, and raise nothing in the middle of a write."""
    names = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    before = {number: signal.signal(number, lambda number, _frame: action(number)) for number in numbers}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler or signal.SIG_DFL)


def log_failure(path: Path, program: str, error: Exception) -> Path | None:
    """Add the traceback to the log, or else to one in a temporary folder. Returns where it went."""
    heading = (
        f"{datetime.now():%Y-%m-%d %H:%M:%S}  {program}, Python {platform.python_version()}, "
        f"pygame-ce {pygame.version.ver}, {platform.platform()}\n"
    )
    text = heading + "".join(traceback.format_exception(error))
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        return _append(path, text)
    with suppress(OSError):
        return _append(Path(tempfile.mkdtemp(), path.name), text)
    return None


def _append(path: Path, text: str) -> Path:
    with path.open("a", encoding="utf-8", errors="backslashreplace") as file:
        print(text, file=file)
    return path.absolute()
