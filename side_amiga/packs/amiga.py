"""A pack as a drawer that the game of 1996 could use, going by its manual."""

import re
import textwrap
import unicodedata
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace

from PIL import Image, ImageDraw

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.base.i18n import N_, _, kilobytes
from side_amiga.base.text import decode_text
from side_amiga.base.worker import with_progress
from side_amiga.formats import icon, ilbm
from side_amiga.formats.archives import writing
from side_amiga.formats.archives.adf import BLOCK, FLOPPY_BLOCKS, LONGEST_NAME
from side_amiga.formats.ilbm.planes import split
from side_amiga.formats.picture import Picture
from side_amiga.formats.sounds import svx, xmp
from side_amiga.formats.sounds.clips import Effect, Song
from side_amiga.packs.pack import Pack
from side_amiga.packs.writing import free_name, read_credits
from side_amiga.sheet.geometry import BACKGROUND, BLOCKS, FRAMES, HEIGHT, PIXEL, WIDTH
from side_amiga.sheet.loading import Sheet
from side_amiga.sheet.pens import CLEAR, with_swatches
from side_amiga.sheet.repair import repair_pens, repair_sheet
from side_amiga.tooltypes.disk import ICON
from side_amiga.tooltypes.keys import COLOR_KEYS, FILES_OF_1996, LAYOUT_KEYS, LIVING_KEYS
from side_amiga.tooltypes.modes import DEFAULT_MODE

FLOPPY = FLOPPY_BLOCKS * BLOCK
SUFFIXES = (".adf", ".lha")
SONGS = {"SONG_START": N_("the title song"), "SONG_GAME": N_("the game's song")}
UNTRIED = N_(
    "The game of 1996 is not included, and has never been tried with this. "
    "Its layout is fixed and we do not know it, so the well may stand elsewhere."
)

_READ_ME = "Amiga.readme"
_MED = (b"MMD0", b"MMD1", b"MMD2")  # what medplayer.library loads
_SILENCE = svx.encode(bytes(256), 8000)
_NOT_FOR_AN_AMIGA = re.compile(r"[^\t\n -~\xa0-\xff]")
_PLAIN = {**dict(zip("‘’“”–—", "''\"\"--", strict=True)), "œ": "oe", "Œ": "OE"}
_ONLY_HERE = {
    N_("fonts"): ("FONT", "HEADING_FONT"),
    N_("frame"): ("FRAME",),
    N_("pointer"): ("POINTER",),
    N_("layout"): LAYOUT_KEYS,
    N_("text colors"): COLOR_KEYS[:3],
    N_("living colors"): LIVING_KEYS,
    N_("the sounds of a big wave and of danger"): ("SOUND_WAVE", "SOUND_DANGER"),
}

Decode = Callable[[Effect], tuple[bytes, int, int]]
"""Gives a recording as signed 16-bit frames, their rate and their number of channels."""


class Drawer:
    """`sheet`, `cover` and `sounds` are the pack's as they are played, with its parts and colours in them."""

    def __init__(
        self,
        pack: Pack,
        sheet: Sheet,
        cover: Picture | None,
        sounds: Mapping[str, Song | Effect],
        decode: Decode,
    ) -> None:
        self.pack = pack
        title = pack.name.removeprefix("Side-").replace(".", " ")  # it may have come from such a disk
        self.name = writing.amiga_name(f"Side {title}", LONGEST_NAME - len(".info"))
        self.sheet = _as_in_1996(sheet)
        self.lacking = list(_lacking(pack, sheet, cover))
        """What an Amiga must go without."""
        self._credits = _credits(pack)
        # The manual lets only the songs be missing, so the background and silence stand in for the rest.
        self.cover = repair_pens(cover) if cover else _background_of(self.sheet)
        self._named = {
            "PICTURE": ("gfx/sheet.iff", ilbm.encode(self.sheet)),
            "COVER": ("gfx/cover.iff", ilbm.encode(self.cover)),
        }
        for key in with_progress(FILES_OF_1996):
            stem = key.partition("_")[2].lower()
            match sounds.get(key.lower()):
                case Effect() as effect:
                    self._named[key] = f"sounds/{stem}.8svx", self._sample(key, effect, decode)
                case Song() as song if _is_four_track_med(song):
                    self._named[key] = f"music/{stem}.med", song.data
                case Song():
                    self.lacking.append(_("{song} (not a four-track MED)").format(song=_(SONGS[key])))
                case None if key.startswith("SOUND"):
                    self._named[key] = f"sounds/{stem}.8svx", _SILENCE

    @property
    def songs(self) -> dict[str, int]:
        """The size of each song that an Amiga can play, by its tooltype."""
        return {key: len(self._named[key][1]) for key in SONGS if key in self._named}

    def files(self, without: Collection[str] = ()) -> dict[str, bytes]:
        """The drawer's files by their paths on the disk. `without` names the `songs` to leave out."""
        named = {key: file for key, file in self._named.items() if key not in without}
        tooltypes = [f"{key}={named[key][0] if key in named else ''}" for key in FILES_OF_1996]
        inside = {
            ICON: icon.encode("tool", _icon("tool"), [*tooltypes, f"SCREEN_MODE={DEFAULT_MODE.tooltype}"]),
            _READ_ME: self._read_me(without),
            f"{_READ_ME}.info": icon.encode("project", _icon("project"), tool="SYS:Utilities/MultiView"),
            **self._credits,
            **dict(named.values()),
        }
        files = {f"{self.name}/{path}": data for path, data in inside.items()}
        return {f"{self.name}.info": icon.encode("drawer", _icon("drawer")), **files}

    def room(self, without: Collection[str] = ()) -> int:
        """The bytes that it leaves free on a floppy."""
        return writing.room_on_floppy(self.files(without))

    def fits(self, without: Collection[str] = ()) -> bool:
        return self.room(without) >= 0

    def floppy_use(self, without: Collection[str] = ()) -> str:
        room = self.room(without) // 1024 * 1024  # so that the figures add up
        message = (
            _("It takes {used} of a floppy's {whole}, and leaves {room} free.")
            if room >= 0
            else _("It takes {used}, which is {room} more than a floppy's {whole}.")
        )
        return message.format(
            used=kilobytes(FLOPPY - room), whole=kilobytes(FLOPPY), room=kilobytes(abs(room))
        )

    def chip_use(self, without: Collection[str] = ()) -> str:
        """An estimate: the screen, and all the pictures and sounds at once."""
        heard = (key for key in self._named if key.startswith(("SONG", "SOUND")) and key not in without)
        size = (
            2 * len(self.sheet.pixels)
            + len(self.cover.pixels)
            + sum(len(self._named[key][1]) for key in heard)
        )
        return _("It needs about {size} of chip memory.").format(size=kilobytes(size))

    def losses(self) -> str:
        if not self.lacking:
            return _("An Amiga gets all of it.")
        return _("An Amiga goes without: {things}.").format(things=", ".join(self.lacking))

    def packed(self, suffix: str, without: Collection[str] = ()) -> bytes:
        """The floppy or the LhA archive, as `suffix` says."""
        if suffix.lower() == ".lha":
            return writing.lha(self.files(without))
        if not self.fits(without):
            raise SideError(self.floppy_use(without))
        return writing.floppy(self.name, self.files(without))

    def _sample(self, key: str, effect: Effect, decode: Decode) -> bytes:
        if effect.seconds > svx.PAULA_SECONDS:
            message = _("all after {seconds} seconds of {key}")
            self.lacking.append(message.format(seconds=svx.PAULA_SECONDS, key=key))
        if effect.format != "8SVX":
            return svx.for_paula(*decode(effect), width=2)
        sample = svx.decode(effect.data)
        return svx.for_paula(sample.pcm(sample.note_frames), sample.rate, sample.channels, 1, sample.volume)

    def _read_me(self, without: Collection[str]) -> bytes:
        pack = self.pack
        paragraphs = (
            " ".join((pack.name, pack.version)),
            pack.author and _("By {author}").format(author=pack.author),
            pack.description,
            _(
                "Pictures and sounds for Side 1.2, on an Amiga with AGA. Copy your own Side program into "
                "this drawer, without its icon, and double-click the icon that is here."
            ),
            self.chip_use(without),
            _(UNTRIED),
        )
        return _amiga_text("\n\n".join(textwrap.fill(text, 72) for text in paragraphs if text))


def _as_in_1996(sheet: Sheet) -> Picture:
    """Colour 1 is reserved, so what is see-through becomes colour 0."""
    pixels = bytearray(WIDTH * HEIGHT)
    BACKGROUND.paste(sheet.background, pixels)
    timing = sheet.explosion_timing
    times = (timing.length * (number + 0.5) / len(FRAMES) for number in range(len(FRAMES)))
    cells = (*sheet.blocks, *(sheet.explosion[timing.at(time)[0]] for time in times))
    for area, cell in zip((*BLOCKS, *FRAMES), cells, strict=True):
        area.paste(cell.replace(bytes([CLEAR]), b"\0"), pixels)
    picture = repair_sheet(Picture(WIDTH, HEIGHT, bytes(pixels), sheet.palette, sheet.cycles, aspect=PIXEL))
    return replace(picture, pixels=with_swatches(picture.pixels))


def _background_of(sheet: Picture) -> Picture:
    return replace(sheet, height=BACKGROUND.height, pixels=BACKGROUND.cut(sheet.pixels))


def _lacking(pack: Pack, sheet: Sheet, cover: Picture | None) -> Iterator[str]:
    if sheet.film or any(sheet.motions):
        yield _("animation")
    if sheet.blasts or len(sheet.explosion) > len(FRAMES):
        yield _("all but eight small frames of the explosion")
    if any(CLEAR in block for block in sheet.blocks):
        yield _("see-through blocks")
    if sheet.cycles or ("COVER" in pack.files and cover and cover.cycles):
        yield _("color cycling")
    yield from (_(thing) for thing, keys in _ONLY_HERE.items() if pack.values.keys() & keys)


def _is_four_track_med(song: Song) -> bool:
    if song.format or not song.data.startswith(_MED):
        return False
    with xmp.Player(song.data) as player:
        return player.facts().channels <= 4


def _credits(pack: Pack) -> dict[str, bytes]:
    """Its licence and the like, which Share sends too."""
    files: dict[str, bytes] = {}
    for name, data in reversed(read_credits(pack, limits.TEXT_BYTES)):
        files[free_name(writing.amiga_name(name), files)] = _amiga_text(decode_text(data))
    return files


def _amiga_text(text: str) -> bytes:
    """Latin-1 with no control codes. Any other letter becomes the nearest, or a question mark."""

    def nearest(found: re.Match[str]) -> str:
        bare = _NOT_FOR_AN_AMIGA.sub("", unicodedata.normalize("NFKD", found[0]))
        return _PLAIN.get(found[0], bare or "?")

    lines = unicodedata.normalize("NFC", text).splitlines()
    return "".join(_NOT_FOR_AN_AMIGA.sub(nearest, line) + "\n" for line in lines).encode("latin-1")


def _icon(kind: str) -> Sequence[bytes]:
    """In Workbench's four pens: grey, black, white and blue."""
    image = Image.new("L", (56, 23))
    draw = ImageDraw.Draw(image)

    def box(left: int, top: int, width: int, height: int, pen: int) -> None:
        right, bottom = left + width - 1, top + height - 1
        draw.rectangle((left, top, right, bottom), 1)
        draw.rectangle((left, top, right - 2, bottom - 1), 2)
        draw.rectangle((left + 2, top + 1, right - 2, bottom - 1), pen)

    if kind == "tool":  # a square about to complete its row
        draw.rectangle((18, 2, 55, 21), 1)
        for column, pen in enumerate((0, 2, 0)):
            box(19 + 12 * column, 9, 12, 6, 3)
            box(19 + 12 * column, 15, 12, 6, pen)
        box(0, 9, 12, 6, 3)
        draw.polygon((13, 10, 16, 12, 13, 14), 1)
    elif kind == "drawer":
        box(0, 4, 56, 17, 0)
        box(6, 7, 44, 11, 3)
        box(20, 11, 16, 3, 2)
    else:
        box(10, 0, 36, 21, 2)
        for top in range(4, 18, 3):
            draw.line((16, top, 39, top), 1)
    return split(image.tobytes(), image.width)
