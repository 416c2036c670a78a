"""FONT and HEADING_FONT: every kind of font, fitted to the room that the screen has."""

import io
from collections.abc import Sequence
from functools import cache, partial
from string import ascii_letters, digits

from PIL import Image, ImageChops, ImageDraw, ImageFont

from side_amiga.base.errors import SideError, errors_prefixed
from side_amiga.base.files import Asset
from side_amiga.base.i18n import _
from side_amiga.formats import fonts, pictures
from side_amiga.formats.fonts import BitmapFont, Glyph, bmfont
from side_amiga.sheet.build.images import above, crisply_resized
from side_amiga.sheet.picture_fonts import read_bmfont, read_letters
from side_amiga.sheet.problem import Note
from side_amiga.sheet.typeface import Face, Room, Typeface, capital_rows
from side_amiga.tooltypes.recipe import Recipe

_NO_RECIPE = Recipe()
_TYPICAL = "Score Last wave 1024"
_NO_LETTER = "\uffff"
_PIXEL_SIZES = range(5, 33)
_SLENDER = 0.45  # letters narrower than this for their height were drawn for square pixels
_ROOMY = 1.2  # letters that much too wide read better than hairlines, even if some lines are then narrowed
_FINE = 4  # an outline is drawn this many times too tall, and then reduced
_LARGEST = 8  # a letter of an outline may be this many times the font's size, each way


def read_font(files: Sequence[Asset], note: Note, recipe: Recipe = _NO_RECIPE) -> Typeface:
    """`files` are one font, or an index and its sizes, or a BMFont and its pictures."""
    if bmfont.is_bmfont(files[0].data):
        return partial(_picture_face, read_bmfont(files, note))
    if pictures.is_picture(files[0].data):
        return partial(_picture_face, read_letters(files[0], note, recipe))
    with errors_prefixed(files[0].name):
        if fonts.outline_kind(files[0].data):
            return _outline_typeface(files[0].data)
        if fonts.is_font_index(files[0].data):
            wanted = "/".join(fonts.sizes(files[0].data)[0].file)
            if not (files := files[1:]):
                message = _("none of this font's sizes is beside it; copy its folder too, with {size}")
                raise SideError(message.format(size=wanted))
        elif not fonts.is_font(files[0].data):
            raise SideError(_("not a font: neither an Amiga font, a TTF, an OTF, a BMFont nor a picture"))
    sizes = []
    for file in files:
        with errors_prefixed(file.name):
            sizes.append(fonts.decode(file.data))
    return partial(_bitmap_face, sorted(sizes, key=lambda font: font.height))


def _picture_face(font: BitmapFont, room: Room) -> Face:
    """Where there is no room to double its square pixels, a font would be too faint, and is made bolder."""
    face = _bitmap_face([font], room)
    resized = face.glyph != font.glyphs.get
    if resized or font.palette or font.aspect != (2, 1):
        return face
    return face._replace(glyph={letter: _emboldened(glyph) for letter, glyph in font.glyphs.items()}.get)


def _emboldened(glyph: Glyph) -> Glyph:
    """In a letter of hairlines, each stroke gains a pixel wherever a gap is still left after it."""
    room = bytes(max(0, glyph.advance - glyph.left - glyph.width))
    rows = [
        glyph.pixels[at : at + glyph.width] + room for at in range(0, len(glyph.pixels), glyph.width or 1)
    ]
    strokes = [stroke for row in rows for stroke in row.split(b"\0") if stroke]
    if 3 * strokes.count(b"\1") <= len(strokes):
        return glyph
    pixels = b"".join(row.replace(b"\1\0\0", b"\1\1\0") for row in rows)
    return glyph._replace(width=glyph.width + len(room), pixels=pixels)


def _bitmap_face(sizes: Sequence[BitmapFont], room: Room) -> Face:
    """Takes the largest size that fits, or else the smallest."""
    faces = [
        (Face(font.height, font.baseline, font.glyphs.get, font.palette, font.kerning), font.aspect)
        for font in sizes
    ]
    fitting = [each for each in faces if each[0].height <= room.lines and _average(each[0]) <= room.letter]
    face, aspect = fitting[-1] if fitting else faces[0]
    return _fitted(face, room, square=aspect == (2, 1) or _average(face) < _SLENDER * face.height)


def _fitted(face: Face, room: Room, *, square: bool) -> Face:
    """Enlarged by whole factors, or reduced if it must be. Square pixels are doubled if they fit."""
    widest = max(1, int(room.letter / _average(face)))
    if face.height > room.lines:
        down = room.lines / face.height
        across = min(1, room.letter / _average(face))
    else:
        tallest = min(room.lines // face.height, room.capitals * 8 // 5 // capital_rows(face)[1])
        down = max(1, min(widest, tallest))
        across = 2 * down if square and 2 * down * _average(face) <= _ROOMY * room.letter else down
    if across == down == 1:
        return face
    height = round(face.height * down)

    @cache
    def glyph(letter: str) -> Glyph | None:
        if (own := face.glyph(letter)) is None:
            return None
        width, pixels = own.width and max(1, round(own.width * across)), b""
        if width:
            image = Image.frombytes("L", (own.width, face.height), own.pixels)
            image.putalpha(above(image, 0))
            pixels = crisply_resized(image, (width, height)).getchannel(0).tobytes()
        return Glyph(round(own.left * across), width, round(own.advance * across), pixels)

    kerning = {pair: round(amount * across) for pair, amount in face.kerning.items()}
    return Face(height, round((face.baseline + 1) * down) - 1, glyph, face.palette, kerning)


def _average(face: Face) -> float:
    glyphs = [glyph for letter in _TYPICAL if (glyph := face.glyph(letter) or face.glyph(letter.upper()))]
    return max(1.0, sum(glyph.advance for glyph in glyphs) / max(1, len(glyphs)))


def _outline_typeface(data: bytes) -> Typeface:
    try:
        font = ImageFont.truetype(io.BytesIO(data), 100, layout_engine=ImageFont.Layout.BASIC)
        if not any(_draw(font, letter, 1, 100, 130) for letter in ascii_letters + digits):
            raise SideError(_("this font has no Latin letters or digits"))
        capital = min(max(-font.getbbox("H", anchor="ls")[1], 30), 130) / 100
        average = max(1.0, font.getlength(_TYPICAL)) / len(_TYPICAL) / 100
        pixel_face = _pixel_face(font)
    except OSError as error:
        raise SideError(_("the font is damaged, or of a kind that cannot be scaled")) from error

    def face(room: Room) -> Face:
        if pixel_face and pixel_face.height <= room.lines:
            return _fitted(pixel_face, room, square=True)
        fine = font.font_variant(size=room.capitals * _FINE / capital)
        natural = 2 / _FINE
        across = min(natural, room.letter / (average * fine.size))
        above = min(room.capitals * 4 // 3 + 1, room.lines - room.capitals // 3)
        height = min(room.lines, above + room.capitals // 3 + 1)
        return Face(height, above - 1, cache(lambda letter: _reduced(fine, letter, across, above, height)))

    return face


def _pixel_face(font: ImageFont.FreeTypeFont) -> Face | None:
    """A font that was drawn in pixels has a size at which no edge falls between two."""
    for size in _PIXEL_SIZES:
        sized = font.font_variant(size=size)
        if set(bytes(sized.getmask("Sago8"))) == {0, 255}:
            _left, top, _right, bottom = map(int, sized.getbbox(ascii_letters + digits + "É", anchor="ls"))
            return Face(bottom - top, -top - 1, cache(partial(_exact, sized, -top, bottom - top)))
    return None


def _exact(font: ImageFont.FreeTypeFont, above: int, height: int, letter: str) -> Glyph | None:
    if not (drawn := _draw(font, letter, 1, above, height)):
        return None
    image, left, advance = drawn
    return Glyph(left, image.width, advance, image.point([0] * 128 + [1] * 128).tobytes())


def _reduced(
    font: ImageFont.FreeTypeFont, letter: str, across: float, above: int, height: int
) -> Glyph | None:
    if not (drawn := _draw(font, letter, across, above * _FINE, height * _FINE)):
        return None
    image, left, advance = drawn
    cover = image.reduce((1, _FINE))
    ink = cover.point([0] * 128 + [1] * 128)
    for x, y in ((0, 1), (1, 0)):  # a stroke that straddles two pixels goes to the fuller, or it would vanish
        before, after = (cover.crop((x * n, y * n, cover.width + x * n, height + y * n)) for n in (-1, 1))
        peak = ImageChops.darker(
            ImageChops.subtract(cover, before).point([0] + [1] * 255),
            ImageChops.subtract(after, cover).point([1] + [0] * 255),
        )
        thin = ImageChops.darker(ImageChops.darker(before, after).point([1] * 16 + [0] * 240), peak)
        ink = ImageChops.lighter(ink, ImageChops.darker(thin, cover.point([0] * 60 + [1] * 196)))
    return Glyph(left, ink.width, advance, ink.tobytes())


def _draw(
    font: ImageFont.FreeTypeFont, letter: str, across: float, above: int, height: int
) -> tuple[Image.Image, int, int] | None:
    """How much of each pixel it covers, where it starts, and its advance; None if the font lacks it."""
    try:
        left, top, right, bottom = font.getbbox(letter, anchor="ls")
        if max(right - left, bottom - top) > _LARGEST * font.size:
            return None
        if letter != " " and bytes(font.getmask(letter)) in (b"", bytes(font.getmask(_NO_LETTER))):
            return None
        image = Image.new("L", (max(1, int(right - left)), height))
        ImageDraw.Draw(image).text((-left, above), letter, 255, font, anchor="ls")
        advance = min(font.getlength(letter), _LARGEST * font.size)
    except OSError:  # one damaged letter
        return None
    image = image.resize((max(1, round(image.width * across)), height), Image.Resampling.BOX)
    return image, round(left * across), round(advance * across)
