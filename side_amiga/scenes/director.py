"""Puts the layers together: the scene, requesters, notices and menus. Input goes to the top one."""

import math
from collections.abc import Sequence
from pathlib import Path

from side_amiga.base.i18n import _
from side_amiga.formats.picture import Cycle, Palette
from side_amiga.imaging.cycling import cycled, next_step
from side_amiga.intuition.canvas import WHITE, Frame, Point
from side_amiga.intuition.events import Input, Key, Lifted, Moved, Pressed, Released, Typed
from side_amiga.intuition.menu_bar import SHORT_CLICK, MenuBar, shortcut
from side_amiga.intuition.menus import Item
from side_amiga.intuition.requesters.requester import stack_sprites
from side_amiga.rules.game import TICKS_PER_SECOND
from side_amiga.scenes.board.view import BoardScene
from side_amiga.scenes.cursor import Cursor, arrow_in, in_colors
from side_amiga.scenes.fade import Fade, towards
from side_amiga.scenes.navigator import Navigator
from side_amiga.scenes.scene import FOREVER, Scene
from side_amiga.scenes.screens.game_over import GameOver
from side_amiga.session.palette_choice import SPARE_NOTE
from side_amiga.tooltypes.disk import is_folder

_DOUBLE_CLICK = 12
"""Ticks after a requester or the menus close in which a click is the tail of the one that closed them."""
_PALETTE_KEYS = (Key("f7"), Key("f8"))
"""They work over requesters too."""


class Director:
    """Hands input and ticks to the top layer, and makes one frame of them all."""

    def __init__(self, navigator: Navigator) -> None:
        self.navigator = navigator
        self._ui = navigator.ui
        self._settings = navigator.session.settings
        self._palettes = navigator.session.palettes
        self.menu: MenuBar | None = None
        self._scene = navigator.scene
        self._fade: Fade | None = None
        self._shown: Frame | None = None
        self._ticks = 0
        self._deaf_until = 0
        self._focused = True
        self._covered = False
        self._tell_of_spare()

    def handle(self, event: Input) -> None:
        ui = self._ui
        if isinstance(event, Moved | Pressed):
            ui.pointer = event.at
        if isinstance(event, Key | Pressed):
            ui.device = "mouse" if isinstance(event, Pressed) else "pad" if event.pad else "keys"
        if isinstance(event, Lifted):
            for requester in ui.requesters:
                requester.handle(event)
        elif event == Key("f11"):
            self._settings.choose(fullscreen=not self._settings.current.fullscreen)
        elif event == Key("q", amiga=True):
            ui.quit()
        elif (
            isinstance(event, Key)
            and event in _PALETTE_KEYS
            and not (self.menu or self.navigator.themes.edited)
        ):
            self._fade = None  # the screen that it leaves is in the old palette
            self._shortcut(event)
        elif self.menu:
            self._to_menu(self.menu, event)
        elif ui.requesters:
            ui.requesters[-1].handle(event)
        else:
            self._to_scene(event)
        self._settle(clicked=isinstance(event, Pressed | Released))

    def drop(self, paths: Sequence[Path]) -> None:
        from side_amiga.scenes.workshop.drops.receiving import receive  # a door, as the menus are

        self.menu = None
        receive(self.navigator, paths)
        self._settle()

    def set_focus(self, focused: bool) -> None:
        self._focused = focused
        self._scene.set_focus(focused)
        if not focused:
            self.menu = None  # the button's release would never come

    def tick(self) -> None:
        self._ticks += 1
        self._ui.notices.tick()
        if self._fade:
            self._fade = self._fade.next()
        elif self.menu:
            self.menu.tick()
        elif self._ui.requesters:
            self._ui.requesters[-1].tick()
        else:
            self._scene.tick()
        self._settle()

    def idle_ticks(self) -> int:
        """Ticks for which nothing will change unless there is input."""
        if self.menu:
            own = SHORT_CLICK
        elif self._ui.requesters:
            own = 1 if self._ui.requesters[-1].busy else FOREVER
        else:
            own = self._scene.idle_ticks()
        if self._fade or own <= 1:
            return 1
        waits = [own, *self._ui.notices.ticks_left(), *self.navigator.themes.animate(self._ticks)]
        if (step := next_step(self._colors()[1], self._ticks / TICKS_PER_SECOND)) is not None:
            waits.append(math.ceil(step * TICKS_PER_SECOND - 1e-6) - self._ticks)
        return max(1, min(waits))

    def frame(self) -> Frame:
        limited = bool(self._palettes.colors)
        if self._fade and (leaving := self._fade.leaving(limited=limited)):
            return leaving
        self.navigator.themes.animate(self._ticks)
        sprites = self._scene.sprites()
        sprites += stack_sprites(self._ui.requesters, *self._colors())
        sprites += self._ui.notices.sprites(
            self._scene.keep_clear() + [requester.rect for requester in self._ui.requesters]
        )
        palette, cycles = self._colors()
        if cycles:
            palette = cycled(palette, cycles, self._ticks / TICKS_PER_SECOND)
        if self.menu:
            sprites += self.menu.sprites()
        elif self._settings.current.flashes and not self._ui.requesters:
            palette = towards(palette, WHITE, self._scene.glare(), limited=limited)
        self._shown = Frame(self._fade.arriving(palette, limited=limited) if self._fade else palette, sprites)
        return self._shown

    def pointer(self) -> Cursor:
        """The same object for as long as it looks the same."""
        if self.navigator.session.assets.sheet.pointer:
            theme = self.navigator.themes.current
            return in_colors(theme.pointer, theme.hot_spot, theme.sheet.palette)
        return arrow_in(self._scene.colors()[0] if self._palettes.colors else ())

    def _tell_of_spare(self) -> None:
        notes = self.navigator.session.stores.preferences
        if note := notes.note(SPARE_NOTE):
            notes.set_note(SPARE_NOTE, "")
            title, _line, folder = note.partition("\n")
            if is_folder(Path(folder)):
                self._ui.tell(
                    _("Your last palette edits are in the Packs menu, as {title}.").format(title=title)
                )

    def _colors(self) -> tuple[Palette, tuple[Cycle, ...]]:
        palette, cycles = self._scene.colors()
        return palette, cycles if self._settings.current.flashes else ()

    def _menus(self) -> list[Item]:
        from side_amiga.scenes.menus.strip import menu_strip  # a door: all that they open loads with them

        return menu_strip(self.navigator)

    def _open_menus(self, held_at: Point | None) -> None:
        pushing = isinstance(self._scene, BoardScene) and not self._scene.takes_escape
        self.menu, self._fade = MenuBar(self._menus(), held_at, idle=pushing), None

    def _to_menu(self, menu: MenuBar, event: Input) -> None:
        action = (
            shortcut(self._menus(), event) if isinstance(event, Key) and _may_be_shortcut(event) else None
        )
        menu.handle(event)
        if menu.done or action:
            self.menu = None
            if isinstance(event, Pressed):
                self._deaf_until = self._ticks + _DOUBLE_CLICK
            if action := action or menu.picked:
                action()

    def _shortcut(self, key: Key) -> None:
        if action := shortcut(self._menus(), key):
            action()

    def _to_scene(self, event: Input) -> None:
        match event:
            case Pressed(at, right=True):
                self._open_menus(at)
            case Key("f10"):
                self._open_menus(None)
            case Key("escape", pad=pad) if self.navigator.play or not (pad or self._scene.takes_escape):
                self._open_menus(None)
            case Key() if _may_be_shortcut(event):
                self._shortcut(event)
            case Moved() | Released():
                self._scene.handle(event)
            case Pressed() if self._ticks < self._deaf_until:
                pass
            case _ if not self._fade and not isinstance(event, Typed):
                self._scene.handle(event)

    def _settle(self, *, clicked: bool = False) -> None:
        """Take in whatever the last event or tick has closed or changed."""
        requesters = self._ui.requesters
        if requesters and any(requester.closed for requester in requesters):
            requesters[:] = [requester for requester in requesters if not requester.closed]
            if clicked:
                self._deaf_until = self._ticks + _DOUBLE_CLICK
        if self.navigator.scene is not self._scene:
            self._change_scene(self.navigator.scene)
        was_covered, self._covered = self._covered, bool(self.menu or requesters)
        if was_covered and not self._covered and self._ui.device == "mouse" and self._ui.pointer:
            self._scene.handle(Moved(self._ui.pointer))  # it has not seen where the mouse went meanwhile

    def _change_scene(self, scene: Scene) -> None:
        self._scene = scene
        scene.set_focus(self._focused)
        if self._shown and not isinstance(scene, GameOver):
            self._fade = Fade(self._shown)


def _may_be_shortcut(key: Key) -> bool:
    return key.amiga or key.name == "f1" or key in _PALETTE_KEYS
