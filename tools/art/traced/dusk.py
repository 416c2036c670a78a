"""The default cover and sheet: chrome and glass on a marble chequerboard, just after sunset."""

import numpy as np

from side_amiga.formats.picture import Picture
from tools.art.arrays import Layer
from tools.art.blocks import ENAMEL, bevelled, strip
from tools.art.explosion import FIRE, explosion
from tools.art.paint import blur, glint, grid, mix, ramp, step
from tools.art.sheet import Canvas, new_sheet, smoked_glass
from tools.art.traced.heavens import planet, sky, stars
from tools.art.traced.materials import chequers, enamel, glass, lettering, metal, tint
from tools.art.traced.solids import Ball, Cube, Floor, Lens, Logo
from tools.art.traced.title import title
from tools.art.traced.tracer import Camera, Scene, Solid, render, unit, vector

CHROME = {
    0: "FFF0C0", 0.16: "F8A048", 0.33: "984028", 0.45: "280C20",
    0.465: "FFFFFF", 0.56: "D0ECFF", 0.76: "58A0F8", 1: "1830B0",
}  # fmt: skip
GOLD = {
    -1: "F09030",
    -0.7: "804008",
    -0.3: "402000",
    0.1: "D89018",
    0.5: "FFF8C8",
    0.8: "FFD040",
    1: "C08010",
}
LETTERS = lettering(CHROME, GOLD, "FFC050")


def _photograph(camera: Camera, solids: list[Solid], samples: int) -> Layer:
    floor = Floor(chequers("D0C4E8", "0A0620", camera.height * 0.46, 0.34, camera.height * 80))
    scene = Scene(
        camera, [floor, *solids], sky, unit(vector(-0.68, 0.6, -0.42)), tint("FFF0D8") * 1.25, tint("484878")
    )
    picture, covered = render(scene, samples)
    bloom = 0.35 * blur(np.maximum(picture - 0.7, 0), 5)
    foot = 1 - 0.8 * step(415, 465, grid()[1])  # the game prints a line there
    return (picture + bloom) * foot[..., None], covered


def _cube(camera: Camera, block: int, x: float, y: float, size: float, turn: float) -> Cube:
    return Cube(*camera.on_floor(x, y, size), enamel(ENAMEL[block]), turn)


def cover(samples: int) -> Picture:
    camera = Camera(0.4, 200, 860)
    solids: list[Solid] = [
        Logo(vector(-0.02, 0.52, 6.55), 1.0, LETTERS),
        Ball(*camera.on_floor(88, 416, 62), metal("FFFFFF")),
        Lens(*camera.on_floor(540, 424, 58), glass("D8FCFF")),
        Ball(*camera.on_floor(186, 442, 17), metal("FFA838", 2.8)),
        _cube(camera, 0, 240, 408, 21, 0.5),
        _cube(camera, 1, 308, 426, 23, -0.45),
        _cube(camera, 2, 374, 404, 20, 0.4),
        _cube(camera, 3, 436, 420, 22, -0.9),
    ]
    picture, covered = _photograph(camera, solids, samples)
    picture = planet(picture, 520, 56, 38)
    rows, columns, brightness = stars(picture, covered, 170)
    picture[rows, columns] += brightness
    picture += glint(244, 116, 46) + glint(558, 182, 24) + glint(45, 248, 22)
    canvas = Canvas()
    rising = ramp("484880 F8F8FF", 5)
    twinkle = canvas.add_cycle(rising + rising[-2:0:-1], 4)
    canvas.paint(picture)
    canvas.indices[rows[:24], columns[:24]] = np.resize(twinkle, 24)
    return canvas.picture()


def sheet(samples: int) -> Picture:
    camera = Camera(0.5, 236, 860)
    solids: list[Solid] = [
        Ball(*camera.on_floor(577, 388, 53), metal("FFFFFF")),
        Lens(*camera.on_floor(432, 424, 34), glass("D8FCFF")),
        Ball(*camera.on_floor(504, 430, 14), metal("E84050", 1.5)),
        Ball(*camera.on_floor(424, 300, 19), metal("FFA838", 2.8)),
    ]
    picture, covered = _photograph(camera, solids, samples)
    picture = planet(picture, 542, 80, 40)
    rows, columns, brightness = stars(picture, covered, 150)
    picture[rows, columns] += brightness
    picture = mix(picture, *title(LETTERS, 110, 74, 36, samples))
    canvas = new_sheet(strip(ENAMEL, bevelled, 13), explosion(FIRE, 12))
    canvas.add(ramp("040416 100820 1C0C20 241424", 7))  # for the high scores, which darken the picture
    canvas.paint(smoked_glass(picture, "0A0A20"))
    return canvas.picture()
