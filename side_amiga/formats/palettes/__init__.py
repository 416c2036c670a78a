"""Palette files of every supported kind, told by their content."""

import re
import struct

from side_amiga.base import limits
from side_amiga.base.errors import SideError, Warn, ignore
from side_amiga.base.i18n import _
from side_amiga.base.text import decode_text
from side_amiga.formats import pictures
from side_amiga.formats.colors import Palette, palette_bytes, palette_from
from side_amiga.formats.iff import form_kind, read_form
from side_amiga.formats.ilbm.header import read_colors
from side_amiga.formats.palettes import adobe, krita, swatches
from side_amiga.formats.palettes import text as palette_text
from side_amiga.formats.palettes.models import from_rgb
from side_amiga.formats.pictures import aseprite
from side_amiga.formats.pictures.kinds import unpacked
from side_amiga.formats.zip_documents import document_kind

SUFFIXES = (".gpl", ".pal", ".act", ".hex", ".iff", ".png")
"""The kinds that can be written."""
READ_SUFFIXES = (*SUFFIXES, ".ase", ".aco", ".kpl", ".aseprite", ".txt", ".ilbm", ".lbm", ".gif")

_WRITE_TEXT = {
    ".gpl": palette_text.encode_gimp,
    ".pal": palette_text.encode_jasc,
    ".hex": palette_text.encode_hex,
}
_ENTRIES = 256
_TABLE = 3 * _ENTRIES
_ACT_TRAILER = struct.Struct(">HH")  # how many colours, and which is transparent
_SHORT_ACT = _TABLE + 3  # its count is one byte
_NES_COLORS, _NES_SIZE = 64, 1536  # the rest are the same again, under each of the seven tints
_RAW_SIZES = (12, 24, 48, 96, 192, 384, _TABLE, _SHORT_ACT, _TABLE + _ACT_TRAILER.size, _NES_SIZE)
_ATARI_SIZES, _ATARI_WHITE = (24, 96, 1536), 1000
_VGA_WHITE = 63
_SCREEN = 640, 256
_CONTROL = re.compile(r"[\0-\x08\x0e-\x1f]")


def decode(data: bytes, warn: Warn = ignore) -> Palette:
    """At least one colour, and perhaps more than 256. A picture gives its palette."""
    if not data:
        raise SideError(_("the file is empty"))
    data = unpacked(data)
    if len(data) > limits.TEXT_BYTES and not _is_document(data):
        message = _("a palette file may be no larger than {size} MiB")
        raise SideError(message.format(size=limits.TEXT_BYTES // limits.MIB))
    palette = _read(data, warn)
    if palette is None:
        raise SideError(_("not a GIMP, JASC, RIFF, raw, Adobe, Krita, hex, IFF or PNG palette"))
    if not palette:
        raise SideError(_("the palette has no colors"))
    return palette


def is_palette(data: bytes) -> bool:
    """A palette file, even a faulty one, rather than a picture to look at or anything else."""
    if data.startswith(b"PK\3\4"):
        return document_kind(data) == "KPL"
    try:
        data = unpacked(data)
    except SideError:
        return False
    if len(data) > limits.TEXT_BYTES:
        return False
    in_picture = data.startswith(b"FORM") or _is_picture(data)
    try:
        if not in_picture:
            return _read(data, ignore) is not None
        if is_bare_cmap(data):
            return True
        picture = pictures.decode(data)
    except SideError:
        return not in_picture
    return (picture.width < _SCREEN[0] or picture.height < _SCREEN[1]) and bool(swatches.read(picture))


def has_palette(data: bytes) -> bool:
    """Whether `decode` gives colours that someone chose: a palette file's, or an Aseprite sprite's."""
    return pictures.kind_of(data) == "ASEPRITE" or is_palette(data)


def is_gimp(data: bytes) -> bool:
    return len(data) <= limits.TEXT_BYTES and palette_text.is_gimp(decode_text(data))


def is_bare_cmap(data: bytes) -> bool:
    """An IFF file with colours and no pixels, as Deluxe Paint saves a palette."""
    if not form_kind(data):
        return False
    form = read_form(data)
    return bool(form.first(b"CMAP")) and not (form.cut_off or form.first(b"BODY") or form.first(b"ABIT"))


def encode(palette: Palette, suffix: str) -> bytes:
    suffix = suffix.lower()
    if suffix not in SUFFIXES + pictures.IFF_SUFFIXES:
        raise SideError(
            _("a palette's name must end in one of {suffixes}").format(suffixes=" ".join(SUFFIXES))
        )
    if not palette:
        raise SideError(_("the palette has no colors"))
    if suffix in _WRITE_TEXT:
        return _WRITE_TEXT[suffix](palette).encode("ascii")
    if len(palette) > _ENTRIES:
        raise SideError(_("a {suffix} palette holds at most 256 colors").format(suffix=suffix))
    if suffix == ".act":
        return palette_bytes(palette).ljust(_TABLE, b"\0") + _ACT_TRAILER.pack(len(palette), 0xFFFF)
    return pictures.encode(swatches.draw(palette), suffix)


def _is_document(data: bytes) -> bool:
    """Whether it is mostly pixels or colour profiles, so that its size says nothing of its palette's."""
    return pictures.kind_of(data) == "ASEPRITE" or document_kind(data) == "KPL"


def _read(data: bytes, warn: Warn) -> Palette | None:
    if data.startswith(b"FORM"):
        form = read_form(data)
        if form.cut_off:
            raise SideError(_("the palette is cut off"))
        return read_colors(form) or swatches.colors_of(pictures.decode(data))
    if data.startswith(b"RIFF") and data[8:12] == b"PAL ":
        return _riff(data)
    if data.startswith(adobe.EXCHANGE):
        return adobe.decode_exchange(data, warn)
    if _is_document(data):
        palette: Palette = krita.decode(data, warn) if document_kind(data) else aseprite.palette(data)
        return palette
    if _is_picture(data):
        return swatches.colors_of(pictures.decode(data, warn))
    if found := adobe.photoshop_swatches(data):
        return adobe.decode_swatches(found, warn)
    text = decode_text(data)
    if len(data) in _RAW_SIZES and not _is_text(data, text):
        return _raw(data, warn)
    return palette_text.decode(text, warn)


def _is_text(data: bytes, text: str) -> bool:
    """Whether a file of a raw palette's size is text. Any bytes at all decode as Latin-1 or UTF-16."""
    if _CONTROL.search(text) or data.endswith((b"\0\0\0", b"\xff\xff")):  # unused entries; a trailer
        return False
    letters = len(text.encode("ascii", "ignore"))
    return letters > 0.8 * len(text) and ("\n" in text or len(data) < _TABLE)


def _is_picture(data: bytes) -> bool:
    """A raw palette has no signature, so its first colours can pass for one of the short ones."""
    kind = pictures.kind_of(data)
    if len(data) in _RAW_SIZES and kind in ("TGA", "PCX", "JPEG"):
        return kind == "JPEG" and data.endswith(b"\xff\xd9")
    return kind is not None


def _raw(data: bytes, warn: Warn) -> Palette:
    """Bare colours. Adobe's .act is 256 of them, with or without a trailer."""
    if len(data) in _ATARI_SIZES:  # words up to 1000. As bytes, every other one would be 3 at most
        words = struct.unpack(f">{len(data) // 2}H", data)
        if 255 < max(words) <= _ATARI_WHITE:
            return tuple(
                from_rgb(word / _ATARI_WHITE for word in words[at : at + 3]) for at in range(0, len(words), 3)
            )
    if len(data) == _NES_SIZE:
        return palette_from(data)[:_NES_COLORS]
    if len(data) > _TABLE:
        count = int.from_bytes(data[_TABLE:-2])
        return palette_from(data[:_TABLE])[: count or _ENTRIES]
    if _is_vga(data):
        warn(
            _("its levels end at 63, so it was read as a VGA palette and brightened; a .gpl leaves no doubt")
        )
        data = bytes(level << 2 | level >> 4 for level in data)
    return palette_from(data)


def _is_vga(data: bytes) -> bool:
    """Six bits a channel, as DOS programs and old GrafX2 wrote them.

    A dark palette may reach 63 too. In VGA's it is the ceiling: white is there, or many levels pile up at it.
    """
    just_below = sum(map(data.count, range(_VGA_WHITE - 4, _VGA_WHITE)))
    piled_up = data.count(_VGA_WHITE) > max(3, just_below)
    return max(data) == _VGA_WHITE and (piled_up or (_VGA_WHITE,) * 3 in palette_from(data))


def _riff(data: bytes) -> Palette:
    at = 12
    while at + 12 <= len(data):
        name, size, count = struct.unpack_from("<4sI2xH", data, at)
        if name == b"data":
            entries = data[at + 12 : at + 12 + 4 * count]
            if len(entries) == 4 * count:
                return tuple(struct.iter_unpack("BBBx", entries))
            break
        at += 8 + size + size % 2
    raise SideError(_("the palette is cut off"))
