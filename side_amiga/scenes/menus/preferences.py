"""The items for the tooltypes, the language and the volume."""

from functools import partial

from side_amiga.base.i18n import _, languages
from side_amiga.intuition.menus import Item
from side_amiga.scenes.navigator import Navigator
from side_amiga.scenes.workshop.common import Workshop
from side_amiga.scenes.workshop.information.requester import Information
from side_amiga.tooltypes.keys import SETTINGS
from side_amiga.tooltypes.values import Option

_OWN_NAMES = {"en": "English", "fr": "Français", "de": "Deutsch", "es": "Español", "it": "Italiano"}


def information_item(navigator: Navigator) -> Item:
    def show() -> None:
        navigator.leave_cover()
        with navigator.ui.attempt():
            navigator.ui.ask(Information(Workshop(navigator)))

    return Item(_("Information..."), show, "t")


def language_item(navigator: Navigator) -> Item:
    names: dict[Option, str] = {code: _OWN_NAMES.get(code, code) for code in languages()}
    return Item(_("Language"), items=_choices(navigator, "LANGUAGE", names))


def volume_item(navigator: Navigator) -> Item:
    levels = sorted({*range(10, 101, 10), navigator.session.settings.current.volume}, reverse=True)
    return Item(_("Volume"), items=_choices(navigator, "VOLUME", {n: f"{n:3}%" for n in levels}), ruled=True)


def _choices(navigator: Navigator, key: str, names: dict[Option, str]) -> list[Item]:
    live = navigator.session.settings
    before = live.current

    def choose(value: Option) -> None:
        live.choose(**{key.lower(): value})
        in_file = before.origins[key].startswith(str(before.tooltypes))
        if in_file and before.value(key) not in (value, SETTINGS[key].default):
            message = _("The tooltypes set {key} too, and win at the next start. See Game > Information.")
            navigator.ui.warn(message.format(key=key))

    return [
        Item(name, partial(choose, value), checked=value == before.value(key))
        for value, name in names.items()
    ]
