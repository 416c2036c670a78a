"""Writes a download to dist/. It needs the `package` extra.

python -m tools.package            for this system: a zip on Windows, a tar.gz on Linux, two .apps on macOS
python -m tools.package windows    the Windows one, on Linux, under Wine
python -m tools.package licences   only fetches build/licences, to copy to a builder that has no apt-get
"""

import sys

from tools.package.building import build, build_under_wine
from tools.package.licences import fetch_texts


def main() -> None:
    if sys.argv[1:] not in ([], ["windows"], ["licences"]):
        sys.exit(__doc__)
    if sys.argv[1:] == ["licences"]:
        fetch_texts()
        return
    download = build_under_wine() if sys.argv[1:] and sys.platform != "win32" else build()
    print(f"{download}: {download.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
