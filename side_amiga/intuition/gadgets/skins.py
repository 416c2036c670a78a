"""How gadgets look and how much room they keep: as on Workbench, or in the game's own pens."""

from dataclasses import dataclass

from pygame import Rect, Surface

from side_amiga.intuition import canvas, look
from side_amiga.intuition.canvas import BLACK, BLUE, WHITE, YELLOW, Point


@dataclass(frozen=True)
class Skin:
    """Workbench's look, which the game's skins change."""

    button_height: int = 14
    padding: int = 20
    """What a button adds to the width of its text."""
    gap: Point = (4, 2)
    screen: look.Pens = look.PLAIN
    """A requester is given these anew for the palette that it is drawn in."""

    def pens(self, lit: bool = False) -> tuple[int, int]:
        """Ink and paper."""
        screen = self.screen
        return (screen.fill_text, screen.fill) if lit else (BLACK, screen.paper)

    def edges(self) -> tuple[int, int]:
        """Shine and shadow."""
        return self.screen.shine, BLACK

    def box(self, surface: Surface, rect: Rect, *, lit: bool = False, recessed: bool = False) -> None:
        shine, shadow = self.edges()
        surface.fill(self.pens(lit)[1], rect)
        canvas.bevel(surface, rect, *((shadow, shine) if recessed else (shine, shadow)))

    def track(self, surface: Surface, rect: Rect) -> Rect:
        """Draws what a knob slides in, and returns its inside."""
        self.box(surface, rect)
        inside = rect.inflate(-8, -4 if rect.height > 9 else -2)
        canvas.stipple(surface, inside, self.edges()[1], step=2)
        return inside

    def button(self, surface: Surface, rect: Rect, *, lit: bool, down: bool, enabled: bool) -> int:
        """Draws a button's face, and returns the ink for its text."""
        self.box(surface, rect, lit=lit, recessed=down)
        return self.pens(lit)[0]

    def ghost(self, surface: Surface, rect: Rect) -> None:
        canvas.stipple(surface, rect, BLACK, step=8)


@dataclass(frozen=True)
class GameSkin(Skin):
    """It keeps to the pens that every sheet must have."""

    def pens(self, lit: bool = False) -> tuple[int, int]:
        return (BLACK, YELLOW) if lit else (WHITE, BLACK)

    def edges(self) -> tuple[int, int]:
        return WHITE, BLUE

    def button(self, surface: Surface, rect: Rect, *, lit: bool, down: bool, enabled: bool) -> int:
        face = YELLOW if lit else BLUE
        if not enabled:
            surface.fill(BLACK, rect)
            canvas.stipple(surface, rect, face, step=2)
            surface.fill(BLACK, rect.inflate(-4, -2))
            return face
        surface.fill(face, rect)
        canvas.bevel(surface, rect, *((face, WHITE) if down else (WHITE, face)))
        if lit:  # in a short palette, blue and yellow may be one color
            surface.fill(BLACK, (rect.left + 4, rect.bottom - 2, rect.width - 8, 1))
        return BLACK

    def ghost(self, surface: Surface, rect: Rect) -> None:
        """Dots would be lost on black, so `button` shows it."""


@dataclass(frozen=True)
class QuietSkin(GameSkin):
    """For buttons that must not draw the eye: only an outline, until one is pointed at."""

    def button(self, surface: Surface, rect: Rect, *, lit: bool, down: bool, enabled: bool) -> int:
        if lit or not enabled:
            return super().button(surface, rect, lit=lit, down=down, enabled=enabled)
        surface.fill(BLACK, rect)
        canvas.outline(surface, rect, BLUE)
        return WHITE


WORKBENCH = Skin()
COMPACT = Skin(button_height=12, padding=12, gap=(2, 1))
"""For a requester that must leave most of the picture in sight."""
GAME = GameSkin(button_height=13, gap=(6, 2))
QUIET = QuietSkin(button_height=13, gap=(6, 2))
