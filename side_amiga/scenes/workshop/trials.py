"""Keeping what is on trial, and bringing a pack into the library."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from pathlib import Path

from side_amiga.base.errors import SideError, ignore
from side_amiga.base.files import DiskFile, Location, write_file
from side_amiga.base.folders import bundled_sheet
from side_amiga.base.i18n import _
from side_amiga.packs.contents import FolderFile
from side_amiga.packs.editable import EditablePack
from side_amiga.packs.library import installing, listing
from side_amiga.packs.library.listing import ListedPack
from side_amiga.packs.pack import open_pack, plain_name, readable
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.palette_drops import keep_tried
from side_amiga.settings import Settings
from side_amiga.tooltypes.disk import INI
from side_amiga.tooltypes.editing import with_values
from side_amiga.tooltypes.keys import LAYOUT_KEYS, OVER_SHEET_KEYS, PACK_KEYS


def bring_in(shop: Workshop, path: Path, then: Callable[[ListedPack], None]) -> None:
    """If it is another copy of a pack that is there already, the player says which is to stay."""

    def keep(replacing: ListedPack | None = None) -> None:
        in_use = shop.in_use()
        listed = installing.keep(path, replacing, shop.ui.tell)
        if replacing and in_use and in_use.entry == replacing.entry:
            shop.use(listed)
        then(listed)

    new = open_pack(path, ignore)
    if listing.listing_of(new.path) or not (old := installing.namesake(path)):
        keep()
        return
    text = _("You already have a pack called {title}.").format(title=old.title)
    if new.version:
        both = _("Yours is version {old}, and this is version {new}.")
        text += "\n" + (both if old.version else _("This is version {new}.")).format(
            old=old.version, new=new.version
        )
    if new.author and new.author != old.author:
        text += "\n" + _("This one is by {author}, and yours is not.").format(author=new.author)
    if not old.linked:
        text += "\n" + _("Replace moves yours to the trash.")
    shop.ask(_("Packs"), text, (_("Replace"), lambda: keep(old)), (_("Keep Both"), keep), default=1)


def keep_trial(shop: Workshop) -> None:
    """A pack joins the library and a palette its menu. Anything else makes a new pack.

    A dropped folder that holds all that is shown becomes that pack itself.
    """

    def use(listed: ListedPack, advice: str = "") -> None:
        shop.use(
            listed, as_shown="PACK" not in tried and "PALETTE" not in tried
        )  # those bring their own colours
        linked = _("Linked to {path}. Saves there go on showing.").format(path=listed.path)
        kept = _("Kept as {title} in the Packs menu.").format(title=listed.title)
        shop.ui.tell(linked if listed.linked else f"{kept} {advice}".strip())

    tried = {key: name for key, name in shop.tried.items() if name}
    settings = shop.settings
    if list(tried) == ["PACK"]:
        bring_in(shop, Path(tried["PACK"]), use)
    elif list(tried) == ["PALETTE"]:
        keep_tried(shop.context)
    else:
        keys = {*(settings.pack.values if settings.pack else _players_own(settings, tried)), *tried}
        folder = shop.session.selection.trials[-1].folder
        if folder and keys == set(tried) and _name_files_in(folder, tried):
            use(installing.keep(folder))
            return
        values = {
            key: value for key in PACK_KEYS if key in keys and (value := settings.value(key)) is not None
        }
        named_after = next(tried[key] for key in ("PACK", "PICTURE", "BACKGROUND", *tried) if key in tried)
        advice = _("It has copies of your files. To paint on those, choose Packs > Edit and Open.")
        use(listing.new_user_pack(readable(plain_name(Path(named_after))), values), advice)


def _name_files_in(folder: Path, tried: Mapping[str, str]) -> bool:
    """Give the folder a tooltypes.ini, if it can have one and every file is inside it."""
    files = {key: Path(name) for key, name in tried.items()}
    if "PACK" in files or any(folder not in file.parents for file in files.values()):
        return False
    values = {key: file.relative_to(folder).as_posix() for key, file in files.items()}
    title = listing.free_title(readable(folder.name))
    with suppress(SideError):
        for file in files.values():
            FolderFile(file, folder).check_inside()
        write_file(folder / INI, with_values(b"", {"NAME": title} | values))
        return True
    return False


def _players_own(settings: Settings, tried: Collection[str]) -> list[str]:
    """The keys of the art that the player's own tooltypes lay under the trial, and of its layout."""
    stock = None, DiskFile(bundled_sheet())
    art = [
        key for key in ("PICTURE", *OVER_SHEET_KEYS) if key not in tried and settings.value(key) not in stock
    ]
    return [*art, *LAYOUT_KEYS] if art else []


def add_trial_to(shop: Workshop, path: Path) -> None:
    """Put the files on trial into the pack that they lie over."""
    pack, tried = EditablePack(path), shop.tried
    if "PICTURE" in tried:  # as the trial has shown it
        pack.set({key: None for key in OVER_SHEET_KEYS if key not in tried})
    for key, name in tried.items():
        if isinstance(shop.settings.value(key), Location):
            pack.bring_in(key, Path(name))
    shop.session.select(shop.session.selection.without_tried(tried))
