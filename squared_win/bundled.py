"""The fonts, pictures, sounds and translations that come with the game."""

from pathlib import Path

from squared_win.errors import SquaredError

_PACKAGE = Path(__file__).resolve().parent
_IN_A_WHEEL = _PACKAGE / "_bundled"
DATA = (_IN_A_WHEEL if _IN_A_WHEEL.is_dir() else _PACKAGE.parent) / "data" / "squared"


def paragraphs(name: str) -> list[list[str]]:
    """A data file's groups of lines, without its comments."""
    if not (DATA / name).is_file():
        raise SquaredError(f"data/squared/{name} is missing: install Squared again")
    lines = (DATA / name).read_text("utf-8-sig").splitlines()
    text = "\n".join(line.rstrip() for line in lines if not line.startswith(";"))
    return [group.strip().split("\n") for group in text.split("\n\n") if group.strip()]
