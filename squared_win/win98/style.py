"""The colour scheme, and the edges and patterns that everything is built from."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache

from pygame import Rect, Surface

RGB = tuple[int, int, int]
Point = tuple[int, int]

BLACK = (0x00, 0x00, 0x00)
WHITE = (0xFF, 0xFF, 0xFF)

_EASY_TO_READ = 4.5


class Element:
    """A part of the screen whose colour is up to the scheme. `rgb` says what that is now."""

    def __init__(
        self,
        key: str,
        standard: RGB | Callable[[], RGB],
        ground: "Element | None" = None,
        least_contrast: float = 2,
    ) -> None:
        self.key = key  # its name in a .theme file; empty if it only follows others
        self.standard = standard
        self.ground = ground  # what it must show against, whatever the scheme says
        self.least_contrast = least_contrast

    def chosen(self, colours: "Colours") -> RGB:
        """As the scheme has it, even if it has to be drawn otherwise to be seen."""
        return colours.get(self) or (self.standard() if callable(self.standard) else self.standard)


Colour = RGB | Element
Colours = Mapping[Element, RGB]  # a scheme's; those left out are standard
Bevel = tuple[tuple[Colour, Colour], ...]  # rings from the outside in: top-left, bottom-right

DESKTOP = Element("Background", (0x00, 0x80, 0x80))
FACE = Element("ButtonFace", (0xC0, 0xC0, 0xC0))
HIGHLIGHT = Element("ButtonHilight", WHITE)
LIGHT = Element("ButtonLight", (0xDF, 0xDF, 0xDF))
SHADOW = Element("ButtonShadow", (0x80, 0x80, 0x80))
DARK_SHADOW = Element("ButtonDkShadow", BLACK)
TEXT = Element("ButtonText", BLACK, FACE)
GREY_TEXT = Element("GrayText", (0x80, 0x80, 0x80), FACE, 1.1)
MENU = Element("Menu", (0xC0, 0xC0, 0xC0))
MENU_TEXT = Element("MenuText", BLACK, MENU)
PANE = Element("Window", WHITE)
PANE_TEXT = Element("WindowText", BLACK, PANE)
SELECTION = Element("Hilight", (0x00, 0x00, 0x80), PANE, 1.1)
SELECTED_TEXT = Element("HilightText", WHITE, SELECTION)
TITLE = Element("ActiveTitle", (0x00, 0x00, 0x80))
TITLE_END = Element("GradientActiveTitle", (0x10, 0x84, 0xD0))
TITLE_TEXT = Element("TitleText", WHITE, TITLE)
INACTIVE_TITLE = Element("InactiveTitle", (0x80, 0x80, 0x80))
INACTIVE_TITLE_END = Element("GradientInactiveTitle", (0xB5, 0xB5, 0xB5))
INACTIVE_TITLE_TEXT = Element("InactiveTitleText", (0xC0, 0xC0, 0xC0), INACTIVE_TITLE)
# The light behind disabled text and in a chequer, unless that would outshine the text.
EMBOSSING = Element("", lambda: rgb(HIGHLIGHT if contrast(HIGHLIGHT, FACE) < 2.2 else FACE))

BUTTON: Bevel = ((HIGHLIGHT, DARK_SHADOW), (LIGHT, SHADOW))
PRESSED: Bevel = ((DARK_SHADOW, HIGHLIGHT), (SHADOW, LIGHT))
WINDOW: Bevel = ((LIGHT, DARK_SHADOW), (HIGHLIGHT, SHADOW))
FIELD: Bevel = ((SHADOW, HIGHLIGHT), (DARK_SHADOW, LIGHT))
SUNKEN: Bevel = ((SHADOW, HIGHLIGHT),)
ETCHED: Bevel = ((SHADOW, HIGHLIGHT), (HIGHLIGHT, SHADOW))
RAISED: Bevel = ((HIGHLIGHT, SHADOW),)

_scheme: Colours = {}


def use(colours: Colours) -> None:
    """Whatever is drawn from now on has these."""
    global _scheme
    _scheme = colours
    _resolved.cache_clear()


@contextmanager
def using(colours: Colours) -> Iterator[None]:
    before = _scheme
    use(colours)
    try:
        yield
    finally:
        use(before)


def rgb(colour: Colour) -> RGB:
    return _resolved(colour) if isinstance(colour, Element) else colour


@cache
def _resolved(element: Element) -> RGB:
    chosen, ground = element.chosen(_scheme), element.ground
    if not ground or contrast(chosen, ground) >= element.least_contrast:
        return chosen
    extreme = max(BLACK, WHITE, key=lambda colour: contrast(colour, ground))
    steps = (mix(chosen, extreme, tenths / 10) for tenths in range(1, 10))
    return next((step for step in steps if contrast(step, ground) >= _EASY_TO_READ), extreme)


def mix(start: Colour, end: Colour, share: float) -> RGB:
    red, green, blue = (int(a + (b - a) * share) for a, b in zip(rgb(start), rgb(end), strict=True))
    return red, green, blue


def contrast(one: Colour, other: Colour) -> float:
    """From 1 for two that are equally light, to 21 for black and white."""
    dark, light = sorted((_luminance(one), _luminance(other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour: Colour) -> float:
    red, green, blue = (math.pow(level / 255, 2.2) for level in rgb(colour))
    return 0.21 * red + 0.72 * green + 0.07 * blue


def bevel(surface: Surface, rect: Rect, rings: Bevel, fill: Colour | None = FACE) -> Rect:
    """Draws the edge and returns what is inside it."""
    for top_left, bottom_right in rings:
        paint(surface, top_left, Rect(rect.left, rect.top, rect.w, 1))
        paint(surface, top_left, Rect(rect.left, rect.top, 1, rect.h))
        paint(surface, bottom_right, Rect(rect.left, rect.bottom - 1, rect.w, 1))
        paint(surface, bottom_right, Rect(rect.right - 1, rect.top, 1, rect.h))
        rect = rect.inflate(-2, -2)
    if fill:
        paint(surface, fill, rect)
    return rect


def paint(surface: Surface, colour: Colour, rect: Rect) -> None:
    """`Surface.fill` moves a rectangle that starts off the left or top, where it should cut it."""
    surface.fill(rgb(colour), rect.clip(surface.get_clip()))


def outline(surface: Surface, rect: Rect, colour: Colour, width: int = 1) -> Rect:
    return bevel(surface, rect, ((colour, colour),) * width, None)


def groove(surface: Surface, left: int, top: int, width: int) -> None:
    paint(surface, SHADOW, Rect(left, top, width, 1))
    paint(surface, HIGHLIGHT, Rect(left, top + 1, width, 1))


def focus_box(surface: Surface, rect: Rect, colour: Colour = TEXT) -> None:
    across = [(x, y) for x in range(rect.left, rect.right) for y in (rect.top, rect.bottom - 1)]
    down = [(x, y) for y in range(rect.top, rect.bottom) for x in (rect.left, rect.right - 1)]
    for x, y in across + down:
        if (x + y) % 2:
            surface.set_at((x, y), rgb(colour))


def chequer(surface: Surface, rect: Rect) -> None:
    """A scroll bar's track, or a button that stays down."""
    tile = _chequer_tile(rgb(EMBOSSING), rgb(FACE))
    for top in range(rect.top, rect.bottom, 64):
        for left in range(rect.left, rect.right, 64):
            surface.blit(tile, (left, top), (0, 0, rect.right - left, rect.bottom - top))


@lru_cache(maxsize=4)
def _chequer_tile(odd: RGB, even: RGB) -> Surface:
    tile = Surface((64, 64))
    for at in range(64 * 64):
        y, x = divmod(at, 64)
        tile.set_at((x, y), odd if (x + y) % 2 else even)
    return tile
