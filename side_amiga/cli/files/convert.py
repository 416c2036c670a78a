"""`side convert`: a picture to PNG or ILBM, a sample or module to WAV."""

from pathlib import Path

from side_amiga.base.errors import SideError, errors_prefixed, with_filename
from side_amiga.base.files import read_asset, refuse_existing
from side_amiga.base.i18n import _
from side_amiga.cli.common import Parser, examples, warn
from side_amiga.cli.files import sounds
from side_amiga.formats import archives, fonts, pictures
from side_amiga.formats.pictures import png
from side_amiga.packs.changes import save_file


def run(command: str, arguments: list[str]) -> int:
    parser = Parser(
        "side convert",
        _("Convert a picture to .png or .iff, or a sample or module to .wav."),
        examples(
            "side convert sheet.iff sheet.png",
            "side convert sheet.png sheet.iff --force",
            "side convert med.title title.wav",
        ),
    )
    parser.add_argument("source", metavar="IN", type=Path, help=_("told by its content, whatever its name"))
    parser.add_argument("target", metavar="OUT", type=Path, help=_("ends in .png, .iff or .wav"))
    parser.add_force()
    options = parser.parse_args(arguments)
    suffix = options.target.suffix.lower()
    if suffix not in (*pictures.SUFFIXES, ".wav"):
        parser.error(with_filename(options.target, _("the name must end in .png, .iff or .wav")))
    source = read_asset(options.source)
    refuse_existing(options.target, options.force)
    with errors_prefixed(source.name):
        data = _sound(source.data) if suffix == ".wav" else _picture(source.data, suffix)
    save_file(options.target, data, force=options.force)
    return 0


def _refuse_unconvertible(data: bytes) -> None:
    if fonts.is_font(data) or fonts.is_font_index(data):
        raise SideError(_("a font needs no converting; name it in FONT or HEADING_FONT"))
    if archives.kind_of(data):
        raise SideError(_("an archive cannot be converted; give it to --pack, or unpack it"))


def _picture(data: bytes, suffix: str) -> bytes:
    if not pictures.is_picture(data):
        if sounds.describe(data):
            raise SideError(_("a sample or module can only become a .wav"))
        _refuse_unconvertible(data)
    count = pictures.frame_count(data)
    if count > 1 and suffix == ".png":
        return png.encode_animation(pictures.decode_frames(data, warn))
    picture = pictures.decode(data, warn)
    if count > 1:
        message = _("an ILBM holds only the first of these {count} frames; a .png holds them all")
        warn(message.format(count=count))
    if suffix in pictures.IFF_SUFFIXES and picture.alpha and picture.alpha.translate(None, b"\0\xff"):
        warn(_("an ILBM's pixels are either clear or opaque, so partial transparency was rounded"))
    return pictures.encode(picture, suffix)


def _sound(data: bytes) -> bytes:
    if wav := sounds.to_wav(data, warn):
        return wav
    if pictures.is_picture(data):
        raise SideError(_("a picture can only become a .png or .iff"))
    _refuse_unconvertible(data)
    raise SideError(_("not an 8SVX sample or a module"))
