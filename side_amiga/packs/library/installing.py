"""Adding packs to the user's folder and taking them out. What is taken out goes to the system's trash."""

from collections.abc import Callable, Iterator
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.errors import SideError, ignore, with_filename
from side_amiga.base.files import create_file, move, os_errors, read_asset, same_file
from side_amiga.base.i18n import _
from side_amiga.base.trash import move_to_trash
from side_amiga.packs.archived import archive_suffix, open_contents
from side_amiga.packs.editable import EditablePack, is_editable
from side_amiga.packs.finder import find_tooltypes, is_icon
from side_amiga.packs.library import links, listing
from side_amiga.packs.library.listing import ListedPack, describe, user_packs
from side_amiga.packs.pack import Pack, open_pack, plain_name
from side_amiga.packs.writing import fill, keep_modes, pack_files, staged
from side_amiga.tooltypes.disk import INI, exists
from side_amiga.tooltypes.editing import with_values
from side_amiga.tooltypes.keys import FILES_OF_1996
from side_amiga.tooltypes.paths import folded

Tell = Callable[[str], None]

_ALWAYS_BUNDLED = "aurora", "contrast"  # the first release let users have the other names


def install(path: Path, force: bool = False, tell: Tell = ignore) -> ListedPack:
    """A copy, under the name of its file or folder."""
    pack = _complete_pack(path)
    name = listing.library_name(plain_name(pack.path))
    taken = listing.entries().get(folded(name))
    old = describe(taken) if taken else None
    if old and not force and (not old.bundled or old.name in _ALWAYS_BUNDLED):
        message = _("a pack called {name} is already installed; add --force to replace it")
        raise SideError(with_filename(path, message.format(name=name)))
    if not old or old.bundled:
        return _copy(pack, name)
    if same_file(old.path, pack.path):
        tell(_("That is the installed pack itself, and it stays as it is."))
        return old
    return _copy(pack, name, old, tell)


def namesake(path: Path) -> ListedPack | None:
    """The user's pack that the one at `path` seems to be another copy of."""
    title = folded(open_pack(path, ignore).name[: limits.NAME_LENGTH])
    return next((old for old in listing.list_packs() if not old.bundled and folded(old.title) == title), None)


def keep(path: Path, replacing: ListedPack | None = None, tell: Tell = ignore) -> ListedPack:
    """A folder is linked to, so that its saves go on showing. Anything else is copied."""
    pack = _complete_pack(path)
    if listed := listing.listing_of(pack.path):
        return listed
    name = replacing.name if replacing else listing.unused_name(plain_name(pack.path))
    # A folder in the one that it replaces would go to the trash with it.
    if pack.path.is_dir() and not (replacing and pack.path.is_relative_to(replacing.entry)):
        return _place(
            name + links.SUFFIX, lambda stage: create_file(stage, links.encode(pack.path)), replacing, tell
        )
    title = pack.name[: limits.NAME_LENGTH]
    if not replacing and listing.free_title(title) != title:
        return duplicate(pack.path, title)  # which can give it a title of its own
    return _copy(pack, name, replacing, tell)


def duplicate(path: Path, title: str) -> ListedPack:
    """As a folder, which can be edited."""
    title = listing.free_title(title)
    files = _retitled(open_pack(path, ignore), title)
    return _place(listing.folder_for(title).name, lambda stage: fill(stage, files.items()))


def rename(listed: ListedPack, title: str, tell: Tell = ignore) -> ListedPack:
    """Only its title changes, so that PACK= and open files still find it. An archive is unpacked for it."""
    _refuse_bundled(listed)
    if folded(title) != folded(listed.title):
        title = listing.free_title(title)
    if is_editable(listed.path):
        EditablePack(listed.path).set({"NAME": title})
        return describe(listed.entry)
    files = _retitled(open_pack(listed.path, ignore), title)
    return _place(listed.name, lambda stage: fill(stage, files.items()), listed, tell)


def remove(listed: ListedPack) -> str:
    """Returns what became of it, as a sentence."""
    _refuse_bundled(listed)
    if listed.linked:
        with os_errors(listed.entry):
            listed.entry.unlink()
        return _("Removed the link to {path}. The folder itself is untouched.").format(path=listed.path)
    move_to_trash(listed.entry)
    return _("Moved {path} to the trash.").format(path=listed.entry)


def _refuse_bundled(listed: ListedPack) -> None:
    if listed.bundled:
        raise SideError(with_filename(listed.name, _("a bundled pack cannot be removed or renamed")))


def _complete_pack(path: Path) -> Pack:
    pack = open_pack(path, ignore)
    for key, file in pack.files.items():
        if key in FILES_OF_1996:
            file.read()
    return pack


def _copy(pack: Pack, name: str, old: ListedPack | None = None, tell: Tell = ignore) -> ListedPack:
    suffix = archive_suffix(pack.path)

    def build(stage: Path) -> None:
        if suffix:
            create_file(stage, read_asset(pack.path, limits.PACK_BYTES).data)
        else:
            fill(stage, (("/".join(parts), data) for parts, data in _files(pack)))
        _complete_pack(stage)

    return _place(name + (suffix or ""), build, old, tell)


def _place(
    name: str, build: Callable[[Path], None], old: ListedPack | None = None, tell: Tell = ignore
) -> ListedPack:
    """The old one goes only once the new one is whole."""
    target = user_packs() / name
    if exists(target) and not (old and folded(old.entry.name) == folded(name)):
        raise SideError(with_filename(target, _("another pack is in the way; rename yours")))
    with staged(target) as stage:
        build(stage)
        if old:
            keep_modes(old.entry, stage)
            tell(_clear_away(old))
    return describe(target)


def _clear_away(old: ListedPack) -> str:
    try:
        return remove(old)
    except SideError as error:
        if old.linked:
            raise
        name = listing.unused_name(f"{old.name}-old") + old.entry.name.removeprefix(old.name)
        move(old.entry, user_packs() / name)
        return _("{problem}; it is now called {name}").format(problem=error, name=name)


def _files(pack: Pack) -> Iterator[tuple[tuple[str, ...], bytes]]:
    contents = open_contents(pack.path)
    if contents is None:
        yield from (((name,), data) for name, data in pack_files(pack.values, pack.name).items())
        return
    with contents.reader() as read:
        yield from ((parts, read(parts, limits.FILE_BYTES).data) for parts in contents.files)


def _retitled(pack: Pack, title: str) -> dict[str, bytes]:
    """Its files, out of any folders that zipping has put round them."""
    contents = open_contents(pack.path)
    ini = find_tooltypes(pack.path, contents) if contents else None
    if ini is None or is_icon(ini):
        return pack_files(pack.values, title, pack.author)
    files = dict(_files(pack))
    top, text = ini[:-1], files.pop(ini)
    outer = {parts[-1]: data for parts, data in files.items() if parts[:-1] == top[: len(parts) - 1]}
    inner = {"/".join(parts[len(top) :]): data for parts, data in files.items() if parts[: len(top)] == top}
    return outer | inner | {INI: with_values(text, {"NAME": title})}
