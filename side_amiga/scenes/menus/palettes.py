"""The Palettes menu."""

from functools import partial
from pathlib import PurePath
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.files import Location
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.imaging.dither_kind import DITHERS
from side_amiga.intuition.font import shorten
from side_amiga.intuition.menus import Item
from side_amiga.intuition.requesters.prompt import Prompt
from side_amiga.intuition.requesters.requester import Message
from side_amiga.packs.changes import delete_file
from side_amiga.packs.library.palettes import ListedPalette, list_palettes, rename_palette
from side_amiga.scenes.navigator import Navigator
from side_amiga.scenes.workshop.palette_drops import keep_tried
from side_amiga.scenes.workshop.palette_editor.requester import PaletteEditor
from side_amiga.tooltypes.keys import NO_PALETTE


class _Offered(NamedTuple):
    """One of the menu's palettes."""

    value: Location | str
    title: str
    listed: ListedPalette | None = None

    def is_called(self, wanted: Location | str) -> bool:
        return (
            self.listed.answers_to(wanted)
            if self.listed and isinstance(wanted, str)
            else wanted == self.value
        )


def palettes_menu(navigator: Navigator) -> list[Item]:
    ui, palettes = navigator.ui, navigator.session.palettes
    offered = _offered(navigator)
    place = None if palettes.tried else _place(navigator, offered)
    listed = None if place is None else offered[place].listed
    own = listed if listed and not listed.bundled else None
    dithers = [
        Item(name, partial(palettes.choose_dither, dither), checked=dither == palettes.dither)
        for dither, name in zip(DITHERS, (_("No Dither"), _("Ordered"), _("Diffuse")), strict=True)
    ]
    choices = [
        Item(shorten(each.title, limits.NAME_LENGTH), partial(_choose, navigator, each), checked=n == place)
        for n, each in enumerate(offered)
    ]
    return [
        Item(_("Next Palette"), partial(_step, navigator, 1), "f8"),
        Item(_("Previous Palette"), partial(_step, navigator, -1), "f7"),
        Item(_("Edit Palette..."), partial(open_editor, navigator), "e"),
        Item(_("Dither"), items=dithers),
        Item(
            _("This Palette"),
            items=[
                Item(_("Keep"), partial(keep_tried, ui, palettes), enabled=bool(palettes.tried)),
                Item(_("Rename..."), own and partial(_ask_name, navigator, own), enabled=bool(own)),
                Item(_("Delete..."), own and partial(_ask_to_delete, navigator, own), enabled=bool(own)),
            ],
        ),
        choices[0]._replace(ruled=True),
        *choices[1:],
    ]


def open_editor(navigator: Navigator) -> None:
    navigator.show_sheet()
    navigator.ui.ask(PaletteEditor(navigator.ui, navigator.session, navigator.scene))


def _offered(navigator: Navigator) -> list[_Offered]:
    file = navigator.session.settings.current.palette
    return [
        _Offered(NO_PALETTE, _("Original Colors")),
        *([] if isinstance(file, str) else [_Offered(file, printable(PurePath(file.name).name))]),
        *(_Offered(each.name, each.title, each) for each in list_palettes()),
    ]


def _place(navigator: Navigator, offered: list[_Offered]) -> int:
    wanted = navigator.session.palettes.wanted
    return next((place for place, each in enumerate(offered) if each.is_called(wanted)), 0)


def _step(navigator: Navigator, by: int) -> None:
    offered = _offered(navigator)
    _choose(navigator, offered[(_place(navigator, offered) + by) % len(offered)])


def _choose(navigator: Navigator, offered: _Offered) -> None:
    navigator.session.palettes.choose(offered.value)
    navigator.ui.notices.clear()  # or the names would queue up behind each other
    maker = offered.listed and offered.listed.maker
    navigator.ui.tell(f"{offered.title} ({maker})" if maker else offered.title)


def _ask_name(navigator: Navigator, listed: ListedPalette) -> None:
    def rename(name: str) -> None:
        with navigator.ui.attempt():
            navigator.session.palettes.renamed(listed.name, rename_palette(listed, name or listed.name))

    navigator.ui.ask(Prompt(_("Palettes"), _("Name this palette."), listed.name, limits.NAME_LENGTH, rename))


def _ask_to_delete(navigator: Navigator, listed: ListedPalette) -> None:
    def delete() -> None:
        with navigator.ui.attempt():
            delete_file(listed.path)
            navigator.session.palettes.renamed(listed.name)

    text = _("Move the palette {name} to the trash?").format(name=listed.title)
    navigator.ui.ask(Message(_("Palettes"), text, [(_("Delete"), delete), (_("Cancel"), None)]))
