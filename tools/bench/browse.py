"""Packs > Browse with a collector's library."""

import os
import tempfile
import time
from pathlib import Path
from unittest import mock

from side_amiga.base.folders import bundled_sheet
from tools.driver import Driver
from tools.fuzz.targets.pack_zip import make_zip

PACKS = 300


def fill_library(folder: Path) -> None:
    """Half are zips and half are folders. The first is broken."""
    sheet = bundled_sheet().read_bytes()
    folder.mkdir()
    for number in range(PACKS):
        files = {"tooltypes.ini": f"NAME=Pack {number}\nPICTURE=sheet.iff".encode(), "sheet.iff": sheet}
        place = folder / f"pack-{number:03}"
        if number % 2 == 0:
            place.with_suffix(".zip").write_bytes(make_zip(files)[: None if number else 99])
            continue
        place.mkdir()
        for name, data in files.items():
            (place / name).write_bytes(data)


def measure() -> list[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as home:
        fill_library(Path(home, "packs"))
        with mock.patch.dict(os.environ, SIDE_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"):
            game = Driver("COVER=")
            start = time.perf_counter()
            game.key("ctrl+b")  # with nothing cached: the menus are built, and the browser is drawn
            opened = time.perf_counter() - start
            browser = game.ui.requesters[-1]
            broken = 0
            start = time.perf_counter()
            while browser.list.cursor < len(browser._entries) - 1:
                game.key("down")
                broken += bool(browser.selected.problem)
            step = (time.perf_counter() - start) / browser.list.cursor
            game.close()
    return [
        (f"Browse opens with {PACKS} packs, none read before (must: within 0.2 s)", f"{opened:.3f} s"),
        ("a step down its list", f"{1000 * step:.1f} ms"),
        ("rows that one broken pack spoils (must: 1)", str(broken)),
    ]
