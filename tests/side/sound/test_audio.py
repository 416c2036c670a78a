"""The real mixer, recorded through SDL's disk driver."""

import subprocess
import threading
import weakref
from pathlib import Path

import numpy as np
import pygame
import pytest

from side_amiga.base.files import Asset, read_asset
from side_amiga.base.folders import bundled_data
from side_amiga.base.worker import Worker
from side_amiga.formats.sounds import svx, wav, xmp
from side_amiga.formats.sounds.clips import load_effect, load_song
from side_amiga.host.audio.mixer import EFFECT_LEVEL, MUSIC_LEVEL, VOICES, Audio
from tests.side.listening import RATE, Tape, by_ffmpeg, drone, stereo
from tools.fuzz.targets.effect import ogg_outline
from tools.fuzz.targets.svx import build
from tools.music import med

STEP = 1 / 32768
BEEP = load_effect(Asset("beep", svx.encode(bytes([100] * 800), 8000)))
DRONE = load_song(Asset("drone", drone()))


@pytest.fixture
def tape(monkeypatch):
    tape = Tape(monkeypatch)
    yield tape
    tape.audio.close()


def first_sound(sound):
    return np.flatnonzero(sound.any(axis=1))[0]


def aligned(heard, module):
    """The recording from the song's start, and the song as libxmp alone plays it."""
    with xmp.Player(module) as player:
        song = stereo(player.read(len(heard))) * xmp.GAIN
    start = first_sound(heard) - np.flatnonzero((abs(song) * MUSIC_LEVEL >= STEP).any(axis=1))[0]
    return start, heard[start:], song[: len(heard) - start] * MUSIC_LEVEL


def test_the_song_has_no_gap_through_a_stall_or_its_loop_and_stops_in_silence(tape):
    tape.start(DRONE)
    tape.wait(0.2)
    tape.audio.play_song(load_song(Asset("the same, reloaded", drone())))
    tape.wait(2.3, nap=1.2)  # longer than all that the mixer holds
    asked = tape.now()
    tape.audio.play_song(None)
    stopped = tape.now()
    tape.wait(0.4)
    start, heard, song = aligned(tape.heard(), DRONE.data)
    assert abs(heard - song)[: asked - start].max() <= 1.001 * STEP
    assert not heard[stopped - start + RATE // 10 :].any()


def test_each_effect_is_heard_at_its_event_over_the_song(tape):
    tune = load_song(read_asset(bundled_data() / "music/game.med"))
    tape.start(tune)
    tape.wait(0.1)
    events = []
    for name in ("new", "push", "line", "lost"):
        effect = load_effect(read_asset(bundled_data() / f"sounds/{name}.8svx"))
        asked = tape.now()
        tape.audio.play(effect)
        events.append((name, asked, tape.now()))
        tape.wait(0.2)
        tape.audio.stop_effects()
        tape.wait(0.1)
    start, heard, song = aligned(tape.heard(), tune.data)
    for name, asked, done in events:
        sample = svx.decode((bundled_data() / f"sounds/{name}.8svx").read_bytes())
        wanted = np.frombuffer(sample.pcm(), np.int8)[:2400] / 128 * EFFECT_LEVEL
        extra = (heard - song)[asked - start : done - start + RATE // 5 :, 0]
        onset = np.flatnonzero(abs(extra) > 0.01)[0] - 2 * np.flatnonzero(abs(wanted) > 0.01)[0]
        assert -9 < onset < done - asked + RATE // 10, name
        misses = [
            abs(extra[at::2][: len(wanted)] - wanted).max() for at in range(max(0, onset - 9), onset + 9)
        ]
        assert min(misses) < 0.15 * abs(wanted).max(), name


def test_the_loudest_song_and_any_number_of_the_loudest_effects_do_not_clip(tape):
    loudest = [med.Sample("flat out", bytes([127] * 64), 64, 64)]
    song = med.encode(med.Module("", 125, [[med.Cell(25, 1)] * 4] * 16, loudest))
    effect = load_effect(Asset("", wav.from_signed_bytes(bytes([127] * RATE), RATE, 1)))
    tape.audio.set_levels(100, 0)
    tape.start(load_song(Asset("", song)))
    for _ in range(2 * VOICES):
        tape.audio.play(effect)
        tape.wait(0.04)
    assert 0.95 < np.percentile(tape.heard(), 99) < 1 - STEP


@pytest.mark.parametrize(("volume", "stored", "share"), [(50, 0x10000, 0.5), (100, 0x8000, 0.5), (0, 0, 0)])
def test_volume_and_a_samples_own_volume_scale_it(tape, volume, stored, share):
    tape.audio.set_levels(volume, 50)
    tape.audio.play(load_effect(Asset("", build(bytes([64] * 2000), rate=RATE, volume=stored))))
    tape.wait(0.15)
    assert np.sort(tape.heard()[:, 0])[-1000] == pytest.approx(0.5 * EFFECT_LEVEL * share, abs=0.002)


def test_volume_and_stereo_reach_the_song(tape):
    tape.audio.set_levels(50, 100)
    tape.start(DRONE)
    tape.wait(0.15)
    with xmp.Player(DRONE.data, 100) as player:
        peak = stereo(player.read(RATE)).max() * xmp.GAIN
    assert tape.heard().max(axis=0) == pytest.approx([peak * MUSIC_LEVEL / 2, 0], abs=0.002)


@pytest.mark.parametrize("kind", ["-t wav -b 24", "-t wav -e ima-adpcm", "-t wav -e float -b 32", "-t ogg"])
def test_wav_and_ogg_effects_play(tape, needs, kind):
    needs("sox")
    command = ["sox", "-n", "-r", "32000", *kind.split(), "-", "synth", "0.1", "sine", "1000", "gain", "-6"]
    tape.audio.play(load_effect(Asset("", subprocess.run(command, capture_output=True, check=True).stdout)))
    tape.wait(0.2)
    heard = tape.heard()[:, 0]
    assert abs(np.fft.rfft(heard, RATE)).argmax() == pytest.approx(1000, abs=2)
    assert not tape.warnings


@pytest.mark.parametrize("name", ["a.ogg", "a.opus", "a.mp3", "a.flac", "a.wav"])
def test_a_recorded_song_goes_round_at_its_volume_and_stops_for_a_module(tape, needs, name, monkeypatch):
    needs("ffmpeg")
    Path("temp").mkdir()
    monkeypatch.setattr("tempfile.tempdir", "temp")
    tape.start(load_song(by_ffmpeg(name, seconds=0.15)._replace(name="mod.disguised")))
    tape.audio.set_levels(50, 50)
    began = tape.now() + RATE // 10
    tape.wait(0.7)
    ended = tape.now()
    tape.start(DRONE)
    assert not pygame.mixer.music.get_busy() and not tape.warnings and not any(Path("temp").iterdir())
    heard = tape.heard()[began:ended, 0]
    peaks = abs(heard[: len(heard) // 441 * 441]).reshape(-1, 441).max(axis=1)
    assert np.median(peaks) == pytest.approx(MUSIC_LEVEL / 16, rel=0.1) and peaks.min() > 0.01


@pytest.mark.parametrize("kind", ["8SVX", "WAV", "Ogg"])
def test_a_long_effect_is_decoded_on_the_worker_and_played_when_it_is_ready(tape, needs, monkeypatch, kind):
    needs("ffmpeg")
    tone = (16 * np.sin(np.arange(3 * RATE) * 2 * np.pi * 1000 / RATE)).astype(np.int8).tobytes()
    files = {"8SVX": svx.encode(tone, RATE), "WAV": wav.from_signed_bytes(tone, RATE, 1)}
    effect = load_effect(Asset("", files.get(kind) or by_ffmpeg("long.ogg", seconds=3).data))
    allowed, real, given = threading.Event(), pygame.mixer.Sound, []

    def slowly(*path, **source):
        given.append(threading.current_thread().name)
        assert allowed.wait(20)
        return real(*path, **source)

    monkeypatch.setattr(pygame.mixer, "Sound", slowly)
    tape.audio.prepare(effect)
    tape.audio.play(effect)
    assert not pygame.mixer.get_busy()
    allowed.set()
    tape.until_busy()
    tape.wait(0.2)
    assert given == ["worker"]
    assert abs(np.fft.rfft(tape.heard()[-RATE // 10 :, 0], RATE)).argmax() == pytest.approx(1000, abs=2)


def test_an_effect_that_was_played_while_decoding_is_let_go(tape, monkeypatch):
    effect = load_effect(Asset("long", svx.encode(bytes(3 * 8000), 8000)))
    tape.audio.play(effect)
    tape.until_busy()
    kept = weakref.ref(effect)
    del effect
    assert kept() is None


def test_a_song_that_the_mixer_cannot_decode_warns(tape):
    tape.audio.play_song(load_song(Asset("broken.ogg", ogg_outline(800, 8000))))
    assert [warning.split(":")[0] for warning in tape.warnings] == ["broken.ogg"]


def test_an_effect_that_the_mixer_cannot_decode_warns_once(tape):
    broken = load_effect(Asset("broken.ogg", ogg_outline(800, 8000)))
    tape.audio.play(broken)
    tape.audio.play(broken)
    assert [warning.split(":")[0] for warning in tape.warnings] == ["broken.ogg"]


@pytest.mark.filterwarnings("error")  # an exception in the thread is only a warning to pytest
@pytest.mark.parametrize("device", ["missing", "gone", "closed"])
def test_without_a_device_every_call_is_harmless(monkeypatch, device):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all" if device == "missing" else "dummy")
    audio = Audio(Worker(), pytest.fail)
    audio.play(BEEP)
    if device == "gone":
        pygame.mixer.quit()
    elif device == "closed":
        audio.close()
    audio.set_levels(30, 30)
    audio.play_song(DRONE)
    audio.play(BEEP)
    audio.stop_effects()
    audio.close()
    assert pygame.mixer.get_init() is None
    assert "music" not in [thread.name for thread in threading.enumerate()]


def test_a_second_audio_takes_the_mixer_over():
    first = Audio(Worker(), pytest.fail)
    first.play_song(DRONE)
    second = Audio(Worker(), pytest.fail)
    assert "music" not in [thread.name for thread in threading.enumerate()]
    first.close()
    assert pygame.mixer.get_init()
    second.close()
