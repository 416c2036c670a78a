"""What the headers of a WAV, Ogg, MP3 or FLAC file say. The mixer does the decoding."""

from typing import NamedTuple

from side_amiga.base import limits

MOST_CHANNELS = 8  # the mixer's own limit
HIGHEST_RATE = 768_000


class Recording(NamedTuple):
    """What a sound file's header says of it."""

    format: str  # WAV, Ogg, Opus, MP3 or FLAC; in lower case, the suffix that the mixer knows it by
    compression: str
    rate: int
    channels: int
    frames: int

    @property
    def seconds(self) -> float:
        return self.frames / self.rate


def without_id3(data: bytes) -> bytes:
    """Taggers put their block, with perhaps a picture, in front of an MP3 and even of a FLAC."""
    size = data[6:10]
    if data[:4] not in (b"ID3\2", b"ID3\3", b"ID3\4") or len(size) < 4 or max(size) > 127:
        return data
    footer = 10 if data[5] & 0x10 else 0
    length = sum(byte << 7 * place for place, byte in enumerate(reversed(size)))
    return data[10 + length + footer :].lstrip(b"\0")


def read_comments(block: bytes) -> list[bytes]:
    """Each `NAME=value` of an Ogg's or a FLAC's tags, as far as they are whole."""
    at = 4 + int.from_bytes(block[:4], "little")  # after the encoder's name
    count, at = int.from_bytes(block[at : at + 4], "little"), at + 4
    comments = []
    for _comment in range(min(count, limits.CHUNKS)):
        start = at + 4
        if (at := start + int.from_bytes(block[at:start], "little")) > len(block):
            break
        comments.append(block[start:at])
    return comments


def write_comments(comments: list[bytes]) -> bytes:
    texts = (len(text).to_bytes(4, "little") + text for text in comments)
    return b"".join([bytes(4), len(comments).to_bytes(4, "little"), *texts])
