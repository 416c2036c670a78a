"""Colour-cycling ranges: Deluxe Paint's CRNG and DRNG, Graphicraft's CCRT, and GrafX2's in PNG and GIF."""

import struct
from collections.abc import Iterable, Iterator

from side_amiga.formats.colors import ONE_STEP_A_SECOND, Cycle
from side_amiga.formats.iff import Form
from side_amiga.formats.ilbm.header import PBM

CRNG = struct.Struct(">2xhHBB")
_CCRT = struct.Struct(">hBBII")
_DRNG = struct.Struct(">BBhHBB")
_GRAFX2_SIZE = 6
_ACTIVE, _REVERSE = 1, 2
_STILL = 36  # what Deluxe Paint stores for a speed of nought, often with the active flag set
_FASTEST = 0x7FFF
_MOST = 256


def read_cycles(chunks: Iterable[tuple[bytes, bytes]]) -> tuple[Cycle, ...]:
    found: list[tuple[bytes, Cycle]] = []
    for name, data in [chunk for chunk in chunks if chunk[0] in _READERS][:_MOST]:
        layout, read = _READERS[name]
        cycle = read(data) if len(data) >= layout.size else None
        if cycle and cycle.low < cycle.high:  # paint programs also write their unused slots
            found.append((name, cycle))
    # A range stored in two kinds of chunk, for older and newer readers, must not turn twice.
    kinds: dict[tuple[int, int], bytes] = {}
    for name, cycle in sorted(found, key=lambda entry: not entry[1].active):
        kinds.setdefault((cycle.low, cycle.high), name)
    return tuple(cycle for name, cycle in found if kinds[cycle.low, cycle.high] == name)


def with_amiga_flags(form: Form) -> Iterator[tuple[bytes, bytes]]:
    """Its chunks. In a PBM a range goes by its rate: PC programs clear its flags or swap their bytes."""
    for name, data in form.chunks:
        if form.kind == PBM and name == b"CRNG" and len(data) >= CRNG.size:
            rate, flags, low, high = CRNG.unpack_from(data)
            data = CRNG.pack(rate, _ACTIVE | (flags | flags >> 8) & _REVERSE, low, high)
        yield name, data


def write_crng(cycle: Cycle) -> bytes:
    flags = _ACTIVE * cycle.active | _REVERSE * cycle.reverse
    return CRNG.pack(min(max(cycle.rate, 0), _FASTEST), flags, cycle.low, cycle.high)


def read_crngs(data: bytes, size: int = CRNG.size) -> tuple[Cycle, ...]:
    """CRNG chunks end to end, or the last `size` bytes of each."""
    starts = range(0, min(len(data), _MOST * size), size)
    return read_cycles((b"CRNG", bytes(CRNG.size - size) + data[at : at + size]) for at in starts)


def read_grafx2(data: bytes) -> tuple[Cycle, ...]:
    return read_crngs(data, _GRAFX2_SIZE)


def write_grafx2(cycles: Iterable[Cycle]) -> bytes:
    return b"".join(write_crng(cycle)[-_GRAFX2_SIZE:] for cycle in cycles)


def _cycle(low: int, high: int, rate: int, reverse: bool, active: bool) -> Cycle:
    return Cycle(low, high, max(rate, 0), reverse, active and rate > 0 and rate != _STILL)


def _crng(data: bytes) -> Cycle:
    rate, flags, low, high = CRNG.unpack_from(data)
    return _cycle(low, high, rate, bool(flags & _REVERSE), bool(flags & _ACTIVE))


def _ccrt(data: bytes) -> Cycle:
    direction, low, high, seconds, microseconds = _CCRT.unpack_from(data)
    step = seconds + microseconds / 1e6
    rate = min(round(ONE_STEP_A_SECOND / step), _FASTEST) if step else 0
    return Cycle(low, high, rate, direction < 0, direction != 0 and rate > 0)


def _drng(data: bytes) -> Cycle | None:
    """Only a plain range: neighbouring cells that hold neighbouring entries, and no colours of their own."""
    _first, _last, rate, flags, own_colors, count = _DRNG.unpack_from(data)
    pairs = data[_DRNG.size : _DRNG.size + 2 * count]
    if own_colors or count < 2 or len(pairs) < 2 * count:
        return None
    cells, entries = zip(*sorted(zip(pairs[0::2], pairs[1::2], strict=True)), strict=True)
    rising = tuple(range(min(entries), min(entries) + count))
    if cells != tuple(range(cells[0], cells[0] + count)) or entries not in (rising, rising[::-1]):
        return None
    return _cycle(rising[0], rising[-1], rate, entries != rising, bool(flags & _ACTIVE))


_READERS = {b"CRNG": (CRNG, _crng), b"CCRT": (_CCRT, _ccrt), b"DRNG": (_DRNG, _drng)}
