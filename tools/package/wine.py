"""A Windows Python under Wine, set up in build/wine. It needs `wine` and `micromamba`."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE, STDOUT

from tools.package.contents import PYPROJECT, ROOT

HOME = ROOT / "build" / "wine"
_PYTHON = "3.11"  # 3.12 aborts in Wine's WMI


def environment(base: dict[str, str] | None = None, machine: str = "prefix") -> dict[str, str]:
    """For any Windows program. Nothing in it leads to our Python. Each machine has one display, or none."""
    env = {key: value for key, value in (base or os.environ).items() if not key.startswith("PYTHON")}
    env |= {
        "WINEPREFIX": str(HOME / machine),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree=;mshtml=;winemenubuilder.exe=d;winedbg.exe=d;ucrtbase=n,b",
        "LC_ALL": "C.UTF-8",  # how Wine reads the names of files
    }
    if not (HOME / machine).exists():
        subprocess.run(["winecfg", "-v", "win10"], env=env, check=True, capture_output=True)
    return env


def windows_path(path: Path) -> str:
    return f"Z:{path}".replace("/", "\\")


def python(*arguments: str, **env: str) -> int:
    """Runs it in the checkout, and returns its exit status."""
    _set_up()
    paths = {"WINEPATH": HOME / "python" / "Library" / "bin", "PYTHONPATH": ROOT}
    env |= {name: windows_path(path) for name, path in paths.items()}
    env = environment() | env
    command = ["wine", str(HOME / "python" / "python.exe"), *arguments]
    # Python cannot start unless all three of its streams are pipes.
    with subprocess.Popen(command, cwd=ROOT, env=env, stdin=PIPE, stdout=PIPE, stderr=STDOUT) as program:
        assert program.stdout
        for line in program.stdout:
            print(line.decode(errors="replace").rstrip(), flush=True)
    return program.returncode


def _set_up() -> None:
    extras = PYPROJECT["project"]["optional-dependencies"]
    # pip would go by this system's markers, and leave out what only Windows needs.
    wanted = [*PYPROJECT["project"]["dependencies"], *extras["test"], *extras["package"]]
    wanted += ["pefile", "pywin32-ctypes", "colorama", "tzdata"]
    installed = HOME / "installed.txt"
    if installed.exists() and installed.read_text().splitlines() == wanted:
        return
    if not (HOME / "python").exists():
        create = ["micromamba", "create", "-qy", "--platform", "win-64", "-p", str(HOME / "python")]
        packages = ["-c", "conda-forge", f"python={_PYTHON}"]
        subprocess.run([*create, *packages], env=os.environ | {"CONDA_OVERRIDE_WIN": "10"}, check=True)
    # python.org's licence has Microsoft's terms for the C runtime. conda leaves them in its cache.
    (runtime,) = HOME.glob("python/conda-meta/vc14_runtime-*.json")
    terms = Path(json.loads(runtime.read_bytes())["extracted_package_dir"], "info/licenses/LICENSE.TXT")
    shutil.copy(terms, HOME / "python" / "LICENSE_RUNTIME.txt")
    # pip installs only wheels for another system, and amitools, which is plain Python, publishes none.
    pip, wheels = [sys.executable, "-m", "pip", "-q"], str(HOME / "wheels")
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", wheels, "amitools"], check=True)
    install = [*pip, "install", "--upgrade", "--only-binary=:all:", "--find-links", wheels]
    windows = ["--platform", "win_amd64", "--python-version", _PYTHON]
    target = ["--target", str(HOME / "python" / "Lib" / "site-packages")]
    subprocess.run([*install, *windows, *target, *wanted], check=True)
    installed.write_text("\n".join(wanted))
