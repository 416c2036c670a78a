"""Game > Information: Workbench's window for an icon's tooltypes."""

from pathlib import Path

from pygame import Rect, Surface

from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.intuition.gadgets import (
    Action,
    Box,
    Button,
    Buttons,
    Column,
    Label,
    Lister,
    Painted,
    Row,
    Space,
    Text,
    TextField,
)
from side_amiga.intuition.requesters.prompt import Prompt
from side_amiga.intuition.requesters.requester import Requester
from side_amiga.packs.uses import CELLS
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.information.help import HELP
from side_amiga.scenes.workshop.information.icon import icon_surface
from side_amiga.settings.tooltypes_file import TooltypesFile
from side_amiga.tooltypes.editing import example_of, key_of
from side_amiga.tooltypes.keys import FILE_KEYS, OVER_SHEET_KEYS

_LONGEST_LINE = 4200  # a key and the longest path
_ICON_SIZE = 88, 39


class Information(Requester):
    def __init__(self, shop: Workshop) -> None:
        super().__init__(_("Information: Side (Tool)"), width=560)
        self._shop = shop
        self._file = TooltypesFile(shop.settings.tooltypes)
        self._line: int | None = None
        """The line that the field holds; None for a new one."""
        self._faults: dict[int | None, str] = {}
        self.list = Lister(self._describe, self._select, self._activate, rows=10)
        self.field = TextField(_LONGEST_LINE, self._enter)
        changeable = not self._file.icon
        self.field.enabled = lambda: changeable
        actions = (
            Action(_("New"), self._new, changeable),
            Action(_("Del"), self._delete, lambda: changeable and self._line is not None),
            Action(
                _("Choose..."),
                self._choose,
                lambda: changeable and self._key in (*FILE_KEYS, "PALETTE", "PACK"),
            ),
        )
        facts = Column(
            Label(lambda: printable(str(self._file.path)), keep_end=True), Text(self._remark, lines=3)
        )
        icon = Painted(_ICON_SIZE, self._paint_icon)
        self.show(
            Row(
                Column(Box(icon, padding=(4, 2)), _("Tool Types:"), *map(Button, actions), Space(tall=True)),
                Column(Box(facts), Column(self.list, self.field, gap=0)),
            ),
            Box(Text(self._help, lines=2)),
            Buttons(Action(_("Save"), self._save, changeable), Action(_("Cancel"), self.cancel)),
            focus=self.list,
        )
        self._show(min(self._file.rows(), key=lambda line: not self._fault(line), default=None))

    @property
    def _key(self) -> str:
        return key_of(self.field.text) or example_of(self.field.text) or ""

    def _fault(self, line: int) -> str:
        """An icon is full of other programs' lines, and cannot be mended here."""
        return "" if self._file.icon else printable(self._file.fault(line))

    def _help(self) -> str:
        if self._faults.get(self._line):
            return self._faults[self._line]
        if self._key not in HELP:
            return "" if self._file.icon else _("Write KEY=VALUE, and press Return.")
        off = _("Take the brackets off to use it.") if example_of(self.field.text) else ""
        return f"{_(HELP[self._key])} {off}"

    def _paint_icon(self, surface: Surface, rect: Rect) -> None:
        icon = icon_surface(self._file.icon, self._shop.context.scenes.top.colors(), rect.size)
        surface.blit(icon, icon.get_rect(center=rect.center))

    def _remark(self) -> str:
        if self._file.icon:
            return _("This is a real Amiga icon, so it is shown and not changed.")
        if self._file.path != self._shop.settings.tooltypes:
            return _("Save makes this file of your own, from the bundled one.")
        return ""

    def _show(self, line: int | None) -> None:
        self._rows, self._line = self._file.rows(), line
        self._faults = {row: self._fault(row) for row in self._rows}
        self.list.update(len(self._rows), None if line is None else self._rows.index(line))
        self.field.show("" if line is None else self._file.text(line))
        self.redraw()

    def _describe(self, index: int) -> tuple[str, str]:
        line = self._rows[index]
        return printable(self._file.text(line)), "!" if self._faults[line] else ""

    def _commit(self) -> bool:
        """Take what is in the field. If it is refused, a requester says why and the field keeps it."""
        text = self.field.text.strip()
        if text and (self._line is None or text != self._file.text(self._line)):
            self.list.update(len(self._rows), None if self._line is None else self._rows.index(self._line))
            with self._shop.ui.attempt():
                self._show(self._file.put(self._line, text))
                return True
            self.focus = self.field
            return False
        return True

    def _select(self, index: int) -> None:
        line = self._rows[index]
        if self._commit():
            self._show(line)

    def _activate(self, index: int, again: bool) -> None:
        if again and not self._file.icon:
            self._edit()

    def _edit(self) -> None:
        def spelled(text: str) -> None:
            self.field.show(text)
            self._commit()

        if self._shop.ui.device == "pad":
            self._shop.ui.ask(Prompt(_("Tool Types:"), self._help(), self.field.text, _LONGEST_LINE, spelled))
        else:
            self.focus = self.field

    def _enter(self) -> None:
        if self._shop.ui.device == "pad":
            self._edit()
        elif self._commit():
            self.focus = self.list

    def _new(self) -> None:
        if self._commit():
            self._show(None)
            self._edit()

    def _delete(self) -> None:
        assert self._line is not None
        index = self._rows.index(self._line)
        self._file.remove(self._line)
        rows = self._file.rows()
        self._show(rows[min(index, len(rows) - 1)] if rows else None)

    def _choose(self) -> None:
        key = self._key

        def chosen(path: Path) -> None:
            self.field.show(self._file.naming(key, path))
            self._commit()

        self._shop.choose_file(key, _("Choose"), chosen, drawers=key in (*CELLS, "PACK"))

    def _save(self) -> None:
        if not self._commit():
            return
        if self._file.saved_by_another:
            text = _("{name} has been saved by another program meanwhile.").format(name=self._file.path.name)
            self._shop.ask(_("Save"), text, (_("Replace"), self._write))
        else:
            self._write()

    def _write(self) -> None:
        self._shop.write(self._file.save, self._written)

    def _written(self, _result: None) -> None:
        shop = self._shop
        self.close()
        changed = self._file.changed_keys
        own_art = not changed.isdisjoint(("PICTURE", *OVER_SHEET_KEYS))  # a remembered pack gives way to that
        selection = shop.session.selection.without_choices(changed | {"PACK"} if own_art else changed)
        shop.session.select(selection.without_choices_for_pack(shop.session.pack_name, changed), self._saved)

    def _saved(self) -> None:
        shop, path = self._shop, self._file.path
        if shop.settings.tooltypes == path:
            shop.ui.tell(_("Saved {path}").format(path=path))
        else:
            message = _("while Side is started from this folder, it uses {path} instead")
            shop.ui.warn(message.format(path=shop.settings.tooltypes))
