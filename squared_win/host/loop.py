"""The main loop, which joins the window to the display."""

import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

import pygame
from pygame.event import Event

from retro_host import keyboard, sdl
from retro_host.ending import signals_call
from retro_host.gamepad import Gamepads
from squared_win.board import Board
from squared_win.errors import SquaredError, printable
from squared_win.game import Game
from squared_win.host import failure, keys
from squared_win.host.monitor import Monitor
from squared_win.host.speaker import Speaker
from squared_win.host.window import Host
from squared_win.solver.verdict import Clock
from squared_win.store.profile import Profile, folder
from squared_win.win98.desk import NOWHERE, Desk
from squared_win.window.appearance.schemes import Scheme
from squared_win.window.chooser import starting_game
from squared_win.window.mainwindow import MainWindow

# pygame's own event.wait wakes a thousand times a second, so we sleep and look instead.
_BRISK_SLEEP = 0.008
_IDLE_SLEEP = 0.05
_IDLE_AFTER = 2.0


class Program:
    """Each step takes the events and shows the pixels that changed. It sleeps in between."""

    def __init__(
        self,
        host: Host,
        start: Game | Board | None,
        clock: Clock = time.monotonic,
        scheme: Scheme | None = None,
    ) -> None:
        self.host = host
        self.desk = Desk(clock)
        self.speaker = Speaker(clock)
        self.warnings: list[str] = []
        self.profile = Profile(folder(), self._warn)
        game = starting_game(self.profile, start.board if isinstance(start, Game) else start)
        self.window = MainWindow(self.desk, host, self.profile, game, scheme)
        self.monitor = Monitor(host, self.profile)
        self.gamepads = Gamepads()
        self._text_input = keyboard.TextInput()
        if isinstance(start, Game):
            self.window.chooser.offer(start)
        self._alt_alone = self._must_close = False
        self._last_event = clock()
        host.system.asked_fullscreen = self.window.controller.options.is_on("full-screen")
        self._arrange()

    def _warn(self, message: str) -> None:
        with suppress(OSError):  # stderr may be a file on the same full disk
            print("squared:", printable(" ".join(message.split())), file=sys.stderr)
        self.warnings.append(message)

    def run(self) -> None:
        try:
            self.step([])
            self.gamepads.start()  # which would hold up the first picture
            while not self.host.closed:
                time.sleep(self.sleep_time())
                self.step(sdl.events())
        finally:
            self.window.controller.session.tick()
            self.window.controller.session.keep(exactly=True)

    @property
    def game_is_kept(self) -> bool:
        return not self.profile.failing and not self.window.controller.session.changed

    def sleep_time(self) -> float:
        if self.desk.top.thinking:
            return 0
        busy = self.window.controller.task.running or self.desk.repeating
        return _BRISK_SLEEP if busy or self.desk.clock() < self._last_event + _IDLE_AFTER else _IDLE_SLEEP

    def step(self, events: list[Event]) -> None:
        self.host.observe()
        for event in events:
            self.handle(event)
        self.host.drag()  # SDL reports no move that ends on the same spot of the window, as steady ones do
        self.window.tick()
        if events or self.desk.needs_paint or self.host.full_screen != bool(self.desk.backdrop):
            self._arrange()
            self.host.show_pointer(self.desk.under(self.desk.mouse).pointer_at(self.desk.mouse))
        self.monitor.present(self.desk)
        self._text_input.turn(self.desk.top.typing)
        controller = self.window.controller
        if sound := controller.sound:  # after the picture, which opening the device would hold up
            controller.sound = ""
            self.speaker.play(sound)
        self.speaker.tick()
        if controller.options.is_on("full-screen") != self.host.system.asked_fullscreen:
            controller.options.switch("full-screen")
        if controller.game.won or not controller.task.running:  # not at each of Show Solution's moves
            controller.session.keep()
        if self.host.closed and not self._must_close:
            controller.session.keep(exactly=True)
            if self.profile.has_unkept_moves:
                self.host.closed, self._must_close = False, True  # the second time, it is meant
                self.window.ask_before_losing_the_game()
        while self.warnings:
            self.window.warn(self.warnings.pop())

    def close_unasked(self) -> None:
        self._must_close = True
        self.host.close()

    def _arrange(self) -> None:
        self.monitor.follow()
        self.window.frame.decorated = self.host.full_screen or not self.host.native_frame
        self.host.fit(self.window.wanted_size(self.host.room))
        self.window.arrange(self.host.size, self.host.room)

    def handle(self, event: Event) -> None:
        self._last_event = self.desk.clock()
        self._route(event)
        self.window.watch_clock()
        self._arrange()  # the next event may be a click on a board that this one has changed

    def _route(self, event: Event) -> None:
        desk, host = self.desk, self.host
        match event.type:
            case pygame.MOUSEMOTION if not host.drag():
                desk.move(host.to_canvas(event.pos))
            case pygame.MOUSEBUTTONDOWN if host.tube and host.tube.on_power_button(event.pos):
                host.close()
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._alt_alone, host.pressed_at = False, event.pos
                desk.press(host.to_canvas(event.pos))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                desk.right_press(host.to_canvas(event.pos))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                host.end_drag()
                desk.release(host.to_canvas(event.pos))
            case pygame.MOUSEWHEEL:
                sideways = pygame.key.get_mods() & pygame.KMOD_SHIFT and not event.x
                desk.wheel(*((-event.y, 0) if sideways else (event.x, -event.y)))
            case pygame.KEYDOWN:
                self._key_down(event)
            case pygame.KEYUP:
                desk.key_up()
                if self._alt_alone and event.key == keys.ALT_KEY:
                    self._alt_alone = False
                    desk.key("Alt")
            case pygame.TEXTINPUT:
                desk.type(event.text)
            case pygame.DROPFILE:
                self.window.drop(Path(event.file))
            case pygame.QUIT | pygame.WINDOWCLOSE:
                host.close()
            case _:
                self._window_event(event.type)
                for button, down in self.gamepads.translate(event):
                    if not down:
                        desk.key_up()
                    elif desk.active:  # unlike keys, a gamepad's buttons reach every window
                        desk.key(keys.for_button(button, desk))

    def _key_down(self, event: Event) -> None:
        self._alt_alone = event.key == keys.ALT_KEY and not event.mod & pygame.KMOD_CTRL
        key = keys.name(event.key, event.scancode, event.mod, self.desk.top.typing)
        if key == "Alt+F4":
            self.host.close()
        elif key == "F11" or keyboard.stands_for_f11(event):
            self.desk.key(keyboard.fullscreen_key())
        else:
            self.desk.key(key)

    def _window_event(self, kind: int) -> None:
        match kind:
            case pygame.WINDOWLEAVE if not self.desk.mouse_owner:
                self.desk.move(NOWHERE)
            case pygame.WINDOWFOCUSGAINED:
                self._text_input.refocused()
                self.desk.activate(True)
            case pygame.WINDOWFOCUSLOST:
                self._alt_alone = False
                self.host.end_drag()
                self.desk.activate(False)
                self.window.close_menus()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self.window.minimized = kind == pygame.WINDOWMINIMIZED
            case pygame.WINDOWEXPOSED | pygame.WINDOWSIZECHANGED:
                self.host.forget_picture()


def play(start: Game | Board | None, scale: int | None, native_frame: bool, scheme: Scheme | None) -> int:
    """Runs the game until it is closed, and returns the exit status."""
    program: Program | None = None
    signals: list[int] = []

    def leave(number: int) -> None:
        signals.append(number)
        if program:
            program.close_unasked()

    try:
        with signals_call(leave):
            program = Program(Host(scale, native_frame), start, scheme=scheme)
            if not signals:
                program.run()
                program.monitor.switch_off(program.desk)
    except SquaredError:
        raise  # for the command to report
    except Exception as error:
        pygame.display.quit()  # a full-screen window would hide it
        failure.report(error, game_kept=bool(program and program.game_is_kept))
        return 1
    finally:
        pygame.quit()
    return 130 if signal.SIGINT in signals else 0
