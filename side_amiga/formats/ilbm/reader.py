"""From the chunks of an ILBM, PBM or ACBM to a picture."""

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.base.text import printable
from side_amiga.formats.colors import Palette, covering, greys
from side_amiga.formats.iff import Form, read_form
from side_amiga.formats.ilbm.aspect import read_aspect
from side_amiga.formats.ilbm.body import Raster, read_raster
from side_amiga.formats.ilbm.header import (
    ACBM,
    HALF_BRITE,
    HAM,
    KINDS,
    PBM,
    TRANSPARENT_COLOR,
    Header,
    cut_off,
    damaged,
    read_colors,
    read_header,
    read_mode,
)
from side_amiga.formats.ilbm.planes import interleave
from side_amiga.formats.ilbm.ranges import read_cycles, with_amiga_flags
from side_amiga.formats.ilbm.truecolor import to_rgb
from side_amiga.formats.picture import PICTURE_PIXELS, PLANAR_PIXELS, Picture, check_size, unless_opaque


def decode(data: bytes) -> Picture:
    """The picture in an IFF file. Raises a `ValueError` that says why if there is none."""
    form = read_form(data)
    header, body = header_and_body(form)
    return picture_of(form, header, read_raster(form.kind, header, body))


def picture_of(form: Form, header: Header, raster: Raster) -> Picture:
    if header.planes > 8:
        pixels, palette = interleave(raster.channels[:3]), Palette()
    else:
        pixels, palette = _colored(form, header, raster.channels[0])
    cycles = read_cycles(with_amiga_flags(form)) if palette else ()
    alpha, aspect = _alpha(header, raster), read_aspect(header, read_mode(form))
    return Picture(header.width, header.height, pixels, palette, cycles, alpha, aspect)


def storage(data: bytes) -> dict[str, object]:
    """How a picture that decodes is stored, for `side info`."""
    form = read_form(data)
    header, body = header_and_body(form)
    # Only with six planes can the pixels have a say in the colour mode.
    indices = read_raster(form.kind, header, body).channels[0] if header.planes == 6 else b""
    ham_bits, half_brite = _color_mode(form, header, read_colors(form), indices)
    mode = read_mode(form)
    return {
        "planes": header.planes,
        "compression": ("none", "ByteRun1", "VDAT")[0 if form.kind == ACBM else header.compression],
        "color_mode": f"HAM{header.planes}" if ham_bits else "EHB" if half_brite else None,
        "line_palettes": _line_palettes(form),
        "screen_mode": f"{mode:X}" if mode else None,
    }


def header_and_body(form: Form) -> tuple[Header, bytes]:
    if form.kind not in KINDS:
        kind = printable(form.kind.decode("latin-1").strip())
        raise SideError(_("an IFF {kind} file, not an ILBM, PBM or ACBM picture").format(kind=kind))
    name = b"ABIT" if form.kind == ACBM else b"BODY"
    header, body = read_header(form), form.first(name)
    # Some writers only overstate a length. Such a file ends with its pixels, and they are all there.
    if form.cut_off and not (
        header and body and form.chunks[-1].id == name and (header.planes > 8 or form.first(b"CMAP"))
    ):
        raise cut_off()
    if body is None and form.first(b"CMAP"):
        raise SideError(_("the file holds a palette but no picture"))
    if header is None or body is None:
        raise damaged(name.decode() if header else "BMHD")
    check_size(header.width, header.height, PLANAR_PIXELS if header.planes > 8 else PICTURE_PIXELS)
    return header, body


def _color_mode(form: Form, header: Header, palette: Palette, indices: bytes) -> tuple[int, bool]:
    """How many bits of a HAM pixel are its value (0 without HAM), and whether it is extra half-brite."""
    mode = read_mode(form)
    if form.kind == PBM or not 5 <= header.planes <= 8:
        return 0, False
    if not mode and header.planes == 6 and palette and covering(palette, indices) != palette:
        mode = {16: HAM, 32: HALF_BRITE}.get(len(palette), 0)  # from before there was a CAMG chunk
    if mode & HAM:
        return 4 if header.planes <= 6 else 6, False
    return 0, bool(mode & HALF_BRITE) and header.planes == 6


def _line_palettes(form: Form) -> str | None:
    return next((name for name in ("PCHG", "SHAM", "CTBL") if form.first(name.encode())), None)


def _colored(form: Form, header: Header, indices: bytes) -> tuple[bytes, Palette]:
    """Indices and their palette; or RGB and none, where one palette cannot hold the colours."""
    palette = read_colors(form)
    ham_bits, half_brite = _color_mode(form, header, palette, indices)
    palette = palette or greys(32 if half_brite else 1 << (ham_bits or header.planes))
    if ham_bits or _line_palettes(form):
        return to_rgb(form, indices, header.width, palette, ham_bits, half_brite), ()
    if half_brite:
        bright = (palette + ((0, 0, 0),) * 32)[:32]
        palette = bright + tuple((red >> 1, green >> 1, blue >> 1) for red, green, blue in bright)
    return indices, covering(palette, indices)


def _alpha(header: Header, raster: Raster) -> bytes | None:
    if header.planes == 32 and raster.channels[3].strip(b"\0"):  # all nought means unused
        return unless_opaque(raster.channels[3])
    if raster.mask:
        return unless_opaque(raster.mask)
    if header.masking == TRANSPARENT_COLOR and header.planes <= 8:
        table = bytes(0 if index == header.transparent else 255 for index in range(256))
        return unless_opaque(raster.channels[0].translate(table))
    return None
