"""The palette editor's draft."""

from contextlib import suppress

from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset
from side_amiga.imaging.document import PaletteDocument
from side_amiga.scenes.workshop.palette_editor import drafts
from side_amiga.scenes.workshop.palette_editor.layers import Work
from side_amiga.sheet.recolor.coloring import Coloring
from side_amiga.sheet.variants import Variant

_BLUE = 0x12, 0x34, 0x56


def seeds() -> list[bytes]:
    palette = PaletteDocument(((255, 255, 255), (0, 0, 0))).pinned(_BLUE, (0, 0, 0))
    variant = Variant(((70, 70, 70),), ((_BLUE,),))
    coloring = Coloring(variant, label_color=(255, 0, 0), cycling="BLEND", palette=palette)
    return [drafts.encode(Work(coloring, "Night"), Work(Coloring()))]


def run(data: bytes) -> None:
    with suppress(SideError):
        drafts.decode(Asset("draft", data), Work(Coloring()))
