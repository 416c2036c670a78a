"""A sheet made ready for drawing."""

from functools import cached_property

from pygame import Rect, Surface

from side_amiga.formats.picture import Cycle, Palette
from side_amiga.imaging.color import nearest_table
from side_amiga.imaging.cycling import moving_entries
from side_amiga.intuition import canvas, pointer
from side_amiga.intuition.canvas import BLACK, BLUE, NO_PEN, SCREEN, WHITE, Sprite
from side_amiga.session.live_settings import LiveSettings
from side_amiga.session.palette_choice import PaletteChoice
from side_amiga.settings import Settings
from side_amiga.sheet import geometry
from side_amiga.sheet.loading import CLEAR, Sheet

CELL_WIDTH, CELL_HEIGHT = CELL = geometry.BLOCKS[0].size
SMOKED = Rect(24, 12, 592, 204)
"""The dark glass that the high scores are written on."""


class Theme:
    def __init__(self, sheet: Sheet, settings: Settings) -> None:
        self.sheet = sheet
        self.well = Rect(settings.well, geometry.WELL.size)
        self.stack = Rect(settings.stack, geometry.STACK.size)
        self.panel = Rect(settings.panel, geometry.PANEL.size)
        self.framed = settings.frames
        self.explosion = [canvas.from_indices(frame, CELL, CLEAR) for frame in sheet.explosion]
        self.background = Sprite(canvas.from_indices(sheet.background, SCREEN.size), (0, 0))
        self._blocks = [canvas.from_indices(block, CELL, CLEAR) for block in sheet.blocks]

    def block(self, color: int) -> Surface:
        return self._blocks[color - 1]

    @cached_property
    def backdrop(self) -> Sprite:
        """The background of a game."""
        surface = self.background.surface.copy()
        for rect in (self.well, self.stack, self.panel) if self.framed else ():
            surface.blit(*frame_round(rect, BLUE))
        return Sprite(surface, (0, 0))

    @cached_property
    def smoked(self) -> Sprite:
        """The background of the high scores."""
        # One tint, since few palettes have enough dark entries to keep every hue without blotches.
        lights = [(2 * r + 5 * g + b) // 8 for r, g, b in self.sheet.palette]
        darker = [(4 + light // 7, 3 + light // 10, 22 + light // 4) for light in lights]
        table = nearest_table(darker, self.sheet.palette, self._still_entries())
        surface = self.background.surface.copy()
        surface.blit(canvas.from_indices(self.sheet.background.translate(table), SCREEN.size), SMOKED, SMOKED)
        surface.blit(*frame_round(SMOKED, BLUE))
        return Sprite(surface, (0, 0))

    @cached_property
    def pointer(self) -> Surface:
        return pointer.sprite(
            nearest_table(pointer.COLORS, self.sheet.palette, self._still_entries() - {NO_PEN})
        )

    def _still_entries(self) -> set[int]:
        return set(range(256)) - moving_entries(self.sheet.cycles)


class LiveTheme:
    """The theme of whichever sheet and settings are in force."""

    def __init__(self, settings: LiveSettings, palettes: PaletteChoice) -> None:
        self.edited: tuple[Palette, tuple[Cycle, ...]] | None = None
        """The palette editor's colours, shown in place of the sheet's."""
        self._settings = settings
        self._palettes = palettes
        self._version = 0
        self._sheet: Sheet | None = None

    @property
    def current(self) -> Theme:
        sheet = self._palettes.sheet
        if self._version != self._palettes.version or sheet is not self._sheet:
            self._version, self._sheet = self._palettes.version, sheet
            self._theme = Theme(sheet, self._settings.current)
        return self._theme

    @property
    def flashes(self) -> bool:
        return self._settings.current.flashes


def frame_round(rect: Rect, pen: int) -> Sprite:
    """A raised rim just outside `rect`."""
    outer = rect.inflate(12, 6)
    surface = canvas.blank(*outer.size)
    whole = surface.get_rect()
    canvas.bevel(surface, whole, WHITE, BLACK)
    canvas.outline(surface, whole.inflate(-4, -2), pen)
    canvas.bevel(surface, whole.inflate(-8, -4), BLACK, WHITE)
    return Sprite(surface, outer.topleft)
