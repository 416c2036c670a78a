"""Writing WAV, and telling how long one is. The mixer does the decoding."""

import io
import struct
from collections.abc import Iterable

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _

_HEADER = struct.Struct("<4sI4s4sIHHIIHH4sI")
_FORMAT = struct.Struct("<HHIIHH")
_UNSIGNED = bytes(byte ^ 128 for byte in range(256))


def from_signed_bytes(pcm: bytes, rate: int, channels: int) -> bytes:
    return encode([pcm.translate(_UNSIGNED)], rate, channels, 1)


def encode(pieces: Iterable[bytes], rate: int, channels: int, width: int) -> bytes:
    """`pieces` are taken one at a time, so that half an hour of sound is in memory only once."""
    # The standard `wave` module leaves out the pad byte that RIFF wants after an odd length.
    out = io.BytesIO()
    out.seek(_HEADER.size)
    size = sum(map(out.write, pieces))
    out.write(bytes(size % 2))
    whole, frame = out.tell() - 8, channels * width
    layout = (1, channels, rate, rate * frame, frame, 8 * width)
    out.seek(0)
    out.write(_HEADER.pack(b"RIFF", whole, b"WAVE", b"fmt ", _FORMAT.size, *layout, b"data", size))
    return out.getvalue()


def is_wav(data: bytes) -> bool:
    return data[:4] == b"RIFF" and data[8:12] == b"WAVE"


def seconds(data: bytes) -> float:
    """By the bytes that are there: a recorder that writes to a pipe cannot know their number."""
    at, bits_a_second = 12, 0
    for _chunk in range(limits.CHUNKS):
        name = data[at : at + 4]
        if at + 8 > len(data) or not name.isascii() or not all(name):
            break
        at += 8
        size = min(int.from_bytes(data[at - 4 : at], "little"), len(data) - at)
        if name == b"fmt " and size >= _FORMAT.size:
            _codec, channels, rate, byte_rate, _frame, bits = _FORMAT.unpack_from(data, at)
            bits_a_second = rate * channels * bits if bits else 8 * byte_rate
        elif name == b"data" and bits_a_second and size:
            return 8 * size / bits_a_second
        at += size + size % 2
    raise SideError(_("a WAV file that is damaged or has no sound in it"))
