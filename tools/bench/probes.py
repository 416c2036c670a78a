"""The real game with a measuring hook, run as a child of the benchmark. It prints what it finds.

python -m tools.bench.probes PROBE [ARGUMENTS OF side]

Each probe imports what it hooks, so that the launch probe loads nothing that the game would not.
"""

import gc
import os
import sys
import time
from collections.abc import Callable
from typing import Any


def _after(owner: type, name: str, hook: Callable[[Any], object]) -> None:
    method = getattr(owner, name)

    def hooked(self: object, *arguments: object) -> object:
        result = method(self, *arguments)
        hook(self)
        return result

    setattr(owner, name, hooked)


def _instead(owner: type, name: str, method: Callable[[Any], object]) -> None:
    setattr(owner, name, method)


def launch() -> None:
    """Ends with its first frame."""
    gc.disable()  # as the game does before it loads a command
    from side_amiga.host.video.window import Window

    _after(Window, "show", lambda window: os._exit(0))


def reloads() -> None:
    """Prints when each reload was on the screen."""
    from side_amiga.app.loop import Loop
    from side_amiga.session import Session

    news: list[Session] = []
    _after(Session, "_commit_load", lambda session: session.loads > 1 and news.append(session))

    def report(loop: Loop) -> None:
        if news:
            news.clear()
            print(time.monotonic(), flush=True)

    _after(Loop, "step", report)


def pushes() -> None:
    """Prints when each click was first shown, and when its push began, which an animation may put off."""
    from side_amiga.app.loop import Loop
    from side_amiga.scenes.board.animation import Animation
    from side_amiga.scenes.board.match import Match

    news: list[str] = []
    _after(Match, "push", lambda match: news.append("shown"))
    _after(Animation, "_push", lambda view: news.append("begun"))

    def report(loop: Loop) -> None:
        while news:  # the step has drawn its frame by now
            print(news.pop(), time.monotonic(), flush=True)

    _after(Loop, "step", report)


def demo() -> None:
    """Prints how many of a minute's frames were late by a tick, and how many there were."""
    from side_amiga.app.loop import TICK, Loop
    from side_amiga.scenes.screens.demo import Demo

    step, late, end = Loop.step, list[bool](), time.perf_counter() + 60

    def timed(loop: Loop) -> None:
        context, due = loop.director.context, loop.wake
        if not isinstance(context.scenes.top, Demo):
            context.scenes.go(Demo(context))
        step(loop)
        late.append(time.perf_counter() >= due + TICK)
        if due > end:
            print(sum(late), len(late))
            context.ui.quit()

    _instead(Loop, "step", timed)


def wave() -> None:
    """Prints how many ticks of three 28s were shown late, how many there were, and the worst step's CPU."""
    from side_amiga.app.loop import TICK, Loop
    from side_amiga.scenes.director import Director
    from tools.waves import stage

    ticks: list[Director] = []
    on_time, costs, waves = set(), [], []
    step = Loop.step
    _after(Director, "tick", lambda director: ticks.append(director) if waves else None)

    def timed(loop: Loop) -> None:
        scene, began = loop.director.context.scenes.top, time.thread_time()
        step(loop)
        costs.append(time.thread_time() - began if waves else 0)
        if time.perf_counter() < loop._last_tick + TICK:
            on_time.add(len(ticks))
        if scene.match.game.tick < 100 or scene.match.view.playing:  # the start is not the wave's
            return
        if len(waves) == 3:
            print(len(ticks) - len(on_time - {0}), len(ticks), max(costs))
            loop.director.context.ui.quit()
        waves.append(stage(scene.match, 28))
        loop._last_tick, loop._idle_ticks, loop.wake = time.perf_counter(), 1, 0

    _instead(Loop, "step", timed)


def hour() -> None:
    """Runs the attract mode on a simulated clock. Each time round it prints its live objects and its KiB."""
    import gc
    import random

    from side_amiga.app.loop import TICK, Loop
    from side_amiga.scenes.screens.demo import Demo
    from tools.bench.processes import resident_kib

    def weigh(demo: Demo) -> None:
        gc.collect()
        print(sys.getallocatedblocks(), resident_kib(os.getpid()), flush=True)

    def run(loop: Loop) -> None:
        gc.enable()
        random.seed(1)
        now = loop._last_tick + TICK / 2
        loop._clock = lambda: now
        for _tick in range(round(3600 / TICK)):
            now += TICK
            loop.step()

    _after(Demo, "__init__", weigh)
    _instead(Loop, "run", run)


def frames() -> None:
    """Prints the median seconds of a whole frame, ours and bare, taken in turns on the same display."""
    from statistics import median

    from side_amiga.app.loop import Loop
    from side_amiga.host.video.flat import FlatPresenter
    from tools.bench.bare import flipper

    def run(loop: Loop) -> None:
        time.sleep(0.5)
        loop.step()
        window, frame = loop.window, loop.director.frame()
        bare, times = flipper(window.presenter.window, window.presenter.box), []
        for step in range(1, 200):
            cycled = frame._replace(palette=frame.palette[step:] + frame.palette[:step])
            began = time.perf_counter()
            window.show(cycled)
            between = time.perf_counter()
            bare()
            times.append((between - began, time.perf_counter() - between))
        print(*map(median, zip(*times, strict=True)))

    _instead(Loop, "run", run)
    _instead(
        FlatPresenter, "_stop_smoothing_if_slow", lambda *_details: None
    )  # measure the full quality, however slow


def frame_cpu() -> None:
    """Prints the CPU seconds of a whole frame on whichever monitor it is given, with all of its threads."""
    from side_amiga.app.loop import Loop
    from side_amiga.host.video.flat import FlatPresenter

    def run(loop: Loop) -> None:
        time.sleep(0.5)
        loop.step()
        frame, began = loop.director.frame(), time.process_time()
        for step in range(1, 41):
            loop.window.show(frame._replace(palette=frame.palette[step:] + frame.palette[:step]))
        print((time.process_time() - began) / 40)

    _instead(Loop, "run", run)
    _instead(FlatPresenter, "_stop_smoothing_if_slow", lambda *_details: None)


if __name__ == "__main__":
    from side_amiga.cli import main

    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    globals()[sys.argv[1]]()
    main(sys.argv[2:])
