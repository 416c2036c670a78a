"""What goes into a download, as `pyproject.toml` and the installed libraries say."""

import io
import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

from PIL import Image

from side_amiga.formats.sounds import libxmp

ROOT = Path(__file__).resolve().parents[2]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
VERSION: str = PYPROJECT["project"]["version"]
FOLDER = "Side and Squared"

_NOTICE = """\
These are the licences of Python and of the libraries in this download.
Every library is a separate file, and can be replaced by another build of it.
pygame-ce is under the LGPL. It brings SDL and its codecs, whose licences are in docs/licenses of its
source: https://github.com/pygame-community/pygame-ce
It also brings libxmp, SDL_ttf, WavPack and, on some systems, libsndfile and ALSA's library. The licence
of each of those is in that library's own source.
"""


def data_files() -> list[tuple[str, str]]:
    """Each file or folder, and the folder that it goes to: the same places as in a wheel."""
    bundled = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
    places = [(ROOT / source, Path(target)) for source, target in bundled.items()]
    places += [(path, path.relative_to(ROOT)) for path in ROOT.glob("retro_host/**/*.glsl")]
    return [(str(source), str(target if source.is_dir() else target.parent)) for source, target in places]


def module_player() -> list[tuple[str, str]]:
    """libxmp is loaded by its path, so it has to stay where the wheel has it."""
    package = Path(str(metadata.distribution("pygame-ce").locate_file("pygame"))).resolve()
    return [(str(path), str(path.parent.relative_to(package.parent))) for path in libxmp.in_wheel(package)]


def modules_imported_by_name() -> list[str]:
    paths = [*ROOT.glob("side_amiga/**/[!_]*.py"), *ROOT.glob("squared_win/cli/[!_]*.py")]
    return [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]


def write_icons(folder: Path) -> dict[str, str]:
    from squared_win.window.screenshot import icon_png

    pictures = {"Side": (ROOT / "data" / "gfx" / "icon.png").read_bytes(), "Squared": icon_png(1)}
    paths = {name: folder / f"{name}.{'icns' if sys.platform == 'darwin' else 'ico'}" for name in pictures}
    for name, png in pictures.items():
        small = Image.open(io.BytesIO(png)).convert("RGBA")
        side = 1024 if sys.platform == "darwin" else 256
        small.resize((side, side), Image.Resampling.NEAREST).save(paths[name])
    return {name: str(path) for name, path in paths.items()}


def write_licences(folder: Path) -> None:
    folder.mkdir()
    (folder / "Read Me.txt").write_text(_NOTICE, "utf-8")
    homes = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    shutil.copy(next(path for home in homes for path in home.glob("LICENSE*.txt")), folder / "Python.txt")
    for library in {
        library.name: library for library in _libraries(PYPROJECT["project"]["dependencies"])
    }.values():
        texts = [
            file for file in library.files or () if re.search("LICEN[CS]E|COPYING|LGPL", str(file), re.I)
        ]
        whole = "\n\n".join(
            file.locate().read_text("utf-8", "replace") for file in texts if ".py" not in file.name
        )
        if not whole:
            raise FileNotFoundError(f"{library.name} comes with no licence")
        (folder / f"{library.name}.txt").write_text(whole, "utf-8")


def _libraries(requirements: list[str]) -> Iterator[metadata.Distribution]:
    for requirement in requirements:
        if "extra" not in requirement.partition(";")[2]:
            for library in metadata.distributions(name=re.split(r"[^\w.-]", requirement)[0]):
                yield library
                yield from _libraries(library.requires or [])
