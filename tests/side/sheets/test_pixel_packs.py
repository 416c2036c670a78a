"""The two bundled packs that are pixel art, as the game loads them."""

import io
from itertools import combinations, product

import numpy as np
import pygame
import pytest
from PIL import Image, ImageSequence

from side_amiga.base.folders import bundled_data
from side_amiga.formats import fonts, ilbm
from side_amiga.imaging.cycling import cycled
from side_amiga.scenes import games
from side_amiga.sheet.pens import CLEAR
from side_amiga.sheet.recolor.likeness import ALIKE, difference, signature
from tools.art import __main__ as art
from tools.art.pixels import amiga_font, ocs, reef
from tools.driver import Driver

PACKS = bundled_data() / "packs"

both_packs = pytest.mark.parametrize("pack", ["reef", "ocs"])


@pytest.fixture
def game(pack):
    driver = Driver("COVER=", "SCREEN_MODE=39020", pack=pack)
    yield driver
    driver.close()
    assert driver.warnings == []


def contents(name, data):
    """Pillow's versions compress differently, so its files are compared by their frames."""
    if not name.endswith((".gif", ".png")):
        return data
    frames = ImageSequence.Iterator(Image.open(io.BytesIO(data)))
    return [(frame.convert("RGBA").tobytes(), frame.info.get("duration")) for frame in frames]


@both_packs
def test_check_has_nothing_to_say(pack, side):
    assert side("pack", "check", pack).out == f"{pack}: no problems\n"


@pytest.mark.parametrize("pack", ["reef", "ocs", "sundown"])
def test_the_command_makes_the_files_that_are_committed(pack):
    made = art.build(pack, 1)
    kept = {path.relative_to(PACKS.parent).as_posix(): path for path in (PACKS / pack).rglob("*")}
    assert made.keys() == {name for name, path in kept.items() if path.is_file()}
    for name, data in made.items():
        if name.endswith(".iff"):  # another processor may round a sine differently
            new, old = (
                np.frombuffer(ilbm.decode(each).pixels, np.uint8) for each in (data, kept[name].read_bytes())
            )
            assert np.count_nonzero(new != old) < 100, name
        else:
            assert contents(name, data) == contents(name, kept[name].read_bytes()), name


@both_packs
def test_blocks_stay_distinct_in_every_pose(game):
    sheet = game.theme.sheet
    poses = [
        set(motion.frames if motion else [block])
        for block, motion in zip(sheet.blocks, sheet.motions, strict=True)
    ]
    for vision in ("normal", "protanopia", "deuteranopia", "grey"):
        looks = [
            [
                signature([None if index == CLEAR else sheet.palette[index] for index in pose], vision)
                for pose in each
            ]
            for each in poses
        ]
        gaps = [difference(a, b) for one, other in combinations(looks, 2) for a, b in product(one, other)]
        assert min(gaps) >= 1.25 * ALIKE, vision


@pytest.mark.parametrize("pack", ["reef"])
def test_every_part_of_the_reef_reaches_the_game_in_its_own_colours(game):
    sheet = game.theme.sheet
    assert [len(set(motion.frames)) for motion in sheet.motions] == [3] * 6
    assert len(sheet.explosion) == 20
    assert (sheet.frame.size, sheet.pointer.size, game.theme.hot_spot) == ((36, 18), (28, 14), (0, 0))
    painted = ilbm.decode((PACKS / "reef/background.iff").read_bytes())
    doubled = np.array(painted.palette)[np.frombuffer(painted.pixels, np.uint8).repeat(2)]
    assert np.array_equal(np.array(sheet.palette)[np.frombuffer(sheet.background, np.uint8)], doubled)
    assert len(sheet.cycles) == len(painted.cycles) > 0


def test_the_bubbles_rise():
    picture = ilbm.decode((PACKS / "reef/background.iff").read_bytes())
    stream = np.frombuffer(picture.pixels, np.uint8).reshape(240, 320)[60:180, 108:120]
    frames = [
        np.array(cycled(picture.palette, picture.cycles, (step + 0.5) * reef.STEP / 1000))[stream].sum(-1)
        for step in range(8)
    ]
    before, after = (np.flatnonzero((frame > np.min(frames, 0)).any(1)) for frame in frames[:2])
    assert set(before[before >= 4] - 4) <= set(after) != set(before)


@pytest.mark.parametrize("name", ["cover", "sheet"])
def test_the_homage_is_320_by_200_in_32_registers(name):
    picture = ilbm.decode((PACKS / f"ocs/{name}.iff").read_bytes())
    shown = np.frombuffer(picture.pixels, np.uint8).reshape(-1, 640)[:240]
    assert np.array_equal(shown[:, ::2], shown[:, 1::2])
    assert shown.max() < 32 and not shown[: ocs.TOP].any() and not shown[ocs.TOP + 200 :].any()


@pytest.mark.parametrize("pack", ["ocs"])
def test_the_homage_shows_32_ocs_colours_at_most(game):
    seen = set()
    for act in (lambda: None, lambda: games.new_game(game.context), lambda: game.key("f1")):
        act()
        game.wait(40)
        screen = game.loop.window.picture()
        pixels = Image.frombytes("RGB", screen.size, pygame.image.tobytes(screen, "RGB"))
        seen |= {color for _count, color in pixels.getcolors()}
    assert 24 < len(seen) <= 32
    assert all(channel % 17 == 0 for color in seen for channel in color)


@pytest.mark.parametrize("path", sorted(PACKS.glob("*/*.font")), ids=lambda path: path.name)
def test_fonts_write_french(path):
    for size in fonts.sizes(path.read_bytes()):
        font = fonts.decode(path.parent.joinpath(*size.file).read_bytes())
        letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZÀÂÇÉÈÊËÎÏÔÙÛÜ"
        wanted = set(letters + "123456789 +-.,:!?'" + ("" if font.palette else letters.lower() + "«»"))
        assert font.height == size.height
        assert len({font.glyphs[letter] for letter in wanted}) == len(wanted)


def test_a_colour_font_reads_back_as_it_was_drawn():
    letters = {" ": np.full((2, 3), "."), "é": np.array([list("rg."), list(".bb")])}
    inks = {"r": "FF0000", "g": "00AA00", "b": "112233"}
    font = fonts.decode(amiga_font.font_files("tiny", [amiga_font.Size(letters, 1)], inks)["tiny/2"])
    assert (font.baseline, font.aspect, font.glyphs.keys()) == (1, (1, 2), letters.keys())
    assert font.glyphs["é"] == fonts.Glyph(0, 3, 3, bytes([1, 2, 0, 0, 3, 3]))
    assert font.palette[1:] == ((255, 0, 0), (0, 170, 0), (17, 34, 51))
