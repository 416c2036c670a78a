"""Share: a pack is checked, mended if the artist agrees, listed and zipped."""

import tempfile
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from side_amiga.base.errors import SideError, ignore
from side_amiga.base.i18n import _, kilobytes
from side_amiga.base.limits import NAME_LENGTH
from side_amiga.base.text import folded
from side_amiga.intuition.font import shorten
from side_amiga.intuition.gadgets import Action, Buttons, CheckBox, Label, Text, TickList
from side_amiga.intuition.requesters.requester import Requester
from side_amiga.packs.changes import save_file
from side_amiga.packs.editable import is_editable
from side_amiga.packs.export import RECORDING, Parcel
from side_amiga.packs.library import installing
from side_amiga.packs.library.listing import ListedPack
from side_amiga.packs.pack import open_pack, readable
from side_amiga.packs.validate import can_be_shared
from side_amiga.packs.writing import safe_name
from side_amiga.scenes.dialogs.replacing import ask_where, say_saved
from side_amiga.scenes.recording import clips
from side_amiga.scenes.workshop.amiga import for_an_amiga
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.pack_palette import menu_palette, menu_variant, put_colors_in
from side_amiga.scenes.workshop.problems import can_be_fixed, fix, in_short, worst_first
from side_amiga.session.loading import load_pack
from side_amiga.sheet.problem import Problem
from side_amiga.tooltypes.keys import CHOSEN_FOR_PACK

_PROBLEMS_SHOWN = 4
_ROWS, _LETTERS = 11, 56


def share(shop: Workshop, path: Path) -> None:
    variant, palette = menu_variant(shop, path), menu_palette(shop, path)

    def with_colors() -> None:
        put_in, check = partial(put_colors_in, shop, path), partial(_check, shop, path)
        shop.ui.work(_("Share"), put_in, lambda _none: shop.saved(CHOSEN_FOR_PACK, check), cancellable=False)

    if shown := ", ".join(dict.fromkeys(filter(None, (variant, palette)))):
        text = _("You see this pack in {title}, by your own choice. Should it start so for others too?")
        choices = (_("Yes"), with_colors), (_("No"), partial(_check, shop, path))
        shop.ask(_("Share"), text.format(title=shown), *choices)
    else:
        _check(shop, path)


def _check(shop: Workshop, path: Path) -> None:
    shop.ui.work(_("Share"), partial(worst_first, path), partial(_checked, shop, path))


def _checked(shop: Workshop, path: Path, problems: list[Problem]) -> None:
    text = "\n\n".join(in_short(problem, path) for problem in problems[:_PROBLEMS_SHOWN])
    if can_be_fixed(problems):
        shop.ask(_("Share"), text, (_("Fix"), partial(_fix_and_share, shop, path)))
    elif not can_be_shared(problems):
        raise SideError(in_short(problems[0], path))
    elif problems:
        shop.ask(_("Share"), text, (_("Share Anyway"), partial(_gather, shop, path)))
    else:
        _gather(shop, path)


def _fix_and_share(shop: Workshop, path: Path) -> None:
    def copied(copy: ListedPack) -> None:
        shop.ui.tell(_("The mended copy is called {title}.").format(title=copy.title))
        _fix_and_share(shop, copy.path)

    if is_editable(path):
        fix(shop, path, partial(_check, shop, path))
    else:
        shop.write(lambda: installing.duplicate(path, open_pack(path, ignore).name), copied)


def _gather(shop: Workshop, path: Path) -> None:
    def gather() -> tuple[Parcel, list[str]]:
        warnings: list[str] = []
        return Parcel(open_pack(path, ignore), shop.context.preview(path), warnings.append), warnings

    shop.ui.work(_("Share"), gather, lambda found: shop.ui.ask(ShareList(shop, *found)))


class ShareList(Requester):
    """What will go, and the pack's other files. A folder may hold things that are nobody's business."""

    def __init__(self, shop: Workshop, parcel: Parcel, warnings: Sequence[str]) -> None:
        super().__init__(_("Share {title}").format(title=shorten(parcel.pack.name, NAME_LENGTH)))
        self._shop, self._parcel = shop, parcel
        self._ticked: set[int] = set()
        self._as_they_are = self._recorded = False
        self._going = len(parcel.files)
        self._names = [*sorted(parcel.files, key=folded), *parcel.others]
        for warning in warnings:
            shop.ui.warn(warning)
        self.list = TickList(
            len(self._names),
            self._describe,
            lambda row: row < self._going or row in self._ticked,
            lambda row, _ticked: self._ticked.symmetric_difference_update({row}),
            fixed=lambda row: row < self._going,
            rows=min(len(self._names), _ROWS),
            letters=_LETTERS,
        )
        whole = CheckBox(
            _("Send the files that I tick as they are"), lambda: self._as_they_are, self._choose_as_they_are
        )
        recorded = CheckBox(
            _("Add a recording of it in play"), lambda: self._recorded, self._choose_recording
        )
        save = Action(_("Save..."), self._ask_where)
        amiga = Action(_("For an Amiga..."), partial(for_an_amiga, shop.context, parcel.pack.path))
        self.show(
            Label(self._summary, letters=_LETTERS),
            self.list,
            Text(
                _("Pictures and sounds go without hidden layers or private tags. Your files do not change.")
            ),
            *([whole] if len(self._names) > self._going else []),
            *([recorded] if parcel.takes_previews else []),
            Buttons(save, amiga, Action(_("Cancel"), self.cancel)),
            focus=save,
        )

    def _describe(self, row: int) -> tuple[str, str]:
        name = self._names[row]
        if row >= self._going:
            return readable(name), _("not used")
        return name, kilobytes(len(self._parcel.files[name]))

    def _summary(self) -> str:
        going = self._going + len(self._ticked)
        message = _("Files that will go: {going}. Files that stay behind: {staying}.")
        return message.format(going=going + self._recorded, staying=len(self._names) - going)

    def _choose_as_they_are(self, as_they_are: bool) -> None:
        self._as_they_are = as_they_are

    def _choose_recording(self, recorded: bool) -> None:
        self._recorded = recorded

    def _zipped(self, also: list[str]) -> bytes:
        recording = b""
        if self._recorded:
            with tempfile.TemporaryDirectory() as folder:
                loaded, gif = load_pack(self._parcel.pack.path, silent=True), Path(folder, RECORDING)
                self._shop.context.save_recording(loaded, clips.demo(), clips.Look(), gif)
                recording = gif.read_bytes()
        return self._parcel.zipped(also, as_they_are=self._as_they_are, recording=recording)

    def _ask_where(self) -> None:
        name = f"{safe_name(self._parcel.pack.name, 'pack')}.zip"
        ask_where(self._shop.ui, _("Save the zip to share"), name, self._save)

    def _save(self, out: Path) -> None:
        """It stays open until the zip is written, so that a failure loses no ticks."""
        ui, also = self._shop.ui, [self._names[row] for row in sorted(self._ticked)]

        def write(data: bytes) -> None:
            save = partial(save_file, out, data, force=True)
            ui.work(_("Share"), save, lambda _none: saved(len(data)), cancellable=False)

        def saved(size: int) -> None:
            self.close()
            if self._recorded:
                say_saved(ui, _("Share"), out, size)
            else:
                ui.tell(_("Saved {path}").format(path=out))

        ui.work(_("Share"), partial(self._zipped, also), write)
