"""Which language the user's system speaks."""

import locale
import os
import re
import sys
from collections.abc import Sequence
from pathlib import Path

if sys.platform == "win32":
    import ctypes
elif sys.platform == "darwin":
    import plistlib


def N_(message: str) -> str:
    """Mark a constant for the catalogs. It is translated where it is shown."""
    return message


def system_language(known: Sequence[str]) -> str:
    """The first of the user's languages that is among `known`, or English."""
    codes = (re.split(r"[-_.@]", name)[0].lower() for name in _wanted_locales())
    return next((code for code in codes if code in known), "en")


def _wanted_locales() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    try:
        if sys.platform == "win32":  # it sets none of those
            return [locale.windows_locale[ctypes.windll.kernel32.GetUserDefaultUILanguage()]]
        if sys.platform == "darwin":  # only a terminal sets them there, and the Dock does not
            preferences = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
            return list(map(str, plistlib.loads(preferences, fmt=plistlib.FMT_BINARY)["AppleLanguages"]))
        return [locale.getlocale()[0] or "en"]
    except (OSError, RuntimeError, ValueError, LookupError, TypeError):
        return []
