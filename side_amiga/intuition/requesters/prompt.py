"""A requester for one line of text."""

from collections.abc import Callable

from side_amiga.base.i18n import _
from side_amiga.intuition.events import Device, Input, Key, Typed
from side_amiga.intuition.gadgets import Action, Box, Buttons, LetterPicker, Text, TextField
from side_amiga.intuition.requesters.requester import Requester


class Prompt(Requester):
    """`then` gets the text if OK is chosen. A gamepad gets `keys` on the screen to spell with."""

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
        self.field = TextField(length, self.accept)
        self.field.show(offered, offered=True)
        self.letters, self.ok = LetterPicker(self.field, keys), Action(_("OK"), self.accept)
        self._question = Box(Text(question, letters=36, align="center"))
        self._buttons = Buttons(self.ok, self.refusal())
        self.show(self._question, self.field, self._buttons)

    def refusal(self) -> Action:
        return Action(_("Cancel"), self.cancel)

    def opened(self, device: Device) -> None:
        super().opened(device)
        if device == "pad":
            self.show(self._question, self.field, self.letters, self._buttons)

    def handle(self, event: Input) -> None:
        if isinstance(event, Key) and event.pad and self.letters not in self.gadgets:
            Prompt.opened(self, "pad")
        if isinstance(event, Typed) and event.text.strip():
            self.focus = self.field
        super().handle(event)

    def key(self, key: Key) -> None:
        if key.name == "backspace":
            self.field.key(key)
        elif key.pad and key.name == "f10":
            self.accept()
        else:
            super().key(key)

    def accept(self) -> None:
        self.close()
        self._then(self.field.text.strip())
