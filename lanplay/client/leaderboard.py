"""The leaderboard: this match, today, all time, the chart and today's missions."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from hashlib import sha256
from itertools import product
from typing import TYPE_CHECKING, Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from lanplay.client.catalog import FOLDERS
from lanplay.client.ledger import kind_title, ledger_grid
from lanplay.client.missions import mission_blocks, missions_summary
from lanplay.client.moment import Moment
from lanplay.client.offers import Offer
from lanplay.client.panels import Block, Chart, Curve, Grid, GridRow, Panel
from lanplay.client.scenes import RoomScene
from lanplay.client.standings import kind_of, ranking
from lanplay.client.text import brief, literal, score_tone, signed
from lanplay.client.words import title_text, words_for
from lanplay.i18n import _, language, number
from lanplay.store.boards import BOARDS, Tally, board_name, curves, places
from lanplay.store.results import is_practice
from protocol.progress import Feats
from protocol.seen import Seen

if TYPE_CHECKING:
    from lanplay.store.archive import Archive


class Board(NamedTuple):
    game: str
    practice: bool
    kind: str = ""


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
        ranked = m.cached(
            "ranking", (seen.room, seen.progress, language()), lambda: _of_match(seen)
        )
        if m.scene.medium == "display":  # where nobody can open the ledger
            ranked = ranked._replace(grid=ledger_grid(ranking(seen), seen.me))
        blocks = list(_blocks(ranked, tab))
        title = _("Final standings") if seen.room.phase == "over" else title
    if archive and archive.problem and tab != "match":
        blocks.insert(1, literal(archive.problem, "bad"))
    return Panel("standings", title, tuple(blocks), buttons=buttons, tabs=tabs)


def _opening(archive: "Archive | None", seen: Seen | None) -> tuple[str, Board]:
    """The match in play, or else the most recent board that has anything on it."""
    if seen:
        return "match", Board(seen.game.name, is_practice(seen.room.seats), kind_of(seen))
    for tab, practice, (game, kind) in product(("today", "all"), (False, True), BOARDS):
        if archive and archive.board(
            board_name(game, kind), today=tab == "today", practice=practice
        ):
            return tab, Board(game, practice, kind)
    return "today", Board(next(iter(FOLDERS)), False)


def _switches(m: Moment[Any], board: Board) -> Iterator[Offer]:
    def offer(id: str, label: str, other: Board) -> Offer:
        return Offer(id, label, lambda _value: setattr(m.state(Looking), "at", other))

    game, kind = BOARDS[(BOARDS.index((board.game, board.kind)) + 1) % len(BOARDS)]
    company = _("Friends") if board.practice else _("Practice")
    yield offer("other_game", kind_title(game, kind), Board(game, board.practice, kind))
    yield offer("company", company, board._replace(practice=not board.practice))


def _blocks(ranked: Ranking, tab: str) -> Iterator[Block]:
    yield literal(ranked.headline, "accent")
    shown: list[Block] = [part for part in (tab != "chart" and ranked.grid, ranked.chart) if part]
    yield from shown or [literal(_("No rounds here yet. Play one, and it will show up."), "dim")]


def _of_match(seen: Seen) -> Ranking:
    order, progress = ranking(seen), seen.progress
    board, lines = [], []
    for each in order:
        player, total = each.account.player, each.account.total
        feats = progress.feats.get(player.id, Feats())
        board.append(Tally(player, feats.rounds, feats.wins, total, feats.titles))
        lines.append([totals.get(player.id, 0) for totals in progress.totals])
    ranks = [
        (_("{place} out") if each.out else "{place}").format(place=each.place) for each in order
    ]
    grid = board_grid(seen.game.name, board, seen.me, ranks)
    rows = zip(grid.rows, order, strict=True)
    marked = tuple(replace(row, tag=f"{row.tag} {each.mark}".strip()) for row, each in rows)
    chart = _chart(board, seen.me, lines, progress.first_round, progress.rounds)
    return Ranking(_headline(seen), replace(grid, rows=marked), chart)


def _headline(seen: Seen) -> str:
    order = ranking(seen)
    if seen.room.phase != "over" or len(order) < 2:
        rounds = words_for(seen.game.name).rounds.count(seen.room.settled)
        return _("After {rounds}").format(rounds=rounds)
    if order[0].place == order[1].place:
        return _("The match is a tie.")
    if (best := order[0].account.player).id == seen.me:
        return _("You win the match!")
    return _("{name} wins the match!").format(name=best.name)


def _of_period(archive: "Archive", of: Board, *, today: bool) -> Ranking:
    name, me = board_name(of.game, of.kind), archive.identity.id
    board = archive.board(name, today=today, practice=of.practice)
    results = archive.results_today(name, practice=of.practice) if today else []
    earlier = max((tally.rounds for tally in board), default=0) - len(results)
    return Ranking(
        f"{kind_title(of.game, of.kind)} · {company_text(of.practice)}",
        board_grid(of.game, board, me) if board else None,
        _chart(board, me, curves(board, results), max(0, earlier) + 1, len(results)),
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


def _chart(
    board: list[Tally], me: str, scores: list[list[int]], first_round: int, rounds: int
) -> Chart | None:
    if not (board and rounds):
        return None
    drawn = sorted(
        zip(board, _tags(board, me), scores, strict=True),
        key=lambda each: (each[0].player.id != me, each[0].player.bot),
    )
    lines = (Curve(f"{brief(t.player.name)} {tag}".strip(), tuple(ys)) for t, tag, ys in drawn)
    return Chart(tuple(lines), first_round, rounds)
