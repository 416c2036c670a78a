"""Draws a match anywhere: the well, the stack, the panel and the square that waits to enter."""

from functools import cache, lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from side_amiga.base.i18n import grouped
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, BLUE, SCREEN, WHITE, YELLOW, Point, Sprite, centred
from side_amiga.rules.well import ROWS
from side_amiga.scenes.board.animation import ENTRY, Square, Squares
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.board.panel import panel
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH, Theme, frame_round
from side_amiga.sheet import geometry

_BIG_WAVE = 8
_BANNER_WIDTH = 240  # any wider would reach above the panel, where backgrounds have their logo

_ARROW = """
    ####......
    #oo###....
    #ooyy###..
    #ooyyyy###
    #ooyyyyyy#
    #ooyyyy###
    #ooyy###..
    #oo###....
    ####......
"""


class Layout(NamedTuple):
    """The top left corners of a well (128x128), its stack (32x96) and its panel (160x128).

    A stack or a panel that has no place is not drawn.
    """

    well: Point
    stack: Point | None = None
    panel: Point | None = None
    boxed: bool = True
    """Each stands in a framed black box. If not, whatever is drawn before shows through."""


class BoardView:
    """With no layout it fills the screen: the pack's background, and everything where the pack puts it."""

    def __init__(self, match: Match, layout: Layout | None = None, best: int = 0) -> None:
        self.match = match
        self.layout = layout
        self.best = best

    def well(self, theme: Theme) -> Rect:
        return Rect(self._places(theme).well, geometry.WELL.size)

    def row_at(self, theme: Theme, y: int) -> int:
        return max(0, min(ROWS - 1, (self.well(theme).bottom - 1 - y) // CELL_HEIGHT))

    def glare(self) -> float:
        """How far towards white the screen should flash."""
        pose = self.match.view.pose
        return max(0.0, 0.3 - 0.1 * pose.frame) if len(pose.blast) >= _BIG_WAVE else 0.0

    def panel(self, theme: Theme) -> list[Sprite]:
        match, at = self.match, self._places(theme).panel
        return panel(theme, at, match.view.state, self.best, match.game.colors, match.timer) if at else []

    def sprites(
        self,
        theme: Theme,
        *,
        row: int | None = None,
        headline: str = "",
        panel: list[Sprite] | None = None,
        flashes: bool = True,
    ) -> list[Sprite]:
        """The next square waits at `row`. A `headline` replaces a wave's points, and a `panel` the score."""
        ground, pose = self.well(theme).bottomleft, self.match.view.pose
        sprites = [*self._behind(theme), *(self.panel(theme) if panel is None else panel)]
        sprites += _all_placed(theme.blocks, ground, pose.still)
        sprites += self._stack(theme, flashes) + self._moving(theme) + self._marker(theme, row)
        sprites += [place(theme, ground, square) for square in self.match.queued()]
        if words := headline or (pose.blast and not self.layout and f"+{grouped(2 ** len(pose.blast))}"):
            sprites.append(self._banner(theme, words))
        return sprites

    def _places(self, theme: Theme) -> Layout:
        return self.layout or Layout(theme.well.topleft, theme.stack.topleft, theme.panel.topleft)

    def _behind(self, theme: Theme) -> list[Sprite]:
        if not self.layout:
            return [theme.backdrop]
        panes = zip(self.layout[:3], (geometry.WELL, geometry.STACK, geometry.PANEL), strict=True)
        boxes = [black_box(*at, *area.size) for at, area in panes if at and self.layout.boxed]
        return [sprite for box in boxes for sprite in box]

    def _banner(self, theme: Theme, text: str) -> Sprite:
        """Large words above the well, or as near as they fit."""
        well, words = self.well(theme), theme.heading(text, YELLOW, width=_BANNER_WIDTH)
        above = well.top + theme.above_well - theme.well.top
        return Sprite(words, words.get_rect(midbottom=(well.centerx, above)).clamp(SCREEN).topleft)

    def _stack(self, theme: Theme, flashes: bool) -> list[Sprite]:
        if not (at := self._places(theme).stack):
            return []
        stack = Rect(at, geometry.STACK.size)
        sprites = [place(theme, stack.bottomleft, square) for square in self.match.view.stack]
        if self.match.game.crowded and (self.match.blink or not flashes):
            sprites[:0] = [centred(theme.heading("!", YELLOW, 20), stack.centerx, stack.top - 1)]
            if theme.framed and not self.layout:
                sprites.append(theme.warning_frame)
        return sprites

    def _marker(self, theme: Theme, row: int | None) -> list[Sprite]:
        game = self.match.game
        if row is None or game.over or self.match.view.pose.entering == row:
            return []
        waiting = Square(game.state.stack[0], ENTRY, row * CELL_HEIGHT)
        square = place(theme, self.well(theme).bottomleft, waiting)
        # With the well at the screen's edge there is no room for the square, and the arrow stands inside.
        return [square, Sprite(_arrow(), (max(0, square.at[0] + CELL_WIDTH + 2), square.at[1] + 3))]

    def _moving(self, theme: Theme) -> list[Sprite]:
        well, pose = self.well(theme), self.match.view.pose
        sprites = [place(theme, well.bottomleft, square) for square in pose.moving]
        if pose.flying and (stack := self._places(theme).stack):
            square, part = pose.flying
            surface, (x, y) = place(theme, well.bottomleft, square)
            across, down = stack[0] - x, stack[1] + geometry.STACK.height - CELL_HEIGHT - y
            sprites.append(Sprite(surface, (x + round(across * part), y + round(down * part * part))))
        for column, row in pose.blast:
            at = well.left + column * CELL_WIDTH, well.bottom - (row + 1) * CELL_HEIGHT
            sprites.append(Sprite(theme.explosion_at(pose.progress), at))
        return sprites


def place(theme: Theme, ground: Point, square: Square) -> Sprite:
    """A square in the well or the stack, whose bottom left corner is `ground`."""
    return _placed(theme.blocks[square.color - 1], ground, square)


def in_well(theme: Theme, squares: Squares) -> list[Sprite]:
    return _all_placed(theme.blocks, theme.well.bottomleft, squares)


@cache
def black_box(x: int, y: int, width: int, height: int) -> list[Sprite]:
    return [frame_round(Rect(x, y, width, height), BLUE), Sprite(canvas.blank(width, height, BLACK), (x, y))]


# By the blocks and not by the theme, which would stay in memory long after a reload.
@lru_cache(512)
def _placed(block: Surface, ground: Point, square: Square) -> Sprite:
    return Sprite(block, (ground[0] + square.x, ground[1] - CELL_HEIGHT - square.height))


@lru_cache(2)
def _all_placed(blocks: tuple[Surface, ...], ground: Point, squares: Squares) -> list[Sprite]:
    return [_placed(blocks[square.color - 1], ground, square) for square in squares]


@cache
def _arrow() -> Surface:
    return canvas.from_art(_ARROW, {"#": BLACK, "o": WHITE, "y": YELLOW})
