"""Makes the docs' picture of Side on its tube, at 2160p and then at half that size."""

import os
import tempfile

import pygame
from PIL import Image

from retro_host.tube import Mode, Picture, Tube
from side_amiga.host.video.tube import signal_of
from tools.desktop import ROOT
from tools.driver import Driver
from tools.offscreen import offscreen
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
    return picture_of(frame), signal_of(PAL), RGB._replace(case=True)


def main() -> None:
    with offscreen() as renderer:
        seen = renderer.picture(SIZES[2160], *side())
    image = Image.frombytes("RGB", seen.size, pygame.image.tobytes(seen, "RGB")).reduce(2)
    image.save(ROOT / "docs" / "images" / "tube.jpg", quality=87, optimize=True, progressive=True)


if __name__ == "__main__":
    main()
