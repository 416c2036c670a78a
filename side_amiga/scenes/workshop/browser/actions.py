"""The browser's buttons that change the library. Each ends by saying which pack to show."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from side_amiga.base.files import os_errors
from side_amiga.base.i18n import _
from side_amiga.base.opener import show_in_folder
from side_amiga.base.text import folded
from side_amiga.base.trash import has_trash
from side_amiga.packs.library import installing, listing
from side_amiga.packs.library.listing import ListedPack
from side_amiga.packs.pack import plain_name
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.trials import bring_in

Show = Callable[[ListedPack | None], None]
PutBack = Callable[[Callable[[], None]], None]
"""Ends the preview, and then calls what it is given."""


def duplicate(shop: Workshop, pack: ListedPack, show: Show) -> None:
    def copy(title: str) -> None:
        shop.write(partial(installing.duplicate, pack.path, title), show)

    shop.ask_for_title(
        _("Duplicate"), _("What is the copy to be called?"), listing.free_title(pack.title), copy
    )


def rename(shop: Workshop, pack: ListedPack, show: Show) -> None:
    def retitle(title: str) -> None:
        if title != pack.title:
            shop.write(partial(installing.rename, pack, title, fates.append), renamed)

    def renamed(listed: ListedPack) -> None:
        for fate in fates:
            shop.ui.tell(fate)
        show(listed)

    fates: list[str] = []
    shop.ask_for_title(_("Rename"), _("What is the pack to be called?"), pack.title, retitle)


def delete(shop: Workshop, pack: ListedPack, put_back: PutBack, show: Show) -> None:
    def remove() -> None:
        def removed(fate: str) -> None:
            # Or the next pack of that name would get them.
            selection = shop.session.selection.without_choices_for_pack(name)
            shop.session.select(selection.with_pack("") if was_used else selection, lambda: show(None))
            shop.ui.tell(fate)

        in_use, name = shop.in_use(), plain_name(pack.path)
        remembered = folded(shop.session.selection.choice("PACK")) == folded(pack.name)
        was_used = in_use.entry == pack.entry if in_use else remembered
        shop.write(partial(installing.remove, pack), removed)

    if pack.linked:
        text = _("Remove the link to {title}? Your folder stays where it is.")
    elif has_trash(pack.entry):
        text = _("Move {title} to the trash?")
    else:
        text = _("Delete {title}? History can bring it back.")
    shop.ask(_("Delete"), text.format(title=pack.title), (_("Delete"), lambda: put_back(remove)), default=-1)


def ask_to_import(shop: Workshop, put_back: PutBack, show: Show) -> None:
    def chosen(path: Path) -> None:
        put_back(lambda: bring_in(shop, path, show))

    shop.choose_file(_("Import a zip, a sheet or a drawer"), _("Import"), chosen, drawers=True)


def show_folder(shop: Workshop, pack: ListedPack) -> None:
    """For a bundled pack, the folder where the player's own go."""
    with os_errors(listing.user_packs()):
        listing.user_packs().mkdir(parents=True, exist_ok=True)
    path = pack.entry if pack.problem and pack.linked else pack.path
    show_in_folder(listing.user_packs() if pack.bundled else path, shop.ui.warn)
