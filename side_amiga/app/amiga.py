"""A pack made ready for a real Amiga, with no display and no sound device."""

from pathlib import Path

from side_amiga.base.errors import Warn
from side_amiga.host.audio.decoding import frames_of
from side_amiga.packs.amiga import Drawer
from side_amiga.session.loading import load_pack


def amiga_drawer(pack: Path, warn: Warn) -> Drawer:
    loaded = load_pack(pack)
    for warning in loaded.warnings:
        warn(warning)
    assert loaded.settings.pack
    return Drawer(loaded.settings.pack, loaded.sheet, loaded.cover, loaded.sounds, frames_of)
