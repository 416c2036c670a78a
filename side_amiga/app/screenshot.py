"""F12."""

import io
import os
from itertools import count

import pygame

from side_amiga.base.errors import SideError
from side_amiga.base.files import write_file
from side_amiga.base.folders import data_folder
from side_amiga.base.i18n import _
from side_amiga.scenes.scene import Stage


def save_screenshot(stage: Stage, picture: pygame.Surface) -> None:
    paths = (data_folder() / "screenshots" / f"side-{number:03}.png" for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    png = io.BytesIO()
    pygame.image.save(picture, png, "png")
    try:
        write_file(path, png.getvalue())
    except SideError as error:
        stage.warn(str(error))
    else:
        stage.tell(_("Saved {path}").format(path=path))
