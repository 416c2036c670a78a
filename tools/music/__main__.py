"""Rebuild data/music, data/sounds and data/squared/sounds. The same scores always give the same files."""

from pathlib import Path

from side_amiga.base.errors import SideError, errors_prefixed
from side_amiga.base.files import write_file
from side_amiga.base.text import decode_text
from side_amiga.formats.sounds import svx
from tools.music import effects, med, squared
from tools.music.score import read_score
from tools.music.synth import to_bytes
from tools.music.tracker import track

SCORES = Path(__file__).parent / "scores"
DATA = Path(__file__).resolve().parents[2] / "data"


def module(score: bytes) -> bytes:
    return med.encode(track(read_score(decode_text(score))))


def build() -> dict[str, bytes]:
    """Each file by its path under data/."""
    files = {}
    for score in sorted(SCORES.glob("*.txt")):
        with errors_prefixed(score):
            files[f"music/{score.stem}.med"] = module(score.read_bytes())
    for name, (make, peak) in effects.EFFECTS.items():
        files[f"sounds/{name}.8svx"] = svx.encode(to_bytes(make(), peak), effects.RATE, f"Side {name}")
    return files


def main() -> None:
    try:
        for name, data in (build() | squared.build()).items():
            write_file(DATA / name, data, force=True)
            print(f"data/{name}: {len(data):,} bytes")
    except SideError as error:
        raise SystemExit(str(error)) from error


if __name__ == "__main__":
    main()
