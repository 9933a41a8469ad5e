"""The SQLite file: its schema, and transactions that refuse a file they do not understand."""

import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from lanplay.store.boards import part_tournaments

FILE_NAME = "lanplay.sqlite3"
READ_PATIENCE_SECONDS = 2.0
WRITE_PATIENCE_SECONDS = 10.0

# Step n brings version n to n + 1. Add a step to change the schema; never edit one.
MIGRATIONS: list[str | Callable[[sqlite3.Connection], None]] = [
    """
    CREATE TABLE players (
        number INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, name TEXT NOT NULL,
        bot INTEGER NOT NULL);
    CREATE TABLE profiles (
        player INTEGER PRIMARY KEY, name TEXT NOT NULL, preferences TEXT,
        last_used INTEGER NOT NULL DEFAULT 0, points INTEGER NOT NULL DEFAULT 0);
    CREATE TABLE rounds (
        number INTEGER PRIMARY KEY, room TEXT NOT NULL, match INTEGER NOT NULL,
        round INTEGER NOT NULL, day TEXT NOT NULL, game TEXT NOT NULL, practice INTEGER NOT NULL,
        result BLOB NOT NULL, UNIQUE (room, match, round));
    CREATE INDEX rounds_by_day ON rounds (day, game, practice);
    CREATE TABLE history (
        profile INTEGER NOT NULL, round INTEGER NOT NULL, game TEXT NOT NULL,
        ended_at REAL NOT NULL, seat INTEGER, record BLOB, UNIQUE (profile, round));
    CREATE INDEX history_by_time ON history (profile, ended_at) WHERE record IS NOT NULL;
    CREATE INDEX history_by_game ON history (profile, game, ended_at) WHERE record IS NOT NULL;
    CREATE TABLE history_sizes (
        profile INTEGER, game TEXT, records INTEGER NOT NULL,
        PRIMARY KEY (profile, game)) WITHOUT ROWID;
    CREATE TABLE tallies (
        period TEXT, game TEXT, practice INTEGER, player INTEGER, rounds INTEGER NOT NULL,
        wins INTEGER NOT NULL, score INTEGER NOT NULL,
        PRIMARY KEY (period, game, practice, player)) WITHOUT ROWID;
    CREATE TABLE titles (
        period TEXT, game TEXT, practice INTEGER, player INTEGER, title TEXT,
        times INTEGER NOT NULL, PRIMARY KEY (period, game, practice, player, title)) WITHOUT ROWID;
    CREATE TABLE progress (
        profile INTEGER, day TEXT, game TEXT, deed TEXT, times INTEGER NOT NULL,
        PRIMARY KEY (profile, day, game, deed)) WITHOUT ROWID
    """,
    part_tournaments,
]


class NewerSchema(Exception):
    """A later lanplay wrote the file."""


class Damaged(Exception):
    """The file is not what lanplay wrote."""


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A consistent view. Until something has been written it is an empty one, and makes no file."""
    if not path.exists() or not path.stat().st_size:
        with closing(sqlite3.connect(":memory:")) as db:
            _migrate(db)
            yield db
        return
    with closing(sqlite3.connect(path, timeout=READ_PATIENCE_SECONDS, isolation_level=None)) as db:
        if _version(db) < len(MIGRATIONS):
            with writing(path, check=True):
                pass
        db.execute("BEGIN")
        yield db


@contextmanager
def writing(path: Path, *, check: bool) -> Iterator[sqlite3.Connection]:
    """All or nothing. `check` looks through the whole file for damage first."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, timeout=WRITE_PATIENCE_SECONDS, isolation_level=None)) as db:
        _version(db)
        if check and db.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Damaged
        # SQLite takes a file of one byte for an empty database.
        if path.stat().st_size == 1:
            raise Damaged
        db.execute("PRAGMA fullfsync = ON")  # macOS's fsync stops short of the drive
        db.execute("BEGIN IMMEDIATE")
        _migrate(db)
        yield db
        db.execute("COMMIT")


def _version(db: sqlite3.Connection) -> int:
    version, tables = db.execute(
        "SELECT user_version, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version"
    ).fetchone()
    if version > len(MIGRATIONS):
        raise NewerSchema
    if version < 0 or bool(version) != bool(tables):
        raise Damaged
    return int(version)


def _migrate(db: sqlite3.Connection) -> None:
    for version in range(_version(db), len(MIGRATIONS)):
        if callable(step := MIGRATIONS[version]):
            step(db)
        else:
            for statement in step.split(";"):  # `executescript` would commit
                db.execute(statement)
        db.execute(f"PRAGMA user_version = {version + 1}")
