"""Parts to test with, and the sheet that the game makes of them."""

from pathlib import Path

from PIL import Image

from side_amiga.session import Selection
from side_amiga.session.loading import load
from side_amiga.settings import Options
from tests.side.sheet_kit import FACES, colors


def loaded(*tooltypes, warnings=None, pack=None):
    """A warning fails the test, unless there is a list to put it in."""
    heard = [] if warnings is None else warnings
    options = Options(pack=pack and str(pack), arguments=("COVER=", *tooltypes))
    result = load(Selection(options), silent=True)
    heard += result.warnings
    assert warnings is not None or heard == []
    return result.art


def seen(sheet, sprites):
    return [colors(sheet, sprite) for sprite in sprites]


def screen(sheet):
    return sheet.picture.to_image().convert("RGB").crop((0, 0, 640, 240))


def gem(color, size=(16, 16), spot=0):
    """Square, with a see-through corner and a white spot."""
    image = Image.new("RGBA", size, color)
    image.putpixel((0, 0), (0, 0, 0, 0))
    image.putpixel((2 + spot % 12, 2 + spot // 12), (255, 255, 255, 255))
    return image


def gems(columns=6, gutter=0, margin=0, size=(16, 16), ground=(0, 0, 0, 0), spots=(0,) * 6):
    rows = -(-6 // columns)
    across, down = size[0] + gutter, size[1] + gutter
    image = Image.new(
        "RGBA", (columns * across - gutter + 2 * margin, rows * down - gutter + 2 * margin), ground
    )
    for number, (face, spot) in enumerate(zip(FACES, spots, strict=True)):
        row, column = divmod(number, columns)
        image.paste(gem(face, size, spot), (margin + column * across, margin + row * down))
    return image


def save(name, first, *others, **options):
    """Several pictures make an animation."""
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    first.save(name, **({"save_all": True, "append_images": others} if others else {}), **options)
    return name
