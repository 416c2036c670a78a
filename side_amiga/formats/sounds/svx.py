"""IFF 8SVX samples: plain or delta-packed, mono or stereo, in one octave or several."""

import struct
import zlib
from array import array
from typing import NamedTuple

from PIL import Image

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats import iff

HEADER = struct.Struct(">IIIHBBI")  # one-shot, repeat, samples a cycle, rate, octaves, packing, volume
FULL_VOLUME = 0x10000
PACKINGS = ("none", "fibonacci", "exponential")

PAULA_SECONDS = 16

_PAULA_RATES = 55, 28_603  # the PAL clock over the longest and the shortest period
_PAULA_FRAMES = 2 * 0xFFFF  # it counts a sample's length in words
_PIECE = 1 << 20
_STEREO = (6).to_bytes(4)
_DELTAS = {
    "fibonacci": (-34, -21, -13, -8, -5, -3, -2, -1, 0, 1, 2, 3, 5, 8, 13, 21),
    "exponential": (-128, -64, -32, -16, -8, -4, -2, -1, 0, 1, 2, 4, 8, 16, 32, 64),
}


class Sample(NamedTuple):
    rate: int
    tracks: tuple[bytes, ...]  # each channel as stored, so that a long one can be refused unexpanded
    packing: str
    one_shot: int
    repeat: int
    octaves: int
    volume: float
    name: str

    @property
    def channels(self) -> int:
        return len(self.tracks)

    @property
    def frames(self) -> int:
        """What the file holds, whatever its header counts."""
        stored = len(self.tracks[0])
        return stored if self.packing == "none" else 2 * max(0, stored - 2)

    @property
    def note_frames(self) -> int:
        """The length of one note. An instrument repeats it in each lower octave, after the first."""
        counted = self.one_shot + self.repeat
        return min(counted, self.frames) if self.octaves > 1 and counted else self.frames

    def pcm(self, frames: int | None = None) -> bytes:
        """Signed bytes, left and right interleaved: all of them, or the first `frames`."""
        frames = self.frames if frames is None else frames
        out = bytearray(frames * self.channels)
        for channel, track in enumerate(self.tracks):
            plain = track if self.packing == "none" else _expand(track[: frames // 2 + 3], self.packing)
            out[channel :: self.channels] = plain[:frames].ljust(frames, b"\0")
        return bytes(out)


def is_sample(data: bytes) -> bool:
    return iff.form_kind(data) == b"8SVX"


def decode(data: bytes) -> Sample:
    if not is_sample(data):
        raise SideError(_("not an 8SVX sample"))
    form = iff.read_form(data)
    header, body = form.first(b"VHDR") or b"", form.first(b"BODY") or b""
    if len(header) < HEADER.size:
        raise SideError(_("an 8SVX sample whose header is missing or cut off"))
    one_shot, repeat, _cycle, rate, octaves, code, volume = HEADER.unpack_from(header)
    if code >= len(PACKINGS):
        raise SideError(_("an 8SVX sample packed in an unknown way ({code})").format(code=code))
    if not rate:
        raise SideError(_("an 8SVX sample whose rate is 0"))
    octaves = max(1, octaves)
    tracks: tuple[bytes, ...] = (body,)
    if (form.first(b"CHAN") or b"")[:4] == _STEREO:
        counted = (one_shot + repeat) * (2**octaves - 1)
        tracks = _sides(body, counted // 2 + 2 if code else counted, form.cut_off)
    # Writers also store 0, FFFFFFFF and the hardware's 64 for "as loud as it is".
    loudness = volume / FULL_VOLUME if 64 < volume < FULL_VOLUME else 1.0
    name = (form.first(b"NAME") or b"").partition(b"\0")[0].decode("latin-1").strip()
    sample = Sample(rate, tracks, PACKINGS[code], one_shot, repeat, octaves, loudness, name)
    if not sample.frames:
        raise SideError(_("an 8SVX sample with no sound in it"))
    if sample.frames * sample.channels > limits.FILE_BYTES:
        message = _("larger than the limit of {size} MiB once unpacked")
        raise SideError(message.format(size=limits.FILE_BYTES // limits.MIB))
    return sample


def encode(pcm: bytes, rate: int, name: str = "") -> bytes:
    """A plain mono one-shot of signed bytes."""
    header = HEADER.pack(len(pcm), 0, 0, rate, 1, 0, FULL_VOLUME)
    named = [iff.Chunk(b"NAME", name.encode("latin-1"))] if name else []
    return iff.write_form(b"8SVX", [iff.Chunk(b"VHDR", header), *named, iff.Chunk(b"BODY", pcm)])


def for_paula(pcm: bytes, rate: int, channels: int, width: int, volume: float = 1) -> bytes:
    """Signed frames of any rate as an 8SVX that an Amiga plays in one go. A long one gets a lower rate."""
    frames = max(1, min(len(pcm) // (channels * width), PAULA_SECONDS * rate))
    new_rate = max(_PAULA_RATES[0], min(rate, _PAULA_RATES[1], _PAULA_FRAMES * rate // frames))
    # As a picture with a column for each channel, one resize both mixes and resamples.
    sound = Image.frombytes(
        "F", (channels, frames), pcm.ljust(channels * width, b"\0"), "raw", f"F;{8 * width}S"
    )
    sound = sound.resize((1, max(1, frames * new_rate // rate)), Image.Resampling.LANCZOS)
    gain = volume / 256 ** (width - 1)
    levels = array("b", (max(-128, min(127, round(level * gain))) for level in array("f", sound.tobytes())))
    return encode(levels.tobytes() + bytes(len(levels) % 2), new_rate)


def _sides(body: bytes, counted: int, cut_off: bool) -> tuple[bytes, bytes]:
    """All of the left, then all of the right. If the end is missing, only the header knows the middle."""
    middle = len(body) // 2
    if cut_off and middle < counted < len(body):
        middle = counted
    return body[:middle], body[middle : 2 * middle]


def _expand(track: bytes, packing: str) -> bytes:
    """A pad byte, a starting value, then a step in each nibble, the high one first."""
    if len(track) < 3:
        return b""
    deltas = _DELTAS[packing]
    steps = bytearray(2 * (len(track) - 2))
    steps[0::2] = track[2:].translate(bytes(deltas[byte >> 4] & 255 for byte in range(256)))
    steps[1::2] = track[2:].translate(bytes(deltas[byte & 15] & 255 for byte in range(256)))
    return _running_sums(track[1], steps)


def _running_sums(start: int, steps: bytearray) -> bytes:
    """The sums wrap round at 256. Undoing PNG's filter 1 on a row is this very sum, so Pillow does it."""
    pieces = []
    for at in range(0, len(steps), _PIECE):
        row = bytes((1, start)) + steps[at : at + _PIECE]
        sums = Image.frombytes("L", (len(row) - 1, 1), zlib.compress(row, 0), "zip", "L")
        pieces.append(sums.tobytes()[1:])
        start = pieces[-1][-1]
    return b"".join(pieces)
