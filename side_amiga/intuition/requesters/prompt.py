"""A requester for one line of text."""

from collections.abc import Callable

from pygame import Rect

from side_amiga.base.i18n import _
from side_amiga.intuition.events import Input, Key, Typed
from side_amiga.intuition.font import wrap
from side_amiga.intuition.gadgets.simple import LINE, button_row, text_box
from side_amiga.intuition.gadgets.text_field import FIELD_HEIGHT, LetterPicker, TextField
from side_amiga.intuition.requesters.requester import DRAG_BAR, MARGIN, Requester

_WIDTH = 320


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
        lines = wrap(question, (_WIDTH - 2 * MARGIN - 16) // 8, 5)
        box = Rect(MARGIN, DRAG_BAR + 3, _WIDTH - 2 * MARGIN, len(lines) * LINE + 9)
        self.field = TextField(Rect(box.left, box.bottom + 2, box.width, FIELD_HEIGHT), length, self._accept)
        self.field.show(offered, offered=True)
        self._letters = LetterPicker((box.left + 10, self.field.rect.bottom + 5), self.field, keys)
        super().__init__(title, _WIDTH, self._letters.rect.bottom + 24)
        self._then = then
        buttons = button_row(self.bottom_row, [(_("OK"), self._accept), (_("Cancel"), self.cancel)])
        self.gadgets = [text_box(box, lambda: lines), self.field, self._letters, *buttons]
        self.focus = self.field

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
