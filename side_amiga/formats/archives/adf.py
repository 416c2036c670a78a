"""Images of Amiga disks, plain (ADF) or gzipped (ADZ), with the old or the fast file system."""

import gzip
import struct
import zlib
from collections.abc import Iterator
from functools import partial
from typing import BinaryIO

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.archives.member import MOST_ENTRIES, Member, too_many_files

BLOCK = 512
LONGEST_PATH = 1024

FLOPPY_BLOCKS = 1760
_FAST, _LONG_NAMES = 1, 6  # in the boot block's fourth byte: a bit, and the first such file system
# A block is 128 long words. These are places among them, then values of TYPE and of KIND.
TYPE, USED, TABLE, SIZE, NEXT, EXTENSION, KIND = 0, 2, slice(6, 78), 81, 124, 126, 127
HEADER, DATA, LIST = 2, 8, 16
ROOT, FOLDER, FILE = 1, 2, -3
NAME_AT, LONGEST_NAME = 432, 30
_OLD_DATA_AT = 24  # the old file system gives even a block of data a header

Words = tuple[int, ...]


def members(file: BinaryIO) -> list[Member]:
    return list(_Disk(_image(file)).files())


def _image(file: BinaryIO) -> bytes:
    plain = file.read(3) == b"DOS"
    file.seek(0)
    try:
        image = (file if plain else gzip.GzipFile(fileobj=file)).read(limits.FILE_BYTES + 1)
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise _damaged() from error
    if len(image) > limits.FILE_BYTES:
        message = _("larger than the limit of {size} MiB once unpacked")
        raise SideError(message.format(size=limits.FILE_BYTES // limits.MIB))
    if image[3] >= _LONG_NAMES:
        raise SideError(_("an Amiga disk with long file names, which is not read; only OFS and FFS are"))
    return image


class _Disk:
    def __init__(self, image: bytes) -> None:
        self._image = image
        self._fast = bool(image[3] & _FAST)

    def files(self) -> Iterator[Member]:
        """Links are left out."""
        folders = [("", self._root())]
        seen: set[int] = set()
        for path, folder in folders:  # which grows as more are met
            for number in folder[TABLE]:
                while number:  # the chain of names with one hash
                    if number in seen or len(path) > LONGEST_PATH:
                        raise _damaged()
                    seen.add(number)
                    if len(seen) > MOST_ENTRIES:
                        raise too_many_files()
                    entry, name = self._words(number, HEADER), path + self._name(number)
                    number = entry[NEXT]
                    if entry[KIND] == FOLDER:
                        folders.append((f"{name}/", entry))
                    elif entry[KIND] == FILE:
                        if not 0 <= entry[SIZE] <= len(self._image):
                            raise _damaged()
                        yield Member(name, entry[SIZE], partial(self._read, entry))

    def _root(self) -> Words:
        """The root block lies in the middle, but an image may have a few more tracks than its file system."""
        blocks = len(self._image) // BLOCK
        for number in ((blocks + 1) // 2, FLOPPY_BLOCKS // 2, FLOPPY_BLOCKS):
            if number < blocks:
                words = struct.unpack(">128i", self._block(number))
                if (words[TYPE], words[KIND]) == (HEADER, ROOT):
                    return self._words(number, HEADER)
        if blocks < FLOPPY_BLOCKS:
            raise _damaged()
        raise SideError(_("an Amiga disk with no file system, as many games had"))

    def _read(self, header: Words) -> bytes:
        size = header[SIZE]
        data = bytearray()
        while True:
            numbers = header[TABLE][::-1][: max(0, header[USED])]
            data += b"".join(map(self._data, numbers))
            if len(data) >= size:
                return bytes(data[:size])
            if not numbers:
                raise _damaged()
            header = self._words(header[EXTENSION], LIST)

    def _data(self, number: int) -> bytes:
        if self._fast:
            return self._block(number)
        self._words(number, DATA)
        return self._block(number)[_OLD_DATA_AT:]

    def _name(self, number: int) -> str:
        length, *letters = self._block(number)[NAME_AT : NAME_AT + 1 + LONGEST_NAME]
        return bytes(letters[:length]).decode("latin-1")

    def _words(self, number: int, expected: int) -> Words:
        words = struct.unpack(">128i", self._block(number))
        if words[TYPE] != expected or sum(words) % 2**32:  # one of them is set to make the sum 0
            raise _damaged()
        return words

    def _block(self, number: int) -> bytes:
        if not 2 <= number < len(self._image) // BLOCK:  # the first two are for booting
            raise _damaged()
        return self._image[number * BLOCK : (number + 1) * BLOCK]


def _damaged() -> SideError:
    return SideError(_("the Amiga disk is damaged or cut off"))
