"""From art in its own colours to what the screen shows: first a variant, and then a palette."""

from typing import Literal, NamedTuple

from side_amiga.formats.colors import RGB
from side_amiga.formats.picture import Picture
from side_amiga.imaging.dither import Dither
from side_amiga.imaging.document import PaletteDocument
from side_amiga.sheet.cover import CoverArt
from side_amiga.sheet.loading import Sheet
from side_amiga.sheet.recolor.screen import recolored, recolored_cover
from side_amiga.sheet.recolor.varied import varied
from side_amiga.sheet.variants import Variant


class Coloring(NamedTuple):
    """What the tooltypes of these names give, with their files read."""

    variant: Variant | None = None
    variant_late: Variant | None = None
    variant_danger: Variant | None = None
    variant_wave: Variant | None = None
    text_color: RGB | None = None
    label_color: RGB | None = None
    accent_color: RGB | None = None
    shade_color: RGB | None = None
    cycling: Literal["STEP", "BLEND"] = "STEP"
    palette: PaletteDocument | None = None
    dither: Dither = "ORDERED"

    def sheet(self, art: Sheet, well: tuple[int, int]) -> Sheet:
        return self.repainted(self.varied(art), well)

    def varied(self, art: Sheet) -> Sheet:
        living = self.variant_late, self.variant_danger, self.variant_wave
        dress = self.text_color, self.label_color, self.accent_color, self.shade_color
        return varied(art, self.variant, living, dress) if any((self.variant, *living, *dress)) else art

    def repainted(self, sheet: Sheet, well: tuple[int, int]) -> Sheet:
        if not self.palette:
            return sheet
        return recolored(sheet, self.palette.distinct, self.dither, well, dict(self.palette.pins))

    def cover(self, art: CoverArt) -> Picture:
        """A variant lists the sheet's colours, and so leaves the cover alone."""
        if not self.palette:
            return art.picture
        pins = dict(self.palette.pins)
        return recolored_cover(art.picture, self.palette.distinct, self.dither, art.photo, pins)
