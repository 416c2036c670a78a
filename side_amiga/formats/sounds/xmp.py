"""MED, ProTracker and other modules, played by libxmp into 16-bit stereo."""

import ctypes
from collections.abc import Callable, Iterator
from typing import NamedTuple, Self

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _
from side_amiga.formats.sounds import libxmp, paula

RATE = paula.RATE
FRAME_BYTES = 4
STEREO = 50


class NotAModule(SideError):
    """Of no kind that libxmp knows, as against a damaged one of a known kind."""


class Facts(NamedTuple):
    title: str
    format: str
    channels: int
    instruments: int
    patterns: int
    seconds: float | None  # None where libxmp cannot find the end


class Player:
    """One module at one position. Only one thread at a time may use it."""

    def __init__(self, data: bytes, stereo: int = STEREO) -> None:
        self.oversampling = 1
        self.gain = 1.0
        """What its sound has to be multiplied by, to be as loud as libxmp made it."""
        self._finish: Callable[[bytes], bytes] = bytes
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
        if not self._loaded or not self._start():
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

    def facts(self) -> Facts:
        info = libxmp.ModuleInfo()
        self._xmp.xmp_get_module_info(self._context, info)
        head = info.module.contents
        title, kind = (text.decode("latin-1").strip() for text in (head.name, head.type))
        length = info.sequences[0].milliseconds if info.sequence_count else 0
        seconds = length / 1000 if 0 < length < 2**31 - 1 else None
        return Facts(title, kind, head.channels, head.instruments, head.patterns, seconds)

    def read(self, frames: int) -> bytes:
        """The next `frames` of a song that goes round for ever."""
        buffer = ctypes.create_string_buffer(frames * FRAME_BYTES * self.oversampling)
        if self._xmp.xmp_play_buffer(self._context, buffer, len(buffer), 0):
            return bytes(frames * FRAME_BYTES)
        return self._finish(buffer.raw)

    def once_through(self) -> Iterator[bytes]:
        """A tick of sound at a time, up to where the song would go round."""
        info = libxmp.FrameInfo()
        while self._xmp.xmp_play_frame(self._context) == 0:
            self._xmp.xmp_get_frame_info(self._context, info)
            if info.loop_count or info.buffer_size <= 0:
                return
            yield self._finish(ctypes.string_at(info.buffer, info.buffer_size))

    def _start(self) -> bool:
        if self._xmp.xmp_start_player(self._context, paula.OVERSAMPLING * RATE, libxmp.UNSIGNED):
            return not self._xmp.xmp_start_player(self._context, RATE, 0)  # before 4.7, that rate is refused
        self.oversampling, self.gain, self._finish = paula.OVERSAMPLING, paula.SONG_HEADROOM, paula.Downsampler()
        return True
