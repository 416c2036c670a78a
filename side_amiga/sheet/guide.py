"""A labelled plan of the sheet, to lay over it in a paint program."""

from PIL import Image, ImageDraw, ImageFont

from side_amiga.base.i18n import _
from side_amiga.formats.colors import RGB
from side_amiga.formats.picture import Picture
from side_amiga.sheet.geometry import BACKGROUND, BLOCKS, FRAMES, PANEL, PIXEL, SHEET, STACK, WELL, Area

_PLAY: RGB = (255, 255, 255)
_BLOCK: RGB = (255, 221, 51)
_FRAME: RGB = (255, 136, 102)


def guide(
    well: tuple[int, int] = WELL[:2],
    stack: tuple[int, int] = STACK[:2],
    panel: tuple[int, int] = PANEL[:2],
    strips: bool = True,
) -> Picture:
    """Half see-through, and as large as the sheet or, without its `strips`, as a background."""
    image = Image.new("RGBA", SHEET.size if strips else BACKGROUND.size)
    pen = ImageDraw.Draw(image)
    font = ImageFont.load_default_imagefont()  # a bitmap font, so the same everywhere

    def write(x: int, y: int, text: str, color: RGB) -> None:
        pen.text((x, y), text.encode("latin-1", "replace").decode("latin-1"), color, font)

    def mark(area: Area, text: str, color: RGB, shade: int = 190) -> None:
        left, top, right, bottom = area.box
        pen.rectangle((left, top, right - 1, bottom - 1), (0, 0, 48, shade), color)
        write(left + (1 if area.width == STACK.width and area.height > 16 else 5), top + 2, text, color)

    mark(BACKGROUND, _("Background, 640x240. Each pixel is shown twice as tall as it is wide."), _PLAY, 110)
    mark(Area(*panel, *PANEL.size), _("Panel"), _PLAY)
    mark(Area(*well, *WELL.size), _("Well"), _PLAY)
    mark(Area(*stack, *STACK.size), _("Stack"), _PLAY)
    if strips:
        write(
            5, 14, _("Reserved: 0 black, 1 white (never paint with it), 9 blue, 15 yellow, 254, 255"), _PLAY
        )
        for cells, title, color in (
            (BLOCKS, _("Blocks, 32x16 each"), _BLOCK),
            (FRAMES, _("Explosion; color 0 is see-through"), _FRAME),
        ):
            write(cells[0].x, cells[0].y - 14, title, color)
            for number, cell in enumerate(cells, 1):
                mark(cell, str(number), color)
    pixels, alpha = image.convert("RGB").tobytes(), image.getchannel("A").tobytes()
    return Picture(*image.size, pixels, alpha=alpha, aspect=PIXEL)
