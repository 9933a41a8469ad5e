"""The leaderboard: this match, today, all time, the chart and today's missions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct

from lanplay.client.catalog import FOLDERS, next_game
from lanplay.client.missions import mission_blocks, missions_summary
from lanplay.client.moment import Moment
from lanplay.client.offers import Offer
from lanplay.client.panels import Block, Chart, Curve, Grid, GridRow, Panel
from lanplay.client.scenes import RoomScene
from lanplay.client.standings import ranking
from lanplay.client.text import brief, literal, score_tone, signed
from lanplay.client.words import game_title, title_text, words_for
from lanplay.i18n import _, language, number
from lanplay.store.boards import Tally, curves, places, summed
from lanplay.store.results import is_practice, tamed
from protocol.messages import Result
from protocol.seen import Seen

if TYPE_CHECKING:
    from lanplay.store.archive import Archive


class Board(NamedTuple):
    game: str
    practice: bool


class Looking(Struct):
    at: Board | None = None  # once the player has chosen


class Ranking(NamedTuple):
    headline: str
    grid: Grid | None
    chart: Chart | None


def leaderboard_panel(m: Moment[Any], buttons: tuple[Offer, ...] = ()) -> Panel:
    archive: Archive | None = m.scene.archive
    seen = m.scene.seen if isinstance(m.scene, RoomScene) else None
    titles = {"match": _("This match")} if seen else {}
    titles |= {"today": _("Today"), "all": _("All time")} if archive else {}
    titles |= {"chart": _("Chart")} | ({"missions": _("Missions")} if archive else {})
    stamp = archive.stamp() if archive else None
    opening = partial(_opening, archive, seen)
    first_tab, board = opening() if seen else m.cached("opening", stamp, opening)
    tab, tabs = m.tabs(titles, first_tab)
    board = m.state(Looking).at or board
    title = _("Leaderboard")
    if archive and tab == "missions":
        missions = archive.missions()
        blocks = [literal(missions_summary(missions), "accent"), *mission_blocks(missions)]
        blocks.append(literal(_("Missions start afresh at midnight. Your points stay.")))
    elif archive and tab != "match":
        key = stamp, board, tab == "all", language()
        ranked = m.cached("ranking", key, lambda: _of_period(archive, board, today=tab != "all"))
        blocks, buttons = list(_blocks(ranked, tab)), (*buttons, *_switches(m, board))
    else:
        assert seen
        ranked = m.cached("ranking", (seen.room, seen.results, language()), lambda: _of_match(seen))
        blocks = list(_blocks(ranked, tab))
        title = _("Final standings") if seen.room.phase == "over" else title
    if archive and archive.problem and tab != "match":
        blocks.insert(1, literal(archive.problem, "bad"))
    return Panel("standings", title, tuple(blocks), buttons=buttons, tabs=tabs)


def _opening(archive: "Archive | None", seen: Seen | None) -> tuple[str, Board]:
    """The match in play, or else the most recent board that has anything on it."""
    if seen:
        return "match", Board(seen.game.name, is_practice(seen.room.seats))
    for tab, practice, game in product(("today", "all"), (False, True), FOLDERS):
        if archive and archive.board(game, today=tab == "today", practice=practice):
            return tab, Board(game, practice)
    return "today", Board(next(iter(FOLDERS)), False)


def _switches(m: Moment[Any], board: Board) -> Iterator[Offer]:
    def offer(id: str, label: str, other: Board) -> Offer:
        return Offer(id, label, lambda _value: setattr(m.state(Looking), "at", other))

    game, company = next_game(board.game), _("Friends") if board.practice else _("Practice")
    yield offer("other_game", game_title(game), Board(game, board.practice))
    yield offer("company", company, Board(board.game, not board.practice))


def _blocks(ranked: Ranking, tab: str) -> Iterator[Block]:
    yield literal(ranked.headline, "accent")
    shown: list[Block] = [part for part in (tab != "chart" and ranked.grid, ranked.chart) if part]
    yield from shown or [literal(_("No rounds here yet. Play one, and it will show up."), "dim")]


def _of_match(seen: Seen) -> Ranking:
    standings, order = seen.room.standings, ranking(seen)
    results = list({result.round: tamed(result) for result in seen.results}.values())
    board = [summed(seen.room.seats[seat], standings.scores[seat], results) for _n, seat in order]
    ranks = [
        (_("{place} out") if standings.knocked_out(seat) and place > 1 else "{place}").format(
            place=place
        )
        for place, seat in order
    ]
    grid = board_grid(seen.game.name, board, seen.me, ranks)
    first_round = results[0].round if results else 1
    return Ranking(_headline(seen), grid, _chart(board, seen.me, results, first_round))


def _headline(seen: Seen) -> str:
    order = ranking(seen)
    if seen.room.phase != "over" or len(order) < 2:
        rounds = words_for(seen.game.name).rounds.count(seen.room.settled)
        return _("After {rounds}").format(rounds=rounds)
    (first, best), (second, _runner_up), *_others = order
    if first == second:
        return _("The match is a tie.")
    if best == seen.seat:
        return _("You win the match!")
    return _("{name} wins the match!").format(name=seen.names[best])


def _of_period(archive: "Archive", of: Board, *, today: bool) -> Ranking:
    board, me = archive.board(of.game, today=today, practice=of.practice), archive.identity.id
    results = archive.results_today(of.game, practice=of.practice) if today else []
    earlier = max((tally.rounds for tally in board), default=0) - len(results)
    return Ranking(
        f"{game_title(of.game)} · {company_text(of.practice)}",
        board_grid(of.game, board, me) if board else None,
        _chart(board, me, results, max(0, earlier) + 1),
    )


def company_text(practice: bool) -> str:
    return _("practice with bots") if practice else _("with friends")


def board_grid(game: str, board: list[Tally], me: str, ranks: Sequence[str] = ()) -> Grid:
    """`ranks` replaces the places that the scores give."""
    titles = words_for(game).titles
    headings = (_("Rounds"), _("Wins"), *(title_text(game, each) for each in titles), _("Score"))
    rows = []
    for tally, rank, tag in zip(board, ranks or places(board), _tags(board, me), strict=True):
        counts = (tally.rounds, tally.wins, *(tally.titles.get(title, 0) for title in titles))
        figures, player = (*map(number, counts), signed(tally.score)), tally.player
        tone = score_tone(tally.score)
        rows.append(GridRow(str(rank), player.name, figures, tone, player.id == me, tag))
    return Grid(GridRow("", _("Player"), headings), tuple(rows))


def _tags(board: list[Tally], me: str) -> Iterator[str]:
    """Names that look alike get a tag that is the same on every computer."""
    looks = [(brief(tally.player.name).casefold(), tally.player.bot) for tally in board]
    times = Counter(looks)
    for look, (player, *_figures) in zip(looks, board, strict=True):
        code = "#" + sha256(player.id.encode()).hexdigest()[:4] if times[look] > 1 else ""
        mark = _("(bot)") if player.bot else _("(you)") if code and player.id == me else ""
        yield f"{code} {mark}".strip()


def _chart(board: list[Tally], me: str, results: list[Result], first_round: int) -> Chart | None:
    if not (board and results):
        return None
    drawn = sorted(
        zip(board, _tags(board, me), curves(board, results), strict=True),
        key=lambda each: (each[0].player.id != me, each[0].player.bot),
    )
    lines = (Curve(f"{brief(t.player.name)} {tag}".strip(), tuple(ys)) for t, tag, ys in drawn)
    return Chart(tuple(lines), first_round)
