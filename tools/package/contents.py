"""What goes into a download, as `pyproject.toml` and the installed libraries say."""

import io
import re
import sys
import tomllib
from importlib import metadata
from pathlib import Path

from PIL import Image

from side_amiga.formats.sounds import libxmp
from squared_win.window.screenshot import icon_png

ROOT = Path(__file__).resolve().parents[2]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
VERSION: str = PYPROJECT["project"]["version"]
FOLDER = "Side and Squared"

# Python, pygame and Pillow would use these if they were there, and the games never ask them to.
UNUSED_MODULES = [
    *("numpy", "tkinter", "setuptools", "pkg_resources", "ssl", "_hashlib", "_uuid", "unittest", "pydoc"),
    *("readline", "PIL._imagingtk", "pygame.font", "pygame.sysfont", "pygame.ftfont", "pygame.freetype"),
    *("pygame._freetype", "typing_extensions"),
]
_LEFT_OUT = (
    r"freesansbold\.ttf",  # pygame's font, which is under the GPL
    # The player's own graphics driver needs the system's, which may be newer.
    r"lib(stdc\+\+|gcc_s|X[A-Za-z\d]*|xcb|GL\w*|EGL|drm)\.so.*",
    r"(ucrtbase|api-ms-win-.*)\.dll",  # Windows has had these since Windows 10
    # On Windows SDL loads a codec only when it meets the format, and pygame's hook takes every DLL.
    r"(SDL2_ttf|freetype|portmidi|lib(jpeg|tiff|webp|webpdemux|wavpack)-\d+)\.dll",
)


def is_left_out(name: str) -> bool:
    return any(re.fullmatch(pattern, name) for pattern in _LEFT_OUT)


def data_files() -> list[tuple[str, str]]:
    """Each file or folder, and the folder that it goes to: the same places as in a wheel."""
    wheel = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]
    places = [(ROOT / source, Path(target)) for source, target in wheel["force-include"].items()]
    inside = (path for package in wheel["packages"] for path in (ROOT / package).rglob("*.*"))
    places += [(path, path.relative_to(ROOT)) for path in inside if not path.suffix.startswith(".py")]
    return [(str(source), str(target if source.is_dir() else target.parent)) for source, target in places]


def module_player() -> list[tuple[str, str]]:
    """libxmp is loaded by its path, so it has to stay where the wheel has it."""
    package = Path(str(metadata.distribution("pygame-ce").locate_file("pygame"))).resolve()
    return [(str(path), str(path.parent.relative_to(package.parent))) for path in libxmp.in_wheel(package)]


def modules_imported_by_name() -> list[str]:
    paths = [*ROOT.glob("side_amiga/**/[!_]*.py"), *ROOT.glob("squared_win/cli/[!_]*.py")]
    return [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]


def write_icons(folder: Path) -> dict[str, str]:
    pictures = {"Side": (ROOT / "data" / "gfx" / "icon.png").read_bytes(), "Squared": icon_png(1)}
    paths = {name: folder / f"{name}.{'icns' if sys.platform == 'darwin' else 'ico'}" for name in pictures}
    for name, png in pictures.items():
        small = Image.open(io.BytesIO(png)).convert("RGBA")
        side = 1024 if sys.platform == "darwin" else 256
        small.resize((side, side), Image.Resampling.NEAREST).save(paths[name])
    return {name: str(path) for name, path in paths.items()}
