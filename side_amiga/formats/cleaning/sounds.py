"""Sounds without their tags and cover pictures. A recorder writes where and when it was, and on what."""

import re

from side_amiga.formats import iff
from side_amiga.formats.cleaning.pictures import IFF_CREDITS
from side_amiga.formats.sounds import flac, mp3, ogg, svx, wav
from side_amiga.formats.sounds.clips import bare, describe_recording
from side_amiga.formats.sounds.recording import read_comments, write_comments

_SAMPLE_CHUNKS = (b"VHDR", b"CHAN", b"BODY", *IFF_CREDITS)
_KEPT_COMMENT = re.compile(rb"(ARTIST|COPYRIGHT|LICENSE|LOOP[-_]?(START|END|LENGTH))=", re.IGNORECASE)
_SEEK_TABLE = 3
_ID3_V1, _APE_FOOTER = 128, 32  # the sizes of what taggers put at the end


def clean_sound(data: bytes) -> bytes | None:
    """None if it is no sample or recording. A module needs no cleaning: its names are its credits."""
    data = bare(data)
    if svx.is_sample(data):
        return _sample(data)
    if not describe_recording(data):
        return None
    if wav.is_wav(data):
        return wav.for_mixer(data)
    if ogg.is_ogg(data):
        return ogg.with_comments(data, _kept)
    data = _without_last_tags(data)
    return _flac(data) if flac.is_flac(data) else b"".join(mp3.frames(data))


def _sample(data: bytes) -> bytes:
    svx.decode(data)  # refuses a damaged one
    form = iff.read_form(data)
    kept = iff.write_form(form.kind, (chunk for chunk in form.chunks if chunk.id in _SAMPLE_CHUNKS))
    # Where the right side of a stereo sample starts depends on whether it is cut off, so it stays so.
    return kept[:4] + len(kept).to_bytes(4) + kept[8:] if form.cut_off else kept


def _kept(comments: list[bytes]) -> list[bytes]:
    return list(filter(_KEPT_COMMENT.match, comments))


def _flac(data: bytes) -> bytes:
    (stream_info, *blocks), start = flac.blocks(data)
    comments = [text for kind, body in blocks if kind == flac.COMMENTS for text in read_comments(body)]
    kept = [stream_info, *(block for block in blocks if block[0] == _SEEK_TABLE)]
    return flac.from_blocks([*kept, (flac.COMMENTS, write_comments(_kept(comments)))], data[start:])


def _without_last_tags(data: bytes) -> bytes:
    if data[-_ID3_V1:].startswith(b"TAG"):
        data = data[:-_ID3_V1]
    if (footer := data[-_APE_FOOTER:]).startswith(b"APETAGEX"):
        has_header = footer[23] >> 7
        data = data[: -max(_APE_FOOTER, int.from_bytes(footer[12:16], "little") + _APE_FOOTER * has_header)]
    return data
