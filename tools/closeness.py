"""How close the screen's dithers come to a photo, beside Pillow's Floyd-Steinberg."""

import tempfile
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image

from side_amiga.formats.colors import Palette, palette_bytes
from side_amiga.formats.picture import Picture
from side_amiga.formats.pictures import open_photo
from side_amiga.imaging.dither import UNSHARP, Dither, Mixer, luma
from side_amiga.session import Selection, Trial
from side_amiga.session.loading import Loaded, load
from side_amiga.settings import Options
from side_amiga.sheet.geometry import BACKGROUND

_ROOT = Path(__file__).resolve().parent.parent
STILL_LIFE = _ROOT / "docs" / "images" / "still-life.png"
REAL_PHOTOS = "ash.lbm", "test.iff", "sample-ham8.iff", "test-image-320x256-sham.iff", "a4000t-ham6.iff"
"""In the corpus: people in dark coats, autumn leaves, a beach, a bauble and a computer."""

_LEVEL = 1.002  # Pillow's own comes out that much closer or further by another path through the photo
_LIGHT = (np.arange(256, dtype=np.float32) / 255) ** 2.2
_XYZ = np.array([[0.4340, 0.3762, 0.1898], [0.2127, 0.7151, 0.0722], [0.0178, 0.1095, 0.8727]])


class Closeness(NamedTuple):
    """Mean CIELAB distances from the photo, or from what a ramp of one hue makes of it."""

    none: float
    ordered: float
    diffuse: float
    pillow: float
    regraded: bool = False

    @property
    def diffuse_is_close(self) -> bool:
        return self.diffuse <= self.pillow * _LEVEL

    @property
    def ordered_is_close(self) -> bool:
        return self.none - self.ordered >= 2 / 3 * (self.none - self.pillow)


class Screen:
    """The game with a photo for its BACKGROUND, and no SHADE on it."""

    def __init__(self, photo: Path) -> None:
        image = open_photo(photo.read_bytes(), (640, 480))[0].convert("RGB")
        self._folder = tempfile.TemporaryDirectory()
        file = Path(
            self._folder.name, "photo.png"
        )  # at this size, even one of few colours is taken for a photo
        image.resize((640, 480), Image.Resampling.BICUBIC).save(file, compress_level=0)
        self._loaded = load(
            Selection(Options(arguments=(f"BACKGROUND={file}", "SHADE=0", "COVER="))), silent=True
        )
        sheet = self._loaded.sheet
        assert sheet.photo
        self._photo = Image.frombytes("RGB", BACKGROUND.size, sheet.photo)
        self._picture = Picture(*BACKGROUND.size, sheet.background, sheet.palette)

    def closeness(self, palette: str) -> Closeness:
        self._loaded = self._with("PALETTE", palette)
        mixer = Mixer(colors := self._loaded.colors, self._picture)
        target = _regraded(self._photo, mixer) if mixer.monochrome else self._photo
        return compared(target, colors, self._shown)._replace(regraded=mixer.monochrome)

    def _shown(self, dither: Dither) -> Image.Image:
        sheet = self._with("DITHER", dither).sheet
        return Picture(*BACKGROUND.size, sheet.background, sheet.palette).to_image()

    def _with(self, key: str, text: str) -> Loaded:
        return load(self._loaded.selection.with_trial(Trial(key, {key: text})), [self._loaded], silent=True)


def compared(target: Image.Image, colors: Palette, drawn: Callable[[Dither], Image.Image]) -> Closeness:
    images, seen = (
        (drawn("NONE"), drawn("ORDERED"), drawn("DIFFUSE"), _pillows(target, colors)),
        _seen(target),
    )
    none, ordered, diffuse, pillow = (np.linalg.norm(_seen(image) - seen, axis=-1).mean() for image in images)
    return Closeness(float(none), float(ordered), float(diffuse), float(pillow))


def photos() -> Iterator[Path]:
    """Our own, and the real ones if the corpus is there."""
    yield STILL_LIFE
    yield from filter(Path.exists, (_ROOT.parent / "shared/corpus/pictures" / name for name in REAL_PHOTOS))


def _regraded(photo: Image.Image, mixer: Mixer) -> Image.Image:
    """Its sharpened light and shade, along a ramp that has every colour between the palette's."""
    lights, known = [mixer.graded(light) for light in range(256)], [luma(color) for color in mixer.colors]
    ramp = np.stack([np.interp(lights, known, channel) for channel in zip(*mixer.colors, strict=True)], -1)
    return Image.fromarray(ramp.round().astype(np.uint8)[np.asarray(photo.convert("L").filter(UNSHARP))])


def _pillows(photo: Image.Image, colors: Palette) -> Image.Image:
    palette = Image.new("P", (1, 1))
    palette.putpalette(palette_bytes(colors))
    return photo.quantize(palette=palette, dither=Image.Dither.FLOYDSTEINBERG)


def _seen(image: Image.Image) -> np.ndarray:
    """Light is blurred by two pixels across and one down, which are the same length."""
    light = _LIGHT[np.moveaxis(np.asarray(image.convert("RGB")), -1, 0)]
    blurred = _blur(image.height, 1) @ light @ _blur(image.width, 2).T
    xyz = np.tensordot(_XYZ, blurred, 1)
    x, y, z = np.where(xyz > 0.008856, np.cbrt(xyz), 7.787 * xyz + 4 / 29)
    return np.stack([116 * y, 500 * (x - y), 200 * (y - z)], -1)


@cache
def _blur(length: int, sigma: int) -> np.ndarray:
    """A Gaussian, as a matrix. What it leaves is smooth, so it gives only one value for each sigma."""
    steps = np.arange(0, length, sigma)[:, None] - np.arange(length)
    weights = np.exp(-(steps**2) / (2 * sigma**2)) * (abs(steps) <= 3 * sigma)
    return np.asarray(weights / weights.sum(1, keepdims=True), np.float32)
