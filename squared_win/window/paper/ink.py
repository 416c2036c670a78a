"""How the squared paper and what is written on it look."""

from functools import lru_cache

import pygame
from pygame import SRCALPHA, Rect, Surface

from squared_win.board import Board
from squared_win.win98 import font, pictures, style
from squared_win.win98.style import Colour, Point

PAPER = style.WHITE
FAINT_RULING = (0xDC, 0xE8, 0xF4)
RULING = (0x80, 0xA0, 0xC8)
PEN = style.SELECTION
PENCIL = (0xE8, 0x90, 0x90)
RED_PEN = (0xA0, 0x00, 0x00)

GREEN = (0x60, 0xE0, 0x60)
CREAM = (0xFF, 0xF0, 0xC0)
BLUE = (0x30, 0x60, 0xE0)
PALE_GREEN = (0xD0, 0xF4, 0xD0)

_MARKS = {GREEN: "tick", PALE_GREEN: "tick", CREAM: "cross"}
_SQUARE_BY_SIDE = ((5, 48), (7, 40), (12, 32), (16, 24))


def natural_square(board: Board) -> int:
    """Pixels to a square: large on a small board, and always enough for the last number."""
    by_side = next((size for side, size in _SQUARE_BY_SIDE if max(board) <= side), 20)
    return max(by_side, font.width(str(board.area)) + 2)


def rule(surface: Surface, area: Rect, origin: Point, square: int, colour: Colour) -> None:
    area = area.clip(surface.get_clip())
    for x in range(area.left + (origin[0] - area.left) % square, area.right, square):
        surface.fill(colour, (x, area.top, 1, area.h))
    for y in range(area.top + (origin[1] - area.top) % square, area.bottom, square):
        surface.fill(colour, (area.left, y, area.w, 1))


def write_number(surface: Surface, rect: Rect, number: int, highest: int, pen: Colour) -> None:
    image = _number(number, len(str(highest)), rect.w, pen)
    surface.blit(image, (rect.x + (rect.w - image.width) // 2, rect.y + (rect.h - image.height + 1) // 2))


@lru_cache(maxsize=12_000)
def _number(number: int, digits: int, room: int, pen: Colour) -> Surface:
    """In the largest figures that the board's longest number fits in."""
    if room >= max(22, 8 * digits + 4):
        image = font.render(str(number), pen, name="digits.txt")
        image = image.subsurface(0, 0, image.width - 1, image.height)
        return pygame.transform.scale2x(image) if room >= max(44, 16 * digits + 8) else image
    if room >= max(12, font.width(str(number))):
        image = font.render(str(number), pen)
        return image.subsurface(0, 0, image.width - 1, image.height)
    return pictures.picture("bullet", pen)  # zoomed out too far for figures


def write_exits(surface: Surface, rect: Rect, count: int) -> None:
    rect = _corners(rect)
    font.write(surface, str(count), (rect.right - 7, rect.bottom - 12), RED_PEN)


def _corners(rect: Rect) -> Rect:
    """Where there is room, small marks keep clear of the cursor's dotted box."""
    return rect.inflate(-6, -6) if rect.w > 24 else rect


def mark(surface: Surface, rect: Rect, colour: Colour) -> None:
    """Say with a shape what the colour says."""
    if colour == BLUE:
        style.outline(surface, rect, style.BLACK, 1 + (rect.w > 24))
    elif colour in _MARKS:
        pictures.stamp(surface, _MARKS[colour], Rect(_corners(rect).topleft, (9, 9)))


@lru_cache(maxsize=64)
def stroke(across: int, down: int) -> Surface:
    """A line of the path as a picture, because a clipped `draw.line` may choose other pixels."""
    image = Surface((abs(across) + 1, abs(down) + 1), SRCALPHA)
    pygame.draw.line(image, PENCIL, (max(0, -across), max(0, -down)), (max(0, across), max(0, down)))
    return image
