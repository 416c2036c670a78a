"""The elements that a scheme colours, and the schemes that come with Squared."""

from typing import NamedTuple

from squared_win.i18n import N_, _
from squared_win.win98 import style
from squared_win.win98.style import BLACK, RGB, WHITE, Colours, Element
from squared_win.window.paper import ink

LONGEST_NAME = 40

WINDOW_ELEMENTS = {
    style.DESKTOP: N_("Desktop"),
    style.TITLE: N_("Title Bar"),
    style.TITLE_END: N_("Title Bar, Right End"),
    style.TITLE_TEXT: N_("Title Bar Text"),
    style.INACTIVE_TITLE: N_("Inactive Title Bar"),
    style.INACTIVE_TITLE_END: N_("Inactive Title, Right End"),
    style.INACTIVE_TITLE_TEXT: N_("Inactive Title Text"),
    style.FACE: N_("3D Objects"),
    style.HIGHLIGHT: N_("3D Highlight"),
    style.LIGHT: N_("3D Light"),
    style.SHADOW: N_("3D Shadow"),
    style.DARK_SHADOW: N_("3D Dark Shadow"),
    style.TEXT: N_("Dialog Text"),
    style.GREY_TEXT: N_("Disabled Text"),
    style.MENU: N_("Menu"),
    style.MENU_TEXT: N_("Menu Text"),
    style.SELECTION: N_("Selected Items"),
    style.SELECTED_TEXT: N_("Selected Text"),
    style.PANE: N_("Lists and Fields"),
    style.PANE_TEXT: N_("List and Field Text"),
}
PAPER_ELEMENTS = {
    ink.PAPER: N_("Paper"),
    ink.RULING: N_("Paper's Lines"),
    ink.CREAM: N_("Cream: You May Not"),
    ink.GREEN: N_("Green: You May"),
    ink.BLUE: N_("Blue: Last Number"),
    ink.PEN: N_("Pen"),
    ink.PUZZLE_PEN: N_("Pen in Puzzles"),
    ink.PRINT: N_("Given Numbers"),
    ink.GOAL: N_("Next Given Number"),
    ink.PENCIL: N_("Pencil Marks"),
    ink.PATH: N_("Path"),
    ink.RED_PEN: N_("Red Pen"),
}
ELEMENTS = WINDOW_ELEMENTS | PAPER_ELEMENTS


class Scheme(NamedTuple):
    name: str  # empty for colours that have not been saved under one
    colours: Colours

    def colour(self, element: Element) -> RGB:
        return element.chosen(self.colours)

    def looks_like(self, other: "Scheme") -> bool:
        return all(self.colour(element) == other.colour(element) for element in ELEMENTS)

    def recoloured(self, element: Element, colour: RGB) -> "Scheme":
        """As in Windows, the 3D objects take their edges and the menus with them."""
        return Scheme(
            "", {**self.colours, **(_faced(colour) if element is style.FACE else {element: colour})}
        )


def _faced(face: RGB) -> dict[Element, RGB]:
    shadow = style.mix(face, BLACK, 0.38)
    return {
        style.FACE: face,
        style.MENU: face,
        style.HIGHLIGHT: style.mix(face, WHITE, 0.6 if style.contrast(face, BLACK) > 3 else 0.3),
        style.LIGHT: face,
        style.SHADOW: shadow,
        style.GREY_TEXT: shadow,
    }


def _colours(elements: tuple[Element, ...], text: str) -> dict[Element, RGB]:
    levels = (bytes.fromhex(word) for word in text.split())
    return {element: (red, green, blue) for element, (red, green, blue) in zip(elements, levels, strict=True)}


def _scheme(window: str, paper: str) -> dict[Element, RGB]:
    """The inactive title bar and the selection follow from the rest."""
    colours = _colours((style.DESKTOP, style.FACE, style.TITLE, style.TITLE_END), window)
    colours |= _faced(colours[style.FACE])
    colours[style.SELECTION] = colours[style.TITLE]
    colours[style.INACTIVE_TITLE] = colours[style.SHADOW]
    colours[style.INACTIVE_TITLE_END] = style.mix(colours[style.SHADOW], colours[style.FACE], 0.75)
    colours[style.INACTIVE_TITLE_TEXT] = colours[style.HIGHLIGHT]
    return colours | _colours((ink.PAPER, ink.RULING, ink.PEN, ink.CREAM, ink.GREEN, ink.BLUE), paper)


def _dark(text: str) -> dict[Element, RGB]:
    """Light writing, for a dark face and paper."""
    colours = _colours((style.TEXT, style.GREY_TEXT, style.PANE, ink.PUZZLE_PEN, ink.RED_PEN), text)
    return colours | dict.fromkeys((style.MENU_TEXT, style.PANE_TEXT, ink.PRINT), colours[style.TEXT])


def _outlined(line: RGB, face: RGB) -> dict[Element, RGB]:
    """Flat, with one strong line round everything."""
    lines, faces = (style.HIGHLIGHT, style.SHADOW, style.DARK_SHADOW), (style.LIGHT,)
    return dict.fromkeys(lines, line) | dict.fromkeys(faces, face)


def standard() -> Scheme:
    return Scheme(_("Standard"), {})


def built_in() -> list[Scheme]:
    chalk = _dark("f0f0e8 909890 202824 a0d8ff ff9c90")
    white_on_black = _dark("ffffff 00e000 000000 00ffff ff8080") | _outlined(WHITE, BLACK)
    white_on_black |= {style.INACTIVE_TITLE_TEXT: WHITE}
    black_on_white = _outlined(BLACK, WHITE) | {style.GREY_TEXT: (112, 112, 112)}
    return [
        standard(),
        Scheme(
            _("Sandstone"),
            _scheme("9c7c54 d8ccb4 803c18 d09850", "fffaec c0a880 502810 ffe0b0 88d070 2c68b8"),
        ),
        Scheme(
            _("Harbor"), _scheme("284868 a8bccc 183c68 58a0c8", "f8fcff 88a8c8 102858 fff0c0 60d8a0 2060c0")
        ),
        Scheme(
            _("Moss"), _scheme("405c38 b0c0a0 285028 80a858", "fbfdf0 98b888 204020 f8e8b0 70d850 3868b0")
        ),
        Scheme(
            _("Heather"), _scheme("584870 c4b8d0 582880 c078b0", "fffaff b098c8 402070 ffe4b8 78dc88 5050d0")
        ),
        Scheme(
            _("Blackboard"),
            _scheme("503820 485450 80501c c89040", "24382e 587868 f4f4e8 686040 288040 3068c0") | chalk,
        ),
        Scheme(
            _("High Contrast Black"),
            _scheme("000000 000000 6000a0 6000a0", "000000 a0a0a0 ffff00 703000 006800 0040ff")
            | white_on_black,
        ),
        Scheme(
            _("High Contrast White"),
            _scheme("ffffff ffffff 000000 000000", "ffffff 000000 000000 ffd060 40e040 0020c0")
            | black_on_white,
        ),
    ]
