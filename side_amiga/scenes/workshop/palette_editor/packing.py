"""What a pack needs in order to look like the palette editor's screen."""

from collections.abc import Sequence
from dataclasses import replace
from io import BytesIO

from side_amiga.base.errors import ignore
from side_amiga.base.files import Asset
from side_amiga.formats import ilbm, palettes, pictures
from side_amiga.formats.picture import Palette, Picture
from side_amiga.scenes.workshop.palette_editor.version import Version
from side_amiga.sheet.build.compose import ALPHA
from side_amiga.sheet.geometry import BLOCKS, FRAMES, PIXEL
from side_amiga.sheet.loading import CLEAR, Motion, Piece, Sheet, Timing, sheet_from_picture
from side_amiga.tooltypes.values import Value

_BLOCKS = "edited-blocks"


def as_files(version: Version, dither: str) -> tuple[dict[str, Value | Asset], dict[str, bytes]]:
    """Its tooltypes, and the files of a folder that one of them may name."""
    values: dict[str, Value | Asset] = {}
    if version.original:  # its pens cannot be in a sheet file, so they come back by way of PALETTE
        values = {"PALETTE": Asset("edited.gpl", palettes.encode(version.colors, ".gpl")), "DITHER": dither}
        if version == Version.of(version.sheet, version.original):  # the art can stay as it was drawn
            version = Version.of(version.original)
    picture = replace(sheet_from_picture(version.picture, ignore).picture, aspect=PIXEL)
    values["PICTURE"] = Asset("edited.iff", ilbm.encode(picture))
    sheet, films = version.sheet, {}
    for key, piece in (("FRAME", sheet.frame), ("POINTER", sheet.pointer)):
        if piece:
            values[key] = Asset(f"edited-{key.lower()}.png", _still(piece, version.palette))
    if _is_timed(sheet):
        explosion = Motion(sheet.explosion, sheet.explosion_timing)
        values["EXPLOSION"] = Asset("edited-explosion.png", _film(explosion, version.palette))
    if any(sheet.motions):
        values["BLOCKS"] = _BLOCKS
        for number, (block, motion) in enumerate(zip(sheet.blocks, sheet.motions, strict=True), 1):
            films[f"{_BLOCKS}/{number}.png"] = _film(
                motion or Motion((block,), Timing((1,))), version.palette
            )
    return values, films


def _is_timed(sheet: Sheet) -> bool:
    """Whether its explosion is other than a sheet's eight even frames."""
    even = len(sheet.explosion) == len(FRAMES) and len(set(sheet.explosion_timing.milliseconds)) == 1
    return not even and len(set(sheet.explosion)) > 1


def _still(piece: Piece, palette: Palette) -> bytes:
    (width, height), pixels = piece
    if CLEAR not in pixels:  # or a solid pointer's colour would be taken for see-through
        height, pixels = height + 1, pixels + bytes([CLEAR] * width)
    return pictures.encode_png(
        Picture(width, height, pixels, palette, alpha=pixels.translate(ALPHA), aspect=PIXEL)
    )


def _film(motion: Motion, palette: Palette) -> bytes:
    """An animated PNG, for what a sheet has no room for."""
    first, *rest = (Picture(*BLOCKS[0].size, frame, palette).to_image() for frame in motion.frames)
    times: Sequence[int] | int = list(motion.timing.milliseconds) if rest else 0
    file = BytesIO()
    first.save(file, "PNG", save_all=bool(rest), append_images=rest, duration=times, transparency=CLEAR)
    return file.getvalue()
