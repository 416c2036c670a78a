"""What the editor can change: a palette, one of the pack's variants, or the colours of its text."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from side_amiga.base.i18n import N_, _
from side_amiga.formats.colors import RGB, Palette
from side_amiga.imaging.color import BLACK, WHITE, lab
from side_amiga.imaging.document import PaletteDocument
from side_amiga.imaging.living import Mood, Stages
from side_amiga.session.selection import Draft
from side_amiga.sheet.build.background import GLASS
from side_amiga.sheet.loading import Dress, Sheet
from side_amiga.sheet.recolor.coloring import Coloring
from side_amiga.sheet.variants import Range, Variant, ranges_of, variant_of
from side_amiga.tooltypes.keys import COLOR_KEYS

Swatches = Mapping[int, RGB]
"""A layer's colours in order, each under a number of the layer's own."""

_READABLE = 30  # of lightness, between a palette's darkest and lightest


class Work(NamedTuple):
    """All that can be edited, as it stood after one edit."""

    coloring: Coloring
    variant_name: str = ""
    """The variant that Save writes. Without one, it asks for a name."""
    palette_file: str = ""
    """The user's file that Save writes the palette to. Without one, it asks for a name."""

    def with_colors(self, **fields: object) -> "Work":
        return self._replace(coloring=self.coloring._replace(**fields))  # type: ignore[arg-type]


class Layer:
    def __init__(self, title: str, meaning: str) -> None:
        self.title, self.meaning = title, meaning

    def advice(self, swatch: int, count: int) -> str:
        """A line of help for someone who has chosen that one of `count` swatches."""
        return _("Click the picture to pick a color, and drag the sliders to change it.")

    def swatches(self, coloring: Coloring, art: Sheet) -> Swatches:
        raise NotImplementedError

    def recolored(self, work: Work, art: Sheet, colors: Swatches) -> Work:
        raise NotImplementedError

    def shown(self, coloring: Coloring, blend: float) -> Draft:
        """The screen while it is edited. A palette would hide what an edit of the pack's colours does."""
        return Draft(coloring._replace(palette=None), Mood())


class PaletteLayer(Layer):
    """Its numbers are places in the palette."""

    def advice(self, swatch: int, count: int) -> str:
        text = _("Color {number} of {count}. Drag the sliders, or type six digits.")
        return text.format(number=swatch + 1, count=count)

    def swatches(self, coloring: Coloring, art: Sheet) -> Swatches:
        return dict(enumerate(coloring.palette.colors if coloring.palette else ()))

    def recolored(self, work: Work, art: Sheet, colors: Swatches) -> Work:
        return work.with_colors(palette=work.coloring.palette and work.coloring.palette.recolored(colors))

    def shown(self, coloring: Coloring, blend: float) -> Draft:
        """Black and white are lent to a palette in which the editor itself could not be read."""
        palette = coloring.palette or PaletteDocument((BLACK,))
        lights = [lab(color)[0] for color in palette.colors]
        if max(lights) - min(lights) < _READABLE:
            palette = palette.inserted(0, (BLACK, WHITE))
        return Draft(coloring._replace(palette=palette), Mood())


class VariantLayer(Layer):
    """Its numbers are entries of the art. Of a variant with several stages, the last is edited."""

    def __init__(self, title: str, meaning: str, key: str, full: Mood) -> None:
        super().__init__(title, meaning)
        self.key, self.full = key, full

    def variant(self, coloring: Coloring) -> Variant | None:
        variant: Variant | None = getattr(coloring, self.key.lower())
        return variant

    def palette(self, coloring: Coloring, art: Sheet) -> Palette:
        first = _stages(coloring.variant, art, art.palette)[-1]
        return first if self is COLORS else _stages(self.variant(coloring), art, first)[-1]

    def ranges(self, coloring: Coloring, art: Sheet) -> tuple[Range, ...]:
        return coloring.variant.ranges(art) if coloring.variant else ranges_of(art)

    def swatches(self, coloring: Coloring, art: Sheet) -> Swatches:
        palette = self.palette(coloring, art)
        return {entry: palette[entry] for entry in sorted(art.used)}

    def recolored(self, work: Work, art: Sheet, colors: Swatches) -> Work:
        ranges = self.ranges(work.coloring, art) if self is COLORS else ranges_of(art)
        return self._remade(work, art, colors, ranges)

    def with_ranges(self, work: Work, art: Sheet, ranges: Iterable[Range]) -> Work:
        return self._remade(work, art, {}, tuple(ranges))

    def shown(self, coloring: Coloring, blend: float) -> Draft:
        return Draft(coloring._replace(palette=None), Mood(*(level * blend for level in self.full)))

    def _remade(self, work: Work, art: Sheet, colors: Swatches, ranges: tuple[Range, ...]) -> Work:
        *earlier, last = _stages(self.variant(work.coloring), art, art.palette)
        stages = (*earlier, tuple(colors.get(entry, color) for entry, color in enumerate(last)))
        plain = set(stages) == {art.palette} and set(ranges) == set(ranges_of(art))
        return work.with_colors(**{self.key.lower(): None if plain else variant_of(art, stages, ranges)})


class TextLayer(Layer):
    """Its numbers are places in COLOR_KEYS."""

    NAMES = (N_("Text"), N_("Labels"), N_("Accent"), N_("Glass"))

    def advice(self, swatch: int, count: int) -> str:
        return (
            _("The color of numbers and text."),
            _("The color of labels, the timer, buttons and frames."),
            _("The color of the score, headings and the arrow."),
            _("The glass behind tables, and behind the game if the pack has a shade."),
        )[swatch]

    def swatches(self, coloring: Coloring, art: Sheet) -> Swatches:
        usual = (*(art.palette[pen] for pen in Dress()[:-1]), GLASS)
        return {n: getattr(coloring, key.lower()) or usual[n] for n, key in enumerate(COLOR_KEYS)}

    def recolored(self, work: Work, art: Sheet, colors: Mapping[int, RGB | None]) -> Work:
        return work.with_colors(**{COLOR_KEYS[number].lower(): color for number, color in colors.items()})


PALETTE = PaletteLayer(N_("The palette"), N_("A palette limits the whole screen to its colors, in any pack."))
COLORS = VariantLayer(
    N_("Pack's colors"), N_("Save keeps these as a variant. The art is never changed."), "VARIANT", Mood()
)
TEXT = TextLayer(N_("Text and glass"), N_("These dress the panel, the high scores and the lessons."))
LAYERS = (
    COLORS,
    TEXT,
    VariantLayer(
        N_("Late in a game"), N_("These blend in as the squares come faster."), "VARIANT_LATE", Mood(late=1)
    ),
    VariantLayer(N_("In danger"), N_("These blend in as the stack fills."), "VARIANT_DANGER", Mood(danger=1)),
    VariantLayer(
        N_("After a wave"), N_("These show for a moment after a big wave."), "VARIANT_WAVE", Mood(wave=1)
    ),
    PALETTE,
)


@lru_cache(4)
def _stages(variant: Variant | None, art: Sheet, others: Palette) -> Stages:
    return variant.recolored(art, others) if variant else (others,)
