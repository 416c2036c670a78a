"""The pages of an Ogg Vorbis or Opus file."""

import struct
import zlib

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.sounds.recording import Recording

_PAGE = struct.Struct("<4sxxqIxxxxIB")  # mark, frames so far, stream, checksum, count of segments
_CHECKSUM = slice(22, 26)
_OPUS_RATE = 48_000
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))


def is_ogg(data: bytes) -> bool:
    return data.startswith(b"OggS")


def describe(data: bytes) -> Recording:
    """By its first stream of sound, but with the length of all that are chained to it."""
    streams: dict[int, Recording | None] = {}
    lengths: dict[int, float] = {}
    at = pages = 0
    while data.startswith(b"OggS", at) and at + _PAGE.size <= len(data):
        if (pages := pages + 1) > limits.CHUNKS:
            raise _damaged()
        _mark, frames, number, stored, segments = _PAGE.unpack_from(data, at)
        start, body = at, at + _PAGE.size + segments
        at = body + sum(data[body - segments : body])
        # The mixer skips a bad page of sound, but can do nothing without the headers before the first.
        if not lengths and checksum(data[start:at]) != stored:
            raise _damaged()
        if number not in streams:
            streams[number] = _stream(data[body:at])
        if (stream := streams[number]) and frames > 0 and at <= len(data):
            lengths[number] = max(lengths.get(number, 0), frames / stream.rate)
    if not lengths or not (first := streams[next(iter(lengths))]):
        raise _damaged()
    return first._replace(frames=round(sum(lengths.values()) * first.rate))


def checksum(page: bytes) -> int:
    """zlib's CRC seen in a mirror, and without its inversions."""
    blanked = page[: _CHECKSUM.start] + bytes(4) + page[_CHECKSUM.stop :]
    crc = zlib.crc32(blanked.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int.from_bytes(crc.to_bytes(4, "little").translate(_MIRRORED))


def _stream(packet: bytes) -> Recording | None:
    if packet.startswith(b"\x01vorbis") and (rate := int.from_bytes(packet[12:16], "little")):
        return Recording("Ogg", "Vorbis", rate, packet[11], 0)
    if packet.startswith(b"OpusHead") and len(packet) > 9:
        return Recording("Opus", "Opus", _OPUS_RATE, packet[9], 0)
    return None


def _damaged() -> SideError:
    return SideError(_("an Ogg file that is damaged or holds no Vorbis or Opus sound"))
