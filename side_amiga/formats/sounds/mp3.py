"""The frames of an MP3."""

import re

from side_amiga.formats.sounds.recording import Recording

_LAYER_3 = re.compile(rb"\xff[\xe2\xe3\xf2\xf3\xfa\xfb]..", re.DOTALL)
_RATES = (44_100, 48_000, 32_000, 0)
_SLOWER = {3: 1, 2: 2, 0: 4}  # by version: MPEG-1, 2 and 2.5
_KILOBITS_1 = (0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320, 0)
_KILOBITS_2 = (0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160, 0)
_MOST_FRAMES = 500_000  # over three hours; the rest are not counted
_MOST_JUNK = 4096


def is_mp3(data: bytes) -> bool:
    """Three frames in a row, since a module's title or a palette may look like one."""
    return _walk(data, 0, 3)[0] == 3


def describe(data: bytes) -> Recording:
    count, rate = _walk(data, 0, _MOST_FRAMES)
    return Recording("MP3", "MPEG layer 3", rate, 1 if data[3] >> 6 == 3 else 2, count * _frames_in_one(rate))


def from_first_frame(data: bytes) -> bytes:
    """Some taggers count their own length wrongly."""
    starts = (start.start() for start in _LAYER_3.finditer(data, 0, _MOST_JUNK))
    return data[next((at for at in starts if _walk(data, at, 3)[0] == 3), 0) :]


def _walk(data: bytes, at: int, most: int) -> tuple[int, int]:
    """How many frames follow one another from there, and their rate."""
    count = first_rate = 0
    while count < most and _LAYER_3.match(data, at):
        slower, third = _SLOWER[data[at + 1] >> 3 & 3], data[at + 2]
        rate = _RATES[third >> 2 & 3] // slower
        kilobits = (_KILOBITS_1 if slower == 1 else _KILOBITS_2)[third >> 4]
        first_rate = first_rate or rate
        if not rate or not kilobits or rate != first_rate:
            break
        at += _frames_in_one(rate) * kilobits * 125 // rate + (third >> 1 & 1)
        count += 1
    return count, first_rate


def _frames_in_one(rate: int) -> int:
    return 1152 if rate >= 32_000 else 576
