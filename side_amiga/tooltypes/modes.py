"""The Amiga's screen modes, by the IDs that SCREEN_MODE takes."""

from typing import NamedTuple


class ScreenMode(NamedTuple):
    id: int
    name: str
    lines: int  # the screen's height in picture lines; the 240-line picture is centred on it
    pixel: tuple[int, int]  # width to height
    scanlines: bool  # scanned once at 15 kHz, so that dark gaps show between the lines

    @property
    def tooltype(self) -> str:
        return f"{self.id:X}"

    @property
    def ntsc(self) -> bool:
        return "NTSC" in self.name

    @property
    def multisync(self) -> bool:
        """Whether it needs more than the 15 kHz monitor that shows the default, NTSC and PAL modes."""
        return self.id >> 16 > 2


# A table, since the bits mean different things on different monitors: 4 is "interlaced" on PAL
# and "not doubled" on VGA. The names are the Amiga's own, and are not translated.
MODES = {
    mode.id: mode
    for mode in (
        ScreenMode(0x8000, "Hires", 256, (1, 2), True),
        ScreenMode(0x29000, "PAL Hires", 256, (1, 2), True),
        ScreenMode(0x39020, "Multiscan", 240, (1, 2), False),
        ScreenMode(0xA9000, "DblPAL", 256, (1, 2), False),
        ScreenMode(0x19000, "NTSC Hires", 240, (11, 26), True),
        ScreenMode(0x99000, "DblNTSC", 240, (11, 26), False),
        ScreenMode(0x69020, "Euro72", 240, (5, 12), False),
        ScreenMode(0x8004, "Hires Laced", 240, (1, 1), False),
        ScreenMode(0x29004, "PAL Laced", 240, (1, 1), False),
        ScreenMode(0x39024, "Multiscan 480", 240, (1, 1), False),
        ScreenMode(0xA9004, "DblPAL 512", 240, (1, 1), False),
        ScreenMode(0x19004, "NTSC Laced", 240, (11, 13), False),
        ScreenMode(0x99004, "DblNTSC 400", 240, (11, 13), False),
    )
}
DEFAULT_MODE = MODES[0x8000]
