"""The effects. Each has its own register and length, and its notes are in the game tune's key."""

import numpy as np

from tools.music.synth import TAU, Wave, clock, decay, ended, hertz, lowpass, noise, rise, struck, sweep

RATE = 22_050

_GLASS = [(1, 1, 0.11), (2, 0.25, 0.07), (3, 0.12, 0.04)]


def new() -> Wave:
    """A drop of water that rises to E6. It is over before the next can come."""
    time = clock(0.11, RATE)
    pitch = hertz(88) * (1 - 0.35 * decay(time, 0.007))
    drop = sweep(pitch, RATE) + 0.15 * sweep(2 * pitch, RATE) * decay(time, 0.02)
    return ended(drop * rise(time, 0.004) * decay(time, 0.04), 0.5)


def push() -> Wave:
    """A wooden knock and a short scrape. It has no steady note, so it never fights the tune."""
    time = clock(0.15, RATE)
    pitch = 250 + 330 * decay(time, 0.018)
    knock = sweep(pitch, RATE) * decay(time, 0.04) + 0.5 * sweep(2.4 * pitch, RATE) * decay(time, 0.018)
    scrape = noise(time, 1700, 3200, 8) * rise(time, 0.02) * decay(time, 0.04)
    return ended(np.tanh(1.4 * knock * rise(time, 0.002) + 0.26 * scrape), 0.5)


def line() -> Wave:
    """A soft burst, and glass running up A minor's pentatonic scale, with an echo."""
    time = clock(0.8, RATE)
    run = np.zeros_like(time)
    for step, key in enumerate((81, 84, 88, 91, 93, 100)):
        for delay, level in ((0, 1), (0.18, 0.3), (0.36, 0.1)):
            run += level * struck(np.maximum(time - 0.042 * step - delay, 0), hertz(key), _GLASS)
    burst = 0.4 * noise(time, 150, 1100, 9) * decay(time, 0.05)
    glitter = 0.11 * noise(time, 4500, 8000, 10) * decay(time, 0.2)
    return ended(run + (burst + glitter) * rise(time, 0.003))


def lost() -> Wave:
    """Three steps down, and a last note that sags away over a rumble."""
    time = clock(1.7, RATE)
    wave = np.zeros_like(time)
    for start, seconds, key in ((0, 0.2, 76), (0.2, 0.2, 72), (0.4, 0.2, 71), (0.6, 1.1, 69)):
        since = np.maximum(time - start, 0)
        sag = np.maximum(since - 0.3, 0)
        pitch = hertz(key) * 2 ** (-2 * sag**2 + 0.04 * sag * np.sin(40 * since))
        gate = rise(since, 0.012) * rise(seconds - since, 0.04) * decay(since, 0.9)
        for harmonic in range(1, 17):  # of the octave below, the odd ones softer: two horns in octaves
            level = lowpass(harmonic * pitch / 2, 900 + 1600 * decay(since, 0.2)) / harmonic
            wave += gate * level * (0.6 if harmonic % 2 else 2) * sweep(harmonic * pitch / 2, RATE)
    since = np.maximum(time - 0.6, 0)
    return ended(wave + 0.3 * noise(time, 50, 260, 11) * rise(since, 0.01) * decay(since, 0.35))


def wave() -> Wave:
    """An orchestra hit on A, with no third so that it can climb: a drum, brass, a cymbal and bells."""
    time = clock(1.3, RATE)
    brass = np.zeros_like(time)
    cutoff = 1600 + 5200 * decay(time, 0.16)
    for key, weight in ((45, 0.7), (57, 0.6), (64, 0.8), (76, 0.7), (81, 0.8), (88, 0.7), (93, 0.5)):
        for detuning in (0.996, 1, 1.0045):
            pitch = hertz(key) * detuning
            for harmonic in range(1, int(7000 / pitch)):
                level = weight * lowpass(harmonic * pitch, cutoff) / harmonic
                brass += level * np.sin(TAU * harmonic * pitch * time + harmonic**2 * key * detuning)
    brass *= (0.7 * decay(time, 0.09) + 0.6 * decay(time, 0.42)) / brass.std()
    drum = 2.4 * sweep(55 + 130 * decay(time, 0.03), RATE) * decay(time, 0.17)
    blast = noise(time, 120, 1800, 12) * decay(time, 0.055)
    cymbal = 0.28 * noise(time, 4200, 9000, 13) * decay(time, 0.33)
    bells = sum(
        0.55 * struck(np.maximum(time - 0.07 * step, 0), hertz(key), _GLASS)
        for step, key in enumerate((93, 100, 105, 100, 105), 1)
    )
    return ended(np.tanh(0.5 * (brass + drum + blast + cymbal + bells) * rise(time, 0.002)), 0.4)


def danger() -> Wave:
    """Two rasping pips, a tritone apart, over a heartbeat. It is over before the next blink."""
    time = clock(0.26, RATE)
    wave = np.zeros_like(time)
    for start, key in ((0, 99), (0.12, 93)):
        since = np.maximum(time - start, 0)
        gate = rise(since, 0.003) * rise(0.1 - since, 0.03) * (1 + 0.3 * np.sin(TAU * 55 * since))
        wave += gate * (np.sin(TAU * hertz(key) * since) + 0.2 * np.sin(3 * TAU * hertz(key) * since))
        wave += 0.9 * struck(since, 82, [(1, 1, 0.04), (2, 0.5, 0.025)])
    return ended(wave, 0.15)


def switch() -> Wave:
    """A monitor's mains switch: the catch, and the spring behind it."""
    time = clock(0.16, RATE)
    return ended(_clack(time, 0, 310, 14) + 0.6 * _clack(time, 0.055, 520, 15))


def boot() -> Wave:
    """A monitor warming up, and then a floppy drive: its motor, its steps, and two long seeks."""
    time = clock(2.7, RATE)
    coil = sum(np.sin(TAU * 50 * harmonic * time) / harmonic for harmonic in (2, 3, 4, 6, 8, 11))
    wave = 0.5 * coil * rise(time, 0.006) * decay(time, 0.17)  # degaussing
    wave += 0.1 * noise(time, 3000, 9000, 16) ** 3 / 9 * decay(time, 0.25)  # static on the glass
    spinning = rise(time - 0.3, 0.2)
    wave += 0.02 * spinning * noise(time, 250, 1900, 17) * (1 + 0.6 * np.sin(TAU * 5 * time))  # at 300 rpm
    seeks = (*np.arange(0.38, 0.56, 0.006), *np.arange(1.92, 2.04, 0.006))
    steps = (0.72, 0.92, 1.0, 1.2, 1.28, 1.36, 2.2, 2.33, 2.46)
    for start, level in (*((start, 0.3) for start in seeks), *((start, 0.6) for start in steps)):
        wave += level * _clack(time, start, 420, 18)
    return ended(wave * rise(time, 0.002), 0.06)


def _clack(time: Wave, start: float, pitch: float, seed: int) -> Wave:
    since = np.maximum(time - start, 0)
    case = struck(since, pitch, [(0.4, 0.6, 0.014), (1, 0.7, 0.009), (2.3, 0.5, 0.006), (5.9, 0.3, 0.003)])
    return case + 0.35 * noise(time, 1200, 6000, seed) * rise(since, 0.0004) * decay(since, 0.003)


# Each with its peak. The rest of the scale is room for the overshoot of the mixer's resampling.
EFFECTS = {
    "new": (new, 0.45),
    "push": (push, 0.8),
    "line": (line, 0.95),
    "lost": (lost, 0.95),
    "wave": (wave, 0.95),
    "danger": (danger, 0.7),
    "switch": (switch, 0.8),
    "boot": (boot, 0.8),
}
