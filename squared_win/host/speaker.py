"""Plays the sounds. The device is open only around them, so a launch and an idle window pay nothing."""

import pygame

from squared_win.bundled import DATA
from squared_win.solver.verdict import Clock

_RATE = 44_100
_OPEN_FOR = 30.0  # seconds after the last sound


class Speaker:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self._played: float | None = None
        self._works = True

    def play(self, name: str) -> None:
        """Without a device the game is silent, and asks no second time."""
        if not self._works:
            return
        try:
            if not pygame.mixer.get_init():
                pygame.mixer.init(_RATE, -16, 2, 512)
            pygame.mixer.Sound(DATA / "sounds" / f"{name}.wav").play()
        except (pygame.error, OSError):
            self._works = False
        self._played = self.clock()

    def tick(self) -> None:
        if self._played is not None and self.clock() > self._played + _OPEN_FOR:
            self._played = None
            pygame.mixer.quit()
