"""The leaderboard dialog: this match, today, all time, the chart and today's missions."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from itertools import product
from typing import TYPE_CHECKING

from lanplay.i18n import N_, _
from lanplay.store.results import is_practice
from lanplay.ui import audit
from lanplay.ui.board import board_lines, labels
from lanplay.ui.canvas import Canvas, Rect, Text, cut, shorten, width_of, wrap
from lanplay.ui.catalog import FOLDERS
from lanplay.ui.missions import mission_lines, missions_summary
from lanplay.ui.plot import MOST_CURVES, NAME_WIDTH, SHORTEST, Curve, draw_plot
from lanplay.ui.rankings import Ranking, of_match, of_period
from lanplay.ui.widgets.dialogs import Choice, Choosing, draw_panel
from lanplay.ui.widgets.menu import draw_scroll_marks
from lanplay.ui.widgets.page import draw_hints
from lanplay.ui.words import game_title
from protocol.seen import Seen

if TYPE_CHECKING:
    from lanplay.store.archive import Archive

WIDEST, TALLEST = 100, 28
MATCH, TODAY, ALL_TIME = N_("This match"), N_("Today"), N_("All time")
CHART, MISSIONS = N_("Chart"), N_("Missions")
_TURNS = {"left": -1, "s-tab": -1, "right": 1, "tab": 1}
_SCROLLS = {
    "up": -1, "down": 1, "wheel-up": -1, "wheel-down": 1, "pageup": -10, "pagedown": 10,
    "home": -(10**6), "end": 10**6,
}  # fmt: skip


class Leaderboard(Choosing):
    def __init__(
        self, archive: "Archive | None", seen: Callable[[], Seen] | None, *choices: Choice
    ) -> None:
        super().__init__(*(choices or (Choice("escape", _("Close")),)))
        self._archive, self._seen = archive, seen
        self._tabs = [MATCH] if seen else []
        self._tabs += [TODAY, ALL_TIME, CHART, MISSIONS] if archive else [CHART]
        self._tab, self._game, self._practice = self._opening()
        self._scrolled = 0  # rows down a list, or curves on from the player's own
        self._kept: tuple[Hashable, Ranking] | None = None

    def _opening(self) -> tuple[str, str, bool]:
        """The match in play, or else the most recent board that has anything on it."""
        if self._seen:
            room = self._seen().room
            return MATCH, room.settings.game, is_practice(room.seats)
        for tab, practice, game in product((TODAY, ALL_TIME), (False, True), FOLDERS):
            if self._archive and self._archive.board(game, today=tab == TODAY, practice=practice):
                return tab, game, practice
        return self._tabs[0], next(iter(FOLDERS)), False

    def key(self, key: str) -> None:
        numbered = {str(number): tab for number, tab in enumerate(self._tabs, 1)}
        if any(key.lower() == choice.key for choice in self.choices):
            super().key(key)
        elif key in _TURNS:
            self._show(self._tabs[(self._tabs.index(self._tab) + _TURNS[key]) % len(self._tabs)])
        elif key in numbered:
            self._show(numbered[key])
        elif key in _SCROLLS:
            self._scrolled += _SCROLLS[key]
        elif key.lower() == "o" and self._from_archive:
            self._game, self._scrolled = self._other_game, 0
        elif key.lower() == "f" and self._from_archive:
            self._practice, self._scrolled = not self._practice, 0
        else:
            super().key("escape" if key == "=" else key)

    def _show(self, tab: str) -> None:
        self._tab, self._scrolled = tab, 0

    def _scroll_to(self, position: int) -> None:
        self._scrolled = position

    @property
    def _from_archive(self) -> bool:
        return self._archive is not None and self._tab in (TODAY, ALL_TIME, CHART)

    @property
    def _other_game(self) -> str:
        games = list(FOLDERS)
        return games[(games.index(self._game) + 1) % len(games)]

    @property
    def _me(self) -> str:
        return self._seen().me if self._seen else self._archive.identity.id if self._archive else ""

    def _ranking(self) -> Ranking:
        """Worked out again only when its source has changed."""
        source: Hashable
        if self._archive and self._from_archive:
            today, practice = self._tab != ALL_TIME, self._practice
            source = self._archive.stamp(), self._game, today, practice
            work = partial(of_period, self._archive, self._game, today=today, practice=practice)
        elif self._seen:
            seen = self._seen()
            source, work = (seen.room, seen.results), partial(of_match, seen)
        else:
            return Ranking(self._game, "", [], [], [], 1)
        if not self._kept or self._kept[0] != source:
            self._kept = source, work()
        return self._kept[1]

    def draw(self, canvas: Canvas) -> None:
        over = self._seen and self._seen().room.phase == "over" and self._tab == MATCH
        title = _("Final standings") if over else _("Leaderboard")
        inside = draw_panel(canvas, title, min(canvas.width - 2, WIDEST), TALLEST)
        self._draw_tabs(canvas, inside._replace(y=inside.y - 1, height=1))
        line = inside._replace(y=inside.y + 1, height=1)
        body = inside._replace(y=inside.y + 3, height=inside.height - 5)
        if over and self._seen and self._seen().room.port is not None:
            canvas.put(line.x, line.y + 1, shorten(audit.tally(self._seen()), line.width), "dim")
        if self._archive and self._tab != MATCH and (problem := self._archive.problem):
            warning = wrap(problem, body.width)[:4]
            body = body._replace(height=body.height - len(warning))
            for y, text in enumerate(warning, body.bottom):
                canvas.put(body.x, y, text, "bad")
        if self._archive and self._tab == MISSIONS:
            missions = self._archive.missions()
            canvas.put(line.x, line.y, shorten(missions_summary(missions), line.width), "accent")
            note = wrap(_("Missions start afresh at midnight. Your points stay."), body.width)
            self._draw_list(canvas, body, [*mission_lines(missions, body.width), "", *note])
        else:
            self._draw_ranking(canvas, line, body)
        self.draw_choices(canvas, inside)
        taken = sum(width_of(choice.label) + len(choice.key) + 5 for choice in self.choices)
        hints = [("tab", _("next page"))]
        hints += [("↑↓", _("follow a line"))] if self._tab == CHART else []
        draw_hints(
            canvas, Rect(inside.x + taken, inside.bottom - 1, inside.width - taken, 1), hints
        )

    def _draw_tabs(self, canvas: Canvas, line: Rect) -> None:
        x = line.x - 1
        for tab in self._tabs:
            shown = shorten(f"[{_(tab)}]" if tab == self._tab else f" {_(tab)} ", line.right - x)
            canvas.region(Rect(x, line.y, width_of(shown), 1), partial(self._show, tab))
            x = canvas.put(x, line.y, shown, "chosen" if tab == self._tab else "dim") + 1

    def _draw_ranking(self, canvas: Canvas, line: Rect, body: Rect) -> None:
        ranking, edge = self._ranking(), line.right + 1
        if self._from_archive:
            company = _("Friends") if self._practice else _("Practice")
            for key, label in (("f", company), ("o", game_title(self._other_game))):
                edge -= width_of(label) + 5
                canvas.button(edge, line.y, key, label)
        canvas.put(line.x, line.y, shorten(ranking.headline, edge - line.x - 1), "accent")
        if self._tab == CHART and ranking.curves and body.height >= SHORTEST:
            self._draw_chart(canvas, body, ranking)
        elif self._tab == CHART or not ranking.board:
            empty = _("No rounds here yet. Play one, and it will show up.")
            canvas.centre(body, body.y + body.height // 2 - 1, empty, "dim")
        else:
            heading, *rows = board_lines(
                ranking.game, ranking.board, self._me, body.width, ranking.ranks
            )
            canvas.put(body.x, body.y, cut(heading, body.width))
            self._draw_list(canvas, body._replace(y=body.y + 1, height=body.height - 1), rows)
            below = body._replace(y=body.y + len(rows) + 2, height=body.height - len(rows) - 1)
            if ranking.curves and below.height >= max(SHORTEST, len(rows) + 2):
                gap = below.height > SHORTEST + len(rows)
                self._draw_chart(canvas, below._replace(height=below.height - gap), ranking)

    def _draw_list(self, canvas: Canvas, rect: Rect, lines: Sequence[Text]) -> None:
        top = self._scrolled = max(0, min(self._scrolled, len(lines) - rect.height))
        for y, text in enumerate(lines[top : top + rect.height], rect.y):
            canvas.put(rect.x, y, cut(text, rect.width))
        draw_scroll_marks(canvas, rect._replace(width=rect.width + 1), top, len(lines))

    def _draw_chart(self, canvas: Canvas, rect: Rect, ranking: Ranking) -> None:
        """If not everyone fits, the player and other people come before bots."""
        players, me = [tally.player for tally in ranking.board], self._me
        by_right = sorted(range(len(players)), key=lambda n: (players[n].id != me, players[n].bot))
        shown = sorted(by_right[: min(MOST_CURVES, rect.height - 2)])
        names, own = labels(players, me, NAME_WIDTH), shown.index(by_right[0])
        curves = [Curve(names[number], ranking.curves[number]) for number in shown]
        traced = (own + self._scrolled) % len(shown)
        places = draw_plot(canvas, rect, curves, traced, ranking.first_round)
        if self._tab == CHART:
            for number, place in enumerate(places):
                canvas.region(place, partial(self._scroll_to, number - own))
