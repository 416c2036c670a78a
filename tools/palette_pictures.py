"""Remakes the contact sheets of docs/palettes.md."""

import tempfile
from pathlib import Path

from PIL import Image

from side_amiga.app.parts import assemble
from side_amiga.base.errors import ignore
from side_amiga.formats.picture import Picture
from side_amiga.intuition.canvas import HEIGHT, WHITE, WIDTH, Frame, Sprite, blank, flatten
from side_amiga.intuition.font import label
from side_amiga.packs.library.palettes import BUNDLED
from side_amiga.scenes.previews import still
from side_amiga.settings import Options
from tools.art.traced.still_life import photo

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
_COLUMNS = 3
_SAMPLES = 12


def _shot(name: str, screen: str, *tooltypes: str) -> Image.Image:
    options = Options(arguments=(f"PALETTE={name}", "COLORS=6", *tooltypes))
    palette, sprites = still(assemble(options, ignore, remembered={}), screen, {})
    tag = blank(8 * len(name) + 8, 10, WHITE)
    tag.blit(label(name), (4, 1))
    picture = Picture(WIDTH, HEIGHT, flatten(Frame(palette, [*sprites, Sprite(tag, (0, 0))])), palette)
    return picture.to_image().convert("RGB").resize((WIDTH, 2 * HEIGHT), Image.Resampling.NEAREST)


def _contact_sheet(name: str, screen: str, *tooltypes: str) -> None:
    sheet = Image.new("RGB", (_COLUMNS * WIDTH, len(BUNDLED) // _COLUMNS * 2 * HEIGHT))
    for number, palette in enumerate(BUNDLED):
        row, column = divmod(number, _COLUMNS)
        sheet.paste(_shot(palette, screen, *tooltypes), (column * WIDTH, row * 2 * HEIGHT))
    sheet.quantize(256).save(IMAGES / f"{name}.png", optimize=True)  # it has fewer, so none is lost


def main() -> None:
    still_life = photo(_SAMPLES)
    still_life.save(IMAGES / "still-life.png", optimize=True)
    _contact_sheet("palettes", "game")
    with tempfile.TemporaryDirectory() as folder:
        cover = Path(folder, "cover.png")
        still_life.resize((WIDTH, 2 * HEIGHT), Image.Resampling.BICUBIC).save(cover)
        _contact_sheet("palettes-photo", "cover", f"COVER={cover}")


if __name__ == "__main__":
    main()
