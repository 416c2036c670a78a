import io
import zipfile
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from side_amiga.base.errors import SideError
from side_amiga.formats import palettes, pictures
from side_amiga.formats.colors import greys, palette_bytes, palette_from
from side_amiga.formats.iff import write_form
from side_amiga.formats.picture import Picture
from tools.fuzz.targets.palettes import exchange, krita, swatches

THREE = ((26, 28, 44), (255, 0, 77), (255, 0, 77))
RANDOM = palette_from(Random(1).randbytes(768))
TEXTS = {
    "GIMP": "GIMP Palette\nName: Été 1 2 3\nColumns: 0\n#\n 26  28  44\tNuit\n255   0  77\t#1\n255   0  77\n",
    "Aseprite": "GIMP Palette\nChannels: RGBA\n#\n 26  28  44   0\tA\n255 0 77 255\tB\n255 0 77 255\tC\n",
    "Lospec gpl": "GIMP Palette\n#Palette Name: x\n#Colors: 3\n26\t28\t44\t1a1c2c\n"
    + "255\t0\t77\tff004d\n" * 2,
    "JASC": "JASC-PAL\n0100\n3\n26 28 44\n255 0 77\n255 0 77\n",
    "JASC with alpha": "JASC-PAL\n0100\n3\n26 28 44 0\n255 0 77 255\n255 0 77 255",
    "hex": "1a1c2c\nff004d\nFF004D",
    "typed hex": "# my colours\n#1a1c2c  night\n\n  #FF004D ; red\n0xff004d// again\n",
    "hex in a row": "#1a1c2c, #ff004d, #ff004d\n",
    "web hex": "#1a1c2cff\n#ff004dff\n#ff004dff\n",
    "Paint.NET": ";paint.net Palette File\n;Colors: 3\nFF1a1c2c\nFFff004d\nFFff004d\n",
}


def png(image):
    file = io.BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize("suffix", palettes.SUFFIXES)
@pytest.mark.parametrize(
    "palette",
    [
        pytest.param(RANDOM, id="256"),
        pytest.param(RANDOM[:16] * 16, id="equal rows"),
        pytest.param(((0, 0, 0),) * 256, id="all black"),
        pytest.param(((63, 0, 32),) * 256, id="dark like VGA"),
        pytest.param(((240, 16, 32),) * 256, id="like four bits"),
        pytest.param(((65, 10, 66),) * 256, id="like text"),
        pytest.param(((255, 216, 255), *RANDOM[1:]), id="like JPEG"),
        pytest.param(((0, 0, 2), *[(0, 8, 0), (8, 8, 8)] * 127, (1, 1, 1)), id="like TGA"),
        pytest.param(greys(256), id="grey"),
        pytest.param(RANDOM[:37], id="37"),
        pytest.param(RANDOM[:1], id="1"),
    ],
)
def test_a_palette_goes_out_and_back_exactly(palette, suffix):
    data = palettes.encode(palette, suffix)
    assert palettes.decode(data) == palette
    assert palettes.is_palette(data)


@pytest.mark.parametrize("text", TEXTS.values(), ids=TEXTS)
def test_text_as_programs_and_people_save_it(text):
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "latin-1"):
        for line_end in ("\n", "\r\n", "\r", " \n\n"):
            assert palettes.decode(text.replace("\n", line_end).encode(encoding)) == THREE


@pytest.mark.parametrize("size", [48, 96, 768, 772])
def test_text_that_has_a_raw_palettes_size_is_still_text(size):
    assert palettes.decode(TEXTS["JASC"].ljust(size).encode()) == THREE
    assert palettes.decode(TEXTS["hex"].ljust(size // 2 - 1).encode("utf-16")) == THREE


def test_binary_palettes():
    entries = b"".join(bytes(color) + b"\0" for color in THREE)
    assert palettes.decode(b"RIFF\x1c\0\0\0PAL data\x10\0\0\0\0\3\3\0" + entries) == THREE
    assert palettes.decode(palette_bytes(RANDOM)) == RANDOM
    assert palettes.decode(palette_bytes(RANDOM[:16])) == RANDOM[:16]
    assert palettes.decode(palette_bytes(RANDOM) + b"\0\5\0\0") == RANDOM[:5]
    assert palettes.decode(bytes([63, 32, 0]) * 256) == ((255, 130, 0),) * 256
    assert palettes.decode(write_form(b"ILBM", [(b"CMAP", palette_bytes(THREE))])) == THREE


@pytest.mark.parametrize("cell", [(1, 1), (8, 8), (32, 32), (20, 50)])
@pytest.mark.parametrize("columns", [32, 8])
@pytest.mark.parametrize("indexed", [False, True])
def test_swatches_at_any_scale(cell, columns, indexed):
    palette = RANDOM[:29] + THREE
    image = Image.frombytes("RGB", (columns, 32 // columns), palette_bytes(palette))
    if indexed:  # as an optimiser leaves it: entries merged, and in another order
        entries = tuple(sorted(set(palette)))
        image = Picture(*image.size, bytes(map(entries.index, palette)), entries).to_image()
    data = png(image.resize((image.width * cell[0], image.height * cell[1]), Image.Resampling.NEAREST))
    assert palettes.decode(data) == palette
    assert palettes.is_palette(data)


@settings(max_examples=25)
@given(st.lists(st.tuples(*[st.integers(0, 255)] * 3), min_size=1, max_size=40).map(tuple))
def test_adobes_and_kritas_swatches(palette):
    words = [(0, *(level * 257 for level in color), 0) for color in palette]
    fractions = [[level / 255 for level in color] for color in palette]
    places = [
        f'<RGB r="{r}" g="{g}" b="{b}"/><Position row="{at // 4}" column="{at % 4}"/>'
        for at, (r, g, b) in enumerate(fractions)
    ]
    for data in (
        exchange(*((b"RGB ", levels) for levels in fractions)),
        swatches(1, *words),
        swatches(2, *words),
        swatches(1, *words) + swatches(2, *words),
        krita(*reversed(places)),
    ):
        assert (palettes.decode(data), palettes.is_palette(data), pictures.is_picture(data)) == (
            palette,
            True,
            False,
        )


@pytest.mark.parametrize(
    ("data", "color", "warning"),
    [
        (exchange((b"Gray", (0.2,))), (51, 51, 51), ""),
        (exchange((b"LAB ", (0.5429, 80.81, 69.89))), (255, 0, 0), ""),
        (exchange((b"CMYK", (0, 1, 1, 0.2))), (204, 0, 0), "CMYK"),
        (swatches(1, (1, 0x5555, 0xFFFF, 0xFFFF, 0)), (0, 255, 0), ""),
        (swatches(1, (2, 0xFFFF, 0, 0, 0xFFFF)), (255, 0, 0), "CMYK"),
        (swatches(1, (7, 2957, 6830, 0x10000 - 11203, 0)), (0, 0, 255), ""),
        (swatches(1, (3, 1, 2, 3, 4), (8, 8000, 0, 0, 0)), (51, 51, 51), "left out"),
        (krita('<RGB space="sRGB-elle-V2-g10.icc" r="0,216" g="1" b="0"/>'), (128, 255, 0), ""),
        (krita('<RGB space="Rec2020-elle-V4-srgbtrc.icc" r="0" g="1" b="0"/>'), (0, 255, 0), "Rec2020"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_other_colour_models(data, color, warning):
    warnings = []
    assert palettes.decode(data, warnings.append) == (color,)
    assert [warning in text for text in warnings] == ([True] if warning else [])


def test_raw_palettes_of_other_machines():
    assert palettes.decode(palette_bytes(RANDOM) + b"\5\xff\xff") == RANDOM[:5]
    assert palettes.decode(palette_bytes(RANDOM + RANDOM[::-1])) == RANDOM[:64]  # NES
    for count in (16, 256):  # Atari
        assert palettes.decode(b"\x03\xe8\x00\xc8\0\0" * count) == ((255, 51, 0),) * count


@pytest.mark.parametrize(
    ("text", "first", "ambiguous"),
    [
        ("ff8800bb\nff0044bb\n102030bb", "ff8800", False),
        ("80ff8800\n80102030", "ff8800", False),
        ("ff8800ff\n102030ff\n40506000", "ff8800", False),
        ("; paint.net\n80ff88ff\n401020ff", "ff88ff", False),
        ("#ff880080\n#10203040\n#10203060", "ff8800", False),
        ("80ff8800\n10203040", "ff8800", True),
        ("ff8800ff", "8800ff", True),
    ],
)
def test_which_end_is_alpha(text, first, ambiguous):
    warnings = []
    assert bytes(palettes.decode(text.encode(), warnings.append)[0]).hex() == first
    assert ["rrggbbaa" in warning for warning in warnings] == [True] * ambiguous


@pytest.mark.parametrize("mode", ["P", "RGB"])
@pytest.mark.parametrize("scale", [1, 4])
def test_a_little_sprite_is_no_swatch(mode, scale):
    sprite = Picture(16, 16, bytes([0, 1, 2, 3, *Random(3).choices(range(4), k=252)]), RANDOM[:4]).to_image()
    data = png(sprite.convert(mode).resize((16 * scale, 16 * scale), Image.Resampling.NEAREST))
    assert (palettes.decode(data), palettes.is_palette(data)) == (RANDOM[:4], False)


@pytest.mark.parametrize("size", [(292, 70), (40, 103)])
@pytest.mark.parametrize("method", [Image.Resampling.NEAREST, Image.Resampling.LANCZOS])
def test_uneven_and_blended_bands(size, method):
    strip = Image.frombytes("RGB", (5, 1) if size[0] > size[1] else (1, 5), palette_bytes(RANDOM[:5]))
    bands = strip.resize((strip.width * 64, strip.height * 64), Image.Resampling.NEAREST).resize(size, method)
    assert palettes.decode(png(bands)) == RANDOM[:5]


def test_a_swatchs_empty_cells_are_no_colours():
    pixels = b"".join(bytes(color) + b"\xff" for color in THREE) + bytes(4)
    assert palettes.decode(png(Image.frombytes("RGBA", (2, 2), pixels))) == THREE


def test_a_picture_lends_its_colours_but_is_no_palette_file():
    sheet = Picture(640, 256, bytes(range(5)) * 128 * 256, RANDOM)
    for data in (pictures.encode(sheet, ".iff"), pictures.encode(sheet, ".png")):
        assert palettes.decode(data) == RANDOM
        assert not palettes.is_palette(data)
    sprite = Picture(41, 41, bytes(at * at % 1009 % 3 for at in range(41 * 41)), RANDOM)
    data = png(sprite.to_image().convert("RGB"))
    assert palettes.decode(data) == (RANDOM[0], RANDOM[1], RANDOM[2])
    assert not palettes.is_palette(data)


def test_other_dropped_files_are_no_palettes():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("tooltypes.ini", "PICTURE=sheet.iff")
    for data in (
        file.getvalue(),
        b"",
        b"PICTURE=sheet.iff\n".ljust(768),
        b"hello, world",
        b"FORM\0\0\0\48SVX",
    ):
        assert not palettes.is_palette(data)
    assert palettes.is_palette(b"GIMP Palette\n1 2\n")  # so that its fault is what gets reported


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"GIMP Palette\n1 2 3\n1 2 300\n", "line 3: expected red, green and blue"),
        (b"GIMP Palette\n1 2 3.5\n", "line 2"),
        (b"GIMP Palette\nName: nothing\n", "no colors"),
        (b"JASC-PAL\n0100\n3\n1 2 3\n", "has 1 of its 3 colors"),
        (b"JASC-PAL\n0100\n1 2 3\n", "line 3: expected the number"),
        (b"ff0000\n#ff00z0\n", "line 2: expected a color"),
        (b"#ff00z0\n#ff0000\n", "line 1: expected a color"),
        (b"ff0000\nff00\n", "line 2: expected a color"),
        (b"RIFF\x1c\0\0\0PAL data\x10\0\0\0\0\3\3\0abcd", "cut off"),
        (write_form(b"ILBM", [(b"CMAP", bytes(48))])[:-6], "cut off"),
        (exchange((b"RGB ", (1, 0, 0)))[:-12], "cut off"),
        (krita('<RGB r="red"/>'), "KPL file is cut off or damaged"),
        pytest.param(krita(" " * (1 << 20)), "colorset.xml is larger than the limit of 1 MiB", id="huge KPL"),
        (b"Dear Sir,\n", "not a GIMP"),
        (b"", "the file is empty"),
        pytest.param(b"ff0000\n" * 150_000, "no larger than 1 MiB", id="huge"),
        pytest.param(png(Image.frombytes("RGB", (20, 20), Random(1).randbytes(1200))), "256", id="photo"),
    ],
)
def test_faults_are_named(data, message):
    with pytest.raises(SideError, match=message):
        palettes.decode(data)


@pytest.mark.parametrize("count", [4, 16, 256])
def test_a_dark_raw_palette_whose_highest_byte_happens_to_be_63_stays_dark(count):
    dark = (*(tuple(level % 63 for level in color) for color in RANDOM[: count - 1]), (20, 40, 63))
    assert palettes.decode(palette_bytes(dark), pytest.fail) == dark


def test_a_raw_palette_whose_white_is_63_is_vgas_and_says_so():
    warnings = []
    colors = palettes.decode(bytes([0, 0, 0, 42, 0, 0, 21, 21, 21, 63, 63, 63]), warnings.append)
    assert colors == ((0, 0, 0), (170, 0, 0), (85, 85, 85), (255, 255, 255))
    assert "VGA" in warnings[0]


def test_an_older_kritas_lab_runs_from_0_to_1(shared):
    assert palettes.decode((shared / "cases/palettes/old-lab.kpl").read_bytes()) == (
        (255, 255, 255),
        (255, 0, 0),
    )
