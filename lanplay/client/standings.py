"""Who is ahead in the match. It goes by people, so those who have left are there too."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from lanplay.client.panels import Grid, GridRow
from lanplay.client.text import score_tone, signed
from lanplay.i18n import _
from protocol.ledger import ledger
from protocol.messages import Account, Player, Result
from protocol.seen import Seen
from protocol.settings import game_options


class Standing(NamedTuple):
    place: int
    account: Account
    left: bool

    @property
    def out(self) -> bool:
        return self.account.place > 1

    @property
    def mark(self) -> str:
        return _("(left)") if self.left else ""

    @classmethod
    def of_all(cls, accounts: Sequence[Account], seated: Sequence[Player], kind: str) -> list[Self]:
        """Best first. The knocked-out come last, and equals share a place."""
        here = {player.id for player in seated if not player.left}
        merits = [(a.place, -(a.chips or 0 if kind == "tournament" else a.total)) for a in accounts]
        rows = (
            cls(a.place or 1 + sum(other < merit for other in merits), a, a.player.id not in here)
            for a, merit in zip(accounts, merits, strict=True)
        )
        return sorted(rows, key=lambda row: row.place)


def kind_of(seen: Seen) -> str:
    return seen.game.kind(game_options(seen.room.settings))


def ranking(seen: Seen) -> list[Standing]:
    return Standing.of_all(ledger(seen.room), seen.room.seats, kind_of(seen))


def ranking_after(result: Result) -> list[Standing]:
    """0.1.0 kept no ledger, but only each seat's total."""
    if result.ledger:
        return Standing.of_all(result.ledger, result.players, result.kind)
    seats = zip(result.players, result.totals, strict=False)
    return Standing.of_all([Account(*seat, None, 0) for seat in seats], result.players, "")


def standings_grid(seen: Seen) -> Grid:
    rows = []
    for each in ranking(seen):
        player, total = each.account.player, each.account.total
        figures = (_("out") if each.out else signed(total),)
        mine, tone = player.id == seen.me, score_tone(total)
        rows.append(GridRow(str(each.place), player.name, figures, tone, mine, each.mark))
    return Grid(GridRow("", _("Player"), (_("Score"),)), tuple(rows))
