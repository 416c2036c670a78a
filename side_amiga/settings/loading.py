"""Reading each source of settings, and the pack that they choose."""

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from side_amiga.base import limits
from side_amiga.base.errors import SideError, Warn, errors_prefixed, with_filename
from side_amiga.base.files import DiskFile, missing, read_asset
from side_amiga.base.folders import bundled_sheet
from side_amiga.base.i18n import _, language, system_language, use_language
from side_amiga.settings.merging import Settings, Sources, has_own_sheet, merge
from side_amiga.tooltypes.disk import DiskFinder, current_folder, exists, find_tooltypes
from side_amiga.tooltypes.keys import MENU_KEYS, NO_PACK, SETTINGS
from side_amiga.tooltypes.layer import Given, Layer, read_layer
from side_amiga.tooltypes.syntax import Entry, argument_entry, is_blank, read_entries
from side_amiga.tooltypes.values import Value

if TYPE_CHECKING:
    from side_amiga.packs.pack import Pack


class Options(NamedTuple):
    """What the command line says."""

    tooltypes: Path | None = None
    pack: str | None = None
    arguments: tuple[str, ...] = ()


class _RememberedPackError(SideError):
    """No reason not to start, since only the menu can choose another."""


def load_settings(
    options: Options, remembered: Mapping[str, str], chosen: Mapping[str, str], warn: Warn
) -> Settings:
    """`remembered` and `chosen` are menu choices, of earlier runs and of this one, as tooltype text."""
    candidates = find_tooltypes(options.tooltypes)
    file = read_asset(candidates[-1], limits.TEXT_BYTES)
    beside, here = DiskFinder(candidates[-1].parent), DiskFinder(current_folder())
    still_remembered = {key: text for key, text in remembered.items() if key not in chosen}
    sources = Sources(
        defaults=_defaults(),
        remembered=_remembered(still_remembered, here, warn),
        file=_settings_only(read_layer(read_entries(file), beside, warn, bad=warn)),
        arguments=_settings_only(read_layer(_argument_entries(options), here, warn)),
        chosen=read_layer(_menu_entries(chosen, _("menu choice")), here, warn),
    )
    packless, pack, problem = merge(sources), None, ""
    try:
        pack = _open_wanted(packless["PACK"], sources, beside, here, warn)
    except _RememberedPackError as error:
        problem = str(error)
        warn(_("{problem}; playing without the remembered pack").format(problem=problem))
        del sources.remembered["PACK"]
    merged = merge(sources, pack)
    values: dict[str, Any] = {key.lower(): given.value for key, given in merged.items()} | {"pack": pack}
    watched = (*candidates, *beside.watched, *here.watched, *(pack.watched if pack else ()))
    return Settings(
        **values,
        origins={key: given.origin for key, given in merged.items()},
        tooltypes=candidates[-1],
        blank=is_blank(file.data),
        pack_problem=problem,
        own_sheet=has_own_sheet(packless, sources),
        watched=tuple(dict.fromkeys((*watched, values["picture"].watched))),
    )


def load_translated(
    options: Options, remembered: Mapping[str, str], chosen: Mapping[str, str], warn: Warn
) -> Settings:
    """Switches to their LANGUAGE, which the warnings and origins are then in."""
    warnings: list[str] = []
    try:
        settings = load_settings(options, remembered, chosen, warnings.append)
        if settings.language != language():
            use_language(settings.language)
            warnings.clear()
            settings = load_settings(options, remembered, chosen, warnings.append)
        return settings
    finally:
        for message in warnings:
            warn(message)


def check_reload(before: Settings, after: Settings) -> None:
    """Raise if `after` was read in the middle of a save: a file is gone, newly empty or broken."""
    empty = _("the file is empty; it may be half saved")
    if after.tooltypes != before.tooltypes and not exists(before.tooltypes):
        raise missing(before.tooltypes)
    if after.blank and not before.blank:
        raise SideError(with_filename(after.tooltypes, empty))
    if before.pack and after.pack and after.pack.blank and not before.pack.blank:
        raise SideError(with_filename(after.pack.watched[0], empty))
    if before.pack and after.pack_problem:
        raise SideError(after.pack_problem)


def _defaults() -> Layer:
    values: dict[str, Value | None] = {name: key.default for name, key in SETTINGS.items()}
    values |= {"PICTURE": DiskFile(bundled_sheet()), "LANGUAGE": system_language()}
    return {name: Given(value, _("default")) for name, value in values.items()}


def _remembered(choices: Mapping[str, str], finder: DiskFinder, warn: Warn) -> Layer:
    """Nothing that was remembered may stop the start: the menu is the only place to change it."""
    layer: Layer = {}
    for entry in _menu_entries(choices, _("remembered menu choice")):
        try:
            if entry.key in MENU_KEYS:
                layer |= read_layer([entry], finder, warn)
        except SideError as error:
            warn(str(error))
    return {key: given for key, given in layer.items() if given.value is not None}


def _menu_entries(choices: Mapping[str, str], origin: str) -> list[Entry]:
    return [Entry(key, text or (NO_PACK if key == "PACK" else ""), origin) for key, text in choices.items()]


def _argument_entries(options: Options) -> list[Entry]:
    origin = _("command line")
    pack = [] if options.pack is None else [Entry("PACK", options.pack or NO_PACK, origin)]
    return [*pack, *(argument_entry(argument, origin) for argument in options.arguments)]


def _settings_only(layer: Layer) -> Layer:
    return {key: given for key, given in layer.items() if key in SETTINGS}


def _open_wanted(
    wanted: Given, sources: Sources, beside: DiskFinder, here: DiskFinder, warn: Warn
) -> "Pack | None":
    if not isinstance(wanted.value, str) or wanted.value.lower() == NO_PACK:
        return None
    from side_amiga.packs.library.listing import find_pack, listed_path  # the door to packs
    from side_amiga.packs.pack import open_pack

    remembered = wanted is sources.remembered.get("PACK")
    # The menu means the pack that it lists, even if the current folder has something of that name.
    listed = listed_path(wanted.value) if remembered or "PACK" in sources.chosen else None
    finder = beside if wanted is sources.file.get("PACK") else here
    try:
        with errors_prefixed(wanted.origin):
            path = listed or find_pack(wanted.value, finder.folder)
        pack = open_pack(path, warn)
        if remembered and "PICTURE" in pack.files:
            pack.files["PICTURE"].read()
    except SideError as error:
        if remembered:
            raise _RememberedPackError(error) from error
        raise
    return pack
