"""The longest gap between two frames while Side loads something, in a real window."""

import os
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from PIL import Image

from side_amiga.app.loop import Loop
from side_amiga.cli import main
from side_amiga.intuition.events import Key
from side_amiga.scenes import games
from tools.bench.window import Figures, Rig
from tools.desktop import Desktop

_AFTER = 0.5  # seconds that are watched once the worker is done, for what the result costs to draw


def measure() -> Figures:
    with tempfile.TemporaryDirectory() as folder, Desktop() as desktop:
        _make_files(Path(folder))
        report = Rig(desktop, folder).start("tools.bench.stalls", folder).communicate()[0]
    for line in report.splitlines():
        what, _tab, figure = line.partition("\t")
        yield what, figure


def _photo(size: tuple[int, int]) -> Image.Image:
    channels = Image.linear_gradient("L"), Image.radial_gradient("L"), Image.effect_noise((256, 256), 60)
    return Image.merge("RGB", channels).resize(size, Image.Resampling.BILINEAR)


def _make_files(folder: Path) -> None:
    _photo((11540, 8660)).save(folder / "huge.png", compress_level=1)
    (folder / "photos").mkdir()
    _photo((4000, 3000)).save(folder / "photo.jpg")
    for number in range(60):
        shutil.copy(folder / "photo.jpg", folder / "photos" / f"{number}.jpg")
    (folder / "pack").mkdir()
    _photo((4000, 3000)).save(folder / "pack" / "background.png", compress_level=1)
    (folder / "pack" / "tooltypes.ini").write_text("BACKGROUND=background.png")


def _actions(loop: Loop, folder: Path) -> Iterator[tuple[str, Callable[[], object]]]:
    director, session = loop.director, loop.director.context.session

    def use(pack: object) -> Callable[[], None]:
        return lambda: session.select(session.selection.with_pack(str(pack)))

    def save() -> None:
        os.utime(folder / "pack" / "background.png")

    def press(name: str) -> Callable[[], None]:
        return lambda: director.handle(Key(name))

    for what in ("the first menu", "a later menu"):
        yield what, press("f10")
        director.menu = None
    for _palette in range(13):
        yield "F8", press("f8")
    for pack in ("aurora", "reef", "ocs", folder / "pack"):
        yield "choosing a pack", use(pack)
    yield "a save of a 12-megapixel PNG", save
    yield "a drop of a 100-megapixel PNG", lambda: director.drop([folder / "huge.png"])
    director.handle(Key("escape"))
    yield "a drop of 60 photos", lambda: director.drop(sorted((folder / "photos").iterdir()))


def _probe(folder: Path) -> None:
    """Runs in the game's own process."""
    step, worst = Loop.step, dict[str, tuple[float, float]]()

    def script(loop: Loop) -> Iterator[None]:
        context = loop.director.context
        for _tick in range(50):
            yield
        for what, action in _actions(loop, folder):
            games.new_game(context)
            yield
            began = last = done = time.perf_counter()
            action()
            loop.window.exposed()
            gap = 0.0
            while last < done + _AFTER:
                yield
                now = time.perf_counter()
                gap, last, done = max(gap, now - last), now, now if context.ui.worker.awaited else done
            worst[what] = max(worst.get(what, (0, 0)), (gap, done - began))
        context.ui.quit()

    def stepped(loop: Loop) -> None:
        step(loop)
        loop.wake = min(loop.wake, time.perf_counter() + 0.005)  # or a sleep would count as a gap
        scripts[:] = scripts or [script(loop)]
        next(scripts[0], None)

    scripts: list[Iterator[None]] = []
    Loop.step = stepped
    main(["SCALE=2"])
    for what, (gap, seconds) in worst.items():
        print(f"longest gap between frames: {what}\t{1000 * gap:.0f} ms, in {seconds:.2f} s of work")


if __name__ == "__main__":
    _probe(Path(sys.argv[1]))
