"""The kinds of file that a pack's tooltypes take, and whether a file will do for one."""

from pathlib import Path

from side_amiga.base.disk import is_folder
from side_amiga.base.errors import SideError, errors_prefixed, ignore, with_filename
from side_amiga.base.files import Asset, DiskFile, read_asset
from side_amiga.base.i18n import _
from side_amiga.formats import fonts, palettes, pictures
from side_amiga.formats.fonts.bmfont import is_bmfont
from side_amiga.formats.sounds.clips import load_effect, load_song
from side_amiga.sheet.loading import load_sheet
from side_amiga.sheet.parts import read_files
from side_amiga.tooltypes.companions import find_cells
from side_amiga.tooltypes.disk import DiskFinder

SONGS = ("SONG_GAME", "SONG_START")
SOUNDS = ("SOUND_LINE", "SOUND_PUSH", "SOUND_NEW", "SOUND_LOST", "SOUND_WAVE", "SOUND_DANGER")
FONTS = ("FONT", "HEADING_FONT")
CELLS = ("BLOCKS", "EXPLOSION")


def check_use(key: str, path: Path) -> None:
    """Raise, with the cause, if that tooltype could make nothing of the file."""
    if key in CELLS and is_folder(path):
        read_files(find_cells(str(path), DiskFinder(path.parent)) or DiskFile(path))
    else:
        check_file(key, read_asset(path))


def check_file(key: str, file: Asset) -> None:
    if key in SONGS:
        load_song(file)
    elif key in SOUNDS:
        load_effect(file)
    elif key == "PICTURE":
        load_sheet(file, ignore)
    elif key in FONTS:
        if not (is_font(file.data) or pictures.is_picture(file.data)):
            raise SideError(with_filename(file.name, _("not a font, nor a picture of letters")))
    else:
        with errors_prefixed(file.name):
            palettes.decode(file.data) if key == "PALETTE" else pictures.open_photo(file.data, (1, 1))


def is_font(data: bytes) -> bool:
    return (
        bool(fonts.outline_kind(data)) or fonts.is_font_index(data) or fonts.is_font(data) or is_bmfont(data)
    )
