import threading
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from side_amiga.base import limits
from side_amiga.base.errors import SideError
from side_amiga.rules import replay
from side_amiga.store.merge import Merge
from side_amiga.store.scores import Scores
from tests.side.scoring import FROZEN, long_game, record, score_file, scoring, table
from tools.fuzz.targets import sidescores

PAGE = 4096
COLUMNS = "id, colors, name, score, best_wave, date, seed, replay"


@pytest.fixture
def scores():
    return Scores(pytest.fail)


def merged(scores, path):
    merge = Merge(scores, path)
    progress = list(merge.steps())
    assert progress == sorted(progress)
    assert (progress[0] >= 0, progress[-1]) == (True, 1)
    return merge


def test_entries_come_with_their_dates_and_replays_and_the_other_file_is_untouched(scores):
    other = score_file(record("Bob", long_game()), record("Eve", scoring(1, colors=5)))
    before = other.read_bytes(), other.stat().st_mtime_ns
    scores.add("Ada", scoring(2))
    assert merged(scores, other).summary() == ["2 entries added."]
    bob, ada = scores.top(4)
    assert (bob.date, scores.replay(bob), ada.name) == ("1996-05-01", long_game(), "Ada")
    assert table(scores, 5) == [("Eve", 1)]
    assert (other.read_bytes(), other.stat().st_mtime_ns) == before
    assert list(Path().glob("other*")) == [other]


def test_merging_twice_adds_nothing(scores):
    assert merged(scores, FROZEN / "scores-1.sidescores").summary() == ["3 entries added."]
    before = scores.path.read_bytes()
    for again in (FROZEN / "scores-1.sidescores", scores.path):
        assert merged(scores, again).summary() == ["3 entries were already here."]
    assert scores.path.read_bytes() == before


@pytest.mark.parametrize(("mine", "theirs"), [(1, 3), (3, 1), (2, 2)])
def test_a_friend_of_the_same_name_joins_my_entry_and_does_not_replace_it(scores, mine, theirs):
    own = scores.add("Player", scoring(mine))
    merged(scores, score_file(record("Player", scoring(theirs))))
    assert table(scores) == [("Player", max(mine, theirs)), ("Player", min(mine, theirs))]
    assert scores.replay(own) == scoring(mine)


def test_an_entry_that_the_other_file_holds_twice_is_added_once(scores):
    merge = merged(scores, score_file(*[record("Ada", scoring(2))] * 2))
    assert (merge.added, merge.known) == (1, 1)


@pytest.mark.parametrize(
    "forgery",
    [
        {"score": 3},
        {"score": 2.5},
        {"best_wave": 28},
        {"colors": 6},
        {"seed": 8},
        {"name": "\x1b[2J"},
        {"name": "x" * 25},
        {"name": b"Eve"},
        {"date": "\x1b[2J"},
        {"date": "1996-13-01"},
        {"replay": b"{}"},
        {"replay": replay.encode(scoring(2)) + b" " * 4 * limits.MIB},
        {"replay": replay.encode(replay.Replay(7, 4, ((1, 0), (2, 0), (5000, 0)), 5000))},
    ],
    ids=lambda forgery: str(forgery)[:40],
)
def test_a_wrong_entry_is_skipped_and_counted(scores, forgery):
    other = score_file(record("Eve", scoring(2))._replace(**forgery), record("Bob", scoring(1)))
    assert merged(scores, other).summary() == [
        "1 entry added.",
        "1 entry skipped: it does not follow from its replay.",
    ]
    assert table(scores) == [("Bob", 1)]


def test_an_entry_with_a_newer_replay_is_not_called_wrong(scores, home):
    other = score_file(record("Eve", scoring(2), replay=b'{"format": "side-replay", "version": 2}'))
    assert merged(scores, other).summary() == ["1 entry skipped: it is from a newer Side."]
    assert not home.exists()


def test_an_empty_table_says_so(scores):
    assert merged(scores, score_file()).summary() == ["The file has no entries."]


def test_a_merge_that_is_given_up_changes_nothing(scores, home):
    steps = Merge(scores, score_file(record("Ada", scoring(1)), record("Bob", scoring(2)))).steps()
    assert [next(steps), next(steps)] == [0, 0.5]
    steps.close()
    assert not home.exists()


def test_a_long_game_is_checked_in_many_steps(scores):
    game = replay.Replay(7, 4, tuple((tick, tick * tick % 11 % 8) for tick in range(2000)), 2000)
    assert len(list(Merge(scores, score_file(record("Ada", game))).steps())) > 10


def test_a_file_that_a_database_browser_left_in_wal_mode_is_read(scores):
    other = score_file(record("Ada", scoring(1)), sql="PRAGMA journal_mode = WAL; ANALYZE")
    assert merged(scores, other).added == 1


@pytest.mark.parametrize(
    ("sql", "cause"),
    [
        ("PRAGMA application_id = 0", "some other kind"),
        ("PRAGMA user_version = 2; DROP TABLE scores", "version 2, from a newer Side"),
        ("PRAGMA user_version = 0", "damaged"),
        ("DROP TABLE scores", "damaged"),
        ("ALTER TABLE scores RENAME COLUMN seed TO pip", "damaged"),
        (
            f"DROP TABLE scores; CREATE VIEW scores ({COLUMNS}) AS WITH RECURSIVE forever(n) AS"
            " (SELECT 1 UNION ALL SELECT n FROM forever) SELECT n, n, n, n, n, n, n, n FROM forever",
            "damaged",
        ),
        (f"DROP TABLE scores; CREATE TABLE scores ({COLUMNS} AS (zeroblob(900000000)))", "damaged"),
    ],
)
def test_a_foreign_database_is_reported_and_changes_nothing(scores, home, sql, cause):
    with pytest.raises(SideError, match=f"other.sidescores: .*{cause}"):
        merged(scores, score_file(record("Ada", scoring(1)), sql=sql))
    assert not home.exists()


@pytest.mark.parametrize("data", [b"", b"OLIVIER\0\0\0\0\0\0\1\0\0" * 30])
def test_the_1996_format_is_called_undocumented(scores, data):
    Path("old").write_bytes(data)
    with pytest.raises(SideError, match=r"old: .*1996.*undocumented"):
        Merge(scores, Path("old"))


def test_a_file_past_the_limit_is_not_read(scores):
    with score_file().open("r+b") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(SideError, match="limit of 64 MiB"):
        Merge(scores, Path(file.name))


def test_a_file_that_was_cut_off_changes_nothing(scores, home):
    other = score_file(*(record(f"P{number}", long_game()) for number in range(20)))
    whole = other.read_bytes()
    for missing in (1, PAGE):
        other.write_bytes(whole[:-missing])
        with pytest.raises(SideError, match="damaged"):
            merged(scores, other)
    assert not home.exists()


def branch_page(child, ways=500):
    """A page of SQLite's tree on which every way leads to the same page."""
    cells = PAGE - 5 * ways
    header = b"\5\0\0" + ways.to_bytes(2) + cells.to_bytes(2) + b"\0" + child.to_bytes(4)
    pointers = b"".join((cells + 5 * way).to_bytes(2) for way in range(ways))
    return (header + pointers).ljust(cells, b"\0") + (child.to_bytes(4) + b"\1") * ways


@pytest.mark.parametrize("levels", [1, 6])
def test_a_small_file_that_repeats_its_rows_without_end_is_refused(scores, levels):
    other = score_file(record("Ada", long_game()))
    data = other.read_bytes()
    first_new = len(data) // PAGE + 1
    root, *branches = (branch_page(first_new + level) for level in range(levels))
    leaf = data[PAGE : 2 * PAGE]
    forged = bytearray(data[:PAGE] + root + data[2 * PAGE :] + b"".join(branches) + leaf)
    forged += bytes(300 * PAGE)  # so that its size alone gives nothing away
    forged[28:32] = (len(forged) // PAGE).to_bytes(4)
    other.write_bytes(forged)
    with pytest.raises(SideError, match="damaged"):
        merged(scores, other)


@pytest.fixture(scope="module")
def seed_file():
    return sidescores.seeds()[-1]


@given(changes=st.lists(st.tuples(st.integers(0, 10_000), st.integers(0, 255)), max_size=8))
def test_a_mutated_file_gives_a_result_or_our_error(seed_file, changes):
    data = bytearray(seed_file)
    for position, value in changes:
        data[position % len(data)] = value
    sidescores.run(bytes(data))


def test_what_is_already_here_is_not_replayed(monkeypatch):
    other = score_file(record("Ada", scoring(2)), record("Ada ", scoring(1)))
    list(Merge(Scores(pytest.fail), other).steps())
    monkeypatch.setattr("side_amiga.store.merge.verified", lambda *_given: pytest.fail("replayed"))
    list((again := Merge(Scores(pytest.fail), other)).steps())
    assert (again.added, again.known) == (0, 2)


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
def test_a_cancelled_merge_may_be_collected_by_another_thread():
    running = [Merge(Scores(pytest.fail), score_file(record("Ada", scoring(2)))).steps()]
    next(running[0])
    (collector := threading.Thread(target=running.clear)).start()
    collector.join()
    assert table(Scores(pytest.fail)) == []
