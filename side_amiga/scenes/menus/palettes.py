"""The Palettes menu."""

from functools import partial
from pathlib import PurePath
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.files import Location
from side_amiga.base.i18n import _
from side_amiga.base.text import folded, printable
from side_amiga.imaging.dither import DITHERS
from side_amiga.intuition.font import shorten
from side_amiga.intuition.menus import Item
from side_amiga.intuition.requesters.prompt import Prompt
from side_amiga.intuition.requesters.requester import Message
from side_amiga.packs.changes import delete_file
from side_amiga.packs.library.palettes import ListedPalette, list_palettes, rename_palette
from side_amiga.packs.pack import offered_variants
from side_amiga.scenes.context import Context
from side_amiga.scenes.workshop.drops.palettes import keep_tried
from side_amiga.scenes.workshop.palette_editor.requester import open_editor
from side_amiga.settings.loading import key_for_pack
from side_amiga.tooltypes.keys import NO_PALETTE, NO_VARIANT
from side_amiga.tooltypes.values import Value


class _Offered(NamedTuple):
    """One of the menu's palettes."""

    value: Location | str
    title: str
    listed: ListedPalette | None = None

    def is_called(self, wanted: Value | None) -> bool:
        if self.listed and isinstance(wanted, str):
            return self.listed.answers_to(wanted)
        return wanted == self.value


def palettes_menu(context: Context) -> list[Item]:
    session = context.session
    tried = "PALETTE" in session.selection.tried
    offered = _offered(context)
    place = None if tried else _place(context, offered)
    listed = None if place is None else offered[place].listed
    own = listed if listed and not listed.bundled else None
    choose_dither = partial(session.choose_for_pack, "DITHER")
    dithers = [
        Item(name, partial(choose_dither, dither), checked=dither == session.settings.dither)
        for dither, name in zip(DITHERS, (_("No Dither"), _("Ordered"), _("Diffuse")), strict=True)
    ]
    choices = [
        Item(shorten(each.title, limits.NAME_LENGTH), partial(_choose, context, each), checked=n == place)
        for n, each in enumerate(offered)
    ]
    rest = list(zip(choices, offered, strict=True))[1:]
    names = offered_variants(session.settings.pack)
    variants = [_variant_item(context, name) for name in (NO_VARIANT, *names)] if names else []
    return [
        Item(_("Next Palette"), partial(_step, context, 1), "f8"),
        Item(_("Previous Palette"), partial(_step, context, -1), "f7"),
        choices[0]._replace(ruled=True),
        _folder(_("Famous Palettes"), [item for item, each in rest if each.listed and each.listed.bundled]),
        _folder(_("My Palettes"), [item for item, each in rest if not (each.listed and each.listed.bundled)]),
        Item(_("Dither"), items=dithers),
        _folder(_("Variants"), variants)._replace(ruled=True),
        Item(_("Edit Colors..."), partial(open_editor, context), "e", ruled=True),
        Item(_("New Palette..."), lambda: open_editor(context).start_palette()),
        Item(
            _("This Palette"),
            items=[
                Item(_("Keep"), partial(keep_tried, context), enabled=tried),
                Item(_("Rename..."), own and partial(_ask_name, context, own), enabled=bool(own)),
                Item(_("Delete..."), own and partial(_ask_to_delete, context, own), enabled=bool(own)),
            ],
        ),
    ]


def _folder(title: str, items: list[Item]) -> Item:
    return Item(title, items=items, enabled=bool(items))


def _variant_item(context: Context, name: str) -> Item:
    session = context.session
    shown = session.settings.variant
    shown = shown if isinstance(shown, str) else PurePath(shown.name).stem
    title = _("As Painted") if name == NO_VARIANT else shorten(printable(name), limits.NAME_LENGTH)
    choose = partial(session.choose_for_pack, "VARIANT", name)
    return Item(title, choose, checked=folded(shown) == folded(name))


def _offered(context: Context) -> list[_Offered]:
    file = context.session.settings.as_set["PALETTE"]
    return [
        _Offered(NO_PALETTE, _("Original Colors")),
        *([_Offered(file, printable(PurePath(file.name).name))] if isinstance(file, Location) else []),
        *(_Offered(each.name, each.title, each) for each in list_palettes()),
    ]


def _place(context: Context, offered: list[_Offered]) -> int:
    """Which of them was chosen last, though it may still be loading."""
    session = context.session
    chosen = session.selection.chosen.get(key_for_pack("PALETTE", session.pack_name))
    wanted = session.settings.palette if chosen is None else chosen or session.settings.as_set["PALETTE"]
    return next((place for place, each in enumerate(offered) if each.is_called(wanted)), 0)


def _step(context: Context, by: int) -> None:
    offered = _offered(context)
    _choose(context, offered[(_place(context, offered) + by) % len(offered)])


def _choose(context: Context, offered: _Offered) -> None:
    context.session.choose_for_pack("PALETTE", offered.value)
    context.ui.notices.clear()  # or the names would queue up behind each other
    maker = offered.listed and offered.listed.maker
    context.ui.tell(f"{offered.title} ({maker})" if maker else offered.title)


def _follow_rename(context: Context, old: ListedPalette, new: str = "") -> None:
    session = context.session
    selection = session.selection.with_palette_renamed(old.name, new)
    shown = session.settings.palette
    if isinstance(shown, str) and old.answers_to(shown):  # the tooltypes may name it
        selection = selection.with_choice_for_pack(session.pack_name, "PALETTE", new or NO_PALETTE)
    session.select(selection)


def _ask_name(context: Context, listed: ListedPalette) -> None:
    def rename(name: str) -> None:
        _follow_rename(context, listed, rename_palette(listed, name or listed.name))

    context.ui.ask(Prompt(_("Palettes"), _("Name this palette."), listed.name, limits.NAME_LENGTH, rename))


def _ask_to_delete(context: Context, listed: ListedPalette) -> None:
    def delete() -> None:
        delete_file(listed.path)
        _follow_rename(context, listed)

    text = _("Delete the palette {name}? History in Packs > Browse can bring it back.")
    choices = (_("Delete"), delete), (_("Cancel"), None)
    context.ui.ask(Message(_("Palettes"), text.format(name=listed.title), choices))
