"""ByteRun1, and the Atari ST's VDAT."""

import re
import struct

from PIL import Image

from side_amiga.base.worker import checkpoint
from side_amiga.formats.ilbm.header import Header, cut_off, damaged

_LONGEST = 128  # bytes that one ByteRun1 packet can stand for
_PIECE = 1 << 20
_RUN = re.compile(rb"(.)\1{2,127}", re.DOTALL)


def pack_row(row: bytes) -> bytes:
    out = bytearray()

    def copy(start: int, end: int) -> None:
        for at in range(start, end, _LONGEST):
            literal = row[at : min(at + _LONGEST, end)]
            out.append(len(literal) - 1)
            out.extend(literal)

    done = 0
    for run in _RUN.finditer(row):
        copy(done, run.start())
        out.extend((257 - len(run[0]), row[run.start()]))
        done = run.end()
    copy(done, len(row))
    return bytes(out)


def unpack(packed: bytes, size: int) -> bytes:
    """The first `size` bytes of ByteRun1 data. Runs may cross the ends of rows, as some writers' do."""
    if len(packed) // 2 * _LONGEST < size:
        raise cut_off()
    try:  # as one long row, because Pillow drops the part of a run that crosses a row's end
        row = Image.frombytes("L", (size, 1), packed, "packbits", "L")
    except ValueError as error:
        raise cut_off() from error
    return long_row(row)


def long_row(row: Image.Image) -> bytes:
    """The bytes of an image that is one long row. `tobytes` would reserve four times its length."""
    size = row.width
    if size <= _PIECE:
        return row.tobytes()
    return b"".join(row.crop((at, 0, min(at + _PIECE, size), 1)).tobytes() for at in range(0, size, _PIECE))


def unpack_vdat(body: bytes, header: Header) -> list[bytes]:
    """Each plane is a VDAT chunk inside the BODY, and runs down columns that are a word wide."""
    planes = []
    column = 2 * header.height
    at = 0
    for _plane in range(header.planes):
        checkpoint()
        if len(body) < at + 8:
            raise cut_off()
        name, size = struct.unpack_from(">4sI", body, at)
        if name != b"VDAT":
            raise damaged("BODY")
        columns = _unpack_words(body[at + 8 : at + 8 + size], header.row_bytes * header.height)
        plane = bytearray(len(columns))
        for x in range(header.row_bytes):
            top = x // 2 * column
            plane[x :: header.row_bytes] = columns[top + x % 2 : top + column : 2]
        planes.append(bytes(plane))
        at += 8 + size + size % 2
    return planes


def _unpack_words(data: bytes, size: int) -> bytes:
    """All the commands come first, then the words that they copy or repeat."""
    out = bytearray()
    at = int.from_bytes(data[:2])
    for command in data[2:at]:
        if len(out) >= size:
            break
        count = command if command < 128 else 256 - command
        if command in (0, 1):  # the count is too large for a byte
            count = int.from_bytes(data[at : at + 2])
            at += 2
        if command == 0 or command >= 128:
            out += data[at : at + 2 * count]
            at += 2 * count
        else:
            out += data[at : at + 2] * count
            at += 2
    if len(out) < size:
        raise cut_off()
    return bytes(out[:size])
