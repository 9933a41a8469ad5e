"""Today's missions, in words."""

from typing import TYPE_CHECKING

from lanplay.i18n import _, ngettext
from lanplay.ui.canvas import Text, shorten, width_of
from lanplay.ui.words import game_title

if TYPE_CHECKING:
    from lanplay.store.archive import Archive
    from lanplay.store.missions import Mission, Missions

BAR = 10


def mission_line(archive: "Archive") -> str:
    """For the home screen. It reads the database only when that has changed."""
    return missions_summary(archive.missions())


def missions_summary(missions: "Missions") -> str:
    done = sum(mission.done for mission in missions.today)
    return _("{points} · today's missions: {done} of {all} done").format(
        points=_points_text(missions.points), done=done, all=len(missions.today)
    )


def mission_lines(missions: "Missions", width: int) -> list[Text]:
    lines: list[Text] = []
    rewards = max(width_of(_reward_text(mission)) for mission in missions.today)
    room = min(width - BAR - rewards - 12, 36)
    for game in dict.fromkeys(mission.game for mission in missions.today):
        lines.append([(game_title(game), "strong")])
        lines += (_line(mission, room) for mission in missions.today if mission.game == game)
        lines.append("")
    return lines[:-1]


def _line(mission: "Mission", room: int) -> Text:
    goal, filled = shorten(_goal_text(mission), room), BAR * mission.progress // mission.goal
    return [
        ("✓ " if mission.done else "  ", "good"),
        (goal + " " * (room - width_of(goal) + 1), "plain"),
        ("█" * filled, "good" if mission.done else "accent"),
        ("░" * (BAR - filled), "edge"),
        (f" {mission.progress:>2}/{mission.goal:<2}   ", "plain"),
        (_reward_text(mission), "good" if mission.done else "dim"),
    ]


def _goal_text(mission: "Mission") -> str:
    if mission.deed == "win":
        sentence = ngettext("Win {count} hand", "Win {count} hands", mission.goal)
    else:
        sentence = ngettext("Play {count} hand", "Play {count} hands", mission.goal)
    return sentence.format(count=mission.goal)


def _reward_text(mission: "Mission") -> str:
    points = _points_text(mission.points)
    return _("{points} earned").format(points=points) if mission.done else points


def _points_text(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=f"{points:,}")
