"""Packs in the running game: the menu, drops, live reload and cycling."""

import json
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import pygame
import pytest
from PIL import Image

from side_amiga.base import files
from side_amiga.base.errors import Remedy
from side_amiga.base.files import read_asset
from side_amiga.cli import main
from side_amiga.formats import ilbm
from side_amiga.formats.colors import Cycle
from side_amiga.intuition.requesters.requester import Message
from side_amiga.packs.library.listing import list_packs
from side_amiga.rules import replay
from side_amiga.scenes.screens.cover import Cover
from side_amiga.session import Trial
from tests.side.playing import FADE
from tests.side.sheet_kit import SKY, good_sheet, with_entries

SECOND = 50
OPEN_SKY = 620, 120
GREY, PINK, TEAL = (70, 70, 70), (250, 100, 150), (0, 128, 128)


def sheet(sky):
    return ilbm.encode(with_entries(good_sheet(), {SKY: sky}))


def save(path, data):
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_bytes(data)
    return Path(path).absolute()


def own_packs():
    return [pack.title for pack in list_packs() if not pack.bundled]


@pytest.fixture
def painting(start):
    """A game on the user's own sheet, by the manual's recipe."""
    save("mine.iff", sheet(GREY))
    save("tooltypes.ini", b"PICTURE=mine.iff\n")
    side = start(play=True)
    side.push(0, 1)
    side.key("p")
    return side


@pytest.mark.parametrize("by_rename", [False, True])
def test_a_save_shows_within_a_second_and_the_game_is_untouched(painting, by_rename):
    before = replay.record(painting.game)
    save("new.iff" if by_rename else "mine.iff", sheet(PINK)).replace("mine.iff")
    painting.wait(SECOND)
    assert painting.color_at(*OPEN_SKY) == PINK and replay.record(painting.game) == before


@pytest.mark.parametrize(
    ("name", "broken"),
    [
        ("mine.iff", sheet(PINK)[:900]),
        ("mine.iff", b""),
        ("tooltypes.ini", b""),
        ("tooltypes.ini", b"PICTURE=mine.iff\nWELL=1"),
        ("tooltypes.ini", b"PICTURE=min"),
    ],
    ids=["half a sheet", "empty sheet", "empty ini", "half a value", "half a name"],
)
def test_a_broken_save_leaves_the_last_good_one_up_with_a_message(painting, name, broken):
    good = Path(name).read_bytes()
    save(name, broken)
    painting.wait(SECOND)
    assert painting.color_at(*OPEN_SKY) == GREY
    assert len(painting.warnings) == 1 and painting.ui.notices.texts == painting.warnings
    save(name, good)
    save("mine.iff", sheet(TEAL))
    painting.wait(SECOND)
    assert painting.color_at(*OPEN_SKY) == TEAL and painting.ui.notices.texts == []


def test_a_file_that_the_tooltypes_come_to_name_is_watched_even_before_it_exists(painting):
    save("tooltypes.ini", b"PICTURE=later.iff\nPANEL=8,8\n")
    painting.wait(SECOND)
    save("later.iff", sheet(PINK))
    painting.wait(SECOND)
    assert painting.color_at(*OPEN_SKY) == PINK and painting.theme.panel.topleft == (8, 8)


@contextmanager
def saving_behind_each_read(name, content):
    """The worst timing. Yields the numbers that `content` was called with: the last one is on the disk."""
    saves, make = [], files.Asset

    def read(path, data):
        if Path(path) == Path(name).absolute():
            saves.append(len(saves) + 1)
            save(name, content(saves[-1]) + b"\n" * saves[-1])  # a new size, as the time may be the same
        return make(path, data)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(files, "Asset", read)
        yield saves


@pytest.mark.parametrize("name", ["art/sheet.iff", "art/tooltypes.ini"])
@pytest.mark.parametrize("during", ["the start", "a switch", "a reload"])
def test_a_save_while_a_file_is_first_loaded_is_not_missed(start, during, name):
    for shade in range(9):
        save(f"art/{shade}.iff", sheet((shade, 99, 99)))
    save("art/sheet.iff", sheet(GREY))
    save("art/tooltypes.ini", b"PICTURE=sheet.iff")
    side = start(play=True)
    content = (lambda n: sheet((n, 99, 99))) if name.endswith("iff") else (lambda n: b"PICTURE=%d.iff" % n)
    with saving_behind_each_read(name, content) as saves:
        if during == "the start":
            side = start(play=True, pack="art")
        elif during == "a switch":
            side.session.try_out(Trial("test", {"PACK": "art"}))
            side.step()
        else:
            save("tooltypes.ini", b"PACK=art")
            side.until(lambda: saves)
    side.wait(SECOND)
    assert side.color_at(*OPEN_SKY) == (saves[-1], 99, 99)


def test_a_pack_that_is_named_first_and_made_later_is_followed_until_it_works(painting):
    save("tooltypes.ini", b"PACK=later\n")
    painting.wait(2 * SECOND)
    save("later/tooltypes.ini", b"PICTURE=sheet.iff\nWELL=1\n")
    save("later/sheet.iff", sheet(PINK))
    painting.wait(2 * SECOND)
    missing, broken = painting.warnings
    assert "no such pack" in missing and "WELL" in broken and painting.color_at(*OPEN_SKY) == GREY
    save("later/tooltypes.ini", b"PICTURE=sheet.iff\n")
    painting.wait(SECOND)
    assert painting.color_at(*OPEN_SKY) == PINK and painting.ui.notices.texts == []


def test_nothing_is_reloaded_while_nothing_is_saved(painting):
    painting.wait(3 * SECOND)
    assert painting.session.loads == 1


def test_the_cover_reloads_too(start):
    save("cover.iff", sheet(GREY))
    side = start("COVER=cover.iff")
    save("cover.iff", sheet(PINK))
    side.wait(SECOND)
    assert isinstance(side.scene, Cover) and side.color_at(320, 100) == PINK


def test_a_bad_cover_song_or_sample_is_a_warning_and_the_game_plays(start):
    save("junk", b"junk")
    side = start("COVER=junk", "SONG_GAME=gone", "SOUND_PUSH=junk", play=True)
    side.push(0)
    assert len(side.warnings) == 3 and side.ui.notices.texts == side.warnings
    assert side.game.state.score == 1


def test_the_packs_menu_switches_at_once_and_is_remembered(start):
    side = start(play=True)
    plain = side.pixels()
    title = next(pack.title for pack in list_packs() if pack.name == "contrast")
    side.pick("Packs", title)
    assert side.pixels()[:6400] != plain[:6400]
    side = start(play=True)
    assert side.settings.pack.name == title
    side.pick("Packs", "No Pack")
    assert side.pixels()[:6400] == plain[:6400] and start().settings.pack is None


def test_a_remembered_pack_that_has_broken_does_not_stop_the_start(start, home):
    side = start()
    side.drop(save("sky.iff", sheet(PINK)))
    side.press("Keep")
    side.press("OK")
    next(home.glob("packs/*/*.iff")).write_bytes(sheet(PINK)[:900])
    side = start()
    assert side.settings.pack is None and "without the remembered pack" in side.warnings[-1]


def test_a_dropped_sheet_is_tried_and_followed_but_kept_only_when_asked(start):
    side = start()
    side.drop(save("sky.iff", sheet(PINK)))
    side.wait(FADE)
    side.press("Not now")
    save("sky.iff", sheet(TEAL))
    side.wait(SECOND)
    assert side.color_at(632, 120) == TEAL and own_packs() == []
    side.pick("Packs", "Keep")
    side.press("OK")
    Path("sky.iff").unlink()
    assert own_packs() == ["sky"] and start(play=True).color_at(*OPEN_SKY) == TEAL


def test_a_dropped_palette_remaps_and_can_be_undone_or_kept(start):
    greens = [(15, 56, 15), (48, 98, 48), (139, 172, 15), (155, 188, 15)]
    palette = save("greens.hex", b"".join(b"%02x%02x%02x\n" % green for green in greens))
    side = start(play=True)
    plain = side.color_at(*OPEN_SKY)
    side.drop(palette)
    assert side.color_at(*OPEN_SKY) in greens
    side.press("Undo")
    assert side.color_at(*OPEN_SKY) == plain
    side.drop(palette)
    side.press("Keep")
    assert start(play=True).color_at(*OPEN_SKY) in greens


def test_a_dropped_file_that_is_neither_changes_nothing(painting):
    painting.drop(save("letter.txt", b"Dear all,"))
    assert "letter.txt" in painting.warnings[0] and painting.shows("OK")
    painting.key("escape")
    assert painting.color_at(*OPEN_SKY) == GREY


@pytest.mark.parametrize(("flashes", "seen"), [("YES", {GREY, PINK}), ("NO", {GREY})])
def test_colours_cycle_but_not_for_those_who_turned_flashes_off(start, flashes, seen):
    picture = with_entries(good_sheet(cycles=(Cycle(SKY, SKY + 1, 1365),)), {SKY + 1: PINK})
    save("mine.iff", ilbm.encode(picture))
    side = start("PICTURE=mine.iff", f"FLASHES={flashes}", play=True)
    assert {side.wait(5) or side.color_at(*OPEN_SKY) for _ in range(8)} == seen


def test_f12_saves_what_the_window_shows_under_a_new_name(painting, home):
    painting.key("f12", "f12")
    first, _second = sorted(home.glob("screenshots/side-???.png"))
    picture = pygame.image.load(first)
    assert picture.get_size() == (640, 512) and picture.get_at((620, 256))[:3] == GREY


def test_a_dropped_photo_becomes_the_background_under_the_same_blocks(start):
    photo = Image.new("RGB", (2000, 1500), TEAL)
    photo.paste(PINK, (1500, 0, 2000, 1500))
    photo.save("beach.png")
    side = start()
    side.drop(Path("beach.png"))
    side.wait(FADE)
    side.press("Keep")
    side.press("OK")
    assert own_packs() == ["beach"] and side.warnings == []
    side = start(play=True)
    assert side.color_at(*OPEN_SKY) == PINK and side.stack() == "1"
    assert start("PICTURE=beach.png").warnings[0].remedy is Remedy.BUILD


def test_a_kept_drop_leaves_the_tooltypes_in_charge_of_the_rest(start):
    Image.new("RGB", (800, 600), TEAL).save("sea.jpg")
    side = start(play=True)
    side.drop(Path("sea.jpg"))
    side.press("Keep")
    side.press("OK")
    save("tooltypes.ini", b"WELL=240,56\n")
    settings = start().settings
    assert settings.pack and (settings.well, settings.song_game) == ((240, 56), None)


def test_a_pack_that_will_give_way_to_picture_says_so(painting):
    painting.pick("Packs", "Aurora")
    assert "PACK=aurora" in painting.warnings[0]


def test_config_reports_the_palette_that_the_game_remembers(start, capsys):
    start("COVER=").key("f8")
    assert main(["config", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["PALETTE"] == "gameboy"


def test_any_button_whose_work_fails_says_why(start):
    side = start("COVER=")
    side.ui.ask(Message("Side", "Read it?", [("Read", partial(read_asset, Path("gone.png")))]))
    side.wait(FADE)
    side.press("Read")
    assert side.shows("gone.png: no such file")
