"""The tube in a window of its own. Whatever goes wrong with OpenGL comes out as a TubeError."""

import re
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import NamedTuple

import moderngl
import pygame

from side_amiga.base.i18n import _
from side_amiga.host import sdl
from side_amiga.host.video.config import DisplayConfig, TubeConfig
from side_amiga.host.video.presenter import NoGraphicsCardError, Presenter, TubeError
from side_amiga.host.video.tube.layout import Layout
from side_amiga.host.video.tube.renderer import Renderer
from side_amiga.imaging.scaling import Box, Size
from side_amiga.intuition.canvas import Frame, Point, Sprite
from side_amiga.scenes.cursor import Cursor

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

    frame: Frame
    display: DisplayConfig
    tube: TubeConfig
    pointer: Sprite | None


def try_opengl(*, needs_card: bool) -> None:
    """In a hidden window, so that a failure need not disturb the one that is open."""
    with _opening() as opengl, ExitStack() as opened:
        opened.callback(pygame.Window("", (1, 1), opengl=True, hidden=True).destroy)
        context = _context(opengl)
        if needs_card:
            _require_card(context)


class TubePresenter(Presenter):
    def __init__(
        self, open_window: Callable[[], pygame.Window], config: DisplayConfig, tube: TubeConfig
    ) -> None:
        with _opening() as self._opengl, ExitStack() as unless_opened:
            super().__init__(open_window(), config)
            unless_opened.callback(self.window.destroy)
            self._context = _context(self._opengl)
            self._renderer = Renderer(self._context)
            unless_opened.pop_all()
        self._opengl.wait_for_vsync()
        self.tube = tube
        self._shown = _Shown(Frame((), []), config, tube, None)
        self._mouse: Point | None = None
        self._overruns: deque[float] = deque(maxlen=50)

    @property
    def stale(self) -> bool:
        return self.exposed or self._mouse != self._under_mouse()

    @property
    def box(self) -> Box:
        return self._layout.box

    def require_speed(self) -> None:
        """For a tube that nobody asked for by name."""
        _require_card(self._context)
        if sum(self._overruns) > _TOO_LATE:
            raise TubeError(_("the graphics card could not keep up"))

    def resized(self) -> None:
        self.exposed = True

    def show(self, frame: Frame, pointer: Cursor | None) -> None:
        if sdl.is_hidden(self.window):  # with vsync, that stalls on Wayland and spins on macOS
            return
        # Off the picture the system's cursor takes over, or the mouse would seem stuck at the edge.
        self._mouse = mouse = self._under_mouse()
        self._set_cursor(pointer, self.box.width / self._size[0])
        sprite = None
        if pointer and mouse:
            sprite = Sprite(pointer.surface, (mouse[0] - pointer.hot_spot[0], mouse[1] - pointer.hot_spot[1]))
        pygame.mouse.set_visible(not sprite)
        shown = _Shown(frame, self.config, self.tube, sprite)
        if not self.exposed and shown == self._shown:
            return
        # A new size or setting builds the case, and a compositor holds back a window that is behind another.
        ordinary = not self.exposed and self.tube == self._shown.tube and self._in_front
        self._shown, started = shown, time.perf_counter()
        self._context.screen.viewport = 0, 0, *self._size
        with self._checked():
            self._renderer.draw(self._context.screen, *shown)
            self.window.flip()
        if ordinary:
            self._overruns.append(max(0, min(_WORST_HITCH, time.perf_counter() - started - _TICK)))
        self.exposed = False

    def to_frame(self, position: tuple[float, float]) -> Point:
        return self._layout.to_frame(*self._in_pixels(position, self._size))

    def picture(self) -> pygame.Surface:
        """Drawn again, since what was sent to the display cannot be read back."""
        with self._checked():
            return self._renderer.picture(self._size, *self._shown)

    def close(self) -> None:
        pygame.mouse.set_visible(True)
        super().close()

    @property
    def _in_front(self) -> bool:
        return self.window.focused

    @property
    def _size(self) -> Size:
        width, height = self._opengl.size_in_pixels(self.window)
        return max(1, width), max(1, height)

    @property
    def _layout(self) -> Layout:
        return Layout.of(self.config, self.tube, self._size)

    def _under_mouse(self) -> Point | None:
        if not pygame.mouse.get_focused():
            return None
        return self._layout.pixel_at(*self._in_pixels(pygame.mouse.get_pos(), self._size))

    @contextmanager
    def _checked(self) -> Iterator[None]:
        try:
            yield
        except (moderngl.Error, pygame.error) as error:
            raise TubeError(
                _("the graphics driver refused it ({cause})").format(cause=_gist(error))
            ) from error
        if (code := self._context.error) != "GL_NO_ERROR":
            raise TubeError(_("the graphics driver stopped working ({cause})").format(cause=code))


def _context(opengl: sdl.OpenGL) -> moderngl.Context:
    """The current one. SDL finds its functions, since moderngl's own search knows only some platforms."""
    moderngl.init_context(opengl)
    context = moderngl.get_context()
    if context.version_code < 330:
        raise OSError(context.info["GL_VERSION"])
    context.error  # noqa: B018 (reading it clears what moderngl's own questions may have left)
    return context


def _require_card(context: moderngl.Context) -> None:
    if _SOFTWARE.search(context.info["GL_RENDERER"]):
        raise NoGraphicsCardError(_("there is no graphics card"))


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
        raise TubeError(_("OpenGL 3.3 is not available ({cause})").format(cause=_gist(error))) from error


def _gist(error: Exception) -> str:
    """A compiler's log is many lines, of which the first error is the one that matters."""
    lines = str(error).strip().splitlines() or [type(error).__name__]
    return next((line for line in lines if "error" in line.lower()), lines[0]).strip()
