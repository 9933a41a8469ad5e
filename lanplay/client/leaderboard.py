"""What the leaderboard shows: a match in play, or a period from the archive."""

from typing import TYPE_CHECKING, NamedTuple

from lanplay.i18n import _
from lanplay.store.boards import Tally, curves, summed
from lanplay.store.results import tamed
from lanplay.ui.terminal.kit.grid import company_text
from lanplay.client.catalog import words_for
from lanplay.ui.sheets import ranking
from lanplay.client.words import game_title
from protocol.seen import Seen

if TYPE_CHECKING:
    from lanplay.store.archive import Archive


class Ranking(NamedTuple):
    game: str
    headline: str
    board: list[Tally]
    ranks: list[str]  # empty when the scores decide
    curves: list[list[int]]  # in the board's order; empty if there is nothing to plot
    first_round: int


def of_match(seen: Seen) -> Ranking:
    game, standings = seen.room.settings.game, seen.room.standings
    results = list({result.round: tamed(result) for result in seen.results}.values())
    order = ranking(seen)
    board = [summed(seen.room.seats[seat], standings.scores[seat], results) for _n, seat in order]
    ranks = [
        _("{place} out").format(place=place)
        if standings.knocked_out(seat) and place > 1
        else str(place)
        for place, seat in order
    ]
    lines = curves(board, results) if results else []
    return Ranking(game, _headline(seen), board, ranks, lines, results[0].round if results else 1)


def _headline(seen: Seen) -> str:
    order = ranking(seen)
    if seen.room.phase != "over" or len(order) < 2:
        rounds = words_for(seen.room.settings.game).rounds.count(seen.room.settled)
        return _("After {rounds}").format(rounds=rounds)
    (first, best), (second, _runner_up), *_others = order
    if first == second:
        return _("The match is a tie.")
    if best == seen.seat:
        return _("You win the match!")
    return _("{name} wins the match!").format(name=seen.names[best])


def of_period(archive: "Archive", game: str, *, today: bool, practice: bool) -> Ranking:
    board = archive.board(game, today=today, practice=practice)
    results = archive.results_today(game, practice=practice) if today else []
    earlier = max((tally.rounds for tally in board), default=0) - len(results)
    headline = f"{game_title(game)} · {company_text(practice)}"
    lines = curves(board, results) if results else []
    return Ranking(game, headline, board, [], lines, max(0, earlier) + 1)
