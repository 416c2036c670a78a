"""Translation. A new language is a gettext catalog under `data/locale`."""

import gettext
import locale
import os
import re
import sys
from pathlib import Path

from side_amiga.base.folders import bundled_data

if sys.platform == "win32":
    import ctypes

_catalog = gettext.NullTranslations()
_language = "en"


def _(message: str) -> str:
    return _catalog.gettext(message)


def ngettext(one: str, many: str, count: int) -> str:
    return _catalog.ngettext(one, many, count)


def N_(message: str) -> str:
    """Mark a constant for the catalog; it is translated where it is shown."""
    return message


def grouped(number: int) -> str:
    # Translators: only the separator between the thousands is used.
    return f"{number:,}".replace(",", _("1,000")[1:-3])


def languages() -> list[str]:
    catalogs = (bundled_data() / "locale").glob("*/LC_MESSAGES/side.mo")
    return ["en", *sorted(path.parent.parent.name for path in catalogs)]


def system_language() -> str:
    """The first of the user's languages that we have."""
    known = languages()
    codes = (re.split(r"[-_.@]", name)[0].lower() for name in _wanted_locales())
    return next((code for code in codes if code in known), "en")


def language() -> str:
    return _language


def use_language(code: str) -> None:
    global _catalog, _language
    _language = code
    _catalog = gettext.translation("side", bundled_data() / "locale", [code], fallback=True)


def _wanted_locales() -> list[str]:
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            return value.split(":")
    if sys.platform == "win32":  # it sets none of those
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "en")]
    if sys.platform == "darwin":  # only a terminal sets them there, and the Dock does not
        return _apple_languages()
    try:
        return [locale.getlocale()[0] or "en"]
    except ValueError:
        return ["en"]


def _apple_languages() -> list[str]:
    import plistlib  # it brings an XML parser, which no other system's start should pay for

    try:
        preferences = (Path.home() / "Library/Preferences/.GlobalPreferences.plist").read_bytes()
        return list(map(str, plistlib.loads(preferences, fmt=plistlib.FMT_BINARY)["AppleLanguages"]))
    except (OSError, RuntimeError, ValueError, LookupError, TypeError):
        return []
