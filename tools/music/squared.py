"""Squared's three sounds, as a sound card of its day would play them: 16 bits at 22 kHz."""

import io
import wave

import numpy as np

from tools.music.synth import Wave, clock, decay, ended, hertz, lowpass, noise, rise, struck, sweep

RATE = 22_050

_BELL = [(1, 1, 0.16), (2, 0.3, 0.09), (2.76, 0.14, 0.05), (5.4, 0.05, 0.02)]


def scratch() -> Wave:
    """A pencil's tap and two strokes. The paper's grain makes the hiss rough."""
    time = clock(0.2, RATE)
    strokes = np.zeros_like(time)
    for seed, (start, seconds, low, high) in enumerate(
        ((0.005, 0.075, 1800, 5200), (0.095, 0.1, 2400, 6800))
    ):
        share = np.clip((time - start) / seconds, 0, 1)
        grain = np.abs(noise(time, 90, 420, 20 + seed))
        strokes += noise(time, low, high, 30 + seed) * (0.5 + 0.6 * grain) * np.sin(np.pi * share**0.7) ** 2
    tap = 1.6 * noise(time, 250, 900, 40) * rise(time, 0.001) * decay(time, 0.007)
    return ended(np.tanh(0.4 * (strokes + tap)), 0.1)


def ding() -> Wave:
    """A small bell on G5, struck once."""
    return ended(struck(clock(0.6, RATE), hertz(79), _BELL))


def fanfare() -> Wave:
    """Trumpets climb C major's chord, step back, and hold it in four parts."""
    time = clock(1.9, RATE)
    calls = [(0.0, 0.12, 67), (0.13, 0.12, 72), (0.26, 0.12, 76), (0.39, 0.24, 79), (0.65, 0.12, 76)]
    notes = [(*call, 1.0) for call in calls] + [(0.78, 0.95, key, 0.55) for key in (60, 67, 76, 84)]
    band = np.zeros_like(time)
    for start, seconds, key, level in notes:
        since = np.maximum(time - start, 0)
        pitch = hertz(key) * (1 - 0.02 * decay(since, 0.015) + 0.004 * rise(since, 0.6) * np.sin(34 * since))
        gate = rise(since, 0.02) * rise(seconds - since, min(0.4, seconds / 3))
        for harmonic in range(1, int(8000 / hertz(key))):  # brass brightens as it grows louder
            tone = lowpass(harmonic * pitch, 700 + 2300 * gate) / harmonic**0.8
            band += level * gate * tone * sweep(harmonic * pitch, RATE)
    echo = round(0.09 * RATE)
    return ended(band + 0.2 * np.pad(band, (echo, 0))[:-echo], 0.05)


# Each with its peak. The scratch comes with every move, so it is the quietest.
SOUNDS = {"scratch": (scratch, 0.1), "ding": (ding, 0.14), "fanfare": (fanfare, 0.25)}


def build() -> dict[str, bytes]:
    """Each file by its path under data/."""
    return {f"squared/sounds/{name}.wav": _wav(make(), peak) for name, (make, peak) in SOUNDS.items()}


def _wav(sound: Wave, peak: float) -> bytes:
    data = io.BytesIO()
    with wave.open(data, "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(np.round(sound * (32767 * peak / np.abs(sound).max())).astype("<i2").tobytes())
    return data.getvalue()
