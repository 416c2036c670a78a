"""The OCS pack: Side as version 1.0 had to look, in 32 of 4,096 colours on a screen of 320x200."""

import numpy as np

from side_amiga.formats import ilbm
from side_amiga.formats.picture import Picture
from side_amiga.sheet.pens import with_swatches
from tools.art import outlines
from tools.art.arrays import Mask
from tools.art.explosion import explosion
from tools.art.paint import rgb
from tools.art.pixels import machinery
from tools.art.pixels.amiga_font import font_files
from tools.art.pixels.easel import Easel, Grid, drawings, grown, moved, path, shrunk
from tools.art.pixels.files import indices, png, tooltypes
from tools.art.pixels.letters import Hand, capital, large_size, small_size
from tools.art.pixels.machinery import BLUE, GREEN, RED, SILVER, STEEL, VIOLET, YELLOW
from tools.art.sheet import MENU_GREY, PANEL, STACK, WELL

# The 32 colour registers, in order. Register 1 is for text alone; 9 and 15 are pens too.
_LETTERS = "0#123456WiIUAKlyYabcdeRroGghVvuD"
_REGISTERS = (
    "000 FFF 112 224 346 468 68B 9BD EEF 59F 24D 128 AAA 666 FF9 FD4 "
    "C80 311 632 A52 D83 FB7 801 E22 F87 052 1A3 7E6 426 93C D8F 013"
)
INKS = {
    ink: "".join(2 * digit for digit in code) for ink, code in zip(_LETTERS, _REGISTERS.split(), strict=True)
}
TOP = 20
"""The black lines above the picture, and below it."""

_CHROME, _HORIZON = "iIii66WW", "cddeyl"
_HANDS = Hand(6, 8, (3, 2), round=False), Hand(8, 12, (4, 3), round=False), Hand(12, 18, (5, 4), round=False)
# Each jewel's colours, and its outline clockwise.
_JEWELS = (
    (RED, "5,2 10,2 13,5 13,10 10,13 5,13 2,10 2,5"),
    (YELLOW, "7,1 8,1 14,7 14,8 8,14 7,14 1,8 1,7"),
    (BLUE, "3,3 12,3 12,12 3,12"),
    (GREEN, "7,2 8,2 13,12 13,13 2,13 2,12"),
    (SILVER, "6,2 9,2 9,6 13,6 13,9 9,9 9,13 6,13 6,9 2,9 2,6 6,6"),
    (VIOLET[1:] + "W", "4,3 11,3 14,6 8,13 7,13 1,6"),
)


def files() -> dict[str, bytes]:
    drawn = drawings("ocs.txt")
    return {
        "tooltypes.ini": tooltypes(
            NAME="OCS 1993",
            AUTHOR="Side & Squared",
            VERSION="1.0",
            DESCRIPTION="A homage to Side 1.0: steel and jewels in 32 colors, at 320x200.",
            COVER="cover.iff",
            PICTURE="sheet.iff",
            FRAME="frame.png",
            POINTER="pointer.png",
            FONT="wire.font",
            HEADING_FONT="girder.font",
        ),
        "cover.iff": ilbm.encode(cover()),
        "sheet.iff": ilbm.encode(sheet()),
        "frame.png": png(drawn["frame"], INKS),
        "pointer.png": png(drawn["pointer"], INKS),
        **font_files("wire", [small_size("ocs_font.txt", fat=2)]),
        **font_files("girder", [large_size(hand, _chrome) for hand in _HANDS], INKS),
    }


def sheet() -> Picture:
    """A sheet and not parts, since only a sheet brings pens of its own."""
    easel = Easel(320, 256, "0")
    easel.stamp(_machine(), 0, TOP)
    easel.stamp(np.hstack(_blocks()), 16, 240)
    heat = explosion("000000 FFFFFF", 7).indices[:, ::2]
    easel.stamp(np.array(list("bRrdylW0"))[heat], 128, 240)
    return _picture(with_swatches(indices(easel.grid, _LETTERS).repeat(2, 1).tobytes()))


def cover() -> Picture:
    easel, screen = Easel(320, 200, "0"), Easel(320, 240, "0")
    stars = np.random.RandomState(1993).rand(200, 320)
    easel.shade(stars < 0.006, "W6432222", stars * 1300)
    easel.shade(easel.y > 96, "0DUIi", abs(easel.y - 96) ** 1.3 / 48, seam=0.6)
    for top, ramp in (19, RED), (35, YELLOW), (51, GREEN), (67, BLUE), (83, VIOLET):
        easel.shade(abs(easel.y - top) < 6, ramp[:4], 3.6 - abs(easel.y - top) * 0.6)  # copper bars
    _logo(easel, 160, 78, 56)

    for x, y, teeth, turned in (288, 140, 22, 0), (241, 162, 12, 0.1), (20, 128, 16, 0), (54, 146, 9, 0.2):
        machinery.gear(easel, x, y, teeth, "0123", turned)
    machinery.pipe(easel, "30,140 80,140", 3, STEEL)
    machinery.pipe(easel, "-20,140 32,140", 7.5)
    easel.solid(easel.box(33, 131, 7, 19), "0246", 2)
    easel.solid(easel.box(79, 131, 6, 19), "036W", 2)
    for number, block in enumerate(_blocks()):
        easel.stamp(block, 86 + 17 * number + number**2 * 2, 134, "0")
    machinery.hazard(easel, 0, 151, 320, 6)
    easel.fill(easel.y > 156, "0")
    for x, teeth, ramp, turned in (
        (42, 16, "bcde", 0),
        (83, 11, "1345", 0.2),
        (237, 11, "1345", 0),
        (278, 16, "bcde", 0.1),
    ):
        machinery.gear(easel, x, 184 if teeth > 12 else 178, teeth, ramp, turned)
    for x in (-6, 302):
        machinery.plate(easel, x, 158, 24, 42)
    machinery.plate(easel, 104, 158, 112, 42)
    machinery.recess(easel, 118, 167, 84, 24, "1")
    for number, digit in enumerate("1993"):
        shape = capital(digit, _HANDS[1])
        easel.stamp(_chrome(shape, range(5, 20)), 128 + 17 * number, 166, "0")
    screen.stamp(easel.grid, 0, TOP)
    return _picture(indices(screen.grid, _LETTERS).repeat(2, 1).tobytes())


def _picture(pixels: bytes) -> Picture:
    """Pens 254 and 255 repeat two of the registers."""
    codes = *INKS.values(), *[INKS["0"]] * 221, MENU_GREY, INKS["5"], INKS["W"]
    palette = tuple(map(rgb, codes))
    return Picture(640, len(pixels) // 640, pixels, palette, aspect=(1, 2))


def _machine() -> Grid:
    easel = Easel(320, 200, "1")
    for row, y in enumerate(range(-4, 200, 21)):
        for x in range(-17 - row % 2 * 20, 320, 41):
            machinery.plate(easel, x, y, 40, 20, tone=2)

    # The works, open to view between the well and the stack.
    machinery.recess(easel, 199, 32, 121, 137)
    for x, y, teeth, ramp, turned in (
        (268, 62, 20, "0122", 0), (225, 118, 22, "0122", 0), (308, 128, 18, "0122", 0),
        (216, 57, 13, "abcd", 0), (219, 92, 10, "2456", 0.2),
        (213, 127, 13, "abcd", 0.1), (226, 157, 8, "2456", 0),
    ):  # fmt: skip
        machinery.gear(easel, x, y, teeth, ramp, turned)
    machinery.pipe(easel, "248,70 248,44 330,44", 5.5)
    machinery.pipe(easel, "308,-9 308,210", 4.5, STEEL)
    machinery.valve(easel, 281, 44)
    machinery.plate(easel, 266, 66, 50, 58)
    machinery.scope(easel, 273, 74, 36, 27)
    machinery.lamps(easel, 275, 106, RED, YELLOW, GREEN, GREEN, BLUE)
    machinery.vent(easel, 274, 114, 34, 6)
    machinery.gauge(easel, 286, 145, 14.4, 0.72)

    # The rail on which the next square waits.
    rail = machinery.recess(easel, 104, 32, 17, 137, "1")
    easel.shade(rail & (abs(easel.x - 112) < 3), "0023", (easel.y + (easel.x - 110) // 2) % 4)
    machinery.pipe(easel, "4,-9 4,210", 3.5)

    machinery.pipe(easel, "100,9 330,9", 3.5, STEEL)
    machinery.pipe(easel, "200,20 226,20 226,-9", 4.5)
    machinery.plate(easel, 102, 1, 112, 29)
    display = machinery.recess(easel, 108, 5, 100, 23)  # where the game writes a wave's points
    easel.fill(display & (easel.x % 2 == 1) & (easel.y % 2 == 0), "D")
    machinery.plate(easel, 11, 1, 90, 29)
    machinery.recess(easel, 17, 4, 78, 23)
    _logo(easel, 56, 24, 18)
    machinery.gauge(easel, 250, 15, 11.4, 0.3)
    machinery.gauge(easel, 278, 15, 11.4, 0.9)

    for x, width in (0, 110), (111, 98), (210, 110):
        machinery.plate(easel, x, 176, width, 24)
    machinery.hazard(easel, 0, 170, 320, 5)
    machinery.furnace(easel, 121, 180, 78, 17)
    machinery.vent(easel, 9, 181, 36, 15)
    machinery.recess(easel, 52, 184, 48, 3)
    machinery.lamps(easel, 54, 191, GREEN, YELLOW)
    easel.solid(easel.box(88, 191, 11, 4), "0456")
    machinery.vent(easel, 219, 181, 56, 15)
    machinery.cast_shadow(easel, easel.box(285, 178, 21, 20), 2)
    easel.stamp(drawings("ocs.txt")["disk"], 285, 178, "0")

    for x, y, width, height in (PANEL, WELL, STACK):
        machinery.cast_shadow(easel, easel.box(x // 2 - 4, y - TOP - 4, width // 2 + 8, height + 8))
        pane = easel.box(x // 2, y - TOP, width // 2, height)
        easel.fill(pane, "D" if (x, y, width, height) == PANEL else "1")
        if (x, y, width, height) != PANEL:
            easel.fill(pane & (((easel.x - x // 2) % 16 == 15) | ((easel.y + TOP - y) % 16 == 15)), "0")
    return easel.grid


def _blocks() -> list[Grid]:
    return [_jewel(*jewel) for jewel in _JEWELS]


def _jewel(ramp: str, outline: str) -> Grid:
    """Cut in facets, each as bright as it is turned to the top left, and set in a tile of its own colour."""
    easel, corners = Easel(16, 16), np.array(path(outline))
    easel.solid(easel.box(0, 0, 16, 16), "." + ramp[0] + ramp[1] + ramp[2])
    easel.fill((easel.x == 15) | (easel.y == 15), ramp[0])
    easel.fill((easel.x == 0) & (easel.y < 15) | (easel.y == 0) & (easel.x < 15), ramp[2])
    stone = easel.polygon(path(outline))
    easel.fill(moved(stone, 1, 1) | grown(stone) & shrunk(easel.box(1, 1, 14, 14)), ramp[0])
    gaps, lights = [], []
    for start, end in zip(corners, np.roll(corners, -1, 0), strict=True):
        (across, down), length = end - start, np.hypot(*end - start)
        along = (((easel.x - start[0]) * across + (easel.y - start[1]) * down) / length**2).clip(0, 1)
        if length > 1:
            gaps.append(np.hypot(easel.x - start[0] - along * across, easel.y - start[1] - along * down))
            lights.append(2.9 + (across - 0.6 * down) / length * 1.05)
    easel.shade(stone, ramp, np.array(lights)[np.argmin(gaps, 0)])
    table = stone & (np.min(gaps, 0) > 1.6)
    easel.fill(table, ramp[2])
    easel.fill(table & ~moved(table, 1, 1), "W")
    easel.fill(table & moved(table, 1, 1) & easel.checks & (easel.x + easel.y < 15), ramp[3])
    return easel.grid


def _chrome(shape: Mask, body: range, seam: float = 0) -> Grid:
    """It mirrors a sky above a horizon, and sand below."""
    easel = Easel(*shape.shape[::-1])
    part = (easel.y - body.start + 0.5) / len(body)
    horizon = 0.54 + (0.035 * easel.wave(31, 13) if seam else 0)
    easel.shade(shape, _CHROME, 1 + part / 0.54 * (len(_CHROME) - 1), seam)
    easel.shade(shape & (part > horizon), _HORIZON, (part - 0.5) / 0.5 * len(_HORIZON), seam)
    easel.fill(shape & ~moved(shape, 0, 1) & (part < 0.15), "W")
    return easel.grid


def _logo(easel: Easel, middle: int, ground: int, height: float) -> None:
    face = outlines.logo((easel.x - middle) / height, (ground - 0.5 - easel.y) / height) < 0
    depth = round(height / 12)
    side = np.any([moved(grown(face), step, step) for step in range(depth)], 0)
    easel.fill(grown(side), "0")
    easel.fill(side, "2" if depth > 2 else "0")
    chrome = _chrome(face, range(round(ground - height), ground), seam=0.7 if depth > 2 else 0)
    if depth > 2:
        easel.fill(side & moved(grown(face), depth, 0) & ~moved(grown(face), 0, depth // 2), "4")
        easel.solid(grown(face), ".56W")
        easel.fill(face, "1")
        face = face & moved(face, 1, 1)
    easel.grid[face] = chrome[face]
    if depth > 2:
        for x, y, reach in (
            (middle - 96, ground - 53, 9),
            (middle + 107, ground - 56, 12),
            (middle + 16, ground - 3, 6),
        ):
            gleam = abs(easel.x - x) ** 0.5 + abs(easel.y - y) ** 0.5
            easel.shade(gleam < reach**0.5, "WWW6", gleam / reach**0.5 * 3.5)
