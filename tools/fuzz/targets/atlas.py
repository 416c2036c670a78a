"""Atlases, by themselves and as the guide to a picture."""

import io
import json
from contextlib import suppress
from functools import cache

from PIL import Image

from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset
from side_amiga.formats import atlas
from side_amiga.sheet.geometry import CELL
from side_amiga.sheet.parts import read_part
from side_amiga.tooltypes.recipe import Recipe


@cache
def _picture() -> Asset:
    saved = io.BytesIO()
    Image.radial_gradient("L").resize((32, 32)).save(saved, "PNG")
    return Asset("fuzz.png", saved.getvalue())


def run(data: bytes) -> None:
    with suppress(SideError):
        found = atlas.decode(data)
        assert all(0 <= frame < len(found.regions) for tag in found.tags for frame in tag.frames)
    if atlas.is_atlas(data):
        with suppress(SideError):
            blocks = read_part("BLOCKS", [_picture(), Asset("fuzz.json", data)], Recipe()).value
            assert {frame.size for reel in blocks for frame in reel.frames} == {CELL}


def seeds() -> list[bytes]:
    rect = {"x": 1, "y": 2, "w": 8, "h": 6}
    frame = {"frame": rect, "rotated": True, "spriteSourceSize": rect, "sourceSize": {"w": 16, "h": 16}}
    meta = {
        "image": "a/fuzz.png",
        "frameTags": [{"name": "t", "from": 0, "to": 1, "direction": "pingpong"}],
        "slices": [{"name": name, "keys": [{"frame": 0, "bounds": rect}]} for name in "ab"],
    }
    return [
        json.dumps(
            {"frames": {"a1": frame, "a2": {"frame": rect}}, "animations": {"a": ["a2", "a1"]}}
        ).encode(),
        json.dumps({"frames": [frame | {"filename": "a", "duration": 40}, frame], "meta": meta}).encode(),
        b'<TextureAtlas imagePath="fuzz.png"><SubTexture name="a" x="0" y="0" width="9" height="8" '
        b'rotated="true" frameX="-1" frameY="-2" frameWidth="16" frameHeight="16"/></TextureAtlas>',
    ]
