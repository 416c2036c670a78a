"""The parts in use. A save reads and decodes only the part that changed."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from side_amiga.base.errors import Warn
from side_amiga.base.files import Asset
from side_amiga.session.cached import Cached
from side_amiga.settings import Settings
from side_amiga.sheet.build.assemble import Parts, assemble
from side_amiga.sheet.geometry import panes
from side_amiga.sheet.loading import Sheet
from side_amiga.sheet.parts import READERS, read_files
from side_amiga.sheet.typeface import TEXT, Typeface

_MOST_INKS = 33  # any more colours of a font take the nearest that the screen has


class LiveParts:
    def __init__(self, warn: Warn) -> None:
        self._warn = warn
        self._parts = {key.lower(): Cached(read_files, partial(self._load, key), warn) for key in READERS}
        self._laid: tuple[Sheet, Parts, Sheet] | None = None

    @property
    def fonts(self) -> tuple[Typeface | None, Typeface | None]:
        return self._parts["font"].value, self._parts["heading_font"].value

    def over(self, base: Sheet, settings: Settings, *, keep_last: bool) -> Sheet:
        for name, part in self._parts.items():
            part.update(getattr(settings, name), keep_last=keep_last)
        given = {name: part.value for name, part in self._parts.items() if name in Parts._fields}
        inks = tuple(color for font in self.fonts if font for color in font(TEXT).palette[1:_MOST_INKS])
        parts = Parts(
            **given,
            inks=inks,
            shade=settings.shade,
            panes=panes(settings.well, settings.stack, settings.panel),
        )
        if not parts.changes_sheet:
            return base
        if not self._laid or self._laid[:2] != (base, parts):
            self._laid = base, parts, assemble(base, parts, self._warn)
        return self._laid[2]

    def _load(self, key: str, files: Sequence[Asset]) -> Any:
        return READERS[key](files, lambda _rule, message: self._warn(message))
