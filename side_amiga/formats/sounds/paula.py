"""The sound of an A1200, whose Paula holds each sample until the next and has in effect no filter.

The steps' overtones are the character of it. Those above hearing must go, or they fold back as wrong notes.
Python's integers do the arithmetic: one holds many samples side by side, each in a lane of bits of its own.
"""

import math
from array import array
from collections.abc import Iterator
from functools import lru_cache

RATE = 44_100
OVERSAMPLING = 6  # 8 measures no cleaner, and 4 too near the limit

# A step without its highest overtones overshoots. So both results are quieter, by this much.
SONG_HEADROOM = 64 / 48
EFFECT_HEADROOM = 2

_FRAME = 1 << 32  # two lanes of 16 bits; multiplying by it delays by a frame
_MEMORY = 3  # frames that `_low_pass` looks back

_EASY_RATE = 64_000  # from which SDL's short filter brings sound down to RATE cleanly
_CUTOFF = 20_000
_REACH = 16  # of the filter, each way, in frames of RATE
_UNIT = 2**31 // 128 // EFFECT_HEADROOM  # one step of an 8-bit sample, in a lane of 32 bits
_PIECE = 1 << 14  # short enough that other threads are not kept waiting
_FLIP_SIGN = bytes(byte ^ 128 for byte in range(256))


class Downsampler:
    """Takes unsigned 16-bit stereo at OVERSAMPLING times RATE, in pieces of any length, and gives signed."""

    def __init__(self) -> None:
        self._kept = b"\0\x80" * 2 * OVERSAMPLING * _MEMORY

    def __call__(self, unsigned: bytes) -> bytes:
        mixed = self._kept + unsigned
        count = len(mixed) // (4 * OVERSAMPLING)
        self._kept = mixed[4 * OVERSAMPLING * (count - _MEMORY) :]
        frames = array("I", mixed[: 4 * OVERSAMPLING * count])
        phases = [int.from_bytes(frames[phase::OVERSAMPLING], "little") for phase in range(OVERSAMPLING)]
        size = 4 * (count + _MEMORY)
        low_bits, signs = _lanes(63, size), _lanes(0x8000, size)
        # A lane's sum spills into the next. Less its remainder it divides evenly, and so falls back.
        remainders = (_low_pass([phase & low_bits for phase in phases]) + signs) & low_bits
        quotients = (_low_pass(phases) - remainders) >> 6
        centred = quotients + _lanes(0x2000, size)  # silence was at three quarters of 0x8000
        return (centred ^ signs).to_bytes(size, "little")[4 * _MEMORY : 4 * count]


def _low_pass(phases: list[int]) -> int:
    """Sums of three, at twice RATE, and then the half-band filter -1 0 5 8 5 0 -1. That makes 48 times."""
    early, late = phases[0] + phases[1] + phases[2], phases[3] + phases[4] + phases[5]
    return early * (-1 + 5 * _FRAME + 5 * _FRAME**2 - _FRAME**3) + late * (8 * _FRAME**2)


def held(signed: bytes, rate: int, channels: int) -> tuple[bytes, int]:
    """8-bit frames as 16-bit ones, and their new rate: RATE or more, and nothing in it above hearing."""
    repeats = RATE // rate if RATE % rate == 0 else math.ceil(_EASY_RATE / rate)
    steps = bytearray(len(signed) * repeats)
    for channel in range(channels):
        track = signed[channel::channels].translate(_FLIP_SIGN)
        for repeat in range(repeats):
            steps[repeat * channels + channel :: repeats * channels] = track
    return b"".join(_filtered(steps, _taps(rate * repeats), channels)), rate * repeats


@lru_cache(12)
def _lanes(value: int, size: int) -> int:
    return int.from_bytes(value.to_bytes(2, "little") * (size // 2), "little")


def _filtered(unsigned: bytearray, taps: list[int], channels: int) -> Iterator[bytes]:
    """Multiplying two rows of lanes is convolving them."""
    kernel = sum(tap << 32 * channels * place for place, tap in enumerate(taps))
    margin = (len(taps) - 1) * channels
    padded = b"\x80" * margin + unsigned + b"\x80" * margin
    for at in range(0, len(padded) - margin, _PIECE):
        piece = padded[at : at + margin + _PIECE]
        lanes = bytearray(4 * len(piece))
        lanes[::4] = piece
        count = len(piece) + margin
        # Silence goes to the middle of each lane, so that none borrows from the next; and a half rounds.
        middles = int.from_bytes((2**31 - 128 * sum(taps) + 2**15).to_bytes(4, "little") * count, "little")
        sums = (int.from_bytes(lanes, "little") * kernel + middles).to_bytes(4 * count, "little")
        whole = sums[4 * margin : 4 * len(piece)]
        out = bytearray(len(whole) // 2)
        out[0::2], out[1::2] = whole[2::4], whole[3::4].translate(_FLIP_SIGN)
        yield bytes(out)


def _taps(rate: int) -> list[int]:
    """What one held sample is through a Hann-windowed low-pass: the area under each frame's share of it."""
    reach = _REACH * rate // RATE

    def height(time: float) -> float:
        window = 1 + math.cos(math.pi * time / (reach + 1))
        return window * math.sin(math.tau * _CUTOFF / rate * time) / time

    within = [(part + 0.5) / 8 - 0.5 for part in range(8)]
    areas = [sum(height(frame + offset) for offset in within) for frame in range(-reach, reach + 1)]
    scale = _UNIT / sum(areas)
    return [round(area * scale) for area in areas]
