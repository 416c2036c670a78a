"""Writing WAV, and reading one as far as it takes to be sure that the mixer will play it."""

import io
import struct
from array import array
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.sounds.recording import Recording

_PCM, _MS_ADPCM, _FLOAT, _A_LAW, _MU_LAW, _IMA_ADPCM, _EXTENSIBLE = 1, 2, 3, 6, 7, 0x11, 0xFFFE
_CODECS = {
    _PCM: ("PCM", (8, 16, 24, 32, 64)),
    _FLOAT: ("float", (32, 64)),
    _A_LAW: ("A-law", (8,)),
    _MU_LAW: ("mu-law", (8,)),
    _MS_ADPCM: ("ADPCM", (4,)),
    _IMA_ADPCM: ("IMA ADPCM", (4,)),
}
_OTHER_CODECS = {0x31: "GSM", 0x50: "MPEG", 0x55: "MP3", 0x2000: "AC-3"}
_MS_PAIRS = (256, 0, 512, -256, 0, 0, 192, 64, 240, 0, 460, -208, 392, -232)
_MS_PREDICTOR_COUNT = len(_MS_PAIRS) // 2
_MS_PREDICTORS = struct.pack("<15h", _MS_PREDICTOR_COUNT, *_MS_PAIRS)
_FORMAT = struct.Struct("<HHIIHH")  # codec, channels, rate, bytes a second, bytes a block, bits
_SAMPLER = struct.Struct("<28xI4x")  # how many loops follow
_LOOP = struct.Struct("<4xIII4xI")  # direction, first frame, last frame, times (0 is for ever)
_UNSIGNED = bytes(byte ^ 128 for byte in range(256))
_FEWEST_FRAMES = 8
_PIECE = 1 << 18


class _Sound(NamedTuple):
    codec: int
    channels: int
    rate: int
    bits: int
    block_bytes: int
    block_frames: int  # 1, but for ADPCM
    blocks: memoryview
    sampler: memoryview | None
    """The chunk that holds loop points."""


def from_signed_bytes(pcm: bytes, rate: int, channels: int) -> bytes:
    return encode([pcm.translate(_UNSIGNED)], rate, channels, 1)


def encode(pieces: Iterable[bytes], rate: int, channels: int, width: int) -> bytes:
    """`pieces` are taken one at a time, so that half an hour of sound is in memory only once."""
    return _file(_format(_PCM, channels, rate, channels * width, 8 * width), pieces)


def is_wav(data: bytes) -> bool:
    return data[:4] == b"RIFF" and data[8:12] == b"WAVE"


def describe(data: bytes) -> Recording:
    sound = _read(data)
    frames = len(sound.blocks) // sound.block_bytes * sound.block_frames
    return Recording("WAV", f"{_CODECS[sound.codec][0]} {sound.bits}", sound.rate, sound.channels, frames)


def for_mixer(data: bytes) -> bytes:
    """The mixer refuses 64 bits, and is particular about headers, so it gets one of our writing."""
    codec, channels, rate, bits, block_bytes, block_frames, blocks, sampler = _read(data)
    # Resampled to no frames at all, it would crash SDL's mixer.
    if len(blocks) // block_bytes * block_frames < max(_FEWEST_FRAMES, rate // 1000):
        return encode([bytes(2 * _FEWEST_FRAMES)], 8000, 1, 2)
    loops = _loops(sampler, len(blocks) // block_bytes, rate) if sampler and block_frames == 1 else b""
    if bits == 64:
        return _file(_format(codec, channels, rate, block_bytes // 2, 32), _narrowed(blocks, codec), loops)
    extra = b""
    if bits == 4:
        extra = block_frames.to_bytes(2, "little") + (_MS_PREDICTORS if codec == _MS_ADPCM else b"")
        extra = len(extra).to_bytes(2, "little") + extra
    return _file(_format(codec, channels, rate, block_bytes, bits) + extra, [blocks], loops)


def _loops(sampler: memoryview, frames: int, rate: int) -> bytes:
    """A chunk with the last loop, for ever, or nothing. Many editors end it a frame after the sound."""
    count = min(int.from_bytes(sampler[28:32], "little"), (len(sampler) - _SAMPLER.size) // _LOOP.size)
    if count < 1:
        return b""
    _direction, first, last, _times = _LOOP.unpack_from(sampler, _SAMPLER.size + (count - 1) * _LOOP.size)
    last = min(last, frames - 1)
    if last - first < max(_FEWEST_FRAMES, rate // 1000):
        return b""
    # The mixer reads past the start of a short loop, unless what comes before is a loop too, played once.
    loops = [*[_LOOP.pack(0, 0, first - 1, 1)] * (first > 0), _LOOP.pack(0, first, last, 0)]
    body = _SAMPLER.pack(len(loops)) + b"".join(loops)
    return b"smpl" + len(body).to_bytes(4, "little") + body


def _narrowed(blocks: memoryview, codec: int) -> Iterator[bytes]:
    for at in range(0, len(blocks), _PIECE):
        piece = blocks[at : at + _PIECE]
        yield array("f", piece.cast("d")).tobytes() if codec == _FLOAT else piece.cast("i")[1::2].tobytes()


def _format(codec: int, channels: int, rate: int, block_bytes: int, bits: int) -> bytes:
    return _FORMAT.pack(codec, channels, rate, min(rate * block_bytes, 2**32 - 1), block_bytes, bits)


def _file(layout: bytes, pieces: Iterable[bytes | memoryview], after: bytes = b"") -> bytes:
    # The standard `wave` module leaves out the pad byte that RIFF wants after an odd length.
    header = struct.Struct(f"<4sI8sI{len(layout)}s4sI")
    out = io.BytesIO()
    out.seek(header.size)
    size = sum(map(out.write, pieces))
    out.write(bytes(size % 2) + after)
    whole = out.tell() - 8
    out.seek(0)
    out.write(header.pack(b"RIFF", whole, b"WAVEfmt ", len(layout), layout, b"data", size))
    return out.getvalue()


def _read(data: bytes) -> _Sound:
    layout, body, sampler = _chunks(memoryview(data))
    codec, channels, rate, _byte_rate, block_bytes, bits = _FORMAT.unpack_from(layout)
    if codec == _EXTENSIBLE:
        codec = int.from_bytes(layout[24:26], "little")
    if codec == _PCM:
        bits += -bits % 8  # 12 are stored as 16
    if codec not in _CODECS:
        message = _("a WAV file packed with {codec}, which is not read; save it as 16-bit PCM")
        raise SideError(message.format(codec=_OTHER_CODECS.get(codec, f"0x{codec:04X}")))
    if not channels or not rate or bits not in _CODECS[codec][1]:
        raise _damaged()
    if bits == 4:
        block_frames = _adpcm_frames(codec, channels, block_bytes, body)
    else:
        block_bytes, block_frames = channels * bits // 8, 1
    if len(body) < block_bytes:
        raise _damaged()
    blocks = body[: len(body) - len(body) % block_bytes]
    return _Sound(codec, channels, rate, bits, block_bytes, block_frames, blocks, sampler)


def _adpcm_frames(codec: int, channels: int, block_bytes: int, blocks: memoryview) -> int:
    """In each block: one or two that begin it, and then one in each half byte."""
    head_bytes, head_frames = (7, 2) if codec == _MS_ADPCM else (4, 1)
    rest = block_bytes - head_bytes * channels
    if rest <= 0:
        raise _damaged()
    if codec == _MS_ADPCM:
        predictors = (max(blocks[channel::block_bytes], default=0) for channel in range(channels))
        valid = channels <= 2 and max(predictors) < _MS_PREDICTOR_COUNT
    else:
        valid = rest % (4 * channels) == 0
    frames = head_frames + 2 * rest // channels
    if not valid or frames >= 2**16:
        raise _damaged()
    return frames


def _chunks(data: memoryview) -> tuple[memoryview, memoryview, memoryview | None]:
    """The format, sound and loops, by the bytes that are there: a recorder on a pipe cannot count them."""
    at, layout, sound, sampler = 12, None, None, None
    for _chunk in range(limits.CHUNKS):
        name = bytes(data[at : at + 4])
        if at + 8 > len(data) or not name.isascii() or not all(name):
            break
        at += 8
        chunk = data[at : at + int.from_bytes(data[at - 4 : at], "little")]
        if name == b"fmt " and len(chunk) >= _FORMAT.size and not sound:
            layout = chunk
        elif name == b"data" and layout and not sound:
            sound = chunk
        elif name == b"smpl":
            sampler = chunk
        at += len(chunk) + len(chunk) % 2
    if not (layout and sound):
        raise _damaged()
    return layout, sound, sampler


def _damaged() -> SideError:
    return SideError(_("a WAV file that is damaged or has no sound in it"))
