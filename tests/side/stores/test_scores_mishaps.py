"""Crowds, kills, full disks and read-only homes, each met by real processes."""

import os
import subprocess
import sys
import tempfile
import textwrap
from pathlib import Path

import pytest

from side_amiga.store.scores import Scores
from tests.side.scoring import record, score_file, scoring, table

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs fork, resource limits or user ids")

PRELUDE = """
import os, signal, sys
import urllib.parse  # pathlib loads it late, when a test may have given up the right to read it
from side_amiga.rules.replay import Replay
from side_amiga.store.games import KeptGames
from side_amiga.store.preferences import Preferences
from side_amiga.store.scores import Scores
GAME = Replay(7, 4, ((1, 0),), 5)
"""


def start(script, *arguments):
    command = [sys.executable, "-c", PRELUDE + textwrap.dedent(script), *map(str, arguments)]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def lines_from(process):
    out, _ = process.communicate(timeout=100)
    assert process.returncode == 0
    return out.splitlines()


@pytest.mark.parametrize("found", ["no file", "a damaged file"])
def test_sixteen_processes_at_once_lose_nothing(home, found):
    if found == "a damaged file":
        home.mkdir()
        (home / ".sidescores").write_text("not a database")
    script = """
        print("ready", flush=True)
        sys.stdin.readline()
        for _ in range(3):
            Scores(print, strict=True).add(sys.argv[1], GAME)
    """
    crowd = [start(script, f"P{number}") for number in range(16)]
    for process in crowd:
        process.stdout.readline()
    for process in crowd:
        print(file=process.stdin, flush=True)
    warnings = [line for process in crowd for line in lines_from(process)]
    assert sorted(table(Scores(pytest.fail))) == sorted(
        (f"P{number}", 1) for number in range(16) for _ in "123"
    )
    assert len(warnings) == len(list(home.glob("*.damaged-*"))) == (found == "a damaged file")


@posix_only
@pytest.mark.parametrize("earlier", [0, 100])
def test_a_kill_anywhere_in_a_write_loses_no_earlier_entry(home, earlier):
    if earlier:
        score_file(*(record(f"P{n}", scoring(2)) for n in range(earlier)), path=home / ".sidescores")
    # The system ends a process at the very write that passes its limit: in the journal, or in the file.
    script = """
        import resource
        LONG = GAME._replace(moves=tuple((tick, tick * tick % 11 % 8) for tick in range(2000)), end=2000)
        for limit in range(0, 200_000, 3000):
            if os.fork() == 0:
                signal.signal(signal.SIGXFSZ, signal.SIG_DFL)
                resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
                resource.setrlimit(resource.RLIMIT_FSIZE, (limit, limit))
                Scores(print, strict=True).add("New", LONG)
                os._exit(0)
            killed = os.WIFSIGNALED(os.wait()[1])
            print(killed, len(Scores(print).top(4, None)), flush=True)
            if not killed:
                break
    """
    *kills, survivor = lines_from(start(script))
    assert len(kills) > 8
    assert (set(kills), survivor) == ({f"True {earlier}"}, f"False {earlier + 1}")


@posix_only
def test_a_full_disk_loses_nothing(home):
    score_file(record("Old", scoring(2)), path=home / ".sidescores")
    script = """
        import resource
        scores = Scores(print)
        room = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, room[1]))
        scores.add("New", GAME)
        KeptGames(print).keep(GAME)
        print(scores.kept, *(entry.name for entry in scores.top(4)))
        resource.setrlimit(resource.RLIMIT_FSIZE, room)
        scores.close()
        KeptGames(print).keep(GAME)
        print(KeptGames(print).all() == [GAME])
    """
    about_scores, about_memory, *rest = lines_from(start(script))
    assert "full" in about_scores
    assert "full" in about_memory
    assert rest == ["False Old New", "True"]
    assert table(Scores(pytest.fail)) == [("Old", 2), ("New", 1)]


@posix_only
def test_a_read_only_home_shows_its_scores_and_says_that_new_ones_will_not_be_kept(monkeypatch):
    script = """
        if os.getuid() == 0:  # who may write anywhere
            os.setuid(65534)
        scores, memory = Scores(print), Preferences(print)
        print(scores.kept)
        scores.add("New", GAME)
        memory.choose("COLORS", "5")
        print(*(entry.name for entry in scores.top(4)), memory.choices())
        scores.close()
        memory.save()
    """
    with tempfile.TemporaryDirectory() as folder:  # unlike pytest's own, within any user's reach
        home = Path(folder).resolve()
        monkeypatch.setenv("SIDE_HOME", folder)
        own = score_file(record("Old", scoring(2)), path=home / ".sidescores")
        own.chmod(0o444)
        home.chmod(0o555)
        about_scores, kept, about_memory, shown = lines_from(start(script))
        assert list(home.iterdir()) == [own]
    assert about_scores == f"High scores will not be kept. {own}: cannot be written"
    assert "will not be kept" in about_memory
    assert (kept, shown) == ("False", "Old New {'COLORS': '5'}")
