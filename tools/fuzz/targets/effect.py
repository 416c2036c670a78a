"""Sound effects as the game loads them, which takes in the WAV and Ogg headers that we read."""

import struct
from contextlib import suppress

from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset
from side_amiga.formats.sounds import svx, wav
from side_amiga.formats.sounds.clips import load_effect


def run(data: bytes) -> None:
    with suppress(SideError):
        load_effect(Asset("effect", data))


def ogg_outline(frames: int, rate: int) -> bytes:
    """The pages of an Ogg Vorbis file, with nothing in them to play."""
    packets = ((0, b"\x01vorbis" + struct.pack("<IBI", 0, 1, rate)), (frames, b"\0"))
    return b"".join(struct.pack("<4s2xq12xBB", b"OggS", at, 1, len(body)) + body for at, body in packets)


def seeds() -> list[bytes]:
    return [wav.from_signed_bytes(bytes(9), 8000, 1), ogg_outline(800, 8000), svx.encode(bytes(9), 8000)]
