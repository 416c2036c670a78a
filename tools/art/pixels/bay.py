"""A bay with a lighthouse, from afternoon to night.

It is drawn once, as a grid of letters. Each letter has a colour for each hour, and what shows only at some
hours, such as the sun, the stars and the lamp's beam, is laid over those.
"""

from typing import NamedTuple

import numpy as np

from tools.art.arrays import Colors, Field, Mask
from tools.art.paint import noise, rgb
from tools.art.pixels.easel import CLEAR, Easel, drawings, grown, moved, path, smooth

HORIZON = 152
SUN_X, SUN_RADIUS = 250, 17
_SUN_TOP, _SUNSET = 84, 0.8  # where it starts, and the hour at which it has gone
_LAMP = 299, 92

HOURS = (0, 0.27, 0.53, 0.8, 1)
"""Afternoon, the golden hour, sunset, afterglow and night. Each ramp has these, and then two of a storm."""
SKY, SEA, CLOUD, FAR, ROCK, GRASS = "ABCDEFGHIJKL", "MNOPQR", "abcd", "ef", "ghij", "klm"
WALL, STRIPE, LIGHT, GLASS, FOAM = "nop", "qr", "s", "tuv", "w"
GLITTER, RIPPLES = "012345", "6789%&"
"""These two cycle."""
_RAMPS = {
    SKY: (
        "1C62CC 2C84E4 50AAF0 8CD0F8 D4F2F8",
        "2850B0 4C7CCC 94A8D4 F0C8A8 FFE8A0",
        "2C2470 683488 C8487C FF7C4C FFC850",
        "101040 281C60 642870 C03C60 FF7C44",
        "04061C 080E30 101C4C 1C2C68 344484",
        "140C58 30188C 6820A8 B030A0 F05888",
        "14040C 380818 701020 B42420 F05820",
    ),
    SEA: (
        "0C4C9C 1470BC 28A0D4 80D8E8",
        "18407C 28609C 6088B4 E0C4A0",
        "241850 50286C A03C74 FF8C58",
        "0C0C30 1C1448 48205C B04458",
        "030618 060C28 0C183C 243468",
        "0C0C48 20187C 4C28A4 B050B8",
        "100410 280814 541020 B03020",
    ),
    CLOUD: (
        "FFFFFF F0F8FF C8E0F8 A0C4F0",
        "FFF4E0 FCDCC8 E0B0B8 FFD090",
        "48246C 7C2C70 F0687C FFB868",
        "181448 2C1C58 6C2868 E05058",
        "2C3C70 1C2854 141C44 0C1438",
        "4830B0 38208C 30146C C848A8",
        "0C040C 200814 480C1C D83820",
    ),
    FAR: (
        "4C8CC4 78B4E0",
        "7078A8 B09CB4",
        "642C70 A43C78",
        "28184C 542464",
        "0A1030 141E48",
        "301878 5C249C",
        "280814 54101C",
    ),
    ROCK: (
        "302C48 645868 A08C84 E0C8A0",
        "2C2040 604458 B07860 FFC880",
        "180C2C 341840 702C50 F07850",
        "08061C 140C2C 2C1440 84304C",
        "02030E 060A1C 0E1630 243058",
        "0C0830 241454 502878 C05898",
        "08020A 180610 380C18 A02820",
    ),
    GRASS: (
        "0C4838 248C40 8CD048",
        "14382C 487830 D0C040",
        "140C28 2C2038 A85840",
        "060618 0C1024 402840",
        "02040E 040C18 102838",
        "041430 0C3050 387878",
        "060208 140610 581418",
    ),
    WALL: (
        "90A4CC D8E4F4 FFFFFF",
        "8884B0 E4C8C0 FFF0C8",
        "442860 98507C FFB078",
        "201848 443068 B86070",
        "141C40 283868 546498",
        "38288C 8060C8 F0A0D8",
        "280C1C 641C28 F07048",
    ),
    STRIPE: (
        "A01C3C F04438",
        "8C1C3C FF5830",
        "380C38 C83040",
        "1C0830 641C44",
        "140828 3C1440",
        "480C48 C82060",
        "14040C 8C1018",
    ),
    LIGHT: ("385888", "584868", "FFB040", "FFE070", "FFF4B0", "FFE070", "FFF4B0"),
    GLASS: (
        "081830 0C2848 183C64",
        "101430 1C2044 343458",
        "140C28 281438 482450",
        "08081C 140C2C 2C1C48",
        "030410 080C20 141C3C",
        "0A0828 181044 342068",
        "0C040C 200810 401420",
    ),
    FOAM: ("E8FCFF", "FFECC8", "F08878", "80406C", "34487C", "C878D8", "D84830"),
    GLITTER: (
        "FFFFFF B8F0F8 48B4DC 28A0D4 48B4DC B8F0F8",
        "FFFCD8 FFDC90 C0A8A0 7890B4 C0A8A0 FFDC90",
        "FFF090 FFB048 F06858 B04070 F06858 FFB048",
        "FF9050 D04858 782C60 48205C 782C60 D04858",
        "4C60A0 283870 142450 0C183C 142450 283870",
        "FFA0D0 D058B8 7830A8 4C28A4 7830A8 D058B8",
        "FF8030 C83020 701420 541020 701420 C83020",
    ),
    RIPPLES: (
        "70D0F0 38A0DC 1470BC 1060AC 1470BC 38A0DC",
        "C8B8B0 6888B4 28609C 20508C 28609C 6888B4",
        "E86C68 983C74 50286C 3C2060 50286C 983C74",
        "78305C 40205C 1C1448 14103C 1C1448 40205C",
        "243870 142450 060C28 040A20 060C28 142450",
        "9850C0 5030A0 20187C 181464 20187C 5030A0",
        "A02820 601420 280814 1C0610 280814 601420",
    ),
}
_SUN = "FFFFF0", "FFFCD0", "FFF080", "FF9838", "FF9838"
_PATTERN = np.array([(0, 8, 2, 10), (12, 4, 14, 6), (3, 11, 1, 9), (15, 7, 13, 5)])
_FIREWORKS = (("FFF4B0", 196, 30, 17), ("FF70C0", 240, 44, 14), ("70FFD8", 150, 24, 12))


class Bay(NamedTuple):
    easel: Easel
    stars: Mask
    beam: Mask
    bolt: Mask

    def at(self, hour: float) -> Colors:
        """From 0 to 1."""
        easel = self.easel
        weights = np.array([np.interp(hour, HOURS, one) for one in np.eye(len(HOURS))])
        picture = self._painted(np.append(weights, (0, 0)))
        sky = np.isin(easel.grid, list(SKY))
        sun = easel.oval(SUN_X, _SUN_TOP + (HORIZON + SUN_RADIUS - _SUN_TOP) * hour / _SUNSET, SUN_RADIUS)
        picture[sun & sky] = weights @ np.array([rgb(code) for code in _SUN])
        for mask, code, start, most in (self.stars, "F0F0D8", 0.62, 1), (self.beam, "FFF0B0", 0.66, 0.38):
            picture[mask & sky] += (
                (rgb(code) - picture[mask & sky]) * most * np.interp(hour, (start, 0.95), (0, 1))
            )
        return picture

    def in_a_storm(self) -> tuple[Colors, Colors]:
        """It gathers in violet, since the straight way from blue to red is grey."""
        gathering, picture = map(self._painted, np.eye(len(HOURS) + 2)[-2:])
        sky = np.isin(self.easel.grid, list(SKY))
        picture[self.beam & sky] += (rgb("FFE090") - picture[self.beam & sky]) * 0.38
        picture[self.bolt] = rgb("FFF0D0")
        return gathering, picture

    def with_fireworks(self) -> Colors:
        """Over the afternoon, so that all else is left to the hour that it is."""
        easel, picture = self.easel, self.at(0)
        for code, x, y, size in _FIREWORKS:
            for ray in range(14):
                way = np.array([np.cos(ray * np.pi / 7 + x), np.sin(ray * np.pi / 7 + x)])
                spots = [(x, y) + way * size * far + (0, 3 * far**2) for far in (0.3, 0.55, 0.8, 0.92, 1)]
                trail = easel.line(map(tuple, spots[:3])) | easel.line(map(tuple, spots[3:]))
                picture[trail & np.isin(easel.grid, list(SKY + CLOUD))] = rgb(code)
        return picture

    def _painted(self, weights: Field) -> Colors:
        picture = np.zeros((*self.easel.grid.shape, 3))
        for letters, hours in _RAMPS.items():
            stops = np.tensordot(weights, [[rgb(code) for code in codes.split()] for codes in hours], 1)
            for letter, place in zip(letters, np.linspace(0, len(stops) - 1, len(letters)), strict=True):
                picture[self.easel.grid == letter] = [
                    np.interp(place, range(len(stops)), each) for each in stops.T
                ]
        return picture


def bay() -> Bay:
    easel, drawn = Easel(320, 240), drawings("sundown.txt")
    height = np.hypot((easel.x - SUN_X) / 3.4, HORIZON + 6 - easel.y)  # the bands bend round the sunset
    easel.shade(easel.y < HORIZON, SKY, len(SKY) * (1.02 - (height / 172) ** 0.85), seam=0.36)
    for cloud in (
        (122, 62, 70, 15, 1),
        (-8, 76, 62, 12, 4),
        (196, 68, 34, 7, 2),
        (84, 20, 44, 8, 7),
        (268, 62, 58, 10, 3),
    ):
        _cloud(easel, *cloud)
    for x, y, width in (205, 124, 38), (258, 135, 30), (88, 118, 34), (216, 141, 20):
        easel.fill(easel.oval(x + width / 2, y, width / 2, 1.6), CLOUD[2])
        easel.fill(easel.oval(x + width / 2 + 4, y + 1.5, width / 2, 0.9), CLOUD[3])
    _island(easel, "-5,152 -5,118 18,108 44,128 70,122 98,132 126,126 160,142 190,139 222,152", FAR[1])
    _island(easel, "-5,152 -5,134 30,140 76,146 100,139 124,147 170,152", FAR[0])
    _sea(easel)
    _headland(easel)
    easel.stamp(drawn["lighthouse"], _LAMP[0] - 9, _LAMP[1] - 9)
    easel.stamp(drawn["cottage"], 304, 129)
    easel.stamp(drawn["boat"], 217, 149)
    for x, y in (222, 92), (231, 86), (277, 104):
        easel.stamp(drawn["gull"], x, y)
    _shore(easel)

    dice = np.random.RandomState(6)
    stars = (dice.rand(*easel.x.shape) < 0.006) & np.isin(easel.grid, list(SKY[:6]))
    for x, y in (178, 10), (228, 20), (118, 36), (300, 16), (262, 34):
        stars |= grown(easel.box(x, y, 1, 1))
    stars &= ~easel.oval(284, 28, 11)
    stars |= easel.oval(284, 28, 10) & ~easel.oval(279.5, 25, 9.5)
    beam = easel.polygon([_LAMP, (120, 56), (120, 84)])
    beam &= _PATTERN[easel.y % 4, easel.x % 4] < (easel.x - 140) / 7  # it thins out with distance
    bolt = easel.line(path("214,68 221,82 217,85 229,102 225,105 238,124 235,127 243,151"))
    bolt |= moved(bolt, 1, 0) & (easel.y < 104) | easel.line(path("226,98 213,108 215,111 211,120"))
    return Bay(easel, stars & ~beam, beam, bolt)


def _cloud(easel: Easel, left: int, base: int, width: int, height: int, seed: int) -> None:
    """Puffs on a flat base, which the low sun lights from below."""
    dice, whole = np.random.RandomState(seed), np.zeros_like(easel.checks)
    for row, lift in enumerate((0.62, 0.2)):
        for part in np.linspace(0.26 - 0.16 * row, 0.7 + 0.2 * row, width // 15 + 1 + 2 * row):
            radius = height * (0.36 + 0.42 * np.sin(part * np.pi) * dice.uniform(0.6, 1.1)) * (1 - 0.25 * row)
            puff = easel.oval(left + part * width, base - lift * height, radius * 1.35, radius) & (
                easel.y <= base
            )
            easel.fill(puff, CLOUD[1 + row])
            easel.fill(puff & moved(puff, -2, -2 - height // 6), CLOUD[row])
            whole |= puff
    foot = easel.oval(left + width / 2, base, width / 2 + 7, 2.2)
    easel.fill(foot & (~whole | (easel.y >= base - 1)), CLOUD[2])
    easel.fill(foot & (easel.y > base) | easel.oval(left + width * 0.8, base + 4, width / 4, 0.9), CLOUD[3])


def _island(easel: Easel, outline: str, ink: str) -> None:
    easel.fill(easel.polygon(smooth(path(outline))) & (easel.y < HORIZON), ink)


def _sea(easel: Easel) -> None:
    """Light runs along its ripples, and most of all under the sun."""
    near = np.clip((easel.y - HORIZON) / (240 - HORIZON), 0, 1)
    swell = noise(easel.x / (9 + 26 * near) + easel.y * 3.1, easel.y * 7.3) - 0.5
    level = len(SEA) * (1 - near**0.55) + swell * 1.1 - np.abs(easel.x - SUN_X) / 330 + 0.3
    easel.shade(easel.y >= HORIZON, SEA, level)
    dice = np.random.RandomState(3)
    for y in range(HORIZON + 1, 236):
        depth = (y - HORIZON) / (240 - HORIZON)
        for _ripple in range(4 if depth > 0.2 and y % 2 else 0):
            ripple = easel.box(dice.randint(320), y, round(2 + 9 * depth * dice.uniform(0.5, 1.3)), 1)
            easel.fill(ripple, RIPPLES[dice.randint(len(RIPPLES))])
        for _glint in range(3 if depth < 0.3 else 2 * (y % 3 > 0)):
            x, length = (
                SUN_X + dice.normal() * (6 + 11 * depth),
                round((3 + 9 * depth) * dice.uniform(0.6, 1.5)),
            )
            easel.fill(easel.box(round(x - length / 2), y, length, 1), GLITTER[dice.randint(len(GLITTER))])


def _headland(easel: Easel) -> None:
    cliff = easel.polygon(
        path("322,136 290,138 284,142 283,150 279,154 279,162 274,167 272,174 296,177 322,179")
    )
    easel.fill(moved(cliff, 0, 9) & ~cliff & (easel.y > 172) & (easel.y % 3 > 0), SEA[0])
    easel.fill(easel.oval(298, 176, 32, 3) & (noise(easel.x / 3, easel.y * 5.0) > 0.4), FOAM)
    _rock(easel, cliff)
    turf = cliff & ~moved(cliff, 0, 6) & (easel.y < 147) | cliff & (easel.y < 145 + 3 * easel.wave(7, 11))
    easel.solid(turf, CLEAR + GRASS, 2)


def _rock(easel: Easel, shape: Mask) -> None:
    """In facets, lit from the left, where the sun is."""
    facets = noise((easel.x + easel.y // 3) / 4.5, easel.y // 5 * 1.0)
    lit = facets - np.roll(facets, 2, 1) + 0.5
    easel.shade(shape, ROCK[:3], 0.2 + 2.2 * lit * (1 - 0.5 * ~moved(shape, 0, -4)))
    easel.fill(shape & ~moved(shape, 3, 2), ROCK[2])
    easel.fill(shape & ~moved(shape, 1, 1), ROCK[3])


def _shore(easel: Easel) -> None:
    """Dark rocks and grass, in front of all the rest."""
    for outline in (
        "262,242 270,222 284,216 292,204 306,200 322,192 322,242",
        "226,242 234,229 248,226 262,232 272,242",
    ):
        shape = easel.polygon(path(outline))
        easel.fill(
            moved(grown(shape), -2, 0) & (easel.y > 222) & (noise(easel.x / 3, easel.y * 5.0) > 0.35), FOAM
        )
        _rock(easel, shape)
    bank = easel.y > 229 + 3 * easel.wave(131, 47) - np.clip(easel.x - 280, 0, 99) / 2.2
    dice = np.random.RandomState(2)
    for x in range(0, 320, 2):
        foot, tall = int(np.argmax(bank[:, x])) + 3, dice.randint(3, 9) + 8 * (x > 290) * dice.rand()
        blade = easel.line(
            smooth([(x, foot), (x, foot - tall * 0.7), (x + dice.uniform(-4, 2), foot - tall)])
        )
        easel.fill(blade, GRASS[dice.choice((0, 1, 1, 2))])
    easel.fill(moved(bank, 0, 2), GRASS[0])
