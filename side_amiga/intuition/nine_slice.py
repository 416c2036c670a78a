"""A frame of any size from a small picture of one: the corners as they are, and the edges repeated."""

from pygame import Rect

from side_amiga.intuition.canvas import Sprite, from_indices


class NineSlice:
    """The picture is cut in thirds each way. Its see-through middle is what gets framed."""

    def __init__(self, pixels: bytes, size: tuple[int, int], clear: int) -> None:
        self._picture = from_indices(pixels, size, clear)
        self._clear = clear
        width, height = size
        self._corner = width // 3, height // 3
        row, column = pixels[height // 2 * width :][:width], pixels[width // 2 :: width]
        self._left, self._right = _rims(row, self._corner[0], clear)
        self._top, self._bottom = _rims(column, self._corner[1], clear)

    def round(self, rect: Rect) -> Sprite:
        outer = Rect(rect.x - self._left, rect.y - self._top, 0, 0)
        outer.size = rect.width + self._left + self._right, rect.height + self._top + self._bottom
        pixels = bytearray([self._clear]) * (outer.width * outer.height)
        surface = from_indices(pixels, outer.size, self._clear)
        for x, source_x, width in _spans(self._picture.width, self._corner[0], outer.width):
            for y, source_y, height in _spans(self._picture.height, self._corner[1], outer.height):
                surface.blit(self._picture, (x, y), (source_x, source_y, width, height))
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
