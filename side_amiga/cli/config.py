"""`side config`: each setting and where it came from; and `side config init`."""

from side_amiga.base import limits
from side_amiga.base.files import Location, read_asset
from side_amiga.base.folders import bundled_root, config_folder
from side_amiga.base.i18n import _
from side_amiga.cli.commands import say, say_json
from side_amiga.cli.common import Parser, examples, warn
from side_amiga.cli.options import add_options, read_options, remembered_choices
from side_amiga.packs.changes import save_file
from side_amiga.settings import Settings, load_settings
from side_amiga.settings.loading import use_language_of
from side_amiga.tooltypes.disk import INI, find_tooltypes
from side_amiga.tooltypes.keys import SETTINGS
from side_amiga.tooltypes.values import as_text


def run(command: str, arguments: list[str]) -> int:
    if arguments[:1] == ["init"]:
        return _init(arguments[1:])
    parser = Parser(
        "side config",
        _("Show each setting and where it came from. `side config init` writes a file of your own."),
        examples("side config", "side config --pack aurora COLORS=5 --json", "side config init"),
    )
    add_options(parser)
    parser.add_json()
    parsed, options = read_options(parser, arguments)
    remembered = remembered_choices()
    use_language_of(options, remembered)
    settings = load_settings(options, remembered, {}, warn)
    values = {key: _plain(settings, key) for key in SETTINGS}
    if parsed.json:
        say_json(values)
    else:
        _show(settings, values)
    return int(bool(settings.bad_values))


def _plain(settings: Settings, key: str) -> object:
    value = settings.value(key)
    if isinstance(value, Location):
        return value.name
    if key == "PACK" and settings.pack:
        return str(settings.pack.path)
    return settings.screen_mode.tooltype if key == "SCREEN_MODE" else value


def _show(settings: Settings, values: dict[str, object]) -> None:
    """As a tooltypes file, with each origin as a comment."""
    entries = {key: f"{key}={as_text(value)}" for key, value in values.items()}
    width = max(len(entry) for entry in entries.values())
    say("; " + _("Tooltypes file: {path}").format(path=settings.tooltypes))
    if pack := settings.pack:
        labels = {"NAME": pack.name, "AUTHOR": pack.author, "VERSION": pack.version}
        for key, text in (labels | {"DESCRIPTION": pack.description}).items():
            if text:
                say(f"; {key}={text}")
    for key, entry in entries.items():
        origin = settings.places[key].replace(str(settings.tooltypes), settings.tooltypes.name, 1)
        say(f"{entry:{width}}  ; {origin}")


def _init(arguments: list[str]) -> int:
    parser = Parser(
        "side config init",
        _("Write a commented tooltypes.ini of your own, in your config folder."),
        examples("side config init", "side config init --force"),
    )
    parser.add_force()
    force = parser.parse_args(arguments).force
    path = config_folder() / INI
    save_file(path, read_asset(bundled_root() / INI, limits.TEXT_BYTES).data, force=force)
    say(_("Wrote {path}").format(path=path))
    if (used := find_tooltypes(None)[-1]) != path:
        warn(_("while Side is started from this folder, it uses {path} instead").format(path=used))
    return 0
