"""What swims and floats on the reef, and is too large or too regular to draw pixel by pixel."""

from collections.abc import Iterator

import numpy as np

from tools.art.pixels import seabed
from tools.art.pixels.easel import CLEAR, Easel, Grid, drawings, grown, moved, path, shrunk, smooth


def school(easel: Easel, left: int, top: int, count: int) -> None:
    fish = Easel(320, 240)
    for number in range(count):
        at = left + number * 4 + number % 3 * 2, top + number % 3 * 6 + round(4 * np.sin(number / 2.5))
        fish.stamp(drawings("reef.txt")["minnow"], *at)
    seabed.far(easel, fish.grid != CLEAR, 2)


def whale(easel: Easel, left: int, top: int) -> None:
    def curve(text: str) -> list[tuple[float, float]]:
        return smooth((left + x, top + y) for x, y in path(text))

    body = easel.polygon(
        curve(
            "150,38 150,12 122,0 88,2 62,20 44,34 30,30 27,18 27,18 38,14 44,0 44,0 30,2 23,9 23,9 14,3 0,4 "
            "0,4 6,17 17,20 17,20 17,42 40,64 80,76 126,74 148,60 150,38"
        )
    )
    easel.solid(body, "kBbc", 8)
    easel.fill(body & moved(body, 0, 2) & ~moved(body, 1, 6) & easel.checks & moved(body, -4, -8), "c")
    lip = "152,42 136,50 118,50 108,44"
    belly = body & easel.polygon(curve(f"{lip} 108,44 96,52 60,56 30,52 30,52 30,90 160,90 160,42"))
    easel.solid(belly, ".cww", 6)
    for drop in (7, 13, 19):
        groove = curve(f"150,{44 + drop} 125,{54 + drop * 0.8} 85,{54 + drop * 0.7} 50,{54 + drop * 0.4}")
        easel.fill(easel.line(groove) & shrunk(belly), "c")
    easel.fill((easel.line(curve(lip), 2) | easel.line(curve("105,46 107,43 111,42"))) & body, "k")
    fin = easel.polygon(curve("92,50 90,70 74,84 60,85 60,85 70,70 72,48"))
    easel.fill(grown(fin) & (easel.y > top + 53), "k")
    easel.solid(fin & (easel.y > top + 50), ".Bbb", 4)
    for x, y, size in (76, 20, 2.5), (84, 14, 1.8), (86, 23, 2.2), (68, 28, 1.7), (95, 16, 1.2):
        easel.fill(easel.oval(left + x, top + y, size + 0.6, size), "c")
    for x, y, across, down, ink in (
        (100, 40, 5.5, 2.8, "p"), (112, 29, 7.4, 8.4, "k"), (112, 29, 6.4, 7.4, "w"),
        (114, 30, 4.4, 5.4, "k"), (113, 27, 1.8, 1.8, "w"), (116, 33, 0.9, 0.9, "c"),
    ):  # fmt: skip
        easel.fill(easel.oval(left + x, top + y, across, down), ink)


def bursting_bubble() -> Iterator[Grid]:
    """A bubble swallows the creature, wobbles and pops; its spray turns to small bubbles, which rise."""
    for frame in range(20):
        easel = Easel(16, 16)
        if frame < 8:
            size, wobble = min(7.3, 4 + 1.3 * frame), (0, 0, 0, 0.4, -0.6, 0.6, -0.4, 0.4)[frame]
            ball = easel.oval(7.5, 7.5, size + wobble, size - wobble)
            easel.solid(ball, ".689" if frame > 1 else ".9ww", 2)
            if frame > 2:
                easel.fill(easel.oval(8, 8, frame - 1.2) & shrunk(ball), CLEAR if frame > 4 else "7")
                easel.fill(ball & ~shrunk(ball), "9")
                easel.fill(easel.oval(5, 4.5, 1.9, 1.4) | easel.oval(11, 11, 0.9), "w")
        elif frame < 12:
            age = frame - 8
            for turn in np.arange(8) * np.pi / 4:
                reaches = min(7.4, 1.5 + 1.6 * age), min(7.4, 5.5 + age)
                ray = easel.line((7.5 + far * np.cos(turn), 7.5 + far * np.sin(turn)) for far in reaches)
                easel.fill(ray, "wwl8"[age])
            easel.fill((abs(easel.x - 7.5) ** 0.6 + abs(easel.y - 7.5) ** 0.6) < 3.3 - 0.7 * age, "wlyY"[age])
        for x, y, size, start in (2.5, 10.5, 2, 11), (11.5, 12.5, 3, 12), (7, 7, 1.2, 12), (5, 14, 1.2, 14):
            if frame >= start:
                left = size if frame < 17 else min(size, 2 if frame < 19 else 1.2)
                small = easel.oval(x + frame // 2 % 2, y - (frame - start), left)
                easel.solid(small & ~shrunk(small), ".789" if frame < 17 else ".567")
        yield easel.grid
