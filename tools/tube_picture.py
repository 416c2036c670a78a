"""Makes the docs' pictures of each game on its tube, at 2160p and then at half that size."""

import os
import tempfile

import pygame
from PIL import Image

from retro_host.tube import Mode, Picture, Tube
from retro_host.tube.offscreen import offscreen
from squared_win.board import Board
from squared_win.game import Game
from squared_win.host.monitor import vga
from squared_win.solver.verdict import solve
from squared_win.store.profile import Profile
from squared_win.win98.desk import Desk
from squared_win.window.mainwindow import MainWindow
from squared_win.window.screenshot import NoWindow
from tools.desktop import ROOT
from tools.driver import Driver
from tools.tube import PAL, RGB, SIZES, picture_of

_ROWS = 0, 0, 1, 0, 2, 1, 0, 3, 1, 2, 0, 4, 2, 3, 1, 5, 3, 4, 2, 4


def side() -> tuple[Picture, Mode, Tube]:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(SIDE_HOME=home, SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
        game = Driver("COLORS=6", play=True)
        for row in _ROWS:
            game.wait(32)
            game.key(str(row + 1))
        game.wait(60)
        frame = game.director.frame()
        game.close()
    return picture_of(frame), PAL.signal, RGB._replace(case=True)


def squared() -> tuple[Picture, Mode, Tube]:
    (mode, tube), screen = vga(SIZES[2160]), NoWindow()
    screen.full_screen = True
    game = Game(Board(6, 6), solve(Board(6, 6)).path[:17])
    window = MainWindow(Desk(lambda: 0.0), screen, Profile(None, print), game)
    window.arrange(mode.size, mode.size)
    window.desktop.nudge((0, 0), 70, 0)
    window.arrange(mode.size, mode.size)
    window.desktop.open_start_menu()
    window.tick()
    window.desk.paint()
    return Picture(pygame.image.tobytes(window.desk.canvas, "RGB")), mode, tube


def main() -> None:
    with offscreen() as renderer:
        for name, shown in ("tube", side()), ("squared-desktop", squared()):
            seen = renderer.picture(SIZES[2160], *shown)
            image = Image.frombytes("RGB", seen.size, pygame.image.tobytes(seen, "RGB")).reduce(2)
            image.save(ROOT / "docs" / "images" / f"{name}.jpg", quality=87, optimize=True, progressive=True)


if __name__ == "__main__":
    main()
