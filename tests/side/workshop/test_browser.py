"""Packs > Browse, and the Packs menu's recent few."""

import zipfile
from pathlib import Path

import pytest
from PIL import Image

from side_amiga.formats import ilbm
from side_amiga.packs.library import installing, listing
from side_amiga.packs.validate import problems_of
from side_amiga.scenes.menus.strip import packs_menu
from tests.side.configs import put
from tests.side.formats.test_cleaning import PRIVATE, SECRET
from tests.side.part_kit import save
from tests.side.playing import FADE
from tests.side.sheet_kit import SKY, good_sheet, with_entries
from tools.fuzz.targets.pack_zip import make_zip

OPEN_SKY = 620, 80
PINK, TEAL = (250, 100, 150), (0, 128, 128)


def files(sky, ini="", entries=()):
    sheet = ilbm.encode(with_entries(good_sheet(), {SKY: sky, **dict(entries)}))
    return {"tooltypes.ini": f"PICTURE=sheet.iff\n{ini}".encode(), "sheet.iff": sheet}


def folder(path, *arguments):
    for name, data in files(*arguments).items():
        put(Path(path, name), data)
    return Path(path).absolute()


def browsing(side, title=""):
    side.key("ctrl+b")
    while title and side.requester.selected.title != title:
        side.type(title[0])
    side.wait(2 * FADE)
    return side


def answer(side, text):
    side.type(text)
    side.key("return")
    side.wait(FADE)


def own():
    return [pack.title for pack in listing.list_packs() if not pack.bundled]


@pytest.fixture
def pink(home):
    return folder(home / "packs" / "pink", PINK, "NAME=Pink\nAUTHOR=Zoé\nVERSION=1.2\nDESCRIPTION=All rosy")


def test_the_selected_pack_shows_live_with_its_labels_and_is_kept_only_by_use(start, pink):
    side = browsing(start("COVER="), "Pink")
    assert side.color_at(*OPEN_SKY) == PINK and all(map(side.shows, ("by Zoé", "1.2", "All rosy")))
    side.press("Close")
    assert side.settings.pack is None
    browsing(side, "Pink")
    side.pad("a")
    assert not side.ui.requesters and start().settings.pack.name == "Pink"


def test_a_broken_pack_spoils_only_its_own_row(start, pink, home):
    put(home / "packs" / "oops.zip", b"PK\3\4")
    (folder(home / "packs" / "half", TEAL) / "sheet.iff").write_bytes(b"FORM")
    side = browsing(start("COVER="), "oops")
    assert side.shows("broken") and side.shows("oops.zip")
    side.press("Use")
    side.key("up")
    side.wait(FADE)
    assert side.shows("sheet.iff") and side.settings.pack is None
    side.key("end")
    side.wait(FADE)
    assert side.color_at(*OPEN_SKY) == PINK


def test_with_many_packs_only_those_in_view_are_opened_and_the_menu_lists_the_recent(
    start, home, monkeypatch
):
    for number in range(40):
        put(home / "packs" / f"{number:02}" / "tooltypes.ini", f"NAME=Z{number}")
    side, opened, real = start("COVER="), set(), listing.open_pack
    monkeypatch.setattr(listing, "open_pack", lambda path, *rest: opened.add(path) or real(path, *rest))
    browsing(side)
    assert len(opened) <= 16
    side.key("escape")
    browsing(side, "Z0").press("Use")
    side.pick("Packs", "No Pack")
    titles = [item.label for item in packs_menu(start().context) if item.checked is not None]
    assert len(titles) == 9 and "Z0" in titles


def test_duplicate_rename_and_delete(start, trash):
    side = browsing(start("COVER="), "Aurora")
    side.press("Delete...")  # ghosted for a bundled pack
    side.press("Duplicate...")
    answer(side, "Nuit")
    side.press("Rename...")
    answer(side, "Nuit d'été")
    assert own() == ["Nuit d'été"]
    side.press("Use")
    browsing(side).press("Delete...")
    side.key("return")  # on Cancel, where a slip lands
    side.press("Delete...")
    side.press("Delete")
    side.press("Close")
    assert own() == [] and (trash / "0-nuit" / "sheet.iff").exists()
    side = start()
    assert side.settings.pack is None and side.warnings == []


@pytest.mark.parametrize(("choice", "titles"), [("Replace", ["Pink"]), ("Keep Both", ["Pink", "Pink 2"])])
def test_importing_a_newer_copy_asks(start, pink, choice, titles):
    put("pink (1).zip", make_zip(files(TEAL, "NAME=Pink\nVERSION=2")))
    side = browsing(start("COVER="))
    side.press("Import...")
    answer(side, "pink (1).zip")
    assert side.shows("Yours is version 1.2, and this is version 2.")
    side.press(choice)
    assert own() == titles and side.color_at(*OPEN_SKY) == TEAL


def test_share_offers_to_fix_and_asks_before_replacing_a_file(start, home):
    path = folder(home / "packs" / "red", PINK, "NAME=Red", {9: (200, 0, 0)})
    put("Red.zip", "precious")
    side = browsing(start("COVER=", "LANGUAGE=en"), "Red")
    side.press("Share...")
    side.press("Fix")
    side.press("Save...")
    side.key("return")
    assert problems_of(str(path)) == [] and Path("Red.zip").read_text() == "precious"
    side.press("Replace")
    with zipfile.ZipFile("Red.zip") as archive:
        assert archive.namelist() == ["preview.png", "sheet.iff", "tooltypes.ini"]


def test_sharing_leaves_the_language_alone(start, pink):
    side = browsing(start("COVER=", "LANGUAGE=fr"))
    side.context.preview(pink)
    side.press("Fermer" if side.shows("Fermer") else pytest.fail("it fell back to English"))


def test_show_folder_opens_the_packs_own_or_where_the_players_go(start, home, launched):
    side = browsing(start("COVER="))
    side.press("Show Folder")
    work = installing.keep(folder("work", PINK))
    side.key("up", "up", "end")
    side.press("Show Folder")
    assert launched == [home / "packs", work.path]


def test_return_never_trashes_a_pack_for_a_strangers_of_the_same_name(start, pink):
    side = start("COVER=")
    side.drop(put("gift.zip", make_zip(files(TEAL, "NAME=Pink\nAUTHOR=Friend"))))
    side.wait(FADE)
    side.press("Keep")
    assert side.shows("by Friend, and yours is not") and side.shows("to the trash")
    side.key("return")
    assert pink.exists() and sorted(own()) == ["Pink", "Pink 2"]


def shared_by(side):
    side.press("Save...")
    side.key("return")
    with zipfile.ZipFile("Pink.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def tick(side, row):
    side.click(*side.requester.list.rows()[row].move(side.requester.rect.topleft).center)


@pytest.fixture
def sharing(start, pink):
    put(pink / "taxes.png", PRIVATE["PNG"]())
    put(pink / "README.txt", "hello")
    side = browsing(start("COVER="), "Pink")
    side.press("Share...")
    return side


def test_share_lists_what_will_go_and_what_stays_behind(sharing):
    assert all(map(sharing.shows, ["README.txt", "sheet.iff", "taxes.png", "will go: 4", "behind: 1"]))


def test_share_sends_no_unused_file_unasked(sharing):
    assert list(shared_by(sharing)) == ["README.txt", "preview.png", "sheet.iff", "tooltypes.ini"]


def test_a_file_that_is_ticked_goes_cleaned(sharing):
    tick(sharing, 4)
    assert SECRET not in shared_by(sharing)["taxes.png"]


def test_a_file_can_be_ticked_by_gamepad(sharing):
    sharing.pad(*["up"] * 3, *["down"] * 4, "a")
    assert sharing.shows("will go: 5")


def test_a_file_that_is_ticked_may_go_as_it_is(sharing, pink):
    tick(sharing, 4)
    sharing.key("tab", "space")
    assert shared_by(sharing)["taxes.png"] == (pink / "taxes.png").read_bytes()


def test_a_file_that_the_pack_needs_cannot_be_unticked(sharing):
    tick(sharing, 2)
    assert "sheet.iff" in shared_by(sharing)


def test_share_offers_to_send_the_palette_that_was_chosen_from_the_menu(start, pink):
    side = start("COVER=", pack="pink")
    side.key("f8")
    browsing(side, "Pink").press("Share...")
    side.press("Yes")
    assert b"PALETTE=gameboy" in shared_by(side)["tooltypes.ini"]


def test_a_deleted_packs_palette_does_not_pass_to_the_next_of_its_name(start, pink):
    side = start("COVER=", pack="pink")
    side.key("f8")
    browsing(side, "Pink").press("Delete...")
    side.press("Delete")
    folder(pink, TEAL)
    assert not start(pack="pink").session.loaded.colors


def test_over_a_game_the_browser_shows_the_blocks_that_it_hides(start):
    assert browsing(start(play=True)).blocks(196, 62, 1, 1) == ["1"]


def test_share_asks_too_if_the_packs_own_palette_is_turned_off(start, home):
    folder(home / "packs" / "green", PINK, "PALETTE=gameboy")
    side = start("COVER=", pack="green")
    side.key("f7")
    browsing(side, "green").press("Share...")
    side.press("Yes")
    assert "PALETTE" not in (home / "packs" / "green" / "tooltypes.ini").read_text()


def test_the_copy_that_is_edited_keeps_the_palette_that_was_shown(start):
    side = start("COVER=", pack="aurora")
    side.key("f8", "ctrl+d", "return")
    assert side.settings.pack.name == "Aurora 2" and len(side.session.loaded.colors) == 4


def test_share_offers_to_start_the_friend_in_the_variant_that_was_chosen(start, pink):
    save(pink / "variants/night.png", Image.new("RGB", (1, 2), PINK))
    side = start("COVER=", pack="pink")
    side.session.choose_for_pack("VARIANT", "night")
    side.step()
    browsing(side, "Pink").press("Share...")
    side.press("Yes")
    assert b"VARIANT=variants/night.png" in shared_by(side)["tooltypes.ini"]
