"""The main loop. It sleeps until something is due, and draws only what changed."""

import gc
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame

from side_amiga.host import sdl
from side_amiga.host.input.devices import Closed, Devices, Dropped, Focus, Happening
from side_amiga.host.video.flat import DisplayConfig
from side_amiga.host.video.window import Window
from side_amiga.intuition.events import Key
from side_amiga.rules.game import TICKS_PER_SECOND
from side_amiga.scenes.director import Director

if TYPE_CHECKING:
    from side_amiga.app.jukebox import Jukebox

TICK = 1 / TICKS_PER_SECOND
LONGEST_STALL = 5
"""Ticks that the clock may make up after the program was held up."""
_MOUSE_GAP = TICK / 2  # a mouse may report a thousand times a second, and each must not get a frame


class Loop:
    def __init__(self, director: Director, clock: Callable[[], float] = time.perf_counter) -> None:
        """Shows the first frame before it starts the sound and the gamepads."""
        self.director = director
        self._stage = stage = director.stage
        self._clock = clock
        self.window = Window(
            DisplayConfig.of(stage.settings), stage.settings.scale, stage.settings.fullscreen
        )
        self.window.show(director.frame())
        self.window.decorate()
        self._devices = Devices(self.window)
        self._devices.gamepads.start()
        self._jukebox = self._start_sound()
        self._settings: object = None
        self._in_game: bool | None = None
        self._last_tick = self.wake = clock()
        self._rest = 0

    def run(self) -> None:
        gc.freeze()  # or a full collection would walk all that was imported, and cost a frame
        gc.enable()
        while not self._stage.quitting:
            self.step()
            self._sleep()

    def step(self) -> None:
        """Catch up with the clock, take the input, and show the result."""
        now, resources = self._clock(), self._stage.resources
        news = self._advance(now)
        for happening in self._devices.poll(now):
            self._dispatch(happening)
            news = True
        if resources.outdated(now):
            self._stage.notices.clear()  # a complaint about the last save
            resources.reload()
            news = True
        if news or self.window.stale:
            self._present()
            self._rest = self.director.idle_ticks()
        self.wake = min(self._last_tick + self._rest * TICK, resources.watcher.due)
        self.wake = min(self.wake, self._devices.repeat_at or self.wake)

    def close(self) -> None:
        self._jukebox.close()
        self.window.close()

    def _sleep(self) -> None:
        left = max(0.0, self.wake - self._clock())
        if self._rest <= 1:  # something is moving, so input can share the next frame
            time.sleep(left)
        elif self._devices.stirring:
            time.sleep(min(left, _MOUSE_GAP))
        else:
            sdl.wait_for_input(left)

    def _advance(self, now: float) -> bool:
        """Run the ticks that have passed. Returns whether they may have changed anything."""
        due = int((now - self._last_tick) / TICK)
        meant = max(0, int((self.wake - self._last_tick) / TICK) - 1)  # slept through on purpose
        self._last_tick += due * TICK
        ticks = min(due, meant + LONGEST_STALL)
        for _ in range(ticks):
            self.director.tick()
        self._rest -= ticks
        return self._rest <= 0

    def _dispatch(self, happening: Happening) -> None:
        match happening:
            case Closed():
                self._stage.quit()
            case Focus(focused):
                self.director.set_focus(focused)
            case Dropped(path):
                self.director.drop(path)
            case Key("f12"):
                from side_amiga.app.screenshot import save_screenshot

                save_screenshot(self._stage, self.window.picture())
            case _:
                self.director.handle(happening)

    def _present(self) -> None:
        settings, flow = self._stage.settings, self.director.flow
        self._jukebox.update(flow.scene.tune)
        if settings is not self._settings:
            self._settings = settings
            self.window.configure(DisplayConfig.of(settings), settings.scale, settings.fullscreen)
        if not self._devices.minimised:
            self.window.show(self.director.frame())
        in_game = bool((play := flow.play) and not play.paused)
        if in_game != self._in_game:
            self._in_game = in_game
            pygame.display.set_allow_screensaver(not in_game)

    def _start_sound(self) -> "Jukebox":
        from side_amiga.app.jukebox import Jukebox

        return Jukebox(self._stage)
