"""`name.font`, which holds no letters and only lists the font's sizes."""

import struct
from typing import NamedTuple

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _

MOST_SIZES = 255

_PLAIN, _TAGGED, _OUTLINE = b"\x0f\x00", b"\x0f\x02", b"\x0f\x03"
_FIRST_ENTRY = 4
_ENTRY = struct.Struct(">256sH2x")  # file, height


class Size(NamedTuple):
    """One of the font's sizes, and the file that holds it."""

    height: int
    file: tuple[str, str]  # a folder beside the index, and the file in it; in any letter case


def is_font_index(data: bytes) -> bool:
    # The length counts too, since a raw palette may begin with any two bytes.
    return data[:2] in (_PLAIN, _TAGGED, _OUTLINE) and len(data) % _ENTRY.size == _FIRST_ENTRY


def sizes(data: bytes) -> list[Size]:
    """At least one, the smallest first."""
    if not is_font_index(data):
        raise SideError(_("not an Amiga font"))
    count = int.from_bytes(data[2:_FIRST_ENTRY])
    if count > MOST_SIZES:
        raise SideError(_("an Amiga font may have at most {count} sizes").format(count=MOST_SIZES))
    entries = data[_FIRST_ENTRY:][: count * _ENTRY.size]
    if len(entries) < count * _ENTRY.size:
        raise damaged()
    if not count:
        if data.startswith(_OUTLINE):
            raise SideError(_("an Amiga outline font; only bitmap fonts are read"))
        raise SideError(_("an Amiga font that lists no sizes"))
    return sorted(Size(height, _file(name)) for name, height in _ENTRY.iter_unpack(entries))


def damaged() -> SideError:
    return SideError(_("an Amiga font that is damaged or cut off"))


def _file(stored: bytes) -> tuple[str, str]:
    """Some editors store a whole path, such as `FONTS:name/8`."""
    parts = stored.partition(b"\0")[0].decode("latin-1").replace(":", "/").split("/")[-2:]
    if len(parts) < 2 or any(part in ("", ".", "..") or "\\" in part for part in parts):
        raise damaged()
    return parts[0], parts[1]
