"""Writing a four-track MMD1, the format of OctaMED Professional."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

TRACKS = 4
BLOCK_ROWS = 64
TICKS = 6  # in a row; a beat is four rows
MOST_SAMPLES = 63

C2, C2_RATE = 13, 8287  # notes count from 1 for C-1; the rate is a PAL Amiga's
HIGHEST = 34  # A-3, about as fast as the Amiga can fetch a sample

ARPEGGIO, GLIDE, VIBRATO_AND_FADE, VOLUME, FADE, VIBRATO = 0x00, 0x03, 0x06, 0x0C, 0x0D, 0x14

_HEADER = struct.Struct(">4sII4xI4xI4xI4x8xhBx")
_SONG = struct.Struct(">504sHH256sHbBBB16sBB")
_EXPANSION = struct.Struct(">4xIHH8xIHH16xII32x")
_HEX_VOLUMES, _PROTRACKER_SLIDES, _BPM_MODE = 0x10, 0x20, 0x20


class Cell(NamedTuple):
    note: int = 0
    sample: int = 0  # from 1
    command: int = 0
    argument: int = 0


class Sample(NamedTuple):
    name: str
    pcm: bytes
    loop: int  # the length of the end that repeats, or 0
    volume: int


class Module(NamedTuple):
    title: str
    tempo: int
    rows: Sequence[Sequence[Cell]]
    samples: Sequence[Sample]


def rate_of(note: float) -> float:
    return C2_RATE * 2 ** ((note - C2) / 12)


def encode(module: Module) -> bytes:
    out = bytearray(_HEADER.size)

    def put(data: bytes) -> int:
        at = len(out)
        out.extend(data + bytes(len(data) % 2))
        return at

    def put_each(parts: Sequence[bytes]) -> int:
        table = put(bytes(4 * len(parts)))
        struct.pack_into(f">{len(parts)}I", out, table, *map(put, parts))
        return table

    played = [_block(module.rows[at : at + BLOCK_ROWS]) for at in range(0, len(module.rows), BLOCK_ROWS)]
    blocks = list(dict.fromkeys(played))
    count = len(module.samples)
    song = put(_song(module, len(blocks), bytes(map(blocks.index, played))))
    block_table = put_each(blocks)
    title = module.title.encode("latin-1", "replace") + b"\0"
    names = b"".join(struct.pack("39sx", sample.name.encode()) for sample in module.samples)
    tunings = put(bytes(4 * count))
    expansion = put(_EXPANSION.pack(tunings, count, 4, put(names), count, 40, put(title), len(title)))
    sample_table = put_each([struct.pack(">IH", len(s.pcm), 0) + s.pcm for s in module.samples])
    _HEADER.pack_into(out, 0, b"MMD1", len(out), song, block_table, sample_table, expansion, -1, 0)
    return bytes(out)


def _block(rows: Sequence[Sequence[Cell]]) -> bytes:
    return struct.pack(">HHI", TRACKS, len(rows) - 1, 0) + b"".join(bytes(c) for row in rows for c in row)


def _song(module: Module, blocks: int, order: bytes) -> bytes:
    loops = b"".join(
        struct.pack(">HHxxBx", (len(pcm) - loop) // 2 if loop else 0, loop // 2, volume)
        for _name, pcm, loop, volume in module.samples
    )
    timing = (module.tempo, 0, _HEX_VOLUMES | _PROTRACKER_SLIDES, _BPM_MODE | 4 - 1, TICKS)
    return _SONG.pack(loops, blocks, len(order), order, *timing, bytes([64] * 16), 64, len(module.samples))
