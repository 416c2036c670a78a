"""The bundled pictures, as they are committed, and the tools that make them."""

import io
import subprocess
from functools import cache
from itertools import combinations, pairwise

import numpy as np
import pytest
from PIL import Image

from side_amiga.base.files import Asset
from side_amiga.base.folders import bundled_data
from side_amiga.formats import ilbm
from side_amiga.imaging.color import distance, lab, simulate
from side_amiga.imaging.cycling import cycled, moving_entries
from side_amiga.packs.pack import open_pack
from side_amiga.sheet.cover import open_cover
from side_amiga.sheet.pens import PENS
from side_amiga.sheet.recolor.likeness import ALIKE, blocks_of, difference, signature
from side_amiga.tooltypes.keys import LIVING_KEYS
from tests.side.sheet_kit import check_sheet
from tools.art import __main__ as art
from tools.art import dither, sheet
from tools.art.traced import materials, solids, tracer

DATA = bundled_data()
FOLDERS = ["gfx", "packs/aurora", "packs/contrast"]
VISIONS = ["normal", "protanopia", "deuteranopia", "grey"]

every_set = pytest.mark.parametrize("folder", FOLDERS)
both_pictures = pytest.mark.parametrize("name", ["cover", "sheet"])


@cache
def picture(folder, name="sheet"):
    return ilbm.decode((DATA / folder / f"{name}.iff").read_bytes())


def indices(folder, name="sheet"):
    return np.frombuffer(picture(folder, name).pixels, np.uint8).reshape(-1, 640)


def lightness(palette):
    return np.array([lab(color)[0] for color in palette])


@every_set
@pytest.mark.parametrize(("name", "height"), [("cover", 240), ("sheet", 256)])
def test_pictures_are_hires_with_256_colours(folder, name, height):
    found = picture(folder, name)
    assert (found.width, found.height, len(found.palette), found.aspect) == (640, height, 256, (1, 2))


@every_set
@both_pictures
def test_netpbm_sees_the_same_picture(folder, name, needs):
    needs("ilbmtoppm")
    ppm = subprocess.run(["ilbmtoppm", DATA / folder / f"{name}.iff"], capture_output=True, check=True).stdout
    assert Image.open(io.BytesIO(ppm)).tobytes() == picture(folder, name).to_image().convert("RGB").tobytes()


@every_set
def test_sheets_keep_all_seven_rules(folder):
    assert check_sheet(picture(folder)) == []


@every_set
def test_covers_have_the_sheets_pens_and_are_shown_as_they_are(folder):
    cover = picture(folder, "cover")
    assert [cover.palette[pen] for pen in PENS] == [picture(folder).palette[pen] for pen in PENS]
    shown = open_cover(Asset("cover.iff", (DATA / folder / "cover.iff").read_bytes()), pytest.fail).picture
    assert (shown.pixels, shown.palette) == (cover.pixels, cover.palette)


@both_pictures
def test_the_default_pictures_show_150_colours_or_more(name):
    assert (
        len({picture("gfx", name).palette[index] for index in np.unique(indices("gfx", name)[:240])}) >= 150
    )


@every_set
@pytest.mark.parametrize("vision", VISIONS)
def test_blocks_stay_distinct(folder, vision):
    looks = [signature(block, vision) for block in blocks_of(picture(folder))]
    assert min(difference(a, b) for a, b in combinations(looks, 2)) >= 1.25 * ALIKE
    if vision != "grey":
        assert min(difference(a, b) for a, b in combinations(looks[:4], 2)) >= 2 * ALIKE


@every_set
def test_the_first_four_blocks_differ_in_brightness_alone(folder):
    faces = [max(block, key=block.count) for block in blocks_of(picture(folder))[:4]]
    assert min(distance(simulate(a, "grey"), simulate(b, "grey")) for a, b in combinations(faces, 2)) >= 10


@every_set
def test_the_explosion_swells_then_thins_and_cools(folder):
    frames = np.hsplit(indices(folder)[240:, 256:512], 8)
    sizes = [np.count_nonzero(frame) for frame in frames]
    heats = [lightness(picture(folder).palette)[frame[frame > 0]].mean() for frame in frames]
    assert sizes[0] < 32 * 16 / 2 < min(sizes[1:4])
    assert all(before > after > 0 for before, after in pairwise(sizes[3:]))
    assert all(before > after for before, after in pairwise(heats[2:]))


@every_set
@pytest.mark.parametrize("box", [sheet.WELL, sheet.STACK, sheet.PANEL], ids=["well", "stack", "panel"])
def test_it_is_dark_and_still_behind_the_game(folder, box):
    behind = indices(folder)[sheet.area(box)]
    assert lightness(picture(folder).palette)[behind].max() < 25
    assert moving_entries(picture(folder).cycles).isdisjoint(np.unique(behind))


@every_set
@both_pictures
def test_no_pen_block_or_explosion_cycles(folder, name):
    kept = {*PENS, *np.unique(indices(folder, name)[240:])}
    assert moving_entries(picture(folder, name).cycles).isdisjoint(kept)


@pytest.mark.parametrize("path", sorted(DATA.glob("**/*.iff")), ids=lambda path: "/".join(path.parts[-2:]))
def test_grafx2_has_no_reason_to_overwrite_a_pen(path):
    """It writes each of its greys that a palette lacks over an entry that no pixel uses, from 255 down."""
    found = ilbm.decode(path.read_bytes())
    assert (0xAA, 0xAA, 0xAA) in found.palette, "requesters are of this grey too"
    assert (0x6D, 0x6D, 0x6D) in found.palette or {9, 15, 254, 255} <= set(found.pixels)


def test_what_must_rest_has_no_cycling():
    assert picture("gfx").cycles == picture("packs/contrast").cycles == ()
    assert picture("packs/contrast", "cover").cycles == ()


@both_pictures
def test_the_aurora_moves_much_of_the_screen_gently(name):
    aurora, shown = picture("packs/aurora", name), indices("packs/aurora", name)[:240]
    frames = [lightness(cycled(aurora.palette, aurora.cycles, 0.1 + k / 5))[shown] for k in range(11)]
    assert (np.ptp(frames, axis=0) > 2).mean() > 0.25
    assert np.abs(np.diff(frames, axis=0)).max() < 8
    assert np.ptp(np.mean(frames, axis=(1, 2))) < 1, "the screen as a whole must not pulse"


@pytest.mark.parametrize(("folder", "title"), [("aurora", "Aurora"), ("contrast", "High Contrast")])
def test_packs_open(folder, title):
    pack = open_pack(DATA / "packs" / folder, pytest.fail)
    assert (pack.name, pack.author, set(pack.values) - {*LIVING_KEYS, "CYCLING"}) == (
        title,
        "Side & Squared",
        {"PICTURE", "COVER"},
    )


def test_the_icon_is_64_square_with_clear_corners():
    with Image.open(DATA / "gfx/icon.png") as icon:
        assert (icon.size, icon.mode) == ((64, 64), "RGBA")
        assert (icon.getpixel((0, 0))[3], icon.getpixel((32, 32))[3]) == (0, 255)


def test_the_pictures_take_under_a_megabyte():
    files = [path for folder in ("gfx", "packs") for path in (DATA / folder).rglob("*") if path.is_file()]
    assert sum(path.stat().st_size for path in files) < 1_000_000


def test_the_command_rebuilds_the_contrast_pack(tmp_path):
    art.main(["--only", "contrast", "--out", str(tmp_path)])
    for name in ("tooltypes.ini", "sheet.iff", "cover.iff"):
        assert (tmp_path / "packs/contrast" / name).read_bytes() == (
            DATA / "packs/contrast" / name
        ).read_bytes()


def test_a_glass_ball_turns_the_world_upside_down():
    def sky(ray):
        return np.where(ray[1] > 0, tracer.vector(0, 0, 1), tracer.vector(1, 0, 0))

    ball = solids.Lens(tracer.vector(0, 0, 5), 1, materials.glass("FFFFFF"))
    scene = tracer.Scene(tracer.Camera(0, 240, 640), [ball], sky, tracer.vector(0, 1, 0), 0, 0)
    start, rays = scene.camera.rays(
        np.full(2, 320), np.array([10, 180])
    )  # over the ball, and through its top
    colors, met = tracer.trace(scene, start, rays, np.tile(scene.sun, 2), np.ones(2))
    assert (met.tolist(), colors.argmax(0).tolist()) == ([False, True], [2, 0])


def test_dithering_keeps_a_tone_that_the_palette_lacks():
    palette = np.array([[100] * 3, [110] * 3])
    found = dither.dither(np.full((40, 40, 3), 103.0), palette)
    assert palette[found].mean() == pytest.approx(103, abs=0.5)
