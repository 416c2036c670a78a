"""An item that turns a setting on and off."""

from functools import partial

from side_amiga.intuition.menus import Item
from side_amiga.session.live_settings import LiveSettings


def switch(live: LiveSettings, name: str, setting: str, key: str = "") -> Item:
    on = bool(live.current.value(setting))
    return Item(name, partial(live.choose, **{setting: not on}), key, on)
