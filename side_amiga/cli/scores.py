"""`side scores`: the tables, and add, merge and export."""

import sys
import unicodedata
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.i18n import _
from side_amiga.cli.commands import Subcommands, say, say_json
from side_amiga.cli.common import warn
from side_amiga.rules.game import COLOR_COUNTS
from side_amiga.store.game_files import read_replay
from side_amiga.store.merge import Merge
from side_amiga.store.records import clean_name
from side_amiga.store.scores import Entry, Scores

_JSON_KEYS = ("colors", "name", "score", "best_wave", "date")


def run(command: str, arguments: list[str]) -> int:
    commands = Subcommands(command, "side scores", "side scores --json", required=False)
    commands.parser.add_json()
    commands.parser.set_defaults(run=_show)
    add = commands.add("add", _add, _("enter a game from its replay"), "side scores add game.json --name Ada")
    add.add_argument("replay", metavar="REPLAY", type=Path, help=_("a replay file"))
    add.add_argument("--name", required=True, help=_("who played it"))
    summary = _("add another file's scores, checking each against its replay")
    merge = commands.add("merge", _merge, summary, "side scores merge friend.sidescores")
    summary = _("write all your scores to a file to share")
    export = commands.add("export", _export, summary, "side scores export mine.sidescores")
    export.add_force()
    for parser in (merge, export):
        parser.add_argument("file", metavar="FILE", type=Path, help=_("a .sidescores file"))
    return commands.run(arguments)


def _show(args: Namespace) -> int:
    scores = Scores(warn, strict=True)
    if args.json:
        entries = (entry for colors in COLOR_COUNTS for entry in scores.top(colors, None))
        say_json([{key: getattr(entry, key) for key in _JSON_KEYS} for entry in entries])
    else:
        for line in _tables({colors: scores.top(colors) for colors in COLOR_COUNTS}):
            say(line)
    return 0


def _tables(tables: dict[int, list[Entry]]) -> Iterator[str]:
    for number, (colors, entries) in enumerate(tables.items()):
        if number:
            yield ""
        yield _("{count} colours").format(count=colors)
        if not entries:
            yield "  " + _("No scores yet.")
            continue
        wave = _("Best wave")
        yield f"      {_padded(_('Name'))}  {_('Score'):>10}  {wave}  {_('Date')}"
        for place, entry in enumerate(entries, 1):
            figures = f"{entry.score:10}  {entry.best_wave:{len(wave)}}"
            yield f"  {place:2}  {_padded(entry.name)}  {figures}  {entry.date[:10]}"


def _padded(name: str) -> str:
    """By the room that it takes in a terminal."""
    wide = sum(unicodedata.east_asian_width(letter) in "WF" for letter in name)
    marks = sum(unicodedata.category(letter) == "Mn" for letter in name)
    return name.ljust(limits.NAME_LENGTH - wide + marks)


def _add(args: Namespace) -> int:
    name = clean_name(args.name)
    recorded, _game = read_replay(args.replay)
    scores = Scores(warn, strict=True)
    entry = scores.add(name, recorded)
    place = scores.rank(entry.colors, entry.score) - 1  # it counts this entry too
    message = _("Added {name}: score {score}, place {place} with {colors} colours.")
    say(message.format(name=name, score=entry.score, place=place, colors=entry.colors))
    return 0


def _merge(args: Namespace) -> int:
    merge = Merge(Scores(warn, strict=True), args.file)
    watched = sys.stderr.isatty()
    shown = 0
    try:
        for progress in merge.steps():
            if watched and int(100 * progress) != shown:
                shown = int(100 * progress)
                print(f"{shown:3}%", end="\r", file=sys.stderr, flush=True)
    finally:
        if shown:
            print("    ", end="\r", file=sys.stderr, flush=True)
    for line in merge.summary():
        say(line)
    return 0


def _export(args: Namespace) -> int:
    Scores(warn, strict=True).export_to(args.file, force=args.force)
    say(_("Wrote {path}").format(path=args.file))
    return 0
