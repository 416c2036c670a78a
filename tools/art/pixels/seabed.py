"""The reef's scenery: water, far shapes, sand, rocks, corals and weed."""

from random import Random

import numpy as np

from tools.art.arrays import Mask
from tools.art.pixels.easel import Easel, Point, grown, moved, path, shrunk, smooth

WATER, SAND, ROCK = "0123456789", "adeEf", "qQSst"
# Outline, shadow, face and highlight.
PINK, ORANGE, VIOLET, GOLD, WEED, DARK_WEED = "NPpj", "NRro", "qVvu", "MYyl", "DGgh", "0DGg"

# The slant of each, half its spread, and the line where it ends.
_SUNBEAMS = (
    *((-1.25, 0.08, 95), (-0.8, 0.05, 130), (-0.48, 0.08, 150), (-0.2, 0.025, 110)),
    *((0.02, 0.07, 140), (0.3, 0.04, 105), (0.62, 0.07, 120)),
)


def water(easel: Easel, sun: int) -> None:
    x, y = easel.x, easel.y
    level = 8.5 - np.hypot((x - sun) * 0.36, y + 8) / 37 + 0.1 * easel.wave(47, 29)
    easel.shade(y >= 0, WATER, level, seam=0.22)
    slant = (x - sun) / (y + 110)
    for middle, half, reach in _SUNBEAMS:
        end = reach - 25 * abs(slant - middle) / half
        easel.lighten((abs(slant - middle) < half) & ((y < end - 22) | (y < end) & easel.checks), [WATER], 1)
    # The surface from below: rows of crests, which flatten with distance.
    for depth, length in (13, 23), (8, 34), (3, 47):
        crest = depth + length / 11 * (0.5 - abs(np.sin((x + 7 * depth) * np.pi / length))) + easel.wave(131)
        easel.lighten(y < crest, [WATER[:-1]], 1 if depth < 13 else 0)
        easel.lighten((abs(y - crest) < 0.6) & (easel.wave(length * 2.3, 19) > -0.45), [WATER], 2)


def far(easel: Easel, shape: Mask, steps: int = 1) -> None:
    """Seen through much water, a thing is only a darker blue."""
    easel.lighten(shape, [WATER], -steps)


def ridge(easel: Easel, outline: str, inks: str, seed: int) -> None:
    """Rocks in two blues, with weed standing on them."""
    chance, points = Random(seed), smooth(path(outline))
    shape = easel.polygon([*points, (points[-1][0], 240), (points[0][0], 240)])
    for x, y in points[::3]:
        shape |= easel.oval(x, y + 3, chance.uniform(4, 9), chance.uniform(3, 6))
        if chance.random() < 0.35:
            size = chance.uniform(9, 17)
            for lean in (-0.45, -0.15, 0.2, 0.5):
                tip = x + lean * size, y - size * (1.1 - abs(lean))
                shape |= easel.line(smooth([(x, y), (tip[0], y - size / 4), tip]), 2)
    easel.fill(shape, inks[0])
    rocks = grown(shrunk(shape))
    easel.fill(rocks & ~moved(rocks, 0, 1), inks[1])
    easel.fill(rocks & ~moved(rocks, 0, 4) & easel.checks, inks[1])


def wreck(easel: Easel, left: int, top: int) -> None:
    """A galleon that has settled by the stern, about 120 pixels each way."""

    def at(text: str) -> list[Point]:
        return [(left + x + 0.16 * (100 - y), top + y + 0.16 * (x - 60)) for x, y in path(text)]

    for rope in "-14,66 33,12 72,2 112,58", "33,30 22,80", "33,30 44,82", "72,26 60,84", "72,26 86,74":
        easel.fill(easel.line(at(rope)), "3")
    for sail in (
        "52,17 92,17 92,17 96,30 91,48 91,48 86,39 83,45 77,36 72,47 66,41 61,50 54,46 54,46 57,30 52,17",
        "18,33 48,33 48,33 51,45 47,60 47,60 42,52 38,59 33,50 28,61 25,54 20,58 20,58 23,45 18,33",
    ):
        cloth = easel.polygon(smooth(at(sail)))
        easel.solid(cloth, "3456", 4)
    for spar in "33,10 33,85", "16,32 50,32", "50,16 94,16", "-15,65 10,80":
        easel.fill(easel.line(at(spar), 2), "2")
    easel.fill(easel.line(at("72,0 72,85"), 3) | easel.line(at("67,9 77,9"), 3), "2")
    easel.fill(easel.polygon(at("73,-4 80,-5 87,-2 82,-1 85,2 78,1 73,2")), "2")
    hull = easel.polygon(at("0,73 22,76 24,83 80,83 82,72 94,71 95,59 119,56 115,86 108,120 28,120 12,104"))
    easel.solid(hull, "1224")
    for y in range(66, 120, 5):
        easel.fill(easel.line(smooth(at(f"0,{y - 3} 55,{y + 5} 120,{y - 5}"))) & shrunk(hull), "1")
    easel.fill(easel.line(smooth(at("0,84 55,92 120,82"))) & hull, "3")
    for x, y in at("24,95 40,97 56,97 72,96 88,95"):
        easel.solid(easel.oval(round(x), round(y), 2.4), "3000")
    for x, y in at("99,66 105,65 111,64"):
        easel.solid(easel.box(round(x), round(y), 3, 5), "0Yyl")


def sand(easel: Easel, top: int) -> None:
    x, y, chance = easel.x, easel.y, Random(5)
    for step, drop in enumerate((0, 7, 17)):
        dune = y > top + drop + (3 + step) * easel.wave(140 + 31 * step, 67 + 9 * step)
        easel.fill(moved(dune, 0, -2) & easel.checks & (step > 0), SAND[step + 1])
        easel.fill(dune, SAND[step + 1])
        easel.lighten(dune & ~moved(dune, 0, 1), [SAND], 1)
    for _ in range(70):
        left, line, length = chance.randrange(320), chance.randrange(top + 8, 240), chance.randrange(6, 17)
        ripple = (y == np.rint(line + 0.9 * np.sin(x / 2.6 + line))) & (x >= left) & (x < left + length)
        easel.lighten(ripple, [SAND], 1 if line % 3 else -1)


def ledge(easel: Easel, top: int) -> None:
    """Stones in the shade, nearest of all, against which the game's hints can be read."""
    chance, x, stones = Random(8), -4, []
    while x < 330:
        width = chance.choice((7, 10, 15, 22, 27))
        rise = 3 + width / 4 + max(0, abs(x - 160) - 125) / 6
        stones.append((width, easel.oval(x, top + 7, width, rise) & (easel.y < top + 12)))
        x += width + 3
    for _width, stone in sorted(stones, key=lambda each: -each[0]):
        easel.solid(stone, "qqQS", 4)
    easel.fill((easel.y > top + 6 + 2 * easel.wave(41, 17)) & easel.checks, "q")
    easel.fill(easel.y > top + 9 + 2 * easel.wave(41, 17), "q")


def shadow(easel: Easel, x: int, y: int, width: int) -> None:
    easel.lighten(easel.oval(x, y, width, 2 + width / 9), [SAND], -1)


def rock(easel: Easel, x: int, y: int, width: int, height: int) -> None:
    """It stands on `y`. Its top is a lit facet with a cap of moss."""
    chance = Random(x * y)
    turns = np.linspace(-0.35, np.pi + 0.35, 8) + [chance.uniform(-0.14, 0.14) for _ in range(8)]
    body = easel.polygon((x + width * np.cos(a), y - height * (0.25 + 0.75 * np.sin(a))) for a in turns)
    body = grown(shrunk(body))
    shadow(easel, x + 3, y, width + 3)
    easel.solid(body, "qQSs", 2 + height // 4)
    facet = shrunk(body) & moved(body, -width // 2, -height // 2)
    easel.fill(moved(facet, 1, 2) & shrunk(body) & easel.checks, "s")
    easel.solid(facet, ".sst")
    for _ in range(width // 4):
        pit = easel.box(x + chance.randrange(-width, width), y - chance.randrange(height), 2, 1)
        easel.lighten(pit & shrunk(body), [ROCK], -1)
        easel.lighten(moved(pit, 0, 1) & shrunk(body), [ROCK], 1)
    if width > 12:
        drip = 3 + 2.5 * easel.wave(5, 13)
        moss = body & (easel.y < body.argmax(0) + drip) & (abs(easel.x - x + 3) < width * 0.65)
        easel.fill(moved(moss, 0, 1) & body, "Q")
        easel.solid(moss, ".Ggh")


def kelp(easel: Easel, x: int, y: int, height: int, inks: str) -> None:
    def stem(up: float) -> Point:
        return x + 3.5 * np.sin(up / 13 + x), y - up

    for number, up in enumerate(range(height, 4, -7)):
        (left, top), side = stem(up), number % 2 * 2 - 1
        blade = (0, 2), (7, 0), (9, -7), (9, -14), (9, -14), (5, -9), (1, -6), (0, 2)
        easel.solid(easel.polygon(smooth((left + side * a, top + b) for a, b in blade)), inks)
    easel.fill(easel.line(map(stem, range(height))), inks[1])


def grass(easel: Easel, x: int, y: int, height: int) -> None:
    for lean, part in (-6, 0.6), (6, 0.7), (-2, 1), (3, 0.85):
        rise = height * part
        blade = (
            (x + lean / 3, y),
            (x + lean / 3 - 2, y - rise / 3),
            (x + lean + 2, y - rise * 0.7),
            (x + lean, y - rise),
        )
        easel.solid(easel.line(smooth(blade), 2), "Dggh" if lean % 3 else "DGGg")


def coral(easel: Easel, x: int, y: int, size: int, inks: str) -> None:
    """Like antlers."""
    shape, side = np.zeros_like(easel.checks), 1 if x % 2 else -1
    for branch in (
        "0,0 0,-4 1,-7 0,-10", "0,-1 -4,-2 -6,-4 -6,-7", "0,-2 4,-3 6,-5 6,-8", "0,-5 -3,-6 -3,-9",
        "1,-6 3,-7 3.2,-9.5", "-4,-2.4 -8,-2.5 -8.6,-4.5", "4,-3 8,-3 9,-5.5",
    ):  # fmt: skip
        points = ((x + side * a * size / 13, y + b * size / 10) for a, b in path(branch))
        shape |= easel.line(smooth(points), 4 if size > 28 else 3)
    easel.solid(shape, inks)


def sponges(easel: Easel, x: int, y: int, size: int, inks: str) -> None:
    """Three tubes, open at the top."""
    for lean, part in (1, 1.0), (-7, 0.72), (7, 0.52):
        mouth, top = x + lean, round(y - size * part)
        tube = easel.line(smooth([(x + lean / 3, y), (mouth, (y + top) / 2), (mouth, top + 2)]), 5)
        easel.solid(tube | easel.oval(mouth, top + 2, 3.6, 5) & (easel.y > top), inks, 3)
        easel.fill(grown(easel.oval(mouth, top, 3.6, 2.9)) & (easel.y < top + 2), inks[0])
        easel.fill(easel.oval(mouth, top, 3.6, 2.9), inks[3])
        easel.solid(easel.oval(mouth, top, 2.2, 1.4), "." + inks[1] + inks[0] * 2)


def anemone(easel: Easel, x: int, y: int, inks: str) -> None:
    shadow(easel, x + 2, y, 10)
    for reach, rise in (-7, 14), (7, 14), (0, 16), (-11, 9), (11, 9), (-4, 11), (4, 11):
        tip = x + reach, y - rise
        easel.solid(easel.line(smooth([(x + reach / 4, y - 3), (x + reach * 0.9, y - 5), tip]), 2), inks)
        easel.solid(easel.oval(*tip, 1.5), "." + inks[3] * 2 + "w")
    easel.solid(easel.oval(x, y, 6.4, 5) & (easel.y <= y), inks, 2)


def fan(easel: Easel, x: int, y: int, size: int, inks: str) -> None:
    """A flat coral, with ribs and a scalloped edge."""
    turn, far = np.arctan2(easel.x - x, y - easel.y), np.hypot(easel.x - x, easel.y - y)
    blade = (far < size + 1.2 * np.cos(turn * 14)) & (abs(turn) < 1.15)
    easel.solid(blade, inks, 2)
    easel.fill(shrunk(blade) & (far > size - 2.5), inks[3])
    for rib in np.arange(-1.5, 2) * np.pi / 7:
        easel.fill(easel.line([(x, y), (x + size * np.sin(rib), y - size * np.cos(rib))]) & blade, inks[1])
