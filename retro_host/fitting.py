"""Where a screen of pixels that may not be square goes in a window."""

from typing import NamedTuple

Size = tuple[int, int]


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int


def natural_size(screen: Size, pixel: Size, scale: int, whole: bool) -> Size:
    """The window that shows `screen` at `scale` with no bars."""
    rows = scale * pixel[1] / pixel[0]
    return screen[0] * scale, screen[1] * round(rows) if whole else round(screen[1] * rows)


def largest_scale(screen: Size, pixel: Size, room: Size, whole: bool) -> int:
    """0 if not even scale 1 fits."""
    scale = room[0] // screen[0]
    while scale and natural_size(screen, pixel, scale, whole)[1] > room[1]:
        scale -= 1
    return scale


def fit(screen: Size, pixel: Size, room: Size, whole: bool) -> Box:
    """The largest centred box of the screen's shape; with `whole`, at whole factors if any fits."""
    most_rows = room[1] // screen[1]
    # A line may have one row fewer than suits it best, rather than the whole picture be a size smaller.
    scales = [n for n in range(1, room[0] // screen[0] + 1) if n * pixel[1] // pixel[0] <= most_rows]
    if whole and scales:
        width, height = natural_size(screen, pixel, scales[-1], whole)
        height = min(height, screen[1] * most_rows)
    else:
        shape = screen[0] * pixel[0] / (screen[1] * pixel[1])
        width = max(1, min(room[0], round(room[1] * shape)))
        height = max(1, min(room[1], round(room[0] / shape)))
    return Box((room[0] - width) // 2, (room[1] - height) // 2, width, height)
