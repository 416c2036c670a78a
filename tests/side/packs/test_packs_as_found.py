"""Packs as paint programs, archivers and 1996 leave them; and the commands that make and mend them."""

import json
import random
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest
from PIL import Image

from side_amiga.base.errors import SideError
from side_amiga.base.files import read_asset
from side_amiga.base.folders import bundled_sheet
from side_amiga.formats.colors import Cycle
from side_amiga.packs.pack import open_pack
from side_amiga.sheet.build.separate import ROOM
from side_amiga.sheet.geometry import BACKGROUND, FRAMES
from side_amiga.sheet.loading import broken_rules, load_sheet
from tests.side import sheet_kit as kit
from tests.side.configs import put
from tests.side.part_kit import gem, gems, loaded, save, screen, seen
from tests.side.sheet_kit import no_warning
from tools.fuzz.targets.icon import make_icon
from tools.fuzz.targets.pack_zip import make_zip


def look(sheet):
    return screen(sheet), seen(sheet, sheet.blocks + sheet.explosion)


def rules(side, pack):
    return {
        each["rule"]: each["severity"]
        for each in json.loads(side("pack", "check", pack, "--json").out)["problems"]
    }


def shuffled(picture, seed):
    order = random.Random(seed).sample(range(256), 256)
    palette = tuple(picture.palette[order.index(index)] for index in range(256))
    return replace(picture, pixels=picture.pixels.translate(bytes(order)), palette=palette)


@pytest.mark.parametrize("seed", range(3))
def test_a_reordered_sheet_looks_as_it_did_and_check_says_why(seed, side):
    name = kit.save(shuffled(kit.load(bundled_sheet()), seed), "sheet.png")
    assert look(loaded(f"PICTURE={name}", warnings=[])) == look(loaded())
    assert rules(side, name)["palette-reordered"] == "warning"


def test_gimps_shift_by_one(shared, side):
    path = shared / "cases/paint-programs/gimp-alpha.png"
    shown, cells = look(loaded(f"PICTURE={path}", warnings=[]))
    saved = kit.load(path)
    assert shown == kit.rgb(saved).crop(BACKGROUND.box)
    frames = [[saved.palette[index] for index in area.cut(saved.pixels)] for area in FRAMES]
    assert cells[6:] == [[color if any(color) else None for color in frame] for frame in frames]
    assert cells[6][0] is None and "shifted" in side("pack", "check", path).out


@pytest.mark.parametrize("suffix", ["iff", "png", "gif"])
def test_grafx2s_cycling(suffix, shared):
    path = shared / f"cases/paint-programs/grafx2-cycling.{suffix}"
    assert loaded(f"PICTURE={path}", warnings=[]).cycles == (Cycle(162, 173, 4836),)


def test_grafx2s_layers_are_one_picture_and_not_an_animation():
    lower, upper = Image.new("RGB", (640, 240), "navy"), Image.new("RGB", (640, 240), "navy")
    upper.putpixel((5, 5), (255, 0, 0))
    layers = loaded("BACKGROUND=" + save("layers.gif", lower, upper, duration=[50, 10 * 0xFFFF]))
    frames = loaded("BACKGROUND=" + save("frames.gif", lower, upper, duration=[50, 50]))
    assert (screen(layers).tobytes(), screen(frames).tobytes()) == (upper.tobytes(), lower.tobytes())


def test_fix_mends_a_pack_in_place(shared, side):
    sheet = put("mine/art/sheet.iff", (shared / "cases/paint-programs/grafx2-first-save.iff").read_bytes())
    put("mine/tooltypes.ini", "PICTURE=art/sheet.iff")
    before = look(loaded(pack="mine", warnings=[]))
    assert side("pack", "fix", "mine").status == 2 and "color-254-contrast" in rules(side, "mine")
    assert side("pack", "fix", "mine", "--force").out.startswith(f"Wrote {sheet}\nMended color-254")
    assert rules(side, "mine") == {} and look(loaded(pack="mine")) == before
    assert side("pack", "fix", "mine", "--force").out == "No rule was broken\n"


def test_fix_leaves_a_gif_alone_and_refuses_an_archive(side):
    broken = kit.with_entries(kit.good_sheet(), {9: (255, 0, 0)})
    gif = Path(save("mine/sheet.gif", broken.to_image(), optimize=False)).read_bytes()
    put("mine/tooltypes.ini", "PICTURE=sheet.gif ; mine")
    assert side("pack", "fix", "mine", "--force").status == 0 and rules(side, "mine") == {}
    assert Path("mine/sheet.gif").read_bytes() == gif
    assert Path("mine/tooltypes.ini").read_text() == "PICTURE=sheet.png ; mine\n"
    assert "unpack" in side("pack", "fix", put("a.zip", make_zip({"sheet.gif": gif})), "--force").err


@pytest.mark.parametrize("name", ["double", "finder-lone", "initxt", "sjis-dir", "cp850-atilde"])
def test_zips_as_people_make_them(name, shared):
    path = shared / f"cases/zips/{name}.zip"
    assert open_pack(path, no_warning).files["PICTURE"].read().data.startswith(b"\x89PNG")
    assert len(loaded(pack=path).blocks) == 6


def test_the_1996_distribution_plays_through_its_icon(needs):
    needs("jlha")
    put("Side.info", make_icon([], drawer=True))
    tooltypes = ["SCREEN_MODE=8000", "PICTURE=gfx/Side.iff", "COVER=Work:Side/gfx/gone", "DONOTWAIT"]
    put("Side/Side.info", make_icon(tooltypes))
    kit.save(kit.good_sheet(), "Side/gfx/side.iff")
    subprocess.run(["jlha", "a", "Side12.lha", "Side.info", "Side"], check=True, capture_output=True)
    assert loaded(pack="Side12.lha").picture.pixels == kit.good_sheet().pixels


def test_two_packs_side_by_side_are_not_guessed_between():
    with pytest.raises(SideError, match="several packs"):
        open_pack(put("two.zip", make_zip({"x/a/tooltypes.ini": b"", "x/b/tooltypes.ini": b""})), no_warning)


def test_a_missing_part_is_a_warning_that_stops_no_command(side):
    put("mine/tooltypes.ini", "FONT=Courier\nBLOCKS=../outside.png\nVERSION=2\nDESCRIPTION=Mine; all mine")
    assert rules(side, "mine") == {"tooltypes": "error", "file-missing": "warning"}
    assert side("pack", "zip", "mine", "mine.zip").status == side("pack", "install", "mine").status == 0
    assert open_pack(Path("mine"), lambda _text: None).version == "2"


def test_a_new_pack_of_parts_has_room_in_its_palette(side):
    assert side("pack", "new", "mine", "--parts").status == 0 and rules(side, "mine") == {}
    sheet, plain = loaded(pack="mine"), loaded()
    assert look(sheet)[1] == look(plain)[1]
    assert len(set(sheet.picture.pixels)) <= 256 - ROOM
    assert list(open_pack(Path("mine"), no_warning).files) == ["BACKGROUND", "BLOCKS", "EXPLOSION"]


def test_build_bakes_what_loading_shows(side):
    parts = save("sky.jpg", Image.linear_gradient("L").resize((800, 600))), save("gems.png", gems(3))
    base = kit.save(kit.good_sheet(), "base.iff")
    ran = side(
        "pack", "build", "mine", "--from", base, "--background", parts[0], "--blocks", parts[1], "--shade", 40
    )
    assert (ran.status, ran.err) == (0, "")
    live = loaded(f"PICTURE={base}", f"BACKGROUND={parts[0]}", f"BLOCKS={parts[1]}", "SHADE=40")
    assert look(loaded(pack="mine")) == look(live)
    side("pack", "build", "plain", "--background", parts[0])
    assert screen(loaded(pack="plain")) == screen(loaded(f"BACKGROUND={parts[0]}", "SHADE=0"))


def test_build_keeps_the_first_frame_and_says_so(side):
    moving = save("gems.png", gems(), gems(spots=(5,) * 6))
    boom = save("boom.png", *(gem("orange", spot=spot) for spot in range(16)))
    ran = side("pack", "build", "mine", "--blocks", moving, "--explosion", boom)
    assert ran.status == 0 and "first frame" in ran.err and "eight frames" in ran.err
    baked, live = (
        load_sheet(read_asset(Path("mine/sheet.iff")), no_warning),
        loaded(f"BLOCKS={moving}", f"EXPLOSION={boom}"),
    )
    assert seen(baked, baked.blocks + baked.explosion) == seen(live, live.blocks + live.explosion[1::2])
    assert broken_rules(baked.picture) == []


def test_a_rebuild_leaves_the_parts_that_it_did_not_bake(side):
    side("pack", "new", "mine", "--parts")
    side("pack", "build", "mine", "--blocks", save("gems.png", gems()), "--force")
    assert list(open_pack(Path("mine"), no_warning).files) == ["PICTURE", "BACKGROUND", "EXPLOSION"]


def test_check_knows_the_palettes_that_a_pack_may_name(side):
    put("good/tooltypes.ini", "PALETTE=GameBoy")
    put("bad/tooltypes.ini", "PALETTE=gamegirl")
    assert (rules(side, "good"), list(rules(side, "bad").values())) == ({}, ["warning"])


def test_a_pack_of_parts_from_the_second_release_means_the_same():
    sheet = loaded(pack=Path(__file__).parents[2] / "frozen/pack-2.zip")
    assert [kit.colors(sheet, block)[-1] for block in sheet.blocks] == kit.FACES
    assert (sheet.motions[0].timing.milliseconds, len(sheet.explosion)) == ((100, 200), 12)
    assert (sheet.frame.size, sheet.pointer.size, screen(sheet).getpixel((0, 0))) == (
        (24, 12),
        (32, 16),
        (0, 0, 128),
    )


def test_a_rebuild_as_png_keeps_the_authors_ini(side):
    blocks = save("gems.png", gems())
    side("pack", "build", "mine", "--blocks", blocks)
    put("mine/tooltypes.ini", "; my notes\r\nAUTHOR=Me\r\nPICTURE=sheet.iff ; the art\r\nWELL=0,0\r\n")
    assert side("pack", "build", "mine", "--blocks", blocks, "--png", "--force").status == 0
    assert (
        Path("mine/tooltypes.ini").read_bytes()
        == b"; my notes\r\nAUTHOR=Me\r\nPICTURE=sheet.png ; the art\r\nWELL=0,0\r\n"
    )
