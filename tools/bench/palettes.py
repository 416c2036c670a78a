"""How soon the next palette shows, how fast the editor's sliders draw, and how close the dithers come."""

import os
import random
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from statistics import mean, median

from side_amiga.intuition.gadgets import Slider
from side_amiga.packs.library.palettes import BUNDLED
from side_amiga.session import Trial
from tools.closeness import Screen, photos
from tools.driver import Driver

_FIELDS = "none", "ordered", "diffuse", "pillow"


def measure() -> Iterator[tuple[str, str]]:
    with tempfile.TemporaryDirectory() as home:
        settings = {"SIDE_HOME": home, "SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
        lines = subprocess.check_output(
            [sys.executable, "-m", __name__], env=os.environ | settings, text=True
        )
    for line in lines.splitlines():
        what, tab, figure = line.partition("\t")
        if tab:
            yield what, figure
    yield from _dithers()


def _dithers() -> Iterator[tuple[str, str]]:
    screens = [Screen(photo) for photo in photos()]
    for name in BUNDLED:
        results = [screen.closeness(name) for screen in screens]
        means = (mean(getattr(result, field) for result in results) for field in _FIELDS)
        target = "regraded photos" if results[0].regraded else "photos"
        yield (
            f"{name} on screen: distance from {len(results)} {target}, NONE / ORDERED / DIFFUSE / Pillow",
            " / ".join(f"{distance:.1f}" for distance in means),
        )
        yield (
            f"{name}: photos on which DIFFUSE, and ORDERED, are close enough (must: {len(results)})",
            f"{sum(r.diffuse_is_close for r in results)}, {sum(r.ordered_is_close for r in results)}",
        )


def _seconds(action: Callable[[], object]) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def _in_the_game() -> None:
    """From the event to the last pixel of a 1080p surface, with no X server's share."""
    side = Driver("MONITOR=FLAT", play=True)
    side.resize(1920, 1080)
    assert side.position(0, 239)[1] > 900  # the window did grow
    side.key("f10", "escape")  # the menus load
    times = [_seconds(partial(side.key, "f8")) for _palette in (*BUNDLED, "NONE")][:-1]
    print(f"next palette at 1080p, median, worst (must: 0.15 s)\t{median(times):.3f} s, {max(times):.3f} s")
    dice = random.Random(1)
    colors = tuple((r, g, b) for r, g, b in (dice.randbytes(3) for _color in range(256)))
    file = Path(os.environ["SIDE_HOME"], "random.hex")
    file.write_text("\n".join(bytes(color).hex() for color in colors))
    side.session.try_out(Trial("random", {"PALETTE": str(file)}))
    print(f"the same, for 256 random colours\t{_seconds(partial(side.move, 0, 0)):.3f} s")
    side.session.end_trial("random")
    side.step()
    side.key("ctrl+e")
    editor = side.ui.requesters[-1]
    side.click(620, 20)
    for what, keys in ("one entry", ()), ("the whole palette", ("ctrl+a",)):
        side.key(*keys)
        rect = next(g for g in editor.gadgets if isinstance(g, Slider)).rect.move(editor.rect.topleft)
        side.button(*rect.center, True)
        frames = [
            _seconds(partial(side.move, x, rect.centery)) for x in range(rect.left + 12, rect.right - 12)
        ]
        side.button(*rect.center, False)
        print(f"a slider on {what} at 1080p (must: 50 a second)\t{len(frames) / sum(frames):.0f} frames/s")
    side.close()


if __name__ == "__main__":
    _in_the_game()
