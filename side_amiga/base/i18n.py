"""Translation. A new language is a gettext catalog under `data/locale`."""

import gettext

from retro_host import language as host
from side_amiga.base.folders import bundled_data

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
    return host.system_language(languages())


def language() -> str:
    return _language


def use_language(code: str) -> None:
    global _catalog, _language
    _language = code
    _catalog = gettext.translation("side", bundled_data() / "locale", [code], fallback=True)
