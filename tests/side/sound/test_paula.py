"""Held samples: the arithmetic against numpy's, and recordings of the real mixer against an A1200."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from side_amiga.base.files import Asset
from side_amiga.formats.sounds import paula, svx
from side_amiga.formats.sounds.clips import load_effect, load_song
from tests.side.listening import Tape
from tools.bench.sound import CYCLE, held_sine, off_openmpt, off_paula, one_note, tone_of


def recorded(monkeypatch, play):
    monkeypatch.setenv("SDL_DISKAUDIODELAY", "5")  # several times as fast as it would be heard
    tape = Tape(monkeypatch)
    try:
        play(tape.audio)
        tape.until_busy()
        tape.wait(0.9)
    finally:
        tape.audio.close()
    return tone_of(tape.path.read_bytes())


@pytest.mark.parametrize("rate", [8363, 11025, 16726])
def test_an_effect_has_a_held_samples_overtones_and_no_others(monkeypatch, rate):
    effect = load_effect(Asset("", svx.encode(held_sine(rate // CYCLE), rate)))
    tone = recorded(monkeypatch, lambda audio: audio.play(effect))
    assert tone.overtones and off_paula(tone) < 0.2 and tone.aliasing < -60


@pytest.mark.parametrize("cycles", [1, 1000])
def test_a_song_aliases_little_and_is_within_a_decibel_of_openmpts_a1200(monkeypatch, needs, cycles):
    needs("openmpt123")
    module = one_note(428, cycles)
    tone = recorded(monkeypatch, lambda audio: audio.play_song(load_song(Asset("", module))))
    assert tone.aliasing < -35 and off_openmpt(tone, module) < 1


@given(
    st.lists(st.sampled_from([0, 65535]) | st.integers(0, 65535), min_size=24, max_size=200),
    st.integers(0, 100),
)
def test_downsampling_is_exact_however_loud_and_wherever_it_is_cut(levels, cut):
    steps = np.repeat(np.reshape(levels[: len(levels) // 2 * 2], (-1, 2)), 3, axis=0)
    mixed, downsample = steps.astype("<u2").tobytes(), paula.Downsampler()
    ours = np.frombuffer(downsample(mixed[: 4 * cut]) + downsample(mixed[4 * cut :]), "<i2").reshape(-1, 2)
    taps = np.repeat([-1, 0, 5, 8, 5, 0, -1], 3)
    for side in (0, 1):
        wanted = np.convolve(steps[:, side] - 32768, taps)[2::6] // 64
        assert ours[:, side].tolist() == wanted[: len(steps) // 6].tolist()


@given(st.integers(4000, 65535), st.lists(st.sampled_from([-128, 127]), min_size=1, max_size=60))
def test_holding_never_wraps_round_and_keeps_the_sides_apart(rate, left):
    frames = np.array([(level, 0) for level in left], np.int8)
    pcm, new_rate = paula.held(frames.tobytes(), rate, 2)
    ours, steps = np.frombuffer(pcm, "<i2").reshape(-1, 2), np.repeat(left, new_rate // rate)
    taps = np.array(paula._taps(new_rate))
    assert abs(ours[:, 0] - np.convolve(steps, taps) / 2**16).max() <= 0.5 and not ours[:, 1].any()


def test_a_long_effect_has_no_seam_between_its_pieces():
    level = np.frombuffer(paula.held(bytes([64]) * 30_000, 22050, 1)[0], "<i2")[40:-40]
    assert set(level) == {64 * 256 // paula.EFFECT_HEADROOM}
