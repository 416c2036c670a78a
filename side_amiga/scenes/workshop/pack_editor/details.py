"""A pack's name, author, version and description."""

from collections.abc import Callable, Mapping
from functools import partial

from pygame import Rect

from side_amiga.base import limits
from side_amiga.base.i18n import _
from side_amiga.base.text import folded
from side_amiga.intuition.events import Key
from side_amiga.intuition.gadgets.simple import button_row, caption
from side_amiga.intuition.gadgets.text_field import FIELD_HEIGHT, TextField
from side_amiga.intuition.requesters.prompt import Prompt
from side_amiga.intuition.requesters.requester import DRAG_BAR, MARGIN, Requester
from side_amiga.packs.library import listing
from side_amiga.packs.pack import Pack
from side_amiga.scenes.workshop.common import Workshop

_LONGEST_TEXT = 240


class Details(Requester):
    """The requester for a pack's name, author and other words."""

    def __init__(self, shop: Workshop, pack: Pack, save: Callable[[Mapping[str, str | None]], None]) -> None:
        super().__init__(_("Details"), 520, 96)
        self._shop, self._save = shop, save
        rows = {
            "NAME": (_("Name"), pack.name, limits.NAME_LENGTH),
            "AUTHOR": (_("Author"), pack.author, _LONGEST_TEXT),
            "VERSION": (_("Version"), pack.version, limits.NAME_LENGTH),
            "DESCRIPTION": (_("Description"), pack.description, _LONGEST_TEXT),
        }
        left = MARGIN + 8 * max(len(name) for name, _text, _length in rows.values()) + 8
        self.fields: dict[str, TextField] = {}
        for number, (key, (name, text, length)) in enumerate(rows.items()):
            rect = Rect(
                left, DRAG_BAR + 4 + number * (FIELD_HEIGHT + 2), self.bottom_row.right - left, FIELD_HEIGHT
            )
            field = self.fields[key] = TextField(rect, length, partial(self._enter, key, name, length))
            field.show(text)
            self.gadgets += [caption(left - 8 * len(name) - 6, rect.top + 3, name), field]
        self._before = {key: field.text for key, field in self.fields.items()}
        self._buttons = button_row(self.bottom_row, [(_("Save"), self._accept), (_("Cancel"), self.cancel)])
        self.gadgets += self._buttons
        self.focus = self.fields["NAME"]

    def key(self, key: Key) -> None:
        if key.name == "down" and self.focus is self.fields["DESCRIPTION"]:
            self.focus = self._buttons[0]  # Cancel lies straight below, and would lose what was spelled
        else:
            super().key(key)

    def _enter(self, key: str, name: str, length: int) -> None:
        field = self.fields[key]

        def spelled(text: str) -> None:
            field.show(text)
            self.redraw()

        if self._shop.ui.device == "pad":
            self._shop.ui.ask(Prompt(self.title, name, field.text, length, spelled))
        else:
            self._accept()

    def _accept(self) -> None:
        texts = {
            key: field.text.strip() for key, field in self.fields.items() if field.text != self._before[key]
        }
        if texts.get("NAME") and folded(texts["NAME"]) != folded(self._before["NAME"]):
            texts["NAME"] = listing.free_title(texts["NAME"])
        with self._shop.ui.attempt():
            self._save({key: text or None for key, text in texts.items()})
            self.close()
