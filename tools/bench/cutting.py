"""Finding the grid of a large sprite sheet."""

import time
from collections.abc import Iterator
from statistics import median

from PIL import Image, ImageDraw

from side_amiga.sheet.build.grid import find_sprites
from side_amiga.sheet.build.ink import Ink

SIDE = 2048
RUNS = 5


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


def sheet(cell: int, gap: int, *, solid: bool) -> Image.Image:
    image = Image.new("RGBA", (SIDE, SIDE))
    pen = ImageDraw.Draw(image)
    for y in range(0, SIDE, cell + gap):
        for x in range(0, SIDE, cell + gap):
            color = f"hsl({(7 * x + 11 * y) % 360}, 70%, 50%)"
            (pen.rectangle if solid else pen.ellipse)((x, y, x + cell - 1, y + cell - 1), color, "black")
    return image
