"""Rebuilds Side's bundled pictures."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from side_amiga.base.errors import ignore
from side_amiga.formats import ilbm
from side_amiga.sheet.loading import sheet_from_picture
from tools.art import contrast, icon, moods
from tools.art.pixels import ocs, reef, sundown
from tools.art.traced import aurora, dusk

DATA = Path(__file__).resolve().parents[2] / "data"
SAMPLES = 24

# The module that paints each set, its folder, and its title if it is a pack.
SETS = {
    "default": (dusk, "gfx", None),
    "aurora": (aurora, "packs/aurora", "Aurora"),
    "contrast": (contrast, "packs/contrast", "High Contrast"),
}
PIXEL_PACKS = {"reef": reef, "ocs": ocs, "sundown": sundown}
PARTS = (*SETS, *PIXEL_PACKS, "icon")


def build(part: str, samples: int) -> dict[str, bytes]:
    """The part's files, by their path under data/."""
    if part == "icon":
        return {"gfx/icon.png": icon.png()}
    if part in PIXEL_PACKS:
        return {f"packs/{part}/{name}": data for name, data in PIXEL_PACKS[part].files().items()}
    painter, folder, title = SETS[part]
    sheet = painter.sheet(samples)
    files = {
        f"{folder}/sheet.iff": ilbm.encode(sheet),
        f"{folder}/cover.iff": ilbm.encode(painter.cover(samples)),
    }
    if title:
        text = f"NAME={title}\nAUTHOR=Side & Squared\nPICTURE=sheet.iff\nCOVER=cover.iff\n"
        if part == "aurora":
            text += "".join(f"{key}={value}\n" for key, value in moods.TOOLTYPES.items()) + "CYCLING=BLEND\n"
            variants = moods.variant_files(sheet_from_picture(sheet, ignore), moods.AURORA)
            files |= {f"{folder}/{name}": data for name, data in variants.items()}
        files[f"{folder}/tooltypes.ini"] = text.encode()
    return files


def main(arguments: Sequence[str] = ()) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__, allow_abbrev=False)
    parser.add_argument(
        "--only", action="append", choices=PARTS, help="build just this part; may be repeated"
    )
    parser.add_argument("--draft", action="store_true", help=f"trace 2 rays a pixel, not {SAMPLES}")
    parser.add_argument("--out", type=Path, default=DATA, metavar="DIR", help="write here, not over data/")
    options = parser.parse_args(arguments)
    for part in options.only or PARTS:
        for name, data in build(part, 2 if options.draft else SAMPLES).items():
            path = options.out / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(data)
            print(f"{path}: {len(data):,} bytes")


if __name__ == "__main__":
    main(sys.argv[1:])
