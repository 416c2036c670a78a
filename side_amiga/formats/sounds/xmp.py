"""MED, ProTracker and other modules, played by libxmp into 16-bit stereo."""

import ctypes
from collections.abc import Iterator
from typing import NamedTuple, Self

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.sounds import libxmp, paula

RATE = paula.RATE
FRAME_BYTES = 4
STEREO = 50
GAIN = paula.SONG_HEADROOM
"""What a song has to be multiplied by, to be as loud as libxmp made it."""

PAL_CLOCK, NTSC_CLOCK = 3_546_895, 3_579_545
"""A note's pitch on an Amiga is in proportion to its clock."""

_BITE = 4096  # frames at a time: for more, fetching fresh memory from the system doubles the cost


class NotAModule(SideError):
    """The file is of no kind that libxmp knows. A damaged module raises a plain `SideError`."""


class ModuleFacts(NamedTuple):
    title: str
    format: str
    channels: int
    instruments: int
    patterns: int
    seconds: float | None  # None where libxmp cannot find the end


class Player:
    """One module at one position. Only one thread at a time may use it."""

    def __init__(self, data: bytes, stereo: int = STEREO, clock: int = PAL_CLOCK) -> None:
        """`clock` sets the pitch of a MED song, and not its tempo."""
        self._finish = paula.Downsampler()
        self._xmp = libxmp.library()
        self._context: int | None = self._xmp.xmp_create_context()
        if not self._context:
            raise MemoryError
        # Versions differ in how far apart they put the channels; STEREO alone is to decide that.
        self._xmp.xmp_set_player(self._context, libxmp.DEFAULT_PAN, 100)
        status = libxmp.UNKNOWN_FORMAT
        if data:
            status = self._xmp.xmp_load_module_from_memory(self._context, data, len(data))
        self._loaded = status == 0
        if not self._loaded or not self._start(clock):
            self.close()
            if status == libxmp.UNKNOWN_FORMAT:
                raise NotAModule(_("not a MED, ProTracker or other module"))
            raise SideError(_("a module that is damaged or cut off"))
        # Starting the player resets both of these.
        self._xmp.xmp_set_player(self._context, libxmp.INTERPOLATION, libxmp.NEAREST)
        self.set_stereo(stereo)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.close()

    def close(self) -> None:
        if self._context:
            if self._loaded:
                self._xmp.xmp_end_player(self._context)
                self._xmp.xmp_release_module(self._context)
            self._xmp.xmp_free_context(self._context)
            self._context = None

    def set_stereo(self, separation: int) -> None:
        self._xmp.xmp_set_player(self._context, libxmp.MIX, separation)

    def facts(self) -> ModuleFacts:
        info = self._info()
        head = info.module.contents
        title, kind = (text.decode("latin-1").strip() for text in (head.name, head.type))
        length = info.sequences[0].milliseconds if info.sequence_count else 0
        seconds = length / 1000 if 0 < length < 2**31 - 1 else None
        return ModuleFacts(title, kind, head.channels, head.instruments, head.patterns, seconds)

    def read(self, frames: int) -> bytes:
        """The next `frames` of a song that goes round for ever."""
        return b"".join(self._read(min(_BITE, frames - done)) for done in range(0, frames, _BITE))

    def once_through(self) -> Iterator[bytes]:
        """A tick of sound at a time, up to where the song would go round."""
        info = libxmp.FrameInfo()
        while self._xmp.xmp_play_frame(self._context) == 0:
            self._xmp.xmp_get_frame_info(self._context, info)
            if info.loop_count or info.buffer_size <= 0:
                return
            yield self._finish(ctypes.string_at(info.buffer, info.buffer_size))

    def _read(self, frames: int) -> bytes:
        buffer = ctypes.create_string_buffer(frames * FRAME_BYTES * paula.OVERSAMPLING)
        if self._xmp.xmp_play_buffer(self._context, buffer, len(buffer), 0):
            return bytes(frames * FRAME_BYTES)
        return self._finish(buffer.raw)

    def _start(self, clock: int) -> bool:
        # libxmp plays MED by the NTSC clock. Asked for more frames a second than are played, it sounds lower.
        rate = asked = paula.OVERSAMPLING * RATE
        if "MED" in self.facts().format:
            asked = round(rate * NTSC_CLOCK / clock)
        if self._xmp.xmp_start_player(self._context, asked, libxmp.UNSIGNED):
            return False
        if asked != rate:
            shorter = rate / asked + 1e-9  # libxmp rounds a tick's frames down
            self._xmp.xmp_set_tempo_factor_relative(self._context, shorter)
        self._close_loops()
        return True

    def _close_loops(self) -> None:
        """libxmp rounds its place in a sample, and so plays half a frame from past the end of a loop.

        That puts a buzz on a short one. It keeps spare frames after each sample, where the right one goes.
        """
        module = self._info().module.contents
        for sample in module.samples[: module.sample_count]:
            forward = sample.flags & (libxmp.LOOP | libxmp.BACK_AND_FORTH) == libxmp.LOOP
            if forward and sample.data and 0 <= sample.loop_start < sample.loop_end <= sample.length:
                size = 1 << (sample.flags & (libxmp.SIXTEEN_BITS | libxmp.TWO_CHANNELS)).bit_count()
                start, end = (sample.data + size * frame for frame in (sample.loop_start, sample.loop_end))
                ctypes.memmove(end, start, size)

    def _info(self) -> libxmp.ModuleInfo:
        info = libxmp.ModuleInfo()
        self._xmp.xmp_get_module_info(self._context, info)
        return info
