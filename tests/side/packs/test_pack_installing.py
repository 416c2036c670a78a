"""Replacing, linking, renaming and removing packs: nothing that the user made is destroyed."""

import json
import os
import shutil
import zipfile
from pathlib import Path

import pytest

from side_amiga.base.errors import SideError
from side_amiga.formats import ilbm, pictures
from side_amiga.packs.editable import EditablePack
from side_amiga.packs.library import installing, listing
from side_amiga.packs.writing import write_pack
from side_amiga.rules import replay
from side_amiga.rules.demo.player import demo_game
from side_amiga.store.scores import Scores
from tests.side.configs import load, make_pack, put
from tests.side.sheet_kit import good_sheet
from tools.fuzz.targets.pack_zip import make_zip

posix = pytest.mark.skipif(os.name != "posix", reason="needs file modes")


def playable(folder, ini=""):
    put(f"{folder}/sheet.iff", ilbm.encode(good_sheet()))
    return put(f"{folder}/tooltypes.ini", f"PICTURE=sheet.iff\n{ini}").parent


@pytest.fixture
def worked_on(home):
    """An installed folder in which its author works."""
    folder = playable(home / "packs" / "mine")
    put(folder / "sheet.xcf", "layers")
    put(folder / ".git" / "HEAD", "history")
    return folder


def test_force_sends_the_old_folder_whole_to_the_trash_and_says_so(side, worked_on, trash):
    put("mine.zip", make_zip({"tooltypes.ini": b"NAME=New"}))
    ran = side("pack", "install", "mine.zip", "--force")
    assert ran.status == 0 and f"Moved {worked_on} to the trash." in ran.out
    assert [(trash / "0-mine" / name).read_text() for name in ("sheet.xcf", ".git/HEAD")] == [
        "layers",
        "history",
    ]
    assert listing.named("mine").title == "New"


def test_a_pack_installed_over_itself_stays_as_it_is(side, worked_on, trash):
    assert side("pack", "install", worked_on, "--force").status == 0
    assert (worked_on / ".git" / "HEAD").exists() and not trash.exists()


def test_with_no_trash_the_old_pack_is_kept_in_the_history(side, worked_on, monkeypatch):
    def refuse(path):
        raise PermissionError(13, "no trash on this disk")

    monkeypatch.setattr("side_amiga.base.trash.send2trash", refuse)
    assert "Side has kept" in side("pack", "install", playable("mine"), "--force").out
    assert side("pack", "restore", "1").status == 0
    assert (worked_on / "sheet.xcf").read_text() == "layers"


def test_remove_takes_a_name_or_title_and_never_a_bundled_pack(side, worked_on, home, trash):
    playable(home / "packs" / "other", "NAME=Night Lights")
    put(home / "packs" / "broken.zip", b"PK\3\4")
    assert [side("pack", "remove", name).status for name in ("MINE", "night lights", "broken")] == [0, 0, 0]
    assert len(list(trash.iterdir())) == 3 and not list((home / "packs").iterdir())
    assert "bundled" in side("pack", "remove", "aurora").err
    assert "no such pack" in side("pack", "remove", playable("elsewhere")).err


def test_the_list_as_json(side, home):
    path = playable(home / "packs" / "neon", "NAME=Night Lights\nAUTHOR=Zoé")
    listed = json.loads(side("pack", "list", "--json").out)
    assert listed[-1] == {"name": "neon", "title": "Night Lights", "author": "Zoé", "path": str(path)}


def test_a_kept_folder_is_linked_and_loses_only_its_link(side, home, trash):
    work = make_pack("neon")
    listed = installing.keep(work)
    (work / "sheet.iff").write_bytes(b"repainted")
    assert listed.linked and load(remembered={"PACK": "neon"}).picture.read().data == b"repainted"
    assert not any(path.is_symlink() for path in home.rglob("*"))
    assert "link" in side("pack", "remove", "neon").out
    installing.keep(work)
    assert not installing.install(playable("new/neon"), force=True).linked
    assert (work / "sheet.iff").read_bytes() == b"repainted" and not trash.exists()


def test_the_frozen_link_opens(home):
    make_pack("work/décor", "NAME=Frozen")
    (home / "packs").mkdir(parents=True)
    shutil.copy(Path(__file__).parents[2] / "frozen" / "link-1.sidelink", home / "packs")
    assert listing.named("link-1").title == "Frozen"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"format": "side-link", "version": 2}', "newer version"),
        ('{"format": "side-link", "version": 1, "path": "gone"}', "no such file"),
        ('{"format": "side-link", "path": 7}', "damaged link"),
        ('{"format": "side-link", "path": "\\ud800"}', "damaged link"),
        ("[" * 9999, "damaged link"),
    ],
    ids=["newer", "gone", "wrong", "impossible", "deep"],
)
def test_a_bad_link_says_why(home, text, cause):
    assert cause in listing.describe(put(home / "packs" / "x.sidelink", text)).problem


def test_a_second_copy_replaces_the_first_or_gets_a_title_of_its_own(trash):
    one, two = (
        put(name, make_zip({"a/tooltypes.ini": b"NAME=Sea ; mine"})) for name in ("a.zip", "a (1).zip")
    )
    old = installing.keep(one)
    assert installing.namesake(two) == old
    assert installing.keep(two, replacing=old).name == "a" and (trash / "0-a.zip").exists()
    both = installing.keep(two)
    assert (both.path / "tooltypes.ini").read_text() == "NAME=Sea 2 ; mine\n"


def test_renaming_changes_the_title_and_not_the_name():
    zipped = installing.install(put("z.zip", make_zip({"README": b"hi", "in/tooltypes.ini": b"; mine\n"})))
    renamed = installing.rename(installing.rename(zipped, "First"), "Aurora")
    assert (renamed.name, renamed.title) == ("z", "Aurora 2") and (renamed.path / "README").exists()
    with pytest.raises(SideError, match="bundled"):
        installing.rename(listing.named("aurora"), "Mine")


def test_a_file_brought_into_a_pack_replaces_none_of_the_artists():
    pack = EditablePack(make_pack("neon", "; note\nFUTURE=1"))
    pack.set({"COVER": put("elsewhere/sheet.iff", "other")})
    pack.set({"SONG_GAME": put("neon/music/a.mod").absolute()})
    assert (pack.folder / "sheet.iff").read_text() == "sheet of neon"
    assert pack.ini.read_text().endswith("; note\nFUTURE=1\nCOVER=sheet-2.iff\nSONG_GAME=music/a.mod\n")


@posix
def test_force_keeps_a_private_file_private(worked_on):
    (worked_on / "sheet.iff").chmod(0o600)
    write_pack(worked_on, {"sheet.iff": b"new"}, force=True)
    assert (worked_on / "sheet.iff").stat().st_mode & 0o777 == 0o600
    installing.install(playable("mine"), force=True)
    assert (worked_on / "sheet.iff").stat().st_mode & 0o777 == 0o600


def test_what_killed_runs_left_is_swept_and_what_they_set_aside_is_put_back(home):
    left = [home / "packs" / f".side-{digit * 12}.part" for digit in "abc"]
    put(left[0] / "new" / "half")
    put(left[1] / "gone-0")
    put(left[2] / "old-files" / "lone.iff")
    for folder in left:
        os.utime(folder, (0, 0))
    installing.install(make_pack("neon"))
    assert sorted(path.name for path in (home / "packs").iterdir()) == ["lone.iff", "neon"]


def test_a_zip_keeps_the_authors_preview_and_renews_its_own(side):
    def preview():
        assert side("pack", "zip", "mine", "out.zip", "--force").status == 0
        with zipfile.ZipFile("out.zip") as archive:
            return archive.read("preview.png")

    playable("mine")
    first = preview()
    scores = Scores(pytest.fail)
    scores.add("Zoé", replay.record(demo_game(1, 4, 30)))
    scores.close()
    assert preview() == first and pictures.decode(first).width == 640  # with no best score in it
    put("mine/preview.png", first)
    playable("mine", "WELL=300,60")
    assert preview() != first
    put("mine/preview.png", b"the author's")
    assert preview() == b"the author's"


@pytest.mark.parametrize("name", ["reef", "aurora"])
def test_hiding_a_bundled_pack_needs_no_force(side, name):
    assert side("pack", "install", playable(name)).status == 0


def test_installing_a_second_pack_of_one_title_says_so(side):
    assert side("pack", "install", playable("neon", "NAME=Neon")).err == ""
    ran = side("pack", "install", playable("neon-v2", "NAME=Neon"))
    assert ran.status == 0 and "neon is called Neon too" in ran.err


@pytest.mark.parametrize("ini", ["tooltypes.ini", "tooltypes.ini.txt"])
@pytest.mark.parametrize("command", ["new --png", "new --parts", "build --shade 50 --png"])
def test_force_keeps_the_authors_lines(side, ini, command):
    playable("mine", "; my note\nAUTHOR=Me\nWELL=10,10").joinpath("tooltypes.ini").rename(f"mine/{ini}")
    assert side("pack", *command.split(), "mine", "--force").status == 0
    settings = load(pack="mine")
    assert (settings.pack.author, settings.well) == ("Me", (10, 10))
    assert not settings.picture.name.endswith(str(Path("mine", "sheet.iff")))
    assert "; my note" in Path("mine", ini).read_text()


def test_a_pack_made_again_keeps_its_shade_and_gets_a_guide_to_its_own_layout(side):
    playable("mine", "SHADE=40\nWELL=64,40")
    playable("other", "WELL=64,40")
    side("pack", "new", "mine", "--parts", "--force")
    side("pack", "new", "fresh", "--parts", "--from", "other")
    assert load(pack="mine").shade == 40
    assert Path("mine/guide.png").read_bytes() == Path("fresh/guide.png").read_bytes()
