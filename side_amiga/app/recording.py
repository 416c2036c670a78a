"""A clip as a GIF or an animated WebP, with no display."""

import tempfile
from pathlib import Path
from typing import BinaryIO

from PIL import Image, ImageChops

from side_amiga.base.files import os_errors
from side_amiga.base.worker import checkpoint
from side_amiga.formats.colors import Palette, palette_bytes
from side_amiga.formats.pictures.movies import MOVIES
from side_amiga.host.video.config import DisplayConfig
from side_amiga.imaging.scanlines import GAP, beam_and_gap
from side_amiga.intuition.canvas import WIDTH, Frame, flatten
from side_amiga.packs.changes import save_file
from side_amiga.rules.game import TICKS_PER_SECOND
from side_amiga.scenes.recording.clips import Clip, Look, frames
from side_amiga.session.loading import Loaded

_STEP = 2  # ticks from frame to frame
_TICK = 1000 // TICKS_PER_SECOND  # milliseconds
_ANY_CHANNEL = 255, 255, 255, 0  # as a matrix, it makes 255 of whatever is not black
_COLOR_BYTES = 9_000_000  # that moving colours may take, which keeps a short clip small enough to post
_LEAST_COLOR_BYTES_A_SECOND = 150_000  # so that they still move in a long one


def save_recording(loaded: Loaded, clip: Clip, look: Look, out: Path, *, force: bool = True) -> int:
    """Returns its size. It grows on disk and not in memory, and `out` is untouched until it is whole."""
    with os_errors(out), tempfile.TemporaryDirectory(prefix="side-recording-") as folder:
        with (draft := Path(folder, out.name)).open("wb") as file:
            _record(loaded, clip, look, file)
        size = draft.stat().st_size
        save_file(out, draft, force=force)
    return size


def _record(loaded: Loaded, clip: Clip, look: Look, file: BinaryIO) -> None:
    """Cycling may change half the picture at every frame, so a step of many bytes is held longer."""
    camera, ticks = _Camera(DisplayConfig.of(loaded.settings), look), range(0, clip.ticks(), _STEP)
    movie = MOVIES[look.suffix](file, camera.size)
    bytes_a_tick = (
        max(_COLOR_BYTES / ticks.stop, _LEAST_COLOR_BYTES_A_SECOND / TICKS_PER_SECOND) * look.scale**2
    )
    palette: Palette = ()
    next_colors = 0.0
    for tick, frame in zip(ticks, frames(loaded, clip, ticks), strict=True):
        checkpoint(tick / ticks.stop)
        sudden = frame.palette[:2] != palette[:2]  # only a flash or a fade moves black and white
        recolors = frame.palette != palette and (sudden or tick >= next_colors)
        palette = frame.palette if recolors else palette
        if shot := camera.shoot(frame._replace(palette=palette)):
            size = movie.add(*shot, tick * _TICK)
            next_colors = tick + size / bytes_a_tick if recolors else next_colors
    movie.end(ticks.stop * _TICK)


class _Camera:
    """Enlarges frames to the monitor's shape. It never mixes two pixels, so the colours stay exact."""

    def __init__(self, config: DisplayConfig, look: Look) -> None:
        self.size = config.size_at(look.scale)
        self._screen, self._border = config.screen, bytes(WIDTH * config.border)
        self._gaps = self._gaps_of(config.mode.lines) if look.lined else None
        self._seen: Image.Image | None = None

    def shoot(self, frame: Frame) -> tuple[Image.Image, Image.Image] | None:
        """The picture, and a mask of where it differs from the last; or None if it is the same."""
        small = Image.frombytes("P", self._screen, self._border + flatten(frame) + self._border)
        before, self._seen = self._seen, _in_colors(small, frame.palette)
        changed = Image.new("L", small.size, 255)
        if before:
            changed = ImageChops.difference(before, self._seen).convert("L", _ANY_CHANNEL)
        if not changed.getbbox():
            return None
        picture, changed = (image.resize(self.size, Image.Resampling.NEAREST) for image in (small, changed))
        if self._gaps:
            beam, gap = (_in_colors(picture, palette) for palette in beam_and_gap(frame.palette))
            picture = Image.composite(gap, beam, self._gaps)
        return picture, changed

    def _gaps_of(self, lines: int) -> Image.Image:
        """A mask of the last rows of each line."""
        height = self.size[1]
        rows = bytes(255 * ((row + 0.5) * lines / height % 1 > 1 - GAP) for row in range(height))
        return Image.frombytes("L", (1, height), rows).resize(self.size, Image.Resampling.NEAREST)


def _in_colors(indices: Image.Image, palette: Palette) -> Image.Image:
    indices.putpalette(palette_bytes(palette))
    return indices.convert("RGB")
