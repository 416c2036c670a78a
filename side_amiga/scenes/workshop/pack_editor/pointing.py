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
_MOST_LINES = 10
_STRIP = 16
_SMALLEST_MARK = 13, 7


def pointing_at(spots: Sequence[Area], text: str, sheet: Picture, window: Rect) -> list[Sprite]:
    """It puts `window` at the top or the bottom, and the message wherever it then hides the fewest spots."""
    lines = wrap(text, (window.width - 16) // 8, _MOST_LINES)
    rects = [Rect(spot) for spot in spots[:_MOST_MARKS]]
    cells = any(rect.top >= HEIGHT for rect in rects)
    band = canvas.blank(WIDTH, len(lines) * LINE + 5 + cells * (_STRIP + 8), YELLOW)
    canvas.outline(band, band.get_rect(), BLACK)
    band.fblits([(label(line), (12, 3 + number * LINE)) for number, line in enumerate(lines)])
    low = HEIGHT - window.height
    places = (low, low - band.height), (low, 0), (0, window.height), (0, HEIGHT - band.height)

    def hidden(place: tuple[int, int]) -> int:
        covers = Rect(0, place[0], WIDTH, window.height), Rect(0, place[1], WIDTH, band.height)
        return sum(
            rect.inflate(_SMALLEST_MARK).collidelist(covers) >= 0 for rect in rects if rect.top < HEIGHT
        )

    window.top, top = min(places, key=hidden)
    strip_top = band.height - _STRIP - 5
    if cells:  # the sheet's last rows are not on the screen
        strip = canvas.from_indices(sheet.pixels[WIDTH * HEIGHT :][: WIDTH * _STRIP], (WIDTH, _STRIP))
        band.fill(BLACK, (0, strip_top - 3, WIDTH, band.height))
        band.blit(strip, (0, strip_top))
    placed = [rect.move(0, top + strip_top - HEIGHT) if rect.top >= HEIGHT else rect for rect in rects]
    return [Sprite(band, (0, top)), *(mark_round(_noticeable(rect)) for rect in placed)]


def _noticeable(rect: Rect) -> Rect:
    return rect.inflate(max(0, _SMALLEST_MARK[0] - rect.width), max(0, _SMALLEST_MARK[1] - rect.height))


def mark_round(rect: Rect, pen: int = YELLOW) -> Sprite:
    """An outline just outside `rect`, edged with black so that it shows on anything."""
    outer = rect.inflate(12, 6)
    surface = canvas.blank(*outer.size)
    for depth, ink in enumerate((BLACK, pen, BLACK)):
        canvas.outline(surface, surface.get_rect().inflate(-4 * depth, -2 * depth), ink)
    return Sprite(surface, outer.topleft)
