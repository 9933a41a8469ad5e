"""Today's missions. They count hands, and never look at a score or a chip."""

from sqlite3 import Connection
from typing import Literal, NamedTuple, TypeAlias

from engine.catalog import GAMES

Deed: TypeAlias = Literal["play", "win"]

GOALS: tuple[tuple[Deed, int, int], ...] = (  # the deed, how many times, and the points
    ("play", 3, 10),
    ("play", 10, 30),
    ("win", 1, 20),
    ("win", 3, 40),
)


class Mission(NamedTuple):
    game: str
    deed: Deed
    goal: int
    points: int
    progress: int  # stops at the goal

    @property
    def done(self) -> bool:
        return self.progress == self.goal


class Missions(NamedTuple):
    points: int  # all that the profile has ever earned
    today: tuple[Mission, ...]


def advance(db: Connection, profile: int, day: str, game: str, deed: Deed) -> None:
    """A day's count passes through each goal once, so each is paid once."""
    key = profile, day, game, deed
    db.execute(
        "INSERT INTO progress VALUES (?, ?, ?, ?, 1)"
        " ON CONFLICT (profile, day, game, deed) DO UPDATE SET times = times + 1",
        key,
    )
    (times,) = db.execute(
        "SELECT times FROM progress WHERE (profile, day, game, deed) = (?, ?, ?, ?)", key
    ).fetchone()
    if earned := sum(points for kind, goal, points in GOALS if (kind, goal) == (deed, times)):
        db.execute("UPDATE profiles SET points = points + ? WHERE player = ?", (earned, profile))


def read_missions(db: Connection, profile_id: str, day: str) -> Missions:
    profile, points = db.execute(
        "SELECT player, points FROM profiles JOIN players ON number = player WHERE id = ?",
        (profile_id,),
    ).fetchone() or (None, 0)
    rows = db.execute(
        "SELECT game, deed, times FROM progress WHERE profile = ? AND day = ?", (profile, day)
    )
    return missions_after(points, {(game, deed): times for game, deed, times in rows})


def missions_after(points: int, deeds: dict[tuple[str, Deed], int]) -> Missions:
    today = (
        Mission(game, deed, goal, reward, min(goal, deeds.get((game, deed), 0)))
        for game in GAMES
        for deed, goal, reward in GOALS
    )
    return Missions(points, tuple(today))
