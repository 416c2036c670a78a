"""Packs > Browse: the list of packs, with the selected one showing behind it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from side_amiga.base.errors import SideError
from side_amiga.base.files import os_errors, stamp
from side_amiga.base.i18n import _
from side_amiga.base.opener import show_in_folder
from side_amiga.base.text import folded, printable
from side_amiga.base.trash import has_trash
from side_amiga.intuition.events import Input
from side_amiga.intuition.font import shorten
from side_amiga.intuition.gadgets import Action, Box, Buttons, Lister, Row, Text
from side_amiga.packs.library import installing, links, listing
from side_amiga.packs.library.listing import ListedPack
from side_amiga.packs.pack import plain_name
from side_amiga.scenes.workshop.common import Docked, Workshop, credit_lines
from side_amiga.scenes.workshop.history import History
from side_amiga.scenes.workshop.pack_editor.opening import edit, make_new
from side_amiga.scenes.workshop.sharing import share
from side_amiga.scenes.workshop.trials import bring_in
from side_amiga.session import Trial

_PREVIEW = "browser"
_LETTERS = 34


class Browser(Docked):
    """Only the rows in view are ever opened, however many packs there are."""

    gives_way = True

    def __init__(self, shop: Workshop) -> None:
        super().__init__(shop, _("Packs"))
        self.list = Lister(self._describe, self._select, self._activate, rows=7, letters=_LETTERS)
        self._in_use = shop.in_use()
        self._failure = ""
        self._show(self._in_use)

        def opens() -> bool:
            return not self.selected.problem

        def is_own() -> bool:
            return not self.selected.bundled

        self.show(
            Row(self.list, Box(Text(self._details, letters=_LETTERS, lines=7), padding=(8, 2), tall=True)),
            Buttons(
                Action(_("Use"), self._use, opens),
                Action(_("New..."), partial(make_new, shop, self.cancel)),
                Action(_("Duplicate..."), self._duplicate, opens),
                Action(_("Edit..."), lambda: edit(shop, self.selected.path, self.cancel), opens),
                Action(_("Rename..."), self._rename, lambda: opens() and is_own()),
                Action(_("History"), lambda: shop.ui.ask(History(shop, None, self._brought_back))),
                fill=True,
            ),
            Buttons(
                Action(_("Delete..."), self._delete, is_own),
                Action(_("Import..."), self._import),
                Action(_("Share..."), lambda: share(shop, self.selected.path), opens),
                Action(_("Show Folder"), self._show_folder),
                Action(_("Close"), self.cancel),
                fill=True,
            ),
            focus=self.list,
        )

    @property
    def selected(self) -> ListedPack:
        return listing.describe(self._entries[self.list.cursor or 0])

    def cancel(self) -> None:
        self.close()
        self._put_back()

    def handle(self, event: Input) -> None:
        if stamp(listing.user_packs()) != self._listed_at:  # in the folder that Show Folder opened, say
            self._show(self.selected)
        super().handle(event)

    def _brought_back(self, path: Path) -> None:
        self._show(listing.listing_of(links.follow(path)) or self.selected)

    def _show(self, wanted: ListedPack | None) -> None:
        """Read the list again, and put the cursor on that pack if it is there."""
        self._listed_at = stamp(listing.user_packs())
        if all(trial.name != _PREVIEW for trial in self.shop.session.loaded.selection.trials):
            self._in_use = self.shop.in_use()
        self._entries = list(listing.entries().values())
        found = self._entries.index(wanted.entry) if wanted and wanted.entry in self._entries else None
        self.list.update(len(self._entries), (self.list.cursor or 0) if found is None else found)
        self._select(0)
        self.redraw()

    def _describe(self, index: int) -> tuple[str, str]:
        pack = listing.describe(self._entries[index])
        kind = _("broken") if pack.problem else _("linked") if pack.linked else ""
        return pack.title, "✓" if self._in_use and pack.entry == self._in_use.entry else kind

    def _select(self, index: int) -> None:
        def failed(error: SideError) -> None:
            self._failure = str(error)
            self._put_back()
            self.redraw()

        self._failure = ""
        self.shop.ui.notices.clear_warnings()  # the last pack's
        self.shop.session.try_out(Trial(_PREVIEW, {"PACK": self.selected.name}, alone=True), failed=failed)

    def _activate(self, index: int, again: bool) -> None:
        if again and not self.selected.problem:
            self._use()

    def _put_back(self, then: Callable[[], None] | None = None) -> None:
        """End the preview, and call `then` once the pack in use is shown again."""
        self.shop.session.end_trial(_PREVIEW, then)

    def _details(self) -> str:
        pack = self.selected
        place = shorten(printable(str(pack.path)), _LETTERS, keep_end=True)
        lines = credit_lines(pack.title, pack.author, pack.version)
        lines.append(_("Bundled with Side") if pack.bundled else place)
        trouble = printable(pack.problem or self._failure).replace(str(pack.path.parent), "…")
        text = trouble or pack.description
        if len(text) < 2 * _LETTERS:  # there is room for an empty line
            lines.append("")
        return "\n".join((*(shorten(line, _LETTERS) for line in lines), text))

    def _use(self) -> None:
        self.shop.use(self.selected, self.close)

    def _duplicate(self) -> None:
        def copy(title: str) -> None:
            self.shop.write(partial(installing.duplicate, pack.path, title), self._show)

        pack, question = self.selected, _("What is the copy to be called?")
        self.shop.ask_for_title(_("Duplicate"), question, listing.free_title(pack.title), copy)

    def _rename(self) -> None:
        def retitle(title: str) -> None:
            if title != pack.title:
                self.shop.write(partial(installing.rename, pack, title, fates.append), renamed)

        def renamed(listed: ListedPack) -> None:
            for fate in fates:
                self.shop.ui.tell(fate)
            self._show(listed)

        pack, fates = self.selected, list[str]()
        self.shop.ask_for_title(_("Rename"), _("What is the pack to be called?"), pack.title, retitle)

    def _delete(self) -> None:
        pack = self.selected
        if pack.linked:
            text = _("Remove the link to {title}? Your folder stays where it is.")
        elif has_trash(pack.entry):
            text = _("Move {title} to the trash?")
        else:
            text = _("Delete {title}? History can bring it back.")
        delete = _("Delete"), lambda: self._put_back(partial(self._remove, pack))
        self.shop.ask(_("Delete"), text.format(title=pack.title), delete, default=-1)

    def _remove(self, pack: ListedPack) -> None:
        def removed(fate: str) -> None:
            # Its palette and dither are forgotten, or the next pack of that name would get them.
            selection = session.selection.without_choices_for_pack(name)
            session.select(selection.with_pack("") if was_used else selection, partial(self._show, None))
            self.shop.ui.tell(fate)

        session, in_use, name = self.shop.session, self.shop.in_use(), plain_name(pack.path)
        remembered = folded(session.selection.choice("PACK")) == folded(pack.name)
        was_used = in_use.entry == pack.entry if in_use else remembered
        self.shop.write(partial(installing.remove, pack), removed)

    def _import(self) -> None:
        def chosen(path: Path) -> None:
            self._put_back(partial(bring_in, self.shop, path, self._show))

        self.shop.choose_file(_("Import a zip, a sheet or a drawer"), _("Import"), chosen, drawers=True)

    def _show_folder(self) -> None:
        """For a bundled pack, it shows the folder where the player's own go."""
        pack, own = self.selected, listing.user_packs()
        with os_errors(own):
            own.mkdir(parents=True, exist_ok=True)
        path = pack.entry if pack.problem and pack.linked else pack.path
        show_in_folder(own if pack.bundled else path, self.shop.ui.warn)


def browse(shop: Workshop) -> None:
    shop.show_part()
    shop.ui.ask(Browser(shop))
