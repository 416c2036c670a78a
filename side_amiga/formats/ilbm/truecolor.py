"""Pictures with more colours than entries: hold-and-modify, and palettes that change by the line."""

from side_amiga.base.worker import checkpoint
from side_amiga.formats.colors import Palette
from side_amiga.formats.iff import Form
from side_amiga.formats.ilbm.planes import interleave
from side_amiga.formats.ilbm.slices import Changes, line_changes

_BAND = 1 << 16  # pixels at a time
_HAM_CONTROL = (2, 3, 1)  # a pixel's top two bits when it modifies red, green, blue


def to_rgb(
    form: Form, indices: bytes, width: int, palette: Palette, ham_bits: int, half_brite: bool
) -> bytes:
    """`ham_bits` is the number of bits below a HAM pixel's two control bits, or 0 without HAM."""
    lines = line_changes(form, len(indices) // width)
    # The hardware starts a HAM row from colour 0. For SHAM we follow netpbm, which starts from black.
    black_border = bool(form.first(b"SHAM"))
    entries = 1 << ham_bits if ham_bits else 32 if half_brite else 256
    levels, holds = zip(*(_tables(control, ham_bits) for control in _HAM_CONTROL), strict=True)

    def change(changes: Changes) -> None:
        for entry, color in changes:
            if entry < entries:
                for table, level in zip(levels, color, strict=True):
                    table[entry] = level
                    if half_brite:
                        table[entry + 32] = level >> 1

    change(list(enumerate(palette)))
    bands = []
    step = width * max(1, _BAND // width)
    for top in range(0, len(indices), step):
        checkpoint()
        band = indices[top : top + step]
        rows: tuple[list[bytes], ...] = [], [], []
        for at in range(0, len(band), width):
            change(next(lines, []))
            for channel, table in zip(rows, levels, strict=True):
                if ham_bits:  # a pixel of the border, for the row's first to hold
                    channel.append(b"\0" if black_border else bytes(table[:1]))
                channel.append(band[at : at + width].translate(table))
        channels = [b"".join(channel) for channel in rows]
        if ham_bits:
            bordered = b"".join(b"\0" + band[at : at + width] for at in range(0, len(band), width))
            channels = [
                _hold(channel, bordered.translate(table), width)
                for channel, table in zip(channels, holds, strict=True)
            ]
        bands.append(interleave(channels))
    return b"".join(bands)


def _tables(control: int, bits: int) -> tuple[bytearray, bytes]:
    """For one channel, by pixel value: the level that it sets, and 255 if it keeps the level to its left."""
    levels = bytearray(256)
    if not bits:
        return levels, bytes(256)
    for value in range(1 << bits):
        levels[control << bits | value] = value << 8 - bits | value >> 2 * bits - 8
    return levels, bytes(0 if value >> bits in (0, control) else 255 for value in range(256))


def _hold(levels: bytes, holding: bytes, width: int) -> bytes:
    """Fill each holding pixel from its left, all at once: every round reaches twice as far as the last."""
    known, unknown = int.from_bytes(levels), int.from_bytes(holding)
    reach = 8
    while unknown:
        known |= known >> reach & unknown
        unknown &= unknown >> reach
        reach *= 2
    filled = bytearray(known.to_bytes(len(levels)))
    del filled[:: width + 1]  # the border
    return bytes(filled)
