"""Finding libxmp, and the part of its C interface that we call."""

import ctypes
from collections.abc import Iterator
from contextlib import suppress
from ctypes import POINTER, c_char, c_char_p, c_double, c_int, c_long, c_void_p
from ctypes.util import find_library
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from side_amiga.base.errors import SideError
from side_amiga.base.i18n import _

# Parameters and results, as xmp.h numbers them.
MIX, INTERPOLATION, DEFAULT_PAN = 1, 2, 10
NEAREST = 0
UNSIGNED = 2
SIXTEEN_BITS, LOOP, BACK_AND_FORTH, TWO_CHANNELS = 1, 2, 4, 128  # a sample's flags
UNKNOWN_FORMAT = -3

# Where pygame-ce's wheels for Linux, macOS and Windows keep it, from the package's folder.
_IN_WHEELS = (("../pygame_ce.libs", "libxmp*.so*"), (".dylibs", "libxmp*.dylib"), (".", "libxmp*.dll"))


class Sample(ctypes.Structure):
    _fields_ = (
        ("name", c_char * 32),
        *((name, c_int) for name in ("length", "loop_start", "loop_end", "flags")),
        ("data", c_void_p),
    )


class ModuleHead(ctypes.Structure):
    """The start of xmp_module, which is only ever read through a pointer."""

    _fields_ = (
        ("name", c_char * 64),
        ("type", c_char * 64),
        *((name, c_int) for name in ("patterns", "tracks", "channels", "instruments", "sample_count")),
        ("timing", c_int * 5),
        ("tables", c_void_p * 3),
        ("samples", POINTER(Sample)),
    )


class Sequence(ctypes.Structure):
    """One of the songs in a module."""

    _fields_ = (("entry_point", c_int), ("milliseconds", c_int))


class ModuleInfo(ctypes.Structure):
    _fields_ = (
        ("md5", c_char * 16),
        ("volume_base", c_int),
        ("module", POINTER(ModuleHead)),
        ("comment", c_char_p),
        ("sequence_count", c_int),
        ("sequences", POINTER(Sequence)),
    )


class FrameInfo(ctypes.Structure):
    _fields_ = (
        ("position", c_int * 10),
        ("buffer", c_void_p),
        *((name, c_int) for name in ("buffer_size", "total_size", "volume", "loop_count")),
        ("channels", c_char * 4096),  # libxmp 4 fills 1,548 bytes of this
    )


_FUNCTIONS = {
    "xmp_create_context": (c_void_p, ()),
    "xmp_free_context": (None, (c_void_p,)),
    "xmp_load_module_from_memory": (c_int, (c_void_p, c_char_p, c_long)),
    "xmp_release_module": (None, (c_void_p,)),
    "xmp_get_module_info": (None, (c_void_p, POINTER(ModuleInfo))),
    "xmp_start_player": (c_int, (c_void_p, c_int, c_int)),
    "xmp_end_player": (None, (c_void_p,)),
    "xmp_set_player": (c_int, (c_void_p, c_int, c_int)),
    "xmp_set_tempo_factor_relative": (c_int, (c_void_p, c_double)),  # new in 4.7
    "xmp_play_frame": (c_int, (c_void_p,)),
    "xmp_get_frame_info": (None, (c_void_p, POINTER(FrameInfo))),
    "xmp_play_buffer": (c_int, (c_void_p, c_void_p, c_int, c_int)),
}


@cache
def library() -> ctypes.CDLL:
    for name in _candidates():
        with suppress(OSError, AttributeError):  # built for another processor, or too old
            found = ctypes.CDLL(name)
            for function, (result, arguments) in _FUNCTIONS.items():
                getattr(found, function).restype = result
                getattr(found, function).argtypes = arguments
            return found
    raise SideError(_("modules need the libxmp library, 4.7 or newer, which was not found"))


def in_wheel(package: Path) -> list[Path]:
    return [path.resolve() for folder, name in _IN_WHEELS for path in sorted((package / folder).glob(name))]


def _candidates() -> Iterator[str]:
    spec = find_spec("pygame")  # finds its folder without the cost of importing it
    if spec and spec.origin:
        yield from map(str, in_wheel(Path(spec.origin).parent))
    if name := find_library("xmp") or find_library("libxmp"):  # Windows adds no "lib" itself
        yield name
