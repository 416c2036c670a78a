"""Where the game's own files and the user's are."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent


def bundled_root() -> Path:
    """The folder that holds `tooltypes.ini` and `data/`: inside a wheel, or the checkout's top."""
    packed = _PACKAGE / "_bundled"
    return packed if packed.is_dir() else _PACKAGE.parent


def bundled_data() -> Path:
    return bundled_root() / "data"


def bundled_sheet() -> Path:
    return bundled_data() / "gfx" / "sheet.iff"


def config_folder() -> Path:
    return _side_home() or platformdirs.user_config_path("side", appauthor=False)


def data_folder() -> Path:
    return _side_home() or platformdirs.user_data_path("side", appauthor=False)


def _side_home() -> Path | None:
    home = os.environ.get("SIDE_HOME")
    return Path(os.path.expanduser(home)).absolute() if home else None  # noqa: PTH111 (Path's can raise)
