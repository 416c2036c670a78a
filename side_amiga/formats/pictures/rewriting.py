"""New pixels and colours for an indexed PNG or IFF file, which keeps all else that it holds."""

from side_amiga.formats import ilbm
from side_amiga.formats.iff import form_kind, read_form, write_form
from side_amiga.formats.ilbm.anim import ANIM
from side_amiga.formats.ilbm.header import HALF_BRITE
from side_amiga.formats.ilbm.ranges import with_amiga_flags
from side_amiga.formats.picture import Picture
from side_amiga.formats.pictures import png
from side_amiga.formats.pictures.kinds import unpacked

# The chunks that hold the pixels or the colours, or would be wrong once those have changed.
_PNG_PICTURE = (b"IHDR", b"PLTE", b"tRNS", b"IDAT", png.MASK)
_PNG_OUTDATED = (b"bKGD", b"hIST", b"sBIT", b"acTL", b"fcTL")
_IFF_PICTURE = (b"BMHD", b"CMAP", b"BODY")
_IFF_OUTDATED = (b"ABIT", b"DEST", b"TINY", b"XBMI")


def rewritten(original: bytes, picture: Picture, suffix: str) -> bytes | None:
    """None unless `original` is of the kind that `suffix` names: ".png", or else an IFF's."""
    original = unpacked(original)
    if suffix.lower() == ".png":
        return _png(original, picture) if original.startswith(png.SIGNATURE) else None
    return _iff(original, picture) if form_kind(original) not in (None, ANIM) else None


def _iff(original: bytes, picture: Picture) -> bytes:
    old, new = read_form(original), read_form(ilbm.encode(picture))
    header, was = new.first(b"BMHD") or b"", old.first(b"BMHD") or b""
    # The picture keeps its old place on the page, its pixels' shape and its page's size.
    header = header[:4] + was[4:8] + header[8:14] + was[14:20]
    chunks = [(b"BMHD", header), (b"CMAP", new.first(b"CMAP") or b"")]
    for name, data in with_amiga_flags(old):
        if name == b"CAMG" and len(data) == 4:  # all the colours are in the palette now
            data = (int.from_bytes(data) & ~HALF_BRITE).to_bytes(4)
        if name not in (*_IFF_PICTURE, *_IFF_OUTDATED):
            chunks.append((name, data))
    return write_form(new.kind, [*chunks, (b"BODY", new.first(b"BODY") or b"")])


def _png(original: bytes, picture: Picture) -> bytes:
    header, *rest = (chunk for chunk in png.chunks_of(png.encode(picture)) if chunk[0] in _PNG_PICTURE)
    kept = (chunk for chunk in png.chunks_of(original) if chunk[0] not in (*_PNG_PICTURE, *_PNG_OUTDATED))
    return png.from_chunks([header, *kept, *rest])
