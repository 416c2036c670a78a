"""A linked pack's file."""

from contextlib import suppress
from pathlib import Path

from side_amiga.base.errors import SideError
from side_amiga.packs.library import links


def run(data: bytes) -> None:
    with suppress(SideError):
        links.decode(data)


def seeds() -> list[bytes]:
    return [links.encode(Path("/home/you/décor")), b'{"format": "side-link", "version": 2}']
