"""Keeping what is on trial, and bringing a pack into the library."""

import re
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.disk import is_personal
from side_amiga.base.errors import SideError, ignore
from side_amiga.base.files import DiskFile, Location
from side_amiga.base.folders import bundled_sheet
from side_amiga.base.i18n import N_, _
from side_amiga.base.trash import has_trash
from side_amiga.packs import changes, masters
from side_amiga.packs.contents import Folder, FolderFile
from side_amiga.packs.editable import EditablePack, is_all_of
from side_amiga.packs.library import installing, listing
from side_amiga.packs.library.listing import ListedPack
from side_amiga.packs.pack import Pack, open_pack, readable
from side_amiga.packs.writing import credits_in
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.drops.palettes import keep_tried
from side_amiga.settings import Settings
from side_amiga.tooltypes.disk import INI
from side_amiga.tooltypes.editing import with_values
from side_amiga.tooltypes.groups import FileGroup, files_in
from side_amiga.tooltypes.keys import LAYOUT_KEYS, OVER_SHEET_KEYS, PACK_KEYS
from side_amiga.tooltypes.values import Value, as_text

_NO_TITLE = re.compile(r"(?i)(img|dscn?|pxl|image|screenshot|untitled|background|bg)?[\W\d_]*")
"""A file's name that says nothing."""


def bring_in(shop: Workshop, path: Path, then: Callable[[ListedPack], None]) -> None:
    """If it is another copy of a pack that is there already, the player says which is to stay."""

    def look() -> tuple[Pack, ListedPack | None]:
        new = open_pack(path, ignore)
        return new, None if listing.listing_of(new.path) else installing.namesake(path)

    def ask(found: tuple[Pack, ListedPack | None]) -> None:
        new, old = found
        if old:
            choices = (_("Replace"), partial(keep, old)), (_("Keep Both"), keep)
            shop.ask(_("Packs"), _difference(old, new), *choices, default=1)
        else:
            keep()

    def keep(replacing: ListedPack | None = None) -> None:
        def kept(listed: ListedPack) -> None:
            for fate in fates:
                shop.ui.tell(fate)
            if replacing and in_use and in_use.entry == replacing.entry:
                shop.use(listed)
            then(listed)

        in_use, fates = shop.in_use(), list[str]()
        shop.write(partial(installing.keep, path, replacing, fates.append), kept)

    shop.ui.work(_("Looking at the files"), look, ask)


def keep_trial(shop: Workshop, then: Callable[[], object] = lambda: None) -> None:
    """A pack joins the library and a palette its menu. Anything else makes a new pack, once it has a name.

    `then` is called unless the player backs out.
    """

    def use(listed: ListedPack, advice: str = "") -> None:
        then()
        # A pack or a palette brings its own colours.
        shop.use(listed, as_shown="PACK" not in tried and "PALETTE" not in tried)
        linked = _("Linked to {path}. Saves there go on showing.").format(path=listed.path)
        kept = _("Kept as {title} in the Packs menu.").format(title=listed.title)
        shop.ui.tell(linked if listed.linked else f"{kept} {advice}".strip())

    def make(title: str) -> None:
        advice = _("It has copies of your files, which follow each save of yours.")
        shop.write(partial(_make_pack, title, settings, tried, folder), partial(use, advice=advice))

    settings, tried = shop.settings, shop.tried
    pack = settings.pack if "PACK" in tried else None
    if pack and len(tried) == 1 and not _is_lone_sheet(pack):
        bring_in(shop, pack.path, use)
    elif list(tried) == ["PALETTE"]:
        then()
        keep_tried(shop.context)
    else:
        folder = shop.session.selection.trials[-1].folder
        shop.ask_for_title(
            _("Keep"), _("What is the pack to be called?"), _title(settings, tried, folder), make
        )


def add_trial_to(shop: Workshop, path: Path) -> None:
    """Put the files on trial into the pack that they lie over."""
    tried = shop.tried
    hidden = dict.fromkeys(OVER_SHEET_KEYS if "PICTURE" in tried else ())  # as the trial has shown it
    values = {key: value if isinstance(value, Location) else as_text(value) for key, value in tried.items()}
    shop.write(
        lambda: EditablePack(path).set(hidden | values),
        lambda _result: shop.session.select(shop.session.selection.without_tried(tried)),
    )


def _difference(old: ListedPack, new: Pack) -> str:
    lines = [_("You already have a pack called {title}.").format(title=old.title)]
    if new.version:
        both = _("Yours is version {old}, and this is version {new}.")
        message = both if old.version else _("This is version {new}.")
        lines += [message.format(old=old.version, new=new.version)]
    if new.author and new.author != old.author:
        lines += [_("This one is by {author}, and yours is not.").format(author=new.author)]
    if not old.linked:
        trashed = has_trash(old.entry)
        lines += [_("Replace moves yours to the trash.") if trashed else _("History can bring yours back.")]
    return "\n".join(lines)


def _is_lone_sheet(pack: Pack) -> bool:
    return isinstance(pack.values.get("PICTURE"), DiskFile) and pack.files["PICTURE"].watched == pack.path


def _title(settings: Settings, tried: Mapping[str, Value], folder: Path | None) -> str:
    """The name of what was dropped, if that says anything."""
    files = (tried.get(key) for key in ("PICTURE", "BACKGROUND", "BLOCKS", *tried))
    names = [
        *([settings.pack.name] if settings.pack and "PACK" in tried else []),
        *([folder.name] if folder and not is_personal(folder) else []),
        *(_own_name(file) for file in files if isinstance(file, Location)),
    ]
    name = next((name for name in names if not _NO_TITLE.fullmatch(name)), _("My pack"))
    return listing.free_title(readable(name)[: limits.NAME_LENGTH])


def _own_name(file: Location) -> str:
    """Sprites go by the folder that they lie in."""
    if not (isinstance(file, FileGroup) and file.is_folder):
        return Path(file.name).stem
    folder = Path(files_in(file)[0].name).parent
    return "" if is_personal(folder) else folder.name


def _make_pack(title: str, settings: Settings, tried: Mapping[str, Value], folder: Path | None) -> ListedPack:
    """A dropped folder becomes the pack if it holds just what is shown. Otherwise a new pack gets copies."""
    under = settings.pack
    keys = {*(under.values if under else _players_own(settings, tried)), *tried}
    values = {key: value for key in PACK_KEYS if key in keys and (value := settings.value(key)) is not None}
    if folder and keys == set(tried) and (named := _named_in(folder, values)):
        with suppress(SideError):  # it may be read-only
            ini = with_values(b"", {"NAME": listing.free_title(title)} | named)
            changes.apply(folder, {INI: ini}, N_("Keep"))
            return installing.keep(folder)
    listed = listing.new_user_pack(title, values, under)
    dropped = [*tried.values(), *(under.files.values() if under and _is_lone_sheet(under) else ())]
    masters.remember(open_pack(listed.path, ignore), (file for file in dropped if isinstance(file, Location)))
    return listed


def _named_in(folder: Path, values: Mapping[str, Value]) -> dict[str, str] | None:
    """The tooltypes for an ini in that folder, or None unless it is plainly the pack's own."""
    files = {key: value for key, value in values.items() if isinstance(value, Location)}
    used = {Path(file.name) for value in files.values() for file in (value, *files_in(value))}
    whole = all(is_all_of(key, file) for key, file in files.items())
    if is_personal(folder) or not whole or not all(folder in path.parents for path in used):
        return None
    with suppress(SideError):
        for path in used:
            FolderFile(path, folder).check_inside()
        held = Folder(folder).files
        if {folder.joinpath(*parts) for parts in set(held) - set(credits_in(held, ()))} <= used:
            paths = {key: Path(file.name).relative_to(folder).as_posix() for key, file in files.items()}
            return {key: as_text(value) for key, value in values.items() if key not in files} | paths
    return None


def _players_own(settings: Settings, tried: Collection[str]) -> list[str]:
    """The keys of the art that the player's own tooltypes lay under the trial, and of its layout."""
    stock = None, DiskFile(bundled_sheet())
    art = [
        key for key in ("PICTURE", *OVER_SHEET_KEYS) if key not in tried and settings.value(key) not in stock
    ]
    return [*art, *LAYOUT_KEYS] if art else []
