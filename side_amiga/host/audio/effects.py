"""Decoding effects for the mixer. A long one is done ahead, where neither the game nor the mixer waits."""

import io
import os
import subprocess
import sys
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from weakref import WeakKeyDictionary

import pygame

from side_amiga.formats.sounds import xmp
from side_amiga.formats.sounds.clips import Effect
from side_amiga.host.audio.copies import Copy

SHORT_SECONDS = 2  # decoded in less time than the mixer's buffer lasts

_DECODER = Path(__file__).with_name("decoder.py")
_DECODER_SECONDS = 30

Decoded = Future["pygame.mixer.Sound | str"]
"""The sound, or why there is none."""


class Effects:
    """Keeps each sound for as long as its `Effect` is in use."""

    def __init__(self) -> None:
        self._decoded: WeakKeyDictionary[Effect, Decoded] = WeakKeyDictionary()
        self._worker = ThreadPoolExecutor(1, "decoding")

    def decoded(self, effect: Effect) -> Decoded:
        """A short one is done on return."""
        if effect not in self._decoded:
            if effect.seconds > SHORT_SECONDS:
                self._decoded[effect] = self._worker.submit(_decode, effect)
            else:
                self._decoded[effect] = Future()
                self._decoded[effect].set_result(_decode(effect))
        return self._decoded[effect]

    def close(self) -> None:
        self._worker.shutdown(cancel_futures=True)
        self._decoded.clear()


def _decode(effect: Effect) -> "pygame.mixer.Sound | str":
    try:
        sound = _sound(effect)
        sound.set_volume(effect.volume)
    except (pygame.error, OSError, MemoryError, subprocess.TimeoutExpired) as error:
        return str(error) or type(error).__name__
    return sound


def _sound(effect: Effect) -> "pygame.mixer.Sound":
    if effect.format in ("8SVX", "WAV"):  # SDL reads a WAV without locking the device
        return pygame.mixer.Sound(file=io.BytesIO(effect.for_mixer()))
    with closing(Copy(effect.for_mixer(), effect.format)) as copy:
        # A frozen program has no interpreter to start.
        if effect.seconds <= SHORT_SECONDS or getattr(sys, "frozen", False):
            return pygame.mixer.Sound(copy.name)
        return pygame.mixer.Sound(buffer=_decoded_apart(copy.name))


def _decoded_apart(file: str) -> bytes:
    ran = subprocess.run(
        [sys.executable, "-P", _DECODER, file, str(xmp.RATE)],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        env=os.environ | {"SDL_AUDIODRIVER": "dummy", "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        timeout=_DECODER_SECONDS,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )
    if ran.returncode or not ran.stdout:
        raise pygame.error(ran.stderr.decode(errors="replace").strip().rpartition("\n")[2])
    return ran.stdout
