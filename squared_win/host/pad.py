"""Turns a gamepad's buttons into keys. What a button stands for depends on what has the keyboard."""

from squared_win.win98.controls.dropdown import DropDown
from squared_win.win98.controls.field import Field, NumberField
from squared_win.win98.controls.listbox import ListBox
from squared_win.win98.controls.radio import RadioGroup
from squared_win.win98.desk import Desk
from squared_win.win98.dialog import Dialog

_ANYWHERE = {
    "up": "Up",
    "down": "Down",
    "left": "Left",
    "right": "Right",
    "a": "Enter",
    "b": "Esc",
    "start": "F10",
}
_ON_PAPER = {"b": "Ctrl+Z", "x": "H", "y": "P", "left shoulder": "Delete", "right shoulder": "T"}
_IN_DIALOG = {"x": "Backspace", "left shoulder": "Shift+Tab", "right shoulder": "Tab"}
_IN_TEXT = {"up": "NextLetter", "down": "PreviousLetter", "y": "NewLetter"}


def key_for(button: str, desk: Desk) -> str:
    """Empty if it means nothing here."""
    keys, top = _ANYWHERE | {"back": "Start" if desk.backdrop else "F3"}, desk.top
    if isinstance(top, Dialog):
        keys |= _IN_DIALOG
        if isinstance(top.current, DropDown | ListBox | NumberField | RadioGroup):  # up and down work these
            keys |= {"left": "Shift+Tab", "right": "Tab"}
        if isinstance(top.current, DropDown):
            keys["a"] = "Space"
        elif isinstance(top.current, Field) and not isinstance(top.current, NumberField):
            keys |= _IN_TEXT
    elif top is desk.layers[0]:
        keys |= _ON_PAPER
    return keys.get(button, "")
