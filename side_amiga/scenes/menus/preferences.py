"""The items that set the tooltypes, the language, the volume and what is on or off."""

from functools import partial

from side_amiga.base.i18n import _, languages
from side_amiga.intuition.menus import Item
from side_amiga.scenes.context import Context
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.information.requester import Information
from side_amiga.session import Session
from side_amiga.settings import Origin
from side_amiga.tooltypes.values import Option

_OWN_NAMES = {"en": "English", "fr": "Français", "de": "Deutsch", "es": "Español", "it": "Italiano"}


def switch(session: Session, name: str, setting: str, key: str = "") -> Item:
    on = bool(session.settings.value(setting))
    return Item(name, partial(session.choose, **{setting: not on}), key, on)


def information_item(context: Context) -> Item:
    def show() -> None:
        with context.ui.attempt():
            context.ui.ask(Information(Workshop(context)))

    return Item(_("Information..."), show, "t")


def language_item(context: Context) -> Item:
    names: dict[Option, str] = {code: _OWN_NAMES.get(code, code) for code in languages()}
    return Item(_("Language"), items=_choices(context, "LANGUAGE", names))


def volume_item(context: Context) -> Item:
    levels = sorted({*range(10, 101, 10), context.session.settings.volume}, reverse=True)
    return Item(_("Volume"), items=_choices(context, "VOLUME", {n: f"{n:3}%" for n in levels}), ruled=True)


def _choices(context: Context, key: str, names: dict[Option, str]) -> list[Item]:
    before = context.session.settings

    def choose(value: Option) -> None:
        context.session.choose(**{key.lower(): value})
        in_file = before.origins[key] is Origin.FILE
        if in_file and before.value(key) != value:
            message = _("The tooltypes set {key} too, and win at the next start. See Game > Information.")
            context.ui.warn(message.format(key=key))

    return [
        Item(name, partial(choose, value), checked=value == before.value(key))
        for value, name in names.items()
    ]
