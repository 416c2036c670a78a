"""Sounds as the game loads them, which takes in the headers of WAV, Ogg, MP3 and FLAC."""

import struct
from contextlib import suppress

from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset
from side_amiga.formats.sounds import ogg, svx, wav
from side_amiga.formats.sounds.clips import load_effect


def run(data: bytes) -> None:
    with suppress(SideError):
        effect = load_effect(Asset("effect", data))
        if effect.seconds < 1:
            effect.for_mixer()


def ogg_outline(frames: int, rate: int) -> bytes:
    """The pages of an Ogg Vorbis file, with nothing in them to play."""
    packets = ((0, b"\x01vorbis" + struct.pack("<IBI", 0, 1, rate)), (frames, b"\0"))
    pages = (struct.pack("<4s2xq12xBB", b"OggS", at, 1, len(body)) + body for at, body in packets)
    return b"".join(page[:22] + struct.pack("<I", ogg.checksum(page)) + page[26:] for page in pages)


def make_wav(codec: int, bits: int, block: int, body: bytes, channels: int = 1) -> bytes:
    layout = struct.pack("<4sIHHIIHH", b"fmt ", 16, codec, channels, 8000, 8000 * block, block, bits)
    return b"RIFF\0\0\0\0WAVE" + layout + b"data" + struct.pack("<I", len(body)) + body


def wav_seeds() -> list[bytes]:
    kinds = ((1, 16, 2), (1, 64, 8), (3, 64, 8), (6, 8, 1), (2, 4, 16), (0x11, 4, 16))
    return [wav.from_signed_bytes(bytes(9), 8000, 1), *(make_wav(*kind, bytes(32)) for kind in kinds)]


def seeds() -> list[bytes]:
    mp3 = b"ID3\4\0\0\0\0\0\2.." + 4 * b"\xff\xe3\x18\xc0".ljust(72, b"\0")
    stream_info = (8000 << 44 | 15 << 36 | 800).to_bytes(8)
    flac = b"fLaC\x80\0\0\x22" + bytes(10) + stream_info + bytes(16) + b"\xff\xf8"
    return [*wav_seeds(), ogg_outline(800, 8000), svx.encode(bytes(9), 8000), mp3, flac]
