"""The window, in three units: the canvas's pixels, the desktop's points and the display's pixels."""

import math
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

import pygame
from pygame import Rect, Surface

from retro_host import sdl
from retro_host.tube import Picture
from retro_host.window import SystemWindow, free_area, open_display, set_icon
from squared_win.errors import SquaredError
from squared_win.host import pointers
from squared_win.i18n import _
from squared_win.win98 import pictures, style, taskbar
from squared_win.win98.frame import sizing
from squared_win.win98.frame.sizing import Edges
from squared_win.win98.style import Point
from squared_win.window.controller import TITLE
from squared_win.window.mainwindow import SMALLEST

if TYPE_CHECKING:
    from retro_host.tube.screen import TubeScreen

_LINES_TO_A_SCALE = 540  # 1080 lines get 2x, and 2160 get 4x
_MARGIN = 16  # of the desktop, left showing round the largest board
_SDL_HINTS = {
    "SDL_VIDEO_ALLOW_SCREENSAVER": "1",
    "SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR": "0",
    "SDL_BORDERLESS_WINDOWED_STYLE": "1",  # lets Windows minimize a borderless window from the task bar
}


class _Drag(NamedTuple):
    edges: Edges
    window: Rect  # as it was when the button went down
    mouse: Point  # on the desktop, likewise


class Host:
    """The system's window: its size, place and state, and putting the canvas on it."""

    def __init__(self, scale: int | None, native_frame: bool) -> None:
        try:
            open_display("squared", _SDL_HINTS)
        except pygame.error as error:
            message = _(
                "no display to open a window on ({cause}); "
                "`squared solve`, `squared puzzle` and `squared preview` work without one"
            )
            raise SquaredError(message.format(cause=error)) from error
        self.desktop = pygame.display.get_desktop_sizes()[0]
        most = max(1, min(length // least for length, least in zip(self.desktop, SMALLEST, strict=True)))
        self.scale = min(scale or max(1, self.desktop[1] // _LINES_TO_A_SCALE), most)
        if scale and scale > most:
            print(f"squared: --scale {scale} does not fit this display; using {most}", file=sys.stderr)
        self.native_frame = native_frame or pygame.display.get_driver() == "wayland"
        self.closed = self.switch_wanted = False
        self.tube: TubeScreen | None = None
        self._picture = Picture(b"")  # the canvas, as the tube last got it
        self.pressed_at = (0, 0)  # the last press, in points from the window's corner
        self._density = 1.0  # display pixels to a point
        self._drag: _Drag | None = None
        self._fitted: tuple[Point, Point] | None = None  # the size last wanted, on the canvas and in points
        self._shown: Point | None = None
        self._pointer = "arrow"
        self._shown_pointer = ""
        self._free_area = free_area(borderless=not self.native_frame).inflate(-_MARGIN, -_MARGIN).size
        self.system = SystemWindow(TITLE, self._to_points(SMALLEST), borderless=not self.native_frame)
        set_icon(pictures.picture("squared-32"))

    @property
    def window(self) -> pygame.Window:
        """It opens when it is first used, which is after `fit` has given it a size."""
        try:
            return self.system.native
        except pygame.error as error:
            raise SquaredError(_("the window cannot be opened: {cause}").format(cause=error)) from error

    @property
    def _pixel(self) -> int:
        """Display pixels to one of the canvas: a whole number, or letters and lines would be uneven."""
        return max(1, int(self.scale * self._density + 0.5))

    def _to_points(self, size: Point) -> Point:
        width, height = (math.ceil(length * self._pixel / self._density) for length in size)
        return width, height

    def to_canvas(self, at: Point) -> Point:
        """In full screen, a mouse that is off the desktop counts as at its edge."""
        if self.tube:
            return self.tube.to_frame(at)
        if not self.full_screen:
            return self._from_points(at)
        box, pixel = self._desktop_box(), self._pixel
        x, y = Rect(at[0] * self._density, at[1] * self._density, 1, 1).clamp(box).topleft
        return (x - box.x) // pixel, (y - box.y) // pixel

    def _desktop_box(self) -> Rect:
        """In the display's pixels: 4:3 as nearly as whole pixels allow, and down to its bottom edge."""
        display, pixel = self.window.get_surface().get_rect(), self._pixel
        lines = max(SMALLEST[1] + taskbar.HEIGHT, display.h // pixel)
        columns = max(SMALLEST[0], min(display.w // pixel, lines * 4 // 3))
        return Rect(0, 0, columns * pixel, lines * pixel).move_to(midbottom=display.midbottom)

    def _from_points(self, at: Sequence[float]) -> Point:
        return int(at[0] * self._density // self._pixel), int(at[1] * self._density // self._pixel)

    @property
    def room(self) -> Point:
        return self._from_points(self._free_area)

    @property
    def size(self) -> Point:
        if self.tube:
            return self.tube.mode.size
        if self.full_screen:
            return self._desktop_box().w // self._pixel, self._desktop_box().h // self._pixel
        if self._fitted and self._fitted[1] == self.window.size:
            return self._fitted[0]  # with no rounding there and back
        return self._from_points(self.window.size)

    @property
    def enlarged(self) -> bool:
        return self.system.maximized and not self._drag

    @property
    def full_screen(self) -> bool:
        return self.system.fullscreen

    @property
    def on_tube(self) -> bool:
        return self.tube is not None

    def observe(self) -> None:
        """Take note of what the system has done to the window."""
        if self.tube:  # SDL dies if an OpenGL window is asked for its surface
            return
        density = self.window.get_surface().width / self.window.size[0]
        if abs(density - self._density) > 0.01:
            # Scales are simple fractions, which rounding has blurred.
            self._density = round(density * 24) / 24
        if not self._drag:
            self.system.observe()

    def fit(self, size: Point) -> None:
        """Take a new size if the board wants one."""
        fitted = size, self._to_points(size)
        if fitted != self._fitted and not self._drag:
            self._fitted = fitted
            self.system.minimum_size = self._to_points(SMALLEST)
            self.system.resize(fitted[1])

    def start_drag(self, edges: Edges) -> None:
        if not self.enlarged:
            window = Rect(self.window.position, self.window.size)
            self._drag = _Drag(edges, window, window.move(self.pressed_at).topleft)

    def drag(self) -> bool:
        """Follow the mouse, if the title bar or an edge is being held."""
        if self._drag:
            (x, y), (edges, window, (from_x, from_y)) = pygame.mouse.get_pos(desktop=True), self._drag
            self.system.place(
                sizing.dragged(window, edges, (x - from_x, y - from_y), self._to_points(SMALLEST))
            )
        return self._drag is not None

    def end_drag(self) -> None:
        self._drag = None

    def nudge(self, edges: Edges, across: int, down: int) -> Point:
        before = self.system.normal.copy()
        if not self.enlarged:
            by = across * self.scale, down * self.scale
            self.system.place(sizing.dragged(before, edges, by, self._to_points(SMALLEST)))
        after = self.system.normal
        return (after.right - before.right) // self.scale, (after.bottom - before.bottom) // self.scale

    def minimize(self) -> None:
        self.window.minimize()

    def maximize_or_restore(self) -> None:
        self.system.set_maximized(not self.system.maximized)

    def switch_full_screen(self) -> None:
        """The monitor does it, since it may take a new window."""
        self.switch_wanted = True

    def close(self) -> None:
        self.closed = True

    def close_window(self) -> None:
        self.tube = self._shown = None
        self.system.close()

    def show_pointer(self, name: str) -> None:
        if not self._drag:
            self._pointer = name
        if self._pointer != self._shown_pointer:
            self._shown_pointer = self._pointer
            pointers.show(self._pointer, self.scale)

    def present(self, canvas: Surface, rects: Sequence[Rect]) -> None:
        """`rects` are the parts of the canvas that have changed. Raises TubeError."""
        if not self.tube:
            self._present_flat(canvas, rects)
        elif canvas.size == self.tube.mode.size:
            if rects or not self._shown:
                self._picture = Picture(pygame.image.tobytes(canvas, "RGB"))
            if self.tube.show(
                self._picture, pointers.cursor(self._pointer), afresh=self._shown != self.tube.size
            ):
                self._shown = self.tube.size

    def _present_flat(self, canvas: Surface, rects: Sequence[Rect]) -> None:
        surface, scale = self.window.get_surface(), self._pixel
        if surface.size != self._shown:
            self._shown, rects = surface.size, [canvas.get_rect()]
        if not rects:
            return
        corner = self._desktop_box().topleft if self.full_screen else (0, 0)
        if whole := rects[0].size == canvas.size:
            surface.fill(style.BLACK if self.full_screen else style.rgb(style.FACE))
        changed = []
        for rect in rects:
            part = canvas.subsurface(rect)
            if scale > 1:
                part = pygame.transform.scale(part, (rect.w * scale, rect.h * scale))
            if drawn := surface.blit(part, (corner[0] + rect.x * scale, corner[1] + rect.y * scale)):
                changed.append(drawn)
        sdl.show_areas(self.window, [surface.get_rect()] if whole else changed)

    def forget_picture(self) -> None:
        self._shown = None
