"""Draws a wave's show, with what an A1200 had: half-bright tables, copper bars, the blitter and a shake.

| grade | squares | adds |
|---|---|---|
| 0 | 4 | the pack's explosion, and the points |
| 1 | 8 | stillness, the lines traced, a flash, shards, the points counted, the goal named |
| 2 | 12 | the background dimmed, and a shake |
| 3 | 16 | copper bars, rays of light, and words across the whole screen |
| 4 | 20 | fireworks |
| 5 | 24 | a last chord, with a second flash |
| 6 | 28 | words that wave, in the copper's colours |
"""

import math
from collections.abc import Callable
from functools import cache, partial

import pygame
from pygame import Rect, Surface

from side_amiga.base.i18n import _, grouped
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, HEIGHT, SCREEN, WHITE, WIDTH, YELLOW, Point, Sprite
from side_amiga.rules.well import Cell
from side_amiga.scenes.board import copper, debris
from side_amiga.scenes.board.inks import Light, inks_of, striped
from side_amiga.scenes.board.script import DIMS, FILLS_SCREEN, FINALE, FIREWORKS, TOP_GRADE, Script
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH, Theme

_LEAVING = 12  # ticks in which the show clears the screen
_SLIDING = 8
_SLICE = 4


class Show:
    """One tick of a show. Without `flashes` nothing flashes, shakes or sweeps the screen."""

    def __init__(self, theme: Theme, well: Rect, script: Script, age: int, flashes: bool) -> None:
        self._theme, self._inks, self._well = theme, inks_of(theme), well
        self._script, self._age, self._flashes = script, age, flashes
        self._grade = script.grade
        self._time = age - script.bang
        self._leaving = max(0.0, 1 - (script.length - age) / _LEAVING)
        self._presence = min((self._time + 1) / _SLIDING, 1 - self._leaving)
        self._fills_screen = script.fills_screen(age)
        self._colors = sorted({script.color(cell) for cell in script.cells})

    def backdrop(self) -> list[Sprite]:
        self._prepare()
        theme, shaded, grade = self._theme, self._inks.shaded, self._grade
        if grade < DIMS:
            return theme.scenery
        if not (self._fills_screen and self._flashes):
            return [Sprite(shaded(surface, Light.SHADE), at) for surface, at in theme.scenery]
        dim, turned = shaded(theme.background.surface, Light.SHADE), self._time * 0.004 * (grade - 1)
        rays = copper.rays(theme, dim, 2 * grade + 2, turned, self._presence * (grade - 1) / (TOP_GRADE - 1))
        return rays + copper.bars(theme, self._colors, max(4, grade - 1), self._time, self._leaving)

    def in_well(self, squares: list[Sprite]) -> list[Sprite]:
        """The well's `squares`, unless the words need their room, and the beams or explosions on them."""
        script = self._script
        if self._time < 0:
            return self._spotlit(squares) + self._beams()
        if self._fills_screen:
            squares = []
        elif self._grade >= DIMS:
            squares = self._spotlit(squares)
        if self._time >= script.burst:
            return squares
        blast = partial(self._theme.blast, self._time / script.burst)
        return squares + [blast(script.color(cell), self._middle(cell)) for cell in sorted(script.cells)]

    def flying(self) -> list[Sprite]:
        if self._time < 0 or not self._grade:
            return []
        sprites = debris.shards(self._theme, self._well, self._script, self._age)
        if self._flashes and self._grade >= FIREWORKS:
            sprites[:0] = debris.fireworks(self._theme, self._script, self._age)
        return sprites

    def banner(self) -> str:
        """For above the well: the squares as they are traced, and then the points of a modest wave."""
        if self._time < 0:
            count = len({cell for line in self._script.traced(self._age) for cell in line.cells})
            return str(count or "")
        return "" if self._fills_screen else self._points

    def words(self, new_best: bool) -> list[Sprite]:
        if self._time < 0 or not self._grade:
            return []
        if not self._fills_screen:
            name = self._name()
            return [Sprite(name, name.get_rect(midtop=self._well.move(0, 5).midbottom).clamp(SCREEN).topleft)]
        away = (1 - self._presence) ** 2
        sprites = [_at(self._size(), 90 - 150 * away), _at(self._figure(self._points), 142, WIDTH * away)]
        if (to_go := max(0, self._script.named - self._age) / _SLIDING) < 1:
            name, off = self._name(), to_go**2
            sprites.append(_at(self._waved(name) if self._wavy else name, 180, WIDTH * (off - away)))
            if new_best:
                sprites.append(_at(self._theme.heading(_("NEW BEST!"), WHITE, 22), 43 - 150 * (off + away)))
        return sprites

    def shaken(self, sprites: list[Sprite]) -> list[Sprite]:
        """The screen shakes at the bang, and each note after it gives another jolt."""
        if not self._flashes or self._grade < DIMS or self._time < 0:
            return sprites
        jolt = (2.2 * self._grade - 2) * math.exp(-self._time / (2 * self._grade))
        notes = (self._age - age for age in self._script.notes if age <= self._age)
        jolt = max(jolt, 0.6 * (self._grade - 2) * math.exp(-min(notes) / 3))
        dx = 2 * round(0.7 * jolt * math.sin(1.3 * self._time + 1))
        dy = round(jolt * math.cos(2.1 * self._time))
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

    def _spotlit(self, squares: list[Sprite]) -> list[Sprite]:
        """Those that stay are in shade, and those that have been traced glow."""
        wave = {self._corner(cell) for cell in self._script.cells}
        lit = {self._corner(cell) for line in self._script.traced(self._age) for cell in line.cells}
        return [
            Sprite(self._inks.shaded(surface, Light.GLOW if at in lit else Light.SHADE), at)
            if at in lit or at not in wave
            else Sprite(surface, at)
            for surface, at in squares
        ]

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
        swell = max(0, 2 * self._grade + self._time) if self._flashes and self._grade >= FIREWORKS else 0
        for pen, width in (BLACK, 12), (YELLOW, 8), (WHITE, 4):
            for start, head, burning in beams:
                pygame.draw.line(surface, pen, start, head, width + 2 * swell)
                pygame.draw.circle(surface, pen, start, width // 2 + swell + 1)
                pygame.draw.circle(surface, pen, head, width // 2 + swell + (8 if burning else 1))
        return [Sprite(pygame.transform.scale(surface, area.size), area.topleft)]

    def _prepare(self) -> None:
        """Makes one slow thing in each of the last ticks before the bang, so that it is not late.

        In the first ticks the worker is making the sounds, and both at once would cost a frame.
        """
        theme, script = self._theme, self._script
        if self._grade >= FILLS_SCREEN and self._time < 0:
            jobs: list[Callable[[], object]] = [partial(self._inks.ramp, color) for color in self._colors]
            jobs += [self._size, self._name, partial(self._figure, "+0123456789")]
            jobs += [partial(copper.glow_mixes, theme), partial(copper.glow, theme)]
            jobs.append(partial(debris.shards, theme, self._well, script, script.bang))
            if self._time >= -len(jobs):
                jobs[self._time]()

    def _size(self) -> Surface:
        return self._gilded(self._theme.heading(str(self._script.size), YELLOW, 40 + 12 * self._grade))

    def _figure(self, text: str) -> Surface:
        return self._gilded(self._theme.heading(text, YELLOW, 26 + 5 * self._grade, WIDTH - 20))

    def _name(self) -> Surface:
        pen, lines = YELLOW if self._wavy else WHITE, max(22, 8 + 5 * self._grade)
        return self._theme.heading(self._script.name.upper(), pen, lines, WIDTH - 20)

    def _gilded(self, words: Surface) -> Surface:
        gold = self._inks.gold
        return striped(words, bytes(gold[step] for step in (7, 7, 6, 5, 4, 4, 3, 4, 4, 5, 6)))

    def _waved(self, words: Surface) -> Surface:
        """A sine scroller's letters, with the squares' colours running through them."""
        ramps = map(self._inks.ramp, self._colors)
        rainbow = bytes(ramp[step] for ramp in ramps for step in (5, 6, 7, 6, 5))
        turn = self._time // 2 % len(rainbow)
        letters = striped(words, rainbow[turn:] + rainbow[:turn])
        surface = canvas.blank(words.width, words.height + 14)
        for x in range(0, words.width, _SLICE):
            lift = round(7 + 7 * math.sin(x / 46 - self._time / 5))
            surface.blit(letters, (x, lift), (x, 0, _SLICE, words.height))
        return surface


def glare(script: Script, age: int) -> float:
    """How far towards white the screen flashes: at the bang, and less at the last chord."""
    if not script.grade or age < script.bang:
        return 0.0
    if script.grade >= FINALE and age >= script.named:
        return max(0.0, 0.4 - 0.05 * (age - script.named))
    return max(0.0, 0.18 + 0.12 * script.grade - 0.07 * (age - script.bang))


def _at(surface: Surface, y: float, aside: float = 0) -> Sprite:
    """With its middle at `y`, and `aside` from the middle of the screen."""
    return Sprite(surface, surface.get_rect(center=(SCREEN.centerx + round(aside), round(y))).topleft)


@cache
def _black() -> Sprite:
    return Sprite(canvas.blank(WIDTH, HEIGHT, BLACK), (0, 0))
