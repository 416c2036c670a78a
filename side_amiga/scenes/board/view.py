"""Draws a match: the well, the stack, the panel and the square that waits to enter."""

from functools import cache, lru_cache

from pygame import Surface

from side_amiga.base.i18n import grouped
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, SCREEN, WHITE, YELLOW, Point, Sprite, centred
from side_amiga.rules.well import ROWS
from side_amiga.scenes.board.animation import ENTRY, Square, Squares
from side_amiga.scenes.board.match import Match
from side_amiga.scenes.board.panel import panel
from side_amiga.scenes.scene import Scene
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH, LiveTheme, Theme

ROW_KEYS = {str(row + 1): row for row in range(ROWS)}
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


class BoardScene(Scene):
    """A scene that shows a match. `row` is where the next square waits, if anywhere."""

    def __init__(self, themes: LiveTheme, match: Match, best: int) -> None:
        super().__init__(themes)
        self.match = match
        self.row: int | None = None
        self._best = best

    def row_at(self, y: int) -> int:
        return max(0, min(ROWS - 1, (self.theme.well.bottom - 1 - y) // CELL_HEIGHT))

    def glare(self) -> float:
        pose = self.match.view.pose
        return max(0.0, 0.3 - 0.1 * pose.frame) if len(pose.blast) >= _BIG_WAVE else 0.0

    def sprites(self) -> list[Sprite]:
        theme = self.theme
        sprites = [theme.backdrop, *self.panel(), *in_well(theme, self.match.view.pose.still)]
        sprites += self._stack() + self._moving() + self._marker()
        sprites += [place(theme, theme.well.bottomleft, square) for square in self.match.queued()]
        blast = self.match.view.pose.blast
        if words := self.headline() or (blast and f"+{grouped(2 ** len(blast))}"):
            sprites.append(self._banner(words))
        return sprites

    def headline(self) -> str:
        """What stands above the well, in place of a wave's points."""
        return ""

    def panel(self) -> list[Sprite]:
        state, match = self.match.view.state, self.match
        return panel(self.theme, state, self._best, match.game.colors, match.timer)

    def _banner(self, text: str) -> Sprite:
        """Large words above the well, or as near as they fit."""
        theme = self.theme
        words = theme.heading(text, YELLOW, width=_BANNER_WIDTH)
        return Sprite(
            words, words.get_rect(midbottom=(theme.well.centerx, theme.above_well)).clamp(SCREEN).topleft
        )

    def _stack(self) -> list[Sprite]:
        theme, squares = self.theme, self.match.view.stack
        sprites = [place(theme, theme.stack.bottomleft, square) for square in squares]
        if self.match.game.crowded and (self.match.blink or not self.themes.flashes):
            sprites[:0] = [centred(theme.heading("!", YELLOW, 20), theme.stack.centerx, theme.stack.top - 1)]
            if theme.framed:
                sprites.append(theme.warning_frame)
        return sprites

    def _marker(self) -> list[Sprite]:
        theme, game = self.theme, self.match.game
        if self.row is None or game.over or self.match.view.pose.entering == self.row:
            return []
        square = place(
            theme, theme.well.bottomleft, Square(game.state.stack[0], ENTRY, self.row * CELL_HEIGHT)
        )
        # With the well at the screen's edge there is no room for the square, and the arrow stands inside.
        return [square, Sprite(_arrow(), (max(0, square.at[0] + CELL_WIDTH + 2), square.at[1] + 3))]

    def _moving(self) -> list[Sprite]:
        theme, pose = self.theme, self.match.view.pose
        sprites = [place(theme, theme.well.bottomleft, square) for square in pose.moving]
        if pose.flying:
            square, part = pose.flying
            surface, (x, y) = place(theme, theme.well.bottomleft, square)
            across, down = theme.stack.left - x, theme.stack.bottom - CELL_HEIGHT - y
            sprites.append(Sprite(surface, (x + round(across * part), y + round(down * part * part))))
        for column, row in pose.blast:
            at = theme.well.left + column * CELL_WIDTH, theme.well.bottom - (row + 1) * CELL_HEIGHT
            sprites.append(Sprite(theme.explosion_at(pose.progress), at))
        return sprites


def place(theme: Theme, ground: Point, square: Square) -> Sprite:
    """A square in the well or the stack, whose bottom left corner is `ground`."""
    return _placed(theme.blocks[square.color - 1], ground, square)


def in_well(theme: Theme, squares: Squares) -> list[Sprite]:
    return _all_placed(theme.blocks, theme.well.bottomleft, squares)


# By the blocks and not by the theme, which would stay in memory long after a reload.
@lru_cache(512)
def _placed(block: Surface, ground: Point, square: Square) -> Sprite:
    return Sprite(block, (ground[0] + square.x, ground[1] - CELL_HEIGHT - square.height))


@lru_cache(1)
def _all_placed(blocks: tuple[Surface, ...], ground: Point, squares: Squares) -> list[Sprite]:
    return [_placed(blocks[square.color - 1], ground, square) for square in squares]


@cache
def _arrow() -> Surface:
    return canvas.from_art(_ARROW, {"#": BLACK, "o": WHITE, "y": YELLOW})
