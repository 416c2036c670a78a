"""Draws a wave's show, with what an A1200 had: half-bright tables, copper bars, the blitter and a shake.

| grade | squares | adds |
|---|---|---|
| 0 | 4 | the pack's explosion, and the points |
| 1 | 8 | stillness, the lines traced, a flash, shards, the points counted, the goal named |
| 2 | 12 | the background dimmed, and a shake |
| 3 | 16 | copper bars, and words across the whole screen |
| 4 | 20 | rays of light |
| 5 | 24 | fireworks |
| 6 | 28 | words that wave, in the copper's colours |
"""

import math
from collections.abc import Callable
from functools import cache, lru_cache, partial

import pygame
from pygame import Rect, Surface

from side_amiga.base.i18n import _, grouped
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, HEIGHT, NO_PEN, SCREEN, WHITE, WIDTH, YELLOW, Point, Sprite
from side_amiga.rules.learn.goals import GOALS
from side_amiga.rules.well import Cell
from side_amiga.scenes.board import debris
from side_amiga.scenes.board.inks import Light, inks_of
from side_amiga.scenes.board.script import TOP_GRADE, Script
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH, Theme
from side_amiga.sheet.pens import CLEAR

_DIMS, _BARS, _RAYS, _FIREWORKS = 2, 3, 4, 5
_LEAVING = 12  # ticks in which the show clears the screen
_SLICE = 4


class Show:
    """One tick of it. Without `flashes` nothing flashes, shakes or sweeps the screen."""

    def __init__(self, theme: Theme, well: Rect, script: Script, age: int, flashes: bool) -> None:
        self._theme, self._inks, self._well = theme, inks_of(theme), well
        self._script, self._age, self._flashes = script, age, flashes
        self._grade = script.grade
        self._time = age - script.bang
        self._presence = min(1.0, (self._time + 1) / 8, (script.length - age) / _LEAVING)
        self._colors = sorted({script.color(cell) for cell in script.cells})

    @property
    def fills_screen(self) -> bool:
        """Its words stand where the panel's do."""
        return self._grade >= _BARS and self._time >= 0

    def backdrop(self) -> list[Sprite]:
        self._rehearse()
        theme, shaded = self._theme, self._inks.shaded
        if self._grade < _DIMS:
            return theme.scenery
        if not (self.fills_screen and self._flashes):
            return [Sprite(shaded(surface, Light.SHADE), at) for surface, at in theme.scenery]
        dim = Sprite(shaded(theme.background.surface, Light.SHADE), (0, 0))
        if self._grade < _RAYS:
            return [dim, *self._bars()]
        sunlit = Sprite(shaded(theme.background.surface, Light.SUN), (0, 0))
        return [sunlit, self._rays(dim.surface), *self._bars()]

    def spotlit(self, squares: list[Sprite]) -> list[Sprite]:
        """The well's squares: those that stay are in shade, and those that have been traced glow."""
        script = self._script
        if not self._grade or (self._time >= 0 and self._grade < _DIMS):
            return squares
        wave = {self._corner(cell) for cell in script.cells}
        lit = {self._corner(cell) for line in script.traced(self._age) for cell in line.cells}
        return [
            Sprite(self._inks.shaded(surface, Light.GLOW if at in lit else Light.SHADE), at)
            if at in lit or at not in wave
            else Sprite(surface, at)
            for surface, at in squares
        ]

    def in_well(self) -> list[Sprite]:
        if self._time < 0:
            return self._beams()
        if self._time >= self._script.burst:
            return []
        progress, cells = self._time / self._script.burst, sorted(self._script.cells)
        return [self._theme.blast(progress, self._script.color(cell), self._middle(cell)) for cell in cells]

    def flying(self) -> list[Sprite]:
        if self._time < 0 or not self._grade:
            return []
        sprites = debris.shards(self._theme, self._well, self._script, self._age)
        if self._flashes and self._grade >= _FIREWORKS:
            sprites[:0] = debris.fireworks(self._theme, self._script, self._age)
        return sprites

    def banner(self) -> str:
        """For above the well: the squares as they are traced, and then the points of a modest wave."""
        if self._time < 0:
            count = len({cell for line in self._script.traced(self._age) for cell in line.cells})
            return str(count or "")
        return "" if self.fills_screen else self._points

    def words(self, new_best: bool) -> list[Sprite]:
        if self._time < 0 or not self._grade:
            return []
        name = self._name()
        if not self.fills_screen:
            under = name.get_rect(midtop=self._well.move(0, 5).midbottom)
            return [Sprite(name, under.clamp(SCREEN).topleft)]
        away = (1 - self._presence) ** 2
        sprites = [_at(self._size(), 90 - 150 * away), _at(self._figure(self._points), 142, WIDTH * away)]
        if (since := self._age - self._script.counted) >= 0:
            slide = WIDTH * (max(0.0, 1 - since / 8) ** 2 - away)
            sprites.append(_at(self._waved(name) if self._wavy else name, 180, slide))
            if new_best:
                sprites.append(_at(self._theme.heading(_("NEW BEST!"), WHITE, 22), 43, -slide))
        return sprites

    def shaken(self, sprites: list[Sprite]) -> list[Sprite]:
        """As by the playfield's scroll registers. Each note of the fanfare gives another jolt."""
        if not self._flashes or self._grade < _DIMS or self._time < 0:
            return sprites
        jolt = (2.2 * self._grade - 2) * math.exp(-self._time / (2 * self._grade))
        notes = (self._age - age for age in self._script.fanfare if age <= self._age)
        jolt = max(jolt, 0.6 * (self._grade - 2) * math.exp(-min(notes) / 3))
        dx, dy = (
            2 * round(0.7 * jolt * math.sin(1.3 * self._time + 1)),
            round(jolt * math.cos(2.1 * self._time)),
        )
        if not (dx or dy):
            return sprites
        return [_black(), *(Sprite(surface, (x + dx, y + dy)) for surface, (x, y) in sprites)]

    @property
    def _points(self) -> str:
        return f"+{grouped(self._script.points(self._age))}"

    @property
    def _wavy(self) -> bool:
        return self._flashes and self._grade == TOP_GRADE

    def _corner(self, cell: Cell) -> Point:
        return self._well.left + cell[0] * CELL_WIDTH, self._well.bottom - (cell[1] + 1) * CELL_HEIGHT

    def _middle(self, cell: Cell) -> Point:
        x, y = self._corner(cell)
        return x + CELL_WIDTH // 2, y + CELL_HEIGHT // 2

    def _beams(self) -> list[Sprite]:
        """Drawn in square pixels, so that every slope is as thick."""
        area = self._well.inflate(CELL_WIDTH, CELL_HEIGHT)
        surface = canvas.blank(area.width, 2 * area.height)
        beams = []
        for line, part in self._script.traced(self._age):
            ends = (self._middle(line[0]), self._middle(line[-1]))
            start, end = (pygame.Vector2(x - area.left, 2 * (y - area.top)) for x, y in ends)
            beams.append((start, start.lerp(end, part), part < 1))
        # In the last moments they swell, until the well is nearly white.
        swell = max(0, 2 * self._grade + self._time) if self._flashes and self._grade >= _RAYS else 0
        for pen, width in (BLACK, 12), (YELLOW, 8), (WHITE, 4):
            for start, head, burning in beams:
                pygame.draw.line(surface, pen, start, head, width + 2 * swell)
                pygame.draw.circle(surface, pen, start, width // 2 + swell + 1)
                pygame.draw.circle(surface, pen, head, width // 2 + swell + (8 if burning else 1))
        return [Sprite(pygame.transform.scale(surface, area.size), area.topleft)]

    def _rays(self, dim: Surface) -> Sprite:
        """The dimmed background, with wedges cut out of it through which the bright one shows."""
        surface, count = dim.copy(), 4 * self._grade - 10
        x, y = self._well.center
        for ray in range(count):
            middle = math.tau * ray / count + self._time * 0.004 * (self._grade - 1)
            edges = (middle + side * self._presence * math.pi / count / 2 for side in (-1, 1))
            corners = [(x + 2 * WIDTH * math.cos(angle), y + WIDTH * math.sin(angle)) for angle in edges]
            pygame.draw.polygon(surface, CLEAR, [(x, y), *corners])
        surface.set_colorkey(CLEAR)
        return Sprite(surface, (0, 0))

    def _bars(self) -> list[Sprite]:
        """Two bundles fly apart from the middle, and then twist along the top and the bottom."""
        count, bars = self._grade - 1, []
        apart = (SCREEN.centery - 14) * (1 - math.exp(-(self._time + 1) / 7))
        apart += 40 * max(0, 1 - (self._script.length - self._age) / _LEAVING)
        for number in range(count):
            angle = self._time * 0.11 + math.tau * number / count
            ramp = self._inks.ramp(self._colors[number % len(self._colors)])
            bar = _bar(ramp[: 7 + round(math.cos(angle))])  # dimmer as it passes behind
            reach = apart + (3 + 2 * count) * math.sin(angle)
            bars += [(math.cos(angle), _at(bar, SCREEN.centery + side * reach)) for side in (-1, 1)]
        return [bar for _depth, bar in sorted(bars, key=lambda pair: pair[0])]

    def _rehearse(self) -> None:
        """Makes one slow thing in each tick of the stillness, so that the bang is not late."""
        if self._grade >= _BARS:
            jobs: list[Callable[[], object]] = [partial(self._inks.ramp, color) for color in self._colors]
            jobs += [self._size, self._name, partial(self._figure, "+0123456789")]
            jobs.append(partial(debris.shards, self._theme, self._well, self._script, self._script.bang))
            if 0 < self._age <= len(jobs):
                jobs[self._age - 1]()

    def _size(self) -> Surface:
        return self._gilded(self._theme.heading(str(self._script.size), YELLOW, 20 * self._grade - 8))

    def _figure(self, text: str) -> Surface:
        return self._gilded(self._theme.heading(text, YELLOW, 14 + 7 * self._grade, WIDTH - 20))

    def _name(self) -> Surface:
        name = _(next(goal.name for goal in reversed(GOALS) if goal.wave <= self._script.size))
        pen, lines = YELLOW if self._wavy else WHITE, max(22, 8 + 5 * self._grade)
        return self._theme.heading(name.upper(), pen, lines, WIDTH - 20)

    def _gilded(self, words: Surface) -> Surface:
        """Chrome, as the copper made it: another colour on each line. A colour font keeps its own."""
        gold = self._inks.gold
        return _striped(words, bytes(gold[step] for step in (7, 7, 6, 5, 4, 4, 3, 4, 4, 5, 6)))

    def _waved(self, words: Surface) -> Surface:
        """A sine scroller's letters, with the squares' colours running through them."""
        rainbow = b"".join(
            self._inks.ramp(color)[4:7] + self._inks.ramp(color)[5:3:-1] for color in self._colors
        )
        turn = self._time // 2 % len(rainbow)
        striped, surface = (
            _striped(words, rainbow[turn:] + rainbow[:turn]),
            canvas.blank(words.width, words.height + 14),
        )
        for x in range(0, words.width, _SLICE):
            lift = round(7 + 7 * math.sin(x / 46 - self._time / 5))
            surface.blit(striped, (x, lift), (x, 0, _SLICE, words.height))
        return surface


def glare(script: Script, age: int) -> float:
    """How far towards white the screen flashes: once, at the bang."""
    time = age - script.bang
    return max(0.0, 0.18 + 0.12 * script.grade - 0.07 * time) if script.grade and time >= 0 else 0.0


def _at(surface: Surface, y: float, aside: float = 0) -> Sprite:
    """By its middle, from the screen's."""
    return Sprite(surface, surface.get_rect(center=(SCREEN.centerx + round(aside), round(y))).topleft)


@lru_cache(4)
def _striped(words: Surface, pens: bytes) -> Surface:
    """With `pens` spread over its yellow lines, from the top down."""
    pixels, yellow = pygame.image.tobytes(words, "P"), bytes([YELLOW])
    rows = [pixels[start : start + words.width] for start in range(0, len(pixels), words.width)]
    inked = [y for y, row in enumerate(rows) if yellow in row]
    for number, y in enumerate(inked):
        rows[y] = rows[y].replace(yellow, bytes([pens[number * len(pens) // len(inked)]]))
    return canvas.from_indices(b"".join(rows), words.size, NO_PEN)


@lru_cache(64)
def _bar(ramp: bytes) -> Surface:
    lines = ramp + ramp[-2::-1]
    return canvas.from_indices(
        b"".join(bytes([pen]) * (WIDTH + 64) for pen in lines), (WIDTH + 64, len(lines))
    )


@cache
def _black() -> Sprite:
    return Sprite(canvas.blank(WIDTH, HEIGHT, BLACK), (0, 0))
