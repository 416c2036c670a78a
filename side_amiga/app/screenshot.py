"""F12: what is seen, and beside it the frame's own indices and palette, for an artist to work on."""

import io
import os
from itertools import count

import pygame

from side_amiga.base.errors import SideError
from side_amiga.base.files import write_file
from side_amiga.base.folders import data_folder
from side_amiga.base.i18n import _
from side_amiga.formats import pictures
from side_amiga.formats.picture import Picture
from side_amiga.intuition.canvas import HEIGHT, WIDTH, Frame, flatten
from side_amiga.scenes.ui import Ui


def as_png(picture: pygame.Surface) -> bytes:
    png = io.BytesIO()
    pygame.image.save(picture, png, "png")
    return png.getvalue()


def indexed_png(frame: Frame) -> bytes:
    return pictures.encode_png(Picture(WIDTH, HEIGHT, flatten(frame), frame.palette, aspect=(1, 2)))


def save_screenshot(ui: Ui, seen: pygame.Surface, frame: Frame) -> None:
    folder = data_folder() / "screenshots"
    pairs = ((folder / f"side-{n:03}.png", folder / f"side-{n:03}-indexed.png") for n in count(1))
    path, indexed = next(pair for pair in pairs if not any(map(os.path.lexists, pair)))
    try:
        write_file(path, as_png(seen))
        write_file(indexed, indexed_png(frame))
    except SideError as error:
        ui.warn(str(error))
    else:
        ui.tell(_("Saved {path}").format(path=path))
