"""The downloads: both games, frozen with PyInstaller."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
