"""The rounds that each profile has seen."""

from sqlite3 import Connection

from msgspec import convert, to_builtins
from msgspec.structs import replace

from lanplay.store import boards, missions
from lanplay.store.played import PlayedRound
from lanplay.store.results import day_of, is_practice, pack, tamed, unpack
from protocol.messages import Result


def add_round(played: PlayedRound, db: Connection, profile: int) -> None:
    result, day = tamed(played.result), day_of(played.ended_at)
    result = replace(result, kind=result.kind or boards.kind_in(played.record))
    seat = played.seat if played.seat in range(len(result.players)) else None
    round_ = _round_number(db, result, day)
    known = db.execute(
        "SELECT record IS NOT NULL FROM history WHERE profile = ? AND round = ?", (profile, round_)
    ).fetchone()
    if not known:
        db.execute(
            "INSERT INTO history VALUES (?, ?, ?, ?, ?, NULL)",
            (profile, round_, result.game, played.ended_at, seat),
        )
        if seat is not None and _played_in_person(result, seat):
            missions.advance(db, profile, day, result.game, "play")
            if seat in result.winners:
                missions.advance(db, profile, day, result.game, "win")
    if played.record is None:
        return
    db.execute(
        "UPDATE history SET record = ? WHERE profile = ? AND round = ?",
        (pack(played.record), profile, round_),
    )
    if known != (True,):
        db.execute(
            "INSERT INTO history_sizes SELECT profile, game, 1 FROM history"
            " WHERE profile = ? AND round = ?"
            " ON CONFLICT (profile, game) DO UPDATE SET records = records + 1",
            (profile, round_),
        )


def _played_in_person(result: Result, seat: int) -> bool:
    return result.scores[seat] is not None and result.players[seat].presence == "here"


def _round_number(db: Connection, result: Result, day: str) -> int:
    """Whichever profile brings a round first puts it on the leaderboards."""
    name = result.room, result.match, result.round
    board = boards.board_name(result.game, result.kind)
    if db.execute(
        "INSERT OR IGNORE INTO rounds VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
        (*name, day, board, is_practice(result.players), pack(to_builtins(result))),
    ).rowcount:
        boards.count(db, result, day)
    found = db.execute("SELECT number FROM rounds WHERE (room, match, round) = (?, ?, ?)", name)
    return int(found.fetchone()[0])


def _whose(game: str | None) -> str:
    mine = "profile = (SELECT number FROM players WHERE id = :id)"
    return f"{mine} AND game = :game" if game else mine


def read_rounds(
    db: Connection, profile_id: str, game: str | None, limit: int, offset: int
) -> list[PlayedRound]:
    rows = db.execute(
        "SELECT (SELECT result FROM rounds WHERE number = history.round), ended_at, seat, record"
        f" FROM history WHERE {_whose(game)} AND record IS NOT NULL"
        " ORDER BY ended_at DESC, rowid DESC LIMIT :limit OFFSET :offset",
        {"id": profile_id, "game": game, "limit": min(limit, 2**62), "offset": min(offset, 2**62)},
    )
    return [
        PlayedRound(convert(unpack(result), Result), ended_at, seat, unpack(record))
        for result, ended_at, seat, record in rows
    ]


def read_last_of_match(db: Connection, profile_id: str, result: Result) -> PlayedRound | None:
    """Without its record, which it may never have had."""
    row = db.execute(
        "SELECT result, ended_at, seat FROM rounds CROSS JOIN history ON history.round = number"
        f" WHERE room = :room AND match = :match AND {_whose(None)}"
        " ORDER BY rounds.round DESC LIMIT 1",
        {"id": profile_id, "room": result.room, "match": result.match},
    ).fetchone()
    return PlayedRound(convert(unpack(row[0]), Result), row[1], row[2], None) if row else None


def count_rounds(db: Connection, profile_id: str, game: str | None) -> int:
    query = f"SELECT total(records) FROM history_sizes WHERE {_whose(game)}"
    return int(db.execute(query, {"id": profile_id, "game": game}).fetchone()[0])
