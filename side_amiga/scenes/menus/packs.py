"""The Packs menu."""

from functools import partial

from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.intuition.menus import Item
from side_amiga.packs.library import list_packs
from side_amiga.scenes.navigator import Navigator
from side_amiga.scenes.workshop.drops import keep
from side_amiga.scenes.workshop.palette_editor.requester import PaletteEditor


def packs_menu(navigator: Navigator) -> list[Item]:
    def choose(name: str) -> None:
        with ui.attempt():
            packs.choose(name)

    ui, packs, pack = navigator.ui, navigator.session.packs, navigator.session.settings.current.pack
    return [
        Item(_("Edit Palette..."), partial(_edit_palette, navigator), "e"),
        Item(_("Keep"), partial(keep, ui, packs), "k", enabled=packs.tried is not None),
        Item(_("No Pack"), partial(choose, ""), checked=pack is None, ruled=True),
        *(
            Item(
                printable(listed.title),
                partial(choose, listed.name),
                checked=bool(pack and pack.path == listed.path),
            )
            for listed in list_packs()
        ),
    ]


def _edit_palette(navigator: Navigator) -> None:
    navigator.show_sheet()
    navigator.ui.ask(PaletteEditor(navigator.ui, navigator.session.packs, navigator.scene))
