"""The browser's buttons that change the library. Each ends by saying which pack to show."""

from collections.abc import Callable
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.files import os_errors
from side_amiga.base.i18n import _
from side_amiga.base.opener import show_in_folder
from side_amiga.intuition.requesters.file_requester import FileRequester
from side_amiga.intuition.requesters.prompt import Prompt
from side_amiga.packs.library import installing, listing
from side_amiga.packs.library.listing import ListedPack
from side_amiga.packs.pack import plain_name
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.trials import bring_in
from side_amiga.tooltypes.paths import folded

Show = Callable[[ListedPack | None], None]
PutBack = Callable[[Callable[[], None]], None]
"""Ends the preview, and then calls what it is given."""


def ask_for_title(
    shop: Workshop, title: str, question: str, offered: str, then: Callable[[str], None]
) -> None:
    accept = shop.attempting(lambda text: then(text or offered))
    shop.ui.ask(Prompt(title, question, offered, limits.NAME_LENGTH, accept))


def duplicate(shop: Workshop, pack: ListedPack, show: Show) -> None:
    question, offered = _("What is the copy to be called?"), listing.free_title(pack.title)
    ask_for_title(
        shop, _("Duplicate"), question, offered, lambda text: show(installing.duplicate(pack.path, text))
    )


def rename(shop: Workshop, pack: ListedPack, show: Show) -> None:
    def retitle(text: str) -> None:
        show(pack if text == pack.title else installing.rename(pack, text, shop.ui.tell))

    ask_for_title(shop, _("Rename"), _("What is the pack to be called?"), pack.title, retitle)


def delete(shop: Workshop, pack: ListedPack, put_back: PutBack, show: Show) -> None:
    def remove() -> None:
        in_use = shop.in_use()
        remembered = folded(shop.session.selection.choice("PACK")) == folded(pack.name)
        name = plain_name(pack.path)
        fate = installing.remove(pack)
        selection = shop.session.selection.without_choices_for_pack(
            name
        )  # or the next of that name gets them
        was_used = in_use.entry == pack.entry if in_use else remembered
        shop.session.select(selection.with_pack("") if was_used else selection, lambda: show(None))
        shop.ui.tell(fate)

    if pack.linked:
        text = _("Remove the link to {title}? Your folder stays where it is.")
    else:
        text = _("Move {title} to the trash?")
    shop.ask(_("Delete"), text.format(title=pack.title), (_("Delete"), lambda: put_back(remove)), default=-1)


def ask_to_import(shop: Workshop, put_back: PutBack, show: Show) -> None:
    def chosen(path: Path) -> None:
        put_back(lambda: bring_in(shop, path, show))

    title = _("Import a zip, a sheet or a drawer")
    shop.ui.ask(FileRequester.to_open(title, _("Import"), shop.attempting(chosen), drawers=True))


def show_folder(shop: Workshop, pack: ListedPack) -> None:
    """For a bundled pack, the folder where the player's own go."""
    with os_errors(listing.user_packs()):
        listing.user_packs().mkdir(parents=True, exist_ok=True)
    path = pack.entry if pack.problem and pack.linked else pack.path
    show_in_folder(listing.user_packs() if pack.bundled else path, shop.ui.warn)
