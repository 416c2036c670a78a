"""Showing a problem: its whole message, and marks round its pixels."""

from collections.abc import Sequence

from pygame import Rect

from side_amiga.formats.picture import Picture
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, HEIGHT, WIDTH, YELLOW, Sprite
from side_amiga.intuition.font import label, wrap
from side_amiga.intuition.gadgets import LINE
from side_amiga.sheet.geometry import Area

_MOST_MARKS = 40
_STRIP = 16


def pointing_at(spots: Sequence[Area], text: str, sheet: Picture, window: Rect) -> list[Sprite]:
    """It moves `window` to the top if that would hide the first spot. The message lies against the window."""
    lines = wrap(text, (window.width - 16) // 8, 3)
    rects = [Rect(spot) for spot in spots[:_MOST_MARKS]]
    cells = any(rect.top >= HEIGHT for rect in rects)
    band = canvas.blank(WIDTH, len(lines) * LINE + 5 + cells * (_STRIP + 8), YELLOW)
    canvas.outline(band, band.get_rect(), BLACK)
    band.fblits([(label(line), (12, 3 + number * LINE)) for number, line in enumerate(lines)])
    top = window.top - band.height
    if rects and top < rects[0].centery < HEIGHT:
        window.top = 0
        top = window.bottom
    strip_top = band.height - _STRIP - 5
    if cells:  # the sheet's last rows are not on the screen
        strip = canvas.from_indices(sheet.pixels[WIDTH * HEIGHT :][: WIDTH * _STRIP], (WIDTH, _STRIP))
        band.fill(BLACK, (0, strip_top - 3, WIDTH, band.height))
        band.blit(strip, (0, strip_top))
    placed = [rect.move(0, top + strip_top - HEIGHT) if rect.top >= HEIGHT else rect for rect in rects]
    return [Sprite(band, (0, top)), *map(mark_round, placed)]


def mark_round(rect: Rect, pen: int = YELLOW) -> Sprite:
    """An outline just outside `rect`, edged with black so that it shows on anything."""
    outer = rect.inflate(12, 6)
    surface = canvas.blank(*outer.size)
    for depth, ink in enumerate((BLACK, pen, BLACK)):
        canvas.outline(surface, surface.get_rect().inflate(-4 * depth, -2 * depth), ink)
    return Sprite(surface, outer.topleft)
