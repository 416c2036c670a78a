"""What Squared's window costs under Xvfb: launch, hovering on 100x100 against 10x10, and doing nothing."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median
from unittest import mock

import pygame
from pygame.event import Event

from squared_win.board import Board
from squared_win.game import Game
from squared_win.host.loop import Program
from squared_win.host.window import Host
from squared_win.solver.verdict import solve
from squared_win.store.profile import Profile
from tools.bench.processes import cpu_seconds
from tools.desktop import Desktop

HOVERS = 1000
ROUNDS = 5
IDLE_SECONDS = 5

# Each ends as soon as its first picture is up.
_BARE = "import os, pygame; w = pygame.Window(); w.get_surface(); w.flip(); os._exit(0)"
_OURS = """
import gc, os
from squared_win import cli
gc.disable()  # as the game does before it loads a command
from squared_win.host.window import Host
present = Host.present
Host.present = lambda *arguments: (present(*arguments), os._exit(0))
cli.main([])
"""


def half_played(board: Board) -> Program:
    program = Program(Host(1, native_frame=False), Game(board, solve(board).path[: board.area // 2]))
    idle(program, 1)
    return program


def hover(program: Program) -> tuple[float, float]:
    """CPU and elapsed seconds for a move of the mouse to another square, up to the display."""
    viewport = program.window.controller.view.viewport
    cpu, elapsed = time.process_time(), time.perf_counter()
    for count in range(HOVERS):
        at = viewport.x + 30 + count % 9 * 32, viewport.y + 30 + count % 7 * 32
        program.step([*pygame.event.get(), Event(pygame.MOUSEMOTION, pos=at)])
    return (time.process_time() - cpu) / HOVERS, (time.perf_counter() - elapsed) / HOVERS


def idle(program: Program, seconds: float) -> float:
    """The share of one core, with the game's clock running."""
    cpu, began = time.process_time(), time.monotonic()
    while time.monotonic() < began + seconds:
        program.step(pygame.event.get())
        time.sleep(program.sleep_time())
    return (time.process_time() - cpu) / (time.monotonic() - began)


def launch(desktop: Desktop, home: str) -> float:
    """Against a bare pygame window, in turns."""

    def seconds(script: str) -> float:
        began, env = time.monotonic(), desktop.environment(SQUARED_HOME=home, PYGAME_HIDE_SUPPORT_PROMPT="1")
        subprocess.run([sys.executable, "-c", script], env=env, check=True)
        return time.monotonic() - began

    return median(seconds(_OURS) / seconds(_BARE) for _ in range(11))


def idle_desktop(desktop: Desktop, monitor: str) -> float:
    """The share of one core that the whole program takes in full screen, before the first move."""
    with tempfile.TemporaryDirectory() as home:
        profile = Profile(Path(home), print)
        profile.set("full-screen", "on")
        profile.set("monitor", monitor)
        profile.write()
        program = desktop.launch("squared_win", SQUARED_HOME=home)
        desktop.window("Squared")
        time.sleep(7)
        used = cpu_seconds(program.pid)
        time.sleep(4 * IDLE_SECONDS)
        share = (cpu_seconds(program.pid) - used) / (4 * IDLE_SECONDS)
        desktop.end_programs()
    return share


def desktop_figures() -> list[tuple[str, str]]:
    with Desktop(1920, 1080) as desktop, tempfile.TemporaryDirectory() as home:
        return [
            ("launch against a bare window", f"{launch(desktop, home):.2f}x"),
            *(
                (f"idle desktop, {monitor}, share of one core", f"{idle_desktop(desktop, monitor):.2%}")
                for monitor in ("flat", "tube")
            ),
        ]


def measure() -> list[tuple[str, str]]:
    boards = Board(10, 10), Board(100, 100)
    hovers: dict[Board, list[tuple[float, float]]] = {board: [] for board in boards}
    idling = {}
    with Desktop() as desktop, tempfile.TemporaryDirectory() as profile:
        with mock.patch.dict(os.environ, desktop.environment(SQUARED_HOME=profile), clear=True):
            for board in boards * ROUNDS:  # in turns, since a machine's speed drifts
                pygame.display.quit()
                program = half_played(board)
                hovers[board].append(hover(program))
                if board not in idling:
                    idle(program, 2.5)
                    idling[board] = idle(program, IDLE_SECONDS)
                program.host.window.destroy()
        pygame.display.quit()
    rows = [(f"idle on {board}, share of one core", f"{share:.2%}") for board, share in idling.items()]
    for index, kind in enumerate(("CPU", "elapsed")):
        small, large = (median(times[index] for times in hovers[board]) for board in boards)
        rows.append((f"hover on 100x100 against 10x10, {kind}", f"{large / small:.2f}x"))
    return rows + desktop_figures()
