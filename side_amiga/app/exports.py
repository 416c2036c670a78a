"""What Side makes with no display and no sound device: a screen as a PNG, and a pack for a real Amiga."""

import io
from pathlib import Path

import pygame
from pygame import Surface

from side_amiga.base.errors import Warn
from side_amiga.formats import pictures
from side_amiga.formats.picture import Picture
from side_amiga.host.audio.decoding import frames_of
from side_amiga.host.video.config import DisplayConfig
from side_amiga.host.video.flat import Monitor
from side_amiga.intuition.canvas import HEIGHT, WIDTH, Frame, flatten
from side_amiga.packs.amiga import Drawer
from side_amiga.scenes.context import Context
from side_amiga.scenes.previews import Tables, game_in_progress, still
from side_amiga.scenes.theme import Theme
from side_amiga.session.loading import load_pack
from side_amiga.settings import Settings


def as_png(picture: pygame.Surface) -> bytes:
    png = io.BytesIO()
    pygame.image.save(picture, png, "png")
    return png.getvalue()


def indexed_png(frame: Frame) -> bytes:
    return pictures.encode_png(Picture(WIDTH, HEIGHT, flatten(frame), frame.palette, aspect=(1, 2)))


def screen_png(context: Context, screen: str, scale: int | None, tables: Tables) -> bytes:
    frame = still(context, screen, tables)
    return indexed_png(frame) if scale is None else _as_shown(frame, context.session.settings, scale)


def pack_png(pack: Path) -> bytes:
    loaded = load_pack(pack, silent=True)
    theme = Theme(loaded.sheet, loaded.settings, loaded.fonts)
    return _as_shown(game_in_progress(theme, loaded.settings.colors), loaded.settings, 1)


def _as_shown(frame: Frame, settings: Settings, scale: int) -> bytes:
    config = DisplayConfig.of(settings)
    surface = Surface(config.size_at(scale), 0, 32)
    Monitor(surface, config).show(frame)
    return as_png(surface)


def amiga_drawer(pack: Path, warn: Warn) -> Drawer:
    loaded = load_pack(pack)
    for warning in loaded.warnings:
        warn(warning)
    assert loaded.settings.pack
    return Drawer(loaded.settings.pack, loaded.sheet, loaded.cover, loaded.sounds, frames_of)
