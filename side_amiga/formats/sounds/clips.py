"""Songs and effects, checked so that the mixer will take them. None of this needs a device."""

from dataclasses import dataclass
from typing import NamedTuple

from side_amiga.base.errors import SideError, errors_prefixed
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.formats.powerpacker import unpacked
from side_amiga.formats.sounds import flac, mp3, ogg, paula, svx, wav, xmp
from side_amiga.formats.sounds.recording import HIGHEST_RATE, MOST_CHANNELS, Recording, without_id3

EFFECT_SECONDS = 120  # the mixer holds an effect whole, at 10 MB a minute however small its file
NOTE_SECONDS = 5  # of one that is played at another pitch, since each pitch is a copy

_RECORDINGS = (
    (wav.is_wav, wav.describe),
    (ogg.is_ogg, ogg.describe),
    (flac.is_flac, flac.describe),
    (mp3.is_mp3, mp3.describe),
)


class Song(NamedTuple):
    name: str
    data: bytes
    format: str | None = None  # of a recording; None for a module


@dataclass(frozen=True)
class Effect:
    name: str
    data: bytes
    format: str  # 8SVX, or a recording's
    seconds: float
    volume: float = 1.0
    pitch: int = 0
    """In semitones. As on Paula, a higher note is the same sample played faster."""

    @property
    def speed(self) -> float:
        return float(2 ** (self.pitch / 12))

    @property
    def gain(self) -> int:
        """What `for_mixer` has to be multiplied by."""
        return paula.EFFECT_HEADROOM if self.format == "8SVX" else 1

    def for_mixer(self) -> bytes:
        """This takes a few milliseconds for each second of sound."""
        if self.format == "8SVX":  # the mixer would take it too, smooth it, and misread all but the plainest
            sample = svx.decode(self.data)
            frames = min(sample.note_frames, NOTE_SECONDS * sample.rate) if self.pitch else sample.note_frames
            rate = max(1, round(sample.rate * self.speed))
            pcm, rate = paula.held(sample.pcm(frames), rate, sample.channels)
            return wav.encode([pcm], rate, sample.channels, 2)
        return wav.for_mixer(self.data) if self.format == "WAV" else self.data


def load_song(asset: Asset) -> Song:
    with errors_prefixed(asset.name):
        data = bare(asset.data)
        if recording := _describe(data):
            if "ADPCM" in recording.compression:
                raise SideError(_("a song cannot be packed with ADPCM; save it as Ogg, MP3 or FLAC"))
            if wav.is_wav(data):
                data = wav.for_mixer(data)
            elif ogg.is_ogg(data):
                data = ogg.for_mixer(data)
            return Song(asset.name, data, recording.format)
        try:
            xmp.Player(data).close()
        except xmp.NotAModule as error:
            raise SideError(_("not a MED, ProTracker or other module, nor Ogg, MP3, FLAC or WAV")) from error
    return Song(asset.name, data)


def load_effect(asset: Asset) -> Effect:
    with errors_prefixed(asset.name):
        data = bare(asset.data)
        if svx.is_sample(data):
            sample = svx.decode(data)
            effect = Effect(asset.name, data, "8SVX", sample.note_frames / sample.rate, sample.volume)
        elif recording := _describe(data):
            if not recording.frames:
                raise SideError(_("the file does not say how long it is; save it again"))
            effect = Effect(asset.name, data, recording.format, recording.seconds)
        else:
            raise SideError(_("not an 8SVX, WAV, Ogg, MP3 or FLAC sample"))
        if effect.seconds > EFFECT_SECONDS:
            message = _("longer than the limit of {seconds} seconds for a sound effect")
            raise SideError(message.format(seconds=EFFECT_SECONDS))
    return effect


def describe_recording(data: bytes) -> Recording | None:
    """None if it is no WAV, Ogg, MP3 or FLAC."""
    return _describe(bare(data))


def bare(data: bytes) -> bytes:
    """Unpacked, and without a tag in front."""
    data = unpacked(data)
    if (untagged := without_id3(data)) is data:
        return data
    return untagged if flac.is_flac(untagged) else mp3.from_first_frame(untagged)


def _describe(data: bytes) -> Recording | None:
    recording = next((describe(data) for is_one, describe in _RECORDINGS if is_one(data)), None)
    if recording and not (1 <= recording.channels <= MOST_CHANNELS and recording.rate <= HIGHEST_RATE):
        message = _("a sound may have at most {channels} channels and {rate} frames a second")
        raise SideError(message.format(channels=MOST_CHANNELS, rate=HIGHEST_RATE))
    return recording
