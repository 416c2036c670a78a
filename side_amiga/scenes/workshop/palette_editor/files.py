"""The palette editor's New, From Picture, Load and Export."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.errors import errors_prefixed, ignore
from side_amiga.base.files import read_asset
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.formats import palettes, pictures
from side_amiga.imaging.document import PaletteDocument
from side_amiga.intuition.gadgets import LetterPicker
from side_amiga.intuition.requesters.drawers import first_drawer
from side_amiga.intuition.requesters.file_requester import FileRequester
from side_amiga.intuition.requesters.prompt import Prompt
from side_amiga.intuition.requesters.requester import Message
from side_amiga.packs.changes import save_file
from side_amiga.packs.library.palettes import encode_palette, file_or_named, read_palette
from side_amiga.scenes.dialogs.replacing import write_or_ask
from side_amiga.scenes.ui import Ui
from side_amiga.scenes.workshop.palette_editor.editing import Editing
from side_amiga.scenes.workshop.palette_editor.layers import PALETTE, VariantLayer
from side_amiga.tooltypes import values

_OFFERED = "palette.gpl"
_SHORT = 128
"""A palette of no more colours was hardly made for a sheet's entries."""
_ENOUGH = 640, 480  # of a picture, to choose colours from


def ask_how_many(ui: Ui, question: str, offered: int, least: int, then: Callable[[int], object]) -> None:
    def answered(text: str) -> None:
        then(values.number(least, 256)(text))

    ui.ask(Prompt(_("Palettes"), question, str(offered), 3, answered, LetterPicker.DIGITS))


def ask_for_picture(ui: Ui, editing: Editing) -> None:
    def choose(path: Path, count: int) -> PaletteDocument:
        file = read_asset(path)
        with errors_prefixed(path):
            return PaletteDocument.from_picture(pictures.open_photo(file.data, _ENOUGH)[0], count)

    def make(path: Path, count: int) -> None:
        ui.work(_("Choosing colors"), partial(choose, path, count), editing.start_palette)

    def chosen(path: Path) -> None:
        ask_how_many(ui, _("How many colors?"), 16, 2, partial(make, path))

    ui.ask(
        FileRequester(_("Make a palette from a picture"), _("Open"), first_drawer() / "picture.png", chosen)
    )


def ask_to_load(ui: Ui, editing: Editing) -> None:
    def read(path: Path) -> PaletteDocument:
        return read_palette(read_asset(file_or_named(path), limits.TEXT_BYTES), ignore)

    def offer(path: Path, document: PaletteDocument) -> None:
        if not isinstance(editing.layer, VariantLayer):
            editing.start_palette(document)
            return
        ways = [
            (_("Repaint"), partial(editing.start_palette, document)),
            (_("Entry by Entry"), partial(editing.recolor, dict(enumerate(document.colors)))),
        ]
        text = _("Repaint the picture in the colors of {name}, or put them in its entries one by one?")
        choices = [*(ways if len(document.colors) <= _SHORT else ways[::-1]), (_("Cancel"), None)]
        ui.ask(Message(_("Load a palette"), text.format(name=printable(path.name)), choices))

    def load(path: Path) -> None:
        ui.work(_("Loading"), partial(read, path), partial(offer, path))

    ui.ask(FileRequester(_("Load a palette"), _("Load"), first_drawer() / _OFFERED, load))


def ask_to_export(ui: Ui, editing: Editing) -> None:
    def encoded(path: Path) -> bytes:
        if path.suffix.lower() == ".gpl":
            return encode_palette(document, path.stem)
        with errors_prefixed(path):
            return palettes.encode(document.colors, path.suffix)

    def write(path: Path) -> None:
        save, saved = partial(save_file, path, encoded(path), force=True), _("Saved {path}").format(path=path)
        ui.work(_("Saving"), save, lambda _none: ui.tell(saved), cancellable=False)

    def confirm(path: Path) -> None:
        write_or_ask(ui, _("Export"), write, path if path.suffix else path.with_name(f"{path.name}.gpl"))

    if isinstance(layer := editing.layer, VariantLayer):
        document = PaletteDocument(layer.palette(editing.now.coloring, editing.art))
    else:
        document = editing.document if layer is PALETTE else PaletteDocument(tuple(editing.swatches.values()))
    title = _("Export as {suffixes}").format(suffixes=" ".join(palettes.SUFFIXES))
    ui.ask(FileRequester(title, _("Export"), first_drawer() / _OFFERED, confirm))
