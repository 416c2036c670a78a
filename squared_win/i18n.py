"""Translation. A new language is a gettext catalog under `data/squared/locale`."""


def _(message: str) -> str:
    return message


def N_(message: str) -> str:
    return message
