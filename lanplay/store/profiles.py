"""The people who play on this computer, and what each has chosen."""

import json
from contextlib import suppress
from sqlite3 import Connection

from msgspec import ValidationError, convert, to_builtins

from lanplay.store.boards import player_number
from lanplay.store.identity import Identity
from lanplay.store.preferences import Preferences
from protocol.messages import Player


def profile_number(db: Connection, identity: Identity) -> int:
    number = player_number(db, Player(identity.id, identity.name))
    db.execute(
        "INSERT INTO profiles (player, name) VALUES (?, ?)"
        " ON CONFLICT (player) DO UPDATE SET name = excluded.name",
        (number, identity.name),
    )
    return number


def mark_last_used(db: Connection, profile: int) -> None:
    db.execute("UPDATE profiles SET last_used = (player = ?)", (profile,))


def read_last_name(db: Connection) -> str | None:
    row = db.execute("SELECT name FROM profiles WHERE last_used").fetchone()
    return str(row[0]) if row else None


def write_preferences(preferences: Preferences, db: Connection, profile: int) -> None:
    text = json.dumps(to_builtins(preferences))
    db.execute("UPDATE profiles SET preferences = ? WHERE player = ?", (text, profile))


def read_preferences(db: Connection, profile_id: str) -> Preferences:
    """A choice that this version does not know falls back to its default, alone."""
    (text,) = db.execute(
        "SELECT preferences FROM profiles JOIN players ON number = player WHERE id = ?",
        (profile_id,),
    ).fetchone() or (None,)
    understood = {}
    for name, value in dict(json.loads(text or "{}")).items():
        with suppress(ValidationError):
            convert({name: value}, Preferences)
            understood[name] = value
    return convert(understood, Preferences)
