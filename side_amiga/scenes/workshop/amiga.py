"""Share > For an Amiga: what the disk will hold, shown before it is written."""

from functools import partial
from pathlib import Path

from side_amiga.base.errors import ignore
from side_amiga.base.i18n import _, kilobytes
from side_amiga.formats import pictures
from side_amiga.intuition.gadgets import Action, Buttons, CheckBox, Column, Cycle, Gauge, Row, Text
from side_amiga.intuition.requesters.requester import Message, Requester
from side_amiga.packs.amiga import FLOPPY, SONGS, UNTRIED, Drawer
from side_amiga.packs.changes import save_file
from side_amiga.scenes.context import Context
from side_amiga.scenes.dialogs.replacing import ask_where, say_saved
from side_amiga.scenes.workshop.thumbnail import Thumbnail

_PICTURE = 248, 100
_LETTERS = 46


def for_an_amiga(context: Context, pack: Path) -> None:
    """Share has already shown the pack's problems."""
    make = partial(context.amiga_drawer, pack, ignore)
    context.ui.work(_("For an Amiga"), make, lambda drawer: context.ui.ask(ForAnAmiga(context, drawer)))


class ForAnAmiga(Requester):
    def __init__(self, context: Context, drawer: Drawer) -> None:
        super().__init__(_("For an Amiga"))
        self._ui, self._drawer = context.ui, drawer
        self._without: set[str] = set()
        self._picture, self._shown = Thumbnail(context, _PICTURE), 0
        self._picture.changed = self.redraw
        self._look_at(0)
        songs = [
            CheckBox(self._song(key), partial(self._goes, key), partial(self._choose, key))
            for key in drawer.songs
        ]
        floppy = Action(_("Save Floppy..."), self._save_floppy)
        sizes = Column(
            Cycle((_("Sheet"), _("Cover")), lambda: self._shown, self._look_at),
            Gauge(lambda: 1 - drawer.room(self._without) / FLOPPY),
            Text(lambda: drawer.floppy_use(self._without), letters=_LETTERS, lines=2),
            Text(lambda: drawer.chip_use(self._without), letters=_LETTERS, lines=2),
            *songs,
        )
        self.show(
            Row(self._picture, sizes, top=True),
            Text(drawer.losses(), letters=_LETTERS),
            Text(_(UNTRIED), letters=_LETTERS),
            Buttons(
                floppy,
                Action(_("Save LhA..."), partial(self._ask_where, ".lha")),
                Action(_("Cancel"), self.cancel),
            ),
            focus=floppy,
        )

    def _look_at(self, number: int) -> None:
        self._shown, picture = number, (self._drawer.sheet, self._drawer.cover)[number]
        self._picture.show_made(partial(pictures.encode, picture, ".iff"))

    def _song(self, key: str) -> str:
        return f"{_(SONGS[key]).capitalize()}, {kilobytes(self._drawer.songs[key])}"

    def _goes(self, key: str) -> bool:
        return key not in self._without

    def _choose(self, key: str, goes: bool) -> None:
        self._without = self._without - {key} if goes else self._without | {key}

    def _save_floppy(self, *leaving_out: str) -> None:
        drawer = self._drawer
        self._without.update(leaving_out)
        self.redraw()
        if drawer.fits(self._without):
            self._ask_where(".adf")
            return
        songs = [key for key in drawer.songs if self._goes(key) and drawer.fits(SONGS)]
        text = drawer.floppy_use(self._without) + "\n" + (_("Leave a song out?") if songs else "")
        choices = [(_(SONGS[key]).capitalize(), partial(self._save_floppy, key)) for key in songs]
        archive = _("Save LhA..."), partial(self._ask_where, ".lha")
        self._ui.ask(Message(self.title, text.strip(), [*choices, archive, (_("Cancel"), None)]))

    def _ask_where(self, suffix: str) -> None:
        ask_where(self._ui, self.title, self._drawer.name + suffix, partial(self._save, suffix))

    def _save(self, suffix: str, out: Path) -> None:
        without = set(self._without)

        def write() -> int:
            save_file(out, data := self._drawer.packed(suffix, without), force=True)
            return len(data)

        def saved(size: int) -> None:
            self.close()
            say_saved(self._ui, self.title, out, size)

        self._ui.work(self.title, write, saved, cancellable=False)
