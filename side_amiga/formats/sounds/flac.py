"""The header of a FLAC file."""

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.sounds.recording import Recording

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


def _has_sound(data: bytes) -> bool:
    at = 4
    for _block in range(limits.CHUNKS):
        head = data[at : at + 4]
        at += 4 + int.from_bytes(head[1:])
        if not head or head[0] & _LAST_BLOCK:
            break
    return data[at : at + 2] in (b"\xff\xf8", b"\xff\xf9")
