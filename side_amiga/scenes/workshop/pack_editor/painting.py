"""Open: a picture goes to the user's paint program. Packs come from strangers, so nothing else does."""

import os
from functools import partial
from pathlib import Path

from side_amiga.base.disk import is_folder
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import Location, read_asset
from side_amiga.base.i18n import _
from side_amiga.base.opener import open_to_edit
from side_amiga.formats import pictures
from side_amiga.scenes.workshop.common import Workshop

# Not all that are read: .pp is also a script's suffix, and .anim or .pic may be anything's.
_SUFFIXES = (
    *(".png", ".apng", ".gif", ".webp", ".jpg", ".jpeg", ".avif", ".bmp", ".pcx", ".tga", ".tif", ".tiff"),
    *(".iff", ".ilbm", ".lbm", ".ase", ".aseprite", ".psd", ".ora", ".kra"),
)


def open_in_paint_program(shop: Workshop, file: Location, pack: Path) -> None:
    path, hand_over = Path(file.name), partial(_hand_over, shop, pack)
    if is_folder(path):
        shop.choose_file(_("Open which picture?"), _("Open"), hand_over, start=path)
    else:
        hand_over(path)


def _hand_over(shop: Workshop, pack: Path, path: Path) -> None:
    real = Path(os.path.realpath(path))  # a link's name says nothing of what it leads to
    if not real.is_relative_to(os.path.realpath(pack)):
        raise SideError(with_filename(path, _("not this pack's own file; choose a copy of it first")))
    if real.suffix.lower() not in _SUFFIXES or not pictures.is_picture(read_asset(real).data):
        message = _("only a picture is opened, and only if its name ends as a picture's does, as in .png")
        raise SideError(with_filename(path, message))
    open_to_edit(real, shop.ui.warn)
    shop.ui.tell(_("Opened {name}. Each save shows here at once.").format(name=real.name))
