"""The requester that asks who made a high score."""

from collections.abc import Callable

from side_amiga.base import limits
from side_amiga.base.i18n import _, grouped, ngettext
from side_amiga.intuition.events import Device, Input, Key, Pressed, Typed
from side_amiga.intuition.gadgets import Action, LetterPicker
from side_amiga.intuition.requesters.prompt import Prompt

LULL = 35
"""Ticks without a push, after which a player who has lost is taken to have stopped playing."""


class NameEntry(Prompt):
    """`then` gets the name, or None if the score is not wanted."""

    docked = True  # below the words GAME OVER, and its buttons away from where a player clicks

    def __init__(
        self, title: str, place: int, score: int, offered: str, then: Callable[[str | None], None], lost: bool
    ) -> None:
        news = ngettext("Place {place}, with {score} point!", "Place {place}, with {score} points!", score)
        question = news.format(place=place, score=grouped(score)) + "\n" + _("Your name?")
        self._finish = then
        super().__init__(
            title,
            question,
            offered,
            limits.NAME_LENGTH,
            lambda name: then(name or _("Player")),
            LetterPicker.NAMES,
        )
        self._begun = False
        self.busy, self._lull = lost, LULL

    def refusal(self) -> Action:
        return Action(_("Discard"), self._discard)

    def opened(self, device: Device) -> None:
        super().opened(device)
        if device == "pad":
            self.focus_on(self.ok if self.field.text else self.letters)

    def tick(self) -> None:
        self._lull -= 1
        self.busy = self.busy and self._lull > 0

    def handle(self, event: Input) -> None:
        """Until a lull or a letter, input counts as late pushes. A first Space is the one that chose Stop."""
        if isinstance(event, Typed) and event.text[:1].isalpha():
            self.busy = False
        if self.busy and isinstance(event, Pressed | Key | Typed):
            self._lull = LULL
        elif not isinstance(event, Typed) or event.text.strip() or self._begun:
            self._begun |= isinstance(event, Typed | Pressed) or event in (Key("end"), Key("right"))
            super().handle(event)

    def key(self, key: Key) -> None:
        super().key(Key("backspace") if key.pad and key.name == "escape" else key)

    def cancel(self) -> None:
        self.accept()  # Esc is pressed too lightly to cost a score

    def abandon(self) -> None:
        self.accept()

    def _discard(self) -> None:
        self.close()
        self._finish(None)
