"""A thread that keeps a mixer channel fed with a song, whatever the main loop is doing."""

import threading
from contextlib import suppress

import pygame

from side_amiga.formats.sounds import xmp

# One piece plays and one waits, so the thread may wake over half a second late without a gap.
PIECE_FRAMES = xmp.RATE
NAP_SECONDS = 0.4


class Stream:
    """Owns the player from now on, and the channel until `stop`."""

    def __init__(self, player: xmp.Player, channel: "pygame.mixer.Channel", stereo: int) -> None:
        self.stereo = stereo
        self._player = player
        self._channel = channel
        self._stopping = threading.Event()
        self._thread = threading.Thread(target=self._run, name="music", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        self._thread.join()

    def _run(self) -> None:
        with self._player, suppress(pygame.error):  # the mixer may be shut under us
            self._feed()
            while not self._stopping.wait(NAP_SECONDS):
                self._feed()
            self._channel.stop()
            self._channel.stop()  # the first only started the piece that was waiting

    def _feed(self) -> None:
        if not self._channel.get_busy():  # at the start, or after the whole process was suspended
            self._channel.play(self._channel.get_queue() or self._next_piece())
        if self._channel.get_queue() is None:
            self._channel.queue(self._next_piece())

    def _next_piece(self) -> "pygame.mixer.Sound":
        self._player.set_stereo(self.stereo)
        return pygame.mixer.Sound(buffer=self._player.read(PIECE_FRAMES))
