"""The scheme and wallpaper that are in use, and those that the player has kept."""

import io
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property
from itertools import chain, count
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame import Surface

from squared_win.errors import SquaredError, printable
from squared_win.i18n import _
from squared_win.store import disk
from squared_win.store.profile import Profile
from squared_win.win98 import style
from squared_win.window.appearance import themes
from squared_win.window.appearance.schemes import LONGEST_NAME, Scheme, built_in, standard

PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".bmp", ".gif", ".webp")

# The profile's settings. A scheme is the text of its .theme file, and a deleted one is empty.
_IN_USE, _SAVED = "scheme", "scheme:"
_WALLPAPER_NAME, _WALLPAPER_SHOWN = "wallpaper", "wallpaper-shown"


class Wallpaper(NamedTuple):
    name: str
    picture: Surface


def _readers() -> tuple[Callable[[Path], Scheme], Callable[[Path], Surface]]:
    from squared_win.window.appearance import readers  # late: it would add a fifth to every launch

    return readers.read_theme, readers.read_picture


def read_theme(path: Path) -> Scheme:
    """Raises SquaredError, as `read_wallpaper` does."""
    of_theme, _of_picture = _readers()
    return of_theme(path)


def read_wallpaper(path: Path) -> Wallpaper:
    _of_theme, of_picture = _readers()
    return Wallpaper(themes.tidy_name(printable(path.stem)) or "?", of_picture(path))


Reader = Callable[[Path], Scheme | Wallpaper]


class Appearance:
    def __init__(self, profile: Profile, scheme: Scheme | None = None) -> None:
        """A `scheme` is used in place of the player's own, and is not kept."""
        self.profile = profile
        self.show(scheme or self._stored(_IN_USE) or standard())

    def show(self, scheme: Scheme) -> None:
        self.scheme = scheme
        style.use(scheme.colours)

    def keep(self, scheme: Scheme) -> None:
        """Use it from now on, and keep it in the list. Of those with no name, only the last is kept."""
        if not scheme.name:
            self.save(scheme)
        elif not any(map(scheme.looks_like, self.schemes())):
            self.save(scheme := scheme._replace(name=self._unused_name(scheme.name)))
        self.show(scheme)
        self.profile.set(_IN_USE, themes.encode(scheme))

    def schemes(self) -> list[Scheme]:
        return [*built_in(), *self.saved()]

    def saved(self) -> list[Scheme]:
        keys = sorted((key for key in self.profile.settings if key.startswith(_SAVED)), key=str.casefold)
        return [scheme for scheme in map(self._stored, keys) if scheme]

    def save(self, scheme: Scheme) -> None:
        self.profile.set(_SAVED + scheme.name, themes.encode(scheme))

    def delete(self, scheme: Scheme) -> None:
        self.profile.set(_SAVED + scheme.name, "")

    def _unused_name(self, name: str) -> str:
        taken = {scheme.name for scheme in self.schemes()}
        numbered = (f"{name[: LONGEST_NAME - 5].strip()} {number}" for number in count(2))
        return next(other for other in chain([name], numbered) if other not in taken)

    def _stored(self, key: str) -> Scheme | None:
        with suppress(SquaredError):
            return themes.decode(text) if (text := self.profile.settings.get(key)) else None
        return None

    @cached_property
    def wallpaper(self) -> Wallpaper | None:
        """The last one chosen, whether or not it is shown. It is a copy, so the original may move."""
        if name := self.profile.settings.get(_WALLPAPER_NAME):
            with suppress(OSError, pygame.error):
                picture = pygame.image.load(self._wallpaper_path)
                return Wallpaper(name, picture.convert(Surface((1, 1), pygame.SRCALPHA)))
        return None

    @property
    def shown_wallpaper(self) -> Wallpaper | None:
        return self.wallpaper if self.profile.settings.get(_WALLPAPER_SHOWN) == "on" else None

    def hang(self, wallpaper: Wallpaper | None) -> None:
        if wallpaper and wallpaper is not self.wallpaper:
            self.wallpaper = wallpaper
            try:
                pygame.image.save(wallpaper.picture, png := io.BytesIO(), "png")
                with suppress(OSError):  # the write will say why
                    self._wallpaper_path.parent.mkdir(parents=True, exist_ok=True)
                disk.write_atomically(self._wallpaper_path, png.getvalue())
                self.profile.set(_WALLPAPER_NAME, wallpaper.name)
            except SquaredError as error:
                self.profile.warn(_("The wallpaper will be gone at the next start.") + f"\n\n{error}")
        self.profile.set(_WALLPAPER_SHOWN, "on" if wallpaper else "off")

    @property
    def _wallpaper_path(self) -> Path:
        return self.profile.path.with_name("wallpaper.png")
