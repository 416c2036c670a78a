"""Puts the layers together: the scene, requesters, notices and menus. Input goes to the top one."""

from collections.abc import Sequence
from pathlib import Path

from side_amiga.base.i18n import _
from side_amiga.formats.colors import Cycle, Palette
from side_amiga.intuition.canvas import Cursor, Frame, Point
from side_amiga.intuition.events import Input, Key, Lifted, Moved, Pressed, Released, Typed
from side_amiga.intuition.menu_bar import SHORT_CLICK, MenuBar, shortcut
from side_amiga.intuition.requesters.requester import Requester, stack_sprites
from side_amiga.scenes.context import Context
from side_amiga.scenes.cursor import arrow_in, clock_in, in_colors
from side_amiga.scenes.fade import Fade
from side_amiga.scenes.menus.strip import menu_strip
from side_amiga.scenes.scene import FOREVER, Scene, hint
from side_amiga.scenes.waiting import Waiting
from side_amiga.scenes.workshop.drops.receiving import receive
from side_amiga.scenes.workshop.palette_editor.drafts import tell_of_draft

_DOUBLE_CLICK = 12
"""Ticks after a requester or the menus close in which a click is the tail of the one that closed them."""
_PALETTE_KEYS = (Key("f7"), Key("f8"))
"""These work while a requester is open too."""


class Director:
    """Hands input and ticks to the top layer, and makes one frame of them all."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._ui, self._session, self._themes = context.ui, context.session, context.themes
        self.waiting = Waiting(context.ui.worker)
        self.menu: MenuBar | None = None
        self._scene = context.scenes.top
        self._fade: Fade | None = None
        self._shown: Frame | None = None
        self._ticks = 0
        self._no_clicks_until = 0
        self._focused = True
        self._covered = False
        tell_of_draft(context)

    def handle(self, event: Input) -> None:
        """If what the player asks for raises `SideError`, a requester says why."""
        ui = self._ui
        if isinstance(event, Moved | Pressed):
            ui.pointer = event.at
        if isinstance(event, Key | Pressed):
            ui.device = "mouse" if isinstance(event, Pressed) else "pad" if event.pad else "keys"
        with ui.attempt():
            self._pass_on(event)
        self._settle(clicked=isinstance(event, Pressed | Released))

    def drop(self, paths: Sequence[Path]) -> None:
        if not self.waiting.takes(paths):
            self.menu = None
            with self._ui.attempt():
                receive(self.context, paths)
            self._settle()

    def take_results(self) -> bool:
        """Act on what the worker has finished. Returns whether there was anything."""
        news = False
        while self._take_result():
            news = True
            self._settle()
        for event in self.waiting.released():
            news = True
            if isinstance(event, Input):
                self.handle(event)
            else:
                self.drop(event)
        return news

    def set_focus(self, focused: bool) -> None:
        self._focused = focused
        self._scene.set_focus(focused)
        if not focused:
            self.menu = None  # the button's release would never come

    def tick(self) -> None:
        self._ticks += 1
        self._ui.notices.tick()
        self.waiting.tick()
        if self._fade:
            self._fade = self._fade.next()
        elif self.menu:
            self.menu.tick()
        elif self._requesters:
            self._requesters[-1].tick()
        else:
            self._scene.tick()
        self._themes.living.follow(self._scene.mood(), at_once=bool(self._fade))
        self._settle()

    def idle_ticks(self) -> int:
        """Ticks for which nothing will change unless there is input."""
        if self.menu:
            own = SHORT_CLICK
        elif self._ui.requesters:
            own = self._ui.requesters[-1].idle_ticks() or FOREVER
        else:
            own = self._scene.idle_ticks()
        if self._fade or own <= 1 or self._ui.worker.awaited:
            return 1
        waits = [own, *self._ui.notices.ticks_left(), *self._themes.animate(self._ticks)]
        waits += self._themes.living.ticks_left(self._colors()[1], self._ticks)
        return max(1, min(waits))

    def frame(self) -> Frame:
        limited = self._themes.limited
        if self._fade and (leaving := self._fade.leaving(limited=limited)):
            return leaving
        self._themes.animate(self._ticks)
        self._ui.covering = bool(self.menu or self._requesters)
        sprites = self._scene.drawn()
        sprites += stack_sprites(self._requesters, *self._colors())
        if any(requester.behind for requester in self._ui.requesters):
            sprites.append(hint(_("The window is behind the picture. A click or a key brings it back.")))
        in_use = self._scene.keep_clear() + [requester.rect for requester in self._ui.requesters]
        sprites += self._ui.notices.sprites(in_use)
        palette = self._scene.palette(self._ticks, self._colors() if self._ui.covering else None)
        if self.menu:
            sprites += self.menu.sprites()
        self._shown = Frame(self._fade.arriving(palette, limited=limited) if self._fade else palette, sprites)
        return self._shown

    def pointer(self) -> Cursor:
        """The same object for as long as it looks the same."""
        palette = self._scene.colors()[0] if self._session.loaded.colors else ()
        if self.waiting.busy:
            return clock_in(palette)
        if self._session.loaded.sheet.pointer:
            theme = self._themes.current
            return in_colors(theme.pointer, theme.hot_spot, theme.sheet.palette)
        return arrow_in(palette)

    @property
    def _requesters(self) -> list[Requester]:
        return [*self._ui.requesters, *filter(None, [self.waiting.progress])]

    @property
    def _may_change_palette(self) -> bool:
        return not (self.menu or self._session.selection.draft)

    def _pass_on(self, event: Input) -> None:
        ui = self._ui
        if event == Key("f11"):
            self._session.choose(fullscreen=not self._session.settings.fullscreen)
        elif event == Key("q", amiga=True):
            ui.quit()
        elif isinstance(event, Key) and event in _PALETTE_KEYS and self._may_change_palette:
            self._fade = None  # the screen that it leaves is in the old palette
            self._shortcut(event)
        elif not self._game_goes_on(event) and self.waiting.takes(event):
            pass
        elif isinstance(event, Lifted):
            for requester in ui.requesters:
                requester.handle(event)
        elif self.menu:
            self._to_menu(self.menu, event)
        elif ui.requesters:
            ui.requesters[-1].handle(event)
        else:
            self._to_scene(event)

    def _game_goes_on(self, event: Input) -> bool:
        """Whether the event is for a game in play, which must not wait for a load in the background."""
        asks = isinstance(event, Key) and (event.name == "escape" or _may_be_shortcut(event))
        return bool(self._scene.playing and not (self.menu or self._requesters or asks))

    def _take_result(self) -> bool:
        with self._ui.attempt():
            return self._ui.worker.deliver()
        return True

    def _colors(self) -> tuple[Palette, tuple[Cycle, ...]]:
        palette, cycles = self._scene.colors()
        for requester in self._ui.requesters:
            palette, cycles = requester.colors(palette, cycles)
        return palette, cycles if self._session.settings.flashes else ()

    def _open_menus(self, held_at: Point | None) -> None:
        self.menu = MenuBar(menu_strip(self.context), held_at, idle=self._scene.takes_pushes)
        self._fade = None

    def _to_menu(self, menu: MenuBar, event: Input) -> None:
        action = None
        if isinstance(event, Key) and _may_be_shortcut(event):
            action = shortcut(menu_strip(self.context), event)
        menu.handle(event)
        if menu.done or action:
            self.menu = None
            if isinstance(event, Pressed):
                self._no_clicks_until = self._ticks + _DOUBLE_CLICK
            if action := action or menu.picked:
                action()

    def _shortcut(self, key: Key) -> None:
        if action := shortcut(menu_strip(self.context), key):
            action()

    def _to_scene(self, event: Input) -> None:
        match event:
            case Pressed(at, right=True):
                self._open_menus(at)
            case Key("f10"):
                self._open_menus(None)
            case Key("escape", pad=pad) if self._scene.playing or not (pad or self._scene.takes_escape):
                self._open_menus(None)
            case Key() if _may_be_shortcut(event):
                self._shortcut(event)
            case Moved() | Released():
                self._scene.handle(event)
            case Pressed() if self._ticks < self._no_clicks_until:
                pass
            case _ if not self._fade and not isinstance(event, Typed):
                self._scene.handle(event)

    def _settle(self, *, clicked: bool = False) -> None:
        """Take in whatever the last event or tick has closed or changed."""
        requesters = self._ui.requesters
        if requesters and any(requester.closed for requester in requesters):
            requesters[:] = [requester for requester in requesters if not requester.closed]
            if clicked:
                self._no_clicks_until = self._ticks + _DOUBLE_CLICK
        if self.context.scenes.top is not self._scene:
            self._change_scene(self.context.scenes.top)
        was_covered, self._covered = self._covered, bool(self.menu or requesters)
        if was_covered and not self._covered and self._ui.device == "mouse" and self._ui.pointer:
            self._scene.handle(Moved(self._ui.pointer))  # it has not seen where the mouse went meanwhile

    def _change_scene(self, scene: Scene) -> None:
        self._scene = scene
        scene.set_focus(self._focused)
        if self._shown and scene.fades_in:
            self._fade = Fade(self._shown)


def _may_be_shortcut(key: Key) -> bool:
    return key.amiga or key.name == "f1" or key in _PALETTE_KEYS
