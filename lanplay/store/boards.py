"""Leaderboards, kept as running totals so that reading one never walks through the rounds."""

from collections import defaultdict
from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any, NamedTuple

from msgspec import convert, to_builtins
from msgspec.structs import replace

from engine.catalog import GAMES
from lanplay.store.results import KINDS, is_practice, pack, unpack
from protocol.messages import Player, Result

ALL_TIME = "all"  # any other period is a day
CURVE_ROUNDS = 300
BOARDS = [*((game, "") for game in GAMES), *KINDS]  # by game and kind


class Tally(NamedTuple):
    player: Player
    rounds: int
    wins: int
    score: int
    titles: dict[str, int]


def board_name(game: str, kind: str) -> str:
    """What a `game` column holds, except in a history: scores of two kinds are never added up."""
    return f"{game} {kind}".strip()


def kind_in(record: Any) -> str:
    """0.1.0's results have no kind, but its record of a tournament hand has a level."""
    match record:
        case {"_notes": {"stakes": [_, _, _, level, *_]}} if level:
            return "tournament"
    return ""


def part_tournaments(db: Connection) -> None:
    """Version 1 counted tournament hands with cash hands."""
    rows = db.execute(
        "SELECT number, record FROM rounds JOIN history ON history.round = number"
        " WHERE rounds.game = 'holdem' AND record IS NOT NULL"
    )
    numbers = sorted({number for number, record in rows if kind_in(unpack(record))})
    names = db.execute("SELECT name, number FROM players").fetchall()
    for number in numbers:
        query = "SELECT day, result FROM rounds WHERE number = ?"
        day, packed = db.execute(query, (number,)).fetchone()
        old = convert(unpack(packed), Result)
        new = replace(old, kind="tournament")
        count(db, old, day, times=-1)
        count(db, new, day)
        db.execute(
            "UPDATE rounds SET game = ?, result = ? WHERE number = ?",
            (board_name(new.game, new.kind), pack(to_builtins(new)), number),
        )
    db.executemany("UPDATE players SET name = ? WHERE number = ?", names)  # the latest stand
    db.execute("DELETE FROM tallies WHERE rounds = 0")
    db.execute("DELETE FROM titles WHERE times = 0")


def tallies_of(result: Result) -> Iterator[Tally]:
    """One for each player who was dealt in."""
    seats = {player.id: seat for seat, player in enumerate(result.players)}
    for seat in seats.values():
        if (score := result.scores[seat]) is not None:
            titles = {title: 1} if (title := result.titles[seat]) else {}
            yield Tally(result.players[seat], 1, int(seat in result.winners), score, titles)


def player_number(db: Connection, player: Player) -> int:
    """The latest name is the one that is shown."""
    db.execute(
        "INSERT INTO players (id, name, bot) VALUES (?, ?, ?)"
        " ON CONFLICT (id) DO UPDATE SET name = excluded.name",
        (player.id, player.name, player.bot),
    )
    return int(db.execute("SELECT number FROM players WHERE id = ?", (player.id,)).fetchone()[0])


def count(db: Connection, result: Result, day: str, times: int = 1) -> None:
    name = board_name(result.game, result.kind)
    for tally in tallies_of(result):
        number = player_number(db, tally.player)
        for period in (day, ALL_TIME):
            key = period, name, is_practice(result.players), number
            db.execute(
                "INSERT INTO tallies VALUES (?, ?, ?, ?, ?, ?, ?)"
                " ON CONFLICT (period, game, practice, player) DO UPDATE SET"
                " rounds = rounds + excluded.rounds,"
                " wins = wins + excluded.wins, score = score + excluded.score",
                (*key, times, times * tally.wins, times * tally.score),
            )
            db.executemany(
                "INSERT INTO titles VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT"
                " (period, game, practice, player, title)"
                " DO UPDATE SET times = times + excluded.times",
                [(*key, title, times) for title in tally.titles],
            )


def read_board(db: Connection, period: str, game: str, practice: bool) -> list[Tally]:
    """Best score first."""
    where, key = "WHERE (period, game, practice) = (?, ?, ?)", (period, game, practice)
    titles: defaultdict[int, dict[str, int]] = defaultdict(dict)
    for player, title, times in db.execute(f"SELECT player, title, times FROM titles {where}", key):
        titles[player][title] = times
    rows = db.execute(
        "SELECT number, id, name, bot, rounds, wins, score FROM tallies"
        f" JOIN players ON number = player {where} ORDER BY score DESC, wins DESC, number",
        key,
    )
    return [
        Tally(Player(id_, name, bool(bot)), rounds, wins, int(score), titles[number])
        for number, id_, name, bot, rounds, wins, score in rows
    ]


def read_results(db: Connection, day: str, game: str, practice: bool) -> list[Result]:
    """The day's latest rounds, oldest first."""
    rows = db.execute(
        "SELECT result FROM rounds WHERE (day, game, practice) = (?, ?, ?)"
        " ORDER BY number DESC LIMIT ?",
        (day, game, practice, CURVE_ROUNDS),
    )
    return [convert(unpack(result), Result) for (result,) in rows][::-1]


def places(board: list[Tally]) -> list[int]:
    """Equal scores share a place."""
    first_with: dict[int, int] = {}
    return [first_with.setdefault(tally.score, place) for place, tally in enumerate(board, 1)]


def curves(board: list[Tally], results: list[Result]) -> list[list[int]]:
    """Each player's score before these rounds and after every one, ending as on the board."""
    gains = [{each.player.id: each.score for each in tallies_of(result)} for result in results]
    lines = [[tally.score] for tally in board]
    for tally, line in zip(board, lines, strict=True):
        for gain in reversed(gains):
            line.append(line[-1] - gain.get(tally.player.id, 0))
    return [line[::-1] for line in lines]
