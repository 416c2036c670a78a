"""Files for Side's random-input run to drop, load and merge, good and bad."""

import io
from pathlib import Path

from PIL import Image, ImageDraw

from side_amiga.base.folders import bundled_data, bundled_sheet
from side_amiga.rules.learn import puzzle_file
from side_amiga.rules.replay import Replay, encode
from side_amiga.store import records
from side_amiga.store.game_files import bundled_puzzles
from tools.fuzz.targets.pack_zip import make_zip

SPRITE_COLORS = ("#e02020", "#f0e020", "#2040f0", "#20c040", "#f0f0f0", "#c040e0")


def png(image: Image.Image) -> bytes:
    saved = io.BytesIO()
    image.save(saved, "PNG")
    return saved.getvalue()


def sprite(number: int) -> bytes:
    """One of six that differ in colour and in shape."""
    image = Image.new("RGBA", (16, 16))
    ImageDraw.Draw(image).regular_polygon((8, 8, 8), 3 + number, 25 * number, SPRITE_COLORS[number], "black")
    return png(image)


def tileset() -> bytes:
    """Too many for blocks and too few for ASCII, so it opens the cutter as either."""
    image = Image.new("RGBA", (96, 96))
    for number in range(36):
        with Image.open(io.BytesIO(sprite(number * 5 % 6))) as cell:
            image.paste(cell, (number % 6 * 16, number // 6 * 16))
    return png(image)


def furnish(folder: Path) -> list[list[Path]]:
    """Returns the drops, each of one file or several."""
    sheet, game = bundled_sheet().read_bytes(), Replay(7, 4, ((0, 7), (1, 7)), 10)
    contents = {
        "sheet.iff": sheet,
        "half.iff": sheet[: len(sheet) // 2],
        "empty": b"",
        "palette.gpl": b"GIMP Palette\n15 56 15\n48 98 48\n139 172 15\n155 188 15\n",
        ".sidescores": records.encode([records.Record(4, "Other", 2, 0, "1996-05-01", 7, encode(game))]),
        "replay.json": encode(game),
        "puzzles.json": puzzle_file.encode(bundled_puzzles()[:3]),
        "sky.png": png(Image.linear_gradient("L").resize((320, 240)).quantize(8)),
        "tiles.png": tileset(),
        "font.png": tileset(),
        "song.med": (bundled_data() / "music" / "title.med").read_bytes(),
        "push.8svx": (bundled_data() / "sounds" / "push.8svx").read_bytes(),
        "gift.zip": make_zip({"tooltypes.ini": b"NAME=Gift\nWELL=300,60"}),
        "work/tooltypes.ini": b"; mine\nPICTURE=sheet.iff\nFUTURE=1\nBLOCKS=gone.png",
        "work/sheet.iff": sheet.replace(b"CMAP\0\0\3\0\0\0\0", b"CMAP\0\0\3\0\x80\0\0"),
        **{f"gems/{number}.png": sprite(number) for number in range(6)},
    }
    for name, data in contents.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(data)
    singles = [*(name for name in contents if "/" not in name), "work", "gems", "gems/0.png", "missing"]
    several = [
        ("sky.png", "gems", "song.med", "empty"),
        ("gift.zip", "push.8svx", "palette.gpl", "sheet.iff"),
    ]
    drops = [[folder / name for name in names] for names in (*zip(singles), *several)]
    return [*drops, [bundled_data() / "packs" / "contrast"]]
