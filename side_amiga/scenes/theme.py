"""A sheet and its fonts, made ready for drawing."""

import math
from collections.abc import Callable, Sequence
from functools import cache, cached_property, lru_cache, partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from weakref import WeakKeyDictionary, proxy

from pygame import Rect, Surface, image

from side_amiga.base.files import DiskFile
from side_amiga.base.folders import bundled_sheet
from side_amiga.formats.colors import RGB, Cycle, Palette
from side_amiga.imaging.color import lab, nearest_table
from side_amiga.imaging.cycling import moving_entries
from side_amiga.intuition import canvas, pointer
from side_amiga.intuition.canvas import BLACK, BLUE, NO_PEN, SCREEN, WHITE, YELLOW, Point, Sprite
from side_amiga.intuition.lettering import Lettering
from side_amiga.intuition.nine_slice import nine_sliced
from side_amiga.rules.game import TICKS_PER_SECOND
from side_amiga.scenes.living import LiveColors, Showing
from side_amiga.settings import Settings
from side_amiga.sheet import geometry
from side_amiga.sheet.loading import Changes, Dress, Sheet, Timing, tile_area
from side_amiga.sheet.pens import CLEAR
from side_amiga.sheet.typeface import Typeface
from side_amiga.tooltypes.keys import COLOR_KEYS

CELL_WIDTH, CELL_HEIGHT = CELL = geometry.CELL
_TICK = 1000 // TICKS_PER_SECOND  # milliseconds
_UNDRESSED, _PEN_DRAWN = bytes(range(256)), (NO_PEN, NO_PEN, NO_PEN, 255)
_DRESSING = ("BACKGROUND", "FRAME", *COLOR_KEYS)
_DARK = 25  # in CIELAB

_Rest = ParamSpec("_Rest")
_Drawn = TypeVar("_Drawn")


class Theme:
    """A sheet as surfaces, with its fonts and the places of the well, stack and panel."""

    def __init__(
        self, sheet: Sheet, settings: Settings, fonts: tuple[Typeface | None, Typeface | None] = (None, None)
    ) -> None:
        self.sheet = sheet
        self.well = Rect(settings.well, geometry.WELL.size)
        self.stack = Rect(settings.stack, geometry.STACK.size)
        self.panel = Rect(settings.panel, geometry.PANEL.size)
        self.framed = settings.frames
        dressed_up = any(map(settings.value, _DRESSING))
        self.own_look = settings.picture == DiskFile(bundled_sheet()) and not dressed_up
        """Whether the art is the game's own, with no pack's over it."""
        self.explosion = _cells(sheet.explosion)
        self._blasts = [_cells(blast.frames, blast.size) for blast in sheet.blasts]
        self._film_frame = 0
        me = proxy(self)  # with no cycle, a theme is freed as soon as the next save replaces it
        self._strip = cache(partial(Theme._make_strip, me))
        self._strips = cache(partial(Theme._make_strips, me))
        self.background = Sprite(canvas.from_indices(sheet.background, SCREEN.size), (0, 0))
        self._reels = [
            _cells(motion.frames if motion else [block])
            for block, motion in zip(sheet.blocks, sheet.motions, strict=True)
        ]
        self.blocks = tuple(reel[0] for reel in self._reels)
        """The frame that each block's animation has come to."""
        self._dress = bytes.maketrans(bytes((WHITE, BLUE, YELLOW)), bytes(sheet.dress[:3]))
        self._dressed: WeakKeyDictionary[Surface, Surface] = WeakKeyDictionary()
        self._boxes: dict[tuple[int, ...], list[Sprite]] = {}
        self.drawings: dict[object, tuple[object, Any]] = {}
        """What `kept_by_theme` keeps."""
        lettering = Lettering(*fonts, partial(_nearest_still, sheet))
        self.text, self.heading = lru_cache(256)(lettering.text), lru_cache(48)(lettering.heading)

    def dressed(self, sprites: list[Sprite]) -> list[Sprite]:
        """The sprites, with the pack's own colours in place of the white, blue and yellow pens."""
        if self._dress == _UNDRESSED:
            return sprites
        return [self._in_dress(s) if s.surface.get_colorkey() == _PEN_DRAWN else s for s in sprites]

    def _in_dress(self, sprite: Sprite) -> Sprite:
        surface, at = sprite
        if surface not in self._dressed:
            pixels = image.tobytes(surface, "P").translate(self._dress)
            self._dressed[surface] = canvas.from_indices(pixels, surface.size, NO_PEN)
        return Sprite(self._dressed[surface], at)

    def block(self, color: int) -> Surface:
        return self.blocks[color - 1]

    def animate(self, time: int) -> float:
        """Show all that moves as it is after `time` milliseconds. Returns how long it stays so."""
        self._film_frame, until = self.sheet.film.timing.at(time) if self.sheet.film else (0, math.inf)
        shown = [motion.timing.at(time) if motion else (0, math.inf) for motion in self.sheet.motions]
        self.blocks = tuple(reel[frame] for reel, (frame, _left) in zip(self._reels, shown, strict=True))
        return min(until, *(left for _frame, left in shown))

    def explosion_at(self, progress: float) -> Surface:
        """A frame in a cell's size. `progress` runs from 0, up to but not including 1."""
        return self.explosion[_frame_at(self.sheet.explosion_timing, progress)]

    def blast(self, progress: float, color: int, middle: Point) -> Sprite:
        """A block's explosion as it plays, which may be larger than its cell."""
        if self._blasts:
            number = (color - 1) % len(self._blasts)
            surface = self._blasts[number][_frame_at(self.sheet.blasts[number].timing, progress)]
        else:
            surface = self.explosion_at(progress)
        return Sprite(surface, surface.get_rect(center=middle).topleft)

    def frame_round(self, rect: Rect, pen: int = BLUE) -> Sprite:
        """Just outside `rect`. In any pen but blue, a pack's own frame keeps only its shape and shadows."""
        if not (piece := self.sheet.frame):
            return self.dressed([_rim_round(rect, pen)])[0]
        pixels = piece.pixels
        if pen != BLUE:
            table = (BLACK if lab(color)[0] < _DARK else self._dress[pen] for color in self.sheet.palette)
            pixels = pixels.translate(
                bytes(CLEAR if index == CLEAR else to for index, to in enumerate(table))
            )
        return nine_sliced(pixels, piece.size, CLEAR, rect)

    def black_box(self, rect: Rect) -> list[Sprite]:
        """In the pack's frame, unless more than its outline would be off the screen."""
        key = tuple(rect)
        if key not in self._boxes:
            frame = self.frame_round(rect)
            if not SCREEN.inflate(8, 4).contains(frame.rect):
                frame = _rim_round(rect, BLUE)
            self._boxes[key] = [frame, Sprite(canvas.blank(*rect.size, BLACK), rect.topleft)]
        return self._boxes[key]

    @cached_property
    def backdrop(self) -> Sprite:
        """The background of a game, standing still."""
        surface = self.background.surface.copy()
        surface.fblits(self._frames)
        return Sprite(surface, (0, 0))

    @property
    def scenery(self) -> list[Sprite]:
        """The backdrop, and over it the strips in which an animated one differs just now."""
        return [self.backdrop, *self._strips(self._film_frame, True)]

    def background_round(self, hidden: Rect) -> list[Sprite]:
        """The background with no frames on it. An animated one stands still where it is `hidden`."""
        strips = self._strips(self._film_frame, False)
        return [self.background, *(strip for strip in strips if not hidden.contains(strip.rect))]

    @cached_property
    def _frames(self) -> list[Sprite]:
        return [self.frame_round(rect) for rect in (self.well, self.stack, self.panel) if self.framed]

    def _make_strips(self, frame: int, framed: bool) -> list[Sprite]:
        return [self._strip(run, framed) for run in self.sheet.film.runs(frame)] if self.sheet.film else []

    def _make_strip(self, run: Changes, framed: bool) -> Sprite:
        """It is the same sprite for as long as those tiles stay, so it is not drawn again."""
        assert self.sheet.film
        x, y = tile_area(run[0][0])[:2]
        surface = canvas.from_indices(self.sheet.film.pixels_of(run), (len(run) * CELL_WIDTH, CELL_HEIGHT))
        surface.fblits([(frame, (left - x, top - y)) for frame, (left, top) in self._frames if framed])
        return Sprite(surface, (x, y))

    @cached_property
    def warning_frame(self) -> Sprite:
        """Round a stack that is full."""
        return self.frame_round(self.stack, YELLOW)

    @cached_property
    def above_well(self) -> int:
        """The lowest line that words above the well may take."""
        return self.frame_round(self.well).at[1] - 3

    @cached_property
    def pointer(self) -> Surface:
        if piece := self.sheet.pointer:
            return canvas.from_indices(piece.pixels, piece.size, CLEAR)
        return pointer.sprite(_nearest_still(self.sheet, pointer.COLORS))

    @cached_property
    def hot_spot(self) -> Point:
        piece = self.sheet.pointer
        return pointer.hot_spot([index != CLEAR for index in piece.pixels], *piece.size) if piece else (0, 0)


def kept_by_theme(
    draw: Callable[Concatenate[Theme, _Rest], _Drawn],
) -> Callable[Concatenate[Theme, _Rest], _Drawn]:
    """The theme keeps the last result, so the same sprites come back until the other arguments change."""

    @wraps(draw)
    def kept(theme: Theme, /, *rest: _Rest.args, **named: _Rest.kwargs) -> _Drawn:
        last: tuple[object, _Drawn] | None = theme.drawings.get(draw)
        if last is None or last[0] != (rest, named):
            last = theme.drawings[draw] = (rest, named), draw(theme, *rest, **named)
        return last[1]

    return kept


class LiveTheme:
    """The theme of whatever the session shows."""

    def __init__(self, session: Showing) -> None:
        self._session = session
        self._made_for: object = None
        self.living = LiveColors(session)

    @property
    def current(self) -> Theme:
        loaded = self._session.loaded
        # A theme keeps the text that scenes have drawn, so another language needs a new one.
        wanted = loaded.sheet, self._session.loads, loaded.settings.language
        if self._made_for != wanted:
            self._made_for, self._theme = wanted, Theme(loaded.sheet, loaded.settings, loaded.fonts)
        return self._theme

    @property
    def colors(self) -> tuple[Palette, tuple[Cycle, ...]]:
        return self.living.colors

    @property
    def flashes(self) -> bool:
        return self._session.settings.flashes

    @property
    def limited(self) -> bool:
        """Whether a PALETTE allows only its own colours."""
        return bool(self._session.loaded.colors)

    def animate(self, ticks: int) -> list[int]:
        """Bring the blocks and background to that tick. Returns the ticks until either next changes."""
        if not (any(self._session.loaded.sheet.motions) or self._session.loaded.sheet.film):
            return []
        left = self.current.animate(ticks * _TICK if self.flashes else 0)
        return [math.ceil(left / _TICK)] if self.flashes and left < math.inf else []


def _rim_round(rect: Rect, pen: int) -> Sprite:
    """A raised rim just outside `rect`."""
    outer = rect.inflate(12, 6)
    surface = canvas.blank(*outer.size)
    whole = surface.get_rect()
    canvas.bevel(surface, whole, WHITE, BLACK)
    canvas.outline(surface, whole.inflate(-4, -2), pen)
    canvas.bevel(surface, whole.inflate(-8, -4), BLACK, WHITE)
    return Sprite(surface, outer.topleft)


def _frame_at(timing: Timing, progress: float) -> int:
    return timing.at(progress * timing.length + 1e-9)[0]


def _cells(sprites: Sequence[bytes], size: Point = CELL) -> list[Surface]:
    return [canvas.from_indices(sprite, size, CLEAR) for sprite in sprites]


def _nearest_still(sheet: Sheet, colors: Sequence[RGB]) -> bytes:
    """The nearest entries that neither cycle nor get another colour from `Theme.dressed`."""
    dressed = set(Dress()[:3]) - set(sheet.dress)
    still = set(range(256)) - moving_entries(sheet.cycles) - {NO_PEN} - dressed
    return nearest_table(colors, sheet.palette, still)
