"""The ways into the pack editor. It only ever works on a folder of the user's own."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from side_amiga.base.errors import ignore
from side_amiga.base.i18n import _
from side_amiga.packs.editable import is_editable
from side_amiga.packs.library import installing, listing
from side_amiga.packs.library.listing import ListedPack
from side_amiga.packs.pack import open_pack
from side_amiga.packs.scaffold import files_of_parts
from side_amiga.packs.writing import write_pack
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.pack_editor.requester import PackEditor
from side_amiga.tooltypes.disk import INI
from side_amiga.tooltypes.editing import with_values


def make_new(shop: Workshop, leave: Callable[[], None] = lambda: None) -> None:
    """A pack of separate pictures to paint over. `leave` is called once it is sure that the editor opens."""

    def make(text: str) -> Path:
        title = listing.free_title(text)
        folder = listing.folder_for(title)
        files = files_of_parts(folder, None, ignore)
        write_pack(folder, files | {INI: with_values(files[INI], {"NAME": title})})
        return folder

    def named(text: str) -> None:
        shop.write(partial(make, text), lambda folder: edit(shop, folder, leave))

    shop.ask_for_title(
        _("New pack"), _("What is the pack to be called?"), listing.free_title(_("My pack")), named
    )


def edit(shop: Workshop, path: Path, leave: Callable[[], None] = lambda: None) -> None:
    if not is_editable(path):
        title = open_pack(path, ignore).name
        question = _("{title} is edited as a copy. What is the copy to be called?").format(title=title)

        def duplicate(text: str) -> None:
            shop.write(partial(installing.duplicate, path, text), edit_copy)

        def edit_copy(copy: ListedPack) -> None:
            shown = shop.settings.pack
            if shown and shown.path == path and not shop.tried:
                shop.use(copy, lambda: edit(shop, copy.path, leave), as_shown=True)
            else:
                edit(shop, copy.path, leave)

        shop.ask_for_title(_("Edit"), question, listing.free_title(title), duplicate)
        return

    def open_editor() -> None:
        shop.show_part()
        shop.ui.ask(PackEditor(shop, path))

    leave()
    if listed := listing.listing_of(path):
        shop.use(listed, open_editor)
    else:
        shop.session.refresh(open_editor)
