"""Files for Side's random-input run to drop, load and merge, good and bad."""

import io
import json
from pathlib import Path

from PIL import Image, ImageDraw

from side_amiga.base.errors import ignore
from side_amiga.base.files import Asset
from side_amiga.base.folders import bundled_data, bundled_sheet
from side_amiga.rules.learn import puzzle_file
from side_amiga.rules.replay import Replay, encode
from side_amiga.sheet.loading import load_sheet
from side_amiga.sheet.variants import encode_variant, variant_of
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


def animation(size: tuple[int, int]) -> bytes:
    """A disc that swells: an explosion if it is small, and else a background that moves."""
    frames = [Image.new("RGB", size) for _frame in range(5)]
    for radius, frame in enumerate(frames, 1):
        ImageDraw.Draw(frame).circle((size[0] // 2, size[1] // 2), 3 * radius, "orange")
    frames[0].save(saved := io.BytesIO(), "GIF", save_all=True, append_images=frames[1:], duration=80, loop=0)
    return saved.getvalue()


def variant(sheet: bytes) -> bytes:
    """The sheet's colours, with red and blue changed over."""
    art = load_sheet(Asset("sheet.iff", sheet), ignore)
    return encode_variant(variant_of(art, (tuple((b, g, r) for r, g, b in art.palette),)))


def furnish(folder: Path) -> list[list[Path]]:
    """Returns the drops, each of one file or several."""
    sheet, game = bundled_sheet().read_bytes(), Replay(7, 4, ((0, 7), (1, 7)), 10)
    regions = {f"gem{n}": {"frame": {"x": 16 * n, "y": 0, "w": 16, "h": 16}} for n in range(6)}
    contents = {
        "sheet.iff": sheet,
        "half.iff": sheet[: len(sheet) // 2],
        "empty": b"",
        "palette.gpl": b"GIMP Palette\n15 56 15\n48 98 48\n139 172 15\n155 188 15\n",
        "two.hex": b"000000\nffffff\n",
        "night.png": variant(sheet),
        "boom.gif": animation((32, 32)),
        "moving.gif": animation((320, 240)),
        "packed.png": tileset(),
        "packed.json": json.dumps({"frames": regions, "meta": {"image": "packed.png"}}).encode(),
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
        ("palette.gpl", "two.hex"),
    ]
    drops = [[folder / name for name in names] for names in (*zip(singles), *several)]
    return [*drops, [bundled_data() / "packs" / "contrast"]]
