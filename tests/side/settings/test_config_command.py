"""`side config`, `side config init`, and the options that other commands share with them."""

import json
from pathlib import Path

import pytest

from side_amiga.cli.common import Parser
from side_amiga.cli.options import add_options, read_options
from side_amiga.store.preferences import Preferences
from side_amiga.tooltypes.recipe import RECIPE_KEYS
from tests.side.configs import make_pack, put


def test_json_is_each_name_and_its_value(side, tmp_path):
    put("tooltypes.ini", "SCREEN_MODE=$a9000\nSONG_GAME=song.med")
    pack = make_pack("neon")
    ran = side("config", "colors=5", "--json", "FULLSCREEN", "--pack", "neon")
    assert (ran.status, ran.err) == (0, "")
    assert json.loads(ran.out) == {
        **dict.fromkeys(
            ("COVER", "SONG_START", "SOUND_LINE", "SOUND_LOST", "SOUND_NEW", "SOUND_PUSH", "SCALE")
        ),
        **dict.fromkeys(("FRAMES", "MUSIC", "SFX", "FULLSCREEN", "SCANLINES", "FLASHES"), True),
        **{"PICTURE": str(pack / "sheet.iff"), "SONG_GAME": str(tmp_path / "song.med"), "PACK": str(pack)},
        **{"WELL": [256, 56], "STACK": [480, 88], "PANEL": [32, 56], "SCREEN_MODE": "A9000", "FIT": "FILL"},
        **{"COLORS": 5, "VOLUME": 80, "STEREO": 50, "LANGUAGE": "en"},
        **dict.fromkeys(("BACKGROUND", "BLOCKS", "EXPLOSION", "SHADE", "FONT", "HEADING_FONT")),
        **{"FRAME": None, "POINTER": None, "PALETTE": "NONE", "DITHER": "ORDERED", "MONITOR": "AUTO"},
        **{"CURVATURE": 35, "MASK": 40, "GLOW": 40, "BRIGHTNESS": 50, "CONTRAST": 50},
        **dict.fromkeys(key for keys in RECIPE_KEYS.values() for key in keys),
        **{"SOUND_WAVE": None, "SOUND_DANGER": None, "BOOT": True},
        **{"BORDER": True, "CASE": True, "VARIANT": "NONE", "CYCLING": "STEP"},
        **dict.fromkeys(("VARIANT_LATE", "VARIANT_DANGER", "VARIANT_WAVE")),
        **dict.fromkeys(("TEXT_COLOR", "LABEL_COLOR", "ACCENT_COLOR", "SHADE_COLOR")),
    }


def test_the_explosions_size_is_a_number_and_its_switch_a_boolean(side):
    values = json.loads(side("config", "--json", "EXPLOSION_SIZE=200%", "EXPLOSION_EACH=no").out)
    assert values["EXPLOSION_SIZE"] == 200 and values["EXPLOSION_EACH"] is False
    assert json.loads(side("config", "--json", "EXPLOSION_EACH").out)["EXPLOSION_EACH"] is True


def test_the_report_says_where_each_came_from(side):
    memory = Preferences(pytest.fail)
    memory.choose("SFX", "NO")
    put("tooltypes.ini", "\nWELL=1,2")
    lines = {" ".join(line.split()) for line in side("config", "COLORS=6").out.splitlines()}
    assert lines >= {
        "WELL=1,2 ; tooltypes.ini, line 2",
        "SFX=NO ; remembered menu choice",
        "COLORS=6 ; command line",
        "MUSIC=YES ; default",
    }


def test_the_report_is_itself_a_tooltypes_file(side):
    put("saved.ini", side("config", "COLORS=6", "SCALE=2").out)
    assert side("config", "--json", "--tooltypes", "saved.ini") == side(
        "config", "--json", "COLORS=6", "SCALE=2"
    )


def test_looking_leaves_nothing_behind(side, home):
    assert side("config", "COLORS=6").status == 0
    assert not home.exists()


def test_warnings_and_errors_go_to_stderr_as_plain_text(side):
    put("tooltypes.ini", "VOLUMEN=1\nFIT=\x1b[2J")
    status, out, err = side("config")
    assert status == 1
    assert "FIT=FILL" in out
    assert "did you mean VOLUME?" in err
    assert "line 2: FIT=\\x1b[2J is not allowed" in err


@pytest.mark.parametrize(
    ("argument", "status"), [("COLORS=9", 1), ("COLOURS=5", 0), ("colors", 2), ("--js", 2)]
)
def test_exit_status(side, argument, status):
    ran = side("config", argument)
    assert ran.status == status
    assert argument.split("=")[0] in ran.err


def test_init_writes_a_file_that_changes_nothing_until_it_is_edited(side, home):
    before = side("config", "--json")
    assert str(home / "tooltypes.ini") in side("config", "init").out
    assert side("config", "--json") == before
    mine = put(home / "tooltypes.ini", "COLORS=6")
    assert (side("config", "init").status, mine.read_text()) == (1, "COLORS=6")
    assert side("config", "init", "--force").status == 0
    assert side("config", "--json") == before


def test_init_says_when_another_file_comes_first(side):
    assert str(put("tooltypes.ini", "")) in side("config", "init").err


@pytest.mark.parametrize(
    ("line", "out", "tooltypes", "arguments"),
    [
        ("A=1 out.png --json B=2", "out.png", None, ("A=1", "B=2")),
        ("--tooltypes a=b.ini music out.png", "out.png", Path("a=b.ini"), ("music",)),
        ("A=1 -- b=c.png", "b=c.png", None, ("A=1",)),
        ("shots/b=c.png", "shots/b=c.png", None, ()),
    ],
)
def test_tooltypes_may_stand_anywhere(line, out, tooltypes, arguments):
    parser = Parser("side")
    parser.add_argument("out")
    parser.add_json()
    add_options(parser)
    parsed, options = read_options(parser, line.split())
    assert (parsed.out, options) == (out, (tooltypes, None, arguments))
