"""`side info`: what a picture, palette, sound, font, archive or icon holds."""

import hashlib
import io
from collections.abc import Iterator
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.errors import SideError, errors_prefixed
from side_amiga.base.files import DiskFile, read_asset, too_large
from side_amiga.base.i18n import N_, _
from side_amiga.cli.commands import say, say_json
from side_amiga.cli.common import Parser, examples, warn
from side_amiga.cli.files import sounds
from side_amiga.formats import archives, fonts, icon, palettes, pictures
from side_amiga.formats.archives.member import Member, check_totals
from side_amiga.formats.colors import Cycle, Palette
from side_amiga.formats.fonts import bmfont
from side_amiga.packs.archived import is_archive
from side_amiga.packs.library.palettes import file_or_named
from side_amiga.sheet.build.cutting import ATLAS_UNUSED, cells_of
from side_amiga.sheet.build.sprite_files import CAMERA, LARGEST_SIDE
from side_amiga.sheet.geometry import Area
from side_amiga.sheet.parts import read_files
from side_amiga.tooltypes.companions import find_cells
from side_amiga.tooltypes.disk import DiskFinder

Facts = dict[str, object]

# What the plain report shows of the JSON's keys, in this order.
_LABELS = {
    "kind": N_("kind"),
    "format": N_("format"),
    "title": N_("title"),
    "width": N_("width"),
    "height": N_("height"),
    "sizes": N_("sizes"),
    "baseline": N_("baseline"),
    "first": N_("first character"),
    "last": N_("last character"),
    "proportional": N_("proportional"),
    "aspect": N_("pixel shape"),
    "planes": N_("bit planes"),
    "indexed": N_("indexed"),
    "colors": N_("palette entries"),
    "color_mode": N_("colour mode"),
    "line_palettes": N_("line palettes"),
    "screen_mode": N_("screen mode"),
    "transparent": N_("transparency"),
    "rate": N_("frames a second"),
    "channels": N_("channels"),
    "frames": N_("frames"),
    "one_shot": N_("one-shot frames"),
    "repeat": N_("repeated frames"),
    "octaves": N_("octaves"),
    "instruments": N_("instruments"),
    "patterns": N_("patterns"),
    "seconds": N_("seconds"),
    "compression": N_("compression"),
    "powerpacked": N_("PowerPacked"),
    "cycles": N_("colour cycling"),
    "icon_type": N_("icon type"),
    "default_tool": N_("default tool"),
    "tooltypes": N_("tooltypes"),
    "members": N_("files"),
}
_KINDS = (N_("picture"), N_("palette"), N_("sample"), N_("module"), N_("font"), N_("archive"), N_("icon"))


def run(command: str, arguments: list[str]) -> int:
    parser = Parser(
        "side info",
        _("Say what a picture, palette, sound, font, archive or icon holds."),
        examples("side info sheet.iff", "side info Side.info --json"),
    )
    parser.add_argument("file", metavar="FILE", type=Path, help=_("told by its content, whatever its name"))
    parser.add_json()
    options = parser.parse_args(arguments)
    path = options.file if options.file.parent != Path() else file_or_named(options.file)
    asset = read_asset(path, limits.PACK_BYTES if is_archive(path) else limits.FILE_BYTES)
    with errors_prefixed(asset.name):
        facts = _describe(asset.data)
    if options.json and facts["kind"] == "picture":
        facts["cells"] = _cells(path) if _is_sheet_sized(facts) else []
    if options.json:
        say_json(facts)
    else:
        _report(facts)
    return 0


def _describe(data: bytes) -> Facts:
    if icon.is_icon(data):
        kind, tool, tooltypes = icon.decode(data)
        return {"kind": "icon", "icon_type": kind, "default_tool": tool, "tooltypes": list(tooltypes)}
    if pictures.is_picture(data) and not palettes.is_bare_cmap(data):
        return _picture(data)
    if fonts.is_font(data):
        return _font(data)
    if bmfont.is_bmfont(data):
        font = bmfont.decode(data)
        return {"kind": "font", "format": "BMFont", "height": font.line_height, "pages": list(font.pages)}
    if fonts.is_font_index(data):
        return {"kind": "font", "sizes": [size.height for size in fonts.sizes(data)]}
    if facts := sounds.describe(data):  # first, since a module's title may be an archive's mark
        return facts
    if archives.kind_of(data):
        return _archive(data)
    if palettes.is_palette(data):
        return {"kind": "palette", **_colors(palettes.decode(data, warn))}
    if kind_of_font := fonts.outline_kind(data):
        return {"kind": "font", "format": kind_of_font}
    if not data:
        raise SideError(_("the file is empty"))
    raise SideError(_("not a picture, palette, sound, font, archive or icon of a kind that Side reads"))


def _picture(data: bytes) -> Facts:
    picture = pictures.decode(data, warn)
    return {
        "kind": "picture",
        "format": pictures.kind_of(data),
        "width": picture.width,
        "height": picture.height,
        "aspect": picture.aspect,
        "indexed": picture.indexed,
        "transparent": picture.alpha is not None,
        "frames": pictures.frame_count(data),
        **pictures.storage(data),
        "cycles": [cycle._asdict() for cycle in picture.cycles],
        **_colors(picture.palette),
    }


def _is_sheet_sized(facts: Facts) -> bool:
    """A camera's JPEG is reduced as it is read, so its cells would be those of another picture."""
    width, height = facts["width"], facts["height"]
    assert isinstance(width, int) and isinstance(height, int)
    return width * height <= (CAMERA if facts["format"] == "JPEG" else LARGEST_SIDE**2)


def _cells(path: Path) -> list[Area]:
    """Empty if it is beyond the limits of a sprite sheet."""
    location = find_cells(f"./{path.name}", DiskFinder(path.parent)) or DiskFile(path)
    try:
        return cells_of(read_files(location), lambda rule, text: warn(text) if rule == ATLAS_UNUSED else None)
    except SideError:
        return []


def _font(data: bytes) -> Facts:
    font = fonts.decode(data)
    return {
        "kind": "font",
        **{key: getattr(font, key) for key in ("height", "baseline", "first", "last", "proportional")},
        **(_colors(font.palette) if font.palette else {}),
    }


def _archive(data: bytes) -> Facts:
    members = archives.members(io.BytesIO(data))
    check_totals(len(members), sum(member.size for member in members))
    return {"kind": "archive", "format": archives.kind_of(data), "members": list(map(_member, members))}


def _member(member: Member) -> Facts:
    if member.size > limits.FILE_BYTES:
        raise too_large(member.name, limits.FILE_BYTES)
    with errors_prefixed(member.name):
        return {"name": member.name, "size": member.size, "sha256": hashlib.sha256(member.read()).hexdigest()}


def _colors(palette: Palette) -> Facts:
    return {"colors": len(palette), "palette": [bytes(color).hex() for color in palette]}


def _report(facts: Facts) -> None:
    rows = [
        ("" if place else _(label), line)
        for key, label in _LABELS.items()
        for place, line in enumerate(_lines(key, facts.get(key)))
    ]
    width = max(len(label) for label, _line in rows)
    for label, line in rows:
        say(f"{label:{width}}  {line}".rstrip())


def _lines(key: str, value: object) -> Iterator[str]:
    match value:
        case None:
            return
        case bool():
            yield _("yes") if value else _("no")
        case list():
            for item in value:
                yield from _lines(key, item)
        case (width, height):
            yield f"{width}:{height}"
        case {"low": low, "high": high, "rate": int(rate), "reverse": reverse, "active": active}:
            text = (
                _("{first} to {last}, {speed:.3g} steps a second") if active else _("{first} to {last}, off")
            )
            first, last = (high, low) if reverse else (low, high)
            yield text.format(first=first, last=last, speed=Cycle(0, 0, rate).steps_per_second)
        case {"name": name, "size": size}:
            yield f"{size:>9}  {name}"
        case str() if key == "kind" and value in _KINDS:
            yield _(value)
        case _:
            yield str(value)
