"""WAV, Ogg, MP3 and FLAC: what `side pack check` passes, the mixer plays."""

import io
import json
import struct
import subprocess
from itertools import groupby
from pathlib import Path

import numpy as np
import pygame
import pytest
from hypothesis import example, given, settings

from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset
from side_amiga.formats.cleaning import cleaned
from side_amiga.formats.sounds import wav
from side_amiga.formats.sounds.clips import load_effect, load_song
from tests.side.listening import RATE, Tape, by_ffmpeg, mono, stereo
from tests.side.mutating import mutated
from tools.bench.sound import one_note
from tools.fuzz.targets.effect import make_wav, wav_seeds

CODECS = "pcm_u8 pcm_s24le pcm_s64le pcm_f32le pcm_f64le pcm_mulaw adpcm_ms adpcm_ima_wav"


@pytest.fixture
def decoded():
    pygame.mixer.quit()
    pygame.mixer.init(RATE, -16, 2, 256, allowedchanges=0)
    yield lambda effect: stereo(pygame.mixer.Sound(file=io.BytesIO(effect.for_mixer())).get_raw())
    pygame.mixer.quit()


@pytest.mark.parametrize("codec", CODECS.split())
def test_each_kind_of_wav_plays_true(needs, decoded, codec):
    needs("ffmpeg")
    wanted = np.sin(np.arange(1000) * 2 * np.pi * 1000 / RATE) / 8
    sound = decoded(load_effect(by_ffmpeg("a.wav", f"-c:a {codec}")))
    assert abs(sound[:1000] - wanted[:, None])[100:].max() < 0.01


@settings(max_examples=300)
@example(data=wav.encode([bytes(8)], 384_000, 1, 2))
@given(data=mutated(wav_seeds(), within=48))
def test_the_mixer_takes_any_wav_that_passes(decoded, data):
    try:
        effect = load_effect(Asset("", data))
    except SideError:
        return
    if effect.seconds < 1:
        assert len(decoded(effect)) > 0


@pytest.mark.parametrize(
    ("name", "rate", "kind"),
    [
        ("a.wav", 22050, "WAV"),
        ("a.ogg", 44100, "Ogg"),
        ("a.opus", 48000, "Opus"),
        ("a.mp3", 44100, "MP3"),
        ("a.mp3", 11025, "MP3"),
        ("a.flac", 96000, "FLAC"),
    ],
)
def test_info_on_a_recording(side, needs, name, rate, kind):
    needs("ffmpeg")
    by_ffmpeg(name, f"-ar {rate}", seconds=2)
    facts = json.loads(side("info", name, "--json").out)
    assert [facts[key] for key in ("kind", "format", "rate", "channels")] == ["sample", kind, rate, 2]
    assert facts["seconds"] == pytest.approx(2, abs=0.2 if kind == "MP3" else 0.01)
    assert f"{kind} needs no converting" in side("convert", name, "out.wav").err


def test_check_names_each_file_that_would_not_play(side, needs):
    needs("ffmpeg")
    ogg, flac = by_ffmpeg("good.ogg").data, by_ffmpeg("good.flac").data
    Path("pack").mkdir()
    files = {
        "SONG_START": ogg[:2000] + b"?" + ogg[2001:],
        "SONG_GAME": b"ID3\3\0\0\0\0\0\2.." + flac,
        "SOUND_NEW": make_wav(3, 64, 8, bytes(80)),
        "SOUND_PUSH": make_wav(0x31, 0, 65, bytes(65)),
        "SOUND_LINE": flac[:100],
        "SOUND_LOST": make_wav(1, 8, 9, bytes(90), channels=9),
    }
    for key, data in files.items():
        Path("pack", key).write_bytes(data)
    Path("pack/tooltypes.ini").write_text("".join(f"{key}={key}\n" for key in files))
    said = side("pack", "check", "pack").out
    causes = {"START: an Ogg file that is damaged", "PUSH: a WAV file packed with GSM", "LINE: a FLAC file"}
    assert all(cause in said for cause in {*causes, "LOST: a sound may have at most 8 channels"})
    assert "SONG_GAME" not in said and "SOUND_NEW" not in said


@pytest.mark.parametrize("title", [b"ID3 is my name", b"DOS", b"\xff\xfb\x90\x00"])
def test_a_module_whose_title_looks_like_another_kind_is_a_module(side, title):
    module = title + one_note(428)[len(title) :]
    assert load_song(Asset("", module)) == ("", module, None)
    Path("tune").write_bytes(module)
    assert json.loads(side("info", "tune", "--json").out)["kind"] == "module"


def test_two_mp3s_joined_with_their_tags_are_as_long_as_both(needs):
    needs("ffmpeg")
    one = by_ffmpeg("a.mp3")
    assert load_effect(Asset("", 2 * one.data)).seconds == 2 * load_effect(one).seconds


def tones_played(data, monkeypatch, seconds):
    """The loudest pitch in each tenth of a second, with repeats run together."""
    tape = Tape(monkeypatch)
    tape.start(load_song(Asset("song", data)))
    tape.wait(seconds)
    sound = mono(tape.heard())
    sound = sound[np.flatnonzero(sound)[0] :][: int((seconds - 0.1) * RATE)]
    tenths = sound[: len(sound) // (RATE // 10) * (RATE // 10)].reshape(-1, RATE // 10)
    return [tone for tone, _run in groupby(10 * np.abs(np.fft.rfft(tenths)).argmax(axis=1))]


def three_tones():
    """300, 600 and 1200 Hz, for 800 frames each."""
    waves = (np.sin(np.arange(800) * 2 * np.pi * pitch / 8000) * 9000 for pitch in (300, 600, 1200))
    return wav.encode([wave.astype("<i2").tobytes() for wave in waves], 8000, 1, 2)


@pytest.mark.parametrize(("last", "tones"), [(1599, [300, 600]), (2400, [300, 600, 1200, 600, 1200])])
def test_a_wavs_loop_points_are_followed_after_sharing_too(monkeypatch, last, tones):
    loop = b"smpl" + struct.pack("<I28xI4x8xII8x", 60, 1, 800, last)
    assert tones_played(cleaned(three_tones() + loop).data, monkeypatch, 0.6) == tones


@pytest.mark.parametrize("end", ["LOOPLENGTH=1601", "LOOPEND=2401"])
def test_an_oggs_loop_that_ends_one_sample_late_is_followed(needs, monkeypatch, end):
    needs("ffmpeg")
    command = f"ffmpeg -v error -i - -metadata LOOPSTART=800 -metadata {end} -f ogg -c:a libvorbis -"
    data = subprocess.run(command.split(), input=three_tones(), capture_output=True, check=True).stdout
    assert tones_played(data, monkeypatch, 0.6) == [300, 600, 1200, 600, 1200]
