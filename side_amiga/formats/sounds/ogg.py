"""The pages of an Ogg Vorbis or Opus file."""

import re
import struct
import zlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.sounds.recording import Recording, read_comments, write_comments

_PAGE = struct.Struct("<4sxBqIIIB")  # mark, flags, frames so far, stream, number, checksum, count of segments
_CHECKSUM = slice(22, 26)
_CONTINUED = 1  # a flag: the page begins in the middle of a packet
_FULL = 255  # a segment of this length does not end its packet
_LOOP_END = re.compile(rb"LOOP[-_]?(END|LENGTH)=", re.IGNORECASE)
_LOOP_TAG = re.compile(rb"LOOP[-_]?(START|END|LENGTH)=(\d{1,18})", re.IGNORECASE)
_OPUS_RATE = 48_000
_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))

Change = Callable[[list[bytes]], list[bytes]]


class _Page(NamedTuple):
    flags: int
    frames: int
    stream: int
    number: int
    lengths: bytes
    """The length of each of its segments."""
    body: bytes
    stored: bytes = b""

    @property
    def is_whole(self) -> bool:
        return len(self.body) == sum(self.lengths)

    @property
    def is_intact(self) -> bool:
        return checksum(self.stored) == int.from_bytes(self.stored[_CHECKSUM], "little")

    def encode(self) -> bytes:
        page = bytearray(_PAGE.pack(b"OggS", *self[:4], 0, len(self.lengths)) + self.lengths + self.body)
        page[_CHECKSUM] = checksum(bytes(page)).to_bytes(4, "little")
        return bytes(page)


def is_ogg(data: bytes) -> bool:
    return data.startswith(b"OggS")


def describe(data: bytes) -> Recording:
    """Describes the first stream of sound, but counts the length of all that are chained to it."""
    streams: dict[int, Recording | None] = {}
    lengths: dict[int, float] = {}
    for page in _pages(data):
        # The mixer skips a bad page of sound, but can do nothing without the headers before the first.
        if not lengths and not page.is_intact:
            raise _damaged()
        if page.stream not in streams:
            streams[page.stream] = _stream(page.body)
        if (stream := streams[page.stream]) and page.frames > 0 and page.is_whole:
            lengths[page.stream] = max(lengths.get(page.stream, 0), page.frames / stream.rate)
    if not lengths or not (first := streams[next(iter(lengths))]):
        raise _damaged()
    return first._replace(frames=round(sum(lengths.values()) * first.rate))


def for_mixer(data: bytes) -> bytes:
    """The mixer ignores a loop that ends after the sound does, and many editors end it a sample late."""
    if not _LOOP_END.search(data) or len(streams := _sound_streams(data)) != 1:
        return data
    pages = streams[0]
    unplayed = int.from_bytes(pages[0].body[10:12], "little") if pages[0].body.startswith(b"Opus") else 0
    frames = max(page.frames for page in pages) - unplayed

    def within_the_sound(comments: list[bytes]) -> list[bytes]:
        found = {tag[1].upper(): int(tag[2]) for tag in map(_LOOP_TAG.fullmatch, comments) if tag}
        start = found.get(b"START", 0)
        end = found.get(b"END") or start + found.get(b"LENGTH", 0)
        return [b"LOOPSTART=%d" % start, b"LOOPEND=%d" % frames] if end > frames else comments

    return with_comments(data, within_the_sound)


def with_comments(data: bytes, change: Change) -> bytes:
    """Only its streams of sound, one after another, each with its tags changed."""
    return b"".join(page.encode() for pages in _sound_streams(data) for page in _retagged(pages, change))


def _sound_streams(data: bytes) -> list[list[_Page]]:
    streams: list[list[_Page]] = []
    current: dict[int, list[_Page]] = defaultdict(list)
    for page in _pages(data):
        if _stream(page.body):  # two files that are joined may give their streams the same number
            current[page.stream] = []
            streams.append(current[page.stream])
        if page.is_intact:
            current[page.stream].append(page)
    return [pages for pages in streams if pages]


def _pages(data: bytes) -> Iterator[_Page]:
    at = pages = 0
    while data.startswith(b"OggS", at) and at + _PAGE.size <= len(data):
        if (pages := pages + 1) > limits.CHUNKS:
            raise _damaged()
        _mark, flags, frames, stream, number, _checksum, segments = _PAGE.unpack_from(data, at)
        start, body = at, at + _PAGE.size + segments
        lengths = data[body - segments : body]
        at = body + sum(lengths)
        yield _Page(flags, frames, stream, number, lengths, data[body:at], data[start:at])


def _retagged(pages: list[_Page], change: Change) -> Iterator[_Page]:
    """The tags are the packet that begins the second page. With a cover picture, it takes many pages."""
    first, *rest = pages
    count = next((n for n, page in enumerate(rest, 1) if page.lengths.strip(bytes([_FULL]))), None)
    if count is None:
        raise _damaged()
    last, body = rest[count - 1], b"".join(page.body for page in rest[:count])
    # These are the segments of the packets that follow the tags on their last page.
    others = last.lengths.lstrip(bytes([_FULL]))[1:]
    end = len(body) - sum(others)
    mark, closing = (b"OpusTags", b"") if first.body.startswith(b"Opus") else (b"\x03vorbis", b"\1")
    packet = mark + write_comments(change(read_comments(body[len(mark) : end]))) + closing
    lengths = bytes([_FULL] * (len(packet) // _FULL) + [len(packet) % _FULL]) + others
    body = packet + body[end:]
    yield first
    number, flags = first.number, 0
    while lengths:
        own, lengths = lengths[:_FULL], lengths[_FULL:]
        number, frames = number + 1, 0 if lengths else last.frames
        yield _Page(flags, frames, first.stream, number % 2**32, own, body[: sum(own)])
        body, flags = body[sum(own) :], _CONTINUED * (own[-1] == _FULL)
    for page in rest[count:]:
        yield page._replace(number=(page.number + number - last.number) % 2**32)


def checksum(page: bytes) -> int:
    """zlib's CRC seen in a mirror, and without its inversions."""
    blanked = page[: _CHECKSUM.start] + bytes(4) + page[_CHECKSUM.stop :]
    crc = zlib.crc32(blanked.translate(_MIRRORED), 0xFFFFFFFF) ^ 0xFFFFFFFF
    return int.from_bytes(crc.to_bytes(4, "little").translate(_MIRRORED))


def _stream(packet: bytes) -> Recording | None:
    if packet.startswith(b"\x01vorbis") and (rate := int.from_bytes(packet[12:16], "little")):
        return Recording("Ogg", "Vorbis", rate, packet[11], 0)
    if packet.startswith(b"OpusHead") and len(packet) > 9:
        return Recording("Opus", "Opus", _OPUS_RATE, packet[9], 0)
    return None


def _damaged() -> SideError:
    return SideError(_("an Ogg file that is damaged or holds no Vorbis or Opus sound"))
