"""Three units meet here: the canvas's pixels, the desktop's points, and the display's own pixels."""

import math
import sys
from collections.abc import Sequence
from typing import NamedTuple

import pygame
from pygame import Rect, Surface

from squared_win.errors import SquaredError
from squared_win.host import pointers, sdl
from squared_win.host.display import open_display
from squared_win.win98 import pictures, style
from squared_win.win98.frame.sizing import WHOLE, Edges
from squared_win.win98.style import Point
from squared_win.window.controller import TITLE
from squared_win.window.mainwindow import SMALLEST

_LINES_TO_A_SCALE = 540  # 1080 lines get 2x, and 2160 get 4x
_FILLS, _SPANS = 0.8, 0.98  # of a display. Short of that, a larger window has only been resized.
_PANELS = (16, 80)  # left free for task bars and docks


class _Drag(NamedTuple):
    edges: Edges
    window: Rect  # as it was when the button went down
    mouse: Point  # on the desktop, likewise


class Host:
    """The system's window: its size, place and state, and putting the canvas on it."""

    def __init__(self, scale: int | None, native_frame: bool) -> None:
        open_display()
        self.desktop = pygame.display.get_desktop_sizes()[0]
        most = max(1, min(length // least for length, least in zip(self.desktop, SMALLEST, strict=True)))
        self.scale = min(scale or max(1, self.desktop[1] // _LINES_TO_A_SCALE), most)
        if scale and scale > most:
            print(f"squared: --scale {scale} does not fit this display; using {most}", file=sys.stderr)
        self.native_frame = native_frame or pygame.display.get_driver() == "wayland"
        self.closed = self.asked_full_screen = self._asked_maximized = False
        self.pressed_at = (0, 0)  # the last press, in points from the window's corner
        self._density = 1.0  # display pixels to a point
        self._drag: _Drag | None = None
        self._fitted: tuple[Point, Point] | None = None  # the size last wanted, on the canvas and in points
        self._normal = Rect((0, 0), self._to_points(SMALLEST))  # the window when it is not enlarged
        self._shown: Point | None = None
        self._pointer = ""
        try:
            self.window = pygame.Window(
                TITLE,
                self._normal.size,
                hidden=True,
                resizable=True,
                borderless=not self.native_frame,
                allow_high_dpi=True,
            )
        except pygame.error as error:
            raise SquaredError(f"the window cannot be opened: {error}") from error
        self.window.set_icon(pictures.picture("squared-32"))

    @property
    def _pixel(self) -> int:
        """Display pixels to one of the canvas: a whole number, or letters and lines would be uneven."""
        return max(1, int(self.scale * self._density + 0.5))

    def _to_points(self, size: Point) -> Point:
        width, height = (math.ceil(length * self._pixel / self._density) for length in size)
        return width, height

    def to_canvas(self, at: Sequence[float]) -> Point:
        return int(at[0] * self._density // self._pixel), int(at[1] * self._density // self._pixel)

    @property
    def room(self) -> Point:
        return self.to_canvas((self.desktop[0] - _PANELS[0], self.desktop[1] - _PANELS[1]))

    @property
    def size(self) -> Point:
        if self._fitted and self._fitted[1] == self.window.size:
            return self._fitted[0]  # with no rounding there and back
        return self.to_canvas(self.window.size)

    @property
    def enlarged(self) -> bool:
        return self.full_screen or self._outgrown

    @property
    def _outgrown(self) -> bool:
        """Told by the size too, since SDL's news of maximizing and restoring is not to be relied on."""
        width, height = self.window.size
        if self._drag or (width <= self._normal.w and height <= self._normal.h):
            return False
        if sdl.window_flags(self.window) & (sdl.MAXIMIZED | sdl.FULLSCREEN):
            return True
        wide, desktops = _FILLS if self._asked_maximized else _SPANS, pygame.display.get_desktop_sizes()
        return any(width >= wide * across and height >= _FILLS * down for across, down in desktops)

    @property
    def full_screen(self) -> bool:
        """At our wish, or the compositor's."""
        flags = sdl.window_flags(self.window)
        if self.asked_full_screen or flags & sdl.FULLSCREEN:
            return True
        if pygame.display.get_driver() != "x11" or self._asked_maximized or flags & sdl.MAXIMIZED:
            return False
        return self._outgrown and self.window.size in pygame.display.get_desktop_sizes()  # X11 has no flag

    def observe(self) -> None:
        """Take note of what the system has done to the window."""
        density = self.window.get_surface().width / self.window.size[0]
        if abs(density - self._density) > 0.01:
            # Scales are simple fractions, which rounding has blurred.
            self._density = round(density * 24) / 24
        if not self.enlarged:
            self._normal = Rect(self.window.position, self.window.size)

    def fit(self, size: Point) -> None:
        """Take a new size if the board wants one, without growing off the desktop."""
        fitted = size, self._to_points(size)
        if self.enlarged or self._drag or fitted == self._fitted:
            return
        first, self._fitted = self._fitted is None, fitted
        desktop = Rect((0, 0), self.desktop)
        rect = self._normal.move_to(size=fitted[1])
        if first:
            rect.center = desktop.center
        elif desktop.collidepoint(rect.topleft) and not desktop.contains(rect):  # not on another display
            rect.clamp_ip(desktop.inflate(-_PANELS[0], -_PANELS[1]))
        self.window.minimum_size = self._to_points(SMALLEST)
        self._place(rect)
        if first:
            self.window.show()
            pygame.event.pump()
            self.window.position = rect.topleft  # X11's first report is double, and SDL would return there

    def _place(self, rect: Rect) -> None:
        before, self._normal = self._normal, rect
        if rect.size != before.size:
            self.window.size = rect.size
        if rect.topleft != before.topleft:
            self.window.position = rect.topleft

    def _dragged(self, window: Rect, edges: Edges, by: Sequence[float]) -> Rect:
        if edges == WHOLE:
            return window.move(*by)
        corner, size = list(window.topleft), list(window.size)
        for axis, least in enumerate(self._to_points(SMALLEST)):
            size[axis] = max(least, size[axis] + edges[axis] * int(by[axis]))
            if edges[axis] < 0:
                corner[axis] += window.size[axis] - size[axis]
        return Rect(corner, size)

    def start_drag(self, edges: Edges) -> None:
        if not self.enlarged:
            window = Rect(self.window.position, self.window.size)
            self._drag = _Drag(edges, window, window.move(self.pressed_at).topleft)

    def drag(self) -> bool:
        """Follow the mouse, if the title bar or an edge is being held."""
        if self._drag:
            (x, y), (edges, window, (from_x, from_y)) = pygame.mouse.get_pos(desktop=True), self._drag
            self._place(self._dragged(window, edges, (x - from_x, y - from_y)))
        return self._drag is not None

    def end_drag(self) -> None:
        self._drag = None

    def nudge(self, edges: Edges, across: int, down: int) -> Point:
        before = self._normal.copy()
        if not self.enlarged:
            self._place(self._dragged(before, edges, (across * self.scale, down * self.scale)))
        after = self._normal
        return (after.right - before.right) // self.scale, (after.bottom - before.bottom) // self.scale

    def minimize(self) -> None:
        self.window.minimize()

    def maximize_or_restore(self) -> None:
        if self.full_screen:
            self.switch_full_screen()
            return
        self._asked_maximized = not self.enlarged
        self.window.maximize()  # before a restore too: after a minimize SDL has forgotten, and would not
        if not self._asked_maximized:
            self.window.restore()
            self.window.size = self._normal.size

    def switch_full_screen(self) -> None:
        leaving = self.full_screen
        try:
            self.window.set_fullscreen(desktop=True)  # SDL leaves only a full screen that it knows of
            if leaving:
                self.window.set_windowed()
                self.window.size, self.window.position = self._normal.size, self._normal.topleft
        except pygame.error as error:
            print(f"squared: full screen: {error}", file=sys.stderr)
        else:
            self.asked_full_screen, self._asked_maximized = not leaving, False

    def close(self) -> None:
        self.closed = True

    def show_pointer(self, name: str) -> None:
        if name != self._pointer and not self._drag:
            self._pointer = name
            pointers.show(name, self.scale)

    def present(self, canvas: Surface, rects: Sequence[Rect]) -> None:
        surface, scale = self.window.get_surface(), self._pixel
        if afresh := surface.size != self._shown:
            self._shown, rects = surface.size, [canvas.get_rect()]
            surface.fill(style.DESKTOP if self.full_screen else style.FACE)
        changed = [surface.get_rect()] if afresh else []
        for rect in rects:
            part = canvas.subsurface(rect)
            if scale > 1:
                part = pygame.transform.scale(part, (rect.w * scale, rect.h * scale))
            drawn = surface.blit(part, (rect.x * scale, rect.y * scale))
            if drawn and not afresh:
                changed.append(drawn)
        if changed:
            sdl.update(self.window, changed)

    def forget_picture(self) -> None:
        self._shown = None
