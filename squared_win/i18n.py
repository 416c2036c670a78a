"""Translation. A new language is a gettext catalog under `data/squared/locale`."""

from retro_host.language import N_, Translator
from squared_win.bundled import DATA

__all__ = ["N_", "_", "translator"]

translator = Translator("squared", DATA / "locale")
_ = translator.gettext
