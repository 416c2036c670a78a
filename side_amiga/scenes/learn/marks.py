"""What is drawn on and round the well to point something out. No mark relies on its colour alone."""

from collections.abc import Collection, Iterable
from functools import cache, lru_cache
from itertools import compress, product

import pygame
from pygame import Rect, Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, NO_PEN, SCREEN, WHITE, YELLOW, Sprite
from side_amiga.intuition.font import label, with_outline
from side_amiga.rules import well
from side_amiga.rules.demo.pattern import HEIGHT, Pattern
from side_amiga.rules.learn.recipe import KEY_ROW, Position
from side_amiga.rules.well import Cell, Well
from side_amiga.scenes.board.animation import at_rest
from side_amiga.scenes.board.drawing import place
from side_amiga.scenes.board.inks import Light, inks_of
from side_amiga.scenes.learn.captions import Guide, halved
from side_amiga.scenes.theme import CELL, CELL_HEIGHT, CELL_WIDTH, Theme, kept_by_theme
from side_amiga.sheet.pens import CLEAR

_BALLOON = """
    .....###########..
    ....#ooooooooooo#.
    ....#oooooooooooo#
    ....#oooooooooooo#
    ...##oooooooooooo#
    .##oooooooooooooo#
    #oooooooooooooooo#
    #oooooooooooooooo#
    .##oooooooooooooo#
    ...##oooooooooooo#
    ....#oooooooooooo#
    ....#oooooooooooo#
    ....#ooooooooooo#.
    .....###########..
"""
_PLAY = "###....... #####..... #######... ########## #######... #####..... ###......."
_STAR = """
    .......##.......
    ......####......
    ################
    ..############..
    ....########....
    ...####..####...
    ..###......###..
"""
_TICK = """
    ............####
    ..........####..
    ........####....
    ####..####......
    ..######........
    ....##..........
"""
_KEY = """
    ..#####...........
    .##...############
    .##...##....##.##.
    ..#####.....##.##.
"""
_ICONS = {"play": _PLAY, "star": _STAR, "tick": _TICK, "key": _KEY}
_SIDES = (-1, 0), (0, 1), (1, 0), (0, -1)
_MARGIN = 76
"""What the marks beside the well take at most."""


def cell_rect(theme: Theme, x: int, y: int) -> Rect:
    return Rect((theme.well.left + x * CELL_WIDTH, theme.well.bottom - (y + 1) * CELL_HEIGHT), CELL)


def pointed_out(theme: Theme, guide: Guide, aimed: int | None, indent: int) -> list[Sprite]:
    """A square waits at the row that is `aimed` at. `indent` leaves room for what else is beside the well."""
    sprites = contour(theme, guide.cells)
    if len(guide.cells) > well.LINE:  # a line round a cross does not tell inside from outside
        others = sorted(set(product(range(well.COLUMNS), range(well.ROWS))).difference(guide.cells))
        sprites += [Sprite(_veil(), cell_rect(theme, x, y).topleft) for x, y in others]
    if guide.row is not None:
        sprites.append(Sprite(_row_frame(), cell_rect(theme, 0, guide.row).move(-6, -3).topleft))
    if guide.row is not None and guide.row != aimed:
        x, y = cell_rect(theme, 0, guide.row).topleft
        sprites += [Sprite(rimmed_icon("play"), (x - back, y + 4)) for back in (48, 35, 22)]
    for row in sorted(set(guide.way)):
        numbers = ",".join(str(n) for n, pushed in enumerate(guide.way, 1) if pushed == row)
        sprites.append(beside(theme, row, _plaque(numbers), indent))
    return sprites


def contour(theme: Theme, cells: Iterable[Cell]) -> list[Sprite]:
    """A line round them all."""
    inside = set(cells)
    return [
        Sprite(_edges(*((x + dx, y + dy) not in inside for dx, dy in _SIDES)), cell_rect(theme, x, y).topleft)
        for x, y in sorted(inside)
    ]


def beside(theme: Theme, row: int, surface: Surface, indent: int = 0) -> Sprite:
    """To the right of a row; or to its left, past the square that waits there, if there is no room."""
    area, line = theme.well, cell_rect(theme, 0, row).centery
    right = Rect(area.right + 8, area.top, _MARGIN, area.height)
    if SCREEN.contains(right) and not right.colliderect(theme.panel):
        spot = surface.get_rect(midleft=(area.right + 10 + indent, line))
    else:
        spot = surface.get_rect(midright=(area.left - 54 - indent, line))
    return Sprite(surface, spot.clamp(SCREEN).topleft)


def pattern_row(theme: Theme, pattern: Pattern) -> list[Sprite]:
    """Each column's colour, over it or else under it."""
    y = theme.well.top - CELL_HEIGHT - 8 if theme.well.top >= CELL_HEIGHT + 10 else theme.well.bottom + 6
    box = Sprite(_pattern_box(), (theme.well.left - 4, y - 2))
    squares = (Sprite(theme.block(c), (theme.well.left + x * CELL_WIDTH, y)) for x, c in enumerate(pattern))
    return [box, *squares]


@kept_by_theme
def wants(theme: Theme, squares: Well, pattern: Pattern) -> list[Sprite]:
    """Beside each row in play, a tick, or a balloon with the colour that it wants. The key row has a key."""
    position = Position(squares, pattern[0], pattern)
    sprites = [beside(theme, KEY_ROW, rimmed_icon("key"), 38)]
    on_the_right = sprites[0].at[0] > theme.well.left
    for row, color in enumerate(position.wants[: HEIGHT if position.ready else well.LINE]):
        if row in position.hungry:
            sprites.append(beside(theme, row, _balloon(theme.block(color), on_the_right)))
        elif not color:
            sprites.append(beside(theme, row, rimmed_icon("tick", WHITE), 8))
    return sprites


def foreseen(theme: Theme, before: Well, row: int, color: int) -> list[Sprite]:
    """The preview of a push: an arrowhead for each square that moves, and a line round any that vanish."""
    pushed = well.push(before, row, color)
    moved = [(x, min(row, len(before[x]))) for x in range(min(pushed.column + 1, well.COLUMNS))]
    noses = [Sprite(_nose(theme.block(pushed.well[x][y])), cell_rect(theme, x, y).topleft) for x, y in moved]
    return noses + contour(theme, well.lined_up(pushed.well))


def pit(theme: Theme, area: Rect, squares: Well, lit: Collection[Cell] | None = None) -> list[Sprite]:
    """A well of its own, away from the pack's. If some squares are `lit`, the rest are in shade."""
    sprites = list(theme.black_box(area))
    for square in at_rest(squares):
        surface, at = place(theme, area.bottomleft, square)
        shaded = lit is not None and (square.x // CELL_WIDTH, square.height // CELL_HEIGHT) not in lit
        sprites.append(Sprite(inks_of(theme).shaded(surface, Light.SHADE) if shaded else surface, at))
    return sprites


@cache
def rimmed_icon(name: str, pen: int = YELLOW) -> Surface:
    """With a black edge, so that it shows on any background."""
    face, dark = (canvas.from_art(_ICONS[name], {"#": ink}) for ink in (pen, BLACK))
    return with_outline(face, dark)


@lru_cache(32)
def _balloon(block: Surface, on_the_right: bool) -> Surface:
    """As in a comic, with its tail towards the well."""
    surface = canvas.from_art(_BALLOON, {"#": BLACK, "o": WHITE})
    surface = pygame.transform.flip(pygame.transform.scale_by(surface, (2, 1)), not on_the_right, False)
    spot = Rect(14 if on_the_right else 6, 3, CELL_WIDTH // 2, CELL_HEIGHT // 2)
    surface.fill(BLACK, spot.inflate(4, 2))
    surface.blit(halved(block), spot)
    return surface


@lru_cache(32)
def _nose(block: Surface) -> Surface:
    """The left of the square, cut to an arrowhead, so that what is in the cell now still shows."""
    pixels = pygame.image.tobytes(block, "P").translate(bytes.maketrans(bytes((CLEAR, NO_PEN)), bytes(2)))
    surface = canvas.from_indices(bytearray(pixels), CELL, NO_PEN)
    for y in range(CELL_HEIGHT):
        tip = 8 + 2 * min(y, CELL_HEIGHT - 1 - y) * 3 // 4
        for pen, start in (WHITE, tip), (BLACK, tip + 2), (NO_PEN, tip + 4):
            surface.fill(pen, (start, y, CELL_WIDTH, 1))
    return surface


@cache
def _plaque(text: str) -> Surface:
    """Text in a black box, since an outline is not enough on a busy background."""
    words = label(text, YELLOW)
    surface = canvas.inked(words.width + 12, words.height + 5, BLACK)
    canvas.outline(surface, surface.get_rect(), YELLOW)
    surface.blit(words, (6, 3))
    return surface


@cache
def _edges(*drawn: bool) -> Surface:
    """A cell's left, top, right and bottom edges, dashed so that they show on squares of any colour."""
    dashes = bytes(
        BLACK if (x // 4 + y // 2) % 2 else WHITE for y in range(CELL_HEIGHT) for x in range(CELL_WIDTH)
    )
    upright, across = Rect(0, 0, 4, CELL_HEIGHT), Rect(0, 0, CELL_WIDTH, 2)
    sides = upright, across, upright.move(CELL_WIDTH - 4, 0), across.move(0, CELL_HEIGHT - 2)
    surface = canvas.blank(*CELL)
    for side in compress(sides, drawn):
        surface.blit(canvas.from_indices(dashes, CELL), side, side)
    return surface


@cache
def _veil() -> Surface:
    surface = canvas.blank(*CELL)
    canvas.stipple(surface, surface.get_rect(), BLACK, step=2)
    return surface


@cache
def _row_frame() -> Surface:
    surface = canvas.blank(well.COLUMNS * CELL_WIDTH + 12, CELL_HEIGHT + 6)
    canvas.ring(surface, surface.get_rect(), YELLOW)
    return surface


@cache
def _pattern_box() -> Surface:
    surface = canvas.inked(well.COLUMNS * CELL_WIDTH + 8, CELL_HEIGHT + 4, BLACK)
    canvas.outline(surface, surface.get_rect(), YELLOW)
    return surface
