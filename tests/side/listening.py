"""Ears for the sound tests: a module as numbers, and what can be measured from them."""

import subprocess

import numpy as np

from side_amiga.formats.sounds import xmp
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
        return stereo(b"".join(player.once_through()))


def by_openmpt(path):
    options = [
        "--batch",
        "--quiet",
        "--stdout",
        "--no-float",
        "--samplerate",
        str(RATE),
        "--filter",
        "1",
        "--dither",
        "0",
    ]
    return stereo(subprocess.run(["openmpt123", *options, path], capture_output=True, check=True).stdout)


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
