"""Today's missions, in words."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from lanplay.client.panels import Block, Progress
from lanplay.client.text import literal
from lanplay.client.words import game_title, words_for
from lanplay.i18n import _, ngettext, number

if TYPE_CHECKING:
    from lanplay.store.missions import Missions


def missions_summary(missions: "Missions") -> str:
    done = sum(mission.done for mission in missions.today)
    return _("{points} · today's missions: {done} of {all} done").format(
        points=_points_text(missions.points), done=done, all=len(missions.today)
    )


def mission_blocks(missions: "Missions") -> Iterator[Block]:
    for game, of_game in groupby(missions.today, lambda mission: mission.game):
        yield literal(game_title(game), "strong")
        words = words_for(game).rounds
        for mission in of_game:
            goal = (words.to_win if mission.deed == "win" else words.to_play)(mission.goal)
            points = _points_text(mission.points)
            reward = _("{points} earned").format(points=points) if mission.done else points
            yield Progress(goal, mission.progress, mission.goal, reward)


def _points_text(points: int) -> str:
    return ngettext("{count} point", "{count} points", points).format(count=number(points))
