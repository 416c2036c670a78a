"""Each feature in a file small enough to check by eye, made without our encoder."""

import struct
import subprocess
import tracemalloc
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from side_amiga.base.errors import SideError
from side_amiga.formats import ilbm
from side_amiga.formats.colors import Cycle, palette_from
from side_amiga.formats.iff import write_form
from side_amiga.formats.ilbm import compression
from side_amiga.formats.picture import Picture

BLACK, RED, GREEN, BLUE = (0, 0, 0), (255, 0, 0), (0, 255, 0), (0, 0, 255)
COLORS = palette_from(Random(1).randbytes(768))
HAM, EHB = (0x800).to_bytes(4), (0x80).to_bytes(4)


def bmhd(width, height, planes, masking=0, packing=0, flags=0x80, clear=0, aspect=(1, 1), page=(0, 0)):
    fields = width, height, planes, masking, packing, flags, clear, *aspect, *page
    return b"BMHD", struct.pack(">HH4xBBBBHBBHH", *fields)


def plane(row, bit):
    bits = "".join(str(value >> bit & 1) for value in row) + "0" * (-len(row) % 16)
    return int(bits, 2).to_bytes(len(bits) // 8)


def file(rows, planes, palette=COLORS, **options):
    """Options in capitals are chunks; the others go into the header."""
    chunks = [(name.encode(), options.pop(name)) for name in list(options) if name.isupper()]
    stored = planes + (options.get("masking") == 1)
    body = b"".join(plane(row, bit) for row in rows for bit in range(stored))
    cmap = [(b"CMAP", b"".join(map(bytes, palette)))] if palette else []
    header = bmhd(len(rows[0]), len(rows), planes, **options)
    return write_form(b"ILBM", [header, *cmap, *chunks, (b"BODY", body)])


def seen(data):
    return list(palette_from(ilbm.decode(data).to_image().convert("RGB").tobytes()))


def netpbm(data):
    ppm = subprocess.run(["ilbmtoppm"], input=data, capture_output=True, check=True).stdout
    return list(palette_from(ppm.split(b"\n", 3)[3]))


@pytest.mark.parametrize("planes", range(1, 9))
@pytest.mark.parametrize("width", [1, 16, 17])
def test_planes_become_indices(planes, width):
    random = Random(planes)
    rows = [[random.getrandbits(planes) for _ in range(width)] for _ in range(3)]
    assert ilbm.decode(file(rows, planes)) == Picture(width, 3, b"".join(map(bytes, rows)), COLORS)


def test_deep_pictures_are_red_green_blue_then_alpha():
    assert ilbm.decode(file([[0x030201]], 24, ())) == Picture(1, 1, b"\1\2\3")
    assert ilbm.decode(file([[0x80030201]], 32, ())) == Picture(1, 1, b"\1\2\3", alpha=b"\x80")
    assert ilbm.decode(file([[0x00030201]], 32, ())).alpha is None


def test_pbm_rows_pad_to_two_bytes_and_acbm_planes_follow_one_another():
    pbm = write_form(b"PBM ", [bmhd(3, 2, 8), (b"BODY", b"abc-def-")])
    assert ilbm.decode(pbm).pixels == b"abcdef"
    acbm = write_form(b"ACBM", [bmhd(2, 2, 2, packing=1), (b"ABIT", b"\x80\0\x40\0\x40\0\x40\0")])
    assert ilbm.decode(acbm).pixels == bytes([1, 2, 0, 3])


def test_vdat_runs_down_columns_with_its_four_commands():
    commands = bytes([0xFF, 2, 0, 1])  # copy 1; repeat twice; copy a counted 1; repeat a counted 2
    vdat = b"\0\6" + commands + struct.pack(">6H", 0x8000, 0x4000, 1, 0x8000, 2, 0)
    body = b"VDAT" + len(vdat).to_bytes(4) + vdat
    pixels = ilbm.decode(write_form(b"ILBM", [bmhd(17, 3, 1, packing=2), (b"BODY", body)])).pixels
    assert [divmod(at, 17) for at, index in enumerate(pixels) if index] == [(0, 0), (0, 16), (1, 1), (2, 1)]


def test_byterun1():
    unpack = compression.unpack
    assert unpack(b"\2abc\x80\xfdz\0!", 8) == b"abczzzz!"
    assert unpack(b"\x81z", 3) == b"zzz"
    assert unpack(b"\x81z\0!" * 9000, 129 * 9000) == (b"z" * 128 + b"!") * 9000
    with pytest.raises(SideError, match="cut off"):
        unpack(b"\2ab", 2)


def test_transparency():
    assert ilbm.decode(file([[1, 3, 2]], 1, masking=1)) == Picture(3, 1, b"\1\1\0", COLORS, (), b"\0\xff\xff")
    assert ilbm.decode(file([[0, 1, 2]], 2, masking=2, clear=2)).alpha == b"\xff\xff\0"
    assert ilbm.decode(file([[0, 1, 2]], 2, clear=2)).alpha is None


def test_palettes_that_are_missing_short_or_four_bit():
    assert seen(file([[0, 1]], 1, ())) == [BLACK, (255, 255, 255)]
    assert ilbm.decode(file([[0, 2]], 8, [RED])).palette == (RED, BLACK, BLACK)
    assert seen(file([[0]], 1, [(0xF0, 0x80, 0)], flags=0)) == [(0xFF, 0x88, 0)]
    assert seen(file([[0]], 1, [(0xF0, 0x80, 0)])) == [(0xF0, 0x80, 0)]


def test_half_brite_ignores_the_upper_entries():
    half = tuple(level // 2 for level in COLORS[1])
    assert seen(file([[1, 33]], 6, CAMG=EHB)) == [COLORS[1], half]
    assert seen(file([[1, 33]], 6, COLORS[:32])) == [COLORS[1], half]
    assert seen(file([[1, 33]], 6, COLORS[:64])) == [COLORS[1], COLORS[33]]
    assert seen(file([[1, 33]], 8, CAMG=EHB)) == [COLORS[1], COLORS[33]]


@pytest.mark.parametrize("options", [{"CAMG": HAM}, {"CAMG": b"\x12\x34\x08\0"}, {}])
def test_ham_rows_start_from_colour_0(options):
    rows = [[0x2F, 0x38, 0x11, 1], [0x10, 0x10, 0x10, 0x10]]
    assert seen(file(rows, 6, [(1, 2, 3)] + [GREEN] * 15, **options)) == [
        *[(255, 2, 3), (255, 0x88, 3), (255, 0x88, 0x11), GREEN],
        *[(1, 2, 0)] * 4,
    ]


def test_ham8_holds_across_a_whole_row():
    assert seen(file([[0xBF] + [0x60] * 699], 8, [BLACK], CAMG=HAM))[-1] == (255, 0, 0x82)


def test_sham_has_a_palette_for_each_line_or_pair_of_lines():
    sham = b"\0\0" + struct.pack(">32H", *[0xF00] * 16, *[0x00F] * 16)
    assert seen(file([[1]] * 2, 6, CAMG=HAM, SHAM=sham)) == [RED, BLUE]
    assert seen(file([[1]] * 4, 6, CAMG=HAM, SHAM=sham)) == [RED, RED, BLUE, BLUE]
    assert seen(file([[1]] * 2, 4, CTBL=sham[2:])) == [RED, BLUE]


def test_sham_rows_start_from_black():
    assert seen(file([[0x2F]], 6, CAMG=HAM, SHAM=b"\0\0" + b"\x0f\xff" * 16)) == [RED]


def pchg(data, flags, first_line=0, huffman=False):
    if huffman:  # a comb: the byte at place n is n zero bits and a one
        alphabet = sorted(set(data))
        tree = struct.pack(f">{len(alphabet) + 1}h", 0x100, *reversed(alphabet))
        bits = "".join("0" * alphabet.index(byte) + "1" for byte in data)
        bits += "0" * (-len(bits) % 32)
        data = struct.pack(">II", len(tree), len(data)) + tree + int(bits, 2).to_bytes(len(bits) // 8)
    return struct.pack(">HHhHHHHHI", huffman, flags, first_line, 3, 2, 0, 31, 2, 3) + data


@pytest.mark.parametrize("huffman", [False, True])
@pytest.mark.parametrize(
    ("flags", "changes"),
    [(1, "0101 1f00 10f0  0100 100f"), (2, "0002 0001 00ff0000 0011 000000ff  0001 0001 0000ff00")],
    ids=["small", "big"],
)
def test_pchg_changes_last_until_the_next(flags, changes, huffman, needs):
    def picture(first_line):
        chunk = pchg(bytes.fromhex("a0000000" + changes), flags, first_line, huffman)
        return file([[1, 17]] * 4, 5, [BLACK] * 32, PCHG=chunk)

    assert seen(picture(1)) == [BLACK, BLACK, RED, GREEN, RED, GREEN, BLUE, GREEN]
    assert seen(picture(-1)) == [RED, GREEN, *[BLUE, GREEN] * 3]
    needs("ilbmtoppm")
    if flags == 1:
        assert netpbm(picture(1)) == seen(picture(1))


def test_a_pchg_tree_may_branch_either_way():
    tree = struct.pack(">5h", 0x101, 0x1F, 0x100, 0x80, -6)
    # 01 is 80, 00 is 00, 11 is 1f and 10 is 01: a mask, one change, and entry 1 becomes f00.
    packed = struct.pack(">II", len(tree), 8) + tree + bytes([0b01000000, 0b10001100])
    assert seen(file([[1]], 1, PCHG=struct.pack(">HHhH12x", 1, 1, 0, 1) + packed)) == [RED]


@pytest.mark.parametrize(
    ("chunks", "cycles"),
    [
        ({"CRNG": "0000 4000 0003 02 05"}, [Cycle(2, 5, 16384, reverse=True)]),
        ({"CRNG": "0000 1000 0000 02 05"}, [Cycle(2, 5, 4096, active=False)]),
        ({"CRNG": "0000 0024 0001 02 05"}, [Cycle(2, 5, 36, active=False)]),
        ({"CRNG": "0000 1000 0001 00 00"}, []),
        ({"CCRT": "ffff 02 05 00000000 000186a0 0000"}, [Cycle(2, 5, 2731, reverse=True)]),
        ({"DRNG": "00 02 1000 0001 00 03 0004 0105 0206"}, [Cycle(4, 6, 4096)]),
        ({"DRNG": "00 02 1000 0001 00 03 0006 0105 0204"}, [Cycle(4, 6, 4096, reverse=True)]),
        ({"DRNG": "00 02 1000 0001 00 03 0004 0109 0206"}, []),
        ({"DRNG": "00 02 1000 0001 01 02 00ff0000 0104 0205"}, []),
        ({"CRNG": "0000 1000 0001 04 05", "DRNG": "00 01 1000 0001 00 02 0004 0105"}, [Cycle(4, 5, 4096)]),
    ],
)
def test_cycling_ranges(chunks, cycles):
    data = file([[0]], 4, **{name: bytes.fromhex(text) for name, text in chunks.items()})
    assert list(ilbm.decode(data).cycles) == cycles


@pytest.mark.parametrize(
    ("stated", "mode", "page", "meant"),
    [
        ((22, 44), 0x29000, (640, 256), (1, 2)),
        ((10, 11), 0x8000, (640, 256), (1, 2)),
        ((1, 1), 0x29000, (640, 256), (1, 2)),
        ((0, 0), 0x19000, (640, 200), (11, 26)),
        ((10, 11), 0x39020, (640, 240), (1, 2)),
        ((10, 11), 0x39024, (640, 480), (1, 1)),
        ((10, 11), 0xA9004, (640, 512), (1, 1)),
        ((10, 11), 0x21004, (320, 512), (2, 1)),
        ((10, 11), 0x50031000, (640, 256), (1, 1)),
        ((10, 11), 0, (640, 256), (1, 2)),
        ((10, 11), 0, (640, 240), (1, 2)),
        ((10, 11), 0, (131, 131), (1, 1)),
        ((11, 10), 0x4, (640, 480), (1, 1)),
        ((5, 6), 0, (320, 200), (5, 6)),
        ((200, 3), 0, (800, 600), (1, 1)),
    ],
)
def test_pixel_shape(stated, mode, page, meant):
    assert ilbm.decode(file([[0]], 1, aspect=stated, page=page, CAMG=mode.to_bytes(4))).aspect == meant


def test_a_file_cut_anywhere_is_refused():
    data = ilbm.encode(Picture(20, 3, bytes(range(60)), COLORS[:64]))
    for size in range(4, len(data) - 1):
        with pytest.raises(SideError, match="cut off"):
            ilbm.decode(data[:size])


def test_an_overstated_length_alone_is_forgiven():
    data = file([[1, 0]], 1)
    assert ilbm.decode(data[:4] + len(data).to_bytes(4) + data[8:]).pixels == b"\1\0"


@pytest.mark.parametrize(
    ("chunks", "message"),
    [
        ([bmhd(65535, 65535, 8, packing=1), (b"BODY", b"\x81\0" * 99)], "over the limit of 100 million"),
        ([bmhd(5600, 5600, 32, packing=1), (b"BODY", b"\x81\0" * 99)], "cut off"),
        ([bmhd(5600, 5600, 8), (b"BODY", b"\0\0")], "cut off"),
        ([bmhd(0, 5, 1), (b"BODY", b"\0\0")], "no pixels"),
        ([bmhd(1, 1, 12), (b"BODY", bytes(24))], "12 bit planes"),
        ([bmhd(1, 1, 1, packing=9), (b"BODY", b"\0\0")], "compression method 9"),
        ([bmhd(0, 0, 0), (b"CMAP", bytes(6))], "a palette but no picture"),
        ([(b"BODY", b"\0\0")], "BMHD"),
        ([bmhd(1, 1, 1), (b"PCHG", b"\0\1\0\1" + bytes(19) + b"\4" + b"\xff" * 9), (b"BODY", b"ab")], "PCHG"),
    ],
)
def test_refusals_come_before_the_memory_is_taken(chunks, message):
    tracemalloc.start()
    try:
        with pytest.raises(ValueError, match=message):
            ilbm.decode(write_form(b"ILBM", chunks))
        assert tracemalloc.get_traced_memory()[1] < 4 << 20
    finally:
        tracemalloc.stop()


@st.composite
def any_picture(draw):
    width, height = draw(st.sampled_from([1, 15, 16, 33, 1100])), draw(st.integers(1, 4))
    palette = COLORS[: draw(st.sampled_from([0, 1, 2, 5, 16, 33, 64, 256]))]
    random = Random(draw(st.integers(0, 99)))
    count, run = width * height * (1 if palette else 3), draw(st.sampled_from([1, 30, 1100]))
    pixels = b"".join(bytes([random.randrange(len(palette) or 256)]) * run for _ in range(0, count, run))
    alpha = draw(st.sampled_from([None, bytes(255 * (at % 3 > 0) for at in range(width * height))]))
    cycles = (Cycle(1, 4, 900, True), Cycle(2, 3, 50, active=False)) if palette else ()
    aspect = draw(st.sampled_from([(1, 1), (1, 2), (2, 1), (10, 11), (11, 26), (1, 4)]))
    return Picture(width, height, pixels[:count], palette, cycles, alpha, aspect)


@given(any_picture())
def test_what_we_write_we_and_netpbm_read_back(needs, picture):
    data = ilbm.encode(picture)
    assert ilbm.decode(data) == picture
    needs("ilbmtoppm")
    assert netpbm(data) == seen(data)


@pytest.mark.parametrize("aspect", [(1, 1), (1, 2)])
def test_a_picture_of_several_bands_goes_out_and_back(aspect):
    picture = Picture(640, 500, Random(2).randbytes(640 * 500), COLORS, aspect=aspect)
    assert ilbm.decode(ilbm.encode(picture)) == picture
