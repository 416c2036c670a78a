"""A linked pack: a small file in the packs folder that names the folder where an artist works.

It is no symbolic link, since Windows makes those only for administrators.
"""

import json
import re
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.disk import is_folder
from side_amiga.base.errors import SideError, errors_prefixed
from side_amiga.base.files import read_asset
from side_amiga.base.i18n import _
from side_amiga.base.text import decode_text

SUFFIX = ".sidelink"
_FORMAT, _VERSION = "side-link", 1
_IMPOSSIBLE = re.compile("[\0\ud800-\udc7f\udd00-\udfff]")  # the other surrogates are a name's odd bytes


def is_link(path: Path) -> bool:
    return path.suffix.lower() == SUFFIX and not is_folder(path)


def encode(target: Path) -> bytes:
    return json.dumps({"format": _FORMAT, "version": _VERSION, "path": str(target)}).encode() + b"\n"


def decode(data: bytes) -> Path:
    try:
        link = json.loads(decode_text(data))
    except (ValueError, RecursionError):
        link = None
    match link:
        case {"format": "side-link", "version": int(version)} if version > _VERSION:
            raise SideError(_("a link made by a newer version of Side"))
        case {"format": "side-link", "path": str(target)} if target and not _IMPOSSIBLE.search(target):
            return Path(target)
    raise SideError(_("a damaged link; delete it, and drop the folder on the window again"))


def follow(path: Path) -> Path:
    """Where a link leads. Any other path is itself."""
    if not is_link(path):
        return path
    data = read_asset(path, limits.TEXT_BYTES).data
    with errors_prefixed(path):
        return path.parent / decode(data)
