"""Finding the grid of a large sprite sheet, and working on that sheet in the cutter."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from unittest import mock

import pygame
from PIL import Image, ImageDraw

from side_amiga.app.loop import TICK
from side_amiga.sheet.build.grid import find_sprites
from side_amiga.sheet.build.ink import Ink
from tools.driver import Driver

SIDE = 2048
RUNS = 5
FRAMES = 200


def measure() -> Iterator[tuple[str, str]]:
    for what, cell, gap, solid in (
        ("16x16 balls", 16, 0, False),
        ("30x30 balls with gaps", 30, 2, False),
        ("256x256 balls", 256, 0, False),
        ("32x32 tiles that touch", 32, 0, True),
    ):
        image, seconds = sheet(cell, gap, solid=solid), []
        for _run in range(RUNS):
            began = time.perf_counter()
            found = find_sprites(Ink([image]))
            seconds.append(time.perf_counter() - began)
        yield (
            f"seconds to find the grid of a {SIDE}x{SIDE} sheet of {what}",
            f"{median(seconds):.2f} ({found.grid})",
        )
    yield from frames()


def frames() -> Iterator[tuple[str, str]]:
    """Each frame has input to take, and the worker is not waited for."""
    with tempfile.TemporaryDirectory() as home:
        sheet(16, 0, solid=False).save(path := Path(home, "tiles.png"))
        with mock.patch.dict(os.environ, SIDE_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"):
            game = Driver("COVER=")
            game.drop(path)
            game.patient = False
            actions: dict[str, Callable[[int], None]] = {
                "the mouse moves over it": lambda n: game.move(20 + 2 * n % 400, 40 + n % 100),
                "it is scrolled": lambda n: game.send(pygame.MOUSEWHEEL, x=0, y=1 if n // 50 % 2 else -1),
                "cells are picked": lambda n: game.button(20 + 32 * (n // 20 % 6), 60, n % 20 < 10),
            }
            for what, act in actions.items():
                seconds = []
                for number in range(FRAMES):
                    game.now += TICK
                    began = time.perf_counter()
                    act(number)
                    seconds.append(time.perf_counter() - began)
                    time.sleep(max(0, TICK - seconds[-1]))
                rate = FRAMES / sum(max(TICK, each) for each in seconds)
                usual, longest = 1000 * median(seconds), 1000 * max(seconds)
                figure = f"{rate:.0f}, each {usual:.1f} ms; the longest {longest:.0f} ms"
                yield f"frames a second in the cutter, of at most 50, while {what}", figure
            game.close()


def sheet(cell: int, gap: int, *, solid: bool) -> Image.Image:
    image = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(image)
    for y in range(0, SIDE, cell + gap):
        for x in range(0, SIDE, cell + gap):
            color = f"hsl({(7 * x + 11 * y) % 360}, 70%, 50%)"
            (pen.rectangle if solid else pen.ellipse)((x, y, x + cell - 1, y + cell - 1), color, "black")
    return image
