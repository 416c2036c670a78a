"""Adobe's swatch files: Swatch Exchange (`.ase`) and Photoshop's own (`.aco`)."""

import colorsys
import struct

from side_amiga.base.errors import SideError, Warn
from side_amiga.base.i18n import _
from side_amiga.formats.colors import RGB, Palette
from side_amiga.formats.palettes import models

EXCHANGE = b"ASEF"

Swatch = tuple[int, int, int, int, int]
"""One colour of an `.aco`: its colour model and four words."""

_BLOCK = struct.Struct(">HI")
_COLOR_BLOCK = 1  # the others open and close groups
_SWATCH = struct.Struct(">5H")
_RGB, _HSB, _CMYK, _LAB, _GREY = 0, 1, 2, 7, 8


def decode_exchange(data: bytes, warn: Warn) -> Palette:
    found = []
    try:
        at = 12
        for _block in range(struct.unpack_from(">I", data, 8)[0]):
            kind, size = _BLOCK.unpack_from(data, at)
            block, at = data[at + _BLOCK.size : at + _BLOCK.size + size], at + _BLOCK.size + size
            if kind == _COLOR_BLOCK:
                start = 2 + 2 * int.from_bytes(block[:2])  # after the name
                (model,) = struct.unpack_from("4s", block, start)
                found.append((model, _exchanged(model.upper(), block[start + 4 :])))
    except struct.error as error:
        raise SideError(_("the palette is cut off")) from error
    colors = tuple(color for _model, color in found if color)
    rough = ["CMYK" for model, _color in found if model == b"CMYK"]
    models.warn_of_models(rough, len(found) - len(colors), warn)
    return colors


def photoshop_swatches(data: bytes) -> list[Swatch] | None:
    """An `.aco` has no signature, so None unless its lengths add up.

    Version 1 is bare swatches, and may be followed by the same as version 2, which adds their names.
    """
    version, count = int.from_bytes(data[:2]), int.from_bytes(data[2:4])
    if version == 1 and count and len(data) >= (end := 4 + count * _SWATCH.size):
        adds_up = data[end : end + 4] in (b"", b"\0\2" + data[2:4])
        return list(_SWATCH.iter_unpack(data[4:end])) if adds_up else None
    if version != 2 or not count:
        return None
    swatches: list[Swatch] = []
    at = 4
    while len(swatches) < count and at + _SWATCH.size + 4 <= len(data):
        swatches.append(_SWATCH.unpack_from(data, at))
        at += _SWATCH.size + 4 + 2 * int.from_bytes(data[at + _SWATCH.size : at + _SWATCH.size + 4])
    adds_up = len(swatches) == count and at <= len(data) and data[at : at + 4] in (b"", b"8BIM")
    return swatches if adds_up else None


def decode_swatches(swatches: list[Swatch], warn: Warn) -> Palette:
    colors = tuple(filter(None, map(_swatch_color, swatches)))
    rough = ["CMYK" for model, *_words in swatches if model == _CMYK]
    models.warn_of_models(rough, len(swatches) - len(colors), warn)
    return colors


def _exchanged(model: bytes, levels: bytes) -> RGB | None:
    match model:
        case b"RGB ":
            return models.from_rgb(struct.unpack_from(">3f", levels))
        case b"GRAY":
            return models.from_rgb(struct.unpack_from(">f", levels) * 3)
        case b"CMYK":
            return models.from_cmyk(*struct.unpack_from(">4f", levels))
        case b"LAB ":
            return models.from_lab(*struct.unpack_from(">3f", levels))
    return None


def _swatch_color(swatch: Swatch) -> RGB | None:
    model, *words = swatch
    if model == _RGB:
        return words[0] >> 8, words[1] >> 8, words[2] >> 8
    if model == _HSB:
        return models.from_rgb(colorsys.hsv_to_rgb(*(word / 0xFFFF for word in words[:3])))
    if model == _CMYK:  # 0 is full ink
        return models.from_cmyk(*(1 - word / 0xFFFF for word in words))
    if model == _LAB:
        a, b = ((word - (word >> 15 << 16)) / 100 for word in words[1:3])
        return models.from_lab(words[0] / 10_000, a, b)
    if model == _GREY:  # an amount of black
        return models.from_rgb([1 - words[0] / 10_000] * 3)
    return None  # a number in an ink maker's book
