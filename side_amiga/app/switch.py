"""The tube's mains switch: the boot when Side starts, the power button, and the dot when it ends."""

from pygame import SRCALPHA, Surface

from retro_host.tube import COLLAPSE_SECONDS, STEADY, Supply, collapsing, warming
from side_amiga.host.input.devices import Dropped, Happening
from side_amiga.intuition.canvas import Cursor, Frame
from side_amiga.intuition.events import Key, Moved, Pressed, Released, Typed, Wheel
from side_amiga.scenes.context import Context
from side_amiga.scenes.cues import Stop
from side_amiga.scenes.scene import FOREVER
from side_amiga.scenes.screens import boot

_WORK_IN_THE_DARK = (Key("f11"), Key("f12"), Key("q", amiga=True))
_NO_POINTER = Cursor(Surface((1, 1), SRCALPHA, 32), (0, 0))  # the boot has one of its own


class Switch:
    """It follows `ui.switched_on`, and goes by the clock so that a slow display does not draw it out."""

    def __init__(self, context: Context, now: float, *, booting: bool) -> None:
        self._context, self._ui = context, context.ui
        self._on = True
        self._since = now if booting else now - boot.SECONDS
        self._booting = booting
        self._age = now - self._since

    @property
    def holds_the_game(self) -> bool:
        """Nothing behind it ticks, plays or takes input."""
        return self._booting or not self._on

    @property
    def supply(self) -> Supply:
        return warming(self._age) if self._on else collapsing(self._age)

    @property
    def _changing(self) -> bool:
        return self._booting or (self.supply != STEADY if self._on else self._age < COLLAPSE_SECONDS)

    def idle_ticks(self) -> int | None:
        """None while the tube is on and steady, when the scene decides."""
        if self._changing:
            return 1
        return None if self._on else FOREVER

    def boot_picture(self) -> tuple[Frame, Cursor] | None:
        return (boot.boot_frame(self._age), _NO_POINTER) if self._booting and self._ui.on_tube else None

    def start(self, now: float) -> None:
        """Call it when the first frame is up, so that the boot is not timed from before the tube opened."""
        self._booting &= self._ui.on_tube
        if self._booting:
            self._since = now
            self._context.cues[:] = ["switch", "boot"]

    def follow(self, now: float) -> bool:
        """Returns whether the picture may have changed."""
        ui, was_changing = self._ui, self._changing
        if not ui.on_tube:
            self._on = ui.switched_on = True
            self._booting, self._since = False, now - boot.SECONDS
        elif ui.switched_on != self._on:
            self._skip_boot()
            self._on, self._since = ui.switched_on, now
            self._context.cues.append("switch")
            if not (self._on or self._context.scenes.top.paused):
                self._context.scenes.top.toggle_pause()
        self._age = now - self._since
        self._booting &= self._age < boot.SECONDS
        return was_changing or self._changing

    def takes(self, happening: Happening) -> bool:
        """Any key or click skips the boot or switches the tube on again, and does nothing else."""
        if not self.holds_the_game or happening in _WORK_IN_THE_DARK:
            return False
        if isinstance(happening, Key | Pressed | Wheel | Dropped):
            self._skip_boot()
            self._ui.switched_on = True
        return isinstance(happening, Key | Pressed | Wheel | Typed | Moved | Released)

    def _skip_boot(self) -> None:
        if self._booting:
            self._booting, self._since, self._age = False, self._since - boot.SECONDS, boot.SECONDS
            self._context.cues.append(Stop("boot"))
