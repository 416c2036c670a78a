"""Telling how long an Ogg Vorbis or Opus file is. The mixer does the decoding."""

import struct

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _

_PAGE = struct.Struct("<4sxxqIxxxxxxxxB")  # mark, frames so far, stream, count of segments
_OPUS_RATE = 48_000


def is_ogg(data: bytes) -> bool:
    return data.startswith(b"OggS")


def seconds(data: bytes) -> float:
    rates: dict[int, int] = {}
    lengths: dict[int, float] = {}
    at = pages = 0
    while data.startswith(b"OggS", at) and at + _PAGE.size <= len(data):
        if (pages := pages + 1) > limits.CHUNKS:
            raise _damaged()
        _mark, frames, stream, segments = _PAGE.unpack_from(data, at)
        body = at + _PAGE.size + segments
        at = body + sum(data[body - segments : body])
        if stream not in rates:
            rates[stream] = _rate(data[body : body + 16])
        if rates[stream] and frames > 0 and at <= len(data):
            lengths[stream] = max(lengths.get(stream, 0), frames / rates[stream])
    if not lengths:
        raise _damaged()
    return sum(lengths.values())


def _rate(first_packet: bytes) -> int:
    if first_packet.startswith(b"\x01vorbis"):
        return int.from_bytes(first_packet[12:16], "little")
    return _OPUS_RATE if first_packet.startswith(b"OpusHead") else 0


def _damaged() -> SideError:
    return SideError(_("an Ogg file that is damaged or holds no Vorbis or Opus sound"))
