"""Stages waves of known sizes. Run, it makes docs/images/waves.png and measures a recording of each."""

import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from PIL import Image

from side_amiga.app.loop import TICK
from side_amiga.formats.colors import palette_bytes
from side_amiga.formats.sounds.xmp import FRAME_BYTES, RATE
from side_amiga.intuition.canvas import SCREEN, flatten
from side_amiga.rules import well
from side_amiga.rules.game import Game
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.cues import Cue
from tools.driver import Driver

# The rows from the top, and the row that takes a square of colour 1.
WAVES = {
    4: (["223.", "111."], 0),
    8: (["2...", "12..", "12..", "12.."], 3),
    16: (["2341", "1234", "1234", "1234"], 3),
    28: (["2143", "1234", "1234", "1234", "2341", "1234", "1234", "1234"], 3),
}
_MOMENTS = (0.2, 0.4, 0.52, 0.75)  # of a show
_SMALL = 320, 240


def stage(match: Match, size: int) -> Match:
    """Put the position in its well, and make the push."""
    rows, row = WAVES[size]
    match.game.state = match.game.state._replace(well=well.from_rows(rows), stack=b"\1\2")
    match.cut()
    match.push(row)
    return match


def about_to_make(size: int, cue: Callable[[Cue], None] = lambda _cue: None) -> Match:
    return stage(Match(Game(0, 4), cue), size)


def _play(size: int, tape: Path) -> list[Image.Image]:
    """In step with the tape, since the mixer records as it plays."""
    game, pictures = Driver("SONG_GAME=", "SOUND_NEW=", "SOUND_PUSH=", "VOLUME=100", play=True), []
    game.wait(20)
    view, began = stage(game.context.scenes.top.match, size).view, _seconds(tape) - game.now
    while view.playing:
        game.now += TICK
        game.step()
        if (script := view.pose.script) and view.pose.age in (int(part * script.length) for part in _MOMENTS):
            frame = game.director.frame()
            pictures.append(Image.frombytes("P", SCREEN.size, flatten(frame)))
            pictures[-1].putpalette(palette_bytes(frame.palette))
        _wait_for(tape, began + game.now)
    _wait_for(tape, began + game.now + 1)
    game.close()
    return [picture.convert("RGB").resize(_SMALL, Image.Resampling.BOX) for picture in pictures]


def _seconds(tape: Path) -> float:
    return tape.stat().st_size / FRAME_BYTES / RATE


def _wait_for(tape: Path, seconds: float) -> None:
    while _seconds(tape) < seconds:
        time.sleep(TICK / 4)


def _measured(tape: Path) -> str:
    sound = np.frombuffer(tape.read_bytes(), "<i2")[::2] / 32768
    heard = np.flatnonzero(abs(sound) > 0.002)
    loudest = np.sqrt(np.convolve(sound**2, np.ones(RATE // 10) / (RATE // 10))[:: RATE // 100].max())
    seconds, energy = (heard[-1] - heard[0]) / RATE, 10 * np.log10(np.sum(sound**2) / RATE)
    return f"{seconds:.1f} s | {20 * np.log10(loudest):.0f} dB | {energy:.0f} dB | {abs(sound).max():.0%}"


def main() -> None:
    strips = Image.new("RGB", (len(_MOMENTS) * _SMALL[0], len(WAVES) * _SMALL[1]))
    print("| wave | lasts | loudest tenth of a second | energy | peak |")
    for row, size in enumerate(WAVES):
        with tempfile.TemporaryDirectory() as home:
            tape = Path(home, "tape.raw")
            os.environ.update(SIDE_HOME=home, SDL_VIDEODRIVER="dummy", LANGUAGE="en")
            os.environ.update(SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(tape))
            for column, picture in enumerate(_play(size, tape)):
                strips.paste(picture, (column * _SMALL[0], row * _SMALL[1]))
            print(f"| {size} | {_measured(tape)} |")
    strips.quantize().save(Path(__file__).parents[1] / "docs" / "images" / "waves.png", optimize=True)


if __name__ == "__main__":
    main()
