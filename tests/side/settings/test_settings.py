"""Which file is used, which source wins, and what the live reloader is told."""

from pathlib import Path

import pytest

from side_amiga.base.errors import SideError
from side_amiga.base.folders import bundled_data, bundled_root
from side_amiga.settings import Origin
from side_amiga.settings.loading import check_reload
from side_amiga.tooltypes.keys import SETTINGS
from tests.side.configs import ini, load, make_pack, put
from tools.fuzz.targets.icon import make_icon

BUNDLED_SHEET = str(bundled_data() / "gfx" / "sheet.iff")


def test_an_empty_file_gives_the_defaults():
    settings = ini("")
    assert settings.picture.name == BUNDLED_SHEET
    assert (settings.well, settings.stack, settings.panel) == ((256, 56), (480, 88), (32, 56))
    assert (settings.colors, settings.volume, settings.stereo, settings.fit) == (4, 80, 50, "FILL")
    assert (settings.screen_mode.id, settings.language) == (0x8000, "en")
    on = [key for key in SETTINGS if settings.value(key) is True]
    assert on == ["FRAMES", "MUSIC", "SFX", "SCANLINES", "FLASHES", "BORDER", "CASE", "BOOT"]
    assert settings.origins == dict.fromkeys(SETTINGS, Origin.DEFAULT)


def test_one_file_is_used(home):
    assert load().tooltypes == bundled_root() / "tooltypes.ini"
    put(home / "tooltypes.ini", "VOLUME=1\nSTEREO=1")
    assert (load().volume, load().cover) == (1, None)
    put("Side.info", make_icon(["VOLUME=2"]))
    assert (load().volume, load().stereo) == (2, 50)
    put("tooltypes.ini", "VOLUME=3")
    assert load().volume == 3
    put("other/an-icon.ini", make_icon(["VOLUME=4"]))
    assert load(tooltypes="other/an-icon.ini").volume == 4


@pytest.mark.parametrize(("named", "cause"), [("gone.ini", "no such file"), (".", "holds no tooltypes.ini")])
def test_a_named_file_must_be_there(named, cause):
    with pytest.raises(SideError, match=cause):
        load(tooltypes=named)


def test_later_wins():
    def mode(*arguments, **more):
        settings = load(*arguments, remembered={"SCREEN_MODE": "29000"}, **more)
        return settings.screen_mode.tooltype, settings.places["SCREEN_MODE"]

    put("tooltypes.ini", "SCREEN_MODE=")
    assert mode() == ("29000", "remembered menu choice")
    file = put("tooltypes.ini", "SCREEN_MODE=39020")
    assert mode() == ("39020", f"{file}, line 1")
    assert mode("SCREEN_MODE=A9000") == ("A9000", "command line")
    assert mode("SCREEN_MODE=A9000", chosen={"SCREEN_MODE": "19000"}) == ("19000", "menu choice")
    assert mode("SCREEN_MODE=") == ("29000", "remembered menu choice")


def test_a_pack_comes_between_the_file_and_the_arguments():
    put("tooltypes.ini", "WELL=1,1\nSTACK=1,1\nPANEL=1,1\nCOVER=mine.iff\nSONG_GAME=mine.med")
    pack = make_pack("neon", "PICTURE=sheet.iff\nSTACK=2,2\nPANEL=2,2\nCOVER=")
    settings = load("PANEL=3,3", "SONG_GAME=", pack="neon")
    assert (settings.well, settings.stack, settings.panel) == ((1, 1), (2, 2), (3, 3))
    assert (Path(settings.cover.name).name, settings.song_game) == ("mine.iff", None)
    assert settings.picture.read().data == b"sheet of neon"
    assert settings.places["STACK"] == f"{pack / 'tooltypes.ini'}, line 2"


def test_a_pack_chosen_from_the_menu_beats_the_arguments():
    pack = make_pack("neon")
    assert load("PICTURE=mine.iff", chosen={"PACK": str(pack)}).picture.read().data == b"sheet of neon"
    assert load(pack="neon", chosen={"PACK": ""}).pack is None


def test_a_remembered_pack_applies_only_to_the_bundled_sheet(home):
    make_pack(home / "packs" / "neon", "PICTURE=sheet.iff\nWELL=2,2")
    remembered = {"PACK": "neon"}
    assert load(remembered=remembered).well == (2, 2)
    assert load("PICTURE=mine.iff", remembered=remembered).pack is None
    assert load("PACK=None", remembered=remembered).pack is None
    assert ini("PICTURE=BUNDLED:gfx/sheet.iff", remembered=remembered).pack.name == "neon"
    settings = ini("PICTURE=mine.iff", remembered=remembered)
    assert (settings.pack, settings.well, Path(settings.picture.name).name) == (None, (256, 56), "mine.iff")
    assert ini("PICTURE=mine.iff\nPACK=neon").well == (2, 2)


def test_the_menu_means_the_listed_pack_and_the_command_line_the_nearer(home):
    listed, near = make_pack(home / "packs" / "neon"), make_pack("neon")
    assert load(remembered={"PACK": "neon"}).pack.path == load(chosen={"PACK": "neon"}).pack.path == listed
    assert load(pack="neon").pack.path == near


def test_the_files_pack_is_found_from_the_file():
    pack = make_pack("games/packs/neon")
    put("games/tooltypes.ini", "PACK=PROGDIR:Packs/NEON")
    assert load(tooltypes="games").pack.path.samefile(pack)


def test_a_pack_on_the_command_line_must_be_there():
    with pytest.raises(SideError, match="command line: gone: no such pack"):
        load(pack="gone")


def test_a_missing_pack_in_the_file_is_a_bad_value():
    settings = ini("PACK=gone", warnings=[])
    assert settings.pack is None
    assert "tooltypes.ini, line 1: gone: no such pack" in settings.bad_values[0]


@pytest.mark.parametrize("pack", ["deleted", "reaching-out", "no-sheet"])
def test_nothing_remembered_stops_the_start(pack, home):
    make_pack(home / "packs" / "reaching-out", "COVER=../x.iff")
    make_pack(home / "packs" / "no-sheet", "PICTURE=gone.iff")
    warnings = []
    settings = load(remembered={"PACK": pack, "COLORS": "9", "SFX": "NO", "LATER": "1"}, warnings=warnings)
    assert (settings.pack, settings.colors, settings.sfx) == (None, 4, False)
    assert (settings.picture.name, settings.places["PACK"]) == (BUNDLED_SHEET, "default")
    assert len(warnings) == 2
    assert pack in warnings[1]


def test_every_file_that_matters_is_watched(home, tmp_path):
    used = put(home / "tooltypes.ini", "COVER=gfx/gone.iff\nSONG_GAME=song")
    song, pack = put(home / "SONG"), make_pack("neon")
    watched = set(load(pack="neon").watched)
    assert {used, home / "gfx" / "gone.iff", pack / "tooltypes.ini", pack / "sheet.iff"} <= watched
    assert any(path.exists() and path.samefile(song) for path in watched)
    assert tmp_path / "tooltypes.ini" in watched  # it would take over


@pytest.mark.parametrize("half_saved", [b"", b"\xef\xbb\xbf", b"\xff\xfe", bytes(100), None])
def test_a_file_caught_in_the_middle_of_a_save(half_saved):
    before = ini("COLORS=5")
    if half_saved is None:
        before.tooltypes.unlink()
    else:
        before.tooltypes.write_bytes(half_saved)
    with pytest.raises(SideError, match=r"tooltypes\.ini: "):
        check_reload(before, load())


@pytest.mark.parametrize("half_saved", ["", "WELL=1"])
def test_a_remembered_pack_caught_in_the_middle_of_a_save(half_saved):
    remembered = {"PACK": str(make_pack("neon"))}
    before = load(remembered=remembered)
    put("neon/tooltypes.ini", half_saved)
    with pytest.raises(SideError, match=r"neon.tooltypes\.ini"):
        check_reload(before, load(remembered=remembered, warnings=[]))


def test_whole_saves_pass():
    saves = [load(), ini("COLORS=5"), ini("; nothing but a comment")]
    assert [check_reload(*pair) for pair in (saves[:2], saves[1:], (ini(""), ini("")))] == [None] * 3


@pytest.mark.parametrize("line", ["SHADE=101", "GLOW=much", "MONITOR=LCD", "CASE=beige", "DITHER", "VERSION"])
def test_a_bad_value_under_a_newer_key_is_a_warning(line):
    warnings = []
    settings = ini(f"{line}\nCOLORS=5", warnings=warnings)
    assert len(warnings) == 1
    assert f"line 1: {line} is not allowed" in warnings[0]
    assert (settings.colors, settings.shade, settings.glow, settings.monitor) == (5, None, 40, "AUTO")


def test_a_picture_drops_the_parts_of_earlier_sources():
    put("tooltypes.ini", "BACKGROUND=a.png\nSHADE=5\nFONT=a.ttf")
    make_pack("p", "PICTURE=sheet.iff\nBLOCKS=sheet.iff")
    packed = load(pack="p")
    assert (packed.background, packed.shade, Path(packed.font.name).name) == (None, None, "a.ttf")
    assert Path(packed.blocks.name).name == "sheet.iff"
    assert load("PICTURE=b.iff", pack="p").blocks is None
    assert load("PICTURE=").shade == 5


def test_a_remembered_pack_yields_to_the_players_own_parts():
    remembered = {"PACK": str(make_pack("p"))}
    assert ini("FONT=a.ttf", remembered=remembered).pack
    assert ini("BLOCKS=a.png", remembered=remembered).pack is None


@pytest.mark.parametrize(("text", "volume"), [("VOLUME=80", 80), ("", 30), ("VOLUME=79", 79)])
def test_any_volume_in_the_file_beats_a_remembered_one(text, volume):
    assert ini(text, remembered={"VOLUME": "30"}).volume == volume


def test_a_palette_is_a_file_before_it_is_a_name():
    assert (ini("PALETTE=ega").palette, ini("PALETTE=None").palette) == ("ega", "NONE")
    path = put("ega")
    assert ini("PALETTE=ega").palette.name == str(path)
