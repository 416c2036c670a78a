"""Side in a real window under Xvfb, against the bare loop: launch, CPU, frames, latency and memory."""

import ctypes
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from itertools import product
from statistics import median

from PIL import ImageChops

from side_amiga.base.folders import bundled_sheet
from side_amiga.formats import pictures
from tools.bench.processes import cpu_seconds, resident_kib
from tools.desktop import Desktop

SIZE = 1280, 1024
SECONDS = 8
ROUNDS = 3
TICK = 0.02

Figures = Iterator[tuple[str, str]]


class Rig:
    """A display with a fresh SIDE_HOME for each run, and a mouse with no process start-up in its clicks."""

    def __init__(self, desktop: Desktop, folder: str) -> None:
        self.desktop = desktop
        self._folder = folder
        self._x, self._xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
        self._x.XOpenDisplay.restype = ctypes.c_void_p
        self._display = ctypes.c_void_p(self._x.XOpenDisplay(desktop.display.encode()))

    def start(self, module: str, *arguments: object) -> subprocess.Popen[str]:
        home = tempfile.mkdtemp(dir=self._folder)
        env = self.desktop.environment(SIDE_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        command = [sys.executable, "-m", module, *map(str, arguments)]
        return subprocess.Popen(command, env=env, stdout=subprocess.PIPE, text=True)

    def probe(self, *arguments: str) -> list[float]:
        return [float(word) for word in self.start("tools.bench.probes", *arguments).communicate()[0].split()]

    def push(self, count: int) -> list[float]:
        """Five clicks a second, going round the rows. Returns the time of each."""
        box, times = self.desktop.window("Side"), []
        for number in range(count):
            y = box.y + (8 + 176 - 16 * (number * 3 % 8)) * box.height // 256
            self._xtest.XTestFakeMotionEvent(self._display, -1, box.x + box.width // 3, y, 0)
            for down in (1, 0):
                self._xtest.XTestFakeButtonEvent(self._display, 1, down, 0)
            times.append(time.monotonic())
            self._x.XFlush(self._display)
            time.sleep(0.2)
        return times

    def load(
        self, program: subprocess.Popen[str], title: str, *, key: str = "", pushing: bool = False
    ) -> tuple[float, int]:
        """The share of a core that it takes, and its memory in KiB. Then it is ended."""
        self.desktop.window(title)
        time.sleep(1.5)
        if key:
            self.desktop.key(key)
        used, began = cpu_seconds(program.pid), time.monotonic()
        if pushing:
            self.push(5 * SECONDS)
        else:
            time.sleep(SECONDS)
        share = (cpu_seconds(program.pid) - used) / (time.monotonic() - began)
        memory = resident_kib(program.pid)
        program.terminate()
        program.communicate()
        return share, memory


def launch(rig: Rig) -> Figures:
    def seconds(module: str, *arguments: object) -> float:
        began = time.monotonic()
        rig.start(module, *arguments).communicate()
        return time.monotonic() - began

    runs = [
        (seconds("tools.bench.probes", "launch"), seconds("tools.bench.bare", *SIZE, "once"))
        for _ in range(41)
    ]
    ours, bare = map(median, zip(*runs, strict=True))
    yield "launch to first frame, against bare", f"{ours / bare:.2f}x"


def cpu(rig: Rig) -> Figures:
    def game(key: str = "", pushing: bool = False) -> tuple[float, int]:
        return rig.load(
            rig.start("side_amiga", "--play", "--seed", 1, "SCALE=2"), "Side", key=key, pushing=pushing
        )

    rounds = []
    for _round in range(ROUNDS):  # in turns, since a machine's speed drifts
        waiting, paused = game()[0], game(key="p")[0]
        bare, bare_memory = rig.load(rig.start("tools.bench.bare", *SIZE), "Bare")
        busy, memory = game(pushing=True)
        rounds.append((waiting / bare, paused / bare, busy / bare, memory / bare_memory))
    measures = (
        "CPU while a game waits for a move, music on",
        "CPU while paused",
        "CPU at five pushes a second",
        "memory in that game",
    )
    for what, ratios in zip(measures, zip(*rounds, strict=True), strict=True):
        yield f"{what}, against bare", f"{median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"


def moving_background(rig: Rig) -> Figures:
    """The bundled background at ten frames a second: with birds that cross it, and scrolling as a whole."""
    still = pictures.decode(bundled_sheet().read_bytes()).to_image().convert("RGB").crop((0, 0, 640, 240))
    birds = [still.copy() for _frame in range(32)]
    for (number, frame), bird in product(enumerate(birds), range(12)):
        left, top = (bird * 53 + number * 20) % 640, 10 + bird * 19
        frame.paste("white", (left, top, left + 12, top + 3))
    scrolling = [ImageChops.offset(still, 20 * number, 0) for number in range(32)]
    with tempfile.TemporaryDirectory() as folder:
        for what, (first, *rest) in ("twelve birds", birds), ("all of it scrolling", scrolling):
            first.save(path := f"{folder}/{what}.png", save_all=True, append_images=rest, duration=100)
            ratios = []
            for _round in range(ROUNDS):
                game = rig.start("side_amiga", "--play", "--seed", 1, "SCALE=2", f"BACKGROUND={path}")
                rig.desktop.window("Side")
                time.sleep(4)  # the frames are loaded after the window opens
                ratios.append(
                    rig.load(game, "Side")[0] / rig.load(rig.start("tools.bench.bare", *SIZE), "Bare")[0]
                )
            figure = f"{median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"
            yield f"CPU while a game waits, with {what}, against bare (must: under 1x)", figure


def latency(rig: Rig) -> Figures:
    program = rig.start("tools.bench.probes", "pushes", "--play", "--seed", 1, "SCALE=2")
    rig.desktop.window("Side")
    time.sleep(1.5)
    clicks = rig.push(100)
    program.terminate()
    lines = [line.split() for line in program.communicate()[0].splitlines()]
    for kind, what in ("shown", "ticks from a click to the frame that shows it"), ("begun", "  to its slide"):
        frames = (float(when) for name, when in lines if name == kind)
        ticks = sorted((frame - click) / TICK for click, frame in zip(clicks, frames, strict=True))
        yield what, f"median {median(ticks):.2f}, 90th of 100 {ticks[89]:.2f}, worst {ticks[-1]:.2f}"


def whole_frame(rig: Rig) -> Figures:
    ours, bare = rig.probe("frames", "--play", "--fullscreen")
    yield f"a whole frame at {rig.desktop.size[1]}p, against bare", f"{ours / bare:.2f}x"


def tube_frame(rig: Rig) -> Figures:
    def cpu_of(*tooltypes: str) -> float:
        return rig.probe("frame_cpu", "--play", "--fullscreen", "MUSIC=NO", "BOOT=NO", *tooltypes)[0]

    tubes = {
        "RGB without the case": ("MONITOR=RGB", "CASE=NO"),
        "RGB": ("MONITOR=RGB",),
        "TV": ("MONITOR=TV",),
    }
    rounds = [[cpu_of(*each) for each in (("MONITOR=FLAT",), *tubes.values())] for _round in range(ROUNDS)]
    flat, *others = map(median, zip(*rounds, strict=True))
    for name, seconds in zip(tubes, others, strict=True):
        figure = f"{seconds / flat:.1f}x ({1000 * seconds:.0f} ms against {1000 * flat:.1f})"
        yield f"CPU for a whole 1080p frame of {name}, against FLAT", figure


def late_frames(rig: Rig) -> Figures:
    late, ticks = rig.probe("demo", "--fullscreen")
    yield "frames late by a tick, in a minute of demo at 1080p", f"{late:.0f} of {ticks:.0f}"


def late_in_a_wave(rig: Rig) -> Figures:
    late, ticks, worst = rig.probe("wave", "--play", "--fullscreen")
    yield "frames late by a tick, in three waves of 28 at 1080p", f"{late:.0f} of {ticks:.0f}"
    yield "  the most CPU that one of them took, of a tick", f"{worst / TICK:.0%}"


def growth(rig: Rig) -> Figures:
    figures = rig.probe("hour", "SCALE=1")
    for what, sizes in ("live Python objects", figures[0::2]), ("resident memory", figures[1::2]):
        size = len(sizes) // 4
        first, *later = (median(sizes[quarter * size :][:size]) for quarter in range(4))
        changes = ", ".join(f"{(each - first) / first:+.1%}" for each in later)
        yield f"{what} in each quarter of an hour of attract mode, against the first", changes


_ROOMY = 1400, 1100
PARTS = {
    "launch": (launch, _ROOMY),
    "cpu": (cpu, _ROOMY),
    "moving": (moving_background, _ROOMY),
    "click": (latency, _ROOMY),
    "1080p": (whole_frame, (1920, 1080)),
    "2160p": (whole_frame, (3840, 2160)),
    "tube": (tube_frame, (1920, 1080)),
    "late": (late_frames, (1920, 1080)),
    "wave": (late_in_a_wave, (1920, 1080)),
    "growth": (growth, _ROOMY),
}


def measure(name: str) -> Figures:
    part, size = PARTS[name]
    with Desktop(*size) as desktop, tempfile.TemporaryDirectory() as folder:
        yield from part(Rig(desktop, folder))
