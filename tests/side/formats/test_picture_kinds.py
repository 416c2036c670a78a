"""Photos, layered files and PCX."""

import struct
import zlib
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image, ImageCms, ImageOps

from side_amiga.base.errors import SideError
from side_amiga.formats import pictures
from side_amiga.formats.colors import palette_from
from side_amiga.formats.ilbm.planes import interleave
from side_amiga.formats.pictures import frame, pillow
from side_amiga.formats.zip_documents import document_kind
from tests.side.formats.test_pictures import PLAIN, RICH, saved
from tools.fuzz.targets.pcx import paintbrush
from tools.fuzz.targets.pictures import document
from tools.fuzz.targets.psd import photoshop

pytestmark = pytest.mark.filterwarnings("error")

SRGB = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
RED_IS_BLUE = SRGB.replace(b"rXYZ", b"?XYZ").replace(b"bXYZ", b"rXYZ").replace(b"?XYZ", b"bXYZ")
NOISE = Image.frombytes("RGB", (12, 8), Random(1).randbytes(288))
COLORS = Random(2).randbytes(768)


def jpeg_claiming(width, height, **options):
    data = saved(Image.new("RGB", (16, 16)), "JPEG", **options)
    return data.replace(b"\x08\0\x10\0\x10", struct.pack(">BHH", 8, height, width), 1)


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "WEBP", "TIFF"])
def test_a_photos_profile_is_applied(kind):
    data = saved(Image.new("RGB", (8, 8), "red"), kind, icc_profile=RED_IS_BLUE, lossless=True)
    assert pictures.open_photo(data, (8, 8))[0].getpixel((0, 0)) == pytest.approx((0, 0, 255), abs=3)
    assert pictures.decode(data).pixels[0] > 250  # a sheet's colours are numbers, and stay as they are


def test_a_profile_leaves_alpha_indexed_art_and_srgb_alone():
    def opened(image, profile):
        return pictures.open_photo(saved(image, "PNG", icc_profile=profile), image.size)[0]

    assert opened(Image.new("RGBA", (1, 1), (255, 0, 0, 9)), RED_IS_BLUE).getpixel((0, 0)) == (0, 0, 255, 9)
    assert opened(PLAIN.to_image(), RED_IS_BLUE).getpixel((1, 0)) == (255, 0, 0)
    assert opened(NOISE, SRGB).tobytes() == NOISE.tobytes()


def test_a_damaged_profile_is_a_warning():
    warnings = []
    photo = pictures.open_photo(saved(NOISE, "PNG", icc_profile=SRGB[:99]), NOISE.size, warnings.append)[0]
    assert (photo.tobytes(), len(warnings)) == (NOISE.tobytes(), 1)


@pytest.mark.parametrize("kind", ["PNG", "TIFF"])
@pytest.mark.parametrize("orientation", range(1, 9))
def test_bands_join_up_whichever_way_the_camera_was_held(monkeypatch, kind, orientation):
    monkeypatch.setattr(frame, "_BAND", 36)
    stored = NOISE.copy()
    stored.getexif()[0x112] = orientation
    data, upright = saved(NOISE, kind, exif=stored.getexif()), ImageOps.exif_transpose(stored)
    assert pictures.decode(data).to_image().tobytes() == upright.tobytes()
    assert pictures.open_photo(data, (4, 4))[0].tobytes() == upright.reduce(2).tobytes()


def test_a_jpeg_of_256_million_pixels_is_read_reduced():
    assert pictures.open_photo(jpeg_claiming(16_000, 16_000), (1280, 960))[0].size == (2000, 2000)
    with pytest.raises(SideError, match="16001x16000, over the limit of 256 million"):
        pictures.decode(jpeg_claiming(16_001, 16_000))
    with pytest.raises(SideError, match="over the limit of 133 million"):
        pictures.decode(jpeg_claiming(12_000, 12_000, progressive=True, subsampling=0))


def test_a_jpeg_too_large_to_hold_is_reduced_but_reported_whole(monkeypatch):
    monkeypatch.setattr(pillow, "PICTURE_PIXELS", 50)
    warnings, data = [], saved(NOISE, "JPEG")
    assert pictures.decode(data, warnings.append).width == 6
    assert (len(warnings), pictures.storage(data)) == (1, {"width": 12, "height": 8})


@pytest.mark.parametrize(("mimetype", "kind"), [("image/openraster", "ORA"), ("application/x-krita", "KRA")])
def test_a_layered_zip_gives_its_merged_picture(mimetype, kind):
    data = document(mimetype, {"layer.png": b"", "mergedimage.png": pictures.encode_png(RICH)})
    assert (document_kind(data), pictures.kind_of(data), pictures.decode(data)) == (kind, kind, RICH)
    assert document_kind(data.replace(b"mimetype", b"sheet.if")) is None


@settings(max_examples=30)
@given(
    st.integers(1, 9),
    st.integers(1, 3),
    st.sampled_from([8, 16]),
    st.booleans(),
    st.integers(1, 2),
    st.integers(3, 5),
)
def test_psd_in_every_layout(width, height, depth, packed, version, count):
    channels = [
        bytes(Random(seed).choices(b"\0\0\0\x80\xff", k=width * height * depth // 8)) for seed in range(count)
    ]
    picture = pictures.decode(photoshop((width, height), channels, 3, depth, packed, version))
    assert (picture.pixels, picture.alpha) == (
        interleave([each[:: depth // 8] for each in channels[:3]]),
        None,
    )


def test_psd_colours():
    soft = pictures.decode(photoshop((1, 1), [b"\xff", b"\xcc", b"\xcc", b"\x33"], see_through=True))
    assert (soft.pixels, soft.alpha) == (b"\xff\0\0", b"\x33")
    unblended = photoshop((1, 1), [b"\xff", b"\x10", b"\xe0", b"\x33"], see_through=True)
    assert pictures.decode(unblended).pixels == b"\xff\x10\xe0"
    assert pictures.decode(photoshop((1, 1), [b"\xff", b"\0", b"\0", b"\xff"], mode=4)).pixels == b"\xff\0\0"
    lab = pictures.decode(photoshop((1, 1), [bytes([138]), bytes([128 + 81]), bytes([128 + 70])], mode=9))
    assert list(lab.pixels) == pytest.approx([255, 0, 0], abs=12)


@pytest.mark.parametrize(
    ("bits", "planes"), [(1, 2), (1, 3), (1, 4), (2, 1), (2, 2), (4, 1), (8, 1), (8, 3), (8, 4)]
)
@settings(max_examples=10)
@given(st.integers(1, 19), st.booleans())
def test_pcx_in_every_layout(bits, planes, width, packed):
    depth, random = bits * planes, Random(width)
    rows = [[random.getrandbits(depth) for _x in range(width)] for _y in range(3)]
    picture = pictures.decode(
        paintbrush(rows, bits, planes, COLORS[: 3 << depth] if depth <= 8 else b"", packed)
    )
    stored = [pixel.to_bytes(4, "little") for row in rows for pixel in row]
    assert picture.pixels == b"".join(pixel[: 1 if depth <= 8 else 3] for pixel in stored)
    assert picture.palette == (palette_from(COLORS[: 3 << depth]) if depth <= 8 else ())
    assert picture.alpha == (bytes(pixel[3] for pixel in stored) if depth == 32 else None)


def test_pcx_in_cgas_colours():
    picture = pictures.decode(paintbrush([[0, 1, 2, 3]], 2, 1, b"\x10\0\0\x60"))
    assert picture.palette == ((0, 0, 170), (85, 255, 255), (255, 85, 255), (255, 255, 255))


def test_long_text_in_a_png_is_passed_over():
    text = b"zTXtComment\0\0" + zlib.compress(bytes(2 << 20))
    data = pictures.encode_png(RICH)
    chunk = (len(text) - 4).to_bytes(4) + text + zlib.crc32(text).to_bytes(4)
    assert pictures.decode(data[:33] + chunk + data[33:]) == RICH


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC photo.*export it as a JPEG"),
        (b"gimp xcf v011\0", "XCF.*Export As"),
        (saved(NOISE, "TIFF", tiffinfo={0xC612: b"\1\4\0\0"}), "camera's raw file"),
        (
            saved(NOISE, "TIFF").replace(b"\x08\0\x08\0\x08\0", b"\x20\0" * 3),
            "kind of TIFF picture that Side cannot",
        ),
        (saved(NOISE, "TIFF").replace(b"\3\1\3\0\1\0\0\0\1\0", b"\3\1\3\0\1\0\0\0\x52\xc3"), "kind of TIFF"),
        (saved(NOISE, "JPEG").replace(b"\xc0\0\x11\x08", b"\xc1\0\x11\x0c"), "kind of JPEG.*12-bit"),
        (saved(NOISE, "BMP").replace(b"\1\0\x18\0\0", b"\1\0\x18\0\5"), "kind of BMP.*compression"),
        (b"\0\0\2" + bytes(9) + b"\1\0\1\0\x0f\0\0\0", "kind of TGA"),
        (saved(NOISE.convert("I"), "TIFF"), "kind of TIFF.*32 bits"),
        (saved(Image.new("1", (65_536, 1)), "BMP"), "limit of 65535 pixels across"),
        (saved(NOISE, "TIFF").replace(b"\3\1\3\0\1\0\0\0\1\0", b"\3\1\3\0\1\0\0\0\x51\xc3"), "TIFF.*WebP"),
        (paintbrush([[0]], 4, 4), "kind of PCX.*4 planes of 4 bits"),
        (photoshop((1, 1), [bytes(4)] * 3, depth=32), "kind of PSD.*32 bits"),
        (photoshop((1, 1), [b"a"] * 3, resources={1057: b"\0\0\0\1\0"}), "Maximize Compatibility"),
        (photoshop((1, 1), [b"a"] * 3)[:-1], "PSD picture is cut off"),
        (document("application/x-krita", {}), "KRA file holds no merged picture"),
        (document("image/openraster", {"mergedimage.png": b""})[:-9], "ORA file is cut off"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_the_true_cause_is_named(data, message):
    assert pictures.is_picture(data)
    with pytest.raises(SideError, match=message):
        pictures.decode(data)
