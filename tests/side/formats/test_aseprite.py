import pytest
from hypothesis import given
from hypothesis import strategies as st

from side_amiga.base.errors import SideError
from side_amiga.formats import palettes, pictures
from side_amiga.formats.pictures import aseprite
from side_amiga.sheet.build.images import with_alpha
from tools.fuzz.targets.aseprite import cel, chunk, layer, link, palette, sprite, tiles, tileset

CLEAR, RED, GREEN, BLUE = bytes(4), b"\xff\0\0\xff", b"\0\xff\0\xff", b"\0\0\xff\xff"
COLORS = palette(b"\x09\x09\x09\xff", RED, GREEN, BLUE)
DOT = 1, 1


def rgba(picture):
    image = picture.to_image().convert("RGB")
    alpha = picture.alpha or b"\xff" * picture.width * picture.height
    return [
        image.tobytes()[3 * at : 3 * at + 3] + bytes([level]) if level else CLEAR
        for at, level in enumerate(alpha)
    ]


def dot(*chunks, depth=32, **options):
    return rgba(pictures.decode(sprite(DOT, depth, chunks, **options)))[0]


@pytest.mark.parametrize("depth", [8, 32])
@given(
    st.lists(
        st.tuples(st.integers(-3, 4), st.lists(st.integers(0, 3), min_size=1, max_size=5), st.booleans()),
        min_size=1,
        max_size=5,
    )
)
def test_the_highest_shown_pixel_wins(depth, cels):
    looks = CLEAR, RED, GREEN, BLUE
    chunks, expected = [COLORS, *(layer(flags=shown) for _x, _row, shown in cels)], [CLEAR] * 4
    for number, (left, row, shown) in enumerate(cels):
        pixels = bytes(row) if depth == 8 else b"".join(looks[index] for index in row)
        chunks.append(cel(number, (len(row), 1), pixels, (left, 0)))
        for x, index in enumerate(row, left):
            if shown and index and 0 <= x < 4:
                expected[x] = looks[index]
    picture = pictures.decode(sprite((4, 1), depth, chunks))
    assert (rgba(picture), picture.indexed) == (expected, depth == 8)


def test_grey():
    assert dot(layer(), cel(0, DOT, b"\x46\x80"), depth=16) == b"\x46\x46\x46\x80"


def test_opacity_is_the_layers_times_the_cels():
    assert dot(layer(opacity=102), cel(0, DOT, RED, opacity=128)) == b"\xff\0\0\x33"
    assert dot(layer(opacity=0), cel(0, DOT, RED), flags=0) == RED  # from before layers had any
    mixed = dot(COLORS, layer(), layer(opacity=51), cel(0, DOT, b"\1"), cel(1, DOT, b"\3"), depth=8)
    assert mixed == b"\xcc\0\x33\xff"


def test_a_group_is_hidden_or_faded_as_one():
    inside = layer(level=1), layer(level=1), cel(1, DOT, RED), cel(2, DOT, BLUE)
    assert dot(layer(kind=1, flags=0), *inside) == CLEAR
    assert dot(layer(kind=1, opacity=51), *inside) == b"\0\0\xff\x33"
    assert dot(layer(kind=1, opacity=0), *inside, flags=1) == BLUE  # from before groups had any


def test_a_reference_layer_is_not_drawn():
    assert dot(layer(flags=65), cel(0, DOT, RED)) == CLEAR


def test_a_cel_can_be_lifted_over_another():
    assert dot(layer(), layer(), cel(0, DOT, RED, lift=1), cel(1, DOT, BLUE)) == RED


def test_the_background_has_no_see_through_entry():
    assert dot(COLORS, layer(flags=9), cel(0, DOT, b"\0"), depth=8) == b"\x09\x09\x09\xff"


def test_frames_links_and_timing():
    data = sprite(DOT, 8, [COLORS, layer(), cel(0, DOT, b"\1")], [cel(0, DOT, b"\2")], [], [link(0, 0)])
    frames, milliseconds = pictures.decode_frames(data)
    assert [rgba(frame)[0] for frame in frames] == [RED, GREEN, CLEAR, RED]
    assert (milliseconds, pictures.frame_count(data)) == ((10, 20, 30, 40), 4)


@pytest.mark.parametrize(
    "name", ["tilemap", "blend_multiply", "blend_overlay", "blend_hue", "blend_saturation_bug"]
)
def test_layers_are_drawn_just_as_aseprite_exports_them(name, shared):
    drawn, exported = (
        pictures.decode((shared / "game-art/layers" / name).with_suffix(suffix).read_bytes())
        for suffix in (".aseprite", ".png")
    )
    assert with_alpha(drawn).convert("RGBa").tobytes() == with_alpha(exported).convert("RGBa").tobytes()


BLENDS = {  # of C86432 below and 4080F0 above, by the formulas of the W3C's compositing standard
    1: "32322f", 2: "d6b2f3", 3: "ad645e", 4: "406432", 5: "c880f0", 6: "ffc9ff", 7: "240025", 8: "6465e7",
    9: "b3646a", 10: "881cbe", 11: "a480c4", 12: "4b82e1", 13: "d55f25", 14: "4383f3", 15: "c4602e",
    16: "ffe4ff", 17: "880000", 18: "ffc735",
}  # fmt: skip


@pytest.mark.parametrize("mode", BLENDS)
def test_each_blend_mode(mode):
    mixed = dot(
        layer(), layer(blend=mode), cel(0, DOT, b"\xc8\x64\x32\xff"), cel(1, DOT, b"\x40\x80\xf0\xff")
    )
    assert list(mixed[:3]) == pytest.approx(list(bytes.fromhex(BLENDS[mode])), abs=1)


def test_a_group_is_blended_as_one():
    group = layer(kind=1, blend=16), layer(level=1), cel(2, DOT, BLUE)
    assert dot(layer(), *group, cel(0, DOT, RED)) == b"\xff\0\xff\xff"


def test_an_indexed_sprite_is_blended_in_true_colour():
    assert (
        dot(COLORS, layer(), layer(blend=16), cel(0, DOT, b"\1"), cel(1, DOT, b"\2"), depth=8)
        == b"\xff\xff\0\xff"
    )


@pytest.mark.parametrize(
    ("turn", "pixels"),
    [(0, b"\1\2\3\0"), (1 << 31, b"\2\1\0\3"), (1 << 30, b"\3\0\1\2"), (1 << 29, b"\1\3\2\0")],
)
def test_a_tile_may_be_mirrored_flipped_or_transposed(turn, pixels):
    chunks = COLORS, tileset((2, 2), bytes(4), b"\1\2\3\0"), layer(kind=2), tiles(0, DOT, 1 | turn)
    assert pictures.decode(sprite((2, 2), 8, chunks)).pixels == pixels


def test_tags_play_in_their_directions(shared):
    found = aseprite.marks((shared / "game-art/layers/tags3.aseprite").read_bytes()).tags
    assert {tag.name: list(tag.frames) for tag in found} == {
        "forward": [0, 1, 2, 3],
        "reverse": [7, 6, 5, 4],
        "pingpong": [8, 9, 10, 11, 10, 9],
    }


def test_any_sprite_lends_its_palette():
    data = sprite((20, 20), 32, [chunk(4, b"\1\0\0\2\1\2\3\4\5\6"), chunk(0x2020, bytes(1 << 20))])
    assert palettes.decode(data) == ((1, 2, 3), (4, 5, 6))
    assert (palettes.has_palette(data), palettes.is_palette(data)) == (True, False)


NESTED = [*(layer(kind=1, level=level, opacity=200) for level in range(7)), layer(level=7), cel(7, DOT, RED)]


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (sprite(DOT, 32, [layer(), cel(0, DOT, RED)])[:-1], "cut off"),
        (sprite(DOT, 32, [layer(), cel(0, (2, 2), RED)]), "damaged"),
        (sprite(DOT, 32, [layer(), link(0, 0)]), "damaged"),
        (sprite((4001, 4000), 32, []), "16 million pixels"),
        (sprite(DOT, 32, [layer(), cel(0, (60_000, 60_000), RED)]), "16 million pixels"),
        (sprite(DOT, 32, *[[]] * 4097), "4096 frames"),
        (sprite((500, 500), 8, *[[]] * 401), "100 million pixels in all"),
        (sprite(DOT, 32, [layer(blend=19), cel(0, DOT, RED)]), "a blend mode that Side does not know"),
        (sprite(DOT, 32, [layer(kind=2), tiles(0, DOT, 1)]), "damaged"),
        (sprite(DOT, 32, [tileset((8, 8), bytes(256)), layer(kind=2), tiles(0, (999, 999))]), "16 million"),
        (sprite(DOT, 32, NESTED), "too many layers"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_faults_and_limits_are_named(data, message):
    with pytest.raises(SideError, match=message):
        pictures.decode_frames(data)
