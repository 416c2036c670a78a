"""The parts of the OCS pack's machine: plates, pipes, gears and instruments."""

from itertools import pairwise

import numpy as np

from tools.art.arrays import Mask
from tools.art.pixels.easel import Easel, drawings, grown, moved, path, shrunk

STEEL, COPPER = "0123456W", "0abcdeW"
RED, YELLOW, BLUE, GREEN, VIOLET, SILVER = "aRroW", "bYylW", "1UIiW", "1GghW", "1VvuW", "2KAWW"


def cast_shadow(easel: Easel, mask: Mask, reach: int = 3) -> None:
    easel.lighten(moved(mask, reach, reach) | grown(mask), [STEEL, COPPER], -1)
    easel.fill(grown(mask), "0")


def plate(easel: Easel, x: int, y: int, width: int, height: int, tone: int = 3) -> None:
    """Riveted steel, with a sheen that crosses it."""
    face = easel.box(x, y, width, height)
    sheen = abs((easel.x - x) + (easel.y - y) - min(width, height) * 0.7)
    easel.fill(grown(face), "0")
    easel.solid(face, "." + STEEL[tone - 1] + STEEL[tone] + STEEL[tone + 1])
    easel.fill(shrunk(face) & easel.checks & ((sheen < 4) | (abs(sheen - 8) < 1.5)), STEEL[tone + 1])
    easel.fill(shrunk(face) & easel.checks & (easel.y > y + height - 4), STEEL[tone - 1])
    for left in (x + 2, x + width - 5):
        for top in (y + 2, y + height - 5):
            easel.stamp(drawings("ocs.txt")["rivet"], left, top)


def recess(easel: Easel, x: int, y: int, width: int, height: int, ink: str = "0") -> Mask:
    easel.solid(easel.box(x - 1, y - 1, width + 2, height + 2), ".511")
    hole = easel.box(x, y, width, height)
    easel.fill(hole, ink)
    return hole


def vent(easel: Easel, x: int, y: int, width: int, height: int) -> None:
    hole = recess(easel, x, y, width, height)
    for line, ink in (1, "4"), (2, "2"):
        easel.fill(hole & ((easel.y - y) % 3 == line), ink)


def hazard(easel: Easel, x: int, y: int, width: int, height: int) -> None:
    band = easel.box(x, y, width, height)
    easel.solid(band, "0012")
    yellow = band & ((easel.x + easel.y) % 10 < 5)
    easel.shade(yellow, "lyY", (easel.y > y).astype(int) + (easel.y > y + height - 3))


def pipe(easel: Easel, route: str, radius: float, ramp: str = COPPER) -> None:
    """Along upright and level runs, with a flange near each end of a run."""
    runs = list(pairwise(np.array(path(route))))
    across, down = np.full((2, *easel.x.shape), 999.0)
    for start, end in runs:
        low, high = np.minimum(start, end), np.maximum(start, end)
        x, y = easel.x - easel.x.clip(low[0], high[0]), easel.y - easel.y.clip(low[1], high[1])
        nearer = np.hypot(x, y) < np.hypot(across, down)
        across, down = np.where(nearer, x, across), np.where(nearer, y, down)
    place = ((across + down) / radius).clip(-1, 1)
    level = np.interp(place, (-1, -0.45, 0, 0.55, 0.8, 1), (3, 5.9, 4.2, 2.4, 1.4, 2.2)) + len(ramp) - 7
    tube = np.hypot(across, down) < radius
    cast_shadow(easel, tube)
    easel.shade(tube, ramp, level)
    for start, end in runs:
        way = np.sign(end - start)
        for x, y in (start + way * (radius + 4), end - way * (radius + 4))[
            : 1 + (abs(end - start).sum() > 30)
        ]:
            wide, high = np.where(way == 0, radius + 1, 1.2)
            flange = (abs(easel.x - x) < wide) & (abs(easel.y - y) < high)
            easel.fill(grown(flange), "0")
            easel.shade(flange, STEEL, level + 8.4 - len(ramp))


def gear(easel: Easel, x: int, y: int, teeth: int, ramp: str, turned: float = 0) -> None:
    """Every gear has teeth of one size, so that they mesh. The ramp has four inks."""
    radius = teeth * 1.5
    far, turn = np.hypot(easel.x - x, easel.y - y), np.arctan2(easel.y - y, easel.x - x) + turned
    wheel = far < radius + (4 * np.cos(turn * teeth)).clip(-2, 2)
    web = (far < radius * 0.78 - 2) & (far > radius * 0.27)
    for hole in np.arange(5) * 2 * np.pi / 5 - turned if teeth > 9 else ():
        wheel &= ~easel.oval(
            x + 0.49 * radius * np.cos(hole), y + 0.49 * radius * np.sin(hole), radius * 0.17
        )
    cast_shadow(easel, wheel)
    easel.fill(wheel, ramp[1])
    easel.solid(wheel & ~web, "." + ramp[0] + ramp[2:])
    gleam = np.cos(2 * (turn - turned) - np.pi / 2)
    lit = (gleam > 0.96) | (gleam > 0.75) & easel.checks
    easel.fill(shrunk(wheel & ~web) & lit, ramp[3])
    easel.fill(wheel & web & lit, ramp[2])
    easel.fill(wheel & web & ~moved(web, 1, 2), ramp[0])
    easel.solid(easel.oval(x, y, 1.4 + teeth // 10), "0" + ramp[1:])


def gauge(easel: Easel, x: int, y: int, radius: float, reading: float) -> None:
    def hand(part: float, start: float, end: float) -> Mask:
        turn = (part - 0.5) * 1.5 * np.pi
        return easel.line((x + far * np.sin(turn), y - far * np.cos(turn)) for far in (start, end))

    case, dial = easel.oval(x, y, radius), easel.oval(x, y, radius - 3)
    cast_shadow(easel, case)
    easel.shade(case, "bcYyl", 2.6 - (easel.x - x + easel.y - y) / radius * 1.7)
    easel.fill(grown(dial), "a")
    easel.fill(dial, "W")
    easel.fill(dial & ~moved(dial, 1, 2), "A")
    for mark in np.linspace(0, 1, 7):
        easel.fill(hand(mark, radius - 5.5, radius - 4.5), "r" if mark > 0.8 else "2")
    easel.fill(hand(reading, 0, radius - 5.5), "R")
    easel.fill(easel.oval(x, y, 1.2), "0")


def valve(easel: Easel, x: int, y: int) -> None:
    wheel = easel.oval(x, y, 8.4) & (~easel.oval(x, y, 5.4) | (abs(abs(easel.x - x) - abs(easel.y - y)) < 2))
    cast_shadow(easel, wheel, 2)
    easel.solid(wheel, ".Rro")
    easel.solid(easel.oval(x, y, 1.5), "0Yyl")


def scope(easel: Easel, x: int, y: int, width: int, height: int) -> None:
    glass = recess(easel, x, y, width, height)
    across, down = easel.x - x, easel.y - y
    easel.fill(glass & ((across % 6 == 2) | (down % 6 == 2)) & easel.checks, "G")
    swing = (height / 2 - 2) * np.sin(np.arange(width) / 2.2) * np.sin(np.arange(width) * np.pi / width)
    trace = easel.line((x + step, y + height // 2 - up) for step, up in enumerate(swing))
    easel.fill(grown(trace) & glass, "G")
    easel.shade(trace, "gh", abs(down - height / 2) / 3)


def lamps(easel: Easel, x: int, y: int, *ramps: str) -> None:
    for number, ramp in enumerate(ramps):
        easel.solid(easel.box(x + 7 * number, y, 4, 4), "0" + ramp[1:4])
        easel.fill(easel.box(x + 7 * number, y, 1, 1), "W")


def furnace(easel: Easel, x: int, y: int, width: int, height: int) -> None:
    hole = recess(easel, x, y, width, height)
    flames = (easel.y - y) / height * 5.6 + 2 * easel.wave(7.3, 11, 17) + 0.4 * np.sin(easel.y + easel.x / 2)
    easel.shade(hole, "0aRrdyl", flames + 1.4 - (abs(easel.x - x - width / 2) / width * 3) ** 2, seam=0.5)
    for column, ink in (6, "3"), (7, "0"):
        easel.fill(hole & ((easel.x - x) % 8 == column), ink)
