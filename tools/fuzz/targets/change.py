"""The record of a change in the history."""

from datetime import UTC, datetime
from pathlib import Path

from side_amiga.packs import history


def run(data: bytes) -> None:
    if change := history.decode(data, Path("1")):
        assert all(path.is_relative_to(change.folder) for path in change.paths)


def seeds() -> list[bytes]:
    time, files = datetime(2026, 1, 1, tzinfo=UTC), {"sheet.iff": "00", "in/gone.png": None}
    return [
        history.encode(history.Change(Path("1"), time, "Fix", "sheet.iff", Path("/mine"), files, False, 9))
    ]
