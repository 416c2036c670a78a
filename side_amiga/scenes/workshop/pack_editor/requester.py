"""Packs > Edit: the pack's files on the left, and its problems on the right. Each change is saved at once."""

from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from side_amiga.base.errors import SideError, ignore
from side_amiga.base.files import Location
from side_amiga.base.i18n import N_, _
from side_amiga.base.opener import show_in_folder
from side_amiga.base.text import printable
from side_amiga.base.worker import Job
from side_amiga.intuition.canvas import Sprite
from side_amiga.intuition.font import shorten
from side_amiga.intuition.gadgets import Action, Buttons, Lister, Row
from side_amiga.packs import history
from side_amiga.packs.editable import EditablePack, NewValue, is_editable
from side_amiga.packs.pack import open_pack
from side_amiga.packs.uses import CELLS, FONTS, SONGS, SOUNDS, check_use
from side_amiga.scenes.cues import Audition
from side_amiga.scenes.workshop.common import PART_NAMES, Docked, Workshop
from side_amiga.scenes.workshop.cutter import can_be_cut, open_cutter
from side_amiga.scenes.workshop.history import History, undo
from side_amiga.scenes.workshop.pack_editor.details import Details
from side_amiga.scenes.workshop.pack_editor.layout import Placer
from side_amiga.scenes.workshop.pack_editor.painting import open_in_paint_program
from side_amiga.scenes.workshop.pack_editor.pointing import pointing_at
from side_amiga.scenes.workshop.pack_palette import menu_palette, put_palette_in
from side_amiga.scenes.workshop.problems import can_be_fixed, fix, in_short, worst_first
from side_amiga.scenes.workshop.sharing import share
from side_amiga.sheet.problem import Problem
from side_amiga.tooltypes.keys import CHOSEN_FOR_PACK, OVER_SHEET_KEYS

_KEYS = list(PART_NAMES)
_CHECK = "check the pack"
_LETTERS = 34


class PackEditor(Docked):
    takes_drops = True

    def __init__(self, shop: Workshop, path: Path) -> None:
        super().__init__(shop, "")
        self.folder = EditablePack(path)
        self.pack = open_pack(path, ignore)
        self.problems: list[Problem] = []
        self._checked_version: int | None = None
        self._playing = False
        self._pointer_sprites: list[Sprite] = []
        self._placer: Placer | None = None
        self.files = Lister(
            self._describe_file, self._select_file, self._activate_file, rows=7, letters=_LETTERS
        )
        self.problem_list = Lister(
            self._describe_problem, self._point_at, letters=_LETTERS, empty=self._verdict
        )
        self._read_again()
        self.show(
            Row(self.files, self.problem_list),
            Buttons(
                Action(_("Choose..."), self._choose),
                Action(_("Clear"), self._clear, lambda: self._key in self.pack.values),
                Action(_("Cut..."), lambda: open_cutter(shop, self._key, self._set), self._can_be_cut),
                Action(_("Open"), self._paint, self._has_picture),
                Action(lambda: _("Stop") if self._playing else _("Play"), self._listen, self._has_sound),
                Action(_("Fix"), lambda: fix(shop, self.pack.path), lambda: can_be_fixed(self.problems)),
                Action(_("Undo"), self._undo, lambda: self._undoable is not None, keys=("ctrl+z",)),
                fill=True,
            ),
            Buttons(
                Action(_("Layout..."), self._place),
                Action(_("Details..."), lambda: shop.ui.ask(Details(shop, self.pack, self._set))),
                Action(_("Share..."), lambda: share(shop, self.pack.path)),
                Action(_("History"), lambda: shop.ui.ask(History(shop, self.pack.path, self._brought_back))),
                Action(_("Show Folder"), lambda: show_in_folder(self.folder.folder, shop.ui.warn)),
                Action(_("Close"), self.cancel),
                fill=True,
            ),
            focus=self.files,
        )
        self.files.update(
            len(_KEYS), _KEYS.index("PICTURE" if "PICTURE" in self.pack.values else "BACKGROUND")
        )

    def close(self) -> None:
        super().close()
        self.shop.ui.worker.drop(_CHECK)
        self._stop_playing()

    def tick(self) -> None:
        super().tick()
        in_use = self.shop.settings.pack
        if not in_use or in_use.path != self.pack.path:  # another has been dropped and kept
            self.close()
        elif self._outdated:
            self._checked_version = self.shop.session.loads
            self._read_again()
            self.shop.ui.worker.start(Job(_CHECK, partial(worst_first, self.pack.path), self._checked))

    def idle_ticks(self) -> int:
        """The check follows each save, once the save has been shown."""
        return 1 if self._outdated else super().idle_ticks()

    def sprites(self) -> list[Sprite]:
        if self._placer and not self._placer.closed:
            return []
        return [*super().sprites(), *(self._pointer_sprites if self.active else ())]

    @property
    def _outdated(self) -> bool:
        return self._checked_version != self.shop.session.loads

    @property
    def _key(self) -> str:
        return _KEYS[self.files.cursor or 0]

    @property
    def _heard(self) -> Location | None:
        """The pack's own sound, or else the one that the game would play for it."""
        value = self.shop.settings.value(self._key)
        return value if isinstance(value, Location) else None

    def _has_sound(self) -> bool:
        return self._key in (*SONGS, *SOUNDS) and self._heard is not None

    def _can_be_cut(self) -> bool:
        """The cutter shows what is on the screen, so that must be the pack's own file."""
        file = self.shop.settings.value(self._key)
        return can_be_cut(self._key, file) and file == self.pack.values.get(self._key)

    def _has_picture(self) -> bool:
        file = self.pack.files.get(self._key)
        return can_be_cut(self._key, file) or (
            file is not None and self._key not in (*SONGS, *SOUNDS, *FONTS)
        )

    def _checked(self, problems: list[Problem]) -> None:
        self.problems = problems
        self.problem_list.update(len(problems), None)
        self._point_at(None)
        self.redraw()

    def _read_again(self) -> None:
        with suppress(SideError):  # the check says what is wrong with it
            self.pack = open_pack(self.pack.path, ignore)
        self._undoable = history.last_to_undo(self.pack.path)
        self.title = _("Edit {title}").format(title=self.pack.name)
        self.redraw()

    def _set(self, values: Mapping[str, NewValue], then: Callable[[], None] | None = None) -> None:
        self.shop.write(partial(self.folder.set, values), lambda _result: self._saved(values, then))

    def _clear(self) -> None:
        values = {self._key: None}
        self.shop.write(
            partial(self.folder.set, values, what=N_("Clear")), lambda _result: self._saved(values)
        )

    def _undo(self) -> None:
        if change := self._undoable:
            undo(self.shop, change, partial(self._saved, ()))

    def _brought_back(self, path: Path) -> None:
        """It may now be an archive, or lie elsewhere, and then there is nothing here to edit."""
        if not is_editable(self.pack.path):
            self.close()
        self._saved(())

    def _paint(self) -> None:
        open_in_paint_program(self.shop, self.pack.files[self._key], self.pack.path)

    def _saved(self, keys: Collection[str], then: Callable[[], None] | None = None) -> None:
        self._stop_playing()
        self._read_again()
        self.shop.saved(keys, then)

    def _describe_file(self, index: int) -> tuple[str, str]:
        name, value = _(PART_NAMES[_KEYS[index]]), self.pack.values.get(_KEYS[index], "")
        text = Path(value.name).name if isinstance(value, Location) else str(value)
        return name, shorten(printable(text), _LETTERS - 1 - len(name)) or "-"

    def _select_file(self, index: int) -> None:
        self._stop_playing()
        self.problem_list.update(len(self.problems), None)
        self._point_at(None)
        self.shop.show_part(self._key)

    def _activate_file(self, index: int, again: bool) -> None:
        if again:
            self._choose()

    def _choose(self) -> None:
        key = self._key

        def bring_in(path: Path) -> None:
            hidden: dict[str, NewValue] = dict.fromkeys(OVER_SHEET_KEYS if key == "PICTURE" else ())
            write = partial(self._set, hidden | {key: path}, partial(self.shop.show_part, key))
            self.shop.ui.work(
                _("Looking at the files"), partial(check_use, key, path), lambda _result: write()
            )

        def ask_for_file() -> None:
            self.shop.choose_file(_(PART_NAMES[key]), _("Choose"), bring_in, drawers=key in CELLS)

        def put_in() -> None:
            write = partial(put_palette_in, self.shop, self.pack.path)
            self.shop.write(write, lambda _result: self._saved(CHOSEN_FOR_PACK))

        if key == "PALETTE" and (shown := menu_palette(self.shop, self.pack.path)):
            text = _("Give the pack the palette that you see, {title}?").format(title=shown)
            self.shop.ask(_("Palette"), text, (_("Put It In"), put_in), (_("Choose..."), ask_for_file))
        else:
            ask_for_file()

    def _listen(self) -> None:
        if self._playing:
            self._stop_playing()
            return
        self.shop.context.cues.append(Audition(self._heard, song=self._key in SONGS))
        if self._key in SONGS:
            self._playing = True

    def _stop_playing(self) -> None:
        if self._playing:
            self.shop.context.cues.append(Audition(None))
        self._playing = False

    def _place(self) -> None:
        self.shop.show_part()
        self._placer = Placer(self.shop, self._set)
        self.shop.ui.ask(self._placer)

    def _describe_problem(self, index: int) -> tuple[str, str]:
        problem = self.problems[index]
        text = printable(in_short(problem, self.pack.path))
        return f"{'!' if problem.severity == 'error' else '?'} {text}", ""

    def _verdict(self) -> str:
        checking = self._checked_version is None or self.shop.ui.worker.has(_CHECK)
        return _("Checking...") if checking else _("No problems")

    def _point_at(self, index: int | None) -> None:
        self._pointer_sprites = []
        if index is not None:
            self.shop.show_part()
            self.shop.ui.notices.clear()  # they say the same, and could hide the marks
            problem = self.problems[index]
            text = printable(in_short(problem, self.pack.path))
            sheet = self.shop.context.themes.current.sheet
            self._pointer_sprites = pointing_at(problem.spots, text, sheet.picture, self.rect)
