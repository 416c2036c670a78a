"""One-line edit boxes."""

from string import ascii_lowercase, ascii_uppercase, digits

from pygame import Rect, Surface

from squared_win.errors import is_text
from squared_win.win98 import clipboard, font, style
from squared_win.win98.style import Point
from squared_win.win98.widget import Action, Widget, nothing

HEIGHT = 21

_LETTERS = ascii_uppercase + digits + "- " + ascii_lowercase  # those that a gamepad can spin through


class Field(Widget):
    takes_focus = True

    def __init__(
        self, text: str, at: Point, width: int, changed: Action = nothing, longest: int = 1024
    ) -> None:
        super().__init__(Rect(at, (width, HEIGHT)))
        self.inside = self.rect.inflate(-8, -8)
        self.changed = changed
        self.longest = longest
        self.show(text)

    def show(self, text: str) -> None:
        """Replaces the text, and selects it all."""
        self.text = text
        self.first = self.anchor = 0  # the first letter in view; the selection's fixed end
        self._move_caret(len(text), select=True)

    def boxes(self) -> list[Rect]:
        return [self.rect, self.inside]

    def focus(self) -> None:
        super().focus()
        self.show(self.text)

    def type(self, text: str) -> None:
        start, end = sorted((self.anchor, self.caret))
        text = "".join(filter(is_text, text))[: max(0, self.longest - len(self.text) + end - start)]
        self.text = self.text[:start] + text + self.text[end:]
        self._move_caret(start + len(text), select=False)
        self.changed()

    def key(self, key: str) -> bool:
        goals = {"Left": self.caret - 1, "Right": self.caret + 1, "Home": 0, "End": len(self.text)}
        if (plain := key.removeprefix("Shift+")) in goals:
            self._move_caret(goals[plain], select=plain != key)
        elif plain in ("Backspace", "Delete"):
            if self.anchor == self.caret:
                self._move_caret(goals["Left" if plain == "Backspace" else "Right"], select=True)
            self.type("")
        elif key == "Ctrl+V":
            self.type(clipboard.get())
        elif key in ("Ctrl+C", "Ctrl+X"):
            selected = self.text[slice(*sorted((self.anchor, self.caret)))]
            if selected and clipboard.put(selected) and key == "Ctrl+X":
                self.type("")
        elif key == "Ctrl+A":
            self.show(self.text)
        elif key == "NewLetter":
            self.type(_LETTERS[0])
        elif key in ("NextLetter", "PreviousLetter"):
            self._spin(1 if key == "NextLetter" else -1)
        else:
            return False
        return True

    def _spin(self, by: int) -> None:
        """Change the letter before the caret, as on an arcade machine."""
        self.anchor = max(0, self.caret - 1)
        letter = self.text[self.anchor : self.caret] or "?"
        self.type(_LETTERS[(_LETTERS.find(letter) + by) % len(_LETTERS)])

    def press(self, at: Point, double: bool) -> Widget | None:
        if double:
            self.show(self.text)
            return None
        self._move_caret(self._letter_at(at), select=False)
        return self

    def drag(self, at: Point) -> None:
        self._move_caret(self._letter_at(at), select=True)

    def _letter_at(self, at: Point) -> int:
        if at[0] < self.rect.x:
            return self.first - 1
        return self.first + font.fitting(self.text[self.first :], at[0] - self.inside.x + 2)

    def _move_caret(self, to: int, select: bool) -> None:
        self.caret = max(0, min(to, len(self.text)))
        if not select:
            self.anchor = self.caret
        behind = font.fitting(self.text[: self.caret][::-1], self.inside.w - 1)
        tail = font.fitting(self.text[::-1], self.inside.w - 1)
        self.first = max(min(self.first, self.caret, len(self.text) - tail), self.caret - behind)

    def draw(self, surface: Surface) -> None:
        style.bevel(surface, self.rect, style.FIELD, style.PANE)
        shown = self.text[self.first :]
        shown = shown[: font.fitting(shown, self.inside.w)]
        font.write(surface, shown, self.inside.topleft, style.PANE_TEXT)
        if self.focused:
            start, end = sorted(max(0, at - self.first) for at in (self.anchor, self.caret))
            left = self.inside.x + font.width(shown[:start])
            mark = Rect(left, self.inside.y, font.width(shown[start:end]) or 1, font.LINE)
            style.paint(surface, style.SELECTION if end > start else style.PANE_TEXT, mark)
            font.write(surface, shown[start:end], mark.topleft, style.SELECTED_TEXT)


class NumberField(Field):
    """A field with up and down arrows. It takes any text, so that its dialog can say what is wrong."""

    def __init__(self, value: int, at: Point, highest: int, changed: Action, lowest: int = 1) -> None:
        super().__init__(str(value), at, 56, changed, longest=8)
        self.inside.w -= 16
        self.lowest, self.highest = lowest, highest
        self.arrows = {
            1: Rect(self.rect.right - 17, self.rect.y + 2, 15, 8),
            -1: Rect(self.rect.right - 17, self.rect.y + 10, 15, 9),
        }
        self.held = 0

    def boxes(self) -> list[Rect]:
        return [*super().boxes(), *self.arrows.values()]

    def step(self, by: int) -> None:
        value = int(self.text) if self.text.strip().isdecimal() else 0
        self.show(str(max(self.lowest, min(value + by, self.highest))))
        self.changed()

    def key(self, key: str) -> bool:
        if key not in ("Up", "Down"):
            return super().key(key)
        self.step(1 if key == "Up" else -1)
        return True

    def wheel(self, across: int, down: int) -> None:
        self.step(-down)

    def press(self, at: Point, double: bool) -> Widget | None:
        self.held = next((by for by, arrow in self.arrows.items() if arrow.collidepoint(at)), 0)
        self.repeat()
        return self if self.held else super().press(at, double)

    def repeat(self) -> None:
        if self.held:
            self.step(self.held)

    def drag(self, at: Point) -> None:
        if not self.held:
            super().drag(at)

    def release(self, at: Point) -> None:
        self.held = 0

    def draw(self, surface: Surface) -> None:
        super().draw(surface)
        for by, arrow in self.arrows.items():
            style.bevel(surface, arrow, style.PRESSED if self.held == by else style.WINDOW)
            tip = arrow.y + (2 if by > 0 else 5)
            for row in range(3):
                style.paint(surface, style.TEXT, Rect(arrow.centerx - row, tip + by * row, 2 * row + 1, 1))
