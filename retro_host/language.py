"""Translation by gettext, into the language that the user's system speaks."""

import gettext
import locale
import os
import re
import sys
from pathlib import Path

if sys.platform == "win32":
    import ctypes
elif sys.platform == "darwin":
    import plistlib


def N_(message: str) -> str:
    """Mark a constant for the catalogs. It is translated where it is shown."""
    return message


# argparse asks gettext for its own words, which are therefore in each game's catalog.
_ARGPARSE_SAYS = (
    N_("usage: "),
    N_("options"),
    N_("positional arguments"),
    N_("show this help message and exit"),
    N_("%(prog)s: error: %(message)s\n"),
    N_("argument %(argument_name)s: %(message)s"),
    N_("%(heading)s:"),
    N_("expected one argument"),
    N_("ignored explicit argument %r"),
    N_("invalid choice: %(value)r, maybe you meant %(closest)r? (choose from %(choices)s)"),
    N_("invalid choice: %(value)r (choose from %(choices)s)"),
    N_("the following arguments are required: %s"),
    N_("not allowed with argument %s"),
    N_("show program's version number and exit"),
    N_("unrecognized arguments: %s"),
)


class Translator:
    """One game's messages. They are in English until `use` is called."""

    def __init__(self, domain: str, folder: Path) -> None:
        self.domain = domain
        self.folder = folder
        self.language = "en"
        self._catalog = gettext.NullTranslations()

    def gettext(self, message: str) -> str:
        return self._catalog.gettext(message)

    def pgettext(self, context: str, message: str) -> str:
        return self._catalog.pgettext(context, message)

    def ngettext(self, one: str, many: str, count: int) -> str:
        return self._catalog.ngettext(one, many, count)

    def languages(self) -> list[str]:
        catalogs = self.folder.glob(f"*/LC_MESSAGES/{self.domain}.mo")
        return ["en", *sorted(path.parent.parent.name for path in catalogs)]

    def system_language(self) -> str:
        """The first of the user's languages that the game has, or English."""
        known = self.languages()
        codes = (re.split(r"[-_.@]", name)[0].lower() for name in _wanted_locales())
        return next((code for code in codes if code in known), "en")

    def use(self, language: str) -> None:
        self.language = language
        self._catalog = gettext.translation(self.domain, self.folder, [language], fallback=True)

    def translate_argparse(self) -> None:
        """It asks gettext's default domain, which goes by variables that Windows and macOS may not set."""
        gettext.bindtextdomain(self.domain, self.folder)
        gettext.textdomain(self.domain if self.language != "en" else "messages")
        if self.language != "en":
            os.environ.setdefault("LANGUAGE", self.language)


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
