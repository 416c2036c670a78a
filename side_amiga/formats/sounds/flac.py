"""The header of a FLAC file."""

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.sounds.recording import Recording

COMMENTS = 4

Block = tuple[int, bytes]
"""Its kind, and what it holds."""

_STREAM_INFO = (b"\0\0\0\x22", b"\x80\0\0\x22")
_LAST_BLOCK = 0x80


def is_flac(data: bytes) -> bool:
    return data.startswith(b"fLaC")


def describe(data: bytes) -> Recording:
    """`frames` is 0 where the encoder wrote to a pipe, and could not go back to say."""
    packed = int.from_bytes(data[18:26])
    rate, frames = packed >> 44, packed % 2**36
    channels, bits = (packed >> 41 & 7) + 1, (packed >> 36 & 31) + 1
    if data[4:8] not in _STREAM_INFO or not rate or not _has_sound(data):
        raise SideError(_("a FLAC file that is damaged or has no sound in it"))
    if bits not in (16, 20, 24):  # the mixer's decoders differ between systems; all of them take these
        raise SideError(_("a FLAC file of {bits} bits; save it with 16 or 24").format(bits=bits))
    return Recording("FLAC", "FLAC", rate, channels, frames)


def blocks(data: bytes) -> tuple[list[Block], int]:
    """The blocks that come before the sound, and where the sound starts."""
    found: list[Block] = []
    at = 4
    while (head := data[at : at + 4]) and len(found) < limits.CHUNKS:
        start, at = at + 4, at + 4 + int.from_bytes(head[1:])
        found.append((head[0] & ~_LAST_BLOCK, data[start:at]))
        if head[0] & _LAST_BLOCK:
            break
    return found, at


def from_blocks(before: list[Block], sound: bytes) -> bytes:
    pieces = [b"fLaC"]
    for number, (kind, body) in enumerate(before, 1):
        pieces += bytes([kind | _LAST_BLOCK * (number == len(before))]), len(body).to_bytes(3), body
    return b"".join([*pieces, sound])


def _has_sound(data: bytes) -> bool:
    return data.startswith((b"\xff\xf8", b"\xff\xf9"), blocks(data)[1])
