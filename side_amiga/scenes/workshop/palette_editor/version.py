"""One state of the palette editor's work."""

from dataclasses import replace
from typing import NamedTuple

from side_amiga.formats.picture import RGB, Cycle, Palette, Picture
from side_amiga.imaging.cycling import around, running
from side_amiga.sheet.loading import Sheet
from side_amiga.sheet.pens import PENS, broken_pens
from side_amiga.sheet.recolor.layout import ART_ENTRIES
from side_amiga.sheet.recolor.pens import pens_from


class Version(NamedTuple):
    """A palette and its ranges, as they stood after one edit."""

    palette: Palette
    cycles: tuple[Cycle, ...]
    sheet: Sheet
    """Its pixels, and the colours that they had at first."""
    original: Sheet | None = None
    """What `sheet` was repainted from, if it was. Then entries of one colour change together."""

    @classmethod
    def of(cls, sheet: Sheet, original: Sheet | None = None) -> "Version":
        return cls(sheet.palette, running(sheet.picture.cycles), sheet, original)

    @property
    def entries(self) -> tuple[int, ...]:
        """Those that can be told apart: all 256 or, in a repainted sheet, one for each colour."""
        if not self.original:
            return tuple(range(256))
        return tuple(sorted({self.sheet.palette[index]: index for index in reversed(ART_ENTRIES)}.values()))

    @property
    def colors(self) -> Palette:
        return tuple(self.palette[index] for index in self.entries)

    @property
    def picture(self) -> Picture:
        return replace(self.sheet.picture, palette=self.palette, cycles=self.cycles)

    def swatch(self, index: int) -> int:
        """The one of `entries` that stands for an entry."""
        first, entries = self.sheet.palette, self.entries
        return (
            index if index in entries else next((n for n in entries if first[n] == first[index]), entries[0])
        )

    def recolored(self, colors: dict[int, RGB]) -> "Version":
        if self.original:
            first = self.sheet.palette
            changes = {first[index]: color for index, color in colors.items()}
            colors = {index: changes[color] for index, color in enumerate(first) if color in changes}
        return self._replace(palette=tuple(colors.get(n, color) for n, color in enumerate(self.palette)))

    def shown(self) -> tuple[Palette, tuple[Cycle, ...]]:
        """With pens that can be read: chosen afresh, or as they were for as long as they break a rule."""
        if self.original:
            pens = pens_from(self.colors)
        else:
            pens = {pen: self.sheet.palette[pen] for rule in broken_pens(self.palette) for pen in rule.pens}
        return tuple(pens.get(n, color) for n, color in enumerate(self.palette)), around(self.cycles, PENS)
