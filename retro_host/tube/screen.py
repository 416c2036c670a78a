"""The tube in a window of its own. Whatever goes wrong with OpenGL comes out as a TubeError."""

import re
import time
from collections import deque
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

import moderngl
import pygame

from retro_host import sdl
from retro_host.fitting import Size
from retro_host.language import N_
from retro_host.tube import (
    NO_OPENGL,
    STEADY,
    Mode,
    NoGraphicsCardError,
    Picture,
    Pointer,
    Supply,
    Tube,
    TubeError,
)
from retro_host.tube.layout import Layout, Point
from retro_host.tube.renderer import Renderer
from retro_host.window import SystemWindow, in_pixels, with_icon

_SOFTWARE = re.compile(
    "llvmpipe|softpipe|swrast|swiftshader|software|basic render|gdi generic", re.IGNORECASE
)
_RESET_NOTIFICATION = 25  # SDL's attribute, which pygame has no name for: without it a lost context is silent
_ATTRIBUTES = {
    pygame.GL_CONTEXT_MAJOR_VERSION: 3,
    pygame.GL_CONTEXT_MINOR_VERSION: 3,
    pygame.GL_CONTEXT_PROFILE_MASK: pygame.GL_CONTEXT_PROFILE_CORE,
    pygame.GL_CONTEXT_FLAGS: pygame.GL_CONTEXT_FORWARD_COMPATIBLE_FLAG,  # as macOS demands
    pygame.GL_DEPTH_SIZE: 0,
    **dict.fromkeys((pygame.GL_RED_SIZE, pygame.GL_GREEN_SIZE, pygame.GL_BLUE_SIZE), 8),
    _RESET_NOTIFICATION: 1,
}
# Frames are late when the last 50 took this much longer than a tick each. One hitch is never enough.
_TICK, _WORST_HITCH, _TOO_LATE = 0.02, 0.1, 0.45


class _Shown(NamedTuple):
    """All that a picture depends on, to tell whether it must be drawn again."""

    picture: Picture
    mode: Mode
    tube: Tube
    pointer: Pointer | None
    supply: Supply


def try_opengl(*, needs_card: bool) -> None:
    """In a hidden window, so that a failure need not disturb the one that is open."""
    with _opening() as opengl, ExitStack() as opened:
        opened.callback(with_icon(pygame.Window("", (1, 1), opengl=True, hidden=True)).destroy)
        context = _context(opengl)
        if needs_card:
            _require_card(context)


class TubeScreen:
    """Opens `window` anew. `mode`, `tube` and `supply` may be changed at any time."""

    def __init__(self, window: SystemWindow, mode: Mode, tube: Tube) -> None:
        with _opening() as self._opengl, ExitStack() as unless_opened:
            unless_opened.callback(window.close)
            self._window = window.open(opengl=True)
            self._context = _context(self._opengl)
            self._renderer = Renderer(self._context)
            unless_opened.pop_all()
        self._opengl.wait_for_vsync()
        self.mode, self.tube, self.supply = mode, tube, STEADY
        self._shown = _Shown(Picture(b""), mode, tube, None, STEADY)
        self._mouse: Point | None = None
        self._overruns: deque[float] = deque(maxlen=50)

    @property
    def size(self) -> Size:
        """Of the window, in the display's pixels."""
        width, height = self._opengl.size_in_pixels(self._window)
        return max(1, width), max(1, height)

    @property
    def layout(self) -> Layout:
        return Layout.of(self.mode, self.tube, self.size)

    @property
    def mouse_has_moved(self) -> bool:
        """The pointer is part of the picture, which must then be shown again."""
        return self._mouse != self._under_mouse()

    def require_speed(self) -> None:
        """Raises TubeError without a card that keeps up. It is for a tube that the player did not choose."""
        _require_card(self._context)
        if sum(self._overruns) > _TOO_LATE:
            raise TubeError(N_("the graphics card could not keep up"))

    def show(self, picture: Picture, cursor: tuple[pygame.Surface, Point] | None, *, afresh: bool) -> bool:
        """Draws only if something has changed, or `afresh`. `cursor` is a picture and its hot spot.

        Returns False if the window is hidden, and so is still out of date.
        """
        if sdl.is_hidden(self._window):  # with vsync, that stalls on Wayland and spins on macOS
            return False
        # Off the picture the system's cursor takes over, or the mouse would seem stuck at the edge.
        self._mouse = mouse = self._under_mouse()
        pointer = None
        if cursor and mouse:
            pointer = Pointer(cursor[0], (mouse[0] - cursor[1][0], mouse[1] - cursor[1][1]))
        pygame.mouse.set_visible(not pointer)
        shown = _Shown(picture, self.mode, self.tube, pointer, self.supply)
        if afresh or shown != self._shown:
            # A new size or setting builds the case, and a compositor holds back a window behind another.
            ordinary = not afresh and self.tube == self._shown.tube and self._in_front
            self._shown, started = shown, time.perf_counter()
            self._context.screen.viewport = 0, 0, *self.size
            with self._checked():
                self._renderer.draw(self._context.screen, *shown)
                self._window.flip()
            if ordinary:
                self._overruns.append(max(0, min(_WORST_HITCH, time.perf_counter() - started - _TICK)))
        return True

    def to_frame(self, position: tuple[float, float]) -> Point:
        """The frame's pixel under the mouse, or the nearest one."""
        return self.layout.to_frame(*self._in_pixels(position))

    def on_power_button(self, position: tuple[float, float]) -> bool:
        return self.tube.case and self.layout.on_power_button(*self._in_pixels(position))

    def picture(self) -> pygame.Surface:
        """Drawn again, since what was sent to the display cannot be read back."""
        with self._checked():
            seen = self._renderer.picture(self.size, *self._shown)
            self._context.screen.use()  # the target that it drew on is gone
        return seen

    @property
    def _in_front(self) -> bool:
        return self._window.focused

    def _in_pixels(self, position: tuple[float, float]) -> tuple[float, float]:
        return in_pixels(self._window, position, self.size)

    def _under_mouse(self) -> Point | None:
        if not pygame.mouse.get_focused():
            return None
        return self.layout.pixel_at(*self._in_pixels(pygame.mouse.get_pos()))

    @contextmanager
    def _checked(self) -> Iterator[None]:
        try:
            yield
        except (moderngl.Error, pygame.error) as error:
            raise TubeError(N_("the graphics driver refused it ({cause})"), _gist(error)) from error
        if (code := self._context.error) != "GL_NO_ERROR":
            raise TubeError(N_("the graphics driver stopped working ({cause})"), code)


def _context(opengl: sdl.OpenGL) -> moderngl.Context:
    """The current one. SDL finds its functions, since moderngl's own search knows only some platforms."""
    moderngl.init_context(opengl)
    context = moderngl.get_context()
    version = context.info["GL_VERSION"]  # asks for values of 4.1 too, which on a 3.3 card is an error
    if context.version_code < 330:
        raise OSError(version)
    context.error  # noqa: B018 (reading it clears that error)
    return context


def _require_card(context: moderngl.Context) -> None:
    if _SOFTWARE.search(context.info["GL_RENDERER"]):
        raise NoGraphicsCardError(N_("there is no graphics card"))


@contextmanager
def _opening() -> Iterator[sdl.OpenGL]:
    """For making a window with OpenGL 3.3."""
    try:
        opengl = sdl.OpenGL()
        try:
            for attribute, value in _ATTRIBUTES.items():
                pygame.display.gl_set_attribute(attribute, value)
            yield opengl
        finally:
            opengl.reset_attributes()  # they forbid the older OpenGL that SDL may use for a flat window
    except (moderngl.Error, pygame.error, OSError) as error:
        raise TubeError(NO_OPENGL, _gist(error)) from error


def _gist(error: Exception) -> str:
    """A compiler's log is many lines, of which the first error is the one that matters."""
    lines = str(error).strip().splitlines() or [type(error).__name__]
    return next((line for line in lines if "error" in line.lower()), lines[0]).strip()
