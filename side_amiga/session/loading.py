"""From a selection to all that is shown and heard. It changes nothing, so any thread may run it."""

import os
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from side_amiga.base.errors import SideError, Warn, with_filename
from side_amiga.base.files import DiskFile, Location, Stamp, stamp
from side_amiga.base.folders import bundled_root
from side_amiga.base.worker import checkpoint, portion, with_progress
from side_amiga.formats.colors import Palette
from side_amiga.formats.picture import Picture
from side_amiga.formats.sounds.clips import Effect, Song, load_effect, load_song
from side_amiga.packs.library.palettes import find_palette, read_palette
from side_amiga.packs.masters import to_watch
from side_amiga.packs.pack import variant_file
from side_amiga.session.selection import Selection
from side_amiga.settings import Options, Origin, Settings, load_settings
from side_amiga.settings.loading import check_reload
from side_amiga.sheet.build.assemble import Parts, assemble
from side_amiga.sheet.cover import open_cover
from side_amiga.sheet.geometry import panes
from side_amiga.sheet.loading import Sheet, load_sheet
from side_amiga.sheet.parts import READERS, read_files, read_part
from side_amiga.sheet.recolor.coloring import Coloring
from side_amiga.sheet.typeface import TEXT, Typeface
from side_amiga.sheet.variants import read_variant
from side_amiga.tooltypes.disk import INI
from side_amiga.tooltypes.groups import files_in
from side_amiga.tooltypes.keys import FILE_KEYS, LIVING_KEYS, NO_PALETTE
from side_amiga.tooltypes.recipe import Recipe, recipe_of

T = TypeVar("T")

_READING = 0.85  # the share of a load's progress that reading its files stands for
_MOST_INKS = 33  # any more colours of a font take the nearest that the screen has


class _Made(NamedTuple):
    """One step's result, and all that it depends on."""

    recipe: object
    value: Any


class Loaded(NamedTuple):
    selection: Selection
    settings: Settings
    art: Sheet
    """The sheet with its parts, in their own colours."""
    coloring: Coloring
    """What the files give. The palette editor's draft may be `shown` instead."""
    sheet: Sheet
    """The art in the colours that are shown."""
    make_cover: Callable[[], Picture] | None
    fonts: tuple[Typeface | None, Typeface | None]
    """For text, and for headings."""
    sounds: Mapping[str, Song | Effect]
    """By the names of their settings."""
    warnings: Sequence[str]
    """Those that the earlier loads have not given."""
    notes: Sequence[str]
    """New warnings about what was worked round in the pack. They are for its author, and not the player."""
    has_masters: bool
    stamps: Mapping[str, Stamp]
    """Each file whose change could change all this, as it was before it was read."""
    steps: Mapping[str, _Made]

    @property
    def cover(self) -> Picture | None:
        """It is given the palette only when it is first asked for, since it is seldom seen again."""
        return self.make_cover() if self.make_cover else None

    @property
    def shown(self) -> Coloring:
        return draft.coloring if (draft := self.selection.draft) else self.coloring

    @property
    def colors(self) -> Palette:
        """The PALETTE's, or none."""
        return palette.distinct if (palette := self.shown.palette) else ()


def load(
    selection: Selection, earlier: Sequence[Loaded] = (), *, saved: bool = False, silent: bool = False
) -> Loaded:
    """Raises if the selection is bad or its sheet cannot be read. Any other bad file is a warning.

    Only what differs from the `earlier` loads is made again, so a change of colours decodes nothing.
    The first of those is the one on the screen. When an artist has `saved`, it stands in for what is broken.
    """
    steps = _Steps(earlier, saved)
    settings = steps.settings(selection)
    if saved:
        check_reload(earlier[0].settings, settings)
    keys = ["PICTURE", *(key for key in FILE_KEYS if key != "PICTURE" and not (silent and _is_sound(key)))]
    named = [(key, file) for key in keys if isinstance(file := settings.value(key), Location)]
    with portion(0, _READING):
        files: dict[str, Any] = {
            key.lower(): steps.file(key, file, partial(_read, key), recipe_of(key, settings.value))
            for key, file in with_progress(named, lambda each: _weight(each[1]))
        }
    fonts = files.get("font"), files.get("heading_font")
    coloring = _coloring(settings, steps)
    shown = selection.draft.coloring if selection.draft else coloring
    parts = Parts(
        **{name: files.get(name) for name in map(str.lower, READERS) if name in Parts._fields},
        inks=tuple(color for font in fonts if font for color in font(TEXT).palette[1:_MOST_INKS]),
        shade=settings.shade,
        shade_color=shown.shade_color,
        panes=panes(settings.well, settings.stack, settings.panel),
    )
    art = files["picture"]
    if parts.changes_sheet:
        with portion(_READING, 1):
            backdrop = settings.background or settings.picture
            art = steps.made("art", _assembled, art, parts, backdrop, steps.warn)
    sheet = steps.made("varied sheet", Coloring.varied, shown._replace(palette=None), art)
    sheet = steps.made("colored sheet", Coloring.repainted, shown, sheet, settings.well)
    plain = Coloring(palette=coloring.palette, dither=coloring.dither)
    cover = files.get("cover") and steps.made("colored cover", _later, Coloring.cover, plain, files["cover"])
    sounds = {name: sound for name, sound in files.items() if sound and _is_sound(name.upper())}
    masters = to_watch(settings.pack)
    notes = [] if saved else steps.worked_round_in_pack(settings)  # whoever has just saved is its author
    return Loaded(
        selection,
        settings,
        art,
        coloring,
        sheet,
        cover,
        fonts,
        sounds,
        [text for text in steps.warnings if text not in notes],
        notes,
        bool(masters),
        {str(path): stamp(path) for path in masters} | steps.stamps,
        steps.done,
    )


def load_pack(pack: Path, *, silent: bool = False) -> Loaded:
    """What the person who gets the pack will have: the bundled tooltypes, and nothing of its author's."""
    return load(Selection(Options(bundled_root() / INI, str(pack))), silent=silent)


def _later(make: Callable[..., T], *arguments: object) -> Callable[[], T]:
    return cache(partial(make, *arguments))


def _assembled(sheet: Sheet, parts: Parts, background: Location, warn: Warn) -> Sheet:
    return assemble(sheet, parts, lambda text: warn(with_filename(background.name, text)))


def _weight(file: Location) -> int:
    """A file's share of the progress goes by its size."""
    with suppress(OSError, ValueError):
        return file.watched.stat().st_size or 1
    return 1


def _is_sound(key: str) -> bool:
    return key.startswith(("SONG", "SOUND"))


def _read(key: str, file: Location, warn: Warn, recipe: Recipe) -> Any:
    if key in READERS:
        part = read_part(key, read_files(file), recipe)
        for _rule, message in part.notes:
            warn(message)
        return part.value
    if _is_sound(key):
        return (load_song if key.startswith("SONG") else load_effect)(file.read())
    return (load_sheet if key == "PICTURE" else open_cover)(file.read(), warn)


def _coloring(settings: Settings, steps: "_Steps") -> Coloring:
    def read(
        key: str, find: Callable[[], Location | None], reader: Callable[[Location, Warn], T]
    ) -> T | None:
        try:
            file = find()
        except SideError as error:
            steps.made(f"{key}'s name", steps.warn, str(error))
            return None
        return steps.file(key, file, reader) if file else None

    def palette_file() -> Location | None:
        if not isinstance(name := settings.palette, str):
            return name
        bundled_only = settings.origins["PALETTE"] is Origin.PACK
        return None if name == NO_PALETTE else DiskFile(find_palette(name, bundled_only=bundled_only).path)

    late, danger, wave = (
        read(
            key,
            partial(getattr, settings, key.lower()),
            lambda file, _warn: read_variant(file.read(), staged=True),
        )
        for key in LIVING_KEYS
    )
    return Coloring(
        read(
            "VARIANT",
            partial(variant_file, settings.variant, settings.pack),
            lambda file, _warn: read_variant(file.read()),
        ),
        late,
        danger,
        wave,
        settings.text_color,
        settings.label_color,
        settings.accent_color,
        settings.shade_color,
        settings.cycling,
        read("PALETTE", palette_file, lambda file, warn: read_palette(file.read(), warn)),
        settings.dither,
    )


class _Steps:
    """The steps of one load. Each is taken from an earlier load if that had the same recipe."""

    def __init__(self, earlier: Sequence[Loaded], saved: bool) -> None:
        self.done: dict[str, _Made] = {}
        self.stamps: dict[str, Stamp] = {}
        self.warnings: list[str] = []
        self._failures: list[str] = []
        """Those of the warnings that tell of a file which could not be used at all."""
        self._earlier = earlier
        self._saved = saved

    def warn(self, message: str) -> None:
        self.warnings.append(message)

    def worked_round_in_pack(self, settings: Settings) -> list[str]:
        """The warnings about those of the pack's files that could be used all the same."""
        if not settings.pack:
            return []
        inside, failures = f"{settings.pack.path}{os.sep}", (*self._failures, *settings.bad_values)
        return [text for text in self.warnings if text.startswith(inside) and text not in failures]

    def made(self, name: str, make: Callable[..., T], *arguments: object) -> T:
        recipe = [argument for argument in arguments if argument != self.warn]
        self.done[name] = made = self._known(name, recipe) or _Made(recipe, make(*arguments))
        value: T = made.value
        return value

    def settings(self, selection: Selection) -> Settings:
        """They name the files to stamp, so they are read again until all had been stamped beforehand."""
        watched = self._earlier[0].settings.watched if self._earlier else ()
        if self._earlier and self._is_only_another_draft(selection, last := self._earlier[0]):
            self.stamps, self.done["settings"] = dict(last.stamps), last.steps["settings"]
            return last.settings
        for _attempt in range(3):
            self.stamps, warnings = {str(path): stamp(path) for path in watched}, list[str]()
            settings = load_settings(
                selection.options, selection.remembered, selection.chosen, warnings.append, selection.tried
            )
            if settings.watched == watched:
                break
            watched = settings.watched
        given = self._earlier[0].steps["settings"].value if self._earlier else ()
        self.warnings += [message for message in warnings if message not in given]
        self.done["settings"] = _Made(None, warnings)
        return settings

    def file(self, key: str, location: Location, read: Callable[..., T], *more: object) -> T | None:
        """`read` is given the location, a `Warn`, and any `more`."""
        stamps = {str(file.watched): stamp(file.watched) for file in files_in(location)}
        self.stamps = stamps | self.stamps
        recipe = location, stamps, more
        if not (made := self._known(key, recipe)) or (self._saved and made.value is None):
            try:
                made = _Made(recipe, read(location, self.warn, *more))
            except SideError as error:
                if key == "PICTURE" and not self._saved:
                    raise
                self.warn(str(error))
                self._failures.append(str(error))
                last = self._earlier[0].steps.get(key) if self._saved else None
                made = _Made(recipe, last and last.value)
        self.done[key] = made
        value: T | None = made.value
        return value

    def _is_only_another_draft(self, selection: Selection, last: Loaded) -> bool:
        """Each step of a slider in the palette editor is a load, which need not read the settings again."""
        before = last.selection
        if self._saved or selection.draft == before.draft or not selection.has_settings_of(before):
            return False
        return all(stamp(path) == last.stamps.get(str(path)) for path in last.settings.watched)

    def _known(self, name: str, recipe: object) -> _Made | None:
        checkpoint()
        found = (loaded.steps.get(name) for loaded in self._earlier)
        return next((made for made in found if made and made.recipe == recipe), None)
