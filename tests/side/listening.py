"""Ears for the sound tests: a module as numbers, and what can be measured from them."""

import subprocess
import sys
import time
from pathlib import Path

import numpy as np
import pygame
import pytest

from side_amiga.base.files import read_asset
from side_amiga.base.worker import Worker
from side_amiga.formats.sounds import xmp
from side_amiga.host.audio.mixer import Audio
from tools.music import med

RATE = xmp.RATE


def drone(rows=4, pcm=bytes(range(20, 120, 2))):
    """A module of one note on a left track, at 0.12 s a row. By default it never touches zero."""
    first, empty = [med.Cell(25, 1), *[med.Cell()] * 3], [med.Cell()] * 4
    samples = [med.Sample("drone", pcm, len(pcm), 64)]
    return med.encode(med.Module("Drone", 125, [first, *[empty] * (rows - 1)], samples))


def stereo(pcm):
    """16-bit frames as rows of left and right, from -1 to 1."""
    return np.frombuffer(pcm, "<i2").reshape(-1, 2) / np.float32(32768)


def by_libxmp(module, separation=xmp.STEREO):
    with xmp.Player(module, separation) as player:
        return stereo(b"".join(player.once_through())) * np.float32(xmp.GAIN)


def by_openmpt(path, more="--filter 1"):
    options = f"--batch --quiet --stdout --no-float --samplerate {RATE} --dither 0 {more}".split()
    return stereo(subprocess.run(["openmpt123", *options, path], capture_output=True, check=True).stdout)


def by_ffmpeg(name, options="", seconds=0.3, pitch=1000):
    """A file of one tone, at an eighth of full scale."""
    tone = f"-v error -f lavfi -i sine={pitch}:d={seconds} -af pan=stereo|c0=c0|c1=c0 {options}"
    subprocess.run(["ffmpeg", *tone.split(), name], check=True)
    return read_asset(Path(name))


def mono(sound):
    return sound[:, 0] + sound[:, 1]


def decibels(wave):
    return 10 * np.log10(np.mean(np.square(wave)) + 1e-12)


def cents_off(wave, wanted):
    """How far from `wanted` Hz the power within 70 cents of it is centred."""
    size = 1 << 15
    power = np.abs(np.fft.rfft(wave * np.hanning(len(wave)), size)) ** 2
    frequency = np.fft.rfftfreq(size, 1 / RATE)
    near = np.abs(frequency - wanted) < max(0.04 * wanted, 10)
    assert power[near].sum() > 0.02 * power.sum(), f"next to nothing sounds near {wanted:.0f} Hz"
    return 1200 * np.log2(np.average(frequency[near], weights=power[near]) / wanted)


def band_levels(wave, frames=2048):
    """Decibels in each 46 ms (rows) and each third of an octave from 200 Hz to 5 kHz (columns)."""
    pieces = wave[: len(wave) // frames * frames].reshape(-1, frames)
    power = np.abs(np.fft.rfft(pieces * np.hanning(frames).astype(np.float32))) ** 2
    edges = np.round(200 * 2 ** (np.arange(15) / 3) * frames / RATE).astype(int)
    return 10 * np.log10(np.add.reduceat(power, edges, axis=1)[:, :-1] + 1e-12)


def record_to(path, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("Windows lets nobody read SDL's recording while it is being made")
    monkeypatch.setenv("SDL_AUDIODRIVER", "disk")
    monkeypatch.setenv("SDL_DISKAUDIOFILE", str(path))


class Tape:
    """The mixer, recorded. Waits go by the tape and not the clock, which a busy machine upsets."""

    def __init__(self, monkeypatch):
        self.path, self.warnings = Path("tape.raw").absolute(), []
        record_to(self.path, monkeypatch)
        self.worker = Worker()
        self.audio = Audio(self.worker, self.warnings.append)

    def now(self):
        return self.path.stat().st_size // xmp.FRAME_BYTES

    def wait(self, seconds, nap=0.005):
        end, give_up = self.now() + seconds * RATE, time.monotonic() + 60
        while self.now() < end:
            assert time.monotonic() < give_up, "the mixer has stopped"
            self.worker.deliver()
            time.sleep(nap)

    def start(self, song):
        self.audio.play_song(song)
        self.until_busy()

    def until_busy(self):
        for _ in range(2000):
            if pygame.mixer.get_busy() or pygame.mixer.music.get_busy():
                return
            self.wait(0.01)
        pytest.fail("the sound never started")

    def heard(self):
        self.audio.close()
        return stereo(self.path.read_bytes())
