"""The variants that Aurora and Reef blend in as a game goes on. They leave the blocks alone."""

from collections.abc import Callable, Mapping
from dataclasses import replace

from side_amiga.formats.picture import RGB
from side_amiga.imaging.adjust import Adjustment
from side_amiga.imaging.color import between
from side_amiga.imaging.dither import luma
from side_amiga.imaging.entries import indices_in
from side_amiga.sheet.loading import Sheet
from side_amiga.sheet.pens import PENS
from side_amiga.sheet.variants import encode_variant, variant_of
from tools.art.paint import ramp

Change = Callable[[RGB], RGB]

TOOLTYPES = {f"VARIANT_{name.upper()}": f"variants/{name}.png" for name in ("late", "danger", "wave")}


def variant_files(sheet: Sheet, changes: Mapping[str, Change]) -> dict[str, bytes]:
    """A file for each name. What the blocks, the frame and the pointer are painted with stays."""
    own = sheet.used - indices_in(replace(sheet, explosion=()).sprites) - set(PENS)
    files = {}
    for name, change in changes.items():
        palette = tuple(change(color) if entry in own else color for entry, color in enumerate(sheet.palette))
        files[f"variants/{name}.png"] = encode_variant(variant_of(sheet, (palette,)))
    return files


def toned(codes: str, part: float = 1) -> Change:
    """Each colour goes `part` of the way to the ramp's colour for its lightness. Lamps stay lit."""
    tones = ramp(codes, 256)
    return lambda color: (
        color if color[0] > color[2] + 60 else between(color, tones[round(luma(color))], part)
    )


AURORA = {
    "late": toned("030210 20145C 6C28B0 E050D0 FFB0F0 FFFFFF", 0.9),
    "danger": toned("040208 50081C B81428 FF5830 FFB070 FFF4E0"),
    "wave": Adjustment(hue=-15, brightness=45).apply,
    "Dawn": toned("140C30 583070 D06080 FFB080 FFE8C0 FFFFFF", 0.9),
}
_NIGHT = toned("020310 080C30 101C58 20348C 3C68C0 A0E0F8")
REEF = {
    "late": _NIGHT,
    "danger": toned("0C020C 300820 70102C C02830 FF7040 FFE0A0"),
    "wave": toned("081434 10587C 20B8C0 90F8E0 E8FFF4 FFFFFF", 0.8),
    "Night": _NIGHT,
    "Lagoon": Adjustment(hue=-32, brightness=4).apply,
}
