"""The ledger: who bought in for how much, what they hold, and their net."""

from collections.abc import Iterator
from datetime import datetime
from typing import NamedTuple, Self

from lanplay.client.panels import Grid, GridRow
from lanplay.client.standings import Standing, ranking_after
from lanplay.client.text import score_tone, signed
from lanplay.client.words import game_title
from lanplay.i18n import _, number
from lanplay.store.played import PlayedRound
from lanplay.store.spreadsheet import as_text


class Ledger(NamedTuple):
    game: str
    kind: str
    rounds: int
    standings: list[Standing]
    ended_at: float | None = None  # of its last round; None for the match in play

    @classmethod
    def after(cls, played: PlayedRound) -> Self:
        result = played.result
        return cls(result.game, result.kind, result.round, ranking_after(result), played.ended_at)

    def rows(self) -> Iterator[dict[str, object]]:
        """For a spreadsheet."""
        when = datetime.fromtimestamp(self.ended_at) if self.ended_at else datetime.now()
        for place, account, left in self.standings:
            yield {
                "time": f"{when:%Y-%m-%d %H:%M:%S}",
                "game": self.game,
                "tournament": self.kind == "tournament",
                "rounds": self.rounds,
                "place": place,
                "name": as_text(account.player.name),
                "bot": account.player.bot,
                "left": left,
                "bought": None if account.chips is None else account.chips - account.total,
                "holds": account.chips,
                "net": account.total,
            }


def kind_title(game: str, kind: str) -> str:
    titles = {"tournament": _("{game} tournament"), "cards": _("{game} by cards left")}
    return titles.get(kind, "{game}").format(game=game_title(game))


def ledger_grid(standings: list[Standing], me: str) -> Grid:
    with_chips = any(each.account.chips is not None for each in standings)
    rows = []
    for each in standings:
        player, total, chips = each.account.player, each.account.total, each.account.chips or 0
        figures = (number(chips - total), number(chips)) * with_chips + (signed(total),)
        tag = each.mark or _("(bot)") * player.bot
        tone = score_tone(total)
        rows.append(GridRow(str(each.place), player.name, figures, tone, player.id == me, tag))
    headings = (_("Bought"), _("Holds"), _("Net")) if with_chips else (_("Score"),)
    return Grid(GridRow("", _("Player"), headings), tuple(rows))
