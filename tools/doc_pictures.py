"""Makes the pictures in docs/images, with the games themselves: python -m tools.doc_pictures"""

import contextlib
import os
import shutil
import tempfile
from dataclasses import replace
from pathlib import Path

import pygame
from PIL import Image, ImageOps

from side_amiga.base.folders import bundled_data
from side_amiga.cli import main
from side_amiga.formats import pictures
from side_amiga.intuition.gadgets import Button
from side_amiga.rules import replay
from side_amiga.rules.game import STACK_HOLDS
from side_amiga.rules.learn.recipe import recipe_game
from side_amiga.scenes.learn import opening
from side_amiga.scenes.learn.playback import Playback
from side_amiga.scenes.workshop.cutter.requester import Cutter
from side_amiga.scenes.workshop.palette_editor.requester import open_editor
from side_amiga.sheet.build.assemble import sprites_of
from side_amiga.sheet.geometry import PIXEL
from tools import palette_pictures, squared_pictures
from tools.driver import Driver
from tools.monkey.side_files import png

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def side(line: str) -> None:
    if main(line.split()):
        raise SystemExit(f"side {line} failed")


def preview(pack: str, screen: str = "game") -> Image.Image:
    side(f"preview shot.png --force --scale 1 --pack {pack} --screen {screen} SCREEN_MODE=39020 COLORS=6")
    with Image.open("shot.png") as image:
        return image.convert("RGB")


def image_of(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.get_size(), pygame.image.tobytes(surface, "RGB"))


def save(name: str, *images: Image.Image) -> None:
    row = Image.new("RGB", (sum(image.width + 8 for image in images) - 8, images[0].height), "white")
    left = 0
    for image in images:
        row.paste(image, (left, 0))
        left += image.width + 8
    row.save(IMAGES / f"{name}.png", optimize=True)


def playing_side() -> None:
    save("side", preview("NONE", "cover"), preview("NONE"))
    save("side-packs", preview("aurora"), preview("contrast"))
    save("side-pixel-packs", preview("reef"), preview("ocs"))
    game = Driver("SCREEN_MODE=39020", "COVER=")
    game.key("f1")
    game.wait(20)
    save("side-rules", image_of(game.loop.window.picture()))
    game.close()


def living_colors() -> None:
    shots = []
    for arrivals, waiting in (1, 1), (62, 1), (62, STACK_HOLDS):
        game = Driver("SCREEN_MODE=39020", "COLORS=6", pack="sundown", play=True)
        match = game.context.scenes.top.playing
        assert match
        for row in 0, 1, 0, 2, 1, 3, 2, 0, 3, 1, 4, 2, 5, 3:
            game.key(str(row + 1))
            game.wait(20)
        match.arrivals = arrivals
        while len(match.state.stack) < waiting:
            game.wait(5)
        game.context.themes.living.follow(game.context.scenes.top.mood(), at_once=True)
        shots.append(shot(game))
        game.close()
    save("sundown", *shots)


def shot(game: Driver) -> Image.Image:
    game.ui.notices.clear()
    game.type("")  # wakes the loop
    game.wait(30)
    return image_of(game.loop.window.picture())


def learning() -> None:
    game = Driver("SCREEN_MODE=39020", "COVER=")
    opening.show_lessons(game.context)
    for keys in ([], [*["down"] * 10, "return"]):
        game.key(*keys, "x")
        game.wait(20)
    lesson = image_of(game.loop.window.picture())
    game.context.scenes.go(opening.playback(game.context, replay.record(recipe_game(7, enough=20))))
    game.key("x")
    game.wait(200)
    review = game.context.scenes.top
    assert isinstance(review, Playback)
    review.seek(review.review.missed[0])
    save("side-learn", lesson, shot(game))
    game.close()


def press(game: Driver, text: str) -> None:
    window = game.ui.requesters[-1]
    button = next(each for each in window.gadgets if isinstance(each, Button) and each.text == text)
    game.click(*button.rect.move(window.rect.topleft).center)
    game.wait(30)


def blocks_of(game: Driver, pack: str) -> list[Image.Image]:
    game.use_pack(pack)
    art = game.session.loaded.art
    game.use_pack("")
    return [sprites_of(art, [block]).image for block in art.blocks]


def save_sprites(name: str, image: Image.Image) -> None:
    Path(name).write_bytes(pictures.encode_png(replace(pictures.decode(png(image)), aspect=PIXEL)))


def workshop() -> None:
    """It follows docs/modding.md, step by step."""
    game = Driver("SCREEN_MODE=39020", "COVER=")
    fractal = Image.effect_mandelbrot((2400, 1600), (-0.7495, 0.1085, -0.7405, 0.1145), 600)
    ImageOps.colorize(ImageOps.equalize(fractal), "#02102a", "#ffe9b0", "#1c7fa8").save("Lagoon.jpg")
    shutil.copyfile(bundled_data() / "music" / "game.med", "waves.med")
    fishes = {f"fish{number}.png": fish for number, fish in enumerate(blocks_of(game, "reef"), 1)}
    for name, fish in fishes.items():
        save_sprites(name, fish)
    game.drop(*map(Path, ("Lagoon.jpg", "waves.med", *fishes)))
    save("modding-drop", shot(game))
    game.key("return", "return")

    save_sprites("fish2.png", fishes["fish1.png"])  # two blocks alike, for the check to find
    game.wait(50)
    game.key("ctrl+d")
    game.wait(30)
    game.key("right", "down")
    problem = shot(game)
    save_sprites("fish2.png", fishes["fish2.png"])
    game.wait(50)
    press(game, "Layout...")
    game.button(490, 100, True)
    game.move(560, 80)
    save("modding-edit", problem, shot(game))
    game.move(490, 100)
    game.button(490, 100, False)
    press(game, "OK")

    press(game, "Share...")
    listed = shot(game)
    press(game, "For an Amiga...")
    save("modding-share", listed, shot(game))

    game.key("escape", "escape", "escape", "ctrl+e")
    press(game, "Select")
    press(game, "Background")
    open_editor(game.context).adjust("brightness", -50)
    save("palette-editor", shot(game))
    press(game, "Close")
    press(game, "Discard")

    game.key("ctrl+b", "home")
    save("modding-browse", shot(game))
    game.use_pack("")
    game.close()


def cutter() -> None:
    """On a sheet of the blocks of the bundled packs."""
    game = Driver("SCREEN_MODE=39020", "COVER=")
    rows = [blocks_of(game, pack) for pack in ("", "reef", "ocs", "aurora")]
    sheet = Image.new("RGBA", (6 * 34, 18 * len(rows)))
    for row, cells in enumerate(rows):
        for column, cell in enumerate(cells):
            sheet.paste(cell, (1 + 34 * column, 1 + 18 * row))
    save_sprites("tiles.png", sheet)
    game.drop(Path("tiles.png"))
    asking = game.ui.requesters[-1]
    assert isinstance(asking, Cutter)
    for place in (6, 8, 13, 3, 10, 17):
        game.click(*asking.table.on_screen(asking.page.items[place].area).center)
    save("cutter", shot(game))
    game.close()


def recording() -> None:
    side("record wave.webp --pack NONE BORDER=NO")
    shutil.copyfile("wave.webp", IMAGES / "wave.webp")


def guide() -> None:
    side("pack new mine --png")
    with Image.open("mine/sheet.png") as sheet, Image.open("mine/guide.png") as guide:
        layered = Image.alpha_composite(sheet.convert("RGBA"), guide)
    save("modding-guide", layered.resize((640, 512), Image.Resampling.NEAREST))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ.update(SIDE_HOME=folder, SQUARED_HOME=folder, LANGUAGE="en")
        os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
        playing_side()
        squared_pictures.main()
        learning()
        workshop()
        cutter()
        guide()
        recording()
        living_colors()  # it leaves unfinished games
        palette_pictures.main()
