"""The door to the readers that a start seldom needs. Each is imported when a file of its kind turns up.

Behind it lie Pillow's plugins, ImageCms, zipfile and xml, which together take longer than a first frame.
"""

from importlib import import_module
from types import ModuleType

_OURS = {
    "PNG": "pictures.png_reader",
    "GIF": "pictures.gif",
    "PCX": "pictures.pcx",
    "PSD": "pictures.psd",
    "ORA": "pictures.layered",
    "KRA": "pictures.layered",
    "ASEPRITE": "aseprite",
    **dict.fromkeys(("JPEG", "WEBP", "AVIF", "TIFF", "BMP", "TGA"), "pictures.pillow"),
    "ICC": "pictures.profiles",
    "KPL": "palettes.krita",
}
_PILLOWS = {kind.upper(): kind for kind in ("Png", "Jpeg", "WebP", "Avif", "Tiff", "Bmp", "Tga")}

MODULES = (
    *(f"{__package__}.{name}" for name in _OURS.values()),
    *(f"PIL.{name}ImagePlugin" for name in _PILLOWS.values()),
)
"""For a packager, which cannot see imports by name."""


def reader(kind: str) -> ModuleType:
    return import_module(f"{__package__}.{_OURS[kind]}")


def pillow_class(kind: str) -> type:
    """`Image.open` would import four more plugins, and refuse a large photo before it could be reduced."""
    found: type = getattr(import_module(f"PIL.{_PILLOWS[kind]}ImagePlugin"), f"{_PILLOWS[kind]}ImageFile")
    return found
