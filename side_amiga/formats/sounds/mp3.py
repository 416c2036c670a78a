"""The frames of an MP3."""

import re
from collections.abc import Iterator

from side_amiga.base import limits
from side_amiga.formats.sounds.recording import Recording

_HEADER = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb]..", re.DOTALL)  # of layer 3
_RATES = (44_100, 48_000, 32_000, 0)
_SLOWER = {3: 1, 2: 2, 0: 4}  # by version: MPEG-1, 2 and 2.5
_KILOBITS_1 = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
_KILOBITS_2 = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)
_MOST_JUNK = 4096  # bytes between a tag and the first frame


def is_mp3(data: bytes, at: int = 0) -> bool:
    """Three frames in a row, since a module's title or a palette may look like one."""
    for _frame in range(3):
        if not (size := _size(data, at)):
            return False
        at += size
    return True


def describe(data: bytes) -> Recording:
    rate = _rate(data, 0)
    frames = sum(_headers(data)) * _frames_in_one(rate)
    return Recording("MP3", "MPEG layer 3", rate, 1 if data[3] >> 6 == 3 else 2, frames)


def from_first_frame(data: bytes) -> bytes:
    """Skips any junk before the first frame, since some taggers count their own length wrongly."""
    starts = (header.start() for header in _HEADER.finditer(data, 0, _MOST_JUNK))
    return data[next((at for at in starts if is_mp3(data, at)), 0) :]


def frames(data: bytes) -> Iterator[bytes]:
    """The frames alone, without whatever lies between and after them."""
    at, in_step = 0, True
    for _header in range(5 * limits.CHUNKS):
        if not (header := _HEADER.search(data, at)):
            return
        start = header.start()
        size = _size(data, start)
        in_step = size > 0 and ((in_step and start == at) or is_mp3(data, start))
        at = start + (size if in_step else 1)
        if in_step:
            yield data[start:at]


def _headers(data: bytes) -> Iterator[bool]:
    """Whether each thing like a header is one. As a decoder does, it goes on after a tag or damage."""
    at = 0
    for _header in range(5 * limits.CHUNKS):  # over three hours
        if not (header := _HEADER.search(data, at)):
            return
        size = _size(data, header.start())
        yield size > 0
        at = header.start() + (size or 1)


def _size(data: bytes, at: int) -> int:
    """The bytes in the frame that starts there, or 0 if none does."""
    if not _HEADER.match(data, at) or not (rate := _rate(data, at)):
        return 0
    kilobits = (_KILOBITS_1 if rate >= 32_000 else _KILOBITS_2)[data[at + 2] >> 4]
    return kilobits and _frames_in_one(rate) * kilobits * 125 // rate + (data[at + 2] >> 1 & 1)


def _rate(data: bytes, at: int) -> int:
    return _RATES[data[at + 2] >> 2 & 3] // _SLOWER[data[at + 1] >> 3 & 3]


def _frames_in_one(rate: int) -> int:
    return 1152 if rate >= 32_000 else 576
