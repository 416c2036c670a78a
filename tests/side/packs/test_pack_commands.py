import zipfile
from contextlib import suppress
from pathlib import Path

import pytest

from side_amiga.base.files import read_asset
from side_amiga.base.folders import bundled_data
from side_amiga.formats import palettes, pictures
from side_amiga.packs.pack import open_pack
from side_amiga.sheet.loading import load_sheet
from tests.side import sheet_kit as kit
from tests.side.sheet_kit import FACES, good_sheet, no_warning

FROZEN = Path(__file__).parents[2] / "frozen"


def tree():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


def members(name):
    with zipfile.ZipFile(name) as archive:
        return {member: archive.read(member) for member in archive.namelist()}


@pytest.fixture
def mine():
    kit.save(good_sheet(), "mine/gfx/sheet.iff")
    Path("mine/tooltypes.ini").write_text("NAME=My Own\nPICTURE=gfx/sheet.iff\n")
    return Path("mine")


@pytest.mark.parametrize(("flags", "sheet"), [((), "sheet.iff"), (("--png",), "sheet.png")])
def test_a_new_pack_is_the_bundled_sheet_with_its_palette_and_a_guide(flags, sheet, side):
    assert side("pack", "new", "mine", *flags).status == 0
    assert {path.name for path in Path("mine").iterdir()} == {
        "tooltypes.ini",
        sheet,
        "palette.gpl",
        "guide.png",
    }
    assert side("pack", "check", "mine").out == "mine: no problems\n"
    picture, guide = kit.load(f"mine/{sheet}"), kit.load("mine/guide.png")
    assert kit.rgb(picture) == kit.rgb(kit.load(bundled_data() / "gfx/sheet.iff"))
    assert palettes.decode(Path("mine/palette.gpl").read_bytes()) == picture.palette
    assert (guide.width, guide.height) == (640, 256)


def test_a_new_pack_from_another_has_all_that_it_had(side, mine):
    kit.save(good_sheet(), "mine/guide.png")
    Path("mine/tooltypes.ini").write_text("PICTURE=gfx/sheet.iff\nCOVER=guide.png\nWELL=8,8\nAUTHOR=Me\n")
    assert side("pack", "new", "copy", "--from", mine).status == 0
    pack = open_pack(Path("copy"), no_warning)
    assert (pack.name, pack.author, pack.values["WELL"]) == ("copy", "Me", (8, 8))
    assert pack.values["COVER"].read().data == Path("mine/guide.png").read_bytes()
    assert load_sheet(pack.values["PICTURE"].read(), no_warning).picture.pixels == good_sheet().pixels


def test_a_png_of_a_cycling_pack_still_cycles(side):
    side("pack", "new", "night", "--from", "aurora", "--png")
    old = load_sheet(read_asset(bundled_data() / "packs/aurora/sheet.iff"), no_warning)
    new = load_sheet(read_asset(Path("night/sheet.png")), no_warning)
    assert new.cycles == old.cycles != () and new.blocks == old.blocks


def test_zip_install_list_and_check_by_name(side, mine):
    Path("mine/README.txt").write_text("Enjoy")
    Path("mine/.DS_Store").write_text("litter")
    assert side("pack", "zip", mine, "gift.zip").status == 0
    files = members("gift.zip")
    assert set(files) == {"tooltypes.ini", "gfx/sheet.iff", "README.txt", "preview.png"}
    shown = kit.rgb(pictures.decode(files["preview.png"]))
    assert shown.size == (640, 512) and shown.getpixel((620, 400)) == good_sheet().palette[kit.SKY]
    assert side("pack", "install", "gift.zip").status == 0
    assert any(line.split()[:3] == ["gift", "My", "Own"] for line in side("pack", "list").out.splitlines())
    assert side("pack", "check", "gift") == (0, "gift: no problems\n", "")
    assert "--force" in side("pack", "install", "gift.zip").err
    assert side("pack", "install", "gift.zip", "--force").status == 0


def test_a_zip_holds_neither_itself_nor_what_a_link_leads_to(side, mine):
    Path("private.txt").write_text("private")
    with suppress(OSError):
        Path("mine/notes.txt").symlink_to("../private.txt")
    if not Path("mine/notes.txt").is_symlink():  # Wine makes none, and does not say so
        pytest.skip("needs links")
    for _time in range(2):
        ran = side("pack", "zip", mine, "mine/mine.zip", "--force")
    assert "notes.txt" in ran.err
    assert set(members("mine/mine.zip")) == {"tooltypes.ini", "gfx/sheet.iff", "preview.png"}


def test_a_lone_sheet_zips_to_a_pack(side):
    assert side("pack", "zip", kit.save(good_sheet(), "sea.png"), "sea.zip").status == 0
    assert (
        open_pack(Path("sea.zip"), no_warning).values["PICTURE"].read().data == Path("sea.png").read_bytes()
    )


def test_a_cover_called_preview_is_not_replaced(side, mine):
    Path("mine/tooltypes.ini").write_text("COVER=preview.png")
    cover = kit.save(good_sheet(), "mine/preview.png")
    side("pack", "zip", mine, "gift.zip")
    assert members("gift.zip")["preview.png"] == cover.read_bytes()


def test_a_pack_that_would_not_work_zipped_is_refused(side, mine):
    kit.save(good_sheet(), "mine/.hidden.iff")
    Path("mine/tooltypes.ini").write_text("PICTURE=.hidden.iff")
    ran = side("pack", "zip", mine, "gift.zip")
    assert ran.status == 1 and ".hidden.iff" in ran.err and not Path("gift.zip").exists()


def test_a_broken_rule_stops_a_zip_but_not_an_install(side, mine):
    kit.save(kit.with_entries(good_sheet(), {9: (255, 0, 0)}), "mine/gfx/sheet.iff")
    ran = side("pack", "zip", mine, "gift.zip")
    assert ran.status == 1 and "color-9-blue" in ran.err and not Path("gift.zip").exists()
    ran = side("pack", "install", mine)
    assert ran.status == 0 and "entry 9" in ran.err


def test_a_pack_that_cannot_be_played_is_not_installed(side, mine):
    Path("mine/gfx/sheet.iff").write_bytes(b"FORM")
    assert side("pack", "install", mine).status == 1
    assert "My Own" not in side("pack", "list").out


@pytest.mark.parametrize(
    "command",
    [
        "pack new taken",
        "pack new taken.png",
        "pack build taken --background sheet.iff",
        "pack fix sheet.iff taken.png",
        "pack zip sheet.iff taken.png",
        "palette export sheet.iff taken.png",
        "palette import sheet.iff sheet.iff taken.png",
        "palette remap sheet.iff sheet.iff taken.png",
    ],
)
def test_nothing_is_replaced_without_force(command, side):
    kit.save(good_sheet(), "sheet.iff")
    Path("taken").mkdir()
    for name in ("taken.png", "taken/tooltypes.ini"):
        Path(name).write_text("precious")
    before = tree()
    ran = side(*command.split())
    assert ran.status == 1 and "--force" in ran.err and tree() == before
    assert side(*command.split(), "--force").status == 0 and tree() != before


@pytest.mark.parametrize(
    ("command", "named"),
    [
        ("pack new mine --from gone", "gone"),
        ("pack fix sheet.iff out.jpg", "out.jpg"),
        ("pack fix junk out.iff", "junk"),
        ("pack install gone.zip", "gone.zip"),
        ("palette export sheet.iff out.txt", "out.txt"),
        ("palette export junk out.gpl", "junk"),
        ("palette import sheet.iff junk out.iff", "junk"),
        ("palette remap gone.iff sheet.iff out.iff", "gone.iff"),
    ],
)
def test_bad_input_is_named_and_nothing_is_written(command, named, side):
    kit.save(good_sheet(), "sheet.iff")
    Path("junk").write_text("this is nothing at all")
    before = tree()
    ran = side(*command.split())
    assert ran.status == 1 and named in ran.err and tree() == before


@pytest.mark.parametrize(
    "command", ["pack", "pack paint", "pack build mine", "pack check a --js", "palette remap a"]
)
def test_bad_usage(command, side):
    assert side(*command.split()).status == 2


@pytest.mark.parametrize("command", ["pack", "pack build", "palette", "palette remap"])
def test_help_has_examples(command, side):
    ran = side(*command.split(), "--help")
    assert ran.status == 0 and f"side {command} " in ran.out.split("examples:")[1]


def test_a_pack_of_version_1_still_opens(side):
    pack = open_pack(FROZEN / "pack-1.zip", no_warning)
    assert (pack.name, pack.author, pack.values["WELL"], pack.values["FRAMES"]) == (
        "Frozen",
        "Side",
        (248, 48),
        False,
    )
    sheet = load_sheet(pack.values["PICTURE"].read(), no_warning)
    assert [kit.colors(sheet, block[-1:]) for block in sheet.blocks] == [[face] for face in FACES]
    assert sheet.blocks[0][0] == 1 and sheet.cycles[0][:3] == (100, 107, 4096)
    assert side("pack", "check", pack.path).out.endswith("no problems\n")
