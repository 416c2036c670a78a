"""The tables of squared.db, and the steps that bring an older file up to date."""

import sqlite3
from contextlib import suppress

from squared_win.errors import NewerVersionError, SquaredError
from squared_win.i18n import _
from squared_win.store import saves

APPLICATION_ID = int.from_bytes(b"Sqrd")


def _to_version_1(database: sqlite3.Connection) -> None:
    database.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    database.execute("CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)")
    database.execute(
        "CREATE TABLE records (columns INTEGER, rows INTEGER, furthest INTEGER NOT NULL, seconds REAL,"
        " PRIMARY KEY (columns, rows))"
    )


def _to_version_2(database: sqlite3.Connection) -> None:
    """Records gain a kind, and the one game in progress becomes one for each category."""
    for statement in (
        "ALTER TABLE records RENAME TO records_1",
        "CREATE TABLE records (columns INTEGER, rows INTEGER, kind TEXT, furthest INTEGER NOT NULL,"
        " seconds REAL, PRIMARY KEY (columns, rows, kind))",
        "INSERT INTO records SELECT columns, rows, '', furthest, seconds FROM records_1",
        "DROP TABLE records_1",
        "CREATE TABLE games (category TEXT PRIMARY KEY, game TEXT NOT NULL, stamp TEXT NOT NULL)",
    ):
        database.execute(statement)
    for (text,) in database.execute(
        "SELECT CAST(value AS TEXT) FROM settings WHERE name = 'game'"
    ).fetchall():
        with suppress(SquaredError):  # a game that this release cannot read stays where it is
            category = str(saves.decode(text.encode()).category)
            database.execute("INSERT INTO games VALUES (?, ?, '')", (category, text))
            database.execute("REPLACE INTO settings VALUES ('last', ?)", (category,))
            database.execute("DELETE FROM settings WHERE name = 'game'")


def _to_version_3(database: sqlite3.Connection) -> None:
    database.execute(
        "CREATE TABLE days (day TEXT PRIMARY KEY, seconds REAL NOT NULL, assisted INTEGER NOT NULL)"
    )


MIGRATIONS = (_to_version_1, _to_version_2, _to_version_3)


def migrate(database: sqlite3.Connection) -> None:
    """Call it within a transaction, so that a kill half-way leaves the old version whole."""
    owner, version, tables = database.execute(
        "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if not tables:
        version = 0
    elif owner != APPLICATION_ID or version < 1:
        raise sqlite3.DatabaseError("another program's file")
    elif version > len(MIGRATIONS):
        raise NewerVersionError(_("written by a newer version of Squared"))
    for reached, step in enumerate(MIGRATIONS[version:], version + 1):
        step(database)
        database.execute(f"PRAGMA user_version = {reached}")
