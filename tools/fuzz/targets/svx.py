"""8SVX samples."""

from contextlib import suppress

from side_amiga.base.errors import SideError
from side_amiga.formats import iff
from side_amiga.formats.sounds import svx


def run(data: bytes) -> None:
    with suppress(SideError):
        sample = svx.decode(data)
        assert len(sample.pcm()) == sample.frames * sample.channels
        assert len(sample.pcm(sample.note_frames)) == sample.note_frames * sample.channels


def build(
    body: bytes, *, count: int = 0, octaves: int = 1, packing: int = 0, stereo: bool = False, **header: int
) -> bytes:
    rate, volume = header.get("rate", 8363), header.get("volume", svx.FULL_VOLUME)
    chunks = [(b"VHDR", svx.HEADER.pack(count, 0, 0, rate, octaves, packing, volume))]
    if stereo:
        chunks.append((b"CHAN", (6).to_bytes(4)))
    return iff.write_form(b"8SVX", [*chunks, (b"BODY", body)])


def seeds() -> list[bytes]:
    ramp = bytes(range(0, 240, 10))
    return [
        svx.encode(ramp, 16726, "ramp"),
        build(ramp, count=12, stereo=True),
        build(ramp, count=8, octaves=2),
        build(ramp, count=44, packing=1),
        build(ramp, count=20, packing=2, stereo=True),
    ]
