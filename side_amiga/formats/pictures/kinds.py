"""Which kind of picture a file is, by its content."""

import re
from functools import lru_cache

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import N_, _
from side_amiga.formats import powerpacker
from side_amiga.formats.iff import form_kind
from side_amiga.formats.ilbm.anim import ANIM
from side_amiga.formats.ilbm.header import KINDS
from side_amiga.formats.zip_documents import document_kind

_SIGNATURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "GIF": rb"GIF8[79]a",
    "JPEG": rb"\xff\xd8\xff",
    "WEBP": rb"RIFF....WEBP",
    "ASEPRITE": rb"....\xe0\xa5.{6}[\x08\x10\x20]\0",
    "PSD": rb"8BPS\0[\1\2]",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "XCF": rb"gimp xcf ",
    "AVIF": rb"\0\0\0.ftyp(?:....){0,8}?avi[fs]",
    "HEIC": rb"\0\0\0.ftyp(?:hei[cxms]|hev[cx]|mif1|msf1)",
    "BMP": rb"BM.{12}[\x0c\x10\x28\x34\x38\x40\x6c\x7c]\0\0\0",
    "PCX": rb"\x0a[\0\2-\5][\0\1][\1\2\4\x08].{61}[\1-\4]",
    # TGA has no signature. This is a header that makes sense: with a palette or without, a size, a depth.
    "TGA": rb".(?:\x01[\1\2\x09\x0a]....[\x0f\x10\x18\x20]|\0[\2\3\x0a\x0b].{5})"
    rb".{4}(?!\0\0)..(?!\0\0)..[\1\x08\x0f\x10\x18\x20][\0-\x3f]",
}
_ADVICE = {
    "XCF": N_("GIMP's own XCF file, which Side cannot read; use File > Export As to make a PNG or ORA"),
    "HEIC": N_("a HEIC photo, which Side cannot read; export it as a JPEG or PNG"),
}

# One file is asked about several times over, and PowerPacker is slow to undo.
_uncrunched = lru_cache(maxsize=1)(powerpacker.unpacked)


def unpacked(data: bytes) -> bytes:
    return _uncrunched(data) if powerpacker.is_crunched(data) else data


def kind_of(data: bytes) -> str | None:
    """ILBM, PBM, ACBM, ANIM, ORA, KRA, or one of the signatures' names; of what is inside, if PowerPacked."""
    try:
        data = unpacked(data)
    except SideError:
        return None
    if form := form_kind(data):
        return form.decode().strip() if form in (*KINDS, ANIM) else None
    if kind := document_kind(data):
        return None if kind == "KPL" else kind
    return next((name for name, start in _SIGNATURES.items() if re.match(start, data, re.DOTALL)), None)


def readable_kind(data: bytes) -> str:
    kind = kind_of(data)
    if kind in _ADVICE:
        raise SideError(_(_ADVICE[kind]))
    if kind:
        return kind
    if not data:
        raise SideError(_("the file is empty"))
    raise SideError(_("not an IFF, PNG, GIF, JPEG, Aseprite or other picture that Side can read"))
