"""Measures everything in docs/performance.md, in one run. Close other programs first.

The parts that open windows need Linux, Xvfb, openbox, xdotool and x11-utils.
"""

import argparse
import compileall
import os
from collections.abc import Callable, Iterable
from functools import partial

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from tools.bench import (
    browse,
    build,
    cutting,
    decode,
    demo,
    download,
    learn,
    palettes,
    parts,
    puzzles,
    recording,
    scaling,
    solver,
    sound,
    squared_window,
    stalls,
    tube,
    window,
    zips,
)
from tools.desktop import ROOT

PARTS: dict[str, Callable[[], Iterable[tuple[str, str]]]] = {
    "decode": decode.measure,
    **{name: partial(window.measure, name) for name in window.PARTS},
    "scaling": scaling.measure,
    "stalls": stalls.measure,
    "build": build.measure,
    "parts": parts.measure,
    "cutting": cutting.measure,
    "browse": browse.measure,
    "zips": zips.measure,
    "palettes": palettes.measure,
    "recording": recording.measure,
    "offscreen": tube.measure,
    "sound": sound.measure,
    "demo": demo.measure,
    "recipe": learn.recipe,
    "learn": learn.measure,
    "puzzles": puzzles.measure,
    "download": download.measure,
    "solver": solver.measure,
    "squared": squared_window.measure,
}


def main() -> None:
    parser = argparse.ArgumentParser("python -m tools.bench", description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(PARTS)}; all if none is named")
    parser.add_argument("--full", action="store_true", help="give the solver every size, not a sample")
    options = parser.parse_args()
    if unknown := set(options.parts) - set(PARTS):
        parser.error(f"no part called {unknown.pop()}")
    measures = PARTS | {"solver": partial(solver.measure, options.full)}
    for folder in ("side_amiga", "squared_win", "retro_host", "tools/bench"):
        compileall.compile_dir(ROOT / folder, quiet=1)  # as pip does when it installs
    for name in options.parts or measures:
        for what, figure in measures[name]():
            print(f"{what:76} {figure}", flush=True)


if __name__ == "__main__":
    main()
