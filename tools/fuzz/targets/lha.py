"""LhA archives: our walk over the headers, and lhafile's decoder behind it."""

import io
import struct
from collections.abc import Mapping
from contextlib import suppress

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.formats import archives
from side_amiga.formats.archives.writing import crc16

# `side by side, ` forty times, as jlha packs it.
PACKED = bytes.fromhex(
    "23002d6c68352d1e00000030020000ae922e6b200265f0000500004f93040001730000000e3c498d"
    "7f906791910dd40434149ce4132c9ca00272e688d39a1ebdfd00"
)


def run(data: bytes) -> None:
    with suppress(SideError):
        for member in archives.members(io.BytesIO(data)):
            if member.size <= limits.MIB:
                assert len(member.read()) == member.size


def seeds() -> list[bytes]:
    return [make_lha({"Side/gfx/décor": b"sheet", "Side.info": b""}), PACKED]


def make_lha(files: Mapping[str, bytes], extra: bytes = b"") -> bytes:
    """Stored, under the headers of level 0 that the Amiga's LhA writes. `extra` goes at the end of each."""
    out = b""
    for name, data in files.items():
        stored = name.replace("/", "\\").encode("latin-1")
        header = struct.pack("<5sII6xB", b"-lh0-", len(data), len(data), len(stored)) + stored
        header += struct.pack("<H", crc16(data)) + extra
        out += bytes((len(header), sum(header) % 256)) + header + data
    return out + b"\0"
