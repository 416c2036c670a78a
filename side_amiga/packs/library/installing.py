"""Adding packs to the user's folder, taking them out, and bringing them back."""

from collections.abc import Callable
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.disk import exists
from side_amiga.base.errors import Curable, Remedy, SideError, ignore, with_filename
from side_amiga.base.files import read_asset, same_file
from side_amiga.base.i18n import N_, _
from side_amiga.base.text import folded
from side_amiga.base.trash import move_to_trash
from side_amiga.packs import changes, history
from side_amiga.packs.archived import archive_suffix, open_contents
from side_amiga.packs.editable import EditablePack, is_editable
from side_amiga.packs.finder import find_tooltypes, is_icon
from side_amiga.packs.library import links, listing
from side_amiga.packs.library.listing import ListedPack, describe, user_packs
from side_amiga.packs.pack import Pack, open_pack, plain_name
from side_amiga.packs.writing import pack_files, with_credits
from side_amiga.tooltypes.disk import INI
from side_amiga.tooltypes.editing import with_values
from side_amiga.tooltypes.keys import FILES_OF_1996

Tell = Callable[[str], None]


def install(path: Path, force: bool = False, tell: Tell = ignore) -> ListedPack:
    """Copy it in, under the name of its file or folder. It may hide a bundled pack."""
    pack = _complete_pack(path)
    name = listing.library_name(plain_name(pack.path))
    taken = listing.entries().get(folded(name))
    if not taken or (old := describe(taken)).bundled:
        return _copy(pack, name)
    if not force:
        message = _("a pack called {name} is already installed")
        raise SideError(with_filename(path, Curable(message.format(name=name), Remedy.FORCE)))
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
        return _place(name + links.SUFFIX, links.encode(pack.path), replacing, tell)
    title = pack.name[: limits.NAME_LENGTH]
    if not replacing and listing.free_title(title) != title:
        return duplicate(pack.path, title)  # which can give it a title of its own
    return _copy(pack, name, replacing, tell)


def duplicate(path: Path, title: str) -> ListedPack:
    """The copy is a folder, so that it can be edited."""
    title = listing.free_title(title)
    return _place(listing.folder_for(title).name, _retitled(open_pack(path, ignore), title))


def rename(listed: ListedPack, title: str, tell: Tell = ignore) -> ListedPack:
    """Only its title changes, so that PACK= and open files still find it. An archive is unpacked for it."""
    _refuse_bundled(listed)
    if folded(title) != folded(listed.title):
        title = listing.free_title(title)
    if is_editable(listed.path):
        EditablePack(listed.path).set({"NAME": title})
        return describe(listed.entry)
    return _place(listed.name, _retitled(open_pack(listed.path, ignore), title, whole=True), listed, tell)


def remove(listed: ListedPack) -> str:
    """Returns what became of it, as a sentence."""
    _refuse_bundled(listed)
    return _take_out(listed, {}, N_("Delete"))


def bring_back(change: history.Change) -> Path:
    """Make its pack, or its lone file, as it was before that change. Returns where that is.

    This is a change too, so what is there now is kept. A deleted pack whose name is taken gets another.
    """
    whole, state = history.state_before(change)
    what = N_("Bring back")
    if whole:
        inside = {path.relative_to(whole).as_posix(): copy for path, copy in state.items() if copy}
        folder, files = whole.parent, dict[str, changes.Content | None]({whole.name: inside})
    else:
        folder = change.folder
        files = {path.relative_to(folder).as_posix(): copy for path, copy in state.items()}
    if not whole and not (change.whole and any(files.values())):  # no whole pack or lone file comes back
        changes.apply(folder, files, what, whole=change.whole)
        return change.subject
    name, content = next((name, content) for name, content in files.items() if content is not None)
    plain = plain_name(content) if isinstance(content, Path) else name
    taken = listing.entries().get(folded(plain)) if same_file(folder, user_packs()) else None
    if taken and not describe(taken).bundled:
        if any(change.files.values()):  # it was replaced, so it takes its place back
            files = {taken.name: None, **files}
        else:
            name = listing.unused_name(plain) + name.removeprefix(plain)
            files = {name: content}
    changes.apply(folder, files, what, name, whole=True)
    return folder / name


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
    if suffix := archive_suffix(pack.path):
        return _place(name + suffix, read_asset(pack.path, limits.PACK_BYTES).data, old, tell)
    files = {"/".join(parts): data for parts, data in _files(pack).items()}
    for path in (Path(file.name) for key, file in pack.files.items() if key in FILES_OF_1996):
        if pack.path in path.parents and path.relative_to(pack.path).as_posix() not in files:
            raise SideError(with_filename(path, _("hidden or behind a link, so it cannot be copied")))
    return _place(name, files, old, tell)


def _place(
    name: str, content: changes.Content, old: ListedPack | None = None, tell: Tell = ignore
) -> ListedPack:
    if old and folded(old.entry.name) == folded(name):  # on Windows and macOS they are the same place
        name = old.entry.name
    elif exists(user_packs() / name):
        raise SideError(with_filename(user_packs() / name, _("another pack is in the way; rename yours")))
    if old:
        tell(_take_out(old, {name: content}, N_("Replace")))
    else:
        changes.apply(user_packs(), {name: content}, N_("Write"), whole=True)
    return describe(user_packs() / name)


def _take_out(old: ListedPack, new: changes.Files, what: str) -> str:
    """It is kept in the history, and goes to the system's trash too if there is one. Returns a sentence."""
    fate = _("Side has kept {path}; History in Packs > Browse brings it back.").format(path=old.entry)

    def discard(path: Path) -> None:
        nonlocal fate
        if old.linked:
            fate = _("Removed the link to {path}. The folder itself is untouched.").format(path=old.path)
        elif move_to_trash(path):
            fate = _("Moved {path} to the trash.").format(path=old.entry)

    changes.apply(user_packs(), {old.entry.name: None, **new}, what, old.title, whole=True, discard=discard)
    return fate


def _files(pack: Pack) -> dict[tuple[str, ...], bytes]:
    contents = open_contents(pack.path)
    if contents is None:
        return {(name,): data for name, data in pack_files(pack.values, pack.name).items()}
    return {parts: contents.locate(parts).read().data for parts in contents.files}


def _retitled(pack: Pack, title: str, whole: bool = False) -> dict[str, bytes]:
    """Its files, out of any folders that zipping has put round them if that loses none.

    A pack that has no ini gives only the files that it uses. With `whole`, all go into `original` too.
    """
    contents = open_contents(pack.path)
    ini = find_tooltypes(pack.path, contents) if contents else None
    if ini is None or is_icon(ini):
        rest = _files(pack) if whole and contents else {}
        original = {"/".join(("original", *parts)): data for parts, data in rest.items()}
        return original | with_credits(pack_files(pack.values, title), pack)
    files, top = _files(pack), ini[:-1]
    files[*top, INI] = with_values(files.pop(ini), {"NAME": title})
    flat = {
        "/".join(parts[len(top) :] if parts[: len(top)] == top else parts[-1:]): data
        for parts, data in files.items()
        if parts[: len(top)] == top or parts[:-1] == top[: len(parts) - 1]
    }
    if len({folded(name) for name in flat}) == len(files):
        return flat
    return {"/".join(parts): data for parts, data in files.items()}
