"""A file in an archive, and the limits that hold for every kind of archive and for a pack's folder."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _

MOST_ENTRIES = 5 * limits.PACK_FILES  # with folders, and the litter that a pack does not count


class Member(NamedTuple):
    name: str  # with `/` between its parts, and not yet known to be harmless
    size: int
    read: Callable[[], bytes]  # takes about `size` bytes of memory, so check that first
    raw_name: bytes = b""  # where a zip does not say which code page it is in, so that `name` may be misspelt


def check_totals(files: int, size: int) -> None:
    if files > limits.PACK_FILES:
        raise too_many_files()
    if size > limits.PACK_BYTES:
        message = _("a pack may hold at most {size} MiB")
        raise SideError(message.format(size=limits.PACK_BYTES // limits.MIB))


def too_many_files() -> SideError:
    return SideError(_("a pack may hold at most {count} files").format(count=limits.PACK_FILES))


def as_utf8(name: str, read_as: str) -> str:
    """Finder, and archivers on Linux, write UTF-8 without saying so."""
    with suppress(UnicodeError):
        return name.encode(read_as).decode("utf-8")
    return name
