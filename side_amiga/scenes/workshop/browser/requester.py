"""Packs > Browse: the list of packs, with the selected one showing behind it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from side_amiga.base.errors import SideError
from side_amiga.base.files import stamp
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.intuition.events import Input
from side_amiga.intuition.font import shorten
from side_amiga.intuition.gadgets import Action, Box, Lister, Row, Text
from side_amiga.packs.library import links, listing
from side_amiga.packs.library.listing import ListedPack
from side_amiga.scenes.workshop.browser import actions
from side_amiga.scenes.workshop.common import Docked, Workshop, credit_lines
from side_amiga.scenes.workshop.history import History
from side_amiga.scenes.workshop.pack_editor.opening import edit, make_new
from side_amiga.scenes.workshop.sharing import share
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

        def on(text: str, run: Callable[[ListedPack], None], can: Callable[[ListedPack], object]) -> Action:
            return Action(text, lambda: run(self.selected), lambda: bool(can(self.selected)))

        def opens(pack: ListedPack) -> bool:
            return not pack.problem

        self.show(
            Row(self.list, Box(Text(self._details, letters=_LETTERS, lines=7), padding=(8, 2), tall=True)),
            self.buttons(
                on(_("Use"), self._use, opens),
                Action(_("New..."), partial(make_new, shop, self.cancel)),
                on(_("Duplicate..."), lambda pack: actions.duplicate(shop, pack, self._show), opens),
                on(_("Edit..."), lambda pack: edit(shop, pack.path, self.cancel), opens),
                on(
                    _("Rename..."),
                    lambda pack: actions.rename(shop, pack, self._show),
                    lambda pack: opens(pack) and not pack.bundled,
                ),
                Action(_("History"), lambda: shop.ui.ask(History(shop, None, self._brought_back))),
            ),
            self.buttons(
                on(
                    _("Delete..."),
                    lambda pack: actions.delete(shop, pack, self._put_back, self._show),
                    lambda pack: not pack.bundled,
                ),
                Action(_("Import..."), partial(actions.ask_to_import, shop, self._put_back, self._show)),
                on(_("Share..."), lambda pack: share(shop, pack.path), opens),
                Action(_("Show Folder"), lambda: actions.show_folder(shop, self.selected)),
                Action(_("Close"), self.cancel),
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
            self.shop.attempting(self._use)(self.selected)

    def _use(self, pack: ListedPack) -> None:
        self.shop.use(pack, self.close)

    def _put_back(self, then: Callable[[], None] | None = None) -> None:
        self.shop.session.end_trial(_PREVIEW, then)

    def _details(self) -> str:
        pack = self.selected
        place = shorten(printable(str(pack.path)), _LETTERS, keep_end=True)
        lines = [
            *credit_lines(pack.title, pack.author, pack.version),
            _("Bundled with Side") if pack.bundled else place,
        ]
        text = (
            printable(pack.problem or self._failure).replace(str(pack.path.parent), "…") or pack.description
        )
        return "\n".join(
            (*(shorten(line, _LETTERS) for line in lines), *[""] * (len(text) < 2 * _LETTERS), text)
        )


def browse(shop: Workshop) -> None:
    shop.show_part()
    shop.ui.ask(Browser(shop))
