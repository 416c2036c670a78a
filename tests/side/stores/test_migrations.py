"""The stores can grow: a made-up version 2 of each is tried on the frozen files."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing

import pytest

from side_amiga.store import preferences, records
from side_amiga.store.database import Database
from side_amiga.store.merge import Merge
from side_amiga.store.scores import Scores
from tests.side.scoring import FROZEN, table

STORES = {
    "scores": (records.SCHEMA, "scores-1.sidescores"),
    "memory": (preferences.SCHEMA, "memory-1.sidememory"),
}


def grown(name):
    schema = STORES[name][0]
    more = [f"ALTER TABLE {name} ADD COLUMN extra DEFAULT 7", "CREATE TABLE later (x)"]
    return schema._replace(migrations=[*schema.migrations, more])


def rows(db, name):
    return db.execute(f"SELECT * FROM {name}").fetchall()


@pytest.fixture(params=STORES)
def old(request, tmp_path):
    path = shutil.copy(FROZEN / STORES[request.param][1], tmp_path / "store")
    return (
        request.param,
        path,
        Database(path, STORES[request.param][0], pytest.fail, 1).read(lambda db: rows(db, request.param)),
    )


def test_a_read_sees_the_new_version_and_a_write_makes_it(old):
    name, path, before = old
    data, store = path.read_bytes(), Database(path, grown(name), pytest.fail, 1)
    expected = [(*row, 7) for row in before]
    assert before and store.read(lambda db: rows(db, name)) == expected and path.read_bytes() == data
    store.write(lambda db: db.execute("INSERT INTO later VALUES (1)"))
    assert store.read(lambda db: (rows(db, name), rows(db, "later"))) == (expected, [(1,)])
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (2,)


@pytest.mark.skipif(os.name != "posix", reason="needs SIGKILL")
def test_a_kill_half_way_leaves_the_old_version_whole(old):
    name, path, before = old
    # The filler is more than SQLite's cache holds, so the file itself is changed before the kill.
    script = f"""
import os, pathlib
from side_amiga.store.database import Database
from side_amiga.store.schema import Schema
schema = {grown(name)!r}
def dying():
    yield from schema.migrations[1]
    yield "INSERT INTO later VALUES (zeroblob(9000000))"
    os.kill(os.getpid(), 9)
doomed = schema._replace(migrations=[schema.migrations[0], dying()])
Database(pathlib.Path("store"), doomed, print, 1).write(id)
"""
    size = path.stat().st_size
    assert subprocess.run([sys.executable, "-c", script]).returncode == -signal.SIGKILL
    assert path.stat().st_size > size
    assert Database(path, STORES[name][0], pytest.fail, 1).read(lambda db: rows(db, name)) == before
    assert Database(path, grown(name), pytest.fail, 1).write(lambda db: rows(db, name)) == [
        (*row, 7) for row in before
    ]


def test_a_later_side_merges_a_first_release_file(monkeypatch):
    later = records.SCHEMA._replace(migrations=[*records.SCHEMA.migrations, ["CREATE TABLE later (x)"]])
    monkeypatch.setattr(records, "SCHEMA", later)
    merge = Merge(scores := Scores(pytest.fail), FROZEN / "scores-1.sidescores")
    list(merge.steps())
    assert merge.added and not merge.wrong and table(scores)


def test_high_scores_are_still_written_as_version_1():
    assert records.encode([])[60:64] == (1).to_bytes(4)
