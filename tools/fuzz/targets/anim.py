"""Deluxe Paint's animations, and a plain writer to make them with."""

import struct
from collections.abc import Sequence
from itertools import groupby

from side_amiga.formats import ilbm
from side_amiga.formats.colors import greys, palette_bytes
from side_amiga.formats.iff import read_form, write_form
from side_amiga.formats.ilbm.body import interleaved_planes
from side_amiga.formats.ilbm.reader import header_and_body
from side_amiga.formats.picture import Picture
from tools.fuzz.targets import pictures

run = pictures.run


def animation(frames: Sequence[Picture], brush: bool = False, method: int = 5) -> bytes:
    """At 20 frames a second, with no DPAN chunk. The frames may be up to 127 pixels high."""
    files = [ilbm.encode(frame) for frame in frames]
    header = header_and_body(read_form(files[0]))[0]
    planes = [interleaved_planes(*header_and_body(read_form(file))) for file in files]
    forms = [files[0]]
    for number in range(1, len(frames)):
        starts, body = [0] * 16, b""
        for plane, pair in enumerate(zip(planes[max(0, number - 2 + brush)], planes[number], strict=True)):
            starts[plane] = 64 + len(body)
            for x in range((header.width + 7) // 8):
                body += _column(pair[0][x :: header.row_bytes], pair[1][x :: header.row_bytes], brush)
        chunks = [(b"ANHD", struct.pack(">B13xIBxI16x", method, 3, brush, 2 * brush))]
        if frames[number].palette != frames[number - 1].palette:
            chunks.append((b"CMAP", palette_bytes(frames[number].palette)))
        forms.append(write_form(b"ILBM", [*chunks, (b"DLTA", struct.pack(">16I", *starts) + body)]))
    return write_form(b"ANIM", [(b"FORM", form[8:]) for form in forms])


def _column(before: bytes, after: bytes, xor: bool) -> bytes:
    runs = []
    for same, pairs in groupby(zip(before, after, strict=True), lambda pair: pair[0] == pair[1]):
        new = bytes(old ^ now if xor else now for old, now in pairs)
        if same:
            runs.append(bytes([len(new)]))
        else:
            runs.append(
                bytes([0, len(new), new[0]]) if len(set(new)) == 1 else bytes([0x80 | len(new)]) + new
            )
    return bytes([len(runs)]) + b"".join(runs)


def seeds() -> list[bytes]:
    frames = [Picture(9, 4, bytes(at * at // step % 4 for at in range(36)), greys(4)) for step in (1, 5, 90)]
    return [animation(frames + frames[:2]), animation(frames + frames[:1], brush=True)]
