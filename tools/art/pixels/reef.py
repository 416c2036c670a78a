"""The reef pack: six sea creatures that never quite keep still, made of separate parts."""

import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from side_amiga.formats import ilbm
from side_amiga.formats.colors import ONE_STEP_A_SECOND, Cycle
from side_amiga.formats.picture import Picture
from side_amiga.session import Selection
from side_amiga.session.loading import load
from side_amiga.settings import Options
from side_amiga.sheet.loading import Sheet
from tools.art import moods
from tools.art.arrays import Mask
from tools.art.paint import rgb
from tools.art.pixels import sea_life, seabed
from tools.art.pixels.amiga_font import font_files
from tools.art.pixels.easel import CLEAR, Easel, Grid, drawings, grown, moved, outlined, shrunk
from tools.art.pixels.files import gif, indices, png, tooltypes
from tools.art.pixels.letters import Hand, capital, large_size, small_size
from tools.art.pixels.seabed import DARK_WEED, GOLD, ORANGE, PINK, VIOLET, WATER, WEED
from tools.art.sheet import MENU_GREY, PANEL, PAPER, PENS, STACK, WELL

_DEEP = "ixXzZ"  # behind the game; the plate of the high scores takes these too
_RAMPS = {
    WATER: "081434 0C2250 10346C 124C88 1668A0 1C88B4 2CA8C4 54C8D0 94E4DC D4F8EC",
    seabed.SAND: "2C5078 447898 88A8A4 D4CC9C F4ECBC",
    seabed.ROCK: "141438 2C2C60 44488C 6470B0 98A8D8",
    _DEEP: "0A161A 0C2028 0C2834 0E3242 103A52",
    "kw": "100C28 FFFFEE",
    "Rro": "A01C40 EE4433 FF9966",
    "Yyl": "EE9922 FFDD44 FFEEAA",
    "Bbc": "2438A8 3870F0 98D0FF",
    "DGgh": "0C3C44 147848 30B858 98E868",
    "PpJj": "C84884 FF90B8 B8A0D8 F0E4F8",
    "Vvu": "6424A0 AC48D8 DC98FF",
    "NMmn": "401C38 74402C B4743C E8B070",
}
INKS = {ink: code for ramp, codes in _RAMPS.items() for ink, code in zip(ramp, codes.split(), strict=True)}

STEP = 200  # milliseconds, of the creatures and the bubbles alike
# The pose that each creature takes at each step. They take turns, so that a full well stays calm.
DANCES = {
    "crab": "121211111111131111111111",
    "puffer": "112211221122112233331122",
    "whale": "111111112323211111111111",
    "turtle": "111222111222111222131222",
    "jelly": "221133221133221133221133",
    "octopus": "122221111222211112222331",
}
_BUBBLE_STEPS, _BUBBLE_RISE = 8, 4
_HANDS = Hand(6, 8, (3, 2), round=True), Hand(8, 12, (4, 3), round=True), Hand(12, 18, (5, 4), round=True)


def files() -> dict[str, bytes]:
    drawn = drawings("reef.txt")
    blocks = [
        np.hstack([_creature(name, pose) for name, pose in zip(DANCES, poses, strict=True)])
        for poses in zip(*DANCES.values(), strict=True)
    ]
    parts = {
        "tooltypes.ini": tooltypes(
            NAME="Reef",
            AUTHOR="Side & Squared",
            VERSION="1.0",
            DESCRIPTION="Six sea creatures that never keep still, beside a sunken galleon.",
            COVER="cover.iff",
            BACKGROUND="background.iff",
            BLOCKS="blocks.gif",
            EXPLOSION="explosion.gif",
            FRAME="frame.png",
            POINTER="pointer.png",
            FONT="shrimp.font",
            HEADING_FONT="buoy.font",
            **moods.TOOLTYPES,
        ),
        "cover.iff": ilbm.encode(cover()),
        "background.iff": ilbm.encode(background()),
        "blocks.gif": gif(blocks, INKS, STEP),
        "explosion.gif": gif(list(sea_life.bursting_bubble()), INKS, 40),
        "frame.png": png(drawn["frame"], INKS),
        "pointer.png": png(drawn["pointer"], INKS),
        **font_files("shrimp", [small_size("reef_font.txt", fat=1)]),
        **font_files("buoy", [large_size(hand, _golden) for hand in _HANDS], INKS),
    }
    return parts | moods.variant_files(_as_in_the_game(parts), moods.REEF)


def _as_in_the_game(files: Mapping[str, bytes]) -> Sheet:
    with tempfile.TemporaryDirectory() as folder:
        for name, data in files.items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_bytes(data)
        return load(Selection(Options(pack=folder)), silent=True).art


def background() -> Picture:
    easel, drawn = Easel(320, 240), drawings("reef.txt")
    seabed.water(easel, sun=215)
    seabed.ridge(easel, "-5,95 20,110 60,150 110,140 150,165 200,150 260,160 325,120", "23", 1)
    seabed.wreck(easel, 199, 72)
    seabed.ridge(easel, "-5,150 30,170 100,186 150,178 210,192 270,190 325,178", "12", 2)
    sea_life.school(easel, 122, 24, 11)
    _floor(easel)
    easel.stamp(drawn["submarine"][:, ::-1], 252, 26, "1")
    for name, x, y in ("tang", 203, 70), ("tang", 214, 61), ("clownfish", 266, 166), ("clownfish", 106, 191):
        easel.stamp(drawn[name], x, y, "1")
    _logo(easel, 15, 12, Hand(12, 18, (6, 6), round=True))
    for x, y, width, height in (PANEL, WELL, STACK):
        pane = easel.box(x // 2, y, width // 2, height)
        easel.lighten(easel.box(x // 2 - 2, y - 1, width // 2 + 10, height + 9), [WATER, seabed.SAND], -1)
        easel.shade(pane, _DEEP, 4.8 - (easel.y - y + 2 * easel.wave(37)) / 22, seam=0.2)
        if (x, y, width, height) != PANEL:
            corners = ((easel.x - x // 2) % 16 == 0) & ((easel.y - y) % 16 == 0)
            easel.fill(corners & shrunk(pane), "3")
    return _with_bubbles(easel, [(294, 33, 6), (205, 196, 90), (113, 186, 36)])


def cover() -> Picture:
    easel, drawn = Easel(320, 240), drawings("reef.txt")
    seabed.water(easel, sun=160)
    seabed.ridge(easel, "-5,100 20,120 60,160 110,150 150,170 200,160 260,165 325,110", "23", 1)
    seabed.ridge(easel, "-5,150 30,170 100,186 150,178 210,192 270,190 325,170", "12", 2)
    sea_life.school(easel, 14, 40, 11)
    for x, y in (222, 160), (238, 167), (244, 155):
        easel.stamp(drawn["tang"][:, ::-1], x, y, "1")
    _floor(easel)
    sea_life.whale(easel, 24, 100)
    for number, name in enumerate(DANCES):  # pushed from the side, as in the game
        easel.stamp(_creature(name, "1"), 177 + 19 * number, 128 - round(5 * np.sin(number * 1.1)))
    easel.stamp(drawn["submarine"][:, ::-1], 270, 72, "1")
    _logo(easel, 69, 10, Hand(27, 42, (15, 13), round=True))
    return _with_bubbles(easel, [(311, 80, 10), (205, 196, 152), (52, 92, 12), (262, 116, 14)])


def _creature(name: str, pose: str) -> Grid:
    return outlined(drawings("reef.txt")[name + pose.strip("1")], "k")


def _floor(easel: Easel) -> None:
    drawn = drawings("reef.txt")
    seabed.sand(easel, 194)
    for x, y, height, inks in (9, 215, 105, DARK_WEED), (1, 225, 150, WEED), (318, 215, 48, DARK_WEED):
        seabed.kelp(easel, x, y, height, inks)
    seabed.coral(easel, 41, 221, 29, PINK)
    seabed.sponges(easel, 66, 222, 24, GOLD)
    seabed.coral(easel, 287, 209, 32, ORANGE)
    seabed.sponges(easel, 256, 221, 27, VIOLET)
    seabed.fan(easel, 140, 208, 15, VIOLET)
    for x, y, height in (84, 210, 17), (157, 209, 13), (240, 208, 15), (181, 212, 14):
        seabed.grass(easel, x, y, height)
    for place in (11, 226, 22, 24), (303, 227, 25, 28), (147, 213, 9, 7):
        seabed.rock(easel, *place)
    seabed.anemone(easel, 97, 223, PINK)
    seabed.anemone(easel, 232, 223, GOLD)
    seabed.shadow(easel, 204, 217, 17)
    for name, x, y in (
        ("chest", 190, 199),
        ("starfish", 117, 209),
        ("shell", 166, 213),
        ("starfish", 300, 207),
    ):
        easel.stamp(drawn[name], x, y, "N")
    easel.stamp(drawn["snail"], 8, 197, "q")
    seabed.ledge(easel, 224)


def _golden(shape: Mask, body: range) -> Grid:
    easel = Easel(*shape.shape[::-1])
    swell = 0.5 * easel.wave(len(body) * 0.8) * len(body) / 14
    easel.shade(shape, "lyYr", (easel.y - body.start + swell) / len(body) * 2.6 + 0.4, seam=0.16)
    easel.fill(shape & ~moved(shape, 0, 1) & (easel.y < body.start + len(body) / 2), "w")
    easel.lighten(shape & ~moved(shape, 0, -1), ["rYyl"], -1)
    return easel.grid


def _logo(easel: Easel, x: int, y: int, hand: Hand) -> None:
    """The letters bob like floats."""
    depth = hand.brush[1] // 3
    for letter, bob in zip("SIDE", (0, -1, 0.6, -0.6), strict=True):
        shape = capital(letter, hand)
        rows = np.flatnonzero(shape.any(1))
        layer = Easel(320, 240)
        layer.stamp(_golden(shape, range(rows[0], rows[-1])), x, y - hand.brush[1] + round(bob * depth))
        face = layer.grid != CLEAR
        side = np.any([moved(face, step // 2, step) for step in range(depth + 1)], 0)
        seabed.far(easel, moved(grown(grown(side)), 1, depth))
        easel.fill(grown(grown(side)), "9")
        easel.fill(grown(side), "N")
        easel.fill(side, "R")
        easel.grid[face] = layer.grid[face]
        if depth > 2:
            gloss = moved(face, 2, 3) & ~moved(face, 3, 5) & shrunk(shrunk(face))
            easel.fill(gloss & np.isin(layer.grid, ("l", "y")), "w")
        x += shape.shape[1] + depth + 1


def _with_bubbles(easel: Easel, streams: Sequence[tuple[int, int, int]]) -> Picture:
    """Bubbles rise by colour cycling. A stream is its x, and the lines where it starts and ends.

    Every place on a bubble's way is painted. Each blue that they cross has a range of its own, in which one
    entry is lit and the rest are that blue.
    """
    letters = CLEAR * 16 + "".join(INKS)  # the first sixteen entries hold the pens
    pixels = indices(easel.grid, letters)
    palette = [rgb(PENS.get(entry) or INKS.get(ink, PAPER)) for entry, ink in enumerate(letters)]
    ranges: dict[str, int] = {}
    for x, bottom, top in streams:
        for step, y in enumerate(range(bottom, top, -_BUBBLE_RISE)):
            bubble = easel.oval(x + round(2 * np.sin(y / 7)) + 0.5, y + 0.5, 1 if step < 2 else 2)
            bubble &= ~shrunk(bubble)
            for ink in sorted(set(easel.grid[bubble]) & set(WATER)):
                if ink not in ranges:
                    ranges[ink] = len(palette)
                    lit = WATER[min(len(WATER) - 1, int(ink) + 4)]
                    palette += [rgb(INKS[each]) for each in lit + ink * (_BUBBLE_STEPS - 1)]
                pixels[bubble & (easel.grid == ink)] = ranges[ink] + (step + x) % _BUBBLE_STEPS
    rate = round(ONE_STEP_A_SECOND * 1000 / STEP)
    cycles = tuple(Cycle(low, low + _BUBBLE_STEPS - 1, rate) for low in ranges.values())
    palette += [rgb(PENS.get(entry, MENU_GREY)) for entry in range(len(palette), 256)]
    return Picture(320, 240, pixels.tobytes(), tuple(palette), cycles, aspect=(1, 1))
