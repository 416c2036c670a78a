"""The Licences folder: a text for every native file in a download, and the LGPL's offer of source."""

import re
import sys
import sysconfig
from collections import defaultdict
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from tools.package import debian
from tools.package.contents import PYPROJECT


class Library(NamedTuple):
    name: str
    files: str
    """Matches the names of its files up to their version, without `lib`, and of modules that may hold it."""
    debian: str = ""
    """The package that has its text."""
    within: str = ""
    """Or else the text that includes its own. That one has to name it."""
    source: str = ""
    """Where its makers keep the source, if it is under the LGPL."""


LIBRARIES = (
    Library("SDL", "SDL2", "libsdl2*"),
    Library("SDL_image", "SDL2_image", "libsdl2-image*"),
    Library("SDL_mixer", "SDL2_mixer", "libsdl2-mixer*"),
    Library("libxmp", "xmp", "libxmp*", source="https://github.com/libxmp/libxmp"),
    Library("FluidSynth", "fluidsynth", "libfluidsynth*", source="https://github.com/FluidSynth/fluidsynth"),
    Library("libsndfile", "sndfile", "libsndfile*", source="https://github.com/libsndfile/libsndfile"),
    Library("mpg123", "mpg123", "libmpg123*", source="https://www.mpg123.de"),
    Library("FLAC", "FLAC", "libflac*"),
    Library("Ogg", "ogg", "libogg*"),
    Library("Vorbis", "vorbis|vorbisenc|vorbisfile", "libvorbis*"),
    Library("Opus", "opus", "libopus*"),
    Library("opusfile", "opusfile", "libopusfile*"),
    Library("WavPack", "wavpack", "libwavpack*"),
    Library("libffi", "ffi|_ctypes", "libffi*"),
    Library("SQLite", "_?sqlite3", "libsqlite3*"),
    Library("Expat", "expat|pyexpat", "libexpat*"),
    Library("bzip2", "_?bz2", "libbz2*"),
    Library("XZ", "_?lzma", "liblzma*"),
    Library("zlib", r"z|zlib1?|python3\d*", "zlib*"),
    Library("Parts of Python", r"python\d*", "libpython3*-minimal"),
    Library("Python", r"python\d*", within="Python"),
    Library("Microsoft", "vcruntime140(_1)?|msvcp140", within="Python"),
    Library("PyInstaller", "Side|side-cli|Squared", within="pyinstaller"),
    Library("Brotli", "brotlicommon|brotlidec", within="pillow"),
    Library("FreeType", "freetype", within="pillow"),
    Library("HarfBuzz", "harfbuzz", within="pillow"),
    Library("lcms2", "lcms2", within="pillow"),
    Library("libavif", "avif", within="pillow"),
    Library("libjpeg", "jpeg", within="pillow"),
    Library("libpng", "png16", within="pillow"),
    Library("libtiff", "tiff", within="pillow"),
    Library("libwebp", "webp|webpdemux|webpmux|sharpyuv", within="pillow"),
    Library("OpenJPEG", "openjp2", within="pillow"),
    Library("Xau", "Xau", within="pillow"),
    Library("XCB", "xcb", within="pillow"),
    Library("zstd", "zstd", within="pillow"),
)

_PYGAME = "https://github.com/pygame-community/pygame-ce"
_NATIVE = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")  # the last two are macOS's
_MODULE = re.compile(r"\.(pyd|(cpython-[\w-]+|abi3)\.so)$")

_NOTICE = """\
Side & Squared is built with the work of others. This folder has their licences.

A wheel of pygame-ce has no texts for the libraries in it, so those, and the ones for what Python uses, are
Debian's. They may describe another version, and also cover files that are not in this download.
This software is based in part on the work of the Independent JPEG Group and of the FreeType Team.

THE SOURCE OF THE LGPL LIBRARIES

These libraries are wholly or partly under the GNU Lesser General Public License, whose text is in
pygame-ce.txt. We have not changed them. You may change them, put your own builds in their place, and
reverse-engineer this program to debug such changes.

{sources}

All are as they come in pygame-ce {version}. The folder buildconfig in its source names the exact version of
each of the others, and has the scripts that built them.

For at least three years after giving you this download, we will give anyone who asks the complete source of
these libraries, for no more than the cost of sending it. Ask at the place where you got the download. If you
pass the download on, keep this folder with it.

WHICH TEXT COVERS WHICH FILE

{index}
"""


def fetch_texts() -> None:
    debian.fetch(library.debian for library in LIBRARIES if library.debian)


def write_licences(download: Path) -> None:
    """Ends the build if a native file in that folder has no text."""
    packages = {
        package.name: package for package in _with_all_they_need(PYPROJECT["project"]["dependencies"])
    }
    texts = {name: _text_of(package) for name, package in packages.items()}
    texts |= {"pyinstaller": _text_of(metadata.distribution("pyinstaller")), "Python": _pythons_text()}
    modules = {file.name: name for name, package in packages.items() for file in package.files or ()}
    sources, covered, lacking = {"pygame-ce": _PYGAME}, defaultdict(list), []
    for file in sorted({path.name for path in _native_files(download)}):
        names = set()
        if _MODULE.search(file):
            names.add("Python" if file.partition(".")[0] in sys.stdlib_module_names else modules.get(file))
        for library in libraries_in(file):
            if library.debian:
                texts[library.name] = debian.path_of(library.debian).read_text("utf-8")
                names.add(library.name)
            else:
                names.add(library.within if library.name.lower() in texts[library.within].lower() else None)
            if library.source:
                sources[library.name] = library.source
        if not names or None in names:
            lacking.append(file)
        for name in names:
            covered[name].append(file)
    if lacking := lacking + [name for name, text in texts.items() if not text.strip()]:
        sys.exit(
            f"No licence text for {', '.join(lacking)}. "
            "Add it to LIBRARIES in tools/package/licences.py, or leave it out in contents.py."
        )
    texts["Read Me"] = _NOTICE.format(
        sources="\n".join(f"    {name}: {address}" for name, address in sources.items()),
        version=packages["pygame-ce"].version,
        index="\n".join(_entry(name, covered[name]) for name in sorted(texts, key=str.lower)),
    )
    (download / "Licences").mkdir()
    for name, text in texts.items():
        (download / "Licences" / f"{name}.txt").write_text(text, "utf-8")


def libraries_in(file: str) -> list[Library]:
    return [one for one in LIBRARIES if re.match(rf"(lib)?({one.files})($|[-.])", file, re.IGNORECASE)]


def _entry(name: str, files: list[str]) -> str:
    return "\n    ".join([f"{name}.txt", *(files or ["(Python code only)"])])


def _native_files(folder: Path) -> Iterator[Path]:
    """Told by their first bytes, since programs and macOS's frameworks have no suffix."""
    for path in folder.rglob("*"):
        if path.is_file():
            with path.open("rb") as file:
                if file.read(4).startswith(_NATIVE):
                    yield path


def _pythons_text() -> str:
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    return _joined(path for home in homes for path in sorted(home.glob("LICENSE*.txt")))


def _text_of(package: metadata.Distribution) -> str:
    named = (file for file in package.files or () if re.match("LICEN[CS]E|COPYING|LGPL", file.name, re.I))
    return _joined(Path(file.locate()) for file in named if ".py" not in file.name)


def _joined(paths: Iterable[Path]) -> str:
    return "\n\n".join(path.read_text("utf-8", "replace") for path in paths)


def _with_all_they_need(requirements: list[str]) -> Iterator[metadata.Distribution]:
    for requirement in requirements:
        if "extra" not in requirement.partition(";")[2]:
            for package in metadata.distributions(name=re.split(r"[^\w.-]", requirement)[0]):
                yield package
                yield from _with_all_they_need(package.requires or [])
