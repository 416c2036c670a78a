"""Giving a picture file another palette: entry by entry, or as the screen would show it."""

from dataclasses import replace

from side_amiga.base.errors import Warn, ignore
from side_amiga.base.i18n import _
from side_amiga.formats.colors import Palette
from side_amiga.formats.picture import Picture
from side_amiga.imaging.color import nearest_table, to_hex
from side_amiga.imaging.cycling import moving_entries, running
from side_amiga.imaging.dither import Dither, Mixer
from side_amiga.imaging.entries import indices_in
from side_amiga.imaging.quantise import choose_colors, match
from side_amiga.sheet.build.compose import quantise_whole
from side_amiga.sheet.geometry import ART, SHEET, holds_sheet
from side_amiga.sheet.loading import indexed_sheet, sheet_from_picture
from side_amiga.sheet.pens import PENS, broken_pens, filled
from side_amiga.sheet.recolor.backdrop import Backdrop, Pins
from side_amiga.sheet.recolor.layout import NO_COLOR
from side_amiga.sheet.recolor.screen import recolored
from side_amiga.sheet.repair import repair_sheet

_PHOTO_HEIGHT = 400  # a true-colour picture this tall is a photo, and not a sheet with notes below it


def as_indexed(picture: Picture, warn: Warn) -> Picture:
    if picture.indexed:
        return picture
    if _has_sheet_size(picture):
        return indexed_sheet(picture, warn)
    warn(_("true color was quantised to 256 colors"))
    return quantise_whole(picture)


def import_palette(picture: Picture, palette: Palette, warn: Warn) -> Picture:
    """Every index stays. A pen whose new colour would break its rule keeps the old one."""
    picture = as_indexed(picture, warn)
    if len(palette) > 256:
        warn(_("only the first 256 of the palette's {count} colors are used").format(count=len(palette)))
    old = filled(picture.palette)
    colors = [*palette[:256], *old[len(palette) :]]
    while rule := next((r for r in broken_pens(colors) if any(colors[p] != old[p] for p in r.pens)), None):
        pen = next(pen for pen in rule.pens if colors[pen] != old[pen])
        message = _("entry {pen} stays {old}, since {new} would break {rule}")
        warn(message.format(pen=pen, old=to_hex(old[pen]), new=to_hex(colors[pen]), rule=rule.id))
        colors[pen] = old[pen]
    return replace(picture, palette=tuple(colors[: max(len(picture.palette), min(len(palette), 256))]))


def remap(
    picture: Picture, palette: Palette, warn: Warn, dither: Dither = "NONE", pins: Pins | None = None
) -> Picture:
    """The art in the colours of `palette`. A sheet keeps its pens, and its blocks stay distinct."""
    in_palette = picture.indexed and all(picture.palette[n] in palette for n in indices_in(picture.pixels))
    if in_palette and not pins:
        return picture
    padded = dither == "NONE" and picture.height < _PHOTO_HEIGHT
    if holds_sheet(picture.width, picture.height) and (picture.indexed or padded or _has_sheet_size(picture)):
        return _remapped_sheet(repair_sheet(as_indexed(picture, warn)), palette, warn, dither, pins)
    source, photo = replace(picture, cycles=running(picture.cycles)), None
    if not picture.indexed:
        image = picture.to_image()
        own = tuple(choose_colors(image, 256))
        source, photo = replace(source, pixels=match(image, own, dither=False), palette=own), picture.pixels
    pixels, layout = Backdrop(source, Mixer(palette), dither, photo, pins).paint()
    return replace(picture, pixels=pixels, palette=layout.palettes[0], cycles=tuple(layout.cycles))


def _has_sheet_size(picture: Picture) -> bool:
    return (picture.width, picture.height) == SHEET.size


def _remapped_sheet(
    before: Picture, palette: Palette, warn: Warn, dither: Dither, pins: Pins | None
) -> Picture:
    """What the game does not show, such as an artist's notes, takes the nearest colours."""
    shown = recolored(sheet_from_picture(before, ignore), palette, dither, pins=pins, warn=warn).picture
    colors = tuple(before.palette[n] if n in PENS else color for n, color in enumerate(shown.palette))
    still = set(range(256)) - moving_entries(shown.cycles) - {NO_COLOR, *PENS}
    nearest = nearest_table(before.palette, colors, sorted(still))
    pixels = bytearray(before.pixels.translate(bytes(n if n in PENS else to for n, to in enumerate(nearest))))
    alpha = bytearray(b"\xff" * len(pixels))
    for area in ART:
        area.paste(area.cut(shown.pixels), pixels, before.width)
        if shown.alpha:
            area.paste(area.cut(shown.alpha), alpha, before.width)
    marked = shown.alpha and bytes(alpha)
    return replace(before, pixels=bytes(pixels), palette=colors, cycles=shown.cycles, alpha=marked)
