"""Reading each source of settings, and the pack that they choose."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from types import MappingProxyType
from typing import TYPE_CHECKING, Any, NamedTuple

from side_amiga.base import limits
from side_amiga.base.disk import current_folder, exists
from side_amiga.base.errors import SideError, Warn, ignore, with_filename
from side_amiga.base.files import DiskFile, missing, read_asset
from side_amiga.base.folders import bundled_sheet
from side_amiga.base.i18n import _, system_language, use_language
from side_amiga.base.text import folded
from side_amiga.settings.merging import Merged, Origin, Settings, has_own_sheet, merge, with_choices_for_pack
from side_amiga.tooltypes.disk import DiskFinder, find_tooltypes, pack_here
from side_amiga.tooltypes.keys import CHOSEN_FOR_PACK, MENU_KEYS, NO_PACK, SETTINGS
from side_amiga.tooltypes.layer import Given, Layer, read_layer
from side_amiga.tooltypes.syntax import Entry, argument_entry, is_blank, read_entries
from side_amiga.tooltypes.values import Value

if TYPE_CHECKING:
    from side_amiga.packs.pack import Pack

Tooltypes = Mapping[str, str]
Tried = Mapping[str, Value]
"""Text is read as a tooltype's is. Anything else is taken as it is."""
NO_TOOLTYPES: Tooltypes = MappingProxyType({})


class Options(NamedTuple):
    """What the command line says."""

    tooltypes: Path | None = None
    pack: str | None = None
    arguments: tuple[str, ...] = ()


def load_settings(
    options: Options, remembered: Tooltypes, chosen: Tooltypes, warn: Warn, tried: Tried = NO_TOOLTYPES
) -> Settings:
    """`remembered` and `chosen` are the menu choices of earlier runs and of this one.

    What is bad in a file or a memory is a warning, since only the running game can mend it. A bad argument,
    choice or trial raises.
    """
    candidates = find_tooltypes(options.tooltypes)
    file = read_asset(candidates[-1], limits.TEXT_BYTES)
    beside, here = DiskFinder(candidates[-1].parent), DiskFinder(current_folder())
    bad_values: list[str] = []

    def bad(message: str) -> None:
        bad_values.append(message)
        warn(message)

    earlier = {key: text for key, text in remembered.items() if key not in chosen}
    memory = read_layer(_menu_entries(earlier, Origin.REMEMBERED), here, warn, bad=warn)
    sources = {
        Origin.DEFAULT: _defaults(),
        Origin.REMEMBERED: {key: given for key, given in memory.items() if given.value is not None},
        Origin.FILE: _settings_only(read_layer(read_entries(file), beside, warn, bad=bad)),
        Origin.ARGUMENT: _settings_only(read_layer(_argument_entries(options), here, warn)),
        Origin.CHOSEN: read_layer(_menu_entries(chosen, Origin.CHOSEN), here, warn),
        Origin.TRIAL: _trial(tried, here, warn),
    }
    if options.tooltypes is None and "PACK" not in sources[Origin.FILE] and (folder := pack_here()):
        sources[Origin.FILE]["PACK"] = Given(str(folder), str(folder))
    own_sheet = has_own_sheet(_without_trial(sources), sources[Origin.DEFAULT])
    origin, wanted = merge(sources)["PACK"]
    pack, problem = None, ""
    try:
        # A remembered pack gives way to a PICTURE, so that the 1996 recipe (set it and start) always works.
        if not (origin is Origin.REMEMBERED and own_sheet):
            pack = _open_pack(wanted, origin, (beside if origin is Origin.FILE else here).folder, warn, bad)
    except SideError as error:
        problem = str(error)
        if origin is Origin.REMEMBERED:
            warn(_("{problem}; playing without the remembered pack").format(problem=problem))
        elif origin is Origin.FILE:
            bad(problem)
        else:
            raise
    if pack:
        sources[Origin.PACK] = {key: Given(value, pack.origins[key]) for key, value in pack.values.items()}
    elif origin is Origin.REMEMBERED:
        del sources[origin]["PACK"]
    choices = (Origin.REMEMBERED, earlier), (Origin.CHOSEN, chosen)
    for_pack = {source: _for_pack(pack, texts, source) for source, texts in choices}
    merged = with_choices_for_pack(merge(sources), for_pack)
    as_set = _without_trial(sources)
    values: dict[str, Any] = {key.lower(): given.value for key, (_origin, given) in merged.items()}
    values["pack"] = pack
    watched = (*candidates, *beside.watched, *here.watched, *(pack.watched if pack else ()))
    return Settings(
        **values,
        origins={key: origin for key, (origin, _given) in merged.items()},
        places={key: given.origin for key, (_origin, given) in merged.items()},
        as_set={key: as_set[key][1].value for key in CHOSEN_FOR_PACK},
        bad_values=tuple(bad_values),
        tooltypes=candidates[-1],
        blank=is_blank(file.data),
        pack_problem=problem,
        own_sheet=own_sheet,
        watched=tuple(dict.fromkeys((*watched, values["picture"].watched))),
    )


def use_language_of(options: Options, remembered: Tooltypes) -> None:
    """Call it before the first load, so that the settings' own warnings are in their LANGUAGE."""
    with suppress(SideError):  # which that load then raises
        use_language(load_settings(options, remembered, {}, ignore).language)


def key_for_pack(key: str, pack: str) -> str:
    """The menu choice that holds one of CHOSEN_FOR_PACK, for the pack of that plain name or for none."""
    return f"{key} FOR {folded(pack)}".strip()


def check_reload(before: Settings, after: Settings) -> None:
    """Raise if `after` was read in the middle of a save: a file is gone, newly empty or broken."""
    empty = _("the file is empty; it may be half saved")
    if after.tooltypes != before.tooltypes and not exists(before.tooltypes):
        raise missing(before.tooltypes)
    if after.blank and not before.blank:
        raise SideError(with_filename(after.tooltypes, empty))
    if before.pack and after.pack and after.pack.blank and not before.pack.blank:
        raise SideError(with_filename(after.pack.tooltypes, empty))
    if before.pack and after.pack_problem:
        raise SideError(after.pack_problem)
    if len(after.bad_values) > len(before.bad_values):
        raise SideError(min(after.bad_values, key=before.bad_values.__contains__))


def _defaults() -> Layer:
    values: dict[str, Value | None] = {name: key.default for name, key in SETTINGS.items()}
    values |= {"PICTURE": DiskFile(bundled_sheet()), "LANGUAGE": system_language()}
    return {name: Given(value, _(Origin.DEFAULT.value)) for name, value in values.items()}


def _entries(tooltypes: Tooltypes, origin: Origin) -> list[Entry]:
    place = _(origin.value)
    return [Entry(key, text or (NO_PACK if key == "PACK" else ""), place) for key, text in tooltypes.items()]


def _menu_entries(choices: Tooltypes, origin: Origin) -> list[Entry]:
    return _entries({key: text for key, text in choices.items() if key in MENU_KEYS}, origin)


def _argument_entries(options: Options) -> list[Entry]:
    pack = _entries({} if options.pack is None else {"PACK": options.pack}, Origin.ARGUMENT)
    return [*pack, *(argument_entry(argument, _(Origin.ARGUMENT.value)) for argument in options.arguments)]


def _trial(tried: Tried, finder: DiskFinder, warn: Warn) -> Layer:
    ready = {key: Given(value, _(Origin.TRIAL.value)) for key, value in tried.items()}
    texts = {key: value for key, value in tried.items() if isinstance(value, str)}
    return ready | read_layer(_entries(texts, Origin.TRIAL), finder, warn)


def _for_pack(pack: "Pack | None", choices: Tooltypes, origin: Origin) -> Layer:
    """Each is a name from a menu, and never a file. An empty one leaves it to the tooltypes or the pack."""
    layer: Layer = {}
    for key in CHOSEN_FOR_PACK:
        if text := choices.get(key_for_pack(key, pack.plain_name if pack else "")):
            with suppress(SideError):
                layer[key] = Given(SETTINGS[key].read(text), _(origin.value))
    return layer


def _settings_only(layer: Layer) -> Layer:
    return {key: given for key, given in layer.items() if key in SETTINGS}


def _without_trial(sources: Mapping[Origin, Layer]) -> Merged:
    return merge({**sources, Origin.TRIAL: {}})


def _open_pack(wanted: Given, origin: Origin, folder: Path, warn: Warn, bad: Warn) -> "Pack | None":
    if not isinstance(wanted.value, str) or wanted.value.lower() == NO_PACK:
        return None
    from side_amiga.packs.library.listing import open_named  # late: a first frame may need no pack

    pack = open_named(wanted, folder, warn, bad, from_menu=origin not in (Origin.FILE, Origin.ARGUMENT))
    if origin is Origin.REMEMBERED and "PICTURE" in pack.files:
        pack.files["PICTURE"].read()
    return pack
