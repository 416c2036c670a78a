"""How soon the next palette or variant shows, what the editor and living colours cost, and the dithers."""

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

from retro_host.tube import Picture
from side_amiga.host.video.tube import signal_of
from side_amiga.imaging.living import Mood
from side_amiga.intuition.canvas import BLACK, changed_areas
from side_amiga.intuition.gadgets import Slider
from side_amiga.packs.library.palettes import BUNDLED
from side_amiga.scenes.fade import towards
from side_amiga.session import Trial
from tools.closeness import Screen, photos
from tools.driver import Driver
from tools.offscreen import offscreen
from tools.tube import PAL, RGB, SIZES, picture_of

_STEPS = 8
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


def _game(pack: str | None = None, *tooltypes: str) -> Driver:
    side = Driver("MONITOR=FLAT", *tooltypes, play=True, pack=pack)
    side.resize(1920, 1080)
    assert side.position(0, 239)[1] > 900  # the window did grow
    side.key("f10", "escape")  # the menus load
    return side


def _median_and_worst(what: str, times: list[float]) -> None:
    print(f"{what} at 1080p, median, worst (must: 0.1 s)\t{median(times):.3f} s, {max(times):.3f} s")


def _next_palette(side: Driver, title: str) -> None:
    times = [_seconds(partial(side.key, "f8")) for _palette in (*BUNDLED, "NONE")]
    _median_and_worst(f"next palette for {title}", times[:-1])


def _in_packs() -> None:
    def choose(variant: str) -> None:
        side.session.choose_for_pack("VARIANT", variant)
        side.move(0, 0)

    for pack in "aurora", "sundown", "reef":
        side = _game(pack)
        _next_palette(side, pack)
        if pack == "reef":
            _median_and_worst(
                "next variant", [_seconds(partial(choose, name)) for name in ("Night", "Lagoon") * 4]
            )
        side.close()


def _living_colors() -> None:
    """The tube is sent a palette for a step of a fade and for a step of a blend alike, and no pixels."""
    side = _game("sundown", "CYCLING=STEP")
    first, living = side.director.frame(), side.context.themes.living
    frames = []

    def blend() -> None:
        for step in range(1, _STEPS + 1):
            living.follow(Mood(step / _STEPS, step / _STEPS / 2), at_once=True)
            frames.append(side.director.frame())

    making = _seconds(blend) / _STEPS
    redrawn = sum(bool(changed_areas(first.sprites, frame.sprites)) for frame in frames)
    print(f"frames of living colours that change a pixel's entry (must: 0)\t{redrawn} of {len(frames)}")
    print(f"making a frame of living colours\t{1000 * making:.2f} ms")
    faded = [
        first._replace(palette=towards(first.palette, BLACK, step / _STEPS, limited=False))
        for step in range(_STEPS)
    ]
    side.close()
    with offscreen() as renderer:
        target = renderer.context.simple_framebuffer(SIZES[1080])

        def draw(pictures: list[Picture]) -> None:
            for picture in pictures:
                renderer.draw(target, picture, signal_of(PAL), RGB)
            renderer.context.finish()

        runs = [[picture_of(frame) for frame in each] for each in (frames, faded)]
        times = [[_seconds(partial(draw, run)) for run in runs] for _round in range(4)][1:]
        ratio = median(blended / fade for blended, fade in times)
        print(f"the tube's time for living colours, against any new palette (must: no more)\t{ratio:.2f}x")


def _in_the_game() -> None:
    """From the event to the last pixel of a 1080p surface, with no X server's share."""
    side = _game()
    _next_palette(side, "the bundled art")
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
    _in_packs()
    _living_colors()
