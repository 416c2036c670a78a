"""Packs of parts in a real window: a start, a save, animated blocks, and memory over many saves."""

import os
import random
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from PIL import Image, ImageDraw

from side_amiga.base.folders import bundled_sheet
from side_amiga.formats import pictures
from side_amiga.scenes import games
from tools.bench.processes import resident_kib
from tools.bench.window import ROUNDS, SIZE, Figures, Rig
from tools.desktop import Desktop
from tools.driver import Driver

STARTS = 9
SAVES = 12
RELOADS = 300


def measure() -> Figures:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        packs = _packs(folder)
        with Desktop() as desktop:
            rig = Rig(desktop, name)
            yield from starts(rig, packs)
            yield from saves(rig, packs)
            yield from waiting(rig, packs["pixel art"])
        yield from growth(folder, packs["pixel art"])


def starts(rig: Rig, packs: dict[str, Path]) -> Figures:
    def seconds(pack: Path) -> float:
        began = time.monotonic()
        rig.start("tools.bench.probes", "launch", "--pack", pack).communicate()
        return time.monotonic() - began

    runs = [[seconds(pack) for pack in (bundled_sheet(), *packs.values())] for _run in range(STARTS)]
    sheet, *others = map(median, zip(*runs, strict=True))
    for name, taken in zip(packs, others, strict=True):
        yield f"a start with parts ({name}), against one with a sheet", f"{taken / sheet:.2f}x"


def saves(rig: Rig, packs: dict[str, Path]) -> Figures:
    chance = random.Random(1)
    for name, pack in packs.items():
        program = rig.start("tools.bench.probes", "reloads", "--play", "--pack", pack, "SCALE=2")
        assert program.stdout
        rig.desktop.window("Side")
        delays = []
        for data in _edits(next(pack.glob("background.*")), SAVES):
            time.sleep(0.5 + chance.random() / 2)
            saved = time.monotonic()
            next(pack.glob("background.*")).write_bytes(data)
            delays.append(float(program.stdout.readline()) - saved)
        program.terminate()
        program.communicate()
        yield (
            f"seconds from a save of {name} to the screen",
            f"median {median(delays):.2f}, worst {max(delays):.2f}",
        )


def waiting(rig: Rig, pack: Path) -> Figures:
    """With the well about half full, so that there are blocks to redraw."""
    ratios = []
    for _round in range(ROUNDS):
        game = rig.start("side_amiga", "--play", "--seed", 3, "--pack", pack, "SCALE=2", "COLORS=6")
        rig.desktop.window("Side")
        time.sleep(1.5)
        rig.push(16)
        ours = rig.load(game, "Side")[0]
        ratios.append(ours / rig.load(rig.start("tools.bench.bare", *SIZE), "Bare")[0])
    figure = f"{median(ratios):.2f}x ({min(ratios):.2f} to {max(ratios):.2f})"
    yield "CPU while a game waits, with blocks at ten frames a second, against bare", figure


def growth(home: Path, pack: Path) -> Figures:
    os.environ.update(SIDE_HOME=str(home / "home"), SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    game, sizes = Driver(play=True, pack=str(pack)), []
    for data in _edits(pack / "background.png", RELOADS):
        version = game.session.loads
        (pack / "background.png").write_bytes(data)
        games.new_game(game.context)
        while game.session.loads == version:
            game.wait(5)
        sizes.append(resident_kib(os.getpid()))
    game.close()
    early, late = max(sizes[:25]), max(sizes)
    yield "memory gained over the first 25 saves", f"{(early - sizes[0]) / 1024:.1f} MB"
    yield f"  and over the next {RELOADS - 25}", f"{(late - early) / 1024:.1f} MB"


def _edits(path: Path, count: int) -> Iterator[bytes]:
    """The same picture as other bytes, which is as much work as a change."""
    data = path.read_bytes()
    return (data + bytes(number + 1) for number in range(count))


def _packs(folder: Path) -> dict[str, Path]:
    scene = pictures.decode(bundled_sheet().read_bytes()).to_image().convert("RGB").crop((0, 0, 640, 240))
    packs = {"pixel art": folder / "pixels", "a 12-megapixel photo": folder / "photo"}
    for pack, background in zip(packs.values(), ("background.png", "background.jpg"), strict=True):
        pack.mkdir()
        (pack / "tooltypes.ini").write_text(
            f"BACKGROUND={background}\nBLOCKS=blocks.gif\nEXPLOSION=boom.gif\n"
        )
        if background.endswith(".png"):
            scene.resize((320, 240)).quantize(32).save(pack / background)
        else:
            scene.resize((4000, 3000), Image.Resampling.BICUBIC).save(pack / background, quality=90)
        for file, cells, frames in (("blocks.gif", 6, 8), ("boom.gif", 1, 16)):
            first, *others = (_balls(cells, frame) for frame in range(frames))
            first.save(pack / file, save_all=True, append_images=others, duration=100, loop=0)
    return packs


def _balls(count: int, frame: int) -> Image.Image:
    """Each has a spot that is somewhere else in every frame."""
    image = Image.new("RGB", (16 * count, 16))
    pen = ImageDraw.Draw(image)
    for number in range(count):
        pen.ellipse((16 * number, 0, 16 * number + 15, 15), f"hsl({60 * number}, 80%, 50%)")
        pen.point((16 * number + 4 + frame % 8, 6 + frame // 8), "white")
    return image
