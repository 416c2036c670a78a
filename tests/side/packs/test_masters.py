"""A save of the file that was chosen or dropped refreshes the pack's copy of it."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from side_amiga.formats import pictures
from side_amiga.formats.picture import Picture
from side_amiga.packs import changes, history, masters
from side_amiga.packs.editable import EditablePack
from side_amiga.packs.pack import open_pack
from tests.side.configs import make_pack, put
from tests.side.killing import killed_at_each_step
from tools.fuzz.targets import masters as fuzzed

COPY = Path("mine/sky.png")


def picture(width):
    return pictures.encode_png(
        Picture(width, 8, bytes(range(width)) * 8, tuple((n, n, n) for n in range(99)))
    )


def refresh(warn=pytest.fail):
    return masters.refresh(open_pack(Path("mine"), pytest.fail), warn)


@pytest.fixture
def master():
    path = put("art/sky.png", picture(8))
    EditablePack(make_pack("mine")).set({"BACKGROUND": path})
    return path


def test_each_save_of_the_master_refreshes_the_copy(master):
    for width in (20, 40):
        master.write_bytes(picture(width))
        assert refresh() == [master]
        assert COPY.read_bytes() == picture(width)


def test_a_refresh_loses_no_file_wherever_it_is_killed(master):
    master.write_bytes(picture(20))
    with killed_at_each_step("mine"):
        refresh()


def test_the_pack_does_not_name_the_master(master):
    assert not any(b"art" in path.read_bytes() for path in Path("mine").iterdir())


@pytest.fixture
def cells():
    cells = [put(f"gems/{number}.png", picture(8)) for number in (1, 2)]
    EditablePack(make_pack("mine")).set({"BLOCKS": cells[0].parent})
    return cells


def sprites():
    return sorted(path.name for path in Path("mine/gems").iterdir())


def test_a_picture_added_to_a_chosen_folder_is_copied_and_followed(cells):
    put("gems/invoice.pdf", "%PDF")
    for width in (20, 40):
        added = put("gems/3.png", picture(width))
        assert refresh() == [added]
    assert sprites() == ["1.png", "2.png", "3.png"]
    assert Path("mine/gems/3.png").read_bytes() == picture(40)


def test_an_added_picture_that_undo_took_out_stays_out(cells):
    put("gems/3.png", picture(20))
    refresh()
    changes.undo(history.last_to_undo(Path("mine")))
    refresh()
    assert sprites() == ["1.png", "2.png"]


def test_another_pack_in_the_same_place_gets_no_added_picture(cells):
    for cell in cells:
        put(f"mine/gems/{cell.name}", picture(30))
    put("gems/3.png", picture(20))
    refresh()
    assert sprites() == ["1.png", "2.png"]


def test_a_renamed_picture_is_not_added_again(cells):
    cells[0].rename("gems/ruby.png")
    refresh()
    assert sprites() == ["1.png", "2.png"]


def test_a_half_saved_new_picture_is_watched_and_not_copied(cells):
    added = put("gems/3.png", picture(20)[:60])
    refresh(lambda _warning: None)
    assert sprites() == ["1.png", "2.png"]
    assert added in masters.to_watch(open_pack(Path("mine"), pytest.fail))


def test_a_picture_in_a_chosen_folder_has_a_master_too(cells):
    cells[1].write_bytes(picture(20))
    refresh()
    assert [Path("mine/gems", cell.name).read_bytes() for cell in cells] == [picture(8), picture(20)]


def test_a_copy_that_has_been_painted_on_stays(master):
    COPY.write_bytes(picture(30))
    master.write_bytes(picture(20))
    warnings = []
    refresh(warnings.append)
    assert COPY.read_bytes() == picture(30)
    assert ["changed too" in warning for warning in warnings] == [True]


def test_a_half_saved_master_is_not_copied(master):
    master.write_bytes(picture(20)[:60])
    warnings = []
    refresh(warnings.append)
    assert COPY.read_bytes() == picture(8)
    assert warnings[0].startswith(str(master))


def test_a_master_that_has_gone_leaves_the_copy(master):
    master.unlink()
    assert refresh() == []


def test_an_undone_refresh_stays_undone_until_the_next_save(master):
    master.write_bytes(picture(20))
    refresh()
    changes.undo(history.last_to_undo(Path("mine")))
    assert refresh() == []
    master.write_bytes(picture(40))
    assert refresh() == [master]


def test_the_frozen_list_opens():
    known = masters.decode((Path(__file__).parents[2] / "frozen" / "masters-1.json").read_bytes())
    assert [master.path for master in known.values()] == [Path("/home/you/art/décor/sky.png")]


def test_a_later_versions_list_is_left_as_it_is(home):
    later = put(home / "masters.json", '{"format": "side-masters", "version": 2}')
    EditablePack(make_pack("mine")).set({"BACKGROUND": put("sky.png", picture(8))})
    assert later.read_text().endswith("2}")


@given(st.integers(0, 200), st.binary(max_size=3))
def test_what_is_read_of_a_damaged_list_can_be_written_again(position, noise):
    data = fuzzed.seeds()[0]
    fuzzed.run(data[:position] + noise + data[position + 1 :])
