"""Licence texts that no wheel has, taken from Debian's packages of the same libraries."""

import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterable
from pathlib import Path

from tools.package.contents import ROOT

TEXTS = ROOT / "build" / "licences"
_VERSION = "[-.0-9agt]*"  # as in libvorbis0a, zlib1g and libmpg123-0t64
_COMMON = Path("/usr/share/common-licenses")


def path_of(package: str) -> Path:
    return TEXTS / f"{package.replace('*', '')}.txt"


def fetch(packages: Iterable[str]) -> None:
    """Gets the texts that are not in TEXTS yet. Nothing is installed, so it needs no privileges.

    A `*` in a name stands for the version, which differs between releases of Debian and Ubuntu.
    """
    if not (wanted := [package for package in packages if not path_of(package).exists()]):
        return
    if not shutil.which("apt-get"):
        sys.exit(
            f"{TEXTS} lacks licence texts. Run `python -m tools.package licences` on Debian or Ubuntu, "
            "and copy that folder here."
        )
    known, names = _run("apt-cache", "pkgnames").split(), {}
    for package in wanted:
        if not (found := [name for name in known if re.fullmatch(package.replace("*", _VERSION), name)]):
            sys.exit(f"apt knows no package {package}, whose licence text is needed. Try `apt-get update`.")
        names[package] = max(found)
    TEXTS.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder:
        _run("apt-get", "download", *names.values(), cwd=folder)
        for archive in Path(folder).glob("*.deb"):
            _run("dpkg-deb", "--extract", str(archive), folder)
        for package, name in names.items():
            text = Path(folder, "usr/share/doc", name, "copyright").read_text("utf-8")
            path_of(package).write_text(_whole(text), "utf-8")


def _run(*command: str, cwd: str | None = None) -> str:
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{done.stderr}The licence texts could not be fetched. Try `apt-get update`.")
    return done.stdout


def _whole(text: str) -> str:
    """Debian only refers to the well-known licences, and a player has no such folder."""
    cited = set(re.findall(r"common-licenses/([\w.-]*\w)", text))
    common = [path for path in sorted(_COMMON.iterdir()) if path.name in cited]
    return text + "".join(f"\n\n===== {path} =====\n\n{path.read_text('utf-8')}" for path in common)
