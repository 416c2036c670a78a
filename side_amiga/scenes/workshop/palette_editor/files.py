"""The palette editor's Load and Export."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.errors import errors_prefixed, ignore
from side_amiga.base.files import Asset, read_asset, write_file
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.formats import palettes
from side_amiga.formats.picture import Palette
from side_amiga.intuition.requesters.file_requester import FileRequester, first_drawer
from side_amiga.intuition.requesters.requester import Message
from side_amiga.packs.library.palettes import file_or_named, screen_colors
from side_amiga.scenes.dialogs.replacing import write_or_ask
from side_amiga.scenes.ui import Ui
from side_amiga.scenes.workshop.palette_editor.draft import Draft
from side_amiga.scenes.workshop.palette_editor.version import Version
from side_amiga.session import Session
from side_amiga.sheet.recolor.repaint import import_palette
from side_amiga.sheet.recolor.screen import recolored

_OFFERED = "palette.gpl"
_SHORT = 128
"""A palette of no more colours was hardly made for a sheet's entries."""


def ask_to_load(ui: Ui, session: Session, draft: Draft, then: Callable[[], None]) -> None:
    def repaint(file: Asset) -> None:
        """Always from the art as it was drawn: one palette over another would be mud."""
        with ui.attempt():
            original, well = draft.now.original or draft.now.sheet, session.settings.well
            sheet = recolored(original, screen_colors(file, ignore), session.settings.dither, well)
            draft.change(Version.of(sheet, original))
            draft.choose(draft.now.entries[0])
            then()

    def by_entry(palette: Palette) -> None:
        now = draft.now
        if now.original:
            draft.change(now.recolored(dict(zip(now.entries, palette, strict=False))))
        else:
            draft.change(now._replace(palette=import_palette(now.picture, palette, ui.warn).palette))
        then()

    def load(path: Path) -> None:
        with ui.attempt():
            file = read_asset(file_or_named(path), limits.TEXT_BYTES)
            with errors_prefixed(path):
                palette = palettes.decode(file.data, ui.warn)
            ways = [(_("Repaint"), partial(repaint, file)), (_("Entry by Entry"), partial(by_entry, palette))]
            text = _("Repaint the picture in the colors of {name}, or put them in its entries one by one?")
            choices = [*(ways if len(palette) <= _SHORT else ways[::-1]), (_("Cancel"), None)]
            ui.ask(Message(_("Load a palette"), text.format(name=printable(path.name)), choices))

    ui.ask(FileRequester(_("Load a palette"), _("Load"), first_drawer() / _OFFERED, load))


def ask_to_export(ui: Ui, draft: Draft) -> None:
    def write(path: Path) -> None:
        with ui.attempt():
            with errors_prefixed(path):
                data = palettes.encode(draft.now.colors, path.suffix)
            write_file(path, data, force=True)
            ui.tell(_("Saved {path}").format(path=path))

    def confirm(path: Path) -> None:
        write_or_ask(ui, _("Export"), write, path if path.suffix else path.with_name(f"{path.name}.gpl"))

    title = _("Export as {suffixes}").format(suffixes=" ".join(palettes.SUFFIXES))
    ui.ask(FileRequester(title, _("Export"), first_drawer() / _OFFERED, confirm))
