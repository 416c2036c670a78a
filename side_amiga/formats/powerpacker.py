"""PowerPacker (PP20), with which Amiga owners crunched their modules, samples and pictures."""

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.base.worker import checkpoint

_MIRRORED = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
_HEADER, _TRAILER = 8, 4
_WIDEST_OFFSET = 16
# Each is 2 bytes or more, so this is room for all of an Amiga's chip memory. More would take many seconds.
_MOST_MATCHES = 1 << 20


def is_crunched(data: bytes) -> bool:
    return data.startswith((b"PP20", b"PX20"))


def unpacked(data: bytes) -> bytes:
    """The file inside `data`, or `data` itself if it is not crunched."""
    if data.startswith(b"PX20"):
        raise SideError(_("crunched by PowerPacker with a password, which Side cannot undo"))
    if not data.startswith(b"PP20"):
        return data
    widths = data[4:_HEADER]
    if len(data) < _HEADER + _TRAILER or max(widths) > _WIDEST_OFFSET or data[-1] > 32:
        raise _damaged()
    size = int.from_bytes(data[-_TRAILER:-1])  # 24 bits, so always within the limit for a file
    # The stream is read from its last bit to its first, and it yields the file's last byte first.
    bits = _Bits(data[_HEADER:-_TRAILER][::-1].translate(_MIRRORED))
    bits.take(data[-1])
    out = bytearray()
    matches = 0
    while len(out) < size:
        checkpoint()
        if not bits.take(1):
            count = 1 + bits.take_sum(2)
            out += bits.take(8 * count).to_bytes(count)
            if len(out) >= size:
                break
        if (matches := matches + 1) > _MOST_MATCHES:
            raise SideError(_("a PowerPacker file too large to unpack here; use the unpacked file"))
        length, distance = _match(bits, widths)
        if distance > len(out):
            raise _damaged()
        start = len(out) - distance
        out += (out[start : start + length] * (length // distance + 1))[:length]
    if len(out) != size or not size:
        raise _damaged()
    return bytes(out[::-1])


class _Bits:
    def __init__(self, data: bytes) -> None:
        self._data = data
        self._at = 0

    def take(self, count: int) -> int:
        first = self._at >> 3
        self._at += count
        last = (self._at + 7) >> 3
        if last > len(self._data):
            raise _damaged()
        return int.from_bytes(self._data[first:last]) >> (-self._at & 7) & ((1 << count) - 1)

    def take_sum(self, width: int) -> int:
        """Fields added up, as far as the first that is not all ones."""
        total, full = 0, (1 << width) - 1
        while (part := self.take(width)) == full:
            total += full
            if total >> 24:
                raise _damaged()
        return total + part


def _match(bits: _Bits, widths: bytes) -> tuple[int, int]:
    """How many bytes to copy, and from how far back."""
    kind = bits.take(2)
    if kind < 3:
        return kind + 2, bits.take(widths[kind]) + 1
    distance = bits.take(widths[3] if bits.take(1) else 7) + 1
    return 5 + bits.take_sum(3), distance


def _damaged() -> SideError:
    return SideError(_("a PowerPacker file that is damaged or cut off"))
