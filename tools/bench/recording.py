"""Recordings: how long they take, how large they are, and the memory that a long one needs."""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from side_amiga.base.folders import bundled_data
from side_amiga.rules import replay
from side_amiga.rules.game import TICKS_PER_SECOND
from side_amiga.rules.learn.recipe import recipe_game
from side_amiga.scenes.recording import clips
from tools.bench.processes import resident_kib
from tools.desktop import ROOT

_SHORT, _LONG = 60, 300  # seconds


class _Cost(NamedTuple):
    """Of the whole command."""

    seconds: float
    cpu_seconds: float
    memory_mb: float
    file_mb: float


def _record(out: Path, *options: object) -> _Cost:
    command = [sys.executable, "-m", "side_amiga", "record", out, "--force", *map(str, options)]
    environment, start = os.environ | {"SIDE_HOME": str(out.parent)}, time.perf_counter()
    with subprocess.Popen(command, cwd=ROOT, env=environment, stdout=subprocess.DEVNULL) as program:
        peak = 0  # its ru_maxrss would be at least this process's own
        while not (ended := os.wait4(program.pid, os.WNOHANG))[0]:
            with suppress(IndexError):  # it has just ended
                peak = max(peak, resident_kib(program.pid))
            time.sleep(0.01)
    _pid, status, usage = ended
    assert status == 0
    seconds, cpu = time.perf_counter() - start, usage.ru_utime + usage.ru_stime
    return _Cost(seconds, cpu, peak / 1000, out.stat().st_size / 1e6)


def measure() -> Iterator[tuple[str, str]]:
    packs = ["none", *sorted(path.name for path in (bundled_data() / "packs").iterdir())]
    length = clips.demo().ticks() / TICKS_PER_SECOND
    with tempfile.TemporaryDirectory() as home:
        for out in (Path(home, "a.gif"), Path(home, "a.webp")):
            seconds, cpu, _peaks, sizes = zip(*(_record(out, "--pack", pack) for pack in packs), strict=True)
            yield (
                f"recording {length:.0f} s as {out.suffix}, each bundled pack (must: under 5 s and 10 MB)",
                f"{min(seconds):.1f} to {max(seconds):.1f} s, with at most {max(cpu):.1f} s of CPU; "
                f"{min(sizes):.1f} to {max(sizes):.1f} MB",
            )
        games = (recipe_game(seed, enough=33, seconds=0.5) for seed in count(1))  # each until it is lost
        game = next(game for game in games if game.tick > _LONG * TICKS_PER_SECOND)
        file = Path(home, "game.json")
        file.write_bytes(replay.encode(replay.record(game)))
        short, long = (
            _record(Path(home, "a.gif"), "--replay", file, "--seconds", seconds).memory_mb
            for seconds in (_SHORT, _LONG)
        )
    what = "peak memory in recording five minutes, against one (must: level)"
    yield what, f"{long / short:.2f}x ({long:.0f} MB against {short:.0f} MB)"
