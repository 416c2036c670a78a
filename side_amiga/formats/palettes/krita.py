"""Krita's `.kpl`: a zip, in which `colorset.xml` places each colour on a grid."""

from xml.etree.ElementTree import Element, ParseError, fromstring

from side_amiga.base import limits
from side_amiga.base.errors import Warn
from side_amiga.base.text import printable
from side_amiga.formats.colors import RGB, Palette
from side_amiga.formats.palettes import models
from side_amiga.formats.zip_documents import damaged, read_member

_CHANNELS = {"RGB": "rgb", "sRGB": "rgb", "Gray": "ggg", "CMYK": "cmyk", "Lab": "Lab"}


def decode(data: bytes, warn: Warn) -> Palette:
    """Row by row, and the named groups after the rest."""
    text = read_member(data, "KPL", "colorset.xml", limits.TEXT_BYTES) or b""
    try:
        root = fromstring(text)
        entries = [
            entry
            for group in (root, *root.findall("Group"))
            for entry in sorted(group.findall("ColorSetEntry"), key=_place)
        ]
        values = [value for entry in entries for value in entry if value.tag in _CHANNELS]
        old_lab = _is_old_lab([_levels(value) for value in values if value.tag == "Lab"])
        colors = tuple(_color(value, old_lab) for value in values)
    except (ParseError, ValueError, LookupError) as error:
        raise damaged("KPL") from error
    models.warn_of_models(filter(None, map(_rough_model, values)), max(0, len(entries) - len(values)), warn)
    return colors


def _place(entry: Element) -> tuple[int, int]:
    position = entry.find("Position")
    return (0, 0) if position is None else (int(position.attrib["row"]), int(position.attrib["column"]))


def _levels(value: Element) -> list[float]:
    return [float(value.attrib[name].replace(",", ".")) for name in _CHANNELS[value.tag]]


def _is_old_lab(colors: list[list[float]]) -> bool:
    """An older Krita has L, a and b run from 0 to 1, with grey at a half. No version says so."""
    in_range = all(0 <= level <= 1 for levels in colors for level in levels)
    return in_range and any(max(levels[1:]) > 0.1 for levels in colors)  # or it is a newer one's black


def _color(value: Element, old_lab: bool) -> RGB:
    levels = _levels(value)
    if value.tag == "CMYK":
        return models.from_cmyk(*levels)
    if value.tag == "Lab" and old_lab:
        return models.from_lab(levels[0], *(256 * level - 128 for level in levels[1:]))
    if value.tag == "Lab":
        return models.from_lab(levels[0] / 100, *levels[1:])
    linear = "-g10" in value.get("space", "")  # as Krita's own profiles are named: a gamma of 1.0
    return models.from_linear(levels) if linear else models.from_rgb(levels)


def _rough_model(value: Element) -> str | None:
    space = value.get("space", "sRGB")
    if value.tag == "RGB" and "srgb" not in space.lower().replace("srgbtrc", ""):
        return printable(space[:60])
    return value.tag if value.tag == "CMYK" else None
