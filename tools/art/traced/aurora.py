"""The aurora pack: northern lights over a mountain lake. Sky and water move by colour cycling."""

from collections.abc import Sequence

import numpy as np

from side_amiga.formats.picture import Picture
from side_amiga.sheet.geometry import FRAME_STRIP
from tools.art.arrays import Colors, Field, Layer
from tools.art.blocks import GEMS, cut, strip
from tools.art.cycling import paint_waves
from tools.art.explosion import FROST, explosion
from tools.art.paint import HEIGHT, WIDTH, blur, clouds, glint, gradient, grid, light, mix, noise, ramp, step
from tools.art.sheet import PANEL, STACK, WELL, Canvas, area, new_sheet, smoked_glass
from tools.art.traced.landscape import cabin, mountains, pines
from tools.art.traced.materials import lettering
from tools.art.traced.title import title

End = tuple[float, float, float]
Curtain = tuple[int, End, End, float, float]
"""The arguments of `_curtain`."""

SHORE = 168
"""The first line of water."""
CABIN = 588

NIGHT = {0.0: "020410", 170: "06102C", 340: "103850"}
RAYS = {
    -0.09: "000000", -0.03: "087058", 0.02: "70FFB8", 0.14: "20D090",
    0.36: "107C78", 0.6: "383080", 0.85: "301050", 1.3: "000000",
}  # fmt: skip
LAMPLIGHT = "806040 D09848 FFD060"
ICE = {
    0: "C8FFE8", 0.18: "38C8A8", 0.34: "106078", 0.45: "081838",
    0.465: "FFFFFF", 0.6: "D8ECFF", 0.8: "8898F0", 1: "6040C0",
}  # fmt: skip
SILVER = {
    -1: "58C0B8",
    -0.7: "205068",
    -0.3: "102038",
    0.1: "88A8D0",
    0.5: "FFFFFF",
    0.8: "D8ECFF",
    1: "90B0E0",
}
LETTERS = lettering(ICE, SILVER, "C0E0FF")


def _curtain(seed: int, left: End, right: End, folds: float, strength: float) -> tuple[Colors, np.ndarray]:
    """Light hanging from `left` to `right`, each (x, y, height), and its phase as a complex number."""
    along = np.linspace(0, 1, 3000)[:, None]
    x, foot, height = (a + (b - a) * along for a, b in zip(left, right, strict=True))
    bend = along * folds * 2 * np.pi + seed + 2 * noise(along * 4, along * 0 + seed)
    x, foot = x + height * 0.4 * np.sin(bend), foot + height * 0.19 * np.cos(bend + 0.5)
    streaks = clouds(along * 110, along * 0 + seed, 3)
    y = np.arange(HEIGHT) * 2 + 1
    color = gradient((foot - y) / (height * (0.55 + 0.9 * streaks)), RAYS)
    color *= (strength * (0.25 + 1.5 * streaks**2) * step(0, 0.15, along) * step(1, 0.8, along))[..., None]
    phase = np.exp(2j * np.pi * (along * 9 + streaks * 0.9))
    columns = np.rint(x + (x - 320) * (y - foot) / 1100).astype(int)
    seen = (columns >= 0) & (columns < WIDTH)
    at = (np.indices(columns.shape)[1][seen], columns[seen])
    glow, turn = np.zeros((HEIGHT, WIDTH, 3)), np.zeros((HEIGHT, WIDTH), complex)
    np.add.at(glow, at, color[seen] * abs(right[0] - left[0]) / len(along))
    np.add.at(turn, at, (color.sum(2) * phase)[seen])
    return glow, turn


def _sky(curtains: Sequence[Curtain]) -> tuple[Colors, Colors, Field]:
    """The still light, the aurora's light, and its phase."""
    glow, turn = (np.sum(part, 0) for part in zip(*(_curtain(*curtain) for curtain in curtains), strict=True))
    glow = 0.5 * blur(glow, 1) + 0.5 * blur(glow, 4) + 0.2 * blur(glow, 24)
    glow /= 1 + 0.8 * glow.max(2, keepdims=True)
    still = gradient(grid()[1], NIGHT)
    random = np.random.RandomState(8)
    rows, columns = random.randint(0, SHORE, 420), random.randint(0, WIDTH, 420)
    still[rows, columns] += (0.02 + 0.6 * random.rand(420, 1) ** 5) * (glow[rows, columns, 1:2] < 0.05)
    return still, glow, np.angle(blur(turn, 2)) / (2 * np.pi)


def _lake(still: Colors, glow: Colors, phase: Field) -> None:
    """Mirrors all that is above the shore in rippling water."""
    x, y = (part[SHORE:] for part in grid())
    near = (y - 2 * SHORE) / (2 * (HEIGHT - SHORE))
    distance = 1 / (near + 0.3)
    ripple = clouds((x - 320) * distance / 70 + 30, distance * 22, 2) - 0.5
    rows = np.clip(SHORE - 1 - (y / 2 - SHORE) * 1.9 + ripple * (3 + 22 * near), 0, SHORE - 1).astype(int)
    columns = np.clip(x + ripple * (3 + 20 * near), 0, WIDTH - 1).astype(int)
    water = blur(still + glow, 1.2)[rows, columns] * (0.9 - 0.55 * near[..., None]) * (0.5, 0.8, 1)
    water += gradient(near, {0: "061830", 1: "030820"})
    still[SHORE:], glow[SHORE:] = 0, water
    still[SHORE] += gradient(noise(x[0] / 14, y[0]), {0.2: "000000", 1: "305878"})
    lamp = np.exp(-(((x - CABIN + ripple * 26) / 6) ** 2) - near * 8) * step(0.3, 0.7, noise(x / 12, y / 2.3))
    lamp *= lamp > 0.06
    still[SHORE:] += light("FFB040") * 0.9 * lamp[..., None]
    glow[SHORE:] *= lamp[..., None] < 0.06  # no range is that warm
    phase[SHORE:] = distance * 6 + ripple * 1.1


def _view(curtains: Sequence[Curtain], *things: Layer) -> tuple[Colors, Colors, Field]:
    still, glow, phase = _sky(curtains)
    for color, covered in (mountains(SHORE), pines(SHORE), cabin(CABIN, SHORE), *things):
        still, glow = mix(still, color, covered), mix(glow, 0, covered)
    _lake(still, glow, phase)
    return still, glow, phase


def cover(samples: int) -> Picture:
    curtains = [
        (2, (-90, 85, 150), (640, 150, 80), 3.2, 0.85),
        (5, (760, 50, 130), (300, 60, 90), 2.2, 0.45),
        (7, (720, 225, 70), (-40, 215, 60), 4.5, 0.3),
    ]
    still, glow, phase = _view(curtains, title(LETTERS, 320, 205, 112, samples))
    still += glint(256, 150, 40) + glint(524, 258, 22)
    canvas = Canvas()
    canvas.add(ramp(LAMPLIGHT, 3))
    paint_waves(canvas, still + glow * 0.62, still + glow * 1.38, phase, 15)
    return canvas.picture()


def sheet(samples: int) -> Picture:
    curtains = [
        (3, (760, 185, 170), (130, 60, 80), 3.1, 0.7),
        (7, (720, 250, 80), (-40, 215, 110), 4.5, 0.25),
    ]
    still, glow, phase = _view(curtains)
    color, covered = title(LETTERS, 110, 74, 36, samples)
    still, glow = mix(still, color, covered), mix(glow, 0, covered)
    dim, bright = (smoked_glass(still + glow * swing, "06101C") for swing in (0.7, 1.3))
    for box in (WELL, STACK, PANEL):
        bright[area(box, 1)] = dim[area(box, 1)]
    canvas = new_sheet(strip(GEMS, cut, 9), explosion(FROST, 7))
    # A variant could not change the sky and leave the blocks, if they had entries in common.
    canvas.unshared = set(canvas.indices[HEIGHT:, : FRAME_STRIP.x].flat)
    canvas.add(ramp(LAMPLIGHT, 3))
    paint_waves(canvas, dim, bright, phase, 14)
    return canvas.picture()
