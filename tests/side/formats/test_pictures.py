import io
import struct
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from side_amiga.base.errors import SideError
from side_amiga.formats import pictures
from side_amiga.formats.colors import Cycle
from side_amiga.formats.picture import Picture
from tools.fuzz.targets import anim, aseprite, pcx, psd
from tools.fuzz.targets import iff as fuzz_iff
from tools.fuzz.targets import ilbm as fuzz_ilbm
from tools.fuzz.targets import palettes as fuzz_palettes
from tools.fuzz.targets import pictures as fuzz_pictures

pytestmark = pytest.mark.filterwarnings("error")

FROZEN = Path(__file__).parents[2] / "frozen"
PALETTE = ((9, 9, 9), (255, 0, 0), (255, 0, 0), (0, 0, 255))
PLAIN = Picture(4, 2, bytes([0, 1, 2, 3, 3, 2, 1, 0]), PALETTE)
RICH = replace(PLAIN, cycles=(Cycle(1, 3, 2730, True),), alpha=b"\0\0" + b"\xff" * 5 + b"\0", aspect=(1, 2))


def saved(image, kind, **options):
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()


@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP", "PCX", "TGA"])
def test_indexed_files_keep_their_indices(kind):
    data = saved(PLAIN.to_image(), kind, optimize=False)
    picture = pictures.decode(data)
    assert (pictures.kind_of(data), picture.pixels, picture.palette[:4]) == (kind, PLAIN.pixels, PALETTE)


@pytest.mark.parametrize(
    ("kind", "mode", "color", "options", "rgba"),
    [
        *((kind, "1", 1, {}, (255, 255, 255, 255)) for kind in ("PNG", "BMP", "PCX", "TGA")),
        *((kind, "L", 70, {}, (70, 70, 70, 255)) for kind in ("PNG", "GIF", "BMP", "JPEG", "PCX", "TGA")),
        *((kind, "RGB", (1, 2, 3), {}, (1, 2, 3, 255)) for kind in ("PNG", "BMP", "PCX", "TGA")),
        *((kind, "LA", (70, 9), {}, (70, 70, 70, 9)) for kind in ("PNG", "TGA")),
        *((kind, "RGBA", (1, 2, 3, 9), {"lossless": True}, (1, 2, 3, 9)) for kind in ("PNG", "WEBP", "TGA")),
        *(
            ("TIFF", mode, color, {"compression": method}, rgba)
            for method in ("raw", "tiff_lzw")
            for mode, color, rgba in [
                ("1", 1, (255, 255, 255, 255)),
                ("P", (1, 2, 3), (1, 2, 3, 255)),
                ("LA", (70, 9), (70, 70, 70, 9)),
                ("RGBA", (1, 2, 3, 9), (1, 2, 3, 9)),
                ("I;16", 0x8012, (128, 128, 128, 255)),
                ("I;16B", 0x8080, (128, 128, 128, 255)),
                ("F", 0.2, (51, 51, 51, 255)),
                ("CMYK", (0, 255, 255, 0), (255, 0, 0, 255)),
            ]
        ),
        ("WEBP", "RGB", (1, 2, 3), {"lossless": True}, (1, 2, 3, 255)),
        ("WEBP", "RGB", (0, 0, 0), {}, (0, 0, 0, 255)),
        ("TGA", "RGBA", (1, 2, 3, 0), {}, (1, 2, 3, 255)),
        ("PNG", "I;16", 0x8012, {}, (128, 128, 128, 255)),
        ("PNG", "I;16", 0x8012, {"transparency": 0x8012}, (128, 128, 128, 0)),
        ("PNG", "1", 1, {"transparency": 1}, (255, 255, 255, 0)),
        ("PNG", "L", 70, {"transparency": 70}, (70, 70, 70, 0)),
        ("PNG", "RGB", (1, 2, 3), {"transparency": (1, 2, 3)}, (1, 2, 3, 0)),
        ("PNG", "P", (1, 2, 3), {"transparency": b"\x40"}, (1, 2, 3, 0x40)),
        ("GIF", "P", (1, 2, 3), {"transparency": 0}, (1, 2, 3, 0)),
        ("JPEG", "CMYK", (0, 255, 255, 0), {"quality": 100}, (255, 0, 0, 255)),
    ],
)
def test_every_mode(kind, mode, color, options, rgba):
    data = saved(Image.new(mode, (8, 4), color), kind, **options)
    picture = pictures.decode(data)
    assert (*picture.to_image().convert("RGB").getpixel((7, 3)), (picture.alpha or b"\xff")[-1]) == rgba
    image, aspect = pictures.open_photo(data, (8, 4))
    assert (image.getpixel((7, 3)), aspect) == (rgba[:3] if rgba[3] == 255 else rgba, (1, 1))


def test_a_photo_is_turned_upright_and_may_come_smaller():
    photo = Image.new("RGB", (320, 160))
    photo.paste("white", (0, 0, 160, 160))
    exif = Image.Exif()
    exif[0x112] = 6
    data = saved(photo, "JPEG", exif=exif)
    picture = pictures.decode(data)
    assert (picture.width, picture.height, picture.pixels[0], picture.pixels[-1]) == (160, 320, 255, 0)
    assert pictures.open_photo(data, (40, 80))[0].size == (40, 80)
    assert pictures.open_photo(data, (80, 40))[0].size == (80, 160)


def test_broken_exif_is_passed_over():
    assert pictures.decode(saved(Image.new("RGB", (8, 4)), "JPEG", exif=b"Exif\0\0MM\0*\xff\xff")).width == 8


def test_pixel_shape_comes_from_the_resolution():
    assert pictures.decode(saved(PLAIN.to_image(), "PNG", dpi=(144, 72))).aspect == (1, 2)
    assert pictures.decode(saved(PLAIN.to_image(), "PNG", dpi=(0, 0))).aspect == (1, 1)
    gif = saved(PLAIN.to_image(), "GIF")
    assert pictures.decode(gif[:12] + bytes([17]) + gif[13:]).aspect == (1, 2)


@pytest.mark.parametrize(
    "picture",
    [
        PLAIN,
        RICH,
        replace(PLAIN, alpha=PLAIN.pixels.translate(b"\xff\x80\0".ljust(256, b"\xff"))),
        Picture(2, 1, b"abcdef", alpha=b"\0\x80", aspect=(11, 26)),
    ],
)
def test_png_keeps_everything(picture):
    assert pictures.decode(pictures.encode_png(picture)) == picture


def test_other_programs_see_an_indexed_png_with_its_clear_entries():
    image = Image.open(io.BytesIO(pictures.encode_png(RICH)))
    assert (image.mode, image.tobytes(), image.info) == (
        "P",
        RICH.pixels,
        {"transparency": 0, "aspect": (2, 1)},
    )


def test_the_first_version_of_our_png_chunks_still_opens():
    assert pictures.decode((FROZEN / "picture-1.png").read_bytes()) == RICH


@pytest.mark.parametrize("kind", ["PNG", "GIF", "BMP", "JPEG", "WEBP", "PCX", "TGA"])
@pytest.mark.parametrize("mode", ["RGB", "P"])
def test_a_cut_off_file_is_refused(kind, mode):
    image = Image.effect_mandelbrot((64, 64), (-2, -1, 1, 1), 90).convert("RGB" if kind == "JPEG" else mode)
    data = saved(image, kind)
    for size in (len(data) // 2, len(data) - 30):
        with pytest.raises(SideError, match=f"{kind} picture is cut off"):
            pictures.decode(data[:size])


@pytest.mark.parametrize("kind", ["PPM", "ICO", "EPS"])
def test_pillows_other_formats_are_not_read(kind):
    data = saved(Image.new("RGB", (16, 16)), kind)
    assert not pictures.is_picture(data)
    with pytest.raises(SideError, match="not an IFF, PNG"):
        pictures.decode(data)


@pytest.mark.parametrize("side", [10_001, 16_000])
def test_huge_pictures_are_refused_by_their_header(side):
    png = saved(PLAIN.to_image(), "PNG")
    ihdr = b"IHDR" + struct.pack(">II", side, side) + png[24:29]
    webp = b"RIFF\x16\0\0\0WEBPVP8X\x0a\0\0\0\0\0\0\0" + side.to_bytes(3, "little") * 2
    for data in (png[:12] + ihdr + zlib.crc32(ihdr).to_bytes(4) + png[33:], webp):
        with pytest.raises(SideError, match=r"over the limit of (100|52) million pixels"):
            pictures.open_photo(data, (8, 4))


@pytest.mark.parametrize(
    "target", [fuzz_iff, fuzz_ilbm, fuzz_pictures, fuzz_palettes, anim, aseprite, pcx, psd]
)
@given(data=st.data())
def test_a_mutated_file_gives_a_result_or_our_error(target, data):
    file = bytearray(data.draw(st.sampled_from(target.seeds())))
    for _ in range(data.draw(st.integers(1, 4))):
        file[data.draw(st.integers(0, len(file) - 1))] = data.draw(st.integers(0, 255))
    target.run(bytes(file))
