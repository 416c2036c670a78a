"""Translation. A new language is a gettext catalog under `data/locale`."""

from retro_host.language import N_ as N_
from retro_host.language import Translator
from side_amiga.base.folders import bundled_data

translator = Translator("side", bundled_data() / "locale")
_, ngettext = translator.gettext, translator.ngettext
languages, system_language, use_language = translator.languages, translator.system_language, translator.use


def language() -> str:
    return translator.language


def grouped(number: int) -> str:
    # Translators: only the separator between the thousands is used.
    return f"{number:,}".replace(",", _("1,000")[1:-3])


def kilobytes(size: int) -> str:
    return _("{size} KB").format(size=grouped(-(-size // 1024)))
