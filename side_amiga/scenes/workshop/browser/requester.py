"""Packs > Browse: the list of packs, with the selected one showing behind it."""

from collections.abc import Callable
from functools import partial

from pygame import Rect, Surface

from side_amiga.base.errors import SideError
from side_amiga.base.files import stamp
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.intuition.events import Input
from side_amiga.intuition.font import label, shorten, wrap
from side_amiga.intuition.gadgets.lister import Lister
from side_amiga.intuition.gadgets.simple import LINE, Painted, draw_box
from side_amiga.packs.library import listing
from side_amiga.packs.library.listing import ListedPack
from side_amiga.scenes.workshop.browser import actions
from side_amiga.scenes.workshop.common import Docked, Workshop
from side_amiga.scenes.workshop.pack_editor.opening import edit, make_new
from side_amiga.scenes.workshop.sharing import share
from side_amiga.session import Trial

_PREVIEW = "browser"


class Browser(Docked):
    """Only the rows in view are ever opened, however many packs there are."""

    def __init__(self, shop: Workshop) -> None:
        super().__init__(shop, _("Packs"), 304)
        self.list = Lister(self.left, self._describe, self._select, self._activate)
        self._in_use = shop.in_use()
        self._failure = ""
        on = self._on_selected
        buttons = self.buttons(
            [
                (_("Use"), on(self._use)),
                (_("New..."), partial(make_new, shop, self.cancel)),
                (_("Duplicate..."), on(lambda pack: actions.duplicate(shop, pack, self._show))),
                (_("Edit..."), on(lambda pack: edit(shop, pack.path, self.cancel))),
                (_("Rename..."), on(lambda pack: actions.rename(shop, pack, self._show))),
            ],
            [
                (_("Delete..."), on(lambda pack: actions.delete(shop, pack, self._put_back, self._show))),
                (_("Import..."), partial(actions.ask_to_import, shop, self._put_back, self._show)),
                (_("Share..."), on(lambda pack: share(shop, pack.path))),
                (_("Show Folder"), on(partial(actions.show_folder, shop))),
                (_("Close"), self.cancel),
            ],
        )
        use, _new, duplicate, edit_button, rename, delete, _import, share_button, *_rest = buttons
        for button in (use, duplicate, edit_button, share_button):
            button.enabled = lambda: not self.selected.problem
        rename.enabled = lambda: not (self.selected.bundled or self.selected.problem)
        delete.enabled = lambda: not self.selected.bundled
        self.gadgets = [self.list, Painted(self.right, self._paint_details), *buttons]
        self.focus = self.list
        self._show(self._in_use)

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

    def _on_selected(self, action: Callable[[ListedPack], None]) -> Callable[[], None]:
        return lambda: action(self.selected)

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

    def _paint_details(self, surface: Surface, rect: Rect) -> None:
        draw_box(surface, rect, recessed=True)
        pack, width = self.selected, (rect.width - 16) // 8
        version = _("version {version}").format(version=pack.version) if pack.version else ""
        lines = [f"{pack.title}  {version}"]
        if pack.author:
            lines.append(_("by {author}").format(author=pack.author))
        place = shorten(printable(str(pack.path)), width, keep_end=True)
        lines.append(_("Bundled with Side") if pack.bundled else place)
        text = (
            printable(pack.problem or self._failure).replace(str(pack.path.parent), "…") or pack.description
        )
        room = (rect.height - 4) // LINE - len(lines)
        for number, line in enumerate(
            [*lines, *[""] * (len(text) < width * (room - 2)), *wrap(text, width, room)]
        ):
            if number < len(lines) + room:
                surface.blit(label(shorten(line, width)), (rect.left + 8, rect.top + 3 + number * LINE))
        surface.blit(
            label(shorten(pack.title, width)), (rect.left + 9, rect.top + 3)
        )  # bold, as Topaz does it
