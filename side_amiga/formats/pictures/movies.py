"""Animated GIF and WebP, written a frame at a time, each frame being only what has changed.

Pillow packs the pixels. Its own writers of animations would hold every frame in memory.
"""

import io
import struct
from abc import ABC, abstractmethod
from typing import BinaryIO

from PIL import Image

Box = tuple[int, int, int, int]


class Movie(ABC):
    """It loops for ever. A frame is written once it is known how long it lasts."""

    def __init__(self, file: BinaryIO, size: tuple[int, int]) -> None:
        self._file = file
        self._last, self._since = b"", 0
        file.write(self._start(size))

    def add(self, picture: Image.Image, changed: Image.Image, time: int) -> int:
        """From `time` in milliseconds, `picture` shows wherever the mask `changed` is 255.

        Returns how many bytes that takes.
        """
        self._write_last(time)
        left, top, right, bottom = changed.getbbox() or (0, 0, 1, 1)
        box = left // 2 * 2, top // 2 * 2, right, bottom  # WebP can place it nowhere else
        self._last = self._packed(picture.crop(box), changed.crop(box), box)
        return len(self._last)

    def end(self, time: int) -> None:
        self._write_last(time)

    def _write_last(self, time: int) -> None:
        if self._last:
            self._file.write(self._timed(self._last, time - self._since))
        self._since = time

    @abstractmethod
    def _start(self, size: tuple[int, int]) -> bytes: ...

    @abstractmethod
    def _packed(self, patch: Image.Image, changed: Image.Image, box: Box) -> bytes: ...

    @abstractmethod
    def _timed(self, frame: bytes, milliseconds: int) -> bytes: ...


class Gif(Movie):
    """Each frame has its own palette. Times must be whole hundredths of a second."""

    def end(self, time: int) -> None:
        super().end(time)
        self._file.write(b";")

    def _start(self, size: tuple[int, int]) -> bytes:
        return b"GIF89a" + struct.pack("<2H B 2x", *size, 0x70) + b"!\xff\x0bNETSCAPE2.0\x03\x01\0\0\0"

    def _packed(self, patch: Image.Image, changed: Image.Image, box: Box) -> bytes:
        if patch.mode != "P":  # scan lines double the colours
            patch = patch.quantize(255, Image.Quantize.FASTOCTREE if not patch.getcolors(255) else None)
        counts = patch.histogram(changed)
        clear = counts.index(0) if 0 in counts and changed.getextrema()[0] == 0 else None
        colors = bytes(patch.getpalette() or ()).ljust(768, b"\0")
        if clear is not None:
            patch = Image.composite(patch, Image.new("P", patch.size, clear), changed)
        stays = 4 | (clear is not None)  # under the next frame, and whether it has a see-through entry
        control = b"!\xf9\x04" + struct.pack("<B 2x B x", stays, clear or 0)
        place = b"," + struct.pack("<4H B", *box[:2], *patch.size, 0x87)
        return control + place + colors + b"\x08" + patch.tobytes("gif", "P") + b"\0"

    def _timed(self, frame: bytes, milliseconds: int) -> bytes:
        return frame[:4] + (milliseconds // 10).to_bytes(2, "little") + frame[6:]


class WebP(Movie):
    """Lossless."""

    def end(self, time: int) -> None:
        super().end(time)
        size = self._file.tell() - 8
        self._file.seek(4)
        self._file.write(size.to_bytes(4, "little"))

    def _start(self, size: tuple[int, int]) -> bytes:
        animated_with_alpha = b"\x12\0\0\0"
        header = _chunk(b"VP8X", animated_with_alpha + _in_three_bytes(size[0] - 1, size[1] - 1))
        return b"RIFF\0\0\0\0WEBP" + header + _chunk(b"ANIM", b"\0\0\0\xff\0\0")

    def _packed(self, patch: Image.Image, changed: Image.Image, box: Box) -> bytes:
        still, over = io.BytesIO(), patch.convert("RGBA")
        over.putalpha(changed)
        over.save(still, "WEBP", lossless=True, method=1, quality=0)
        place = _in_three_bytes(box[0] // 2, box[1] // 2, patch.width - 1, patch.height - 1, 0)
        return _chunk(b"ANMF", place + b"\0" + still.getvalue()[len(b"RIFF....WEBP") :])

    def _timed(self, frame: bytes, milliseconds: int) -> bytes:
        return frame[:20] + _in_three_bytes(milliseconds) + frame[23:]


MOVIES: dict[str, type[Movie]] = {".gif": Gif, ".webp": WebP}


def _chunk(name: bytes, body: bytes) -> bytes:
    return name + len(body).to_bytes(4, "little") + body


def _in_three_bytes(*numbers: int) -> bytes:
    return b"".join(number.to_bytes(3, "little") for number in numbers)
