"""The palette editor's Load and Export."""

import os
from dataclasses import replace
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.errors import errors_prefixed
from side_amiga.base.files import read_asset, write_file
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.formats import palettes
from side_amiga.intuition.file_requester import FileRequester, first_drawer
from side_amiga.intuition.requester import Message
from side_amiga.scenes.theme import LiveTheme
from side_amiga.scenes.ui import Ui
from side_amiga.scenes.workshop.palette_editor.draft import Draft
from side_amiga.sheet.recolor.repaint import import_palette

_OFFERED = "palette.gpl"


def ask_to_load(ui: Ui, themes: LiveTheme, draft: Draft) -> None:
    """Entry by entry, as `side palette import` does."""

    def load(path: Path) -> None:
        with ui.attempt():
            data = read_asset(path, limits.TEXT_BYTES).data
            with errors_prefixed(path):
                palette = palettes.decode(data)
            picture = replace(themes.current.sheet.picture, palette=draft.now.palette)
            draft.change(draft.now._replace(palette=import_palette(picture, palette, ui.warn).palette))

    ui.ask(FileRequester(_("Load a palette"), _("Load"), first_drawer() / _OFFERED, load))


def ask_to_export(ui: Ui, draft: Draft) -> None:
    def write(path: Path) -> None:
        with ui.attempt():
            with errors_prefixed(path):
                data = palettes.encode(draft.now.palette, path.suffix)
            write_file(path, data, force=True)
            ui.tell(_("Saved {path}").format(path=path))

    def confirm(path: Path) -> None:
        path = path if path.suffix else path.with_name(f"{path.name}.gpl")
        if os.path.lexists(path):
            text = _("{name} already exists.").format(name=printable(path.name))
            ui.ask(Message(_("Export"), text, [(_("Replace"), lambda: write(path)), (_("Cancel"), None)]))
        else:
            write(path)

    title = _("Export as {suffixes}").format(suffixes=" ".join(palettes.SUFFIXES))
    ui.ask(FileRequester(title, _("Export"), first_drawer() / _OFFERED, confirm))
