"""Working the palette editor, as a player does."""

from pathlib import Path

from side_amiga.formats import ilbm
from side_amiga.intuition.gadgets import Slider
from side_amiga.packs.library.listing import list_packs
from side_amiga.scenes.workshop.palette_editor.gadgets import HexField
from tests.side.playing import FADE
from tests.side.sheet_kit import good_sheet

OPEN_SKY = 620, 60
GREENS = (15, 56, 15), (48, 98, 48), (139, 172, 15), (155, 188, 15)


def editing_a_sheet(start):
    Path("mine.iff").write_bytes(ilbm.encode(good_sheet()))
    return open_editor(start(pack="mine.iff"))


def swatch(side, index):
    editor = side.requester
    side.click(*editor.swatches.cells[index].move(editor.rect.topleft).center)


def click(side, gadget):
    side.click(*gadget.rect.move(side.requester.rect.topleft).center)


def type_hex(side, text):
    click(side, next(gadget for gadget in side.requester.gadgets if isinstance(gadget, HexField)))
    for letter in text:
        side.type(letter)


def drag(side, number, *parts):
    """The slider of that row, through those parts of its length."""
    rect = [g for g in side.requester.gadgets if isinstance(g, Slider)][number].rect
    rect = rect.move(side.requester.rect.topleft)
    side.button(*rect.center, True)
    for part in parts:
        side.move(rect.left + round(part * rect.width), rect.centery)
    side.button(rect.left + round(parts[-1] * rect.width), rect.centery, False)


def tool(side, group, name):
    side.press(group)
    side.press(name)


def turn_to(side, layer):
    while (title := side.requester.editing.layer.title) != layer:
        side.press(title)


def save_as_new(side, name="", button="Save"):
    side.press(button)
    side.type(name)
    side.press("OK")


def open_editor(side):
    side.key("ctrl+e")
    side.wait(FADE)
    return side


def paint_sky(side, digits):
    side.click(*OPEN_SKY)
    type_hex(side, digits)


def own_packs():
    return sorted(pack.title for pack in list_packs() if not pack.bundled)


def picture(side):
    """The top of the screen, which the editor does not cover."""
    frame = side.director.frame()
    return [frame.palette[index] for index in side.pixels()[640 * 40 : 640 * 98]]
