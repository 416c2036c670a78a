"""The whole of Side in this process, on a clock of our own, fed with the events that devices would send."""

from pathlib import Path

import pygame

from side_amiga.app.loop import TICK, Loop
from side_amiga.app.parts import assemble
from side_amiga.app.start import keep_everything
from side_amiga.host.video.window import open_display
from side_amiga.scenes import games
from side_amiga.scenes.director import Director
from side_amiga.scenes.theme import Theme
from side_amiga.settings import Options, Settings

_PAD = {"a": 0, "b": 1, "start": 6, "next": 10, "up": 11, "down": 12, "left": 13, "right": 14}
_MODIFIERS = {"ctrl": pygame.KMOD_LCTRL, "shift": pygame.KMOD_LSHIFT, "alt": pygame.KMOD_LALT}


class Driver:
    """Meant for SDL's dummy video driver. Points are the frame's, whatever the window's size."""

    def __init__(
        self, *tooltypes: str, play: bool = False, seed: int = 1, pack: str | None = None, boot: bool = False
    ) -> None:
        self.warnings: list[str] = []
        self.now = TICK / 2
        self.patient = True
        """Whether each step waits for the worker, so that its work takes no time on our clock."""
        options = Options(arguments=(*tooltypes, "SCALE=1"), pack=pack)
        self.context = assemble(options, self.warnings.append, seed)
        self.ui, self.session, self.stores = self.context.ui, self.context.session, self.context.stores
        open_display()
        pygame.event.clear()
        games.begin(self.context, "game" if play else "cover")
        self.director = Director(self.context)
        self.loop = Loop(self.director, lambda: self.now, boot=boot)
        self.now += TICK / 2
        self.step()

    @property
    def settings(self) -> Settings:
        return self.session.settings

    @property
    def theme(self) -> Theme:
        return self.context.themes.current

    def close(self) -> None:
        self.loop.close()
        keep_everything(self.context)

    def step(self) -> None:
        self.loop.step()
        while self.patient and self.ui.worker.busy:
            self.ui.worker.wait()
            self.loop.step()

    def wait(self, ticks: int) -> None:
        """As the loop would: waking only when it has asked to."""
        end = self.now + ticks * TICK
        while self.now < end - TICK / 4:
            self.now = min(end, max(self.now + TICK, self.loop.wake + TICK / 2))
            self.step()

    def use_pack(self, name: str) -> None:
        self.session.select(self.session.selection.with_pack(name))
        self.step()

    def send(self, kind: int, **fields: object) -> None:
        pygame.event.post(pygame.Event(kind, fields))
        self.step()

    def position(self, x: int, y: int) -> tuple[int, int]:
        presenter = self.loop.window.presenter
        box, lines = presenter.box, presenter.config.mode.lines
        y += presenter.config.border
        return box.x + int((x + 0.5) * box.width / 640), box.y + int((y + 0.5) * box.height / lines)

    def move(self, x: int, y: int) -> None:
        self.send(pygame.MOUSEMOTION, pos=self.position(x, y))

    def button(self, x: int, y: int, down: bool, right: bool = False) -> None:
        kind = pygame.MOUSEBUTTONDOWN if down else pygame.MOUSEBUTTONUP
        self.send(kind, pos=self.position(x, y), button=pygame.BUTTON_RIGHT if right else pygame.BUTTON_LEFT)

    def click(self, x: int, y: int, right: bool = False) -> None:
        self.move(x, y)
        for down in (True, False):
            self.button(x, y, down, right)

    def key(self, *keys: str) -> None:
        """Each like "return" or "ctrl+s"."""
        for key in keys:
            *modifiers, name = key.split("+")
            fields = {"key": pygame.key.key_code(name), "mod": sum(_MODIFIERS[held] for held in modifiers)}
            self.send(pygame.KEYDOWN, **fields)
            self.send(pygame.KEYUP, **fields)

    def type(self, text: str) -> None:
        self.send(pygame.TEXTINPUT, text=text)

    def pad(self, *buttons: str) -> None:
        for button in buttons:
            self.send(pygame.CONTROLLERBUTTONDOWN, button=_PAD[button])
            self.send(pygame.CONTROLLERBUTTONUP, button=_PAD[button])

    def drop(self, *paths: Path) -> None:
        pygame.event.post(pygame.Event(pygame.DROPBEGIN))
        for path in paths:
            pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
        self.send(pygame.DROPCOMPLETE)

    def focus(self, focused: bool) -> None:
        self.send(pygame.WINDOWFOCUSGAINED if focused else pygame.WINDOWFOCUSLOST)

    def resize(self, width: int, height: int) -> None:
        self.loop.window.presenter.window.size = width, height
        self.step()
