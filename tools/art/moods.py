"""The variants that Aurora and Reef blend in as a game goes on. They leave the blocks alone."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from side_amiga.formats.colors import RGB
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


def variant_files(sheet: Sheet, changes: Mapping[str, Sequence[Change]]) -> dict[str, bytes]:
    """A file for each name, with a row for each change. The sprites keep their colours."""
    own = sheet.used - indices_in(replace(sheet, explosion=()).sprites) - set(PENS)
    files = {}
    for name, rows in changes.items():
        stages = tuple(
            tuple(change(color) if entry in own else color for entry, color in enumerate(sheet.palette))
            for change in rows
        )
        files[f"variants/{name}.png"] = encode_variant(variant_of(sheet, stages))
    return files


def toned(codes: str, part: float = 1) -> Change:
    """Each colour goes `part` of the way to the ramp's colour for its lightness. Lamps stay lit."""
    tones = ramp(codes, 256)
    return lambda color: (
        color if color[0] > color[2] + 60 else between(color, tones[round(luma(color))], part)
    )


# A blend goes round by the hues between, since the straight way from green to red is grey.
AURORA = {
    "late": (
        toned("020414 082858 0C78B8 30D0F0 B8F8FF FFFFFF", 0.9),
        toned("030210 20145C 6C28B0 E050D0 FFB0F0 FFFFFF", 0.9),
    ),
    "danger": (
        toned("020214 141470 3848E0 80A0FF D8E0FF FFFFFF"),
        toned("040210 400C58 A818A0 FF50B8 FFB8E0 FFFFFF"),
        toned("04020C 4C0834 B81058 FF4870 FFB0A8 FFF8F0"),
        toned("040208 50081C B81428 FF5830 FFB070 FFF4E0"),
    ),
    "wave": (Adjustment(hue=-15, brightness=45).apply,),
    "Dawn": (toned("140C30 583070 D06080 FFB080 FFE8C0 FFFFFF", 0.9),),
}
_NIGHT = (toned("020310 080C30 101C58 20348C 3C68C0 A0E0F8"),)
REEF = {
    "late": _NIGHT,
    "danger": (
        toned("060218 180C50 381898 7030D0 C060F0 FFD0FF"),
        toned("0C020C 300820 70102C C02830 FF7040 FFE0A0"),
    ),
    "wave": (toned("081434 10587C 20B8C0 90F8E0 E8FFF4 FFFFFF", 0.8),),
    "Night": _NIGHT,
    "Lagoon": (Adjustment(hue=-32, brightness=4).apply,),
}
