"""Drives Side with seeded random input.

    python -m tools.monkey.side [--inputs 100000] [--seed 1]

It fails on any exception, on a window that differs from one drawn afresh, and on a state with no way out.
"""

import argparse
import os
import random
import tempfile
from collections import Counter
from contextlib import chdir
from pathlib import Path
from unittest import mock

import pygame

from side_amiga.base.errors import SideError
from side_amiga.base.files import write_file
from side_amiga.base.folders import bundled_data, bundled_sheet
from side_amiga.base.i18n import languages
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.flat import Monitor
from side_amiga.intuition.requester import Message
from side_amiga.rules.replay import Replay, encode
from side_amiga.scenes.workshop.palette_editor import files
from side_amiga.store import records
from tools.driver import Driver

KEYS = [
    *("up", "down", "left", "right", "return", "space", "escape", "tab") * 4,
    *("shift+tab", "shift+left", "backspace", "delete", "home", "end", "page up", "page down"),
    *("f1", "f10", "f11", "alt+return", *"p12345678", *(f"ctrl+{key}" for key in "sspmaeekuixlz456")),
]
PAD = ["a", "a", "b", "start", "next", "up", "down", "down", "left", "right"]
TEXTS = [
    "a",
    "Zoé",
    "c0ffee",
    "#",
    " ",
    "..",
    "x.gpl",
    "\x1b[2J",
    "\0",
    "日本",
    "~nobody",
    "'; --",
    "x" * 300,
]


def furnish(folder: Path) -> list[Path]:
    """Files to drop, load and merge, good and bad."""
    sheet = bundled_sheet().read_bytes()
    game = Replay(7, 4, ((0, 7), (1, 7)), 10)
    contents = {
        "sheet.iff": sheet,
        "half.iff": sheet[: len(sheet) // 2],
        "empty": b"",
        "palette.gpl": b"GIMP Palette\n15 56 15\n48 98 48\n139 172 15\n155 188 15\n",
        ".sidescores": records.encode([records.Record(4, "Other", 2, 0, "1996-05-01", 7, encode(game))]),
    }
    for name, data in contents.items():
        (folder / name).write_bytes(data)
    return [*(folder / name for name in contents), folder / "missing", bundled_data() / "packs" / "contrast"]


def act(game: Driver, chance: random.Random, drops: list[Path]) -> None:
    x, y = chance.randrange(640), chance.randrange(240)
    if game.ui.requesters and chance.random() < 0.7:
        requester = game.ui.requesters[-1]
        spot = chance.choice(requester.gadgets).rect.move(requester.rect.topleft)
        x, y = chance.randint(spot.left, spot.right), chance.randint(spot.top, spot.bottom)
    elif game.director.menu and chance.random() < 0.8:
        x, y = chance.randrange(400), chance.choice([3, chance.randrange(90)])
    actions = {
        lambda: game.click(x, y): 220,
        lambda: game.move(x, y): 120,
        lambda: game.button(x, y, chance.random() < 0.5, chance.random() < 0.4): 60,
        lambda: game.key(chance.choice(KEYS)): 300,
        lambda: game.pad(chance.choice(PAD)): 120,
        lambda: game.type(chance.choice(TEXTS)): 30,
        lambda: game.send(pygame.MOUSEWHEEL, y=chance.randint(-3, 3)): 30,
        lambda: game.wait(chance.choice([1, 1, 1, 2, 5, 15])): 120,
        lambda: game.focus(chance.random() < 0.7): 8,
        lambda: game.wait(1200): 1,
        lambda: game.drop(chance.choice(drops)): 1,
        lambda: game.resize(chance.randint(160, 900), chance.randint(60, 800)): 2,
    }
    chance.choices(list(actions), list(actions.values()))[0]()


def check_window(game: Driver) -> None:
    shown = game.loop.window.presenter.window.get_surface()
    fresh = shown.copy()
    Monitor(fresh, DisplayConfig.of(game.settings), smooth=game.loop.window.presenter._smooth).show(
        game.director.frame()
    )
    assert pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(shown, "RGB"), "stale pixels"


def check_way_out(game: Driver) -> None:
    """With a few keys, from wherever it is, to a game that takes a push."""
    game.focus(True)
    for _attempt in range(40):
        top = game.ui.requesters[-1] if game.ui.requesters else None
        if game.director.menu or top:
            game.key(
                *(("tab", "return") if isinstance(top, Message) and not game.director.menu else ["escape"])
            )
        elif play := game.navigator.play:
            moves = len(play.match.game.moves)
            game.key("space")
            game.wait(40)
            if len(play.match.game.moves) > moves:
                return
        else:
            game.key("ctrl+s")
            game.wait(40)
    raise AssertionError(f"no way out of {game.navigator.scene} under {game.ui.requesters}")


def run(inputs: int, seed: int, folder: Path) -> Counter[str]:
    """Returns how often each scene and requester was on top."""

    def write_inside(path: Path, data: bytes, *, force: bool = False) -> None:
        if not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
            raise SideError("the monkey writes only in its own folder")
        write_file(path, data, force=force)

    chance, seen = random.Random(seed), Counter[str]()
    drops = furnish(folder)
    with mock.patch.object(files, "write_file", write_inside), chdir(folder):
        game = Driver(seed=seed)
        try:
            for number in range(1, inputs + 1):
                act(game, chance, drops)
                seen[
                    type(game.director.menu or [game.navigator.scene, *game.ui.requesters][-1]).__name__
                ] += 1
                if number % 100 == 0:
                    check_window(game)
                if number % 700 == 0:
                    check_way_out(game)
                if game.ui.quitting or number % 2500 == 0:
                    game.close()
                    game = Driver(f"LANGUAGE={chance.choice(languages())}", seed=number)
        finally:
            game.close()
    return seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SIDE_HOME=f"{home}/home")
        for name, count in run(options.inputs, options.seed, Path(home)).most_common():
            print(f"{count:>8}  {name}")
    print(f"{options.inputs} inputs with seed {options.seed}: no fault")


if __name__ == "__main__":
    main()
