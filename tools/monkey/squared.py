"""Drives Squared with seeded random input, through the same SDL events as a user's.

    python -m tools.monkey.squared [--inputs 100000] [--seed 1] [--opengl]

It fails on an exception, on a state that Esc does not lead out of, on an illegal position, on a picture that
differs from one drawn afresh, and on a game that a restart would not bring back.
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
from pygame.event import Event

from squared_win.board import Board
from squared_win.game import Game
from squared_win.host.loop import Program
from squared_win.host.window import Host
from squared_win.i18n import _, translator
from squared_win.puzzle_game import PuzzleGame
from squared_win.puzzles import code
from squared_win.puzzles.maker import making
from squared_win.solver.verdict import finish
from squared_win.store import saves
from squared_win.store.profile import Profile
from squared_win.win98 import clipboard, font
from squared_win.win98.dialog import Dialog
from squared_win.win98.filedialog import FileDialog
from squared_win.win98.frame.menubar import OpenMenus
from squared_win.window.appearance import themes
from squared_win.window.appearance.schemes import ELEMENTS, Scheme, built_in
from squared_win.window.dialogs.records import CalendarDialog
from squared_win.window.options import MONITOR, TUBE

LETTERS = "abcdefghilmnoprstuvwxyz014568+-"
SPECIAL = "RETURN ESCAPE SPACE TAB BACKSPACE DELETE LEFT RIGHT UP DOWN HOME END PAGEUP PAGEDOWN LALT"
KEYS = [
    *map(ord, LETTERS),
    *(getattr(pygame, f"K_{name}") for name in f"{SPECIAL} F1 F2 F3 F4 F10 F11".split()),
]
MODIFIERS = [0] * 6 + [
    pygame.KMOD_LALT,
    pygame.KMOD_LALT,
    pygame.KMOD_RALT,
    pygame.KMOD_LCTRL,
    pygame.KMOD_LSHIFT,
]
CODE = code.encode(finish(making(Board(5, 5), "easy", 1)))
# No slashes or tildes: a typed name must not lead out of the monkey's own folder.
TEXTS = [
    "0",
    "3",
    "4",
    "7",
    "100",
    "101",
    "-1",
    "²",
    "٣",
    "é",
    "漢",
    "&",
    "..",
    ".",
    " ",
    "\0",
    "x" * 300,
    "good",
    "\u3000",
    CODE,
    CODE[:-1],
]
LOOKS = ("dark.theme", "blank.theme", "cut.theme", "tile.png", "wall.bmp", "cut.png", "missing.theme")
WINDOW_EVENTS = "FOCUSLOST FOCUSGAINED MINIMIZED MAXIMIZED RESTORED RESTORED LEAVE EXPOSED"


class Monkey:
    def __init__(self, seed: int, folder: Path) -> None:
        self.chance = random.Random(seed)
        self.folder = folder
        self.now = 0.0
        self.seen: Counter[str] = Counter()
        (folder / "inner").mkdir()
        saves.save(folder / "good.json", Game(Board(3, 4), [(1, 1), (2, 3)]))
        saves.save(folder / "large.json", Game(Board(100, 100), [(50, 50), (51, 52)]))
        saves.save(folder / "puzzle.json", PuzzleGame(code.decode(CODE)))
        (folder / "cut.json").write_bytes(saves.encode(Game(Board(5, 5)))[:40])
        schemes = self.bundled = built_in()
        (folder / "dark.theme").write_text(themes.encode(schemes[-2]._replace(name="Night")))
        (folder / "blank.theme").write_text(themes.encode(Scheme("", dict.fromkeys(ELEMENTS, (9, 9, 9)))))
        (folder / "cut.theme").write_text(themes.encode(schemes[1])[:70])
        for name, size in ("tile.png", (7, 9)), ("wall.bmp", (400, 300)):
            pygame.image.save(pygame.Surface(size), folder / name)
        (folder / "cut.png").write_bytes((folder / "tile.png").read_bytes()[:45])
        self.program = self.start()

    def clock(self) -> float:
        self.now += 0.004  # time passes as it is read, so that the solver's budget is the same in every run
        return self.now

    def start(self) -> Program:
        self.disturbed = False  # another window has played since this one started
        translator.use(self.chance.choice(translator.languages()))
        host = Host(self.chance.choice((1, 1, 2)), native_frame=self.chance.random() < 0.2)
        program = Program(host, None, self.clock)
        if pygame.display.get_driver() != "dummy":
            program.profile.set(MONITOR, TUBE)
        return program

    def spot(self) -> tuple[int, int]:
        """Mostly somewhere that matters."""
        desk, view, chance = self.program.desk, self.program.window.controller.view, self.chance
        rects = [desk.rect.inflate(40, 40), *desk.top.boxes()]
        if desk.backdrop:
            desktop = self.program.window.desktop
            rects += [desktop.taskbar.start, desktop.taskbar.task, chance.choice(desktop.icon_rects())]
        if isinstance(desk.top, OpenMenus):
            rects += [row for popup in desk.top.popups for row in popup.rows]
        elif desk.top is self.program.window.frame:
            frame = self.program.window.frame
            rects += [*frame.title.boxes(), frame.status.grip, *(bar.rect for bar in view.bars)]
            rects += [heading.rect for heading in frame.headings()]
            exits = view.game.exits(view.game.last) if view.game.last else []
            rects += [view.sheet().rect_of(square) for square in exits] * 4
            rects += [view.sheet().rect_of(square) for square in list(view.game.numbers)[-2:]]
            if view.game.puzzle:
                rects += map(view.sheet().rect_of, view.game.board.squares())
        elif isinstance(desk.top, CalendarDialog):
            rects += desk.top.month.cells().values()
        rect, scale = chance.choice(rects), self.program.host.scale
        return chance.randint(rect.left, rect.right) * scale, chance.randint(rect.top, rect.bottom) * scale

    def input(self) -> list[Event]:
        chance, roll, at = self.chance, self.chance.random(), self.spot()
        move = Event(pygame.MOUSEMOTION, pos=at)
        down, up = (Event(kind, pos=at, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP))
        if roll < 0.35:
            return [move, down, up] * chance.choice((1, 1, 1, 2))
        if roll < 0.5:
            return [move]
        if roll < 0.55:
            return [chance.choice((down, up, Event(pygame.MOUSEBUTTONDOWN, pos=at, button=3)))]
        if roll < 0.56:  # chance alone would never win a game, and seldom ask the solver
            return (key(pygame.K_h) + key(pygame.K_SPACE)) * chance.randint(1, 25)
        if roll < 0.57:
            return menu("&Move", chance.choice(("&Back to Last Winnable Move", "&Show Solution")))
        if roll < 0.574:
            return menu("&Puzzle", chance.choice(("&Today's Puzzle", "Ca&lendar...")))
        if roll < 0.576:
            clipboard.put(chance.choice(TEXTS[-4:]))
            return key(pygame.K_v, pygame.KMOD_LCTRL)
        if roll < 0.578:
            self.play_in_another_window()
            return []
        if roll < 0.585:
            return self.clicks_until_blocked()
        if roll < 0.62:
            return [move, Event(pygame.MOUSEBUTTONDOWN, pos=at, button=3)]
        if roll < 0.625:
            return menu("&View", chance.choice(("&Appearance...", "Picture &Tube")))
        if roll < 0.63:
            return [Event(pygame.DROPFILE, file=str(self.folder / chance.choice(LOOKS)))]
        if roll < 0.69:
            kinds, button = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP), chance.randrange(15)
            return [Event(kind, button=button) for kind in kinds][: chance.choice((1, 2, 2, 2))]
        if roll < 0.7:
            return [
                Event(
                    pygame.CONTROLLERAXISMOTION,
                    axis=chance.randrange(2),
                    value=30_000 * chance.randint(-1, 1),
                )
            ]
        if roll < 0.89:
            return key(chance.choice(KEYS), chance.choice(MODIFIERS))[: chance.choice((1, 3, 3, 3))]
        if roll < 0.93:
            return [*key(pygame.K_UNKNOWN), Event(pygame.TEXTINPUT, text=chance.choice(TEXTS))]
        if roll < 0.96:
            return [Event(pygame.MOUSEWHEEL, x=chance.randint(-1, 1), y=chance.randint(-3, 3))]
        if roll < 0.99:
            return [Event(getattr(pygame, "WINDOW" + chance.choice(WINDOW_EVENTS.split())))]
        if roll < 0.995:
            self.program.host.window.size = chance.randint(1, 1100), chance.randint(1, 800)
            return [Event(pygame.WINDOWSIZECHANGED)]
        name = chance.choice(
            ("good.json", "large.json", "puzzle.json", "d\udce9cor", "cut.json", "inner", "missing")
        )
        return [Event(pygame.DROPFILE, file=str(self.folder / name))]

    def clicks_until_blocked(self) -> list[Event]:
        """A knight's walk of at most 40 squares, from the blue one or from anywhere."""
        view, events = self.program.window.controller.view, []
        walk = [view.game.last or (1, 1)]
        while len(walk) < 40 and (exits := [to for to in view.game.exits(walk[-1]) if to not in walk]):
            walk.append(max(exits, key=lambda to: len(view.game.exits(to)) * self.chance.random()))
        for square in walk:
            at = [self.program.host.scale * part for part in view.sheet().rect_of(square).center]
            events += [
                Event(kind, pos=at, button=1) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            ]
        return events

    def play_in_another_window(self) -> None:
        board, profile = self.program.window.controller.game.board, Profile(self.folder / ".home", len)
        profile.keep_game(Game(board, [self.chance.choice(list(board.squares()))]))
        profile.write()
        self.disturbed = True

    def act(self) -> None:
        self.now += self.chance.choice((0, 0, 0.1, 0.6))
        for event in self.input():
            self.program.handle(event)
            for layer in self.program.desk.layers:
                if isinstance(layer, FileDialog) and not layer.folder.is_relative_to(self.folder):
                    layer.enter(self.folder)
        pygame.event.clear()
        self.program.step([])
        if self.program.desk.top.thinking:  # or the next input would stop every puzzle from being made
            for _step in range(self.chance.choice((0, 2000))):
                self.program.desk.top.tick()
            self.program.step([])
        self.seen.update(self.states())
        if self.program.host.closed:
            self.restart()

    def states(self) -> list[str]:
        """What is on top, and what else is worth having reached."""
        window, top = self.program.window, self.program.desk.top
        game, on_desktop = window.controller.game, bool(self.program.desk.backdrop)
        reached = {
            "in full screen": on_desktop,
            "on the tube": self.program.host.on_tube,
            "minimized on the desktop": window.desktop.minimized,
            "maximized on the desktop": on_desktop and window.desktop.enlarged,
            "with a wallpaper": on_desktop and window.appearance.shown_wallpaper,
            "with a scheme of the player's": not any(map(window.appearance.scheme.looks_like, self.bundled)),
            "in a day's puzzle": isinstance(game, PuzzleGame) and game.day,
            "with pencil marks": isinstance(game, PuzzleGame) and any(step.pencil for step in game.steps),
            "with a puzzle solved": game.puzzle and game.won,
            "with a game won": not game.puzzle and game.won,
            "in a translation": translator.language != "en",
        }
        name = top.title.title if type(top) is Dialog else type(top).__name__
        return [name, *(state for state, holds in reached.items() if holds)]

    def check_picture(self) -> None:
        desk = self.program.desk
        desk.paint()
        patched = desk.canvas.get_buffer().raw
        desk.invalidate()
        desk.paint()
        assert desk.canvas.get_buffer().raw == patched, "a stale picture"

    def check_way_out(self) -> None:
        for _press in range(12):
            self.program.step(key(pygame.K_ESCAPE))
        assert self.program.desk.layers == [self.program.window.frame], "Esc does not lead back to the board"
        game = self.program.window.controller.game
        saves.decode(saves.encode(game))  # which refuses an illegal position

    def restart(self) -> None:
        self.program.host.close()
        self.program.run()
        self.program.host.close_window()
        played = self.program.window.controller.game
        kept = Profile(self.folder / ".home", print).game(played.slot)
        if played.begun and not self.disturbed:
            assert kept and kept.continues(played) and played.continues(kept), "the game was not kept"
            assert (kept.can_redo, kept.undone, kept.assisted) == (
                played.can_redo,
                played.undone,
                played.assisted,
            ), "Redo or the help was lost"
        self.program = self.start()
        self.seen["restarts"] += 1


def key(symbol: int, modifiers: int = 0) -> list[Event]:
    typed = [Event(pygame.TEXTINPUT, text=chr(symbol))] if 32 <= symbol < 127 else []
    return [
        Event(pygame.KEYDOWN, key=symbol, mod=modifiers, scancode=0),
        *typed,
        Event(pygame.KEYUP, key=symbol),
    ]


def menu(heading: str, item: str) -> list[Event]:
    """By the underlined letters of the language in use."""
    first, second = (ord(font.access_key(_(label)).lower()) for label in (heading, item))
    return key(first, pygame.KMOD_LALT) + key(second)


def run(inputs: int, seed: int, opengl: bool = False) -> Counter[str]:
    """Returns how often each state was seen."""
    driver = "offscreen" if opengl else "dummy"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name).resolve()
        with (
            chdir(folder),
            mock.patch.dict(
                os.environ, SDL_VIDEODRIVER=driver, SDL_AUDIODRIVER="dummy", SQUARED_HOME=".home"
            ),
        ):
            monkey = Monkey(seed, folder)
            random.seed(seed)  # which new puzzles are drawn from
            for count in range(1, inputs + 1):
                monkey.act()
                if count % 10 == 0:
                    monkey.check_picture()
                if count % 150 == 0:
                    monkey.check_way_out()
            monkey.restart()
            monkey.program.host.close_window()
    return monkey.seen


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--opengl", action="store_true", help="so that the tube can be switched on; needs EGL"
    )
    options = parser.parse_args()
    for name, count in run(options.inputs, options.seed, options.opengl).most_common():
        print(f"{count:>8}  {name}")
    print(f"{options.inputs} inputs with seed {options.seed}: no fault")


if __name__ == "__main__":
    main()
