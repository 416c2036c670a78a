"""Input, in the frame's own pixels and free of any device."""

from typing import Literal, NamedTuple

from side_amiga.intuition.canvas import Point


class Moved(NamedTuple):
    at: Point


class Pressed(NamedTuple):
    at: Point
    right: bool = False


class Released(NamedTuple):
    at: Point
    right: bool = False


class Wheel(NamedTuple):
    steps: int
    """Away from the user is positive."""


class Key(NamedTuple):
    """A gamepad sends keys too: its arrows, "return" for A, "escape" for B and "f10" for Start."""

    name: str
    """As pygame names it: "a", "1", "up", "f10", "page up"."""
    amiga: bool = False
    """Ctrl or Cmd, standing for the right Amiga key."""
    shift: bool = False
    pad: bool = False


class Lifted(NamedTuple):
    """A key has come up."""

    name: str


class Typed(NamedTuple):
    text: str


Input = Moved | Pressed | Released | Wheel | Key | Lifted | Typed
Device = Literal["mouse", "keys", "pad"]

ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
CONFIRM = ("return", "space")
