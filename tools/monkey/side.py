"""Drives Side with seeded random input.

    python -m tools.monkey.side [--inputs 100000] [--seed 1] [--editor]

It fails on any exception, on a window that differs from one drawn afresh, on a state with no way out,
and on a change to a bundled file. All else that it can write to is in a folder of its own.
A whole run also fails if there is a requester that it never opened.
"""

import argparse
import os
import random
import shutil
import tempfile
import threading
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, chdir, contextmanager
from pathlib import Path
from typing import TypeVar
from unittest import mock

import pygame

from side_amiga.base import opener, trash
from side_amiga.base.files import Stamp, stamp
from side_amiga.base.folders import bundled_data
from side_amiga.base.i18n import languages
from side_amiga.base.worker import Job
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.flat import Monitor
from side_amiga.intuition.gadgets import Button
from side_amiga.intuition.menus import Item
from side_amiga.intuition.requesters.file_requester import FileRequester
from side_amiga.intuition.requesters.requester import Message, Requester
from side_amiga.scenes.menus.strip import menu_strip
from side_amiga.scenes.waiting import LONG
from side_amiga.scenes.workshop.palette_editor.requester import open_editor
from tools.driver import Driver
from tools.monkey.side_files import furnish

T = TypeVar("T")

KEYS = [
    *("up", "down", "left", "right", "return", "space", "escape", "tab") * 4,
    *("shift+tab", "shift+left", "backspace", "delete", "home", "end", "page up", "page down"),
    *(
        "f1",
        "f10",
        "f11",
        "alt+return",
        "f7",
        "f8",
        *"p12345678huyrnlstcvow",
        *(f"ctrl+{key}" for key in "sspmaeekuixlzy456bdt"),
    ),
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
    "COLORS=5",
    "=",
]
WHOLE_RUN = 100_000
_NEVER_ON_TOP = {"Docked", "Cutter", "_QuitAnyway"}  # base classes, and one that takes a full disk


class Choices:
    """It favours what it has chosen least, so that a run reaches every menu item, button and drop."""

    def __init__(self, chance: random.Random, drops: list[list[Path]]) -> None:
        self.chance = chance
        self._drops = {str(paths): paths for paths in drops}
        self._times = Counter[str]()

    def rare(self, named: Mapping[str, T]) -> T:
        (name,) = self.chance.choices(list(named), [(1 + self._times[name]) ** -6 for name in named])
        self._times[name] += 1
        return named[name]

    def drop(self) -> list[Path]:
        return self.rare(self._drops)


def pick_from_menus(game: Driver, choices: Choices) -> None:
    """Any item that opens something, since few random clicks get so far."""

    def leaves(items: Sequence[Item]) -> Iterator[Item]:
        for item in (item for item in items if item.enabled):
            yield from leaves(item.items) if item.items else [item]

    if not (game.ui.requesters or game.director.menu):
        items = [item for item in leaves(menu_strip(game.context)) if item.action and item.key != "q"]
        opening = [item for item in items if item.label.endswith("...")]
        item = choices.rare({item.label: item for item in choices.chance.choice([items, opening])})
        assert item.action
        with game.ui.attempt():
            item.action()
        game.type("")  # wakes the loop


def press_a_button(game: Driver, choices: Choices) -> None:
    """Of the top requester, or else of a scene that has some."""
    scene = game.context.scenes.top
    if group := game.ui.requesters[-1] if game.ui.requesters else getattr(scene, "buttons", None):
        live = (each for each in group.gadgets if isinstance(each, Button) and each.enabled())
        if buttons := {f"{type(group).__name__} {button.text}": button for button in live}:
            game.click(*choices.rare(buttons).rect.move(group.rect.topleft).center)


@contextmanager
def worker_held_up(game: Driver) -> Iterator[None]:
    """As on a slow disk: whatever is asked for meanwhile is waited for, and its progress shows."""
    begun, free = threading.Event(), threading.Event()

    def hold() -> None:
        begun.set()
        free.wait()

    game.patient = False
    game.ui.worker.start(Job("held up", hold))
    begun.wait()
    try:
        yield
    finally:
        free.set()
        game.patient = True
    game.step()


def pester_the_editor(game: Driver, choices: Choices) -> None:
    """Keep the palette editor open, and drop files on it."""
    chance = choices.chance
    if not (game.ui.requesters or game.director.menu):
        editing = open_editor(game.context)
        if chance.random() < 0.4:
            editing.start_palette()
        game.type("")
    elif chance.random() < 0.03:
        game.drop(*choices.drop())


def act(game: Driver, choices: Choices) -> None:
    chance = choices.chance
    x, y = chance.randrange(640), chance.randrange(240)
    if game.ui.requesters and chance.random() < 0.7:
        requester = game.ui.requesters[-1]
        live = [gadget for gadget in requester.gadgets if gadget.focusable and gadget.enabled()]
        spot = chance.choice(live or requester.gadgets).rect.move(requester.rect.topleft)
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
        lambda: game.drop(*choices.drop()): 10,
        lambda: pick_from_menus(game, choices): 50,
        lambda: press_a_button(game, choices): 60,
        lambda: game.resize(chance.randint(160, 900), chance.randint(60, 800)): 2,
    }
    chance.choices(list(actions), list(actions.values()))[0]()


def check_window(game: Driver) -> None:
    game.stores.saved_game.flush()  # or its thread could add a notice between the two pictures
    game.loop.step()
    shown = game.loop.window.presenter.window.get_surface()
    fresh = shown.copy()
    Monitor(fresh, DisplayConfig.of(game.settings), smooth=game.loop.window.presenter._smooth).show(
        game.director.frame()
    )
    assert pygame.image.tobytes(fresh, "RGB") == pygame.image.tobytes(shown, "RGB"), (
        f"stale pixels in {game.context.scenes.top} under {game.ui.requesters}"
    )


def check_way_out(game: Driver) -> None:
    """With a few keys, from wherever it is, to a game that takes a push."""
    game.focus(True)
    for _attempt in range(40):
        top = game.ui.requesters[-1] if game.ui.requesters else None
        if game.director.menu or top:
            game.key(
                *(("tab", "return") if isinstance(top, Message) and not game.director.menu else ["escape"])
            )
        elif play := game.context.scenes.top.playing:
            moves = len(play.moves)
            game.key("space")
            game.wait(40)
            if len(play.moves) > moves:
                return
        else:
            game.key("ctrl+s")
            game.wait(40)
    raise AssertionError(f"no way out of {game.context.scenes.top} under {game.ui.requesters}")


@contextmanager
def confined(folder: Path) -> Iterator[None]:
    """It reaches no file outside `folder`, no other program, and not the user's trash."""
    accept, enter = FileRequester._accept, FileRequester._enter

    def inside(path: Path) -> bool:
        return Path(os.path.realpath(path)).is_relative_to(folder.resolve())

    def accept_inside(requester: FileRequester) -> None:
        if inside(requester.path):
            accept(requester)

    stand_ins = (
        (FileRequester, "_accept", accept_inside),
        (FileRequester, "_enter", lambda self, drawer: enter(self, drawer if inside(drawer) else folder)),
        (trash, "send2trash", lambda path: shutil.move(path, tempfile.mkdtemp(dir=folder))),
        (opener, "_run", lambda *_arguments: None),
    )
    with ExitStack() as stack:
        for stand_in in stand_ins:
            stack.enter_context(mock.patch.object(*stand_in))
        stack.enter_context(mock.patch.object(os, "startfile", create=True))
        stack.enter_context(chdir(folder))
        yield


def on_top(game: Driver) -> str:
    layers = game.context.scenes.top, *game.ui.requesters, game.director.menu, game.director.waiting.progress
    return type([layer for layer in layers if layer][-1]).__name__


def requester_names(kind: type[Requester] = Requester) -> set[str]:
    return {name for below in kind.__subclasses__() for name in (below.__name__, *requester_names(below))}


def run(inputs: int, seed: int, folder: Path, *, editor: bool = False) -> Counter[str]:
    """Returns how often each scene and requester was on top."""
    choices, seen = Choices(random.Random(seed), furnish(folder)), Counter[str]()
    chance, bundled = choices.chance, _stamps(bundled_data())
    with confined(folder):
        game = Driver(seed=seed)
        try:
            for number in range(1, inputs + 1):
                if editor or number % 2500 > 2200:
                    pester_the_editor(game, choices)
                if number % 250 == 0:
                    with worker_held_up(game):
                        press_a_button(game, choices)
                        game.drop(*choices.drop())
                        for _input in range(5):
                            game.wait(LONG // 2)
                            seen[on_top(game)] += 1
                            act(game, choices)
                act(game, choices)
                seen[on_top(game)] += 1
                if number % 100 == 0:
                    check_window(game)
                if number % 700 == 0:
                    check_way_out(game)
                if game.ui.quitting or number % 2500 == 0:
                    game.close()
                    game = Driver(f"LANGUAGE={chance.choice(languages())}", seed=number)
        finally:
            game.close()
    assert _stamps(bundled_data()) == bundled, "a bundled file was changed"
    return seen


def _stamps(folder: Path) -> dict[Path, Stamp]:
    return {path: stamp(path) for path in folder.rglob("*")}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--inputs", type=int, default=WHOLE_RUN)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--editor", action="store_true", help="stay in the palette editor")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", SIDE_HOME=f"{home}/home")
        seen = run(options.inputs, options.seed, Path(home), editor=options.editor)
    for name, count in seen.most_common():
        print(f"{count:>8}  {name}")
    if unseen := sorted(requester_names() - set(seen) - _NEVER_ON_TOP):
        print(f"never opened: {', '.join(unseen)}")
        if options.inputs >= WHOLE_RUN:
            raise SystemExit(1)
    print(f"{options.inputs} inputs with seed {options.seed}: no fault")


if __name__ == "__main__":
    main()
