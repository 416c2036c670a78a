"""Palettes that change from line to line: SHAM, CTBL and PCHG."""

import struct
from collections.abc import Iterator

from side_amiga.base import limits
from side_amiga.formats.colors import RGB, twelve_bit
from side_amiga.formats.iff import Form
from side_amiga.formats.ilbm.header import damaged

Changes = list[tuple[int, RGB]]
"""The entries that get a new colour as a line begins."""

_PCHG = struct.Struct(">HHhH12x")
_SMALL, _BIG = 1, 2
_MOST_BYTES = limits.MIB  # ten times what any Amiga could load between the lines of a screen


def line_changes(form: Form, height: int) -> Iterator[Changes]:
    """For each line from the top, for as long as the file has any."""
    if data := form.first(b"PCHG"):
        yield from _pchg(data, height)
    elif data := form.first(b"SHAM"):
        yield from _whole_palettes(data[2:], height)  # after a version number
    elif data := form.first(b"CTBL"):
        yield from _whole_palettes(data, height)


def _whole_palettes(data: bytes, height: int) -> Iterator[Changes]:
    count = len(data) // 32
    lines_each = 2 if count <= (height + 1) // 2 else 1  # an interlaced picture's two fields share them
    for line in range(min(height, count * lines_each)):
        words = struct.unpack_from(">16H", data, line // lines_each * 32)
        yield list(enumerate(map(twelve_bit, words)))


def _pchg(chunk: bytes, height: int) -> list[Changes]:
    lines: list[Changes] = [[] for _line in range(height)]
    try:
        compression, flags, first_line, line_count = _PCHG.unpack_from(chunk)
        if compression > 1 or len(chunk) > _MOST_BYTES or (line_count and not flags & (_SMALL | _BIG)):
            raise damaged("PCHG")
        data = _huffman(chunk[_PCHG.size :]) if compression else chunk[_PCHG.size :]
        read = _small_changes if flags & _SMALL else _big_changes
        at = (line_count + 31) // 32 * 4  # first comes a bit for each line: has it any changes?
        for number in range(min(line_count, height - first_line)):
            if data[number // 8] & 0x80 >> number % 8:
                changes, at = read(data, at)
                lines[max(first_line + number, 0)] += changes
    except (struct.error, IndexError) as error:
        raise damaged("PCHG") from error
    return lines


def _small_changes(data: bytes, at: int) -> tuple[Changes, int]:
    """Two counts, for entries 0-15 and 16-31; then words of entry, red, green and blue."""
    low, high = data[at], data[at + 1]
    words = struct.unpack_from(f">{low + high}H", data, at + 2)
    changes = [((word >> 12) + 16 * (place >= low), twelve_bit(word)) for place, word in enumerate(words)]
    return changes, at + 2 + 2 * len(words)


def _big_changes(data: bytes, at: int) -> tuple[Changes, int]:
    """A count; then entry, alpha, red, blue and green, in that odd order."""
    (count,) = struct.unpack_from(">H", data, at)
    records = (struct.unpack_from(">HxBBB", data, at + 2 + 6 * place) for place in range(count))
    changes = [(entry, (red, green, blue)) for entry, red, blue, green in records if entry < 256]
    return changes, at + 2 + 6 * count


def _huffman(data: bytes) -> bytes:
    """The tree is an array of words, with its root last.

    A 1 bit reads the node's own word: a byte, or if negative the distance to the next node.
    A 0 bit moves to the word before, which is a byte if its bit 8 is set.
    """
    tree_bytes, size = struct.unpack_from(">II", data)
    if size > _MOST_BYTES or tree_bytes > len(data):
        raise damaged("PCHG")
    tree = struct.unpack_from(f">{tree_bytes // 2}h", data, 8)
    node = root = len(tree) - 1
    out = bytearray()
    for byte in data[8 + tree_bytes :]:
        if len(out) >= size:
            break
        for bit in (128, 64, 32, 16, 8, 4, 2, 1):
            if not byte & bit:
                node -= 1
                leaf = tree[node] >= 0x100
            elif not (leaf := tree[node] >= 0):
                node += tree[node] // 2
            if node < 0:
                raise damaged("PCHG")
            if leaf:
                out.append(tree[node] & 0xFF)
                node = root
    return bytes(out[:size])
