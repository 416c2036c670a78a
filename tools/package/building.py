"""Freezing the games, and packing them into one file."""

import platform
import shutil
import subprocess
import sys
from pathlib import Path

from tools.package import wine
from tools.package.contents import FOLDER, ROOT, VERSION
from tools.package.licences import fetch_texts, write_licences
from tools.package.read_me import write_read_me


def download_for(system: str = sys.platform) -> Path:
    name, suffix = {"win32": ("windows", "zip"), "darwin": ("macos", "zip")}.get(system, ("linux", "tar.gz"))
    processor = "x86_64" if system == "win32" else platform.machine()
    return ROOT / "dist" / f"side-and-squared-{VERSION}-{name}-{processor}.{suffix}"


def build() -> Path:
    fetch_texts()
    work = ROOT / "build" / sys.platform
    shutil.rmtree(work / "out", ignore_errors=True)
    freeze = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "WARN"]
    places = ["--workpath", str(work), "--distpath", str(work / "out")]
    subprocess.run([*freeze, *places, str(Path(__file__).with_name("freeze.spec"))], cwd=ROOT, check=True)
    folder, download = work / "out" / FOLDER, download_for()
    if sys.platform == "darwin":
        folder.mkdir()
        for app in ("Side.app", "Squared.app"):
            (work / "out" / app).rename(folder / app)
        (folder / "side-cli").symlink_to("Side.app/Contents/MacOS/side-cli")
    elif sys.platform == "linux" and shutil.which("strip"):  # a Python built from source is mostly symbols
        pythons = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python3*/lib-dynload/*")]
        subprocess.run(["strip", "--strip-debug", *pythons], check=True)
    write_read_me(folder, sys.platform)
    write_licences(folder)
    download.parent.mkdir(exist_ok=True)
    if sys.platform == "darwin":  # an .app is full of links, which Python's zip would follow
        subprocess.run(["ditto", "-c", "-k", "--keepParent", folder, download], check=True)
    else:
        kind, suffix = ("zip", ".zip") if sys.platform == "win32" else ("gztar", ".tar.gz")
        shutil.make_archive(str(download).removesuffix(suffix), kind, folder.parent, FOLDER)
    return download


def build_under_wine() -> Path:
    fetch_texts()
    if wine.python("-m", "tools.package"):
        sys.exit("the build failed under Wine")
    return download_for("win32")
