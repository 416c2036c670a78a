"""A frame of any size from a small picture of one: the corners as they are, and the edges repeated."""

from pygame import Rect

from side_amiga.intuition.canvas import Point, Sprite, from_indices


def nine_sliced(pixels: bytes, size: Point, clear: int, rect: Rect) -> Sprite:
    """The picture is cut in thirds each way, and laid round `rect` so that its see-through middle fits."""
    width, height = size
    across, down = width // 3, height // 3
    left, right = _rims(pixels[height // 2 * width :][:width], across, clear)
    top, bottom = _rims(pixels[width // 2 :: width], down, clear)
    outer = Rect(rect.x - left, rect.y - top, left + rect.width + right, top + rect.height + bottom)
    picture = from_indices(pixels, size, clear)
    surface = from_indices(bytearray([clear]) * (outer.width * outer.height), outer.size, clear)
    for x, source_x, piece_width in _spans(width, across, outer.width):
        for y, source_y, piece_height in _spans(height, down, outer.height):
            surface.blit(picture, (x, y), (source_x, source_y, piece_width, piece_height))
    return Sprite(surface, outer.topleft)


def _rims(line: bytes, corner: int, clear: int) -> tuple[int, int]:
    """How thick the frame is at each end of a line through its middle."""
    gap = bytes([clear])
    return len(line[:corner].rstrip(gap)), len(line[-corner:].lstrip(gap))


def _spans(own: int, corner: int, length: int) -> list[tuple[int, int, int]]:
    """Along one side: where each piece goes, where it comes from, and how long it is."""
    middle, end = own - 2 * corner, length - corner
    pieces = [(at, corner, min(middle, end - at)) for at in range(corner, end, middle)]
    return [*pieces, (0, 0, corner), (end, own - corner, corner)]
