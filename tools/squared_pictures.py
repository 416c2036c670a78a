"""Makes the pictures of docs/squared.md. `tools.doc_pictures` runs it too."""

import pygame
from PIL import Image

from retro_host.tube import Picture
from squared_win.board import LEVELS, Board
from squared_win.game import Game
from squared_win.host.monitor import vga
from squared_win.puzzle_game import PuzzleGame, Step
from squared_win.puzzles import code
from squared_win.puzzles.proof import solution
from squared_win.solver.verdict import solve
from squared_win.store.profile import Profile
from squared_win.win98.desk import Desk
from squared_win.win98.frame.sizing import WHOLE
from squared_win.window.appearance.schemes import Scheme, built_in
from squared_win.window.mainwindow import MainWindow
from squared_win.window.screenshot import NoWindow
from tools.desktop import ROOT
from tools.offscreen import offscreen

IMAGES = ROOT / "docs" / "images"
ROOM = 1000, 1000
DISPLAY = 3840, 2160  # the tube's picture is then halved


def window_of(game: Game, keys: str = "", scheme: Scheme | None = None) -> MainWindow:
    window = MainWindow(Desk(lambda: 0.0), NoWindow(), Profile(None, print), game, scheme)
    window.arrange(window.wanted_size(ROOM), ROOM)
    for key in keys.split():
        window.desk.key(key)
    return window


def image_of(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def shot(window: MainWindow) -> Image.Image:
    window.tick()
    window.desk.paint()
    return image_of(window.desk.canvas)


def save(name: str, *images: Image.Image) -> None:
    pitch = images[0].width + 8
    row = Image.new("RGB", (pitch * len(images) - 8, images[0].height), "white")
    for count, image in enumerate(images):
        row.paste(image, (count * pitch, 0))
    row.save(IMAGES / f"{name}.png", optimize=True)


def toured(board: Board, numbers: int) -> Game:
    return Game(board, solve(board).path[:numbers])


def playing() -> None:
    game = toured(LEVELS["normal"], 41)
    save("squared", *(shot(window_of(game, f"Alt+V M {keys}")) for keys in ("", "Alt+M", "F1")))


def puzzle() -> None:
    """Working backwards, pencilling in, and a hint."""
    puzzle = code.decode("6x6N-BQPV-G0SZ-PW8W-S08E-5")
    tour = solution(puzzle)
    steps = [Step(number, tour[3], pencil=True) for number in (4, 14)] + [Step(35, tour[34])]
    keys = "", "Left Up P", "H"
    save("squared-puzzle", *(shot(window_of(PuzzleGame(puzzle, steps), each)) for each in keys))


def schemes() -> None:
    game, (sandstone, blackboard, contrast) = toured(Board(6, 6), 17), (built_in()[at] for at in (1, 5, 6))
    views = ("Alt+V A", sandstone), ("Alt+V M", blackboard), ("Alt+V", contrast)
    save("squared-schemes", *(shot(window_of(game, *view)) for view in views))


def desktop() -> None:
    (mode, tube), screen = vga(DISPLAY), NoWindow()
    screen.full_screen = True
    window = MainWindow(Desk(lambda: 0.0), screen, Profile(None, print), toured(Board(6, 6), 17))
    window.arrange(mode.size, mode.size)
    window.desktop.nudge(WHOLE, 70, 0)
    window.arrange(mode.size, mode.size)
    window.desktop.open_start_menu()
    with offscreen() as renderer:
        seen = renderer.picture(DISPLAY, Picture(shot(window).tobytes()), mode, tube)
    image_of(seen).reduce(2).save(IMAGES / "squared-desktop.jpg", quality=87, optimize=True, progressive=True)


def main() -> None:
    playing()
    puzzle()
    schemes()
    desktop()


if __name__ == "__main__":
    main()
