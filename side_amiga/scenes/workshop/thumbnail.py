"""A small picture of a file or a pack, in the colours that the screen has."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from PIL import Image
from pygame import Surface

from side_amiga.base.errors import SideError, ignore
from side_amiga.base.files import read_asset
from side_amiga.base.worker import Job
from side_amiga.formats import pictures
from side_amiga.formats.colors import Cycle, Palette, palette_bytes
from side_amiga.imaging.cycling import moving_entries
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import NO_PEN, Point
from side_amiga.intuition.font import label
from side_amiga.intuition.gadgets import LINE
from side_amiga.intuition.requesters.file_requester import Preview
from side_amiga.packs.archived import is_archive, open_contents
from side_amiga.packs.export import PREVIEW
from side_amiga.packs.pack import open_pack
from side_amiga.scenes.context import Context

_JOB = "thumbnail"
_MOST_PIXELS = 16_000_000  # that are decoded whole: the worker can do nothing else meanwhile
_MOST_ENLARGED = 4
_RIM = 8, 4


class Thumbnail(Preview):
    """It is decoded on the worker, and is empty until then."""

    def __init__(self, context: Context, size: Point, *, measured: bool = False) -> None:
        """If it is `measured`, the picture's size stands under it."""
        super().__init__(size, tall=measured)
        self._context, self._measured = context, measured
        self._room = size[0] - _RIM[0], size[1] - _RIM[1] - (LINE + 2) * measured
        self._image: Image.Image | None = None
        self._caption = ""
        self._drawn: tuple[object, Surface] | None = None

    def show(self, path: Path | None) -> None:
        self._show_with(partial(self._of_file, path) if path else None)

    def show_pack(self, path: Path) -> None:
        self._show_with(partial(self._of_pack, path))

    def show_made(self, make: Callable[[], bytes]) -> None:
        """`make` gives a picture file's bytes."""
        self._show_with(lambda: _reduced(make(), self._room))

    def draw(self, surface: Surface, focused: bool) -> None:
        self.skin.box(surface, self.rect, recessed=True)
        if self._image:
            colors = self._context.scenes.top.colors()
            if not self._drawn or self._drawn[0] != colors:
                self._drawn = colors, _in_colors(self._image, *colors)
            picture = self._drawn[1]
            place = picture.get_rect(center=self.rect.center).move(0, -(LINE + 2) // 2 * self._measured)
            surface.blit(picture, place)
            if self._measured:
                caption = label(self._caption, self.skin.pens()[0])
                surface.blit(caption, caption.get_rect(midtop=place.move(0, 3).midbottom))

    def _show_with(self, make: Callable[[], tuple[Image.Image | None, str]] | None) -> None:
        def made(result: tuple[Image.Image | None, str]) -> None:
            self._image, self._caption, self._drawn = *result, None
            self.changed()

        made((None, ""))
        self._context.ui.worker.drop(_JOB)
        if make:
            self._context.ui.worker.start(Job(_JOB, make, made, failed=lambda _error: None))

    def _of_file(self, path: Path) -> tuple[Image.Image | None, str]:
        data = read_asset(path).data
        if pictures.is_picture(data):
            return _reduced(data, self._room)
        return self._of_pack(path) if is_archive(path) else (None, "")

    def _of_pack(self, path: Path) -> tuple[Image.Image | None, str]:
        """The preview that it came with, or else one that is drawn now."""
        pack = open_pack(path, ignore)
        if contents := open_contents(pack.path):
            for parts in sorted((parts for parts in contents.files if parts[-1].lower() == PREVIEW), key=len):
                with suppress(SideError):
                    return _reduced(contents.locate(parts).read().data, self._room)[0], ""
        return _reduced(self._context.preview(path), self._room)[0], ""


def _reduced(data: bytes, room: Point) -> tuple[Image.Image | None, str]:
    """The picture fitted to `room` in the screen's tall pixels, and its true size as text."""
    header = pictures.header(data)
    if header and header.width * header.height > _MOST_PIXELS and not pictures.is_jpeg(data):
        return None, ""
    image, aspect = pictures.open_photo(data, (2 * room[0], 4 * room[1]))
    size = (header.width, header.height) if header else image.size
    width, height = image.width, image.height * aspect[1] / aspect[0] / 2
    scale = min(room[0] / width, room[1] / height, _MOST_ENLARGED)
    scale = scale // 2 * 2 if scale >= 2 else min(scale, 1)  # so that each pixel of a sprite stays whole
    resample = Image.Resampling.NEAREST if scale > 1 else Image.Resampling.BOX
    small = image.convert("RGBA").resize(
        (max(1, round(width * scale)), max(1, round(height * scale))), resample
    )
    return small, "{}x{}".format(*size)


def _in_colors(image: Image.Image, palette: Palette, cycles: tuple[Cycle, ...]) -> Surface:
    still = sorted(set(range(len(palette))) - moving_entries(cycles) - {NO_PEN})
    colors = Image.new("P", (1, 1))
    colors.putpalette(palette_bytes(tuple(palette[entry] for entry in still)))
    nearest = (
        image.convert("RGB").quantize(palette=colors).tobytes().translate(bytes(still).ljust(256, b"\0"))
    )
    indexed = Image.frombytes("L", image.size, nearest)
    indexed.paste(NO_PEN, mask=image.getchannel("A").point(lambda alpha: 255 * (alpha < 128)))
    return canvas.from_indices(indexed.tobytes(), image.size, NO_PEN)
