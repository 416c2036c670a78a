"""An atlas with only what says where the sprites lie. Packers add paths, layers' names and notes."""

import json
from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element, SubElement, fromstring, tostring

from side_amiga.formats import atlas

_ANY_NAME = "*"
_RECT = dict.fromkeys("xywh")
_FRAME = {
    **dict.fromkeys(("filename", "rotated", "trimmed", "duration")),
    **dict.fromkeys(("frame", "spriteSourceSize", "sourceSize"), _RECT),
}
_META = {
    "frameTags": dict.fromkeys(("name", "from", "to", "direction")),
    "slices": {"name": None, "keys": {"frame": None, "bounds": _RECT}},
}
_SUB_TEXTURE = (
    *("name", "x", "y", "width", "height", "rotated"),
    *("frameX", "frameY", "frameWidth", "frameHeight"),
)


def clean_atlas(data: bytes, picture: str | None) -> bytes:
    """`picture` is the name that its picture's file is to have."""
    own = atlas.decode(data).picture  # which refuses a damaged one, and XML with entities
    text = atlas.text_of(data)
    if text.startswith("<"):
        root = Element("TextureAtlas", imagePath=picture or own)
        for each in fromstring(text).iter("SubTexture"):
            SubElement(
                root, each.tag, {name: each.attrib[name] for name in _SUB_TEXTURE if name in each.attrib}
            )
        return tostring(root, "unicode").encode()
    whole = json.loads(text)
    frames = (whole["textures"][0] if "textures" in whole else whole)["frames"]
    kept = _kept(whole, {"animations": {_ANY_NAME: None}, "meta": _META})
    kept.setdefault("meta", {})["image"] = picture or own
    shape = {_ANY_NAME: _FRAME} if isinstance(frames, dict) else _FRAME
    return json.dumps({"frames": _kept(frames, shape), **kept}, indent=1).encode()


def _kept(value: Any, shape: Mapping[str, Any] | None) -> Any:
    """`shape` has the keys that stay, each with the shape of its value; None is a word or a number."""
    if isinstance(value, list):
        return [_kept(each, shape) for each in value]
    if not isinstance(value, dict):
        return value
    shape = shape or {}
    wanted = (key for key in value if key in shape or _ANY_NAME in shape)
    return {key: _kept(value[key], shape.get(key, shape.get(_ANY_NAME))) for key in wanted}
