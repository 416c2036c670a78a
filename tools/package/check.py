"""Builds the downloads, and plays both games from them by real clicks, under Xvfb.

python -m tools.package.check [linux] [suite] [windows] [sway]        all four if none is named

`suite` runs the tests under Wine. The last screen of each run is left in build/checked.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import closing
from functools import cache
from pathlib import Path
from unittest import mock

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from PIL import Image

from side_amiga.intuition.canvas import Point
from side_amiga.store.games import KeptGames
from squared_win.win98.style import rgb
from squared_win.window.paper.ink import BLUE
from tools.desktop import Desktop, wait_for
from tools.driver import Driver
from tools.package import wine
from tools.package.building import build, build_under_wine
from tools.package.contents import ROOT
from tools.package.systems import PATIENCE, X11, Sway, Wine

PARTS = ("linux", "suite", "windows", "sway")
_PLAIN = ("SCALE=1", "SCREEN_MODE=39020")  # 4:3, with no borders


def play(system: X11) -> None:
    for check in (_game_with_music, _tube, _drop_and_workshop, _squared):
        home = Path(tempfile.mkdtemp(dir=system.folder))
        with mock.patch.dict(os.environ, SIDE_HOME=str(home)):
            check(system, home, dict.fromkeys(("SIDE_HOME", "SQUARED_HOME"), system.path(home)))
    print(f"{system.name}: both games play", flush=True)


def _game_with_music(system: X11, home: Path, env: dict[str, str]) -> None:
    sound = system.folder.with_name(f"{home.name}.raw")  # SDL for Windows opens no path with accents
    recorded = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": system.path(sound)}
    with system.running("Side", "--play", "SFX=NO", *_PLAIN, **env, **recorded) as game:
        _click_until(system, [(230, 144)], lambda: bool(_pushed_rows()), "a push")
        assert _pushed_rows() == {2}, _pushed_rows()
        wait_for(lambda: sound.exists() and len(set(sound.read_bytes())) > 200, "music", PATIENCE)
        _keep_screen(system, "Side", "game")
        system.desktop.key("ctrl+q")
        assert game.wait(PATIENCE) == 0, (game.returncode, [log.read_text() for log in home.glob("logs/*")])


def _tube(system: X11, home: Path, env: dict[str, str]) -> None:
    with system.running("Side", "--play", "MONITOR=RGB", *_PLAIN, **env):
        _click_until(system, [(320, 128)], lambda: bool(_pushed_rows()), "a push on the tube")
        screen = _keep_screen(system, "Side", "tube")
        small = screen.resize((40, 40), Image.Resampling.BOX)
        for red, green, blue in map(small.getpixel, ((1, 10), (38, 10), (10, 39))):
            assert 1.1 * blue < red < 2 * blue and blue < green < red, "no beige case round the picture"


def _drop_and_workshop(system: X11, home: Path, env: dict[str, str]) -> None:
    photo = system.folder / "plage d'été.jpg"
    Image.effect_mandelbrot((1200, 900), (-2, -1.2, 1, 1.2), 99).convert("RGB").save(photo)
    keep, named, duplicate, ok = _rehearsed(photo)
    with system.running("Side", *_PLAIN, *([] if system.takes_drops else [system.path(photo)]), **env):
        system.window("Side")
        if system.takes_drops:
            time.sleep(2)
            system.desktop.drop([photo])
        _click_until(
            system, [keep, named], lambda: len(list(home.glob("packs/[!.]*"))) == 1, "the photo's pack"
        )
        time.sleep(1)
        system.desktop.key("ctrl+b")
        _click_until(system, [duplicate], lambda: True, "Duplicate")
        _click_until(system, [ok], lambda: len(list(home.glob("packs/[!.]*"))) > 1, "its duplicate")
        time.sleep(2)
        _keep_screen(system, "Side", "workshop")


def _squared(system: X11, home: Path, env: dict[str, str]) -> None:
    with system.running("Squared", "--level", "easy", "--scale", "1", **env):

        def has_a_number() -> bool:
            box = system.window("Squared")
            system.desktop.click(box.x + box.width // 2, box.y + box.height // 2)
            time.sleep(0.5)
            colors = _keep_screen(system, "Squared", "squared").getcolors(1 << 24) or []
            return any(color == rgb(BLUE) and count > 500 for count, color in colors)

        wait_for(has_a_number, "the first number", PATIENCE)


@cache
def _rehearsed(photo: Path) -> tuple[Point, ...]:
    """Where the drop's Keep, the browser's Duplicate and the OK of each are, as the game lays them out."""
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, SIDE_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"),
        closing(Driver("LANGUAGE=en")) as game,
    ):

        def button(text: str) -> Point:
            top = game.ui.requesters[-1]
            (found,) = (gadget for gadget in top.gadgets if getattr(gadget, "text", "").startswith(text))
            return found.rect.move(top.rect.topleft).center

        game.drop(photo)
        game.click(*(keep := button("Keep")))
        game.click(*(named := button("OK")))
        game.wait(50)
        game.key("ctrl+b")
        game.click(*(duplicate := button("Duplicate")))
        return keep, named, duplicate, button("OK")


def _click_until(system: X11, places: Sequence[Point], done: Callable[[], bool], what: str) -> None:
    def clicked() -> bool:
        box = system.window("Side")
        scale = min(box.width / 640, box.height / 480)
        for at in places:
            x, y = box.width / 2 + (at[0] - 319.5) * scale, box.height / 2 + (at[1] - 119.5) * 2 * scale
            system.desktop.click(box.x + int(x), box.y + int(y))
            time.sleep(1)
        return done()

    wait_for(clicked, what, PATIENCE)


def _pushed_rows() -> set[int]:
    return {row for game in KeptGames(print).all() for _tick, row in game.moves}


def _keep_screen(system: X11, title: str, name: str) -> Image.Image:
    path = ROOT / "build" / "checked" / f"{system.name} - {name}.png"
    path.parent.mkdir(parents=True, exist_ok=True)
    (screen := system.desktop.screenshot(system.window(title))).save(path)
    return screen


def main() -> None:
    if not set(parts := sys.argv[1:] or PARTS) <= set(PARTS):
        sys.exit(__doc__)
    linux = cache(build)
    if "suite" in parts and wine.python("-m", "pytest", "-q", "-n", "2", CI=""):
        sys.exit("the tests failed under Wine")
    with Desktop() as desktop, tempfile.TemporaryDirectory() as folder:
        if "linux" in parts:
            play(X11(desktop, linux(), Path(folder, "linux")))
        if "windows" in parts:
            play(Wine(desktop, build_under_wine(), Path(folder, "windows")))
        if "sway" in parts:
            sway = Sway(desktop, linux(), Path(folder, "sway"))
            for scale in (1, 1.5, 2):
                with sway.at_scale(scale):
                    play(sway)


if __name__ == "__main__":
    main()
