"""A private Xvfb display with openbox, driven the way a user would: by real clicks and keys."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from pathlib import Path
from subprocess import DEVNULL
from typing import NamedTuple, Self, TypeVar
from urllib.parse import quote

from PIL import Image, ImageGrab
from Xlib import X
from Xlib.display import Display
from Xlib.protocol.event import ClientMessage, SelectionNotify

ROOT = Path(__file__).resolve().parents[1]

T = TypeVar("T")


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def wait_for(condition: Callable[[], T | None], what: str = "the condition", seconds: float = 20) -> T:
    """The first true value of `condition()`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.03)
    return value


class Desktop:
    def __init__(self, width: int = 1400, height: int = 1100) -> None:
        self.size = width, height
        self.programs: list[subprocess.Popen[str]] = []

    def __enter__(self) -> Self:
        read, write = os.pipe()
        screen = "{}x{}x24".format(*self.size)
        command = ["Xvfb", "-displayfd", str(write), "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
        self.server = subprocess.Popen(command, pass_fds=[write], stdout=DEVNULL, stderr=DEVNULL)
        os.close(write)
        with os.fdopen(read) as pipe:
            self.display = f":{pipe.readline().strip()}"
        self.manager = subprocess.Popen(["openbox"], env=self.environment(), stdout=DEVNULL, stderr=DEVNULL)
        wait_for(lambda: "Openbox" in self.run("xwininfo", "-root", "-tree"), "the window manager")
        return self

    def __exit__(self, *error: object) -> None:
        self.end_programs()
        for process in (self.manager, self.server):
            process.terminate()
            process.wait()

    def environment(self, **extra: str) -> dict[str, str]:
        env = {key: value for key, value in os.environ.items() if key != "SDL_VIDEODRIVER"}
        env.pop("WAYLAND_DISPLAY", None)
        env.setdefault("SDL_AUDIODRIVER", "dummy")
        # Without this SDL draws through software OpenGL, which is ten times slower.
        env.update(DISPLAY=self.display, SDL_FRAMEBUFFER_ACCELERATION="0", PYTHONPATH=str(ROOT))
        return env | extra

    def launch(self, module: str, *arguments: object, **env: str) -> subprocess.Popen[str]:
        """Start `python -m module`, with its stderr as a text pipe."""
        command = [sys.executable, "-m", module, *map(str, arguments)]
        program = subprocess.Popen(command, env=self.environment(**env), stderr=subprocess.PIPE, text=True)
        self.programs.append(program)
        return program

    def end_programs(self) -> None:
        for program in self.programs:
            with program:  # which closes its pipe and waits
                program.kill()
        self.programs.clear()

    def run(self, *command: object) -> str:
        words = list(map(str, command))
        return subprocess.run(words, env=self.environment(), capture_output=True, text=True).stdout

    def xdotool(self, *arguments: object) -> str:
        return self.run("xdotool", *arguments)

    def find(self, title: str) -> Box | None:
        """Where the window's inside is on the screen, or None while it is not shown."""
        report = self.run("xwininfo", "-name", title)
        if "IsViewable" not in report:
            return None
        fields = ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
        return Box(*(int(re.findall(rf"{field}: +(-?\d+)", report)[0]) for field in fields))

    def window(self, title: str) -> Box:
        return wait_for(lambda: self.find(title), f"a window called {title}")

    def window_id(self, title: str) -> int:
        return int(re.findall(r"Window id: (\w+)", self.run("xwininfo", "-name", title))[0], 16)

    def click(self, x: int, y: int, button: int = 1) -> None:
        self.xdotool("mousemove", x, y, "click", button)

    def key(self, *keys: str) -> None:
        self.xdotool("key", *keys)

    def drop(self, paths: Sequence[Path | bytes], title: str = "Side") -> None:
        """Drop files on the middle of a window by XDND, as a file manager would. A name may be any bytes."""
        box = self.window(title)
        x, y = box.x + box.width // 2, box.y + box.height // 2
        uris = "".join(f"file://{quote(os.fsencode(path))}\r\n" for path in paths).encode()
        self.xdotool("mousemove", x, y)
        with closing(Display(self.display)) as display:
            _drag(display, self.window_id(title), x << 16 | y, uris)

    def screenshot(self, box: Box | None = None) -> Image.Image:
        area = (box.x, box.y, box.x + box.width, box.y + box.height) if box else None
        return ImageGrab.grab(area, xdisplay=self.display).convert("RGB")


def _drag(display: Display, window_id: int, place: int, uris: bytes) -> None:
    atom, target = display.intern_atom, display.create_resource_object("window", window_id)
    source = display.screen().root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
    source.set_selection_owner(atom("XdndSelection"), X.CurrentTime)
    messages = {
        "XdndEnter": (5 << 24, atom("text/uri-list"), 0, 0),
        "XdndPosition": (0, place, X.CurrentTime, atom("XdndActionCopy")),
        "XdndDrop": (0, X.CurrentTime, 0, 0),
    }
    for name, fields in messages.items():
        target.send_event(
            ClientMessage(window=target, client_type=atom(name), data=(32, (source.id, *fields)))
        )

    def finished() -> bool:
        display.flush()
        while display.pending_events():
            event = display.next_event()
            if event.type == X.SelectionRequest:
                event.requestor.change_property(event.property, event.target, 8, uris)
                asked = ("time", "requestor", "selection", "target", "property")
                event.requestor.send_event(SelectionNotify(**{name: getattr(event, name) for name in asked}))
            elif event.type == X.ClientMessage and event.client_type == atom("XdndFinished"):
                return True
        return False

    wait_for(finished, "the window to take the drop")
