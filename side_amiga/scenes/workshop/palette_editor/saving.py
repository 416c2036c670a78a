"""The editor's work as a pack: the one that Save writes, and a spare that outlives a crash."""

import shutil
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset, read_asset
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.base.worker import Job
from side_amiga.intuition.requesters.prompt import Prompt
from side_amiga.packs.library.listing import folder_for, free_title, user_packs
from side_amiga.packs.pack import Pack
from side_amiga.packs.writing import pack_files, write_pack
from side_amiga.scenes.context import Context
from side_amiga.scenes.workshop.palette_editor.packing import as_files
from side_amiga.scenes.workshop.palette_editor.version import Version
from side_amiga.tooltypes.disk import INI, is_folder
from side_amiga.tooltypes.editing import with_values
from side_amiga.tooltypes.keys import NO_PALETTE, OVER_SHEET_KEYS
from side_amiga.tooltypes.syntax import read_entries
from side_amiga.tooltypes.values import Value

SPARE_SECONDS = 3
SPARE_NOTE = "unsaved palette"
"""The title and folder of a pack that holds what the palette editor had not saved."""


def tell_of_spare(context: Context) -> None:
    notes = context.stores.preferences
    if note := notes.note(SPARE_NOTE):
        notes.set_note(SPARE_NOTE, "")
        title, _line, folder = note.partition("\n")
        if is_folder(Path(folder)):
            context.ui.tell(
                _("Your last palette edits are in the Packs menu, as {title}.").format(title=title)
            )


class Saver:
    """Writes a version as a pack: when asked, and unasked as a spare."""

    def __init__(self, context: Context) -> None:
        self._ui, self._session = context.ui, context.session
        self._notes = context.stores.preferences
        self._spare: tuple[Path, str] | None = None
        self._problem = ""

    def save(self, version: Version, then: Callable[[], object]) -> None:
        """Over the pack in use if the editor made it, and otherwise as a new one."""
        pack = self._session.settings.pack
        if pack and self._is_ours(pack):
            self._save_to(pack.path, pack.name, version, then)
        else:
            self.save_as(version, then)

    def save_as(self, version: Version, then: Callable[[], object]) -> None:
        def named(name: str) -> None:
            title = free_title(printable(name) or offered)
            self._save_to(folder_for(title), title, version, then)

        offered = free_title(_("My palette"))
        self._ui.ask(Prompt(_("Palette"), _("Name the new pack."), offered, limits.NAME_LENGTH, named))

    def keep_spare(self, version: Version, *, now: bool = False) -> None:
        """Soon, and off the frame's path; or `now`, raising if it cannot be."""
        if not self._spare:
            title = free_title(_("Unsaved palette"))
            self._spare = folder_for(title), title
            self._notes.set_note(SPARE_NOTE, f"{title}\n{self._spare[0]}")
        write = self._writer(*self._spare, version)

        def failed(error: SideError) -> None:
            if not self._problem:
                self._ui.warn(_("These colors would not survive a crash. {cause}").format(cause=error))
            self._problem = str(error)

        if now:
            self._finish()
            write()
        else:
            self._ui.worker.start(Job(SPARE_NOTE, write, failed=failed, due=time.monotonic() + SPARE_SECONDS))

    def _finish(self) -> None:
        self._ui.worker.finish(SPARE_NOTE)

    def drop_spare(self) -> None:
        if self._spare:
            self._finish()
            shutil.rmtree(self._spare[0], ignore_errors=True)
            self._spare = None
            self._notes.set_note(SPARE_NOTE, "")

    def leave_spare(self) -> None:
        """As a pack like any other, which nothing here will write or remove again."""
        if self._spare:
            self._finish()
            title, self._spare = self._spare[1], None
            self._notes.set_note(SPARE_NOTE, "")
            kept = _("Your last palette edits are in the Packs menu, as {title}.").format(title=title)
            message = _("The picture has other colors now. Undo brings yours back.")
            self._ui.tell(message if self._problem else f"{message} {kept}")

    def _is_ours(self, pack: Pack) -> bool:
        made_here = self._notes.note(f"edited {pack.path.name}") == pack.name
        return made_here and pack.path.parent == user_packs() and is_folder(pack.path)

    def _save_to(self, folder: Path, title: str, version: Version, then: Callable[[], object]) -> None:
        with self._ui.attempt():
            self._writer(folder, title, version)()
            self._notes.set_note(f"edited {folder.name}", title)
            selection = self._session.selection.with_pack(folder.name).without_choices_for_pack(folder.name)
            self._session.select(selection, then)
            self.drop_spare()
            self._ui.tell(_("Kept as {title} in the Packs menu.").format(title=title))

    def _writer(self, folder: Path, title: str, version: Version) -> Callable[[], None]:
        """What it returns touches nothing of the running game, so any thread may call it."""
        settings, dither = self._session.settings, self._session.settings.dither
        author = settings.pack.author if settings.pack else ""

        def write() -> None:
            values, films = as_files(version, dither)
            if not version.original and settings.palette != NO_PALETTE:
                values["PALETTE"] = NO_PALETTE
            if is_folder(folder):
                files = _updated(folder, values)
            else:
                files = pack_files(_readable(settings.pack_values) | values, title, author)
            write_pack(folder, files | films, force=True)

        return write


def _updated(folder: Path, values: dict[str, Value | Asset]) -> dict[str, bytes]:
    """Whatever else has been put in the pack since stays, as does the wording of its ini."""
    files = pack_files(values)
    named = {entry.key: entry.value for entry in read_entries(Asset(INI, files[INI]))}
    before = read_asset(folder / INI, limits.TEXT_BYTES).data
    return files | {INI: with_values(before, dict.fromkeys(OVER_SHEET_KEYS) | named)}


def _readable(values: dict[str, Value]) -> dict[str, Value | Asset]:
    """A song or a cover that cannot be read is left out, as it is from the game."""
    kept: dict[str, Value | Asset] = {}
    for key, value in values.items():
        with suppress(SideError):
            pack_files({key: value})
            kept[key] = value
    return kept
