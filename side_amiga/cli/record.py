"""`side record`: a game as a GIF or an animated WebP, with no display."""

import argparse
import re
from pathlib import Path

from side_amiga.app.parts import assemble
from side_amiga.app.recording import save_recording
from side_amiga.base import limits
from side_amiga.base.errors import SideError, with_filename
from side_amiga.base.files import refuse_existing
from side_amiga.base.i18n import _, kilobytes
from side_amiga.cli.commands import say
from side_amiga.cli.common import COMMANDS, Parser, examples, warn, whole_number
from side_amiga.cli.options import add_options, read_options, remembered_choices
from side_amiga.formats.pictures.movies import MOVIES
from side_amiga.rules import replay
from side_amiga.rules.game import TICKS_PER_SECOND
from side_amiga.scenes.recording import clips
from side_amiga.scenes.recording.clips import Clip, Look
from side_amiga.settings import Origin
from side_amiga.store.game_files import read_replay


def run(command: str, arguments: list[str]) -> int:
    samples = examples(
        "side record reef.gif --pack reef", "side record end.webp --replay game.json --start 90 --seconds 15"
    )
    parser = Parser(f"side {command}", _(COMMANDS[command].summary), samples)
    parser.add_argument("out", type=Path, metavar="OUT.gif|OUT.webp")
    parser.add_argument(
        "--replay", type=Path, metavar="FILE", help=_("the game; the demo's big wave unless told")
    )
    parser.add_argument("--start", type=_ticks, metavar="S", help=_("begin this many seconds into the game"))
    parser.add_argument("--seconds", type=_ticks, metavar="S", help=_("last no longer than this"))
    scale = whole_number(1, limits.RECORDING_SCALE)
    parser.add_argument(
        "--scale", type=scale, default=1, metavar="N", help=_("make it N times as wide and high")
    )
    parser.add_force()
    add_options(parser)
    args, options = read_options(parser, arguments)
    if (suffix := args.out.suffix.lower()) not in MOVIES:
        parser.error(with_filename(args.out, _("the name must end in .gif or .webp")))
    if args.seconds is not None and not 0 < args.seconds <= clips.LONGEST:
        parser.error(_("--seconds must be above 0, and at most {most}").format(most=limits.RECORDING_SECONDS))
    refuse_existing(args.out, args.force)
    loaded = assemble(options, warn, remembered=remembered_choices()).session.loaded
    lined = loaded.settings.scanlines and loaded.settings.origins["SCANLINES"] is Origin.ARGUMENT
    size = save_recording(loaded, _clip(args), Look(suffix, args.scale, lined), args.out, force=args.force)
    say(_("Wrote {path}").format(path=args.out) + f" ({kilobytes(size)})")
    return 0


def _clip(args: argparse.Namespace) -> Clip:
    clip = clips.demo() if args.replay is None else Clip(replay.record(read_replay(args.replay)[1]))
    clip = clip._replace(
        start=clip.start if args.start is None else args.start, most=args.seconds or clips.LONGEST
    )
    if clip.start > clip.replay.end:
        message = _("--start is past the end of the game, which lasts {seconds} seconds")
        raise SideError(message.format(seconds=clip.replay.end // TICKS_PER_SECOND))
    if not args.seconds and clip.ticks() == clips.LONGEST:
        warn(
            _("Only the first {minutes} minutes are recorded.").format(minutes=limits.RECORDING_SECONDS // 60)
        )
    return clip


def _ticks(seconds: str) -> int:
    if not re.fullmatch(r"[0-9]{0,9}[.,]?[0-9]{1,9}", seconds):
        raise argparse.ArgumentTypeError(_("must be a number of seconds, such as 8 or 2.5"))
    return round(float(seconds.replace(",", ".")) * TICKS_PER_SECOND)
