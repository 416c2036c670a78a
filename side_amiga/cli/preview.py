"""`side preview`: a screen as a PNG, with no display."""

import io
from pathlib import Path

from side_amiga.base import limits
from side_amiga.base.errors import Warn, with_filename
from side_amiga.base.files import refuse_existing, write_file
from side_amiga.base.i18n import _
from side_amiga.cli.common import Parser, examples, warn, whole_number
from side_amiga.cli.options import add_options, read_options
from side_amiga.formats import pictures
from side_amiga.formats.picture import Picture
from side_amiga.settings import Options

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
    write_file(parsed.out, render_png(options, parsed.screen, parsed.scale), force=parsed.force)
    return 0


def render_png(options: Options, screen: str = "game", scale: int | None = None, warn: Warn = warn) -> bytes:
    import pygame

    from side_amiga.host.video.flat import DisplayConfig, Monitor
    from side_amiga.intuition.canvas import HEIGHT, WIDTH, flatten
    from side_amiga.scenes.previews import still
    from side_amiga.scenes.scene import Stage

    stage = Stage(options, warn)
    frame = still(stage, screen)
    if scale is None:
        return pictures.encode_png(Picture(WIDTH, HEIGHT, flatten(frame), frame.palette, aspect=(1, 2)))
    tuning = DisplayConfig.of(stage.settings)
    surface = pygame.Surface(tuning.size_at(scale), 0, 32)
    Monitor(surface, tuning).show(frame)
    png = io.BytesIO()
    pygame.image.save(surface, png, "png")
    return png.getvalue()
