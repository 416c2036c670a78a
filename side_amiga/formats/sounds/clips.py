"""Songs and effects, checked and made ready for the mixer. None of this needs a device."""

from dataclasses import dataclass
from typing import NamedTuple

from side_amiga.base.errors import SideError, errors_prefixed
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.formats.powerpacker import unpacked
from side_amiga.formats.sounds import ogg, svx, wav, xmp

EFFECT_SECONDS = 120  # the mixer holds an effect whole, at 10 MB a minute however small its file


class Song(NamedTuple):
    name: str
    module: bytes


@dataclass(frozen=True)
class Effect:
    name: str
    file: bytes  # a WAV or an Ogg
    volume: float = 1.0


def load_song(asset: Asset) -> Song:
    with errors_prefixed(asset.name):
        module = unpacked(asset.data)
        xmp.Player(module).close()
    return Song(asset.name, module)


def load_effect(asset: Asset) -> Effect:
    with errors_prefixed(asset.name):
        data = unpacked(asset.data)
        if svx.is_sample(data):  # the mixer would take it too, and misread all but the plainest
            sample = svx.decode(data)
            _check_length(sample.note_frames / sample.rate)
            file = wav.from_signed_bytes(sample.pcm(sample.note_frames), sample.rate, sample.channels)
            return Effect(asset.name, file, sample.volume)
        if wav.is_wav(data):
            _check_length(wav.seconds(data))
        elif ogg.is_ogg(data):
            _check_length(ogg.seconds(data))
        else:
            raise SideError(_("not an 8SVX, WAV or Ogg sample"))
    return Effect(asset.name, data)


def _check_length(seconds: float) -> None:
    if seconds > EFFECT_SECONDS:
        message = _("longer than the limit of {seconds} seconds for a sound effect")
        raise SideError(message.format(seconds=EFFECT_SECONDS))
