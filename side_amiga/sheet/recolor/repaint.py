"""Giving a picture another palette: entry by entry, or by the nearest colours."""

from dataclasses import replace

from side_amiga.base.errors import Warn
from side_amiga.base.i18n import _
from side_amiga.formats.picture import Palette, Picture
from side_amiga.imaging.color import to_hex
from side_amiga.imaging.cycling import moving_entries
from side_amiga.imaging.dither import Mixer
from side_amiga.imaging.dither_kind import Dither
from side_amiga.imaging.entries import indices_in
from side_amiga.imaging.quantise import choose_colors, match
from side_amiga.imaging.remap import Inks
from side_amiga.sheet.build.compose import quantise_whole
from side_amiga.sheet.geometry import BACKGROUND, BLOCKS, FRAME_STRIP, SHEET, WELL, Area, holds_sheet
from side_amiga.sheet.loading import indexed_sheet
from side_amiga.sheet.pens import PENS, broken_pens, filled
from side_amiga.sheet.recolor.backdrop import Backdrop
from side_amiga.sheet.recolor.blocks import block_painters
from side_amiga.sheet.recolor.likeness import Tile, blocks_of
from side_amiga.sheet.repair import repair_pens, repair_sheet, room_in

_PHOTO_HEIGHT = 400  # in true colour, no sheet has so much left over below it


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


def remap(picture: Picture, palette: Palette, warn: Warn, dither: Dither = "NONE") -> Picture:
    """The art in the colours of `palette`. The pens stay, and a sheet's blocks stay distinct."""
    is_sheet = holds_sheet(picture.width, picture.height)
    is_photo = not picture.indexed and picture.height >= _PHOTO_HEIGHT
    if is_photo or (dither != "NONE" and not (is_sheet and (picture.indexed or _has_sheet_size(picture)))):
        return _dithered_whole(picture, palette, dither)
    picture = as_indexed(picture, warn)
    before = repair_sheet(picture) if is_sheet else repair_pens(picture)
    inks = Inks(palette)
    colors = [color if index in PENS else inks.nearest(color) for index, color in enumerate(before.palette)]
    used = indices_in(before.pixels)
    entries = room_in(before, colors, used)
    # Art that was painted with a pen changes colour like the rest, so it has to leave the pen.
    moves = {
        pen: entries.place(inks.nearest(colors[pen]))
        for pen in PENS
        if pen in used and inks.nearest(colors[pen]) != colors[pen]
    }
    areas = _repainted_areas(before, inks, dither, warn) if is_sheet else {}
    needed = dict.fromkeys(color for area in areas.values() for color in area if color)
    places = {color: entries.place(color) for color in needed}

    table = bytes(moves.get(index, entries.table[index]) for index in range(256))
    pixels = bytearray(before.pixels.translate(table))
    alpha = bytearray(before.alpha or b"")
    if is_sheet:
        frames = FRAME_STRIP.cut(before.pixels, before.width)
        FRAME_STRIP.paste(frames.translate(b"\0" + table[1:]), pixels, before.width)
    for area, new in areas.items():
        pairs = zip(new, area.cut(pixels, before.width), strict=True)
        area.paste(bytes(places[color] if color else old for color, old in pairs), pixels, before.width)
        if alpha and area in BLOCKS:
            area.paste(bytes(255 if color else 0 for color in new), alpha, before.width)
    return replace(before, pixels=bytes(pixels), palette=tuple(entries.palette), alpha=bytes(alpha) or None)


def _has_sheet_size(picture: Picture) -> bool:
    return (picture.width, picture.height) == SHEET.size


def _repainted_areas(sheet: Picture, inks: Inks, dither: Dither, warn: Warn) -> dict[Area, Tile]:
    """Those for which the nearest colours will not do. None leaves a pixel in its entry."""
    indices = BACKGROUND.cut(sheet.pixels, sheet.width)
    well = [sheet.palette[index] for index in WELL.cut(indices)[::37]]
    new_well = [inks.nearest(color) for color in well]
    areas: dict[Area, Tile] = {}
    if dither != "NONE":
        background = Picture(*BACKGROUND.size, indices, sheet.palette)
        backdrop = Backdrop(background, Mixer(inks.colors, background), dither)
        (pixels, layout), (well, new_well) = backdrop.paint(), backdrop.sample(WELL)
        moving = moving_entries(sheet.cycles)
        pairs = zip(indices, pixels, strict=True)
        areas[BACKGROUND] = [None if old in moving else layout.palette[new] for old, new in pairs]
    blocks = blocks_of(sheet)
    for area, old, paint in zip(
        BLOCKS, blocks, block_painters(blocks, well, new_well, inks, warn), strict=True
    ):
        if (new := paint(old)) != [color and inks.nearest(color) for color in old]:
            areas[area] = new
    return areas


def _dithered_whole(picture: Picture, palette: Palette, dither: Dither) -> Picture:
    """A picture that is no sheet, as like the original as the palette allows."""
    true = picture.to_image().convert("RGB")
    own = picture.palette or tuple(choose_colors(true, 256))
    indices = picture.pixels if picture.indexed else match(true, own, dither=False)
    source = Picture(picture.width, picture.height, indices, own)
    mixer = Mixer(palette)
    if dither == "DIFFUSE" and len(mixer.colors) <= 256:
        colors = tuple(dict.fromkeys(palette))
        return replace(picture, pixels=match(true, colors, dither=True), palette=colors, cycles=())
    pixels, layout = Backdrop(source, mixer, dither).paint()
    return replace(picture, pixels=pixels, palette=layout.palette, cycles=())
