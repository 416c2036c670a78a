"""F12."""

import io
import os
from itertools import count

import pygame

from side_amiga.base.errors import SideError
from side_amiga.base.files import write_file
from side_amiga.base.folders import data_folder
from side_amiga.base.i18n import _
from side_amiga.scenes.ui import Ui


def as_png(picture: pygame.Surface) -> bytes:
    png = io.BytesIO()
    pygame.image.save(picture, png, "png")
    return png.getvalue()


def save_screenshot(ui: Ui, picture: pygame.Surface) -> None:
    paths = (data_folder() / "screenshots" / f"side-{number:03}.png" for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    try:
        write_file(path, as_png(picture))
    except SideError as error:
        ui.warn(str(error))
    else:
        ui.tell(_("Saved {path}").format(path=path))
