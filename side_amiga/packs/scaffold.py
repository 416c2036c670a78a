"""The files that a new pack starts with."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.disk import absolute, descend, is_file
from side_amiga.base.errors import SideError, Warn, ignore
from side_amiga.base.files import Asset, Location, read_asset
from side_amiga.base.i18n import _
from side_amiga.base.text import folded, printable
from side_amiga.formats import palettes, pictures
from side_amiga.formats.colors import Palette
from side_amiga.formats.picture import Picture
from side_amiga.packs.finder import INI_NAMES
from side_amiga.packs.pack import Pack, open_pack, sheet_of
from side_amiga.packs.parts import baked_parts, load_part, parts_of, places_of, with_variant_baked
from side_amiga.packs.writing import pack_files, with_credits
from side_amiga.sheet.build.assemble import Parts, assemble
from side_amiga.sheet.build.separate import separated
from side_amiga.sheet.geometry import FRAMES
from side_amiga.sheet.guide import guide
from side_amiga.sheet.loading import Sheet, load_sheet
from side_amiga.sheet.repair import with_clear_entry
from side_amiga.tooltypes.disk import INI
from side_amiga.tooltypes.editing import with_values
from side_amiga.tooltypes.keys import BAKED_KEYS, CUTTING_KEYS, OVER_SHEET_KEYS
from side_amiga.tooltypes.syntax import read_entries
from side_amiga.tooltypes.values import Value

_SPARE_LINES = {
    "AUTHOR": "",
    "DESCRIPTION": "",
    "VERSION": "1.0",
    "COVER": "cover.png",
    "BACKGROUND": "photo.jpg",
    "BLOCKS": "blocks.png",
    "EXPLOSION": "explosion.gif",
    "SHADE": "60",
    "VARIANT_LATE": "variants/night.png",
    "LABEL_COLOR": "5599ff",
    "FONT": "panel.ttf",
    "HEADING_FONT": "headings.ttf",
    "FRAME": "frame.png",
    "POINTER": "pointer.png",
    "SONG_START": "title.mod",
    "SONG_GAME": "game.mod",
    "SOUND_LINE": "line.wav",
    "SOUND_LOST": "lost.wav",
    "SOUND_NEW": "new.wav",
    "SOUND_PUSH": "push.wav",
    "SOUND_WAVE": "wave.wav",
    "SOUND_DANGER": "danger.wav",
    "WELL": "256,56",
    "STACK": "480,88",
    "PANEL": "32,56",
    "FRAMES": "NO",
}


def files_to_paint_over(folder: Path, source: Pack | None, png: bool, warn: Warn) -> dict[str, bytes]:
    """A pack or the bundled sheet as one sheet, with its palette and a guide."""
    picture = with_clear_entry(_baked(source, parts_of(source, baked_parts(source, warn)), warn).picture)
    files = _files(folder, source, _beside_sheet(source) | {"PICTURE": _sheet_file(picture, png)})
    return _with_aids(files, picture.palette, guide(**_places(folder, source), strips=True))


def files_of_parts(folder: Path, source: Pack | None, warn: Warn) -> dict[str, bytes]:
    """A background, blocks and an explosion to paint over, each in a file of its own."""
    values: dict[str, Value | Asset] = dict(source.values) if source else {}
    values.pop("PICTURE", None)
    parts, palette = separated(load_sheet(sheet_of(source).read(), warn))
    for key, picture in parts.items():
        values.setdefault(key, Asset(f"{key.lower()}.png", pictures.encode_png(picture)))
    return _with_aids(_files(folder, source, values), palette, guide(**_places(folder, source), strips=False))


def files_from_pictures(
    folder: Path, given: Mapping[str, Location], source: Pack | None, shade: int | None, png: bool, warn: Warn
) -> dict[str, bytes]:
    """One 1996 sheet, of the parts that are `given` over those of `source`."""
    loaded = baked_parts(source, warn)
    for key, file in given.items():
        loaded[key] = load_part(key, file, None, lambda _rule, message: warn(message))
    parts = parts_of(source, loaded)
    if shade is not None or (parts.shade is None and "BACKGROUND" in given):
        parts = parts._replace(shade=shade or 0)
    art, variants = with_variant_baked(_baked(source, parts, warn), source, warn)
    sheet = _sheet_file(with_clear_entry(art.picture), png)
    values = _beside_sheet(source) | {"PICTURE": sheet}
    baked = [*loaded, "SHADE"] if parts.shade else [*loaded]
    if source and variants:
        source = source._replace(
            variants={name: variants[file] for name, file in source.variants.items() if file in variants}
        )
        values |= {key: variants[file] for key, file in source.files.items() if file in variants}
        baked.append("VARIANT")
        del values["VARIANT"]
    if ini := _own_ini(folder):
        files = {}
        for file, new in variants.items():
            if (path := Path(file.name)).is_relative_to(ini.parent):
                files[path.relative_to(ini.parent).with_suffix(".png").as_posix()] = new.data
        return files | {sheet.name: sheet.data} | _rebuilt(ini, sheet.name, baked)
    return _files(folder, source, values)


def _baked(source: Pack | None, parts: Parts, warn: Warn) -> Sheet:
    sheet = load_sheet(sheet_of(source).read(), warn)
    if parts.changes_sheet:
        sheet = assemble(sheet, parts, warn)
    if any(sheet.motions):
        warn(_("a sheet holds still blocks, so each keeps its first frame; BLOCKS= plays them all"))
    if sheet.film:
        warn(_("a sheet holds a still background, so it keeps its first frame; BACKGROUND= plays them all"))
    if sheet.blasts:
        warn(_("a sheet holds one explosion of a cell's size; EXPLOSION= plays it as it was drawn"))
    elif len(sheet.explosion) > len(FRAMES):
        warn(_("a sheet holds eight frames of the explosion; EXPLOSION= plays them all"))
    return sheet


def _beside_sheet(source: Pack | None) -> dict[str, Value | Asset]:
    """The values that a baked sheet does not take the place of."""
    values = source.values if source else {}
    return {key: value for key, value in values.items() if key not in OVER_SHEET_KEYS}


def _sheet_file(picture: Picture, png: bool) -> Asset:
    suffix = ".png" if png else ".iff"
    return Asset(f"sheet{suffix}", pictures.encode(picture, suffix))


def _with_aids(files: dict[str, bytes], palette: Palette, plan: Picture) -> dict[str, bytes]:
    aids = {"palette.gpl": palettes.encode(palette, ".gpl"), "guide.png": pictures.encode_png(plan)}
    own = set(map(folded, files))  # on Windows and macOS a pack's Guide.png is the same file as ours
    return files | {name: data for name, data in aids.items() if name not in own}


def _files(folder: Path, source: Pack | None, values: Mapping[str, Value | Asset]) -> dict[str, bytes]:
    files = pack_files(values, printable(absolute(folder).name)[: limits.NAME_LENGTH].strip())
    if ini := _own_ini(folder):
        named = {entry.key: entry.value for entry in read_entries(Asset(INI, files.pop(INI)))}
        changes = dict.fromkeys(("PICTURE", *BAKED_KEYS, *CUTTING_KEYS)) | {key: named[key] for key in values}
        return files | {ini.name: with_values(read_asset(ini, limits.TEXT_BYTES).data, changes)}
    hint = "; " + _(
        "Take the brackets off a line to use it. What the pack leaves out stays as the player has it."
    )
    files = with_credits(files, source)
    given = {entry.key for entry in read_entries(Asset(INI, files[INI]))}
    spare = (f"({key}={example})" for key, example in _SPARE_LINES.items() if key not in given)
    files[INI] += "\n".join(("", hint, *spare, "")).encode()
    return files


def _places(folder: Path, source: Pack | None) -> dict[str, tuple[int, int]]:
    """Where the well, stack and panel will be, given the lines that stay in the folder's own ini."""
    with suppress(SideError):
        if ini := _own_ini(folder):
            own = open_pack(ini, ignore)
            return places_of(own._replace(values={**own.values, **(source.values if source else {})}))
    return places_of(source)


def _own_ini(folder: Path) -> Path | None:
    """The folder's ini, if a pack is being made again there. Its author's lines must stay."""
    return next(filter(is_file, (descend(absolute(folder), [name]) for name in INI_NAMES)), None)


def _rebuilt(ini: Path, sheet: str, baked: Collection[str]) -> dict[str, bytes]:
    """The author's tooltypes, if they must change to name the new sheet and not what was baked into it."""
    before = read_asset(ini, limits.TEXT_BYTES).data
    with suppress(SideError):
        pack = open_pack(ini, ignore)
        if Path(sheet_of(pack).name) == ini.with_name(sheet) and not pack.values.keys() & baked:
            return {}
    return {ini.name: with_values(before, dict.fromkeys(baked) | {"PICTURE": sheet})}
