"""A pack of many files, as a zip and as its folder."""

import io
import os
import tempfile
import time
from pathlib import Path
from unittest import mock

from PIL import Image

from side_amiga.packs.validate import problems_of
from tools.fuzz.targets.pack_zip import make_zip

FILES = 1900
_CELLS = {"blocks": 256, "boom": 64}


def many_files() -> dict[str, bytes]:
    """As many cells as two folders may hold, and unused pictures for the rest."""
    files = {"tooltypes.ini": b"BLOCKS=blocks\nEXPLOSION=boom"}
    folders = [folder for folder, count in _CELLS.items() for _cell in range(count)]
    for number in range(FILES - 1):
        file = io.BytesIO()
        Image.new("RGB", (16, 16), (number % 6 * 50, 99, number % 4 * 80)).save(file, "PNG")
        files[f"{folders[number] if number < len(folders) else 'drafts'}/{number}.png"] = file.getvalue()
    return files


def _seconds(pack: Path) -> float:
    times = []
    for _run in range(5):
        start = time.perf_counter()
        problems_of(str(pack))  # which loads every part as the game does
        times.append(time.perf_counter() - start)
    return min(times)


def measure() -> list[tuple[str, str]]:
    files = many_files()
    with tempfile.TemporaryDirectory() as home, mock.patch.dict(os.environ, SIDE_HOME=home):
        for name, data in files.items():
            Path(home, "pack", name).parent.mkdir(parents=True, exist_ok=True)
            Path(home, "pack", name).write_bytes(data)
        Path(home, "pack.zip").write_bytes(make_zip(files))
        folder, zipped = _seconds(Path(home, "pack")), _seconds(Path(home, "pack.zip"))
    what = f"a zip of {FILES:,} files loads, against its folder (must: under 2x)"
    return [(what, f"{zipped / folder:.2f}x ({zipped:.2f} s against {folder:.2f} s)")]
