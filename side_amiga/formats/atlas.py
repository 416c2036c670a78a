"""Where the sprites lie in a picture, by TexturePacker's or Aseprite's JSON, or by Starling's XML."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple
from xml.parsers import expat

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.base.text import decode_text, printable
from side_amiga.formats.picture import UNTIMED

SUFFIXES = (".json", ".xml")
ATLAS_BYTES = 8 * limits.MIB
MOST_REGIONS = 16384
MOST_TAGS = 1024
"""An atlas may have as many slices too."""
DIRECTIONS = ("forward", "reverse", "pingpong", "pingpong_reverse")
"""The ways that a tag can play, in the order of their numbers in an Aseprite file."""
LONGEST_SIDE = 16384

_LONGEST_NAME = 200
_MARK = re.compile(rb'<TextureAtlas[\s>]|"frames"\s*:\s*[\[{].{0,2000}?"frame"\s*:\s*\{', re.DOTALL)
_STRING_OR_COMMENT = re.compile(r"""("(?:[^"\\]|\\.)*+"?)|(?://|#)[^\n]*|/\*.*?(?:\*/|\Z)""", re.DOTALL)

Rect = tuple[int, int, int, int]
"""Left, top, width and height."""


class Region(NamedTuple):
    """One sprite, or one frame of one."""

    name: str
    rect: Rect
    """As it lies in the picture."""
    milliseconds: int = UNTIMED
    turned: bool = False
    """It was packed a quarter turn clockwise."""
    untrimmed: Rect | None = None
    """Where it lay in the sprite as that was drawn, and that sprite's size."""


class Tag(NamedTuple):
    """A named run of frames."""

    name: str
    frames: Sequence[int]
    """In the order of playing."""


class Slice(NamedTuple):
    """A named part of every frame."""

    name: str
    rects: Mapping[int, Rect]
    """By the frame from which each holds. Before the first, and where one has no size, there is none."""


class Atlas(NamedTuple):
    regions: Sequence[Region] = ()
    tags: Sequence[Tag] = ()
    slices: Sequence[Slice] = ()
    picture: str = ""
    """The name of the picture's file, without its folders."""


def is_atlas(data: bytes) -> bool:
    """Whether it begins like an atlas, though it may be damaged."""
    head = data[: 1 << 16].replace(b"\0", b"")  # as UTF-16 too
    return bool(re.match(rb"[\s\x80-\xff]*[<{/#]", head) and _MARK.search(head))


def tag_of(name: str, first: int, last: int, direction: str, count: int) -> Tag:
    """A tag within an animation of `count` frames. A ping-pong shows neither of its ends twice."""
    frames = range(max(0, first), min(last + 1, count))[:: -1 if direction.endswith("reverse") else 1]
    return Tag(name_of(name), (*frames, *frames[-2:0:-1]) if direction.startswith("pingpong") else frames)


def name_of(text: object) -> str:
    return printable(str(text or "")[:_LONGEST_NAME].strip())


def check_marks(count: int) -> None:
    if count > MOST_TAGS:
        raise SideError(_("it has over {count} tags or slices").format(count=MOST_TAGS))


def text_of(data: bytes) -> str:
    """Its XML, or its JSON without the comments that people add. Every line of JSON keeps its number."""
    text = decode_text(data)
    if text.lstrip().startswith("<"):
        return text.strip()
    return _STRING_OR_COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text).rstrip()


def decode(data: bytes) -> Atlas:
    if len(data) > ATLAS_BYTES:
        raise SideError(_("the atlas is over the limit of {size} MB").format(size=ATLAS_BYTES // limits.MIB))
    text = text_of(data)
    try:
        atlas = _starling(text) if text.startswith("<") else _packed(json.loads(text))
    except SideError:
        raise
    except (json.JSONDecodeError, expat.error) as error:
        message = _("the atlas is cut off or damaged at line {line}")
        raise SideError(message.format(line=error.lineno)) from None
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError, RecursionError):
        raise SideError(_("the atlas is cut off or damaged")) from None
    if not 0 < len(atlas.regions) <= MOST_REGIONS:
        raise SideError(_("an atlas must hold from 1 to {count} sprites").format(count=MOST_REGIONS))
    return atlas._replace(picture=re.split(r"[/\\]", atlas.picture)[-1])


def _packed(whole: Any) -> Atlas:
    """Its frames are a list, or an object by their names. Phaser's are one level down."""
    meta = whole.get("meta", {})
    texture = whole["textures"][0] if "textures" in whole else whole
    frames = texture["frames"]
    if isinstance(frames, dict):
        regions = [_region(name, frame) for name, frame in frames.items()]
    else:
        regions = [_region(frame.get("filename", ""), frame) for frame in frames]
    runs, animations, slices = meta.get("frameTags", ()), whole.get("animations", {}), meta.get("slices", ())
    check_marks(max(len(runs) + len(animations), len(slices)))
    numbers = {region.name: number for number, region in enumerate(regions)}
    tags = [
        tag_of(run["name"], run["from"], run["to"], run.get("direction", ""), len(frames)) for run in runs
    ]
    tags += (Tag(name_of(name), [numbers[name_of(n)] for n in names]) for name, names in animations.items())
    slices = [
        Slice(name_of(each["name"]), {int(key["frame"]): _rect_in(key["bounds"]) for key in each["keys"]})
        for each in slices
    ]
    return Atlas(regions, tags, slices, name_of(texture.get("image") or meta.get("image", "")))


def _region(name: str, frame: Any) -> Region:
    """A turned frame's size is given as it was before the turn."""
    x, y, width, height = _rect_in(frame["frame"])
    turned, untrimmed = bool(frame.get("rotated")), None
    if "sourceSize" in frame and "spriteSourceSize" in frame:
        untrimmed = _rect_in(frame["spriteSourceSize"] | frame["sourceSize"])
    rect = (x, y, height, width) if turned else (x, y, width, height)
    return Region(name_of(name), rect, max(1, int(frame.get("duration") or UNTIMED)), turned, untrimmed)


def _starling(text: str) -> Atlas:
    elements: list[tuple[str, dict[str, str]]] = []
    parser = expat.ParserCreate("utf-8")
    parser.StartElementHandler = lambda name, attributes: elements.append((name, attributes))
    parser.EntityDeclHandler = _refuse_entity
    parser.Parse(text, True)
    regions = [_sub_texture(attributes) for name, attributes in elements if name == "SubTexture"]
    return Atlas(regions, picture=name_of(elements[0][1].get("imagePath", "")))


def _refuse_entity(*_declaration: object) -> None:
    raise ValueError  # no packer writes any, and a few lines of them can fill the memory


def _sub_texture(given: Mapping[str, str]) -> Region:
    untrimmed = None
    if float(given.get("frameWidth", 0)):
        x, y, width, height = _rect(*(given.get(f"frame{key}", 0) for key in ("X", "Y", "Width", "Height")))
        untrimmed = -x, -y, width, height
    rect = _rect(*(given[key] for key in ("x", "y", "width", "height")))
    return Region(name_of(given.get("name", "")), rect, UNTIMED, given.get("rotated") == "true", untrimmed)


def _rect_in(given: Any) -> Rect:
    return _rect(*(given[key] for key in "xywh"))


def _rect(*numbers: Any) -> Rect:
    x, y, width, height = (round(float(number)) for number in numbers)
    if min(width, height) < 0 or max(abs(x), abs(y), width, height) > LONGEST_SIDE:
        raise ValueError
    return x, y, width, height
