"""Grids of letters, as the files that an artist would have saved."""

import io
from collections.abc import Sequence

import numpy as np
from PIL import Image

from tools.art.arrays import Indices
from tools.art.pixels.easel import CLEAR, Grid, Inks


def indices(grid: Grid, letters: str) -> Indices:
    return np.array([[letters.index(ink) for ink in row] for row in grid.tolist()], np.uint8)


def png(grid: Grid, inks: Inks) -> bytes:
    file = io.BytesIO()
    _images([grid], inks)[0].save(file, "PNG", transparency=0)
    return file.getvalue()


def gif(frames: Sequence[Grid], inks: Inks, milliseconds: int) -> bytes:
    file, (first, *rest) = io.BytesIO(), _images(frames, inks)
    options = {"duration": milliseconds, "loop": 0, "disposal": 2, "transparency": 0, "optimize": False}
    first.save(file, "GIF", save_all=True, append_images=rest, **options)
    return file.getvalue()


def tooltypes(**values: str) -> bytes:
    return "".join(f"{key}={value}\n" for key, value in values.items()).encode()


def _images(grids: Sequence[Grid], inks: Inks) -> list[Image.Image]:
    """They share a palette of only the inks that they use, with entry 0 see-through."""
    used = "".join(ink for ink in inks if ink in np.array(grids))
    images = [Image.fromarray(indices(grid, CLEAR + used)) for grid in grids]
    for image in images:
        image.putpalette(bytes.fromhex("FF00FF" + "".join(inks[ink] for ink in used)))
    return images
