"""`side preview`: a screen as a PNG, with no display."""

from pathlib import Path

from side_amiga.app.exports import screen_png
from side_amiga.app.parts import assemble
from side_amiga.base import limits
from side_amiga.base.errors import with_filename
from side_amiga.base.files import refuse_existing
from side_amiga.base.i18n import _
from side_amiga.cli.common import Parser, examples, warn, whole_number
from side_amiga.cli.options import add_options, read_options, remembered_choices
from side_amiga.packs.changes import save_file
from side_amiga.rules.game import COLOR_COUNTS
from side_amiga.store.scores import Scores

SCREENS = ("game", "cover", "scores", "menu", "about", "sheet")


def run(command: str, arguments: list[str]) -> int:
    samples = examples(
        "side preview game.png --scale 2", "side preview blocks.png --pack aurora --screen sheet"
    )
    parser = Parser("side preview", _("Save a screen as a PNG."), samples)
    parser.add_argument("out", type=Path, metavar="OUT.png")
    parser.add_argument(
        "--screen", choices=SCREENS, default="game", help=_("which one; the game unless told")
    )
    parser.add_argument(
        "--scale",
        type=whole_number(1, limits.SCALE),
        metavar="N",
        help=_("as the window would show it at this size, and not as 640x240 indices"),
    )
    parser.add_force()
    add_options(parser)
    parsed, options = read_options(parser, arguments)
    if parsed.out.suffix.lower() != ".png":
        parser.error(with_filename(parsed.out, _("the name must end in .png")))
    refuse_existing(parsed.out, parsed.force)
    context, scores = assemble(options, warn, remembered=remembered_choices()), Scores(warn)
    tables = {colors: scores.top(colors) for colors in COLOR_COUNTS}
    save_file(parsed.out, screen_png(context, parsed.screen, parsed.scale, tables), force=parsed.force)
    return 0
