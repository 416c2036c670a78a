"""The download for this system: its size, and its start against the installed program's."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tools.desktop import Desktop
from tools.package.building import build
from tools.package.systems import X11

_ROUNDS = 15


def measure() -> list[tuple[str, str]]:
    download = build()
    with Desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        commands = X11(desktop, download, Path(folder)).command("Side"), [sys.executable, "-m", "side_amiga"]
        runs = [[_seconds(desktop, command, folder) for command in commands] for _round in range(_ROUNDS)]
    frozen, installed = map(median, zip(*runs, strict=True))
    return [
        ("the download's size", f"{download.stat().st_size / 1e6:.1f} MB"),
        ("its start, against the installed program's", f"{frozen / installed:.2f}x"),
    ]


def _seconds(desktop: Desktop, command: list[str], home: str) -> float:
    """Until its window is on the display."""
    while desktop.find("Side"):
        time.sleep(0.01)
    began = time.monotonic()
    with subprocess.Popen(command, env=desktop.environment(SIDE_HOME=home)) as game:
        while not desktop.find("Side"):
            assert game.poll() is None, "it ended"
            time.sleep(0.005)
        seconds = time.monotonic() - began
        game.kill()
    return seconds
