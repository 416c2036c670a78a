"""The sundown pack: the sun sets over a bay as the game speeds up, and no pixel ever changes its entry.

Pixels share an entry if they have the same colour at every hour, which cuts the sun's path into crescents.
"""

from collections.abc import Sequence

import numpy as np

from side_amiga.base.errors import ignore
from side_amiga.formats import ilbm
from side_amiga.formats.colors import Palette
from side_amiga.formats.picture import Picture
from side_amiga.sheet.loading import sheet_from_picture
from side_amiga.sheet.variants import MOST_ROWS, encode_variant, variant_of
from tools.art.arrays import Colors, Indices, Mask
from tools.art.explosion import explosion
from tools.art.paint import HEIGHT, rgb
from tools.art.pixels.bay import GLASS, GLITTER, RIPPLES, Bay, bay
from tools.art.pixels.easel import CLEAR, Easel, Grid, drawings, grown, moved
from tools.art.pixels.files import png, tooltypes
from tools.art.pixels.letters import Hand, capital
from tools.art.sheet import SEE_THROUGH, Canvas, Strip, new_sheet

PANEL, WELL, STACK = (20, 88, 160, 128), (236, 88, 128, 128), (384, 120, 32, 96)
_BRASS = dict(zip("KZYXW!", ("1C0C24", "6C2C34", "C86C34", "FFB850", "FFE8A8", "FFFCF0"), strict=True))
# Each tile's emblem, its shadow, face and highlight, and the colour of the emblem.
_TILES = {
    "ring": "8C1430 E03038 FF8070 FFFCF0",
    "star": "C87C18 FFCC30 FFF4A0 6C2C34",
    "anchor": "182C94 2C60E8 80B0FF FFFCF0",
    "fish": "0C6040 20A858 88E888 1C0C24",
    "sail": "9098B8 E8ECF4 FFFCF0 182C94",
    "moon": "7C2C98 C060E0 ECB0FF FFF4A0",
}
_LEFT_FREE = 6  # entries, for the text's colours and the requesters' paper
_COVER_HOUR = 0.62


def files() -> dict[str, bytes]:
    scene = bay()
    for x, y, width, height in (PANEL, WELL, STACK):
        easel = scene.easel
        pane = easel.box(x // 2, y, width // 2, height)
        easel.shade(pane, GLASS[:2], 1.9 - (easel.y - 88) / 60, seam=0.2)
        if width < PANEL[2]:
            easel.fill(pane & ((easel.x - x // 2) % 16 == 15) & ((easel.y - y) % 16 == 15), GLASS[2])
    hours = [scene.at(hour) for hour in np.linspace(0, 1, MOST_ROWS)]
    stages = _with_logo(
        [*hours, *scene.in_a_storm(), scene.with_fireworks()], 12, 14, Hand(11, 22, (5, 5), True)
    )
    canvas = new_sheet(_tiles(), explosion("6C2C34 E03038 FFB850 FFFCF0", 4))
    picture, (first, *late, gathering, storm, fireworks) = _indexed(canvas, scene, stages)
    sheet = sheet_from_picture(picture, ignore)
    fireworks = tuple(
        new if new != old else own for new, old, own in zip(fireworks, first, sheet.palette, strict=True)
    )
    variants = {"sunset": late, "storm": [gathering, storm], "fireworks": [fireworks]}
    return {
        "tooltypes.ini": tooltypes(
            NAME="Sundown",
            AUTHOR="Side & Squared",
            VERSION="1.0",
            DESCRIPTION="The sun sets as the game speeds up. Mind the storm.",
            COVER="cover.iff",
            PICTURE="sheet.iff",
            FRAME="frame.png",
            **{
                key: "{},{}".format(*at) for key, at in {"PANEL": PANEL, "WELL": WELL, "STACK": STACK}.items()
            },
            VARIANT_LATE="variants/sunset.png",
            VARIANT_DANGER="variants/storm.png",
            VARIANT_WAVE="variants/fireworks.png",
            CYCLING="BLEND",
            TEXT_COLOR="fffcf0",
            LABEL_COLOR="ff9c88",
            ACCENT_COLOR="ffcc30",
            SHADE_COLOR="1c0c30",
        ),
        "sheet.iff": ilbm.encode(picture),
        "cover.iff": ilbm.encode(cover()),
        "frame.png": png(drawings("sundown.txt")["frame"], _BRASS),
        **{
            f"variants/{name}.png": encode_variant(variant_of(sheet, tuple(rows)))
            for name, rows in variants.items()
        },
    }


def cover() -> Picture:
    scene = bay()
    return _indexed(
        Canvas(), scene, _with_logo([scene.at(_COVER_HOUR)], 16, 62, Hand(27, 48, (12, 11), True))
    )[0]


def _tiles() -> Strip:
    codes = list(dict.fromkeys((_BRASS["K"], *" ".join(_TILES.values()).split())))
    cells = []
    for name, colors in _TILES.items():
        shadow, face, highlight, mark = (chr(ord("a") + codes.index(code)) for code in colors.split())
        easel, emblem = Easel(16, 16), Easel(16, 16)
        easel.solid(easel.box(1, 1, 14, 14) & easel.oval(7.5, 7.5, 9), "a" + shadow + face + highlight)
        emblem.stamp(drawings("sundown.txt")[name], 3, 3)
        shape = emblem.grid != CLEAR
        if sum(rgb(colors.split()[3])) > 384:
            easel.fill(moved(shape, 0, 1), shadow)
        easel.fill(shape, mark)
        cells.append(
            [[SEE_THROUGH if ink == CLEAR else ord(ink) - ord("a") for ink in row] for row in easel.grid]
        )
    return Strip(np.hstack(cells).repeat(2, 1), [rgb(code) for code in codes])


def _with_logo(stages: Sequence[Colors], x: int, y: int, hand: Hand) -> list[Colors]:
    """It is the same at every hour."""
    layer, depth = Easel(320, 240), hand.brush[1] // 2
    for letter in "SIDE":
        shape = capital(letter, hand)
        layer.stamp(_striped(shape, hand), x, y - 2 * hand.brush[1])
        x += shape.shape[1] + depth // 2 + 1
    face, logo = layer.grid != CLEAR, Easel(320, 240)
    side = np.any([moved(face, step // 2, step) for step in range(depth + 1)], 0)
    logo.fill(grown(side), "K")
    logo.fill(side, "Z")
    logo.grid[face] = layer.grid[face]
    for picture in stages:
        for ink, code in _BRASS.items():
            picture[logo.grid == ink] = rgb(code)
    return list(stages)


def _striped(shape: Mask, hand: Hand) -> Grid:
    """Like a low sun."""
    easel, rows = Easel(*shape.shape[::-1]), np.flatnonzero(shape.any(1))
    part = (easel.y - rows[0]) / len(rows)
    easel.shade(shape, "!WXY", part * 3.4 + 0.3, seam=0.2)
    easel.fill(shape & (part > 0.5) & ((easel.y - rows[0]) % hand.brush[1] == 0), "Y")
    easel.fill(shape & ~moved(shape, 0, 1) & (part < 0.6), "!")
    return easel.grid


def _indexed(canvas: Canvas, scene: Bay, stages: Sequence[Colors]) -> tuple[Picture, list[Palette]]:
    """The picture at the first stage, and its palette at each."""
    futures = np.rint(np.concatenate(stages, -1)).astype(int)
    indices, kept = np.zeros(scene.easel.grid.shape, int), {}
    for letters, speed in (GLITTER, 5), (RIPPLES, 2):
        ring = [futures[scene.easel.grid == letter][0] for letter in letters]
        for letter, entry, future in zip(
            letters, canvas.add_cycle(np.array(ring)[:, :3], speed), ring, strict=True
        ):
            indices[scene.easel.grid == letter], kept[entry] = entry, future
    still = indices == 0
    kinds, places = _at_most(futures[still], 256 - _LEFT_FREE - len(canvas.colors))
    entries = []
    for future in kinds:
        # Equal colours would be merged when the frame is laid over the sheet, so each is moved a hair.
        steady = (future.reshape(-1, 3) == future[:3]).all()
        nudges = sorted(np.ndindex(5, 5, 5), key=lambda nudge: np.abs(np.subtract(nudge, 2)).sum())
        options = (np.clip(future[:3] + nudge - 2, 0, 255) for nudge in nudges)
        color = future[:3] if steady else next(c for c in options if tuple(c) not in canvas.colors.values())
        entries.append(entry := int(canvas.add(np.array([color]))[0]))
        kept[entry] = future
    indices[still] = np.array(entries)[places]
    canvas.indices[:HEIGHT] = indices.repeat(2, 1)
    picture = canvas.picture()
    palettes = [
        tuple(
            tuple(kept[n][at : at + 3].tolist()) if n in kept else color
            for n, color in enumerate(picture.palette)
        )
        for at in range(0, futures.shape[-1], 3)
    ]
    return picture, palettes


def _at_most(futures: Indices, count: int) -> tuple[Indices, Indices]:
    """So many of the different rows, and which stands for each. The rare go to those most like them."""
    kinds, places, counts = np.unique(futures, axis=0, return_inverse=True, return_counts=True)
    gaps = np.square(kinds[:, None] - kinds).sum(-1).astype(float)
    np.fill_diagonal(gaps, np.inf)
    owners = np.arange(len(kinds))
    for _merge in range(len(kinds) - count):
        lost, into = np.unravel_index((gaps * counts[:, None]).argmin(), gaps.shape)
        owners[owners == lost], counts[into] = into, counts[into] + counts[lost]
        gaps[lost] = gaps[:, lost] = np.inf
    left, renumbered = np.unique(owners, return_inverse=True)
    return kinds[left], renumbered[places.ravel()]
