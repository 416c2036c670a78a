"""Draws a match anywhere: the well, the stack, the panel and the square that waits to enter."""

from functools import cache, lru_cache

from pygame import Rect, Surface

from side_amiga.base.i18n import _, grouped
from side_amiga.intuition import canvas
from side_amiga.intuition.canvas import BLACK, BLUE, SCREEN, WHITE, YELLOW, Point, Sprite, centred
from side_amiga.rules.events import State
from side_amiga.rules.well import ROWS
from side_amiga.scenes.board.animation import ENTRY, Square, Squares
from side_amiga.scenes.board.inks import inks_of
from side_amiga.scenes.board.match import TIMER_STEPS, Match
from side_amiga.scenes.board.show import Show, glare
from side_amiga.scenes.theme import CELL_HEIGHT, CELL_WIDTH, Theme, kept_by_theme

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

_FUSE_WIDTH = 16
_LEAST_SEEN = 8  # of the fuse, with the well at the screen's edge


class BoardView:
    """It fills the screen, with everything where the pack puts it. Given `at`, it is only the well, there."""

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
        return _score_panel(theme, state, best, self._beaten, match.game.colors, match.timer)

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
            sprites.insert(0, centred(theme.heading("!", YELLOW, 20), stack.centerx, stack.top - 4))
            if theme.framed:
                sprites.append(theme.warning_frame)
        return sprites

    def _at_the_wall(self, theme: Theme, well: Rect, row: int | None, lit: bool) -> list[Sprite]:
        match, game = self.match, self.match.game
        sprites = [_fuse(theme, well, match, lit)] if game.crowded else []
        if row is not None and not game.over and match.view.pose.entering != row:
            square = place(theme, well.bottomleft, Square(game.state.stack[0], ENTRY, row * CELL_HEIGHT))
            sprites += [_halo(theme, square, lit)] if game.crowded else []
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


def _banner(theme: Theme, text: str) -> list[Sprite]:
    """Large words above the well, or as near as they fit."""
    if not text:
        return []
    words = theme.heading(text, YELLOW, width=_BANNER_WIDTH)
    spot = words.get_rect(midbottom=(theme.well.centerx, theme.above_well))
    return [Sprite(words, spot.clamp(SCREEN).topleft)]


# These are keyed by the blocks: a theme in a key would stay in memory long after a reload.
@lru_cache(512)
def _placed(block: Surface, ground: Point, square: Square) -> Sprite:
    return Sprite(block, (ground[0] + square.x, ground[1] - CELL_HEIGHT - square.height))


@lru_cache(2)
def _all_placed(blocks: tuple[Surface, ...], ground: Point, squares: Squares) -> list[Sprite]:
    return [_placed(blocks[square.color - 1], ground, square) for square in squares]


@cache
def _arrow() -> Surface:
    return canvas.from_art(_ARROW, {"#": BLACK, "o": WHITE, "y": YELLOW})


@kept_by_theme
def _score_panel(
    theme: Theme, state: State, best: int, beaten: bool, colors: int, timer: int
) -> list[Sprite]:
    """The text is kept apart from the timer, so that a step of the timer redraws only its lamps."""
    lamps = Sprite(_timer(timer), theme.panel.move(7, 118).topleft)
    return [*_panel_text(theme, state, best, beaten, colors), lamps]


@kept_by_theme
def _panel_text(theme: Theme, state: State, best: int, beaten: bool, colors: int) -> list[Sprite]:
    area = theme.panel.inflate(-10, 0)
    lines = (
        (3, _("Score"), 15, grouped(state.score), YELLOW),
        (29, _("New best!") if beaten else _("Best"), 41, grouped(best), YELLOW if beaten else WHITE),
        (59, _("Colors"), 59, str(colors), WHITE),
        (73, _("Last wave"), 73, str(state.last_wave or "-"), WHITE),
        (87, _("Best wave"), 87, str(state.best_wave or "-"), WHITE),
    )
    sprites = []
    for y, name, value_y, value, pen in lines:
        text = theme.text(value, pen, area.width)
        room = area.width - (text.width if y == value_y else 0)
        sprites.append(Sprite(theme.text(name, BLUE, room), (area.left, area.top + y)))
        sprites.append(Sprite(text, (area.right - text.width, area.top + value_y)))
    return [*sprites, Sprite(theme.text(_("Next square"), BLUE, area.width), (area.left, area.top + 103))]


@cache
def _timer(steps: int) -> Surface:
    surface = canvas.inked(12 * TIMER_STEPS + 2, 7, BLACK)
    for step in range(steps):
        lamp = Rect(2 + 12 * step, 1, 10, 5)
        surface.fill(YELLOW if steps <= TIMER_STEPS // 4 else BLUE, lamp)
        surface.fill(WHITE, (lamp.topleft, (lamp.width, 1)))
    return surface


def _fuse(theme: Theme, well: Rect, match: Match, lit: bool) -> Sprite:
    """Hazard stripes up the wall, which burn down as the last square's time runs out."""
    stripes = _stripes(inks_of(theme).alarm, well.height, well.height * match.timer // TIMER_STEPS, lit)
    return Sprite(stripes, (max(well.left, _LEAST_SEEN) - _FUSE_WIDTH, well.top))


def _halo(theme: Theme, square: Sprite, lit: bool) -> Sprite:
    """Rings round the square that waits at the wall, where the player is looking when the stack fills."""
    return Sprite(_rings(inks_of(theme).alarm if lit else WHITE), (square.at[0] - 8, square.at[1] - 4))


@lru_cache(4)
def _stripes(pen: int, height: int, left: int, lit: bool) -> Surface:
    pens = (pen, BLACK if pen == YELLOW else WHITE) if lit else (BLACK, pen)
    rows = (bytes(pens[(x // 2 + y) // 5 % 2] for x in range(_FUSE_WIDTH)) for y in range(height))
    surface = canvas.from_indices(bytearray().join(rows), (_FUSE_WIDTH, height))
    surface.fill(BLACK, (0, 0, _FUSE_WIDTH, height - left))
    canvas.outline(surface, surface.get_rect(), pen)
    return surface


@lru_cache(4)
def _rings(pen: int) -> Surface:
    surface = canvas.blank(CELL_WIDTH + 16, CELL_HEIGHT + 8)
    canvas.ring(surface, surface.get_rect(), pen)
    return surface
