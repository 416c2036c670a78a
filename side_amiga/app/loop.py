"""The main loop. It sleeps until something is due, and draws only what changed."""

import gc
import sys
import time
from collections.abc import Callable

import pygame
from PIL import Image

from retro_host import keyboard, sdl
from side_amiga.app.display import Display
from side_amiga.app.jukebox import Jukebox
from side_amiga.app.switch import Switch
from side_amiga.host.input.devices import Closed, Devices, Dropped, Focus, GreenButton, Happening, PowerButton
from side_amiga.host.video.window import Window
from side_amiga.intuition.events import Key
from side_amiga.rules.game import TICKS_PER_SECOND
from side_amiga.scenes.director import Director

TICK = 1 / TICKS_PER_SECOND
LONGEST_STALL = 5
"""Ticks that the clock may make up after the program was held up."""
_MOUSE_GAP = TICK / 2  # a mouse may report a thousand times a second, and each must not get a frame
_WORKER_GAP = TICK / 4  # between looks for a result
_SWITCH_INTERVAL = 0.001  # the longest that the worker may hold the interpreter from the loop
# Blocks this large come from the system already cleared. Pillow would clear smaller ones, holding up a frame.
_BLOCK_BYTES = 64 << 20


class Loop:
    def __init__(
        self,
        director: Director,
        clock: Callable[[], float] = time.perf_counter,
        window: Window | None = None,
        *,
        boot: bool = False,
    ) -> None:
        """It takes over the `window`, if one is open already. With `boot`, a tube shows the boot first."""
        self.director = director
        self._context = director.context
        self._ui, self._session = director.context.ui, director.context.session
        self._clock = clock
        self._display = Display(director.context, window)
        self.window = self._display.window
        self._switch = Switch(self._context, clock(), booting=boot and self._session.settings.boot)
        self._show()
        self._devices = Devices(self.window)
        self._devices.gamepads.start()
        self._jukebox = Jukebox(self._ui.worker, self._ui.warn)
        self._in_game: bool | None = None
        self._last_tick = self.wake = clock()
        self._idle_ticks = 0
        self._told: list[str] = []
        self._f11_from = self._last_tick  # before then, F11 is the repeat of one that made a new window
        self._switch.start(self._last_tick)

    def run(self) -> None:
        gc.freeze()  # or a full collection would walk all that was imported, and cost a frame
        gc.enable()
        sys.setswitchinterval(_SWITCH_INTERVAL)
        Image.core.set_block_size(_BLOCK_BYTES)  # type: ignore[attr-defined]
        while not self._ui.quitting:
            self.step()
            self._sleep()

    def step(self) -> None:
        """Catch up with the clock, take the input, and show the result."""
        now = self._clock()
        news = self._advance(now)
        for happening in self._devices.poll(now):
            self._dispatch(happening)
            news = True
        news |= self._switch.follow(now)
        self._session.follow_saves(now)
        news |= self.director.take_results()
        # Another thread may have added a notice.
        if news or self.window.presenter.stale or self._ui.notices.texts != self._told:
            self._told = self._ui.notices.texts
            self._present()
            self._idle_ticks = self._switch.idle_ticks() or self.director.idle_ticks()
        look_again = now + _WORKER_GAP if self._ui.worker.busy else self._session.watcher.due
        self.wake = min(self._last_tick + self._idle_ticks * TICK, look_again)
        self.wake = min(self.wake, self._devices.repeat_at or self.wake)

    def switch_off(self) -> None:
        """For the end. Returns when the tube's picture has shrunk to a dot, and that has faded."""
        self._ui.switched_on = False
        while self._switch.follow(self._clock()) and not self._devices.minimised:
            self._play_sounds()
            self._display.show_again(self._switch.supply)
            time.sleep(TICK / 2)

    def close(self) -> None:
        self._jukebox.close()
        self.window.close()

    def _sleep(self) -> None:
        left = max(0.0, self.wake - self._clock())
        if self._idle_ticks <= 1:  # something is moving, so input can share the next frame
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
        for _ in range(0 if self._switch.holds_the_game else ticks):
            self.director.tick()
        self._idle_ticks -= ticks
        return self._idle_ticks <= 0

    def _dispatch(self, happening: Happening) -> None:
        match happening:
            case _ if self._switch.takes(happening):
                pass
            case Closed():
                self._ui.quit()
            case Focus(focused):
                self.director.set_focus(focused)
            case Dropped(path):
                self.director.drop(path)
            case Key("f12"):
                self._ui.notices.clear_news()  # such as where the last screenshot went
                self._show()
                self._display.save_screenshot(self.director.frame())
            case Key("f11") if self._clock() < self._f11_from or self.window.undo_desktops_switch():
                pass
            case GreenButton(fullscreen):
                self._session.choose(fullscreen=fullscreen)
            case PowerButton():
                self._ui.press_power_button()
            case _:
                self.director.handle(happening)

    def _show(self) -> None:
        frame, pointer = self._switch.boot_picture() or (self.director.frame(), self.director.pointer())
        self._display.show(frame, pointer, self._switch.supply)

    def _play_sounds(self) -> None:
        scene = None if self._switch.holds_the_game else self._context.scenes.top
        self._jukebox.update(self._session.loaded, scene, self._context.cues)

    def _present(self) -> None:
        scene = self._context.scenes.top
        self._play_sounds()
        if not self._devices.minimised:
            presenter = self.window.presenter
            self._show()
            if self.window.presenter is not presenter:
                self._f11_from = self._clock() + keyboard.STILL_HELD
        gadgets = self._ui.requesters[-1].gadgets if self._ui.requesters else []
        self._devices.text_input.turn(any(gadget.takes_text for gadget in gadgets))
        in_game = bool(scene.playing and not scene.paused)
        if in_game != self._in_game:
            self._in_game = in_game
            pygame.display.set_allow_screensaver(not in_game)
