"""How the squared paper and what is written on it look."""

import colorsys
from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import SRCALPHA, Rect, Surface, Vector2

from squared_win.board import Board
from squared_win.win98 import font, pictures, style
from squared_win.win98.style import RGB, Colour, Element, Point

PAPER = Element("Paper", style.WHITE)
RULING = Element("Lines", (0x80, 0xA0, 0xC8))
GREEN = Element("Green", (0x60, 0xE0, 0x60))
CREAM = Element("Cream", (0xFF, 0xF0, 0xC0))
BLUE = Element("Blue", (0x30, 0x60, 0xE0))

PEN = Element("Pen", (0x00, 0x00, 0x80), PAPER)
PUZZLE_PEN = Element("PuzzlePen", (0x00, 0x30, 0xE0), PAPER)  # brighter, to stand apart from the print
PRINT = Element("Print", style.BLACK, PAPER)
GOAL = Element("Goal", (0xFF, 0x80, 0x00), PAPER)
PATH = Element("Path", (0xE8, 0x90, 0x90), PAPER, 1.3)
RED_PEN = Element("RedPen", (0xA0, 0x00, 0x00), PAPER)
PENCIL = Element("Pencil", (0x58, 0x58, 0x58), PAPER, 3)

# These follow the others.
SUPPOSED = Element("", (0xE0, 0x20, 0x20), PAPER, 3)  # a number that a hint tries
GHOST = Element("", (0x10, 0x70, 0x20), GREEN)  # the number that a click would write
ON_BLUE = Element("", style.WHITE, BLUE)
FAINT_RULING = Element("", lambda: style.mix(PAPER, RULING, 0.27))
SHADING = Element("", lambda: style.mix(PAPER, PRINT, 0.125))  # under a given number
PALE_GREEN = Element("", lambda: style.mix(PAPER, GREEN, 0.3))
PALE_BLUE = Element("", lambda: style.mix(PAPER, BLUE, 0.3))

_MARKS = {GREEN: "tick", PALE_GREEN: "tick", CREAM: "cross"}
_SQUARE_BY_SIDE = ((6, 48), (7, 44), (12, 32), (16, 24))
_NARROW_DIGIT = 5
_PENCIL_FIGURES = (  # from a square of this size up: the font, and the room that a mark takes across and down
    (70, "digits.txt", 21, 16),
    (42, "sans.txt", 14, 12),
    (0, "narrow-digits.txt", 13, 9),
)
_PIPS = (  # as on dice and dominoes, by their places on a 3x3 grid
    (), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8), (0, 2, 3, 4, 5, 6, 8),
    (0, 1, 2, 3, 5, 6, 7, 8),
)  # fmt: skip


def natural_square(board: Board) -> int:
    """Pixels to a square: large on a small board, and always roomy enough for the last number."""
    by_side = next((size for side, size in _SQUARE_BY_SIDE if max(board) <= side), 20)
    return max(by_side, least_square(board) + 3)


def least_square(board: Board) -> int:
    """In a smaller square, the numbers of neighbours would run together."""
    return _NARROW_DIGIT * len(str(board.area)) + 2


def rule(surface: Surface, area: Rect, origin: Point, square: int, colour: Colour) -> None:
    area, colour = area.clip(surface.get_clip()), style.rgb(colour)
    for x in range(area.left + (origin[0] - area.left) % square, area.right, square):
        surface.fill(colour, (x, area.top, 1, area.h))
    for y in range(area.top + (origin[1] - area.top) % square, area.bottom, square):
        surface.fill(colour, (area.left, y, area.w, 1))


def write_number(
    surface: Surface, rect: Rect, number: int, highest: int, pen: Colour, halo: Colour | None = None
) -> None:
    """A halo keeps the figures clear of a line that runs under them."""
    image = _number(number, len(str(highest)), rect.w, style.rgb(pen))
    box = image.get_rect(x=rect.x + (rect.w - image.width) // 2, y=rect.y + (rect.h - image.height + 1) // 2)
    if halo:
        style.paint(surface, halo, box.inflate(4, 4).clip(rect))
    surface.blit(image, box)


@lru_cache(maxsize=12_000)
def _number(number: int, digits: int, room: int, pen: RGB) -> Surface:
    """In the largest figures that leave a margin round the board's longest number."""
    if room >= max(22, 8 * digits + 5):
        name = "digits.txt"
    elif room >= max(15, 6 * digits + 7):
        name = "sans.txt"
    elif room >= max(8, _NARROW_DIGIT * digits + 1):
        name = "narrow-digits.txt"
    else:
        return pictures.picture("bullet", pen)  # zoomed out too far for figures
    image = font.render(str(number), pen, name=name)
    image = image.subsurface(0, 0, image.width - 1, image.height)
    if room >= max(42, 16 * digits + 8):
        image = font.doubled(image)
    if room >= max(96, 32 * digits + 24):
        image = font.doubled(image)
    return image


def cursor_box(rect: Rect) -> Rect:
    """As far in from the square's lines as the figures allow."""
    inset = (rect.w > 29) + (rect.w > 36)
    return rect.inflate(-2 * inset, -2 * inset)


def write_exits(surface: Surface, rect: Rect, count: int) -> None:
    """As pips, which nobody takes for a number. A small frame stands for none."""
    pip = max(2, rect.w // 10)
    middle, pitch = Rect(0, 0, pip, pip).move_to(center=rect.center), 2 * pip
    for place in _PIPS[count]:
        style.paint(surface, RED_PEN, middle.move((place % 3 - 1) * pitch, (place // 3 - 1) * pitch))
    if not count:
        style.outline(surface, middle.inflate(pitch, pitch), RED_PEN)


def pencil_in(surface: Surface, rect: Rect, numbers: Sequence[int], pen: Colour = PENCIL) -> None:
    """In small figures, row by row. A dot stands for those that find no room."""
    inside = _corners(rect)
    _least, name, across, down = next(figures for figures in _PENCIL_FIGURES if rect.w >= figures[0])
    columns, rows = max(1, (inside.w + 3) // across), max(1, (inside.h + 1) // down)
    for count, number in enumerate(numbers[: columns * rows]):
        row, column = divmod(count, columns)
        cell = Rect(
            inside.x + across * column + 1, inside.y + down * row + (rect.w > 36), across - 3, down - 1
        )
        if count == columns * rows - 1 < len(numbers) - 1:
            pictures.stamp(surface, "bullet", cell, pen)
        else:
            figures = font.render(str(number), pen, name=name)
            surface.blit(figures, cell, figures.get_bounding_rect())


def cross_out(surface: Surface, rect: Rect, corner: bool = False) -> None:
    """In the `corner`, it leaves a number to be read."""
    box = rect.inflate(-rect.w * 3 // 5, -rect.h * 3 // 5)
    if corner:
        box = Rect(rect.x + 2, rect.y + 2, rect.w // 6, rect.w // 6)
    for start, end in ((box.topleft, box.bottomright), (box.topright, box.bottomleft)):
        draw_line(surface, Vector2(start), Vector2(end), RED_PEN, 2)


def _corners(rect: Rect) -> Rect:
    """Where there is room, small marks keep clear of the cursor's dotted box."""
    return rect.inflate(-6, -6) if rect.w > 24 else rect


def mark(surface: Surface, rect: Rect, colour: Colour) -> None:
    """Say with a shape what the colour says."""
    if colour == BLUE:
        style.outline(surface, rect, PRINT, 1 + (rect.w > 24))
    elif colour in _MARKS:
        pictures.stamp(surface, _MARKS[colour], Rect(_corners(rect).topleft, (9, 9)), PRINT)


def tint(share: float) -> Colour:
    """A pale rainbow, from the tour's first square to its last."""
    red, green, blue = (round(255 * part) for part in colorsys.hsv_to_rgb(0.8 * share, 1, 1))
    return style.mix(PAPER, (red, green, blue), 0.3)


def draw_line(surface: Surface, start: Vector2, end: Vector2, pen: Colour, width: int) -> None:
    across, down = int(end.x - start.x), int(end.y - start.y)
    corner = start.x + min(0, across) - width, start.y + min(0, down) - width
    surface.blit(_stroke(across, down, style.rgb(pen), width), corner)


@lru_cache(maxsize=64)
def _stroke(across: int, down: int, pen: RGB, width: int) -> Surface:
    """A line as a picture, because a clipped `draw.line` may choose other pixels."""
    image = Surface((abs(across) + 2 * width + 1, abs(down) + 2 * width + 1), SRCALPHA)
    start = Vector2(max(0, -across) + width, max(0, -down) + width)
    pygame.draw.line(image, pen, start, start + Vector2(across, down), width)
    return image


def draw_knight(surface: Surface, over: Vector2, square: int, leap: float) -> None:
    """`leap` is how much of a leap it has made, from 0 to 1. It is highest half way."""
    image = pygame.transform.scale_by(pictures.picture("knight"), max(1, (square + 10) // 21))
    surface.blit(image, image.get_rect(center=(over.x, over.y - 2 * square * leap * (1 - leap))))
