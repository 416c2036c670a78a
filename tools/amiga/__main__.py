"""Has an emulated Amiga read the floppy of a pack: each file by AmigaDOS, and each icon by icon.library.

It needs Debian's fs-uae and binutils-m68k-linux-gnu, and Xvfb. The emulator boots its own free AROS ROM, with
no network. That ROM has no datatypes, so this proves the disk and the icons, and not the pictures.
"""

import argparse
import os
import struct
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from pathlib import Path

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

from side_amiga.app.exports import amiga_drawer
from side_amiga.formats import icon
from side_amiga.packs.library.listing import find_pack
from tools.desktop import Desktop, wait_for

_KINDS = {"drawer": 2, "tool": 3, "project": 4}
_HUNK_HEADER, _HUNK_CODE, _HUNK_END = 0x3F3, 0x3E9, 0x3F2
_LONGEST_RUN = 240  # seconds


def expected(volume: str, files: Mapping[str, bytes]) -> dict[tuple[str, str], bytes]:
    """What the probe should write for each of its jobs."""
    jobs = {("F", f"{volume}:{path}"): data for path, data in files.items()}
    for path in (path for path in files if path.endswith(".info")):
        kind, _tool, tooltypes = icon.decode(files[path])
        listed = bytes([_KINDS[kind]]) + "".join(f"{line}\0" for line in tooltypes).encode()
        jobs["I", f"{volume}:{path.removesuffix('.info')}"] = listed
    return jobs


def assembled(jobs: list[tuple[str, str]], folder: Path) -> bytes:
    """The probe as an Amiga program. It writes each job's result to a file that has the job's number."""
    lines = (f'.asciz "{kind}{path}", "SYS:{number}"\n' for number, (kind, path) in enumerate(jobs))
    (folder / "jobs.s").write_text("".join(lines))
    source = Path(__file__).resolve().with_name("probe.s")
    assemble = ["m68k-linux-gnu-as", "-m68000", "--register-prefix-optional", source, "-o", "probe.o"]
    for command in (assemble, ["m68k-linux-gnu-objcopy", "-O", "binary", "probe.o", "probe.bin"]):
        subprocess.run(command, cwd=folder, check=True)
    code = (folder / "probe.bin").read_bytes()
    longs = len(code) // 4
    return (
        struct.pack(">8I", _HUNK_HEADER, 0, 1, 0, 0, longs, _HUNK_CODE, longs) + code + _HUNK_END.to_bytes(4)
    )


def read_on_an_amiga(disk: bytes, jobs: list[tuple[str, str]]) -> list[bytes]:
    with tempfile.TemporaryDirectory() as name, Desktop(800, 600) as desktop:
        folder = Path(name)
        system = folder / "system"
        (system / "S").mkdir(parents=True)
        (system / "S" / "Startup-Sequence").write_text("SYS:probe\n")
        (system / "probe").write_bytes(assembled([*jobs, ("F", "SYS:probe")], folder))  # the last says "done"
        (folder / "pack.adf").write_bytes(disk)
        options = {
            **{"amiga_model": "A1200", "kickstart_file": "internal", "fast_memory": 8192},
            **{"bsdsocket_library": 0, "network_card": 0, "base_dir": folder / "emulator"},
            **{"hard_drive_0": system, "hard_drive_0_priority": 6},
            **{"floppy_drive_0": folder / "pack.adf", "floppy_drive_speed": 0},
            **{"window_width": 320, "window_height": 256},
        }
        command = ["fs-uae", *(f"--{key}={value}" for key, value in options.items())]
        environment, quiet = desktop.environment(ALSOFT_DRIVERS="null"), subprocess.DEVNULL
        with subprocess.Popen(command, env=environment, stdout=quiet, stderr=quiet) as emulator:
            try:
                wait_for((system / str(len(jobs))).exists, "the Amiga to read the disk", _LONGEST_RUN)
            finally:
                emulator.kill()
        return [(system / str(number)).read_bytes() for number in range(len(jobs))]


def main() -> int:
    parser = argparse.ArgumentParser("python -m tools.amiga", description=__doc__)
    parser.add_argument("pack", nargs="?", default="aurora", help="its name or path; aurora unless told")
    drawer = amiga_drawer(find_pack(parser.parse_args().pack), print)
    wanted = expected(drawer.name, drawer.files())
    found = dict(zip(wanted, read_on_an_amiga(drawer.packed(".adf"), list(wanted)), strict=True))
    for (kind, path), data in found.items():
        read = f"{len(data):,} bytes" if kind == "F" else f"icon with {data.count(0)} tooltypes"
        print(f"{'ok' if data == wanted[kind, path] else 'WRONG':6}{path}: {read}")
    return int(found != wanted)


if __name__ == "__main__":
    sys.exit(main())
