"""The standard colour scheme, and the edges and patterns that everything is built from."""

from functools import cache

from pygame import Rect, Surface

Colour = tuple[int, int, int]
Point = tuple[int, int]
Bevel = tuple[tuple[Colour, Colour], ...]  # rings from the outside in: top-left, bottom-right

BLACK = (0x00, 0x00, 0x00)
WHITE = (0xFF, 0xFF, 0xFF)
FACE = (0xC0, 0xC0, 0xC0)
LIGHT = (0xDF, 0xDF, 0xDF)
SHADOW = (0x80, 0x80, 0x80)
SELECTION = (0x00, 0x00, 0x80)
DESKTOP = (0x00, 0x80, 0x80)
ACTIVE_TITLE = (SELECTION, (0x10, 0x84, 0xD0))
INACTIVE_TITLE = (SHADOW, (0xB5, 0xB5, 0xB5))

BUTTON: Bevel = ((WHITE, BLACK), (LIGHT, SHADOW))
PRESSED: Bevel = ((BLACK, WHITE), (SHADOW, LIGHT))
WINDOW: Bevel = ((LIGHT, BLACK), (WHITE, SHADOW))
FIELD: Bevel = ((SHADOW, WHITE), (BLACK, LIGHT))
SUNKEN: Bevel = ((SHADOW, WHITE),)
ETCHED: Bevel = ((SHADOW, WHITE), (WHITE, SHADOW))
RAISED: Bevel = ((WHITE, SHADOW),)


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
    surface.fill(colour, rect.clip(surface.get_clip()))


def outline(surface: Surface, rect: Rect, colour: Colour, width: int = 1) -> Rect:
    return bevel(surface, rect, ((colour, colour),) * width, None)


def groove(surface: Surface, left: int, top: int, width: int) -> None:
    paint(surface, SHADOW, Rect(left, top, width, 1))
    paint(surface, WHITE, Rect(left, top + 1, width, 1))


def focus_box(surface: Surface, rect: Rect, colour: Colour = BLACK) -> None:
    across = [(x, y) for x in range(rect.left, rect.right) for y in (rect.top, rect.bottom - 1)]
    down = [(x, y) for y in range(rect.top, rect.bottom) for x in (rect.left, rect.right - 1)]
    for x, y in across + down:
        if (x + y) % 2:
            surface.set_at((x, y), colour)


def chequer(surface: Surface, rect: Rect) -> None:
    """A scroll bar's track."""
    for top in range(rect.top, rect.bottom, 64):
        for left in range(rect.left, rect.right, 64):
            surface.blit(_chequer_tile(), (left, top), (0, 0, rect.right - left, rect.bottom - top))


@cache
def _chequer_tile() -> Surface:
    tile = Surface((64, 64))
    for at in range(64 * 64):
        y, x = divmod(at, 64)
        tile.set_at((x, y), WHITE if (x + y) % 2 else FACE)
    return tile
