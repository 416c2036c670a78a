"""A picture tube for a frame of any size, drawn with OpenGL, which is loaded only when one is wanted."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING, Literal, NamedTuple

from pygame import Surface

from retro_host.language import N_

if TYPE_CHECKING:
    from retro_host.tube.screen import TubeScreen

NO_OPENGL = N_("OpenGL 3.3 is not available ({cause})")


class Mode(NamedTuple):
    """The signal that a computer sends to its monitor."""

    size: tuple[int, int]
    """Of a frame."""
    border: int = 0
    """The lines of colour 0 above the frame, and below it."""
    pixel: tuple[int, int] = (1, 1)
    """A pixel's width and height."""
    lined: bool = False
    """Whether there are gaps between the scan lines."""
    multisync: bool = True
    """Whether it needs a monitor of a finer pitch than a 15 kHz one."""
    whole: bool = False
    """Whether to enlarge by whole factors only, where there is no case."""

    @property
    def screen(self) -> tuple[int, int]:
        return self.size[0], self.size[1] + 2 * self.border


class Tube(NamedTuple):
    """The monitor. Its knobs go from 0 to 100."""

    kind: Literal["RGB", "TV", "VGA"]
    case: bool
    curvature: int
    mask: int
    glow: int
    brightness: int = 50
    contrast: int = 50


class Supply(NamedTuple):
    """How the tube is doing, just after it was switched on or off."""

    on: bool = True
    spread: tuple[float, float] = (1.0, 1.0)
    """The picture's width and height, against their usual."""
    light: float = 1.0


STEADY = Supply()
COLLAPSE_SECONDS, _WARM_UP_SECONDS = 0.6, 0.8


def warming(seconds: float) -> Supply:
    """The picture fades up, a little too large, and bounces once."""
    if (part := seconds / _WARM_UP_SECONDS) >= 1:
        return STEADY
    left = (1 - part) ** 2
    return Supply(True, (1 + 0.07 * left, 1 - 0.3 * left * math.cos(9 * part)), (1 - left) ** 3)


def collapsing(seconds: float) -> Supply:
    """The picture falls to a line, and that to a dot, which fades."""
    height, width = (max(0.004, min(1.0, (end - seconds) / 0.13)) for end in (0.13, 0.25))
    light = max(0.0, min(1.0, (COLLAPSE_SECONDS - seconds) / 0.33))
    return Supply(False, (max(0.003, width**2), max(0.004, height**2)), light**3)


class Picture(NamedTuple):
    """A frame's pixels: a byte each with a palette of RGB bytes, or else three bytes each."""

    pixels: bytes
    palette: bytes | None = None


class Pointer(NamedTuple):
    """The mouse's pointer in true colour, with its top left corner on the frame's own grid."""

    surface: Surface
    at: tuple[int, int]


class TubeError(Exception):
    """The tube cannot be shown."""

    def __init__(self, message: str, cause: object = "") -> None:
        """`message` is in the catalogs, and may have a {cause}."""
        super().__init__(message.format(cause=cause))
        self._message, self._cause = message, cause

    def reason(self, translate: Callable[[str], str]) -> str:
        return translate(self._message).format(cause=self._cause)


class NoGraphicsCardError(TubeError):
    """OpenGL works only in software, or there is no moderngl. For Auto that is no fault."""


def find_tube(*, needs_card: bool) -> "type[TubeScreen]":
    """Raises TubeError if there can be none here. That disturbs no window that is open."""
    try:
        from retro_host.tube import screen  # moderngl is slow to load, and some systems have none
    except ModuleNotFoundError as error:
        kind = NoGraphicsCardError if needs_card else TubeError
        raise kind(N_("it needs {cause}, which is not installed"), error.name) from error
    except ImportError as error:
        raise TubeError(NO_OPENGL, error) from error
    screen.try_opengl(needs_card=needs_card)
    return screen.TubeScreen
