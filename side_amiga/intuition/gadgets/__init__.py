"""The toolkit: gadgets, the rows and columns that fit them to their text, and the two skins.

A `Requester` shows a layout in Workbench's skin, and `Controls` lays one on a scene in the game's:

    Column(
        Box(Text(_("Who made it?"))),
        Form((_("Name"), name_field), (_("Shade"), Slider(range(101), read, write, figures=3))),
        Buttons(Action(_("Save"), save, enabled=is_changed, keys=("ctrl+s",)), Action(_("Cancel"), cancel)),
    )

Gadgets keep no values. What is typed `Live` may be a function, which is asked at each drawing.
"""

from side_amiga.intuition.gadgets.base import LINE, Gadget, Live, Painted, Space
from side_amiga.intuition.gadgets.buttons import Action, Button, Buttons, CheckBox, Cycle, LiveButtons, Tabs
from side_amiga.intuition.gadgets.fields import LetterPicker, TextField
from side_amiga.intuition.gadgets.group import Controls
from side_amiga.intuition.gadgets.labels import Label, Text
from side_amiga.intuition.gadgets.layout import Box, Column, Form, Pages, Row
from side_amiga.intuition.gadgets.lists import Lister, TickList
from side_amiga.intuition.gadgets.skins import COMPACT, GAME, QUIET, WORKBENCH
from side_amiga.intuition.gadgets.sliders import Gauge, Knob, Slider

__all__ = [
    "COMPACT", "GAME", "LINE", "QUIET", "WORKBENCH", "Action", "Box", "Button", "Buttons", "CheckBox",
    "Column", "Controls", "Cycle", "Form", "Gadget", "Gauge", "Knob", "Label", "LetterPicker", "Lister",
    "Live", "LiveButtons", "Pages", "Painted", "Row", "Slider", "Space", "Tabs", "Text", "TextField",
    "TickList",
]  # fmt: skip
