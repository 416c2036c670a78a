"""Draws a match anywhere: the well, the stack, the panel and the square that waits to enter."""

from functools import cache, lru_cache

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


class BoardView:
    """It fills the screen, with everything where the pack puts it; or it is a bare well, `at` a corner."""

    def __init__(self, match: Match, at: Point | None = None, best: int = 0) -> None:
        self.match = match
        self._at = at
        self.best = best
        self.contending = True
        """Whether its score can become the best. A demo's or a replay's cannot."""
        self._not_beaten_at = match.game.tick if match.game.state.score <= best else -_NEW_BEST_TICKS

    def well(self, theme: Theme) -> Rect:
        return Rect(self._at, theme.well.size) if self._at else theme.well

    def row_at(self, theme: Theme, y: int) -> int:
        return max(0, min(ROWS - 1, (self.well(theme).bottom - 1 - y) // CELL_HEIGHT))

    def glare(self) -> float:
        """How far towards white the screen should flash."""
        pose = self.match.view.pose
        return glare(pose.script, pose.age) if pose.script else 0.0

    def panel(self, theme: Theme) -> list[Sprite]:
        match, state = self.match, self.match.view.state
        best = max(self.best, state.score) if self.contending else self.best
        return panel(theme, state, best, self._beaten, match.game.colors, match.timer)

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
        show = pose.script and Show(theme, well, pose.script, pose.age, flashes)
        squares = _all_placed(theme.blocks, well.bottomleft, pose.still)
        if self._at:
            return (show.in_well(squares) if show else squares) + self._moving(theme, well)
        lit, just_beaten = match.blink or not flashes, self._just_beaten()
        writing = self.panel(theme) if panel is None else panel
        rest = self._stack(theme, lit) + self._at_the_wall(theme, well, row, lit) + self._moving(theme, well)
        if not show:
            news = _("NEW BEST!") if just_beaten else ""
            return [*theme.scenery, *writing, *squares, *rest, *_banner(theme, headline or news)]
        sprites = [*show.backdrop(), *([] if pose.fills_screen else writing + rest), *show.in_well(squares)]
        words = [] if headline else show.words(just_beaten)
        return show.shaken(sprites + show.flying() + words) + _banner(theme, headline or show.banner())

    @property
    def _beaten(self) -> bool:
        return self.contending and 0 < self.best < self.match.view.state.score

    def _just_beaten(self) -> bool:
        if not self._beaten:
            self._not_beaten_at = self.match.game.tick
        return self._beaten and self.match.game.tick - self._not_beaten_at < _NEW_BEST_TICKS

    def _stack(self, theme: Theme, lit: bool) -> list[Sprite]:
        stack = theme.stack
        sprites = [place(theme, stack.bottomleft, square) for square in self.match.view.stack]
        if self.match.game.crowded and lit:
            sprites[:0] = [centred(theme.heading("!", YELLOW, 20), stack.centerx, stack.top - 4)]
            if theme.framed:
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
        if pose.flying:
            square, part = pose.flying
            surface, (x, y) = place(theme, well.bottomleft, square)
            across, down = theme.stack.left - x, theme.stack.bottom - CELL_HEIGHT - y
            sprites.append(Sprite(surface, (x + round(across * part), y + round(down * part * part))))
        return sprites


def place(theme: Theme, ground: Point, square: Square) -> Sprite:
    """A square in the well or the stack, whose bottom left corner is `ground`."""
    return _placed(theme.blocks[square.color - 1], ground, square)


def in_well(theme: Theme, squares: Squares) -> list[Sprite]:
    return _all_placed(theme.blocks, theme.well.bottomleft, squares)


@lru_cache(8)
def black_box(theme: Theme, x: int, y: int, width: int, height: int) -> list[Sprite]:
    """In the pack's frame, unless more than its outline would be off the screen."""
    rect = Rect(x, y, width, height)
    frame = theme.frame_round(rect)
    if not canvas.SCREEN.inflate(8, 4).contains(frame.rect):
        frame = frame_round(rect, BLUE)
    return [frame, Sprite(canvas.blank(width, height, BLACK), (x, y))]


def _banner(theme: Theme, text: str) -> list[Sprite]:
    """Large words above the well, or as near as they fit."""
    if not text:
        return []
    words = theme.heading(text, YELLOW, width=_BANNER_WIDTH)
    spot = words.get_rect(midbottom=(theme.well.centerx, theme.above_well))
    return [Sprite(words, spot.clamp(SCREEN).topleft)]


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
