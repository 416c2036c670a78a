"""Cleaning a file to share it. What could be seen or heard before is the same afterwards."""

from contextlib import suppress

from side_amiga.base.errors import SideError
from side_amiga.formats import pictures
from side_amiga.formats.cleaning import cleaned
from tools.fuzz.targets import anim, aseprite, effect, pcx, psd
from tools.fuzz.targets import pictures as picture_files


def run(data: bytes) -> None:
    before = None
    with suppress(SideError):
        before = looks(data)
    try:
        clean = cleaned(data)
    except SideError:
        return
    if pictures.kind_of(data) in ("JPEG", "WEBP"):  # whose decoders make something of nearly any damage
        return
    assert before is None or (clean and looks(clean.data) == before)


def looks(data: bytes) -> list[object]:
    """Each frame's time, shape and visible pixels, with its palette and ranges."""
    found: list[object] = []
    for frame, milliseconds in zip(*pictures.decode_frames(data), strict=True):
        image = frame.to_image().convert("RGB")
        pixels = image.tobytes()
        if frame.alpha:
            mask = image.getchannel(0)
            mask.frombytes(frame.alpha)
            image.paste(0, mask=mask.point([255] + [0] * 255))
            pixels = image.tobytes() + frame.alpha
        found.append((milliseconds, frame.width, frame.aspect, frame.cycles, frame.palette, pixels))
    return found


def seeds() -> list[bytes]:
    return [seed for target in (picture_files, anim, aseprite, pcx, psd, effect) for seed in target.seeds()]
