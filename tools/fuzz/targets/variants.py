"""A variant, read and laid over a sheet."""

from contextlib import suppress
from functools import cache

from side_amiga.base.errors import SideError, ignore
from side_amiga.base.files import Asset, read_asset
from side_amiga.base.folders import bundled_sheet
from side_amiga.formats import pictures
from side_amiga.formats.colors import Cycle
from side_amiga.formats.picture import Picture
from side_amiga.sheet.loading import Sheet, load_sheet
from side_amiga.sheet.recolor.coloring import Coloring
from side_amiga.sheet.variants import Variant, encode_variant, read_variant


@cache
def _art() -> Sheet:
    return load_sheet(read_asset(bundled_sheet()), ignore)


def seeds() -> list[bytes]:
    old = _art().palette[:24]
    indexed = Picture(4, 2, bytes(range(8)), old, (Cycle(4, 7, 999),))
    return [
        encode_variant(Variant(old, (old[::-1],), (Cycle(3, 12, 999),))),
        pictures.encode(indexed, ".iff"),
    ]


def run(data: bytes) -> None:
    with suppress(SideError):
        variant = read_variant(Asset("variant", data), staged=True)
        Coloring(variant, variant_late=variant).sheet(_art(), (0, 0))
