"""A file that is shared loses all that is private, and nothing that is seen or heard."""

import io
import struct
import subprocess
import zlib
from pathlib import Path

import pytest
from hypothesis import given, settings
from PIL import Image, ImageCms, PngImagePlugin, features

from side_amiga.base.errors import SideError
from side_amiga.base.files import Asset
from side_amiga.formats import iff, palettes, pictures
from side_amiga.formats.cleaning import cleaned, cleaned_palette
from side_amiga.formats.colors import Cycle, greys
from side_amiga.formats.picture import Picture
from side_amiga.formats.pictures import png
from side_amiga.formats.pictures.aseprite import marks
from side_amiga.formats.pictures.aseprite.sprite import read_sprite, stored_frames
from side_amiga.formats.pictures.profiles import clean_profile
from side_amiga.formats.sounds import ogg, svx
from side_amiga.formats.sounds.clips import load_effect
from tests.side.listening import by_ffmpeg
from tests.side.mutating import mutated
from tools.fuzz.targets import aseprite, cleaning, effect, pcx
from tools.fuzz.targets.cleaning import looks
from tools.fuzz.targets.pictures import document
from tools.fuzz.targets.powerpacker import crunch
from tools.fuzz.targets.psd import photoshop

SECRET = b"Jo's secret"
PLAIN = Picture(4, 2, b"\0\1\2\3" * 2, greys(4), (Cycle(1, 3, 999),), aspect=(1, 2))
RED, GREEN = b"\xff\0\0\xff", b"\0\xff\0\xff"


def photo():
    ramp = Image.linear_gradient("L").resize((48, 32))
    return Image.merge("RGB", (ramp, ramp.rotate(90), Image.radial_gradient("L").resize((48, 32))))


def monitor_profile():
    """sRGB with red and green swapped, and a tag that holds a serial number."""
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    profile = profile.replace(b"rXYZ", b"temp").replace(b"gXYZ", b"rXYZ").replace(b"temp", b"gXYZ")
    at = profile.index(b"chrm", 132)
    profile = profile[:at] + struct.pack(">4sII", b"mmod", len(profile), 12) + profile[at + 12 :]
    return (len(profile) + 12).to_bytes(4) + profile[4:] + SECRET + b"\0"


def saved(kind, image=None, **options):
    file = io.BytesIO()
    (image or photo()).save(file, kind, **options)
    return file.getvalue()


def from_a_phone(kind, **options):
    exif = Image.Exif()
    exif[0x112], exif[0x110], exif[0x13B] = 6, SECRET.decode(), SECRET.decode()
    exif.get_ifd(0x8825)[0x1B] = SECRET
    xmp = b"<x:xmpmeta>" + SECRET + b"</x:xmpmeta>"
    return saved(kind, exif=exif.tobytes(), xmp=xmp, icc_profile=monitor_profile(), **options)


def with_text(**options):
    text = PngImagePlugin.PngInfo()
    text.add_text("Author", "Jo")
    text.add_text("Comment", SECRET.decode())
    text.add_itxt("XML:com.adobe.xmp", SECRET.decode())
    text.add(b"mkBF", SECRET)
    return from_a_phone("PNG", pnginfo=text, **options)


def jpeg_with(marker, body, before=b"\xff\xdb"):
    return saved("JPEG").replace(before, b"\xff" + marker + (len(body) + 2).to_bytes(2) + body + before, 1)


def iff_with(*chunks, data=None):
    form = iff.read_form(data or pictures.encode(PLAIN, ".iff"))
    return iff.write_form(form.kind, [*chunks, *form.chunks])


MOVING = {"save_all": True, "append_images": [photo().rotate(180)], "duration": [30, 70]}
LAYERS = {"stack.xml": SECRET, "data/hidden.png": SECRET, "mergedimage.png": with_text()}
PRIVATE = {
    "JPEG": lambda: from_a_phone("JPEG", comment=SECRET),
    "progressive JPEG": lambda: from_a_phone("JPEG", progressive=True, restart_marker_blocks=1),
    "CMYK JPEG": lambda: saved("JPEG", photo().convert("CMYK"), comment=SECRET),
    "JPEG with a second picture": lambda: saved("MPO", **MOVING) + saved("JPEG", comment=SECRET),
    "JPEG with a thumbnail": lambda: jpeg_with(b"\xe0", b"JFIF\0\1\1\0\0\1\0\2\2\2" + SECRET + b"!"),
    "JPEG with Photoshop's notes": lambda: jpeg_with(b"\xed", b"Photoshop 3.0\0" + SECRET),
    "JPEG with a comment after its scan": lambda: jpeg_with(b"\xfe", SECRET, before=b"\xff\xd9"),
    "PNG": with_text,
    "APNG": lambda: with_text(**MOVING),
    "APNG with a picture that is no frame": lambda: with_text(
        **MOVING | {"duration": 30}, default_image=True
    ),
    "GIF": lambda: saved("GIF", comment=SECRET, loop=0, **MOVING),
    "WebP": lambda: from_a_phone("WEBP"),
    "animated WebP": lambda: from_a_phone("WEBP", **MOVING),
    "AVIF": lambda: from_a_phone("AVIF"),
    "animated AVIF": lambda: saved("AVIF", xmp=SECRET, max_threads=1, **MOVING),
    "TIFF": lambda: from_a_phone("TIFF", description=SECRET.decode()),
    "CMYK TIFF": lambda: saved("TIFF", photo().convert("CMYK"), icc_profile=monitor_profile()),
    "grey TIFF": lambda: saved("TIFF", photo().convert("L"), icc_profile=monitor_profile()),
    "BMP": lambda: saved("BMP"),
    "TGA": lambda: saved("TGA", id_section=SECRET),
    "PCX": lambda: saved("PCX"),
    "ILBM": lambda: iff_with((b"ANNO", SECRET), (b"TINY", SECRET)),
    "crunched ILBM": lambda: crunch(iff_with((b"ANNO", SECRET))),
    "ANIM": lambda: iff.write_form(b"ANIM", [(b"ANNO", SECRET), (b"FORM", iff_with((b"ANNO", SECRET))[8:])]),
    "PSD": lambda: photoshop((11, 1), [b"a" * 11] * 3 + [SECRET], packed=False, resources={1060: SECRET}),
    "ORA": lambda: document("image/openraster", LAYERS),
    "KRA": lambda: document("application/x-krita", LAYERS),
}
NO_ROOM_AT_THE_END = ("crunched ILBM", "AVIF", "animated AVIF")


def all_within(data):
    """With whatever a zip or a zlib stream in it unpacks to."""
    found = [data]
    for at in (at for at, byte in enumerate(data) if byte == 0x78):
        try:
            found.append(zlib.decompressobj().decompress(data[at:]))
        except zlib.error:
            continue
    return b"".join(found)


def as_a_photo(data):
    image, aspect = pictures.open_photo(data, (640, 480))
    return Image.alpha_composite(
        Image.new("RGBA", image.size, "black"), image.convert("RGBA")
    ).tobytes(), aspect


@pytest.mark.parametrize("kind", PRIVATE)
def test_a_picture_loses_what_is_private_and_looks_the_same(kind):
    if "AVIF" in kind and not features.check("avif"):
        pytest.skip("needs a Pillow with AVIF")
    data = PRIVATE[kind]() + SECRET * (kind not in NO_ROOM_AT_THE_END)
    clean = cleaned(data).data
    assert SECRET not in all_within(clean)
    assert not clean.startswith(b"PK")
    assert looks(clean) == looks(data)
    assert as_a_photo(clean) == as_a_photo(data)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WebP"])
def test_all_that_is_left_of_exif_is_which_way_is_up(kind):
    assert dict(Image.open(io.BytesIO(cleaned(PRIVATE[kind]()).data)).getexif()) == {0x112: 6}


def test_a_jpeg_is_not_compressed_again():
    data = PRIVATE["JPEG"]()
    assert cleaned(data).data.endswith(data[data.index(b"\xff\xdb") :])


def test_a_jpeg_loses_its_second_picture():
    assert cleaned(saved("MPO", **MOVING)).data == saved("JPEG")


def test_a_plain_colour_profile_goes_as_it_is():
    profile = clean_profile(monitor_profile())
    assert clean_profile(profile) == profile


def test_a_profile_still_changes_the_colours():
    assert as_a_photo(cleaned(saved("PNG", icc_profile=monitor_profile())).data) != as_a_photo(saved("PNG"))


def test_a_pngs_author_stays():
    assert Image.open(io.BytesIO(cleaned(with_text()).data)).text == {"Author": "Jo"}


def test_an_iffs_author_and_copyright_stay():
    data = iff_with((b"AUTH", b"Jo"), (b"(c) ", b"1996"))
    assert cleaned(data).data == data


def test_a_picture_that_becomes_a_png_says_so():
    assert cleaned(PRIVATE["PSD"]()).suffix == ".png"


def test_grafx2s_layers_go_as_one():
    data = saved("GIF", **MOVING | {"duration": [0, 655_350]})
    assert Image.open(io.BytesIO(cleaned(data).data)).n_frames == 1
    assert looks(cleaned(data).data)[0][1:] == looks(data)[0][1:]


def test_a_damaged_picture_is_refused_rather_than_sent_as_it_is():
    with pytest.raises(SideError, match="damaged"):
        cleaned(PRIVATE["JPEG"]()[:-200])


TAGS = 0x2018, struct.pack("<H8xHHBH6x4xH", 1, 0, 1, 1, 0, 4) + b"boom"
SLICE = 0x2022, struct.pack("<II4xH", 1, 0, 3) + b"gem" + struct.pack("<IiiII", 0, 0, 0, 1, 1)


def layered_sprite():
    hidden = SECRET + b"!"
    layers = [aseprite.layer(SECRET.decode(), flags) for flags in (1, 1, 0, 65)]
    cels = [
        aseprite.cel(number, (3, 1), pixels)
        for number, pixels in enumerate((hidden, RED * 3, hidden, hidden))
    ]
    notes = [aseprite.chunk(kind, b"\1\0\0\0\x0b\0" + SECRET) for kind in (0x2020, 0x2008)]
    first = [
        aseprite.palette(RED, GREEN),
        *layers,
        *cels,
        aseprite.chunk(*TAGS),
        *notes,
        aseprite.chunk(*SLICE),
    ]
    return aseprite.sprite((3, 1), 32, first, [aseprite.cel(1, (1, 1), GREEN, (1, 0))])


def test_a_sprite_loses_its_hidden_covered_and_reference_layers_and_its_notes():
    assert SECRET not in all_within(cleaned(layered_sprite()).data)


def test_a_sprite_keeps_its_frames_and_their_times():
    assert looks(cleaned(layered_sprite()).data) == looks(layered_sprite())


def test_a_sprite_keeps_its_tags_and_slices():
    assert {TAGS, SLICE} <= set(next(stored_frames(cleaned(layered_sprite()).data, 1))[1])


def test_a_sprite_becomes_one_layer():
    assert len(read_sprite(cleaned(layered_sprite()).data).layers) == 1


def test_a_sprites_background_keeps_its_colour_0():
    data = aseprite.sprite(
        (2, 1), 8, [aseprite.palette(RED, GREEN), aseprite.layer(flags=9), aseprite.cel(0, (2, 1), b"\0\1")]
    )
    assert pictures.decode(cleaned(data).data) == pictures.decode(data)


@pytest.mark.parametrize("folder", ["samples", "corpus", "game-art", "cases"])
def test_other_peoples_pictures_look_the_same_once_cleaned(folder, shared):
    compared = 0
    for path in sorted(path for path in (shared / folder).rglob("*") if path.is_file()):
        if path.stat().st_size < 150_000 and pictures.kind_of(data := path.read_bytes()) not in (None, "XCF"):
            try:
                clean = cleaned(data).data
            except SideError:
                with pytest.raises(SideError):
                    pictures.decode(data)
                continue
            assert clean == data or looks(clean) == looks(data), path
            compared += 1
    assert compared > 10


def test_other_peoples_samples_sound_the_same_once_cleaned(corpus):
    files = [data for path in corpus.rglob("*.8svx") if svx.is_sample(data := path.read_bytes())]
    assert files
    for data in files:
        assert svx.decode(cleaned(data).data) == svx.decode(data)._replace(name="")


def test_a_picture_that_serves_as_a_palette_goes_as_its_colours_alone():
    clean = cleaned_palette(layered_sprite(), ".aseprite")
    assert clean == (palettes.encode(((255, 0, 0), (0, 255, 0)), ".gpl"), ".gpl")


def test_other_peoples_palettes_keep_their_colours(shared):
    for path in (shared / "samples/palettes").iterdir():
        data = path.read_bytes()
        assert palettes.decode(cleaned_palette(data, path.suffix).data) == palettes.decode(data), path


def heard(data):
    command = "ffmpeg -v error -i - -map 0:a -f s16le -"
    played = subprocess.run(command.split(), input=data, capture_output=True, check=True)
    assert not played.stderr
    return played.stdout


@pytest.mark.parametrize("name", ["a.wav", "a.ogg", "a.opus", "a.flac", "a.mp3"])
def test_a_recording_loses_its_tags_and_sounds_the_same(needs, name):
    needs("ffmpeg")
    long = "home" * 20_000  # as a cover picture does, it fills more than a page of an Ogg
    data = by_ffmpeg(name, f"-write_id3v1 1 -metadata title=home -metadata comment={long}").data
    assert b"home" in data
    clean = cleaned(data).data
    assert b"home" not in clean
    assert heard(clean) == heard(data)
    assert load_effect(Asset(name, clean)).seconds == load_effect(Asset(name, data)).seconds


@pytest.mark.parametrize("name", ["a.ogg", "a.flac"])
def test_a_recording_keeps_its_artist_and_its_loop(needs, name):
    needs("ffmpeg")
    clean = cleaned(by_ffmpeg(name, "-metadata artist=Jo -metadata LOOPSTART=100").data).data
    assert b"artist=Jo" in clean
    assert b"LOOPSTART=100" in clean


def test_an_oggs_pages_pass_their_checksums_with_any_length_of_tags(needs):
    needs("ffmpeg")
    data = by_ffmpeg("a.ogg").data
    assert heard(ogg.with_comments(data, lambda _old: [b"ARTIST=" + b"o" * 70_000])) == heard(data)


def test_a_sample_loses_its_notes():
    data = svx.encode(b"abcd", 8000)
    assert cleaned(iff_with((b"ANNO", SECRET), (b"NAME", SECRET), data=data) + SECRET).data == data


def test_what_is_no_picture_font_or_sound_cannot_be_cleaned():
    assert cleaned(b"%PDF-1.7") is None


@settings(max_examples=200)
@given(data=mutated([*aseprite.seeds(), *pcx.seeds(), *effect.seeds(), *cleaning.picture_files.seeds()]))
def test_a_damaged_file_is_refused_or_looks_as_it_did(data):
    cleaning.run(data)


def test_convert_keeps_every_frame_in_a_png_even_those_that_are_alike(side):
    Path("a.ase").write_bytes(
        aseprite.sprite((1, 1), 32, *[[aseprite.layer(), aseprite.cel(0, (1, 1), RED)]] * 3)
    )
    assert side("convert", "a.ase", "a.png") == (0, "", "")
    assert looks(Path("a.png").read_bytes()) == looks(Path("a.ase").read_bytes())


def test_convert_keeps_an_indexed_animation_indexed(side, shared):
    source = shared / "samples/anim/color-balls.anim"
    side("convert", source, "a.png")
    assert pictures.decode_frames(Path("a.png").read_bytes()) == pictures.decode_frames(source.read_bytes())


def test_convert_says_that_an_ilbm_holds_only_the_first_frame(side):
    Path("a.gif").write_bytes(PRIVATE["GIF"]())
    assert "only the first of these 2 frames" in side("convert", "a.gif", "a.iff").err


def test_an_animation_of_one_frame_is_a_plain_png():
    assert png.encode_animation(pictures.decode_frames(png.encode(PLAIN))) == png.encode(PLAIN)


def test_other_peoples_sprites_keep_their_tags_and_slices(shared):
    files = [path.read_bytes() for path in shared.rglob("*.aseprite") if "blend" not in path.name]
    assert any(marks(data).tags for data in files) and any(marks(data).slices for data in files)
    assert [marks(cleaned(data).data) for data in files] == list(map(marks, files))
