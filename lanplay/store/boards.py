"""Leaderboards, kept as running totals so that reading one never walks through the rounds."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from sqlite3 import Connection
from typing import NamedTuple

from msgspec import convert

from lanplay.store.results import is_practice, unpack
from protocol.messages import Player, Result

ALL_TIME = "all"  # any other period is a day
CURVE_ROUNDS = 300


class Tally(NamedTuple):
    player: Player
    rounds: int
    wins: int
    score: int
    titles: dict[str, int]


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


def count(db: Connection, result: Result, day: str) -> None:
    for tally in tallies_of(result):
        number = player_number(db, tally.player)
        for period in (day, ALL_TIME):
            key = period, result.game, is_practice(result.players), number
            db.execute(
                "INSERT INTO tallies VALUES (?, ?, ?, ?, 1, ?, ?)"
                " ON CONFLICT (period, game, practice, player) DO UPDATE SET rounds = rounds + 1,"
                " wins = wins + excluded.wins, score = score + excluded.score",
                (*key, tally.wins, tally.score),
            )
            db.executemany(
                "INSERT INTO titles VALUES (?, ?, ?, ?, ?, 1) ON CONFLICT"
                " (period, game, practice, player, title) DO UPDATE SET times = times + 1",
                [(*key, title) for title in tally.titles],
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


def summed(player: Player, score: int, results: Iterable[Result]) -> Tally:
    """A player's part in some rounds, beside a score that is known already."""
    own = [each for result in results for each in tallies_of(result) if each.player.id == player.id]
    titles = Counter(title for each in own for title in each.titles)
    return Tally(player, len(own), sum(each.wins for each in own), score, dict(titles))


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
