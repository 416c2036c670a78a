"""How near the sound comes to Paula's, and what that costs. Needs openmpt123."""

import io
import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from side_amiga.base.files import Asset
from side_amiga.base.folders import bundled_data
from side_amiga.formats.sounds import svx, xmp
from side_amiga.formats.sounds.clips import load_effect

CYCLE = 16  # samples in each cycle of the sine that is held
PERIODS = (428, 254)  # ProTracker's C-2 and A-2
RATES = (8363, 11025, 16726, 22050, 28867)
TOP = 16_000

_FRAMES = 1 << 15
_A1200 = "--ctl render.resampler.emulate_amiga=1 --ctl render.resampler.emulate_amiga_type=a1200"


class Tone(NamedTuple):
    aliasing: float  # dB: all that is no harmonic, against all that is
    overtones: dict[int, float]  # dB against the note, by harmonic: those that holding makes, up to TOP


def held_sine(cycles: int = 1) -> bytes:
    return np.round(100 * np.sin(np.arange(cycles * CYCLE) * 2 * np.pi / CYCLE)).astype(np.int8).tobytes()


def one_note(period: int, cycles: int = 1) -> bytes:
    """A ProTracker module."""
    pcm = held_sine(cycles)
    samples = struct.pack(">22xHxBHH", len(pcm) // 2, 64, 0, len(pcm) // 2) + (bytes(29) + b"\1") * 30
    pattern = struct.pack(">HH", period, 0x1000).ljust(1024, b"\0")
    return bytes(20) + samples + b"\1\x7f" + bytes(128) + b"M.K." + pattern + pcm


def tone_of(stereo: bytes) -> Tone:
    """From a little after its first sound."""
    left: NDArray[np.int16] = np.frombuffer(stereo, "<i2")[::2]
    wave = left[np.flatnonzero(left)[0] + 2000 :][:_FRAMES]
    power = np.abs(np.fft.rfft(wave * np.kaiser(_FRAMES, 14))) ** 2
    frequency = np.fft.rfftfreq(_FRAMES, 1 / xmp.RATE)
    peak = slice(power.argmax() - 8, power.argmax() + 9)
    note = np.average(frequency[peak], weights=power[peak])
    harmonic = np.round(frequency / note)
    near = np.abs(frequency - harmonic * note) < 10
    made = [number for number in range(2, int(TOP / note) + 1) if number % CYCLE in (1, CYCLE - 1)]
    levels = {number: 10 * np.log10(power[near & (harmonic == number)].sum()) for number in (1, *made)}
    aliasing = 10 * np.log10(power[~near].sum() / power[near].sum())
    return Tone(aliasing, {number: levels[number] - levels[1] for number in made})


def by_openmpt(module: bytes) -> Tone:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "note.mod").write_bytes(module)
        options = (
            f"--batch --quiet --stdout --no-float --dither 0 --samplerate {xmp.RATE} --end-time 1 {_A1200}"
        )
        return tone_of(subprocess.check_output(["openmpt123", *options.split(), Path(folder, "note.mod")]))


def off_paula(tone: Tone) -> float:
    """The worst overtone, in dB. Holding makes each as much weaker than the note as it is higher."""
    return max((abs(level + 20 * np.log10(number)) for number, level in tone.overtones.items()), default=0)


def off_openmpt(tone: Tone, module: bytes) -> float:
    theirs = by_openmpt(module).overtones
    return max(abs(level - theirs[number]) for number, level in tone.overtones.items() if number in theirs)


def measure() -> Iterator[tuple[str, str]]:
    for cycles, what in ((1, "a loop of one cycle"), (1000, "a long sample")):
        modules = [one_note(period, cycles) for period in PERIODS]
        tones = [tone_of(xmp.Player(module).read(xmp.RATE)) for module in modules]
        yield f"a module's aliasing on a held sine, in {what}", _each([tone.aliasing for tone in tones])
        yield "  OpenMPT's A1200", _each([by_openmpt(module).aliasing for module in modules])
        yield "  worst overtone against it", _each(list(map(off_openmpt, tones, modules)))
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.mixer.init(xmp.RATE, -16, 2, allowedchanges=0)
    effects = [load_effect(Asset("", svx.encode(held_sine(rate // CYCLE), rate))) for rate in RATES]
    began = time.process_time()
    sounds = [pygame.mixer.Sound(file=io.BytesIO(effect.for_mixer())).get_raw() for effect in effects]
    yield (
        "preparing a second of an 8SVX effect",
        f"{(time.process_time() - began) / len(RATES) * 1000:.1f} ms",
    )
    pygame.mixer.quit()
    tones = list(map(tone_of, sounds))
    yield f"an effect's aliasing at {RATES} Hz", _each([tone.aliasing for tone in tones])
    yield "  worst overtone against a held sample's", _each(list(map(off_paula, tones)))
    for path in sorted(bundled_data().glob("music/*.med")):
        with xmp.Player(path.read_bytes()) as player:
            began = time.process_time()
            for _second in range(60):
                player.read(xmp.RATE)
        yield f"rendering {path.name}", f"{(time.process_time() - began) / 60:.2%} of a core"


def _each(decibels: list[float]) -> str:
    return ", ".join(f"{value:.1f}" for value in decibels) + " dB"
