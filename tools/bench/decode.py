"""ILBM decoding, against SDL_image's C decoder and against ten times the input."""

import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

import numpy as np
import pygame

from side_amiga.base.folders import bundled_data
from side_amiga.formats import ilbm, pictures
from side_amiga.formats.colors import greys
from side_amiga.formats.picture import Picture

# pygame is loaded first, as it is in the game.


def measure() -> list[tuple[str, str]]:
    results = []
    dithered = _dithered()
    with tempfile.TemporaryDirectory() as folder:
        made = Path(folder, "dithered.iff")
        made.write_bytes(ilbm.encode(dithered))
        files = (path for path in sorted(bundled_data().glob("gfx/*")) if path.is_file())
        for path in (made, *(path for path in files if pictures.kind_of(path.read_bytes()) == "ILBM")):
            results.append(
                (f"decoding {path.name}, against pygame.image.load", f"{_against_pygame(path):.2f}x")
            )
    small = ilbm.encode(dithered)
    large = ilbm.encode(replace(dithered, height=10 * dithered.height, pixels=10 * dithered.pixels))
    growth = _ratio(lambda: ilbm.decode(large), lambda: ilbm.decode(small), 20)
    return [*results, ("decoding ten times the input", f"{growth:.1f}x")]


def _dithered() -> Picture:
    """Noisy low planes and calm high ones, like a painted or ray-traced screen."""
    y, x = np.mgrid[:256, :640]
    noise = np.random.default_rng(1).normal(0, 1.5, x.shape)
    levels = 128 + 60 * np.sin(x / 70) + 55 * np.cos(y / 30 + x / 200) + noise
    return Picture(640, 256, levels.clip(0, 255).astype(np.uint8).tobytes(), greys(256), aspect=(1, 2))


def _against_pygame(path: Path) -> float:
    return _ratio(lambda: ilbm.decode(path.read_bytes()), lambda: pygame.image.load(path), 100)


def _ratio(ours: Callable[[], object], other: Callable[[], object], rounds: int) -> float:
    """Of the best times, taken in turns so that both meet the same noise."""
    times = [(_seconds(ours), _seconds(other)) for _round in range(rounds)]
    return min(pair[0] for pair in times) / min(pair[1] for pair in times)


def _seconds(job: Callable[[], object]) -> float:
    clock = time.perf_counter if sys.platform == "win32" else time.process_time  # Windows' is too coarse
    start = clock()
    job()
    return clock() - start
