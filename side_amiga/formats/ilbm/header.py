"""The chunks that say what an IFF picture is: BMHD, CAMG and CMAP."""

import struct
from typing import NamedTuple

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.colors import Palette, palette_from
from side_amiga.formats.iff import Form

ILBM, PBM, ACBM = KINDS = b"ILBM", b"PBM ", b"ACBM"
OPAQUE, MASK_PLANE, TRANSPARENT_COLOR = range(3)
UNCOMPRESSED, BYTERUN1, VDAT = range(3)
FULL_CMAP = 0x80  # a BMHD flag: the CMAP's low four bits mean something
HIRES, HAM, HALF_BRITE, SUPER_HIRES, LACE = 0x8000, 0x800, 0x80, 0x20, 0x4  # CAMG bits

BMHD = struct.Struct(">HH4xBBBBHBBHH")


class Header(NamedTuple):
    width: int
    height: int
    planes: int
    masking: int = OPAQUE
    compression: int = UNCOMPRESSED
    flags: int = FULL_CMAP
    transparent: int = 0
    pixel_width: int = 1
    pixel_height: int = 1
    page_width: int = 0
    page_height: int = 0

    @property
    def row_bytes(self) -> int:
        """The bytes in a row of one plane, which is padded to 16 pixels."""
        return (self.width + 15) // 16 * 2


def read_header(form: Form) -> Header | None:
    data = form.first(b"BMHD") or b""
    return Header(*BMHD.unpack_from(data)) if len(data) >= BMHD.size else None


def read_mode(form: Form) -> int:
    """The Amiga screen mode, or 0 if the file names none."""
    mode = int.from_bytes((form.first(b"CAMG") or b"")[:4])
    # Before Workbench 2 the upper half was left unset. Bit 12 says that it names a monitor.
    return mode if mode & 0x1000 else mode & 0xFFFF


def read_colors(form: Form) -> Palette:
    """The CMAP as an Amiga shows it."""
    data = next(reversed(form.all(b"CMAP")), b"")[: 256 * 3]  # in IFF, a later property replaces an earlier
    header = read_header(form)
    in_use = data[: 3 << header.planes] if header and header.planes else data
    if not (header and header.flags & FULL_CMAP) and not any(level & 0x0F for level in in_use):
        data = bytes(level if level & 0x0F else level | level >> 4 for level in data)  # F0 was white
    return palette_from(data)


def cut_off() -> SideError:
    return SideError(_("the picture is cut off"))


def unsupported_planes(header: Header) -> SideError:
    return SideError(_("pictures with {count} bit planes are not supported").format(count=header.planes))


def damaged(chunk: str) -> SideError:
    return SideError(_("the picture's {chunk} chunk is damaged").format(chunk=chunk))
