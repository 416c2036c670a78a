"""`side pack zip` sends what the game shows, and the friend sees what the artist sees."""

import io
import json
import os
import re
import sys
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from side_amiga.base.errors import ignore
from side_amiga.base.folders import bundled_data
from side_amiga.formats import archives
from side_amiga.packs.export import Parcel
from side_amiga.packs.pack import open_pack
from side_amiga.packs.validate import problems_of
from side_amiga.session import Selection
from side_amiga.session.loading import load
from side_amiga.settings import Options
from side_amiga.sheet.variants import read_variant
from tests.side.configs import put
from tests.side.formats.test_cleaning import PRIVATE, SECRET, all_within, layered_sprite
from tests.side.part_kit import gem, gems, save
from tests.side.sheet_kit import FACES, no_warning
from tools.fuzz.targets.pack_zip import make_zip

odd_names = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has such names")


def members(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def parcel(folder="mine", warn=no_warning):
    return Parcel(open_pack(Path(folder), ignore), b"", warn)


def sent(folder="mine", also=()):
    return members(parcel(folder).zipped(also))


def shown(pack):
    return load(Selection(Options(pack=str(pack), arguments=("COVER=",))), silent=True).sheet


@pytest.fixture
def mine():
    for number, face in enumerate(FACES):
        save(f"mine/gems/{number}.png", gem(face))
    put("mine/tooltypes.ini", "NAME=Mine\nBLOCKS=gems\n")
    return Path("mine")


GEMS = {"tooltypes.ini", "preview.png", *(f"gems/{number}.png" for number in range(6))}
UNUSED = [
    *("Driving licence/number.txt", "Software license keys.txt", "gems/invoice.pdf", "gems/README.txt"),
    *("gems/0.xcf", "licence.jpg", "readme-taxes.txt", "guide.png"),
]


def test_only_what_the_pack_reads_is_sent_and_the_rest_is_named(side, mine):
    for name in UNUSED:
        put(mine / name)
    ran = side("pack", "zip", mine, "gift.zip")
    assert set(members(Path("gift.zip").read_bytes())) == GEMS
    assert set(re.findall("left out (.*), which", ran.err)) == set(UNUSED)


def test_a_seventh_picture_among_the_blocks_stays_behind(mine):
    Image.new("RGB", (300, 200), "gray").save(mine / "gems/passport.jpg")
    assert set(sent()) == GEMS
    assert parcel().others == ["gems/passport.jpg"]


@pytest.mark.parametrize("part", ["BLOCKS", "EXPLOSION"])
@pytest.mark.parametrize("picks", ["6,2,4", "5.png,1.png,3.png"])
def test_only_the_picked_sprites_of_a_folder_go_and_the_friend_sees_the_same(mine, part, picks):
    put(mine / "tooltypes.ini", f"{part}=gems\n{part}_PICK={picks}\n")
    assert parcel().others == ["gems/0.png", "gems/2.png", "gems/4.png"]
    assert shown(put("gift.zip", parcel().zipped())) == shown(mine)


def on_green(face):
    image = Image.new("RGB", (16, 16), (0, 255, 0))
    image.paste(face, (4, 4, 12, 12))
    return image


@pytest.mark.parametrize("part", ["BLOCKS", "EXPLOSION"])
@pytest.mark.parametrize("keyed", [{0}, {0, 2, 3, 4}], ids=["green is a color", "green is see-through"])
def test_unseen_sprites_stay_behind_though_they_decide_what_is_see_through(mine, part, keyed):
    for number, face in enumerate(FACES):
        save(mine / f"gems/{number}.png", on_green(face) if number in keyed else gem(face))
    put(mine / "tooltypes.ini", f"{part}=gems\n{part}_PICK={'1,2,6' if 2 in keyed else '1,2'}\n")
    assert {"gems/2.png", "gems/3.png", "gems/4.png"} <= set(parcel().others)
    assert f"{part}_KEY=".encode() in sent()["tooltypes.ini"]
    assert shown(put("gift.zip", parcel().zipped())) == shown(mine)


def test_the_one_picture_that_is_picked_from_a_folder_goes_alone_and_is_not_cut_up(mine):
    save(mine / "gems/0.png", gems())
    put(mine / "tooltypes.ini", "BLOCKS=gems\nBLOCKS_PICK=1\n")
    assert set(sent()) == {"tooltypes.ini", "preview.png", "gems/0.png"}
    assert shown(put("gift.zip", parcel().zipped())) == shown(mine)


def test_share_says_so_if_a_part_looks_different_without_the_unseen_pictures(mine):
    for number, face in enumerate(FACES):
        image = on_green(face) if number == 0 else Image.new("RGB", (16, 16), (4, 4, 4))
        save(mine / f"gems/{number}.png", image)
    put(mine / "tooltypes.ini", "EXPLOSION=gems\nEXPLOSION_PICK=1,2\n")
    warnings = []
    assert len(parcel(warn=warnings.append).others) == 4
    assert "may look a little different" in warnings[0]


@pytest.mark.parametrize(
    "name", ["README", "ReadMe.md", "LICENSE.txt", "COPYING", "credits.txt", "LISEZMOI.txt"]
)
def test_a_top_level_file_whose_whole_name_is_readme_or_the_like_is_sent(mine, name):
    put(mine / name, "words")
    assert sent()[name] == b"words"


@pytest.mark.parametrize(
    "command",
    [
        "pack amiga mine out.lha",
        "record out.gif --pack mine --seconds 0.1",
        "record out.webp --pack mine --seconds 0.1",
    ],
)
def test_an_amiga_archive_or_a_recording_holds_nothing_private(side, mine, command, tmp_path):
    put(mine / "tooltypes.ini", b"BLOCKS=gems\nBACKGROUND=photo.jpg\nCOVER=photo.jpg ; " + SECRET)
    put(mine / "photo.jpg", PRIVATE["JPEG"]())
    put(mine / "Software license keys.txt", SECRET)
    assert side(*command.split()).status == 0
    (out,) = Path().glob("out.*")
    held = (
        [member.read() for member in archives.members(io.BytesIO(out.read_bytes()))]
        if "amiga" in command
        else []
    )
    data = b"".join([out.read_bytes(), *held])
    assert [text for text in (SECRET, b"photo.jpg", os.fsencode(tmp_path)) if text in data] == []


def test_all_sends_everything_as_it_is(side, mine):
    put(mine / "tooltypes.ini", "; my notes\nBLOCKS=gems\nBACKGROUND=photo.jpg")
    put(mine / "photo.jpg", PRIVATE["JPEG"]())
    put(mine / "taxes.pdf")
    assert side("pack", "zip", mine, "gift.zip", "--all").status == 0
    files = members(Path("gift.zip").read_bytes())
    del files["preview.png"]
    assert files == {path.relative_to(mine).as_posix(): path.read_bytes() for path in mine.rglob("*.*")}


def test_sharing_changes_none_of_the_artists_files(side, mine):
    photo = put(mine / "photo.jpg", PRIVATE["JPEG"]())
    ini = put(mine / "tooltypes.ini", "; my notes\nBACKGROUND=photo.jpg")
    before = photo.read_bytes(), ini.read_bytes()
    side("pack", "zip", mine, "gift.zip")
    assert (photo.read_bytes(), ini.read_bytes()) == before


@pytest.mark.parametrize("key", ["BACKGROUND", "COVER", "BLOCKS", "EXPLOSION", "FRAME", "POINTER", "PALETTE"])
def test_a_picture_is_cleaned_whatever_it_is_used_as(key):
    put("mine/art.ase", layered_sprite())
    put("mine/tooltypes.ini", f"{key}=art.ase")
    files = sent()
    assert len(files) == 3
    assert SECRET not in all_within(b"".join(files.values()))


def test_the_artists_own_preview_is_cleaned(mine):
    put(mine / "preview.png", PRIVATE["PNG"]())
    assert SECRET not in sent()["preview.png"]


def test_a_ticked_photo_is_cleaned(mine):
    put(mine / "photo.jpg", PRIVATE["JPEG"]())
    assert SECRET not in sent(also=["photo.jpg"])["photo.jpg"]


def test_a_ticked_source_does_not_become_another_block(mine):
    put(mine / "gems/0.psd", PRIVATE["PSD"]())
    assert set(sent(also=["gems/0.psd"])) == {*GEMS, "more/gems/0.png"}


def test_a_lone_sheet_is_cleaned():
    put("sheet.png", PRIVATE["PNG"]())
    assert SECRET not in sent("sheet.png")["sheet.png"]


def test_a_zip_that_is_passed_on_is_cleaned_and_sorted_too():
    files = {"tooltypes.ini": b"COVER=a.jpg", "a.jpg": PRIVATE["JPEG"](), "diary.txt": SECRET}
    put("theirs.zip", make_zip({f"x/y/{name}": data for name, data in files.items()} | {"x/README": b"hi"}))
    files = sent("theirs.zip")
    assert set(files) == {"tooltypes.ini", "a.jpg", "README", "preview.png"}
    assert SECRET not in files["a.jpg"]


def test_the_ini_holds_only_the_tooltypes_in_force(mine):
    lines = [
        "; from /home/jo",
        "NAME=Mine",
        "BLOCKS=Work:Jo/Diary/gems ; new",
        "(COVER=jo.png)",
        "SHADE=5;jo",
    ]
    put(mine / "tooltypes.ini", "\n".join([*lines, "PASSWORD=jo", "FRAME=jo.png", "SHADE=7"]))
    assert sent()["tooltypes.ini"] == b"NAME=Mine\nBLOCKS=gems\nSHADE=5\n"


def test_a_file_of_the_games_own_is_named_and_not_sent(mine):
    put(mine / "tooltypes.ini", "PICTURE=BUNDLED:gfx/sheet.iff")
    assert sent()["tooltypes.ini"] == b"PICTURE=BUNDLED:gfx/sheet.iff\n"


def test_a_part_that_is_no_picture_is_left_out_with_a_warning(mine):
    put(mine / "tooltypes.ini", "BACKGROUND=taxes.pdf")
    put(mine / "taxes.pdf", "private")
    warnings = []
    assert set(parcel(warn=warnings.append).files) == {"tooltypes.ini", "preview.png"}
    assert "taxes.pdf" in warnings[0]


def test_a_flattened_picture_does_not_take_anothers_name(mine):
    put(mine / "tooltypes.ini", "COVER=art.psd\nBACKGROUND=art.png")
    put(mine / "art.psd", PRIVATE["PSD"]())
    save("mine/art.png", gem(FACES[0]))
    assert shown(put("gift.zip", parcel().zipped())) == shown(mine)


def test_the_zip_has_no_dates(mine):
    with zipfile.ZipFile(io.BytesIO(parcel().zipped())) as archive:
        assert {(each.date_time[0], each.extra) for each in archive.infolist()} == {(1980, b"")}


@odd_names
@pytest.mark.parametrize("flags", [(), ("--all",)])
@pytest.mark.parametrize("name", [b"v:2 sky.png", b"a\\b.png", b"\xe9t\xe9.png"])
def test_a_file_with_an_odd_name_arrives(side, mine, name, flags):
    save(os.fsdecode(b"mine/" + name), gem("black"))
    (mine / "gems/5.png").rename(os.fsdecode(b"mine/gems/5" + name))
    put(mine / "v:2 notes.txt")
    put(mine / "tooltypes.ini", b"BLOCKS=gems\nBACKGROUND=" + name)
    assert side("pack", "zip", mine, "gift.zip", *flags).status == 0
    assert problems_of("gift.zip") == []
    assert shown("gift.zip") == shown(mine)


def test_a_zip_that_holds_v_colon_2_notes_opens():
    put("old.zip", make_zip({"tooltypes.ini": b"NAME=Old", "v:2 notes.txt": b""}))
    assert open_pack(Path("old.zip"), no_warning).name == "Old"


def test_a_zip_that_is_saved_over_gives_its_new_files():
    path = put("a.zip", make_zip({"tooltypes.ini": b"COVER=a", "a": b"old"}))
    cover = open_pack(path, no_warning).files["COVER"]
    put(path, make_zip({"before": b"it", "a": b"new"}))
    assert cover.read().data == b"new"


@pytest.mark.parametrize("pack", sorted((bundled_data() / "packs").iterdir()), ids=lambda path: path.name)
def test_a_friend_sees_a_bundled_pack_as_it_is(pack):
    assert shown(put("gift.zip", parcel(pack).zipped())) == shown(pack)


@pytest.mark.parametrize(
    ("key", "name"),
    [
        *(
            ("BACKGROUND", f"samples/{name}")
            for name in ("layered/src.ora", "layered/indexed.psd", "pcx/CGA_FSD.pcx")
        ),
        ("BACKGROUND", "cases/paint-programs/grafx2-cycling.gif"),
        ("BLOCKS", "cases/cutting/key-fc00f6.pcx"),
        ("BLOCKS", "cases/cutting/six-tags-two-frames.aseprite"),
        ("EXPLOSION", "cases/cutting/boom-tag-reverse.aseprite"),
        ("EXPLOSION", "samples/anim/bullets.5"),
    ],
)
def test_a_friend_sees_other_peoples_art_as_the_artist_does(shared, key, name):
    file = put(Path("mine", Path(name).name), (shared / name).read_bytes())
    put("mine/tooltypes.ini", f"{key}={file.name}")
    assert shown(put("gift.zip", parcel().zipped())) == shown("mine")


def test_an_amiga_font_goes_with_its_sizes(shared):
    for name in ("GameStory.font", "GameStory/8"):
        put(f"mine/fonts/{name}", (shared / "samples/font" / name).read_bytes())
    put("mine/tooltypes.ini", "FONT=fonts/GameStory")
    assert problems_of(str(put("gift.zip", parcel().zipped()))) == []


def test_a_packs_variants_travel_though_no_tooltype_names_them(mine):
    night = Image.new("RGB", (1, 2), FACES[0])
    night.putpixel((0, 1), (1, 2, 3))
    save("mine/variants/night.tga", night)
    put(mine / "variants/notes.txt")
    gift = put("gift.zip", parcel().zipped())
    assert {name for name in members(gift.read_bytes()) if "/n" in name} == {"variants/night.png"}
    theirs, own = (open_pack(pack, no_warning).variants["night"].read() for pack in (gift, mine))
    assert read_variant(theirs) == read_variant(own)


def json_atlas():
    frames = {
        f"gem{n}": {"frame": {"x": 16 * (5 - n), "y": 0, "w": 16, "h": 16}, "note": "Jo"} for n in range(6)
    }
    tags = [{"name": f"tag{n}", "from": n, "to": n, "data": "Jo"} for n in (5, 4, 3, 0, 1, 2)]
    meta = {"image": "C:/Jo/gems.tga", "layers": [{"name": "Jo"}], "frameTags": tags}
    return json.dumps({"frames": frames, "meta": meta})


def xml_atlas():
    cells = (
        f'<SubTexture name="{n}" x="{80 - 16 * n}" y="0" width="16" height="16" by="Jo"/>' for n in range(6)
    )
    return f'<!-- Jo --><TextureAtlas imagePath="/Jo/gems.tga">{"".join(cells)}</TextureAtlas>'


@pytest.mark.parametrize(
    ("named", "atlas", "text"),
    [
        ("gems.tga", "gems.json", json_atlas()),
        ("gems.tga", "gems.tga.json", json_atlas()),
        ("atlas.json", "atlas.json", json_atlas()),
        ("gems.tga", "gems.xml", xml_atlas()),
    ],
    ids=["json", "long name", "named", "xml"],
)
def test_an_atlas_travels_with_its_picture_and_without_its_notes(named, atlas, text):
    save("mine/gems.tga", gems())
    put(f"mine/{atlas}", text)
    put("mine/tooltypes.ini", f"BLOCKS={named}")
    files = sent()
    assert len(files) == 4
    assert not any(b"Jo" in data for name, data in files.items() if not name.endswith(".png"))
    assert shown(put("gift.zip", parcel().zipped())) == shown("mine")


def test_every_recipe_reaches_the_friend():
    save("mine/gems.png", gems())
    lines = [
        "BLOCKS=gems.png",
        "BLOCKS_GRID=16x16",
        "BLOCKS_PICK=6-1",
        "BLOCKS_KEY=NONE",
        "FONT_ORDER=#;\"A'",
    ]
    lines += [
        "BACKGROUND_FIT=FIT",
        "BACKGROUND_FOCUS=1,2",
        "EXPLOSION_SIZE=200",
        "TEXT_COLOR=FF8800",
        "WELL=8,8",
    ]
    put("mine/tooltypes.ini", "\n".join([*lines, "SHADE=0", "FRAMES=NO", "CYCLING=BLEND", "PALETTE=ega"]))
    theirs, own = (open_pack(pack, no_warning) for pack in (put("gift.zip", parcel().zipped()), Path("mine")))
    assert {**theirs.values, "BLOCKS": None} == {**own.values, "BLOCKS": None}


def test_a_picture_in_the_variants_folder_that_is_no_variant_stays_behind(mine):
    save("mine/variants/holiday.png", Image.effect_noise((200, 200), 64))
    assert set(sent()) == GEMS
    assert parcel().others == ["variants/holiday.png"]
