"""Writes a download to dist/. It needs the `package` extra.

python -m tools.package            for this system: a zip on Windows, a tar.gz on Linux, two .apps on macOS
python -m tools.package windows    the Windows one, on Linux, under Wine
"""

import os
import sys

from tools.package.building import build, build_under_wine


def main() -> None:
    if sys.argv[1:] not in ([], ["windows"]):
        sys.exit(__doc__)
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    download = build_under_wine() if sys.argv[1:] and sys.platform != "win32" else build()
    print(f"{download}: {download.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
