"""The picture in the Information window: Side's own icon, or a real Amiga one."""

from functools import lru_cache

from PIL import Image
from pygame import Surface

from side_amiga.base.folders import bundled_data
from side_amiga.formats import icon, pictures
from side_amiga.formats.colors import Cycle, Palette
from side_amiga.imaging.color import nearest_table
from side_amiga.imaging.cycling import moving_entries
from side_amiga.intuition import canvas, look
from side_amiga.intuition.canvas import NO_PEN, Point

# An icon holds no colours: it is drawn in Workbench's, of which these are the first eight.
_WORKBENCH = (
    *(look.GREY, (0, 0, 0), (255, 255, 255), look.BLUE),
    *((238, 68, 68), (85, 221, 85), (0, 68, 221), (238, 153, 0)),
)


@lru_cache(1)
def icon_surface(real: bytes | None, colors: tuple[Palette, tuple[Cycle, ...]], room: Point) -> Surface:
    """In the screen's nearest colours, and no larger than `room`."""
    image = _real(real) if real else _own()
    image.thumbnail(room, Image.Resampling.NEAREST)
    rgba = image.tobytes()
    wanted = list(zip(rgba[0::4], rgba[1::4], rgba[2::4], strict=True))
    still = set(range(len(colors[0]))) - moving_entries(colors[1]) - {NO_PEN}
    nearest = nearest_table(wanted, colors[0], sorted(still))
    pixels = bytes(
        entry if alpha >= 128 else NO_PEN for entry, alpha in zip(nearest, rgba[3::4], strict=True)
    )
    return canvas.from_indices(pixels, image.size, NO_PEN)


def _own() -> Image.Image:
    image, _aspect = pictures.open_photo((bundled_data() / "gfx" / "icon.png").read_bytes(), (64, 64))
    return image.convert("RGBA").resize((64, 32), Image.Resampling.BOX)  # pixels are twice as tall


def _real(data: bytes) -> Image.Image:
    size, pens = icon.first_image(data)
    if not pens:
        return _own()
    colors = b"".join(bytes((*_WORKBENCH[pen % len(_WORKBENCH)], 255 * bool(pen))) for pen in pens)
    return Image.frombytes("RGBA", size, colors)
