"""A colour profile without what it says of the machine: a screenshot's holds the monitor's serial number."""

import struct

_HEADER_SIZE = 128
_TAG = struct.Struct(">4sII")  # name, place, size
_MOST_TAGS = 100  # as LittleCMS has it
_KEPT = {
    *(b"wtpt", b"bkpt", b"chad", b"chrm", b"cicp", b"lumi", b"rXYZ", b"gXYZ", b"bXYZ"),
    *(b"rTRC", b"gTRC", b"bTRC", b"kTRC", b"gamt", b"desc", b"cprt"),
    *(b"%s%d" % (table, intent) for table in (b"A2B", b"B2A", b"D2B", b"B2D") for intent in range(4)),
}


def clean_profile(profile: bytes | None) -> bytes | None:
    """None for a damaged one, which changes no colour."""
    if not profile or profile[36:40] != b"acsp":
        return None
    count = int.from_bytes(profile[_HEADER_SIZE : _HEADER_SIZE + 4])
    table = profile[_HEADER_SIZE + 4 :][: count * _TAG.size]
    if count > _MOST_TAGS or len(table) < count * _TAG.size:
        return None
    tags = [tag for tag in _TAG.iter_unpack(table) if tag[0] in _KEPT]
    if len(tags) == count:
        return profile[: int.from_bytes(profile[:4])]
    start = _HEADER_SIZE + 4 + len(tags) * _TAG.size
    places: dict[tuple[int, int], int] = {}  # tags may share their bytes
    body = bytearray()
    for _name, at, size in tags:
        if (at, size) not in places:
            places[at, size] = start + len(body)
            body += profile[at : at + size] + bytes(-size % 4)
            if len(body) > len(profile):
                return None
    # Without the date, the device's maker and model, and the checksum.
    header = profile[4:24] + bytes(12) + profile[36:48] + bytes(8) + profile[56:80] + bytes(48)
    table = b"".join(_TAG.pack(name, places[at, size], size) for name, at, size in tags)
    return (start + len(body)).to_bytes(4) + header + len(tags).to_bytes(4) + table + body
