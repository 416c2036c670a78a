"""Writing an Amiga's floppy, with the fast file system, and its LhA archives.

Both take files by their paths, with `/` between names that `amiga_name` has made legal. No true date goes in.
"""

import re
import struct
import unicodedata
import zlib
from collections.abc import Mapping
from functools import cache
from itertools import chain
from pathlib import PurePosixPath

from side_amiga.formats.archives import adf
from side_amiga.formats.archives.adf import BLOCK, FLOPPY_BLOCKS

_ROOT_BLOCK, _MAP_BLOCK = FLOPPY_BLOCKS // 2, FLOPPY_BLOCKS // 2 + 1
_FREE = (*range(_MAP_BLOCK + 1, FLOPPY_BLOCKS), *range(2, _ROOT_BLOCK))  # in the order that they are taken
_SLOTS = 72  # in a block's table
# More places among a block's long words.
_OWN_NUMBER, _TABLE_SIZE, _SUM, _MAP_VALID, _MAP, _DATE, _CREATED, _PARENT = 1, 3, 5, 78, 79, 105, 121, 125
_FIRST_DATA = 4
_DAY = 6726  # 1 June 1996, counted from 1978
_DOS_TIME = 16 << 25 | 6 << 21 | 1 << 16 | 12 << 11  # noon of the same day


def amiga_name(text: str, longest: int = adf.LONGEST_NAME) -> str:
    """Without accents, spaces, or anything that AmigaDOS takes for a path or a pattern. It may be empty."""
    plain = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode()
    return re.sub(r"[^A-Za-z0-9.]+", "-", plain)[:longest].strip("-.")


def room_on_floppy(files: Mapping[str, bytes]) -> int:
    """The bytes that they leave free. It is below zero if they do not fit."""
    data = [-(-len(content) // BLOCK) for content in files.values()]
    lists = sum(max(1, -(-count // _SLOTS)) for count in data)
    folders = {folder for path in files for folder in PurePosixPath(path).parents[:-1]}
    return (len(_FREE) - sum(data) - lists - len(folders)) * BLOCK


def floppy(volume: str, files: Mapping[str, bytes]) -> bytes:
    """An ADF. Ask `room_on_floppy` first."""
    # AmigaDOS takes two disks of one name and one date for the same disk, so the content sets the time.
    disk = _Floppy(volume, divmod(zlib.crc32(b"".join(files.values())) % (1440 * 3000), 3000))
    for path, content in files.items():
        disk.add(PurePosixPath(path), content)
    return disk.image()


def lha(files: Mapping[str, bytes]) -> bytes:
    """An archive with no compression, and the headers of level 0 that the Amiga's LhA writes."""
    pieces = []
    for path, content in files.items():
        name = path.replace("/", "\\").encode("latin-1")
        header = struct.pack("<5sIII2xB", b"-lh0-", len(content), len(content), _DOS_TIME, len(name))
        header += name + crc16(content).to_bytes(2, "little")
        pieces += [bytes((len(header), sum(header) % 256)), header, content]
    return b"".join((*pieces, b"\0"))


def crc16(data: bytes) -> int:
    crc, steps = 0, _crc_steps()
    for byte in data:
        crc = crc >> 8 ^ steps[crc & 255 ^ byte]
    return crc


@cache
def _crc_steps() -> list[int]:
    steps = list(range(256))
    for _bit in range(8):
        steps = [step >> 1 ^ 0xA001 * (step & 1) for step in steps]
    return steps


class _Floppy:
    def __init__(self, volume: str, time: tuple[int, int]) -> None:
        self._free: list[int] = list(reversed(_FREE))
        self._date = _DAY, *time
        self._data = {0: b"DOS\1"}
        self._words = {_ROOT_BLOCK: self._header(volume, adf.ROOT)}
        self._folders = {PurePosixPath(): _ROOT_BLOCK}
        root = self._words[_ROOT_BLOCK]
        root[_TABLE_SIZE], root[_MAP_VALID], root[_MAP] = _SLOTS, -1, _MAP_BLOCK
        root[_CREATED - 3 : _CREATED + 3] = 2 * self._date  # when it was last changed, and when made

    def add(self, path: PurePosixPath, content: bytes) -> None:
        header = self._entry(path, adf.FILE)
        words = self._words[header]
        words[adf.SIZE] = len(content)
        for count, start in enumerate(range(0, len(content), BLOCK)):
            if count and count % _SLOTS == 0:  # the table is full, and goes on in a block of its own
                number = words[adf.EXTENSION] = self._free.pop()
                words = self._words[number] = [adf.LIST, number, *[0] * 123, header, 0, adf.FILE]
            number = self._free.pop()
            self._data[number] = content[start : start + BLOCK]
            words[adf.USED] += 1
            words[adf.TABLE.stop - words[adf.USED]] = number
        self._words[header][_FIRST_DATA] = self._words[header][adf.TABLE.stop - 1]

    def image(self) -> bytes:
        free = sum(1 << number - 2 for number in self._free)
        free_map = [0, *(free >> 32 * place for place in range(127))]
        sealed = ((number, _sealed(words, _SUM)) for number, words in self._words.items())
        blocks = dict(chain(self._data.items(), sealed, [(_MAP_BLOCK, _sealed(free_map, 0))]))
        return b"".join(blocks.get(number, b"").ljust(BLOCK, b"\0") for number in range(FLOPPY_BLOCKS))

    def _entry(self, path: PurePosixPath, kind: int) -> int:
        if path.parent not in self._folders:
            self._folders[path.parent] = self._entry(path.parent, adf.FOLDER)
        parent, number = self._folders[path.parent], self._free.pop()
        words = self._words[number] = self._header(path.name, kind)
        words[_OWN_NUMBER], words[_PARENT] = number, parent
        hashed = len(path.name)
        for letter in path.name.upper().encode():
            hashed = (hashed * 13 + letter) & 0x7FF
        # The names of one hash are chained, and the fast file system wants their blocks in rising order.
        before, place = self._words[parent], adf.TABLE.start + hashed % _SLOTS
        while 0 < before[place] < number:
            before, place = self._words[before[place]], adf.NEXT
        words[adf.NEXT], before[place] = before[place], number
        return number

    def _header(self, name: str, kind: int) -> list[int]:
        block = bytes(adf.NAME_AT) + bytes([len(name)]) + name.encode()
        words = list(struct.unpack(">128I", block.ljust(BLOCK, b"\0")))
        words[adf.TYPE], words[adf.KIND], words[_DATE : _DATE + 3] = adf.HEADER, kind, self._date
        return words


def _sealed(words: list[int], place: int) -> bytes:
    """The block's bytes, with the checksum at that place set so that the words add up to 0."""
    words = [*words[:place], -sum(words), *words[place + 1 :]]
    return struct.pack(">128I", *(word % 2**32 for word in words))
