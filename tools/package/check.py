"""Builds the downloads, and plays both games from them by real clicks, under Xvfb.

python -m tools.package.check [linux] [suite] [windows] [sway]        all four if none is named

`suite` runs the tests under Wine. The screens are left in build/checked, and a failure's as failed.png.
"""

import os
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import NamedTuple
from unittest import mock

import pygame
from PIL import Image, ImageChops, ImageFilter, ImageStat

from side_amiga.intuition.canvas import SCREEN, Point
from side_amiga.store.games import KeptGames
from squared_win.win98.style import DESKTOP, Element, rgb
from squared_win.window.paper.ink import BLUE
from tools.desktop import Desktop, wait_for
from tools.driver import Driver
from tools.package import wine
from tools.package.building import build, build_under_wine
from tools.package.systems import PATIENCE, SCREENS, X11, Sway, Wine

PARTS = ("linux", "suite", "windows", "sway")
_PLAIN = ("SCALE=1", "SCREEN_MODE=39020")  # 4:3, with no borders


class _Button(NamedTuple):
    text: str
    rect: pygame.Rect
    look: Image.Image


def play(system: X11) -> None:
    for check in (_game_with_music, _tube, _drop_and_workshop, _squared, _commands):
        home = Path(tempfile.mkdtemp(dir=system.folder))
        with mock.patch.dict(os.environ, SIDE_HOME=str(home)):
            check(system, home, dict.fromkeys(("SIDE_HOME", "SQUARED_HOME"), system.path(home)))
    print(f"{system.name}: both games play", flush=True)


def _game_with_music(system: X11, home: Path, env: dict[str, str]) -> None:
    recorded, heard = _listener(system, home)
    with system.running("Side", "--play", "SFX=NO", *_PLAIN, **env, **recorded) as game:
        _push(system, (230, 144), row=2)
        wait_for(heard, "music", PATIENCE)
        _keep_screen(system, "Side", "game")
        system.desktop.key("ctrl+q")
        assert game.wait(PATIENCE) == 0, (game.returncode, [log.read_text() for log in home.glob("logs/*")])


def _tube(system: X11, home: Path, env: dict[str, str]) -> None:
    with system.running("Side", "--play", "MONITOR=RGB", *_PLAIN, **env):
        _push(system, (320, 128), row=3)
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
        _press(system, keep)
        _press(system, named)
        wait_for(lambda: len(list(home.glob("packs/[!.]*"))) == 1, "the photo's pack", PATIENCE)
        _press(system, duplicate, key="ctrl+b")
        _press(system, ok)
        wait_for(lambda: len(list(home.glob("packs/[!.]*"))) == 2, "its duplicate", PATIENCE)
        wait_for(lambda: _shows(system, duplicate), "the list of packs", PATIENCE)
        _keep_screen(system, "Side", "workshop")


def _squared(system: X11, home: Path, env: dict[str, str]) -> None:
    def shows(color: Element, pixels: int, name: str) -> bool:
        time.sleep(0.5)
        colors = _keep_screen(system, "Squared", name).getcolors(1 << 24) or []
        return any(found == rgb(color) and count > pixels for count, found in colors)

    def has_a_number() -> bool:
        box = system.window("Squared")
        system.desktop.click(box.x + box.width // 2, box.y + box.height // 2)
        return shows(BLUE, 500, "squared")

    recorded, heard = _listener(system, home)
    with system.running("Squared", "--level", "easy", "--scale", "1", **env, **recorded):
        wait_for(has_a_number, "the first number", PATIENCE)
        wait_for(heard, "the pen's scratch", PATIENCE)
        system.desktop.key("F11")
        wait_for(lambda: shows(DESKTOP, 100_000, "desktop"), "Squared's desktop", PATIENCE)


def _commands(system: X11, home: Path, env: dict[str, str]) -> None:
    def output(*command: str, **more: str) -> bytes:
        with system.running(*command, **env, **more) as program:
            said, warnings = program.communicate(timeout=PATIENCE)
        assert (program.returncode, warnings) == (0, b""), (command, warnings)
        return said

    for movie in (home / "démo.gif", home / "démo.webp"):
        output("side-cli", "record", system.path(movie), "--seconds", "1", "--pack", "reef")
        with Image.open(movie) as frames:
            assert frames.n_frames > 1 and frames.width == 640, (movie, frames.n_frames, frames.size)
    for program in ("side-cli", "Squared"):
        assert b"aide" in output(program, "--help", LANGUAGE="fr"), f"{program} has no French"


def _listener(system: X11, home: Path) -> tuple[dict[str, str], Callable[[], bool]]:
    """What makes SDL play into a file, and whether that has any sound yet."""
    sound = system.folder.with_name(f"{home.name}.raw")  # SDL for Windows opens no path with accents
    env = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": system.path(sound)}
    return env, lambda: sound.exists() and len(set(sound.read_bytes())) > 200


@cache
def _rehearsed(photo: Path) -> tuple[_Button, ...]:
    """The drop's Keep, the browser's Duplicate and the OK of each, as the game lays them out."""
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch.dict(os.environ, SIDE_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy"),
        closing(Driver("LANGUAGE=en", *_PLAIN)) as game,
    ):

        def pressed(text: str) -> _Button:
            game.wait(50)
            top = game.ui.requesters[-1]
            (found,) = (gadget for gadget in top.gadgets if getattr(gadget, "text", "").startswith(text))
            rect, picture = found.rect.move(top.rect.topleft), game.loop.window.picture()
            screen = Image.frombytes("RGB", picture.size, pygame.image.tobytes(picture, "RGB"))
            game.click(*rect.center)
            return _Button(text, rect, _part(screen, rect))

        game.drop(photo)
        keep, named = pressed("Keep"), pressed("OK")
        game.wait(50)
        game.key("ctrl+b")
        return keep, named, pressed("Duplicate"), pressed("OK")


def _press(system: X11, button: _Button, key: str | None = None) -> None:
    """Waits for it to show, since a slow machine puts Loading in the way. `key` is what brings it."""

    def brought() -> bool:
        if key and not _shows(system, button):
            system.desktop.key(key)
        return _shows(system, button)

    wait_for(brought, f"the button {button.text}", PATIENCE)
    _click(system, button.rect.center)


def _shows(system: X11, button: _Button) -> bool:
    seen = _part(system.desktop.screenshot(system.window("Side")), button.rect)
    return max(ImageStat.Stat(ImageChops.difference(seen, button.look)).mean) < 12


def _part(screen: Image.Image, rect: pygame.Rect) -> Image.Image:
    """In the frame's pixels, and blurred, since a compositor may have scaled the window."""
    part = screen.resize(SCREEN.size, Image.Resampling.BOX).crop((*rect.topleft, *rect.bottomright))
    return part.filter(ImageFilter.BoxBlur(1))


def _click(system: X11, at: Point) -> None:
    box = system.window("Side")
    scale = min(box.width / 640, box.height / 480)
    x, y = box.width / 2 + (at[0] - 319.5) * scale, box.height / 2 + (at[1] - 119.5) * 2 * scale
    system.desktop.click(box.x + int(x), box.y + int(y))


def _push(system: X11, at: Point, row: int) -> None:
    """A first click may come while the window is still taking its size, and land in another row."""

    def pushed() -> bool:
        _click(system, at)
        time.sleep(0.7)
        return row in _pushed_rows()

    wait_for(pushed, f"a push into row {row}", PATIENCE)


def _pushed_rows() -> set[int]:
    return {row for game in KeptGames(print).all() for _tick, row in game.moves}


def _keep_screen(system: X11, title: str, name: str) -> Image.Image:
    (screen := system.desktop.screenshot(system.window(title))).save(SCREENS / f"{system.name} - {name}.png")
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
