"""View > Appearance."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Rect, Surface

from squared_win.errors import SquaredError
from squared_win.i18n import _
from squared_win.store import disk
from squared_win.win98 import style
from squared_win.win98.colordialog import ColourDialog
from squared_win.win98.controls.button import Button
from squared_win.win98.controls.dropdown import DropDown
from squared_win.win98.controls.field import Field
from squared_win.win98.controls.listbox import Row
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import Dialog, confirm, message_box
from squared_win.win98.filedialog import FileDialog
from squared_win.win98.style import RGB, Element
from squared_win.win98.widget import Action, Label, Picture
from squared_win.window.appearance import choice, themes
from squared_win.window.appearance.choice import PICTURE_SUFFIXES, Appearance, Reader, Wallpaper
from squared_win.window.appearance.sample import Sample
from squared_win.window.appearance.schemes import ELEMENTS, LONGEST_NAME, Scheme, built_in, standard


class AppearanceDialog(Dialog):
    """Choices show in its sample, and reach the rest of the screen with OK or Apply."""

    def __init__(self, desk: Desk, appearance: Appearance, folder: Callable[[], Path]) -> None:
        """`folder` says where the file dialogs start."""
        super().__init__(desk, _("Appearance"), (304, 290))
        self.appearance, self.folder = appearance, folder
        self.scheme = self._applied = appearance.scheme
        self.wallpaper = appearance.shown_wallpaper
        self._offered: list[Scheme] = [self.scheme]  # listed for now, though they may not be saved
        self._picture = appearance.wallpaper  # the one that the wallpaper's list offers
        self._listed: list[Scheme] = []
        self.sample = self.add(Sample(Rect(8, 7, 288, 130), self._pick))
        self.add(Label(_("&Scheme:"), (8, 147)))
        self.schemes = self.add(DropDown(desk, (74, 143), 222, lambda index: self._try(self._listed[index])))
        commands: dict[str, Action] = {
            _("Sa&ve As..."): self._ask_name,
            _("&Delete"): self._ask_delete,
            _("I&mport..."): self._ask_import,
            _("&Export..."): self._ask_export,
        }
        for count, (label, action) in enumerate(commands.items()):
            self.add(Button(label, (8 + 73 * count, 170), action)).rect.w = 69
        self._delete = self.controls[-3]
        self.add(Label(_("&Item:"), (8, 206)))
        self.items = self.add(DropDown(desk, (74, 202), 149, lambda index: self._refresh()))
        self.items.rows = [Row((_(label),)) for label in ELEMENTS.values()]
        self.swatch = self.add(Picture(Surface((19, 19)), (51, 203)))
        self.add(Button(_("&Color..."), (227, 201), self._ask_colour)).rect.w = 69
        self.add(Label(_("&Wallpaper:"), (8, 234)))
        self.walls = self.add(DropDown(desk, (74, 230), 149, self._choose_wallpaper))
        self.add(Button(_("&Browse..."), (227, 229), self._ask_picture)).rect.w = 69
        self.default = self.add(Button(_("OK"), (59, 260), self._confirm))
        self.add(Button(_("Cancel"), (140, 260), self.close))
        self.add(Button(_("&Apply"), (221, 260), self._apply))
        self._refresh()
        self.show()

    @property
    def element(self) -> Element:
        return list(ELEMENTS)[self.items.index]

    def _take(self, read: Reader, path: Path) -> bool:
        try:
            self.offer(read(path))
        except SquaredError as error:
            complain(self.desk, str(error))
            return False
        return True

    def offer(self, found: Scheme | Wallpaper) -> None:
        if isinstance(found, Wallpaper):
            self.wallpaper = self._picture = found
            self._refresh()
        else:
            self._offered.append(found)
            self.appearance.show(found)
            self._try(found)

    def _try(self, scheme: Scheme) -> None:
        self.scheme = scheme
        self._refresh()

    def _refresh(self) -> None:
        if not self.scheme.name:  # the colours being edited stay in the list while others are looked at
            self._offered = [*(other for other in self._offered if other.name), self.scheme]
        listed = self.appearance.schemes()
        for scheme in self._offered:
            if not scheme.name:
                listed = [other for other in listed if other.name]
            if _place_of(scheme, listed) is None:
                listed.append(scheme)
        self._listed = listed
        self.schemes.rows = [Row((scheme.name or _("(Custom)"),)) for scheme in listed]
        self.schemes.index = _place_of(self.scheme, listed) or 0
        self._delete.enabled = self._is_saved(self.scheme)
        if self._delete.focused and not self._delete.enabled:
            self.give_focus(self.schemes)
        self.walls.rows = [Row((_("(None)"),)), *([Row((self._picture.name,))] if self._picture else [])]
        self.walls.index = int(self.wallpaper is not None)
        swatch = self.swatch.image
        edge = (style.BLACK, style.BLACK), (style.WHITE, style.WHITE)
        style.bevel(swatch, swatch.get_rect(), edge, self.scheme.colour(self.element))
        self.sample.show(self.scheme.colours, self.wallpaper.picture if self.wallpaper else None)
        self.desk.invalidate()

    def _is_saved(self, scheme: Scheme) -> bool:
        return any(
            other.name == scheme.name and other.looks_like(scheme) for other in self.appearance.saved()
        )

    def _pick(self, element: Element) -> None:
        self.items.choose(list(ELEMENTS).index(element))

    def _ask_colour(self) -> None:
        before, offered, element = self.scheme, self._offered, self.element

        def tried(colour: RGB) -> None:
            self._offered = offered
            self._try(before if colour == before.colour(element) else before.recoloured(element, colour))

        ColourDialog(self.desk, _(ELEMENTS[element]), before.colour(element), tried, self.sample.rect)

    def _choose_wallpaper(self, index: int) -> None:
        self.wallpaper = self._picture if index else None
        self._refresh()

    def _ask_picture(self) -> None:
        FileDialog(
            self.desk,
            self.folder(),
            (_("Pictures"), *PICTURE_SUFFIXES),
            partial(self._take, choice.read_wallpaper),
        )

    def _ask_import(self) -> None:
        FileDialog(
            self.desk, self.folder(), (_("Themes"), themes.SUFFIX), partial(self._take, choice.read_theme)
        )

    def _ask_export(self) -> None:
        name = re.sub(r'[\\/:*?"<>|~]', "_", self.scheme.name).strip(". ") or _("My Colors")
        FileDialog(self.desk, self.folder(), (_("Themes"), themes.SUFFIX), self._export, name + themes.SUFFIX)

    def _export(self, path: Path) -> bool:
        text = themes.encode(self.scheme).replace("\n", "\r\n")
        try:  # Windows reads a theme in its old code page, unless it is in UTF-16
            disk.write_atomically(path, text.encode("ascii" if text.isascii() else "utf-16"))
        except SquaredError as error:
            complain(self.desk, str(error))
            return False
        self.appearance.profile.set_folder(path.parent)
        return True

    def _ask_name(self) -> None:
        dialog = Dialog(self.desk, _("Save Scheme"), (260, 92))
        dialog.add(Label(_("&Save this color scheme as:"), (11, 10)))
        own = self.scheme.name not in (scheme.name for scheme in built_in())
        field = dialog.add(
            Field((own and self.scheme.name) or _("My Colors"), (11, 28), 238, longest=LONGEST_NAME)
        )
        dialog.add(Button(_("OK"), (93, 60), lambda: self._save_as(themes.tidy_name(field.text), dialog)))
        dialog.add(Button(_("Cancel"), (174, 60), dialog.close))
        dialog.show()

    def _save_as(self, name: str, asking: Dialog) -> None:
        def save() -> None:
            asking.close()
            self._offered = [
                other for other in self._offered if other is not self.scheme and other.name != name
            ]
            self.appearance.save(scheme := self.scheme._replace(name=name))
            self._try(scheme)

        if not name or name in (scheme.name for scheme in built_in()):
            complain(self.desk, _("Give it a name of its own."))
        elif any(
            other.name == name and not other.looks_like(self.scheme) for other in self.appearance.saved()
        ):
            self._ask(_("There is a scheme called {name} already. Replace it?").format(name=name), save)
        else:
            save()

    def _ask_delete(self) -> None:
        def delete() -> None:
            self.appearance.delete(self.scheme)
            self._offered = [other for other in self._offered if other.name != self.scheme.name]
            self._try(standard())

        self._ask(_("Delete the scheme {name}?").format(name=self.scheme.name or _("(Custom)")), delete)

    def _ask(self, question: str, action: Action) -> None:
        confirm(self.desk, self.title.title, "question", question, action, lossy=True)

    def _apply(self) -> None:
        self.appearance.keep(self.scheme)
        self.appearance.hang(self.wallpaper)
        self._offered = [other for other in self._offered if other is not self.scheme]
        self._applied = self.appearance.scheme
        self._try(self._applied)

    def _confirm(self) -> None:
        self._apply()
        self.close()

    def close(self) -> None:
        self.appearance.show(self._applied)
        super().close()


def complain(desk: Desk, message: str) -> None:
    message_box(desk, _("Appearance"), "error", message)


def _place_of(scheme: Scheme, listed: list[Scheme]) -> int | None:
    """By its colours, since a bundled scheme's name changes with the language. Its name breaks a tie."""
    alike = [index for index, other in enumerate(listed) if other.looks_like(scheme)]
    return next((index for index in alike if listed[index].name == scheme.name), alike[0] if alike else None)
