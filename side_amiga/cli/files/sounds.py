"""The samples and songs of `side info` and `side convert`."""

from collections.abc import Iterator

from side_amiga.base import limits
from side_amiga.base.errors import SideError, Warn
from side_amiga.base.i18n import _
from side_amiga.formats.powerpacker import unpacked
from side_amiga.formats.sounds import svx, wav, xmp
from side_amiga.formats.sounds.clips import describe_recording


def describe(data: bytes) -> dict[str, object] | None:
    """None if it is no sample or module."""
    plain = unpacked(data)
    facts = _describe_sample(plain) or _describe_recording(plain) or _describe_module(plain)
    return facts and facts | {"powerpacked": plain is not data}


def to_wav(data: bytes, warn: Warn) -> bytes | None:
    """None if it is no sample or module."""
    data = unpacked(data)
    if svx.is_sample(data):
        sample = svx.decode(data)
        return wav.from_signed_bytes(sample.pcm(), sample.rate, sample.channels)
    if recording := describe_recording(data):
        message = _("{format} needs no converting, since Side plays it as it is")
        raise SideError(message.format(format=recording.format))
    try:
        with xmp.Player(data) as player:
            return wav.encode(_within_limit(player.once_through(), warn), xmp.RATE, 2, 2)
    except xmp.NotAModule:
        return None


def _describe_sample(data: bytes) -> dict[str, object] | None:
    if not svx.is_sample(data):
        return None
    sample = svx.decode(data)
    return {
        "kind": "sample",
        "format": "8SVX",
        "title": sample.name,
        "rate": sample.rate,
        "channels": sample.channels,
        "frames": sample.frames,
        "seconds": round(sample.frames / sample.rate, 3),
        "compression": sample.packing,
        "octaves": sample.octaves,
        "one_shot": sample.one_shot,
        "repeat": sample.repeat,
    }


def _describe_recording(data: bytes) -> dict[str, object] | None:
    if not (recording := describe_recording(data)):
        return None
    seconds = round(recording.seconds, 3) if recording.frames else None
    return {"kind": "sample", **recording._asdict(), "frames": recording.frames or None, "seconds": seconds}


def _describe_module(data: bytes) -> dict[str, object] | None:
    try:
        with xmp.Player(data) as player:
            return {"kind": "module", **player.facts()._asdict()}
    except xmp.NotAModule:
        return None


def _within_limit(ticks: Iterator[bytes], warn: Warn) -> Iterator[bytes]:
    room = limits.MODULE_SECONDS * xmp.RATE * xmp.FRAME_BYTES
    for tick in ticks:
        yield tick[:room]
        room -= len(tick)
        if room < 0:
            message = _("the module plays for more than {minutes} minutes, and was cut there")
            warn(message.format(minutes=limits.MODULE_SECONDS // 60))
            return
