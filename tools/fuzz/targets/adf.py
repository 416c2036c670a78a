"""Amiga disks. The checksums are made right first, or they would turn nearly every input away."""

import gzip
import struct
from collections.abc import Mapping

from side_amiga.formats.archives.adf import BLOCK
from tools.fuzz.targets import lha

_TABLE = 72


def run(data: bytes) -> None:
    lha.run(data)
    lha.run(b"".join(_sealed(data[at : at + BLOCK]) for at in range(0, len(data), BLOCK)))


def seeds() -> list[bytes]:
    files = {"Side/décor": b"sheet" * 110, "Side.info": b""}
    return [make_adf(files, blocks=12), make_adf(files, fast=True, blocks=12), gzip.compress(make_adf(files))]


def make_adf(files: Mapping[str, bytes], *, fast: bool = False, blocks: int = 1760) -> bytes:
    """Without the map of free blocks, which only writing needs."""
    root = blocks // 2
    free = (number for number in range(2, blocks) if number != root)
    disk = {number: bytearray(BLOCK) for number in range(blocks)}
    disk[0][:4] = b"DOS" + bytes([fast])

    def put(number: int, words: Mapping[int, int]) -> None:
        for place, value in words.items():
            struct.pack_into(">i", disk[number], 4 * place, value)

    def entry(parent: int, name: str, kind: int) -> int:
        number, stored = next(free), name.encode("latin-1")
        hashed = len(stored)
        for letter in stored.upper():
            hashed = (hashed * 13 + letter) & 0x7FF
        slot = 6 + hashed % _TABLE
        (chained,) = struct.unpack_from(">i", disk[parent], 4 * slot)
        put(number, {0: 2, 1: number, 124: chained, 125: parent, 127: kind})
        put(parent, {slot: number})
        disk[number][432 : 433 + len(stored)] = bytes([len(stored)]) + stored
        return number

    put(root, {0: 2, 3: _TABLE, 127: 1})
    folders, plain = {"": root}, {}
    room = BLOCK if fast else BLOCK - 24
    for path, data in files.items():
        *above, name = path.split("/")
        for depth, folder in enumerate(above):
            if (key := "/".join(above[: depth + 1])) not in folders:
                folders[key] = entry(folders["/".join(above[:depth])], folder, 2)
        header = listing = entry(folders["/".join(above)], name, -3)
        put(header, {81: len(data)})
        for count, at in enumerate(range(0, len(data), room)):
            if count and count % _TABLE == 0:
                put(listing, {126: (listing := next(free))})
                put(listing, {0: 16, 1: listing, 125: header, 127: -3})
            number, piece = next(free), data[at : at + room]
            put(listing, {2: count % _TABLE + 1, 77 - count % _TABLE: number})
            if fast:
                plain[number] = piece.ljust(BLOCK, b"\0")
            else:
                put(number, {0: 8, 1: header, 2: count + 1, 3: len(piece)})
                disk[number][24 : 24 + len(piece)] = piece
    return b"".join(plain.get(number) or _sealed(bytes(block)) for number, block in disk.items())


def _sealed(block: bytes) -> bytes:
    if len(block) < BLOCK or int.from_bytes(block[:4]) not in (2, 8, 16):
        return block
    words = struct.unpack(">128I", block)
    return block[:20] + ((words[5] - sum(words)) % 2**32).to_bytes(4) + block[24:]
