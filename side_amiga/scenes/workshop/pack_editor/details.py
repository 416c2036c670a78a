"""A pack's name, author, version and description."""

from collections.abc import Callable, Mapping
from functools import partial

from side_amiga.base import limits
from side_amiga.base.i18n import _
from side_amiga.base.text import folded
from side_amiga.intuition.events import Key
from side_amiga.intuition.gadgets import Action, Buttons, Form, TextField
from side_amiga.intuition.requesters.prompt import Prompt
from side_amiga.intuition.requesters.requester import Requester
from side_amiga.packs.library import listing
from side_amiga.packs.pack import Pack
from side_amiga.scenes.workshop.common import Workshop

_LONGEST_TEXT = 240

Save = Callable[[Mapping[str, str | None], Callable[[], None]], None]
"""Writes these tooltypes, and then calls what it is given."""


class Details(Requester):
    def __init__(self, shop: Workshop, pack: Pack, save: Save) -> None:
        super().__init__(_("Details"), width=520)
        self._shop, self._save = shop, save
        rows = {
            "NAME": (_("Name"), pack.name, limits.NAME_LENGTH),
            "AUTHOR": (_("Author"), pack.author, _LONGEST_TEXT),
            "VERSION": (_("Version"), pack.version, limits.NAME_LENGTH),
            "DESCRIPTION": (_("Description"), pack.description, _LONGEST_TEXT),
        }
        self.fields = {
            key: TextField(length, partial(self._enter, key, name, length), text)
            for key, (name, text, length) in rows.items()
        }
        self._before = {key: field.text for key, field in self.fields.items()}
        self._saving = Action(_("Save"), self._accept)
        self.show(
            Form(*((rows[key][0], field) for key, field in self.fields.items())),
            Buttons(self._saving, Action(_("Cancel"), self.cancel)),
        )

    def key(self, key: Key) -> None:
        if key.name == "down" and self.focus is self.fields["DESCRIPTION"]:
            self.focus_on(self._saving)  # Cancel lies straight below, and would lose what was spelled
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
        self._save({key: text or None for key, text in texts.items()}, self.close)
