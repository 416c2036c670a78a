"""The requester that asks who made a high score."""

from collections.abc import Callable

from pygame import Rect

from side_amiga.base import limits
from side_amiga.base.i18n import _, grouped, ngettext
from side_amiga.intuition.events import Input, Key, Pressed, Typed
from side_amiga.intuition.gadgets.simple import button_row, text_box
from side_amiga.intuition.gadgets.text_field import FIELD_HEIGHT, LetterPicker, TextField
from side_amiga.intuition.requesters.requester import DRAG_BAR, MARGIN, Requester


class NameEntry(Requester):
    """`then` gets the name, or None if the score is not wanted."""

    def __init__(
        self, title: str, place: int, score: int, offered: str, then: Callable[[str | None], None], pad: bool
    ) -> None:
        super().__init__(title, 320, 134)
        self.rect.top = 100  # under the words GAME OVER
        self._then = then
        self._begun = False
        news = ngettext("Place {place}, with {score} point!", "Place {place}, with {score} points!", score)
        lines = [news.format(place=place, score=grouped(score)), _("Your name?")]
        box = Rect(MARGIN, DRAG_BAR + 3, self.rect.width - 2 * MARGIN, 29)
        line = Rect(box.left, box.bottom + 2, box.width, FIELD_HEIGHT)
        self.field = TextField(line, limits.NAME_LENGTH, self._accept)
        self.field.show(offered, offered=True)
        letters = LetterPicker((box.left + 10, line.bottom + 6), self.field)
        buttons = button_row(self.bottom_row, [(_("OK"), self._accept), (_("Discard"), self._discard)])
        self.gadgets = [text_box(box, lambda: lines), self.field, letters, *buttons]
        self.focus = self.field if not pad else buttons[0] if offered else letters

    def handle(self, event: Input) -> None:
        if isinstance(event, Typed) and event.text.strip():
            self.focus = self.field
        elif isinstance(event, Typed) and not self._begun:  # the Space that ended the game, still held
            return
        self._begun = self._begun or isinstance(event, Typed | Pressed) or event in (Key("end"), Key("right"))
        super().handle(event)

    def key(self, key: Key) -> None:
        if key.name == "backspace" or (key.pad and key.name == "escape"):
            self.field.key(Key("backspace"))
        elif key.pad and key.name == "f10":
            self._accept()
        else:
            super().key(key)

    def cancel(self) -> None:
        self._accept()  # Esc is pressed too lightly to cost a score

    def abandon(self) -> None:
        self._accept()

    def _discard(self) -> None:
        self.close()
        self._then(None)

    def _accept(self) -> None:
        self.close()
        self._then(self.field.text.strip() or _("Player"))
