"""The list of where packs' copies came from."""

from pathlib import Path

from side_amiga.packs import masters


def run(data: bytes) -> None:
    if known := masters.decode(data):
        assert masters.decode(masters.encode(known)) == known


def seeds() -> list[bytes]:
    return [masters.encode({Path("/packs/mine/a.png"): masters.Master(Path("/décor/a.png"), "1 2", ("00",))})]
