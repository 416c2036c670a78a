"""Draws a match anywhere: the well, the stack, the panel and the square that waits to enter."""

from functools import cache, lru_cache
from typing import NamedTuple

from pygame import Rect, Surface

from side_amiga.base.i18n import _
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, BLUE, SCREEN, WHITE, YELLOW, Point, Sprite, centred
from side_amiga.rules.well import ROWS
from side_amiga.scenes.board import danger
from side_amiga.scenes.board.animation import ENTRY, Square, Squares
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.board.panel import panel
from side_amiga.scenes.board.show import Show, glare
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH, Theme, frame_round
from side_amiga.sheet import geometry

_NEW_BEST_TICKS = 100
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
        self.contending = True
        """Whether its score can become the best. A demo's or a replay's cannot."""
        self._not_beaten_at = match.game.tick if match.game.state.score <= best else -_NEW_BEST_TICKS

    def well(self, theme: Theme) -> Rect:
        return Rect(self._places(theme).well, geometry.WELL.size)

    def row_at(self, theme: Theme, y: int) -> int:
        return max(0, min(ROWS - 1, (self.well(theme).bottom - 1 - y) // CELL_HEIGHT))

    def glare(self) -> float:
        """How far towards white the screen should flash."""
        pose = self.match.view.pose
        return glare(pose.script, pose.age) if pose.script else 0.0

    def panel(self, theme: Theme) -> list[Sprite]:
        match, at = self.match, self._places(theme).panel
        state = match.view.state
        best = max(self.best, state.score) if self.contending else self.best
        return panel(theme, at, state, best, self._beaten, match.game.colors, match.timer) if at else []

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
        match, well, pose = self.match, self.well(theme), self.match.view.pose
        lit = match.blink or not flashes
        behind, writing = self._behind(theme), self.panel(theme) if panel is None else panel
        squares = _all_placed(theme.blocks, well.bottomleft, pose.still)
        rest = self._stack(theme, lit) + self._at_the_wall(theme, well, row, lit) + self._moving(theme, well)
        just_beaten = self._just_beaten()
        if not pose.script:
            news = _("NEW BEST!") if just_beaten else ""
            return [*behind, *writing, *squares, *rest, *self._banner(theme, headline or news)]
        show = Show(theme, well, pose.script, pose.age, flashes)
        squares = show.spotlit(squares) + show.in_well()
        if self.layout:  # the rest of the screen is someone else's
            return [*behind, *writing, *squares, *rest, *self._banner(theme, headline)]
        sprites = [*show.backdrop(), *([] if show.fills_screen else writing + rest), *squares, *show.flying()]
        words = [] if headline else show.words(just_beaten)
        return show.shaken(sprites + words) + self._banner(theme, headline or show.banner())

    @property
    def _beaten(self) -> bool:
        return self.contending and 0 < self.best < self.match.view.state.score

    def _just_beaten(self) -> bool:
        if not self._beaten:
            self._not_beaten_at = self.match.game.tick
        return self._beaten and self.match.game.tick - self._not_beaten_at < _NEW_BEST_TICKS

    def _places(self, theme: Theme) -> Layout:
        return self.layout or Layout(theme.well.topleft, theme.stack.topleft, theme.panel.topleft)

    def _behind(self, theme: Theme) -> list[Sprite]:
        if not self.layout:
            return theme.scenery
        panes = zip(self.layout[:3], (geometry.WELL, geometry.STACK, geometry.PANEL), strict=True)
        boxes = [black_box(*at, *area.size) for at, area in panes if at and self.layout.boxed]
        return [sprite for box in boxes for sprite in box]

    def _banner(self, theme: Theme, text: str) -> list[Sprite]:
        """Large words above the well, or as near as they fit."""
        if not text:
            return []
        well, words = self.well(theme), theme.heading(text, YELLOW, width=_BANNER_WIDTH)
        above = well.top + theme.above_well - theme.well.top
        return [Sprite(words, words.get_rect(midbottom=(well.centerx, above)).clamp(SCREEN).topleft)]

    def _stack(self, theme: Theme, lit: bool) -> list[Sprite]:
        if not (at := self._places(theme).stack):
            return []
        stack = Rect(at, geometry.STACK.size)
        sprites = [place(theme, stack.bottomleft, square) for square in self.match.view.stack]
        if self.match.game.crowded and lit:
            sprites[:0] = [centred(theme.heading("!", YELLOW, 20), stack.centerx, stack.top - 4)]
            if theme.framed and not self.layout:
                sprites.append(theme.warning_frame)
        return sprites

    def _at_the_wall(self, theme: Theme, well: Rect, row: int | None, lit: bool) -> list[Sprite]:
        match, game = self.match, self.match.game
        sprites = [danger.fuse(theme, well, match, lit)] if game.crowded else []
        if row is not None and not game.over and match.view.pose.entering != row:
            square = place(theme, well.bottomleft, Square(game.state.stack[0], ENTRY, row * CELL_HEIGHT))
            sprites += [danger.halo(theme, square, lit)] if game.crowded else []
            # With the well at the screen's edge there is no room for the square, and the arrow stands inside.
            sprites += [square, Sprite(_arrow(), (max(0, square.at[0] + CELL_WIDTH + 2), square.at[1] + 3))]
        return sprites + [place(theme, well.bottomleft, square) for square in match.queued()]

    def _moving(self, theme: Theme, well: Rect) -> list[Sprite]:
        pose = self.match.view.pose
        sprites = [place(theme, well.bottomleft, square) for square in pose.moving]
        if pose.flying and (stack := self._places(theme).stack):
            square, part = pose.flying
            surface, (x, y) = place(theme, well.bottomleft, square)
            across, down = stack[0] - x, stack[1] + geometry.STACK.height - CELL_HEIGHT - y
            sprites.append(Sprite(surface, (x + round(across * part), y + round(down * part * part))))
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
