"""What a big wave throws across the screen: shards of its squares, sparks and fireworks."""

import math
from functools import lru_cache
from random import Random
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import HEIGHT, SCREEN, WHITE, WIDTH, Sprite
from side_amiga.scenes.board.inks import inks_of
from side_amiga.scenes.board.script import Script
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH, Theme
from side_amiga.sheet.pens import CLEAR

_GRAVITY = 0.13  # lines a tick, each tick
_TURNS = 8
_SHARDS_A_SQUARE = (0, 2, 3, 4, 4, 5, 5)  # by grade
_CRACKS = (
    ((0, 0), (20, 0), (14, 15), (0, 20)),
    ((20, 0), (32, 0), (32, 13), (14, 15)),
    ((32, 13), (32, 32), (22, 32), (14, 15)),
    ((22, 32), (5, 32), (14, 15)),
    ((0, 20), (14, 15), (5, 32), (0, 32)),
)  # in square pixels
_SPARKS, _SPARK_LIFE = 28, 44
_SMALL_STAR = "..##.. ###### ..##.."
_LARGE_STAR = """
    ......##......
    .....####.....
    ...########...
    ##############
    ...########...
    .....####.....
    ......##......
"""


class _Shard(NamedTuple):
    color: int
    crack: int
    x: float
    y: float
    across: float
    down: float
    spin: float
    nearing: float
    """How much larger it grows each tick, as it flies towards the player."""


def shards(theme: Theme, well: Rect, script: Script, age: int) -> list[Sprite]:
    time, sprites = age - script.bang, []
    travel = 40 * (1 - math.exp(-time / 40))  # the air slows them
    for shard in _thrown(script):
        x = well.left + shard.x + shard.across * travel
        y = well.bottom + shard.y + shard.down * travel + _GRAVITY * time * time / (2 + script.grade / 2)
        if y < HEIGHT + CELL_HEIGHT and -CELL_WIDTH < x < WIDTH + CELL_WIDTH:
            turn, zoom = int(shard.spin * time) % _TURNS, min(3, 1 + int(shard.nearing * time))
            piece = _piece(theme.sheet.blocks[shard.color - 1], shard.crack, turn, zoom)
            sprites.append(canvas.centred(piece, round(x), round(y) - piece.height // 2))
    return sprites


def fireworks(theme: Theme, script: Script, age: int) -> list[Sprite]:
    """Left and right in turn: one for each note of the fanfare, and a salvo once the wave is named."""
    starts = script.fanfare[1:]
    starts += [script.named, *range(script.named, script.length - _SPARK_LIFE, 8)]
    colors, sprites = sorted({script.color(cell) for cell in script.cells}), []
    for number, start in enumerate(starts):
        if not 0 <= (time := age - start) < _SPARK_LIFE:
            continue
        x = SCREEN.centerx + (-1) ** number * (150 + number * 47 % 110)
        y = 60 + number * 37 % 70 + time * time / 110
        ramp = inks_of(theme).ramp(colors[number % len(colors)])
        pen = WHITE if time < 4 else ramp[6 - 4 * time // _SPARK_LIFE]
        radius = 62 * (1 - math.exp(-(time + 3) / 11))
        for spark in range(_SPARKS):
            angle, reach = math.tau * spark / _SPARKS + number, radius * (1 - 0.4 * (spark % 2))
            star = _star(pen, large=time < _SPARK_LIFE * 2 // 3 and not spark % 2)
            at = round(x + 2 * reach * math.cos(angle)), round(y + reach * math.sin(angle))
            sprites.append(canvas.centred(star, *at))
    return sprites


@lru_cache(1)
def _thrown(script: Script) -> list[_Shard]:
    chance, thrown = Random(script.after.score), []
    middle = [sum(axis) / script.size for axis in zip(*script.cells, strict=True)]
    for cell in sorted(script.cells):
        for crack in chance.sample(range(len(_CRACKS)), _SHARDS_A_SQUARE[script.grade]):
            away = math.atan2(middle[1] - cell[1], 2 * (cell[0] - middle[0])) + chance.uniform(-0.9, 0.9)
            speed = chance.uniform(0.35, 1) * (1.2 + 0.65 * script.grade)
            thrown.append(
                _Shard(
                    script.color(cell),
                    crack,
                    (cell[0] + chance.uniform(0.2, 0.8)) * CELL_WIDTH,
                    -(cell[1] + chance.uniform(0.2, 0.8)) * CELL_HEIGHT,
                    2 * speed * math.cos(away),
                    speed * math.sin(away) - 1.4,
                    chance.choice((-1, 1)) * chance.uniform(0.2, 0.5),
                    chance.uniform(0.05, 0.12) if chance.random() < 0.06 * (script.grade - 3) else 0,
                )
            )
    return sorted(thrown, key=lambda shard: shard.nearing)


@lru_cache(512)
def _piece(block: bytes, crack: int, turn: int, zoom: int) -> Surface:
    """It is turned in square pixels, and then made half as high again."""
    size = CELL_WIDTH, CELL_WIDTH
    piece = pygame.transform.scale(canvas.from_indices(block, (CELL_WIDTH, CELL_HEIGHT)), size)
    mould = canvas.blank(*size, CLEAR)
    pygame.draw.polygon(mould, CLEAR + 1, _CRACKS[crack])
    mould.set_colorkey(CLEAR + 1)
    piece.blit(mould)
    piece.set_colorkey(CLEAR)
    piece = pygame.transform.rotate(piece.subsurface(piece.get_bounding_rect()), 360 * turn / _TURNS)
    return pygame.transform.scale(piece, (piece.width * zoom, piece.height * zoom // 2))


@lru_cache(64)
def _star(pen: int, large: bool) -> Surface:
    return canvas.from_art(_LARGE_STAR if large else _SMALL_STAR, {"#": pen})
