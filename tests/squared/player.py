"""Plays the real program through SDL events, with no display and a clock that the test winds."""

import pygame
from pygame.event import Event

from squared_win.host.loop import Program
from squared_win.host.window import Host
from squared_win.win98.controls.button import Button
from squared_win.win98.dialog import Dialog
from squared_win.win98.widget import Text
from squared_win.window.dialogs.blocked import BlockedBar
from tools.monkey.squared import key

MODIFIERS = {"Ctrl": pygame.KMOD_LCTRL, "Alt": pygame.KMOD_LALT, "Shift": pygame.KMOD_LSHIFT}
KEYS = {"Enter": pygame.K_RETURN, "Esc": pygame.K_ESCAPE, "Alt": pygame.K_LALT}
PAD = {"LB": "LEFTSHOULDER", "RB": "RIGHTSHOULDER"} | {
    way: f"DPAD_{way}" for way in ("UP", "DOWN", "LEFT", "RIGHT")
}

# 1 at the top left, to 25 in the middle.
TOUR = [
    (1, 1), (2, 3), (1, 5), (3, 4), (5, 5), (4, 3), (5, 1), (3, 2), (1, 3), (2, 5), (4, 4), (5, 2), (3, 1),
    (1, 2), (2, 4), (4, 5), (5, 3), (4, 1), (2, 2), (1, 4), (3, 5), (5, 4), (4, 2), (2, 1), (3, 3),
]  # fmt: skip
INTO_A_CORNER = [(3, 2), (4, 4), (2, 3), (1, 1)]  # from a square where no tour starts
ASTRAY = [*TOUR[:3], (3, 4), (4, 2), (2, 1), (3, 3), (1, 2), (2, 4), (3, 2), (4, 4), (2, 5), (1, 3)]


class Player:
    def __init__(self, start=None, scale=1, native_frame=False):
        self.now = 0.0
        self.host = Host(scale, native_frame)
        self.program = Program(self.host, start, lambda: self.now)
        self.desk, self.window = self.program.desk, self.program.window
        self.controller, self.view = self.window.controller, self.window.controller.view
        self.send()

    @property
    def game(self):
        return self.controller.game

    @property
    def status(self):
        bar = self.window.frame.status
        return [bar.line, *(text for text, _ in bar.cells)]

    @property
    def says(self):
        """The text of the dialog in front."""
        if isinstance(self.desk.top, BlockedBar):
            return self.desk.top.text
        controls = self.desk.top.controls if isinstance(self.desk.top, Dialog) else []
        return " ".join(control.text for control in controls if isinstance(control, Text))

    def send(self, *events):
        self.program.step(list(events))

    def wait(self, seconds):
        self.now += seconds
        self.send()

    def quit(self):
        self.send(Event(pygame.QUIT))
        self.program.run()

    def _mouse(self, kind, at, button=1):
        self.send(Event(kind, pos=(at[0] * self.host.scale, at[1] * self.host.scale), button=button))

    def move(self, at):
        self._mouse(pygame.MOUSEMOTION, at)

    def hold(self, at):
        self.move(at)
        self._mouse(pygame.MOUSEBUTTONDOWN, at)

    def let_go(self, at):
        self.move(at)
        self._mouse(pygame.MOUSEBUTTONUP, at)

    def click(self, at):
        self.hold(at)
        self.let_go(at)

    def right_click(self, at):
        self._mouse(pygame.MOUSEBUTTONDOWN, at, pygame.BUTTON_RIGHT)

    def centre(self, square):
        return self.view.sheet().rect_of(square).center

    def play(self, *squares):
        for square in squares:
            self.click(self.centre(square))

    def keys(self, names):
        for name in names.split():
            *held, last = name.split("+") if name != "+" else "+"
            code = (
                ord(last.lower())
                if len(last) == 1
                else KEYS.get(last) or getattr(pygame, f"K_{last.upper()}")
            )
            for modifier in held:  # a real keyboard reports these as keys too
                self.send(key(getattr(pygame, f"K_L{modifier.upper()}"), MODIFIERS[modifier])[0])
            self.send(*key(code, sum(MODIFIERS[modifier] for modifier in held)))

    def pad(self, names):
        for name in names.split():
            button = getattr(pygame, f"CONTROLLER_BUTTON_{PAD.get(name, name)}")
            self.send(
                Event(pygame.CONTROLLERBUTTONDOWN, button=button),
                Event(pygame.CONTROLLERBUTTONUP, button=button),
            )

    def drop(self, path):
        self.send(Event(pygame.DROPFILE, file=str(path)))

    def type(self, text):
        self.send(*key(pygame.K_UNKNOWN), Event(pygame.TEXTINPUT, text=text))

    def menu(self, heading, *labels):
        """Chooses with the mouse."""
        self.click(next(rect for menu, rect in self.window.frame.headings() if plain(menu) == heading).center)
        for label in labels:
            popup = self.desk.top.popups[-1]
            self.click(popup.rows[[plain(item) for item in popup.items].index(label)].center)

    def button(self, label):
        top = self.desk.top
        controls = top.buttons if isinstance(top, BlockedBar) else top.controls
        buttons = [control for control in controls if isinstance(control, Button)]
        self.click(next(button for button in buttons if plain(button) == label).rect.center)

    def pixel(self, at):
        """As the display has it."""
        return tuple(
            self.host.window.get_surface().get_at((at[0] * self.host.scale, at[1] * self.host.scale))
        )[:3]

    def colour(self, square):
        rect = self.view.sheet().rect_of(square)
        return self.pixel((rect.right - 5, rect.top + 4))


def plain(item):
    return item.label.replace("&", "")
