"""A requester for one line of text."""

from collections.abc import Callable

from side_amiga.base.i18n import _
from side_amiga.intuition.events import Input, Key, Typed
from side_amiga.intuition.gadgets import Action, Box, Buttons, LetterPicker, Text, TextField
from side_amiga.intuition.requesters.requester import Requester


class Prompt(Requester):
    """`then` gets the text if OK is chosen. Its letters are for a gamepad or a mouse."""

    def __init__(
        self,
        title: str,
        question: str,
        offered: str,
        length: int,
        then: Callable[[str], object],
        keys: str = LetterPicker.TEXT,
    ) -> None:
        super().__init__(title)
        self._then = then
        self.field = TextField(length, self._accept)
        self.field.show(offered, offered=True)
        buttons = Buttons(Action(_("OK"), self._accept), Action(_("Cancel"), self.cancel))
        self.show(
            Box(Text(question, letters=36, align="center")),
            self.field,
            LetterPicker(self.field, keys),
            buttons,
        )

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed) and event.text.strip():
            self.focus = self.field
        super().handle(event)

    def key(self, key: Key) -> None:
        if key.name == "backspace":
            self.field.key(key)
        elif key.pad and key.name == "f10":
            self._accept()
        else:
            super().key(key)

    def _accept(self) -> None:
        self.close()
        self._then(self.field.text.strip())
