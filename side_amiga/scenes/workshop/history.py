"""Undo, and History: the ways back to what Side has replaced or removed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from side_amiga.base.i18n import _
from side_amiga.base.opener import show_in_folder
from side_amiga.base.text import printable
from side_amiga.intuition.gadgets import Action, Box, Buttons, Lister, Text
from side_amiga.intuition.requesters.requester import Requester
from side_amiga.packs import changes, history
from side_amiga.packs.history import Change
from side_amiga.packs.library import installing
from side_amiga.packs.pack import readable
from side_amiga.scenes.workshop.common import Workshop


def undo(shop: Workshop, change: Change, then: Callable[[], object]) -> None:
    """It asks first if that would take away what has been painted or typed since."""

    def undone(_result: None) -> None:
        shop.ui.tell(_("Undone: {change}").format(change=printable(change.summary)))
        then()

    def confirm(saved_since: list[str]) -> None:
        write = partial(shop.write, partial(changes.undo, change), undone)
        if saved_since:
            text = _("You have saved {names} since. Undo takes that back too, and keeps it in the history.")
            shop.ask(
                _("Undo"), text.format(names=", ".join(saved_since)), (_("Take Back"), write), default=-1
            )
        else:
            write()

    shop.ui.work(_("Undo"), change.saved_since, confirm)


class History(Requester):
    """The changes to one pack, or else to all packs and files; the latest first."""

    def __init__(self, shop: Workshop, pack: Path | None, then: Callable[[Path], object]) -> None:
        """`then` is given what has been brought back."""
        super().__init__(_("History"), width=560)
        self._shop, self._then = shop, then
        self._changes = (history.changes_to(pack) if pack else history.all_changes())[::-1]
        self.list = Lister(
            self._describe, activate=self._activate, rows=10, empty=_("Nothing has been changed")
        )
        self.list.update(len(self._changes), 0)
        chosen = bool(self._changes)
        self.show(
            self.list,
            Box(Text(self._explanation, lines=3)),
            Buttons(
                Action(_("Bring Back"), self._ask, chosen),
                Action(_("Show Folder"), self._show_folder, chosen),
                Action(_("Close"), self.cancel),
            ),
        )

    @property
    def _change(self) -> Change:
        return self._changes[self.list.cursor or 0]

    def _describe(self, index: int) -> tuple[str, str]:
        change = self._changes[index]
        pack = "" if change.whole else readable(change.subject.name)
        return f"{change.time:%Y-%m-%d %H:%M}  {printable(change.summary)}", pack

    def _explanation(self) -> str:
        if not self._changes:
            return _("Side keeps here each file that it replaces or removes.")
        text = _("Bring Back makes {name} as it was just before this change. What is there now is kept too.")
        return text.format(name=readable(str(Path(*self._change.subject.parts[-2:]))))

    def _activate(self, index: int, again: bool) -> None:
        if again:
            self._ask()

    def _ask(self) -> None:
        change = self._change
        text = _("Make {name} as it was before this change?").format(name=readable(change.subject.name))
        write = partial(self._shop.write, partial(installing.bring_back, change), self._brought_back)
        self._shop.ask(_("History"), f"{text}\n{change.summary}", (_("Bring Back"), write))

    def _brought_back(self, path: Path) -> None:
        self.close()
        self._shop.ui.tell(_("Brought back {path}").format(path=path))
        self._then(path)

    def _show_folder(self) -> None:
        kept = self._change.kept_in / history.BEFORE
        show_in_folder(kept if kept.exists() else kept.parent, self._shop.ui.warn)
